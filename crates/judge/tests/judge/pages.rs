//! The pages that `judge grade` writes, as a real browser shows them.

use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::building::square;
use crate::grading::grade;
use crate::{Desk, assert_has, text};

/// Would change the title, if it were ever taken for markup.
const MARKUP: &str = "<img src=x onerror=document.title='run'>";

/// What `script` returns in `page`, in a frame that is `width` wide.
fn browse(desk: &Desk, page: &str, width: u32, script: &str) -> Value {
    let viewer = format!(
        "<meta charset=utf-8><script>function look(page) {{ const all = selector => [...page.querySelectorAll(selector)], \
         texts = selector => all(selector).map(it => it.textContent), result = (() => {{ {script} }})(); \
         document.querySelector('pre').append(JSON.stringify(result)) }}</script>\
         <pre></pre><iframe src='out/{page}' width={width} onload='look(contentDocument)'></iframe>"
    );
    desk.put("viewer.html", viewer);
    let mut browser = Command::new("chromium");
    browser.args([
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--allow-file-access-from-files",
        "--dump-dom",
    ]);
    browser
        .arg(format!("--user-data-dir={}", desk.at("profile").display()))
        .arg(desk.at("viewer.html"));
    let dom = text(&browser.output().unwrap().stdout);
    let result = dom.split_once("<pre>").and_then(|(_, rest)| rest.split_once("</pre>")).unwrap().0;
    serde_json::from_str(&quick_xml::escape::unescape(result).unwrap())
        .unwrap_or_else(|_| panic!("{dom}"))
}

#[test]
#[ignore = "needs gcc and Chromium"]
fn the_pages_sort_fit_a_phone_and_keep_text_as_text() {
    let desk = Desk::new();
    let from_0 = |top: &str| square(top, "").replace("% n + 1,", "% n,");
    desk.put("in/张三.c", from_0(""))
        .put("in/Zoe.c", square("", ""))
        .put("in/Bo.c", from_0(&format!("// {MARKUP} {}", "x".repeat(300))));
    desk.put(&format!("in/{MARKUP}.c"), square("", &format!("puts(\"{MARKUP}\");")));
    desk.put("in/Al.c", square("", "").replace(" for (r", " if (n > 1) for (r"));
    let class = grade(&desk, "magic-square", "in", &["--fix-time", "300"]);
    assert_eq!(
        (&class["mistakes"][0]["id"], &class["mistakes"][0]["students"]),
        (&json!("counts-from-0"), &json!(["Bo", "张三"]))
    );

    let sort = "const scores = () => (all('th')[1].click(), texts('tbody td:nth-child(2)')); return [scores(), scores()]";
    assert_eq!(
        browse(&desk, "index.html", 1200, sort),
        json!([["0", "0", "0", "92", "100"], ["100", "92", "0", "0", "0"]])
    );
    let lesson = "return [texts('.mistake h3')[0], texts('.mistake pre')[0], texts('.mistake:first-child a'), texts('tbody a')[0]]";
    assert_eq!(
        browse(&desk, "index.html", 1200, lesson),
        json!(["2 students magic-square: counts-from-0", "1", ["Bo", "张三"], MARKUP])
    );

    let page = |row: usize| class["rows"][row]["page"].as_str().unwrap();
    let faults = "return [all('img, [src], link').length, page.title == 'run', page.documentElement.scrollWidth > 375]";
    for page in ["index.html", page(0), page(2)] {
        assert_eq!(browse(&desk, page, 375, faults), json!([0, false, false]), "{page}");
    }
    let marked = browse(&desk, page(4), 1200, "return texts('.marked, .after')");
    assert_has(&marked[0], "% n,");
    assert_has(&marked[1], "% n + 1,");
    let own = desk.read(&format!("out/{}", page(4)));
    assert!(
        own.contains("张三")
            && !own.contains("Zoe")
            && !own.contains("Bo")
            && !own.contains("index.html")
    );
}
