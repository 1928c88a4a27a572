//! `judge serve` without a browser: whom it refuses, what its pictures show, and what it leaves.

use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;

use pretty_assertions::{assert_eq, assert_ne};
use serde_json::{Value, json};

use crate::client::{Reply, Served};
use crate::helpers::wait_until;
use crate::{Desk, assert_has, judge, run, said, text};

pub fn serve(desk: &Desk, flags: &[&str]) -> Served {
    fs::create_dir_all(desk.at("tmp")).unwrap();
    let mut command = desk.judge(&[&["serve", "--no-open"], flags].concat());
    Served::start(command.env("TMPDIR", desk.at("tmp")))
}

#[test]
fn only_the_page_itself_is_answered() {
    let desk = Desk::new();
    let served = serve(&desk, &[]);
    let Served { host, path, .. } = &served;
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    let status = |start: &str, header: &str| {
        served.send(start, &Vec::from_iter(Some(header).filter(|it| !it.is_empty())), b"").status
    };
    let (page, ask) = (format!("GET {path}"), format!("POST {path}language"));
    assert_eq!(status(&page, &format!("Host: localhost:{port}")), 200);
    assert_eq!(status(&ask, &format!("Origin: http://{host}")), 200);
    let near = format!("GET {}/", &path[..path.len() - 2]);
    for (start, header) in [
        ("GET /", ""),
        ("GET /main.js", ""),
        ("POST /check", ""),
        (&near, ""),
        (&page, &format!("Host: example.test:{port}")),
        (&page, "Host: 127.0.0.1:1"),
        (&ask, "Origin: http://example.test"),
        (&ask, "Origin: http://127.0.0.1:1"),
        (&ask, "Origin: null"),
    ] {
        assert_eq!(status(start, header), 403, "{start} {header}");
    }
    assert_eq!(served.get("../../Cargo.toml").status, 404);
    let reply = served.get("");
    assert_has(&reply.headers, "content-security-policy: default-src 'none'; script-src 'self';");
    assert_has(&reply.headers, "frame-ancestors 'none'");
    assert_ne!(serve(&desk, &[]).path, *path);
    // A listener on every address would answer at this one too.
    assert!(cfg!(target_os = "macos") || TcpStream::connect(format!("127.0.0.2:{port}")).is_err());

    let taken = run(&["serve", "--no-open", "--port", port]);
    assert_eq!(taken.status.code(), Some(2));
    assert_has(said(&taken), &format!("cannot listen on port {port}"));
}

/// A form with a file for each field, path and text.
fn form(
    served: &Served,
    name: &str,
    values: &[(&str, &str)],
    files: &[(&str, &str, &str)],
) -> Reply {
    let part = |names: String, text| {
        format!("--b\r\nContent-Disposition: form-data; {names}\r\n\r\n{text}\r\n")
    };
    let values = values.iter().map(|(field, text)| part(format!("name={field:?}"), text));
    let files = files
        .iter()
        .map(|(field, path, text)| part(format!("name={field:?}; filename={path:?}"), text));
    let body = values.chain(files).collect::<String>() + "--b--\r\n";
    let kind = "Content-Type: multipart/form-data; boundary=b";
    served.send(&format!("POST {}{name}", served.path), &[kind], body.as_bytes())
}

#[test]
fn what_is_too_large_or_out_of_place_is_refused() {
    let desk = Desk::new();
    let served = serve(&desk, &["--no-sandbox"]);
    for (name, bytes, limit) in [("check", 3 << 20, "2 MiB"), ("grade", 1 << 30, "512 MiB")] {
        let length = format!("Content-Length: {bytes}");
        let reply = served.send(&format!("POST {}{name}", served.path), &[&length], b"");
        assert_eq!(reply.status, 413);
        assert_has(reply.text(), limit);
    }
    let values = [("problems", "P2615"), ("trust", "true")];
    for (field, path) in [("download", "../../a.c"), ("download", "/a.c"), ("..", "a.c")] {
        assert_has(
            form(&served, "roll", &values, &[(field, path, "")]).text(),
            "cannot take a file",
        );
    }
    let work = [("download", "ann.c", "")];
    assert_has(form(&served, "grade", &values[..1], &work).next("error"), "no sandbox");
    assert_eq!(form(&served, "roll", &values, &work).next("roll")["students"][0]["name"], "ann");
    let error = form(&served, "roll", &values, &[("download", "一班.zip", "no zip")]).next("error");
    assert_has(error, "cannot read 一班.zip as a zip");
    assert_eq!(fs::read_dir(desk.at("tmp")).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_job_that_is_left_or_stopped_leaves_nothing() {
    let desk = Desk::new();
    let mut served = serve(&desk, &[]);
    let sleeper = json!({ "problem": "P2615", "program": { "text": "fn main() { loop { std::thread::sleep(std::time::Duration::from_millis(20)) } }" } });
    let tasks = format!("/proc/{}/task", served.process.id());
    let leftovers = || {
        let threads = fs::read_dir(&tasks).into_iter().flatten().flatten();
        let children = threads.flat_map(|it| fs::read_to_string(it.path().join("children")));
        let all = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .flat_map(|it| fs::read_link(it.path().join("exe")));
        children.filter(|it| !it.is_empty()).count()
            + all.filter(|program| program.starts_with(desk.at("tmp"))).count()
            + fs::read_dir(desk.at("tmp")).unwrap().count()
    };
    let testing = |served: &Served| {
        let mut job = served.post("check", &sleeper);
        while job.next("progress")["stage"] != "testing" {}
        job
    };
    let jobs = [testing(&served), served.post("check", &sleeper)];
    assert_eq!(served.post("check", &sleeper).status, 429);
    assert!(leftovers() > 0);
    drop(jobs);
    wait_until(|| leftovers() == 0);

    let _job = testing(&served);
    assert_eq!((served.interrupt(), leftovers()), (Some(130), 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_dropped_file_opens_the_page_and_the_judge_ends_with_it() {
    let desk = Desk::new();
    desk.put("bin/xdg-open", format!("#!/bin/sh\necho \"$1\" > {:?}", desk.at("opened")));
    fs::set_permissions(desk.at("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let source = "// 读入人数和每个人的姓名\r\nint main() {}\r\n";
    desk.put("作业.cpp.txt", encoding_rs::GBK.encode(source).0);
    let mut served = Served::start(desk.judge(&["作业.cpp.txt"]).env("PATH", desk.at("bin")));
    wait_until(|| fs::read_to_string(desk.at("opened")).is_ok_and(|it| it.ends_with('\n')));

    // The browser's command line has an address that works once.
    let ticket = desk.read("opened").trim().replace(&format!("http://{}", served.host), "GET ");
    assert!(!ticket.contains(&served.path));
    assert_has(served.send(&ticket, &[], b"").headers, &format!("location: {}", served.path));
    assert_eq!(served.send(&ticket, &[], b"").status, 403);

    let dropped = served.get("start").json()["dropped"].take();
    assert_eq!(dropped, json!({ "text": source, "encoding": "GBK", "language": "cpp" }));
    drop(served.get("tab"));
    assert_eq!(served.process.wait().unwrap().code(), Some(0));
    // A script that gives no command still gets the help.
    assert_has(said(&judge(&[]).output().unwrap()), "Usage");
}

/// The answer, as the last step of a picture shows it.
fn shown(problem: &str, setting: &Value, last: &Value) -> String {
    let all = |list: &Value| list.as_array().unwrap().clone();
    let word = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let words = |list: Vec<Value>| list.iter().map(word).collect::<Vec<_>>().join(" ");
    let at = |value: &Value| value.as_u64().unwrap() as usize;
    let pair = |it: &Value| (at(&it["row"]), at(&it["column"]));
    match problem {
        "maze-path" => {
            let path = all(&setting["path"]).into_iter().take(at(&last["traced"]));
            path.map(|it| format!("{:?} ", pair(&it))).collect()
        }
        "alkane-isomer" => word(&last["name"]),
        "contest-rank" => {
            let rows = all(&last["order"]).into_iter().map(|row| &setting["rows"][at(&row)]);
            words(
                rows.flat_map(|row| ["name", "solved", "time"].map(|it| row[it].clone())).collect(),
            )
        }
        "magic-square" => {
            let mut cells = Vec::from_iter(
                all(&setting["walk"]).iter().map(pair).zip(1..=at(&last["written"])),
            );
            cells.sort();
            words(cells.into_iter().map(|it| it.1.into()).collect())
        }
        "lamp-toggle" => word(&last["lamp"]),
        "minesweeper" => {
            let mut counts = all(&setting["counts"]).into_iter().take(at(&last["counted"]));
            let mut cell = |is_mine: Value| {
                if is_mine == true { "*".into() } else { word(&counts.next().unwrap()[1]) }
            };
            all(&setting["mines"])
                .iter()
                .map(|row| all(row).into_iter().map(&mut cell).collect::<String>() + " ")
                .collect()
        }
        "toy-circle" => word(&setting["toys"][at(&last["at"])]["name"]),
        "lizard-spock" => words(all(&last["score"])),
        _ => unreachable!(),
    }
}

#[test]
fn each_picture_ends_at_the_answer() {
    let desk = Desk::new();
    let served = serve(&desk, &[]);
    for problem in served.get("start").json()["problems"].as_array().unwrap() {
        let name = problem["name"].as_str().unwrap();
        let made = (1..=6).map(|seed| {
            text(&run(&["generate", name, "--size", "small", "--seed", &seed.to_string()]).stdout)
        });
        let mut drawn = 0;
        for input in made.chain([problem["sample"].as_str().unwrap().to_owned()]) {
            let reply = served.post("animation", &json!({ "problem": name, "input": input }));
            let reply = reply.json();
            if let Some(remark) = reply.get("remark") {
                assert_has(remark, "too large to draw");
                continue;
            }
            let answer =
                reply["answer"].as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
            let (setting, steps) =
                (&reply["scenes"][0]["setting"], reply["scenes"][0]["steps"].as_array().unwrap());
            let start = match name {
                "water-jugs" => {
                    let moves = steps.iter().flat_map(|it| it[1]["action"].as_str());
                    moves.chain(["success"]).collect::<Vec<_>>().join(" ")
                }
                "bridge-deal" => {
                    let cards = setting["hands"][0]["sorted"].as_array().unwrap().iter();
                    let suits: String =
                        cards.map(|it| format!("| {} ", &it.as_str().unwrap()[..1])).collect();
                    assert_has(answer.split("West").next().unwrap(), &suits);
                    "South".to_owned()
                }
                _ => shown(name, setting, &steps[steps.len() - 1][1]),
            };
            assert!(
                !start.is_empty()
                    && format!("{answer} ").starts_with(&format!("{} ", start.trim())),
                "{name}: {start} for {input}"
            );
            drawn += 1;
        }
        assert!(drawn >= 3, "{name}");
    }
    for (problem, input, words) in [
        ("magic-square", "29999", "too large to draw"),
        ("water-jugs", "9999999 9999998 5", "too large to draw"),
        ("lamp-toggle", "1\n1.0 999999999", "too large to draw"),
        ("lizard-spock", "1000000000000 1 1\n0\n1", "too large to draw"),
        ("magic-square", "39", "1521"),
        ("magic-square", "4", "odd order"),
        ("maze-path", " ", "Type an input"),
        ("maze-path", "0 0\n0 x", "Input:2:3"),
    ] {
        assert_has(
            served.post("animation", &json!({ "problem": problem, "input": input })).text(),
            words,
        );
    }
}
