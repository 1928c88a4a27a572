//! The page, served by `judge.exe`.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::client::Served;
use crate::{TESTDATA, desk, wine};

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_a_double_click_serves_a_check_and_ends_with_the_page() {
    let desk = desk();
    let mut command = wine(desk.path(), "judge", &[]);
    // Wine would hand the address to this computer's own browser.
    command.env("WINEDLLOVERRIDES", "winedbg.exe,winebrowser.exe=d");
    let mut served = Served::start(&mut command);
    let tab = served.get("tab");
    assert!(served.get("").text().contains("main.js"));

    let file = Path::new(TESTDATA).join("lizard-spock/programs/one-round-short.c");
    let program = json!({ "text": fs::read_to_string(file).unwrap() });
    let mut job = served.post("check?lang=zh", &json!({ "problem": "P1328", "program": program }));
    assert_eq!(job.next("verdict"), json!({ "id": "wrong-answer", "title": "答案错误" }));
    assert!(job.next("hints")["cause"].as_str().unwrap().contains("少进行了一轮"));
    assert!(job.next("trace")["steps"].to_string().contains("--n"));
    drop((job, tab));
    assert_eq!(served.process.wait().unwrap().code(), Some(0));
}
