//! `judge trace`: the table of each language's program in `testdata/traces/`, and what holds of any trace.

use std::fs;
use std::io::Write;

use common::testing::transcript;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{Desk, assert_has, json, judge, root, run, said};

fn programs() -> Vec<String> {
    let files = fs::read_dir(root().join("testdata/traces")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.contains(".snap")).sorted().collect()
}

/// The arguments that trace a program on the input in its first line.
fn arguments(name: &str) -> [String; 4] {
    let file = format!("testdata/traces/{name}");
    let source = fs::read_to_string(root().join(&file)).unwrap();
    let input = source.lines().next().unwrap().split_once("input: ").unwrap().1;
    ["trace".into(), file, "--text".into(), input.replace(" / ", "/")]
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn tables_match_their_snapshots() {
    for name in programs() {
        let words = arguments(&name);
        let snapshot =
            transcript(&format!("judge trace {name}"), &run(&words.each_ref().map(String::as_str)));
        insta::with_settings!({
            snapshot_path => root().join("testdata/traces"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(name, snapshot);
        });
    }
}

/// The test above is ignored by default. This tells cargo-insta that its snapshots are in use.
#[test]
fn every_program_has_a_table() {
    let tables =
        programs().into_iter().map(|name| root().join(format!("testdata/traces/{name}.snap")));
    crate::fixtures::assert_recorded(&tables.collect_vec());
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_oldest_standards_give_the_same_steps() {
    let desk = Desk::new();
    let c89 = "#include <stdio.h>\nmain() {\nint a[2], i;\nfor (i = 0; i < 2; i++) a[i] = 7 * i;\nprintf(\"%d\", a[1]);\nreturn 0;\n}\n";
    let cpp98 = "#include <iostream>\n#include <vector>\nstruct P { int x; };\nint main() {\nstd::vector<P> v(2);\nv[1].x = 7;\nP p = v[1];\nstd::cout << p.x;\n}\n";
    for (name, source, standard, change) in [
        ("a.c", c89, "gnu89", json!({"a[1]": "7"})),
        ("a.cpp", cpp98, "c++98", json!({"p": "{x: 7}"})),
    ] {
        let trace =
            json(&desk.put(name, source).run(&["trace", name, "--std", standard, "--json"]));
        assert_eq!(trace["output"], "7");
        assert!(steps(&trace).any(|step| step["changes"] == change), "{trace}");
    }
}

fn steps(trace: &Value) -> impl Iterator<Item = &Value> {
    trace["steps"].as_array().unwrap().iter()
}

/// Each program prints `x` just after it sets it, so its own output vouches for the trace.
#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn each_change_is_the_value_that_the_program_itself_then_prints() {
    let body = "int a[] = {3, 1, 4}, i = 0; long x = 0;\n\
        while (i < 3 && a[i] > 0) {\n x += a[i++] * 1000000;\n SHOW;\n x = x % 7 == 0 ? x / 3 : -x;\n SHOW;\n }\n\
        for (int k = 0; k < 2; k++) {\n x = twice(x) + a[k]--;\n SHOW;\n }\n";
    let c = format!(
        "#include <stdio.h>\nlong twice(long y) {{ return 2 * y; }}\nint main() {{\n{}}}\n",
        body.replace("SHOW", "printf(\"%ld\\n\", x)")
    );
    let java = format!(
        "public class Main {{ static long twice(long y) {{ return 2 * y; }}\npublic static void main(String[] w) {{\n{}}} }}\n",
        body.replace("SHOW", "System.out.println(x)")
    );
    let python = "x = 0\nfor a in [3, 1, 4]:\n    x += a * 10**6\n    print(x)\n    x, y = x // 3 if x % 7 == 0 else -x, x\n    print(x)\n";
    for (name, source) in [("a.c", &*c), ("a.cpp", &c), ("a.java", &java), ("a.py", python)] {
        let trace = json(&Desk::new().put(name, source).run(&["trace", name, "--json"]));
        let values =
            steps(&trace).flat_map(|step| step["changes"]["x"].as_str()).skip(1).collect_vec();
        assert_eq!(values, trace["output"].as_str().unwrap().lines().collect_vec(), "{name}");
        assert!(values.len() >= 6);
        assert_eq!(
            steps(&trace).flat_map(|step| step["printed"].as_str()).join(""),
            trace["output"]
        );
    }
}

#[test]
#[ignore = "needs gcc and Python"]
fn an_input_gives_the_same_trace_however_it_is_saved() {
    let desk = Desk::new();
    desk.put("a.py", "name = input()\nprint(len(name), input())\n");
    let trace =
        |bytes: &[u8]| json(&desk.put("in.txt", bytes).run(&["trace", "a.py", "in.txt", "--json"]));
    let clean = trace("张三\n7\n".as_bytes());
    assert_eq!(clean["output"], "2 7\n");
    assert_eq!(trace("\u{feff}张三\r\n7".as_bytes()), clean);
    let mut child = desk.judge(&["trace", "a.py", "--json"]);
    let mut child = child
        .stdin(std::process::Stdio::piped())
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all("张三\n7\n".as_bytes()).unwrap();
    assert_eq!(json(&child.wait_with_output().unwrap()), clean);

    // The program's literals, and so its values, are in GBK.
    let source =
        "#include <stdio.h>\nint main() {\nchar word[] = \"答案是正确的\";\nputs(word);\n}\n";
    let trace =
        json(&desk.put("b.c", encoding_rs::GBK.encode(source).0).run(&["trace", "b.c", "--json"]));
    assert_eq!(trace["steps"][0]["changes"]["word"], "\"答案是正确的\"");
}

#[test]
fn a_file_that_cannot_be_traced_is_refused_with_the_reason() {
    let desk = Desk::new();
    let output = desk.put("a.rs", "fn main() {}").run(&["trace", "a.rs"]);
    assert_eq!(output.status.code(), Some(2));
    assert_has(said(&output), "only C, C++, Python and Java can be traced");
    assert_has(said(&judge(&["trace", "missing.c"]).output().unwrap()), "missing.c");
}
