//! The pages that `judge grade` writes, as a real browser shows them.

use std::process::Command;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::grading::grade;
use crate::helpers::square;
use crate::{Desk, assert_has, text};

/// Would change the title, if it were ever taken for markup.
const MARKUP: &str = "<img src=x onerror=document.title='run'>";

/// Whether a page loads anything, has run a student's text, or is wider than a phone.
const FAULTS: &str = "return [all('img, [src], link').length, page.title == 'run', page.documentElement.scrollWidth > 375]";

fn browse(desk: &Desk, page: &str, width: u32, script: &str) -> Value {
    browse_all(desk, &[page], width, script)[0].take()
}

/// What `script` returns in each of `pages`, in a frame that is `width` wide. It can wait for
/// `after(action)`, which goes on once the action has brought another page.
fn browse_all(desk: &Desk, pages: &[&str], width: u32, script: &str) -> Value {
    let viewer = format!(
        "<meta charset=utf-8><pre></pre><iframe width={width}></iframe><script type=module>
         const frame = document.querySelector('iframe'), results = [];
         let page;
         const all = selector => [...page.querySelectorAll(selector)],
           texts = selector => all(selector).map(it => it.textContent),
           after = action => new Promise(done => {{
             frame.onload = () => setTimeout(() => done(page = frame.contentDocument));
             action();
           }});
         for (const name of {pages:?}) {{
           await after(() => frame.src = 'out/' + name);
           results.push(await (async () => {{ {script} }})());
         }}
         document.querySelector('pre').append(JSON.stringify(results));
         </script>"
    );
    desk.put("viewer.html", viewer);
    let mut browser = Command::new("chromium");
    browser.args([
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--allow-file-access-from-files",
        "--virtual-time-budget=600000",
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

fn page_of<'a>(class: &'a Value, student: &str) -> &'a str {
    let mut rows = class["rows"].as_array().unwrap().iter();
    rows.find(|row| row["student"] == student).unwrap()["page"].as_str().unwrap()
}

/// Keeps the pages in the folder that `KEEP_PAGES` names, for a person to look at.
fn keep(desk: &Desk, name: &str) {
    if let Some(folder) = std::env::var_os("KEEP_PAGES") {
        let copy = std::path::Path::new(&folder).join(name);
        crate::succeed(Command::new("cp").arg("-rT").arg(desk.at("out")).arg(copy));
    }
}

#[test]
#[ignore = "needs gcc and Chromium"]
fn a_card_shows_its_own_mistake_and_text_stays_text() {
    let desk = Desk::new();
    let from_0 = |top: &str| square(top, "").replace("% n + 1,", "% n,");
    desk.put("in/张三.c", from_0(""))
        .put("in/Zoe.c", square("", ""))
        .put("in/Bo.c", from_0(&format!("// {MARKUP} {}", "x".repeat(300))));
    desk.put(&format!("in/{MARKUP}.c"), square("", &format!("puts(\"{MARKUP}\");")));
    desk.put("in/Al.c", square("", "").replace(" for (r", " if (n > 1) for (r"));
    let class = grade(&desk, "magic-square", "in", &["--fix-time", "300"]);
    keep(&desk, "cards");

    let card = "const card = selector => texts('.mistake:first-child ' + selector);
        return [card('h3'), card('a'), card('.excerpts td:last-child'), texts('.class a')[0]]";
    assert_eq!(
        browse(&desk, "index.html", 1200, card),
        json!([["Counting from 0 Magic square"], ["Bo", "张三"], ["1", "1", "0"], MARKUP])
    );
    let pages = ["index.html", page_of(&class, MARKUP), page_of(&class, "Bo")];
    assert_eq!(browse_all(&desk, &pages, 375, FAULTS), json!(vec![json!([0, false, false]); 3]));

    let marked = "return [texts('.source .change'), texts('.source .after mark'), texts('p code').length > 0]";
    let marked = browse(&desk, page_of(&class, "张三"), 1200, marked);
    assert_has(&marked[0], "% n,");
    assert_eq!((&marked[1], &marked[2]), (&json!([" + 1"]), &json!(true)));
    let own = desk.read(&format!("out/{}", page_of(&class, "张三")));
    assert!(!own.contains("Zoe") && !own.contains("Bo") && !own.contains("index.html"));
}

#[test]
#[ignore = "needs gcc, Python and Chromium"]
fn every_verdict_has_a_page_in_chinese_that_says_what_to_do() {
    let desk = Desk::new();
    let long = |word: &str| format!("{word}\n").repeat(5000);
    desk.put("p/sample1.in", "1\n").put("p/sample1.out", "1 1\n");
    desk.put("p/sample2.in", long("2")).put("p/sample2.out", long("2 2"));
    desk.put(
        "p/problem.toml",
        "version = 1\ntitle = '两遍'\ntime-limit = 0.5\nmemory-limit = 64\n",
    );
    let twice = |body: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint a[3];\nint main(void) {{\n\tint n;\n\twhile (scanf(\"%d\", &n) == 1) {{\n\t\t{body}\n\t\tprintf(\"%d %d\\n\", n, n);\n\t}}\n\treturn 0;\n}}\n"
        )
    };
    let expected = [
        ("ann.c", twice("if (n < 0) system(\"pause\");"), "通过", "警告"),
        (
            "bo.py",
            "n = input()\nprint(n, n)\nprint(*['2 3'] * 4999 * (n > '1'), sep='\\n')".into(),
            "答案错误",
            "下一步",
        ),
        ("cy.py", "print(' 1 1')".into(), "格式错误", "下一步"),
        ("di.py", "n = 0\nif input():\n    print(1 // n)".into(), "运行错误", "除以零"),
        ("ed.py", "while True: pass".into(), "超时", "下一步"),
        ("fay.py", "a = b'x' * (200 << 20)".into(), "内存超限", "下一步"),
        ("gus.py", "while True: print('x' * 9999)".into(), "输出超限", "下一步"),
        ("hal.c", twice("n = n；"), "编译错误", "代码里有中文标点"),
        ("ida.c", twice("((volatile int *) a)[n + 1] = n;"), "只是碰巧正确", "下一步"),
        ("jo/notes.docx", String::new(), "无法评测", "下一步"),
        ("kim/v1.py", "print('1 1')".into(), "待老师确认", "下一步"),
    ];
    expected.iter().for_each(|(name, source, ..)| _ = desk.put(&format!("in/{name}"), source));
    desk.put("in/kim/v2.py", "").put("in/kim/v3.py", "print(0)");
    let names = expected
        .iter()
        .map(|it| it.0.split(['.', '/']).next().unwrap())
        .chain(["lee"])
        .collect_vec();
    desk.put("roster.csv", format!("name\n{}", names.join("\n")));
    let flags =
        ["--roster", "roster.csv", "--lang", "zh", "--output-limit", "1", "--fix-time", "3"];
    let class = grade(&desk, "p", "in", &flags);
    keep(&desk, "verdicts");

    let pages = names.iter().map(|name| page_of(&class, name)).chain(["index.html"]).collect_vec();
    assert_eq!(
        browse_all(&desk, &pages, 375, FAULTS),
        json!(vec![json!([0, false, false]); pages.len()])
    );
    let read = "return [texts('.summary td:last-child'), texts('h3'), all('.excerpts tr').length,
        page.body.innerText.match(/\\b(accepted|missing|doubtful|unsupported|[a-z]+-(answer|error|limit))\\b|`/g)]";
    let read = browse_all(&desk, &pages[..names.len()], 375, read);
    let titles = expected.iter().map(|it| (it.2, it.3)).chain([("未提交", "")]);
    for (page, (verdict, heading)) in read.as_array().unwrap().iter().zip(titles) {
        assert_eq!((&page[0], &page[3]), (&json!([verdict]), &Value::Null), "{page}");
        assert_has(&page[1], heading);
        assert!(page[2].as_u64().unwrap() < 40, "{page}");
    }
    let crash = browse(
        &desk,
        page_of(&class, "di"),
        375,
        "return texts('.source .seen td, .source .change td')",
    );
    assert_eq!(crash, json!(["! 3", "    print(1 // n)"]));
    let summary = browse(
        &desk,
        "index.html",
        375,
        "return [texts('h2')[0], texts('h2 + p')[0], texts('.doubts a')]",
    );
    assert_eq!((&summary[0], &summary[2]), (&json!("概况"), &json!(["jo", "kim"])));
    assert_has(&summary[1], "两遍");
    assert_has(&summary[1], "未通过的 8 份");
}

#[test]
#[ignore = "needs Python and Chromium"]
fn a_class_of_300_with_namesakes_keeps_its_order_after_back() {
    let desk = Desk::new();
    for (problem, number) in ["one", "two"].into_iter().cartesian_product(1..=3) {
        desk.put(&format!("{problem}/{number}.in"), format!("{number}\n"));
        desk.put(&format!("{problem}/{number}.out"), format!("{number}\n"));
    }
    let people = (0..300)
        .map(|place| (format!("0{}", 23001 + place), ["张伟", "王芳", "欧阳小明"][place % 3]))
        .collect_vec();
    desk.put(
        "roster.csv",
        format!("学号,姓名\n{}", people.iter().map(|(a, b)| format!("{a},{b}\n")).join("")),
    );
    for (place, (number, name)) in people.iter().enumerate().skip(1) {
        let problem = if place % 10 == 0 { "two" } else { "one" };
        let source =
            format!("print(min(int(input()), {}))", if place == 250 { 3 } else { place % 3 });
        desk.put(&format!("in/{number}_{name}_{problem}.py"), source);
    }
    grade(&desk, "one,two", "in", &["--roster", "roster.csv", "--weights", "1,3", "--scores-only"]);
    keep(&desk, "large");

    assert_eq!(browse(&desk, "index.html", 375, FAULTS), json!([0, false, false]));
    let script = "const top = () => texts('.totals tbody tr:first-child td'), total = all('.totals th').pop();
        const links = all('.totals a').map(it => it.href);
        total.click(); total.click();
        const sorted = top();
        await after(() => all('.totals a')[0].click());
        const own = [texts('h1'), texts('.summary tfoot td')[1]];
        await after(() => history.back());
        return [new Set(links).size, sorted, own, top()]";
    let best = json!(["023251 王芳", "0", "100", "75"]);
    assert_eq!(
        browse(&desk, "index.html", 1200, script),
        json!([300, best, [["023251 王芳"], "75 / 100"], best])
    );
}
