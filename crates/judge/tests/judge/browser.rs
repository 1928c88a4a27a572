//! The page in a real browser. The tests themselves are the scripts in `tests/browser`.

use std::process::Command;

use crate::{JUDGE, assert_has, root, succeed};

fn run(name: &str) {
    let playwright = which::which("playwright-core").expect("playwright-core is on the PATH");
    let package = playwright.canonicalize().unwrap();
    let mut node = Command::new("node");
    node.args(["--test-reporter=tap", &format!("crates/judge/tests/browser/{name}.cjs")]);
    node.current_dir(root()).env("NODE_PATH", package.ancestors().nth(2).unwrap());
    node.env("JUDGE", JUDGE).env("CHROMIUM", which::which("chromium").unwrap());
    assert_has(succeed(&mut node), "\nok 2 - ");
}

macro_rules! scripts {
    ($($test:ident: $name:literal)+) => {$(
        #[test]
        #[ignore = "needs gcc, Python, Node, Playwright and Chromium"]
        fn $test() {
            run($name);
        }
    )+};
}

scripts! {
    a_problem_is_learnt: "learn"
    a_program_is_checked: "check"
    other_homework_is_checked: "homework"
    a_class_is_marked: "class"
    others_are_kept_out_and_nothing_is_left: "refusals"
}
