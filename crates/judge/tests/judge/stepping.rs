//! The page's checks, without a browser: the values that its stepper shows, and how it builds.

use std::collections::BTreeMap;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::helpers::{square, square_then};
use crate::serving::serve;
use crate::{Desk, assert_has};

/// The variables that are in sight after the last step of a run, as `name=value`.
fn last_seen(program: &str) -> String {
    let desk = Desk::new();
    let request = json!({ "problem": "P2615", "program": { "text": program }, "input": "3" });
    let trace = serve(&desk, &[]).post("check", &request).next("trace");
    let steps = trace["steps"].as_array().unwrap();
    let frame = &steps.last().unwrap_or_else(|| panic!("{trace}"))["frame"];
    let news = steps.iter().flat_map(|step| step["news"].as_array().unwrap());
    let values: BTreeMap<_, _> = news
        .filter(|it| it[0] == 0 || it[0] == *frame)
        .map(|it| ((it[2].as_str(), it[1].as_u64()), it[3].as_str()))
        .collect();
    values
        .into_iter()
        .flat_map(|((name, _), value)| Some(format!("{}={}", name?, value?)))
        .join(" ")
}

#[test]
#[ignore = "needs gcc and Python"]
fn no_value_is_shown_once_it_is_out_of_date() {
    let c = "#include <stdio.h>
        int g;
        void set(int *p) { p[1] = 7; g = 2; }
        int twice(int n) { g = 5; return 2 * n; }
        int main() { int a[3] = {1, 2, 3}, n; scanf(\"%d\", &n); set(a); a[0] = n;
          n = twice(g); return 0; }";
    assert_eq!(last_seen(c), "a[0]=3 a[1]=7 a[2]=3 g=5 n=4");
    let cpp = "#include <algorithm>\n#include <string>\n#include <vector>
        void bump(int &x, std::string &t) { x++; t[0] = 'z'; }
        int main() { std::vector<int> v = {3, 1, 2}; int k = 1; std::string s = \"ab\";
          v[0] = 9; std::sort(v.begin(), v.end()); v.pop_back(); bump(k, s); return 0; }";
    assert_eq!(last_seen(cpp), "k=2 s=\"zb\" v[0]=1 v[1]=2");
    let python = "a = [1, 2, 3]\nb = a\nb[0] = 5\nc = [4, 5]\nc[-1] = 6\nd = {'x': 1}\nd['x'] = 2\ne = [7]\ne = 8\n";
    assert_eq!(last_seen(python), "a[0]=5 a[1]=2 a[2]=3 b[0]=5 b[1]=2 b[2]=3 d['x']=2 e=8");

    // A block's variables end with it, and a vector that was changed by reference is not known.
    let cpp = "#include <vector>\nint n = 3;\nint main() { std::vector<int> v = {1, 2};
        for (int n = 0; n < 1; n++) { int k = 50; } for (auto &e : v) e *= 2; return n - 3; }";
    assert_eq!(last_seen(cpp), "n=3");
    let shared_rows = "a = [[0] * 2] * 2\na[0][0] = 5\nb = [3]\nc = b\nc.append(2)\n";
    assert_eq!(last_seen(shared_rows), "a[0][0]=5 a[0][1]=0 a[1][1]=0 b[0]=3 b[1]=2 c[0]=3 c[1]=2");
    let recursive = "#include <stdlib.h>
        int f(int k) { if (k == 0) return 7; int r = f(k - 1); exit(0); } int main() { f(1); }";
    assert_eq!(last_seen(recursive), "k=1 r=7");
}

#[test]
#[ignore = "needs gcc"]
fn a_slow_program_is_stepped_through_on_the_small_input_that_is_shown() {
    let slow = square_then("volatile long long k;", "for (k = 0; k < 1LL << n; k++) c = 0;");
    let desk = Desk::new();
    let served = serve(&desk, &[]);
    let mut check =
        served.post("check", &json!({ "problem": "P2615", "program": { "text": slow } }));
    assert_eq!(check.next("verdict")["id"], "time-limit");
    let n = check.next("input").as_str().unwrap().trim().to_owned();
    assert!(n.parse::<u32>().unwrap() < 20, "{n}");
    let steps = check.next("trace")["steps"].take();
    let mut news = steps.as_array().unwrap().iter().flat_map(|it| it["news"].as_array().unwrap());
    assert_eq!(news.find(|it| it[2] == "n").unwrap()[3], n);
}

#[test]
#[ignore = "needs g++"]
fn pasted_programs_build_as_their_files_would() {
    let desk = Desk::new();
    let served = serve(&desk, &[]);
    let run = |program| {
        served.post("check", &json!({ "problem": "P2615", "program": program, "input": "3" }))
    };
    let mut only_cpp = run(json!({ "text": square("const int N = 9; bool seen[N];", "") }));
    assert_eq!(only_cpp.next("language"), "cpp");
    assert_has(only_cpp.next("run"), "The output is right");
    let length = "#include <stdio.h>\nint main() { printf(\"n=%d\", (int) sizeof \"你好\"); }";
    for (encoding, printed) in [("GBK", "5"), ("UTF-8", "7")] {
        let steps =
            run(json!({ "text": length, "encoding": encoding })).next("trace")["steps"].take();
        assert_has(steps, &format!("n={printed}"));
    }

    // The first check starts to precompile the header, and a later one uses it.
    let twice =
        json!({ "text": square("#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n", "") });
    let is_precompiled = || {
        let folders = std::fs::read_dir(desk.at("tmp")).unwrap().flatten();
        folders.into_iter().any(|it| it.path().join("sanitized/bits/stdc++.h.gch").exists())
    };
    let check =
        || served.post("check", &json!({ "problem": "P2615", "program": twice })).next("verdict");
    assert!((0..20).any(|_| check()["id"] == "accepted" && is_precompiled()));
    assert_eq!([check(), check()].map(|it| it["id"].clone()), ["accepted"; 2]);
}
