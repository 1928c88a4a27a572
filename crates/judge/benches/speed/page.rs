//! `judge serve`: the time to a verdict, against one `g++ -O2` of the file, and its memory.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::client::{Reply, Served};
use crate::verdicts::{mended, problem_of, programs, test};
use crate::{compile, median, ours, seconds};

const CHECKS: usize = 200;
/// One check in so many is left to run to its end. The others are stopped, as by a student who has seen enough.
const WHOLE: usize = 20;
/// For a check that was stopped to clear up.
const SETTLE: Duration = Duration::from_millis(500);

fn serve() -> Served {
    Served::start(Command::new(ours("judge")).args(["serve", "--no-open"]))
}

fn with_everything(file: &Path) -> Result<String> {
    Ok(format!("#include <bits/stdc++.h>\n{}", String::from_utf8_lossy(&fs::read(file)?)))
}

fn check(served: &Served, problem: &str, text: &str) -> Reply {
    served.post("check", &json!({ "problem": problem, "program": { "text": text } }))
}

/// The wrong C++ programs of the tests that get a complete fix, each with `bits/stdc++.h` put first.
pub fn report(scratch: &Path) -> Result<()> {
    let served = serve();
    println!(
        "| Wrong program | g++ s | Rejected / g++ | Mended, accepted / g++ | The same in a terminal |"
    );
    println!("|---|--:|--:|--:|--:|");
    let mut ratios = Vec::new();
    for file in programs()? {
        let (problem, copy) = (problem_of(&file)?.to_owned(), scratch.join("wrong.cpp"));
        let wrong = with_everything(&file)?;
        fs::write(&copy, &wrong)?;
        let Some(mended) = mended(&problem, &copy, scratch)? else { continue };
        let both = [wrong, fs::read_to_string(&mended)?];
        if ratios.is_empty() {
            check(&served, &problem, &both[0]).next("done");
        }
        let [rejected, accepted] = both.each_ref().map(|text| {
            let start = Instant::now();
            let is_accepted = check(&served, &problem, text).next("verdict")["id"] == "accepted";
            let time = start.elapsed().as_secs_f64();
            std::thread::sleep(SETTLE);
            (is_accepted, time)
        });
        ensure!(
            !rejected.0 && accepted.0,
            "the page and the terminal differ on {}",
            file.display()
        );
        let compiled = compile(&mended, scratch)?.context("it is not C++")?;
        let terminal = seconds(&mut test(&problem, &mended, scratch))?;
        let row @ [a, b, c] = [rejected.1, accepted.1, terminal].map(|it| it / compiled);
        let name = file.file_stem().unwrap_or_default().display();
        println!("| {name} | {compiled:.2} | {a:.2} | {b:.2} | {c:.2} |");
        ratios.push(row);
    }
    let [a, b, c] = [0, 1, 2].map(|column| median(ratios.iter().map(|row| row[column])));
    println!(
        "\nMedians, in compiles: rejected {a:.2}, accepted {b:.2}, accepted in a terminal {c:.2}."
    );
    Ok(())
}

/// The server's memory while it is idle, as it checks the C++ programs of the tests in turn.
pub fn memory() -> Result<()> {
    let served = serve();
    served.get("start").json();
    println!("Idle at the start: {:.1} MiB.", mebibytes(&served)?);
    for (done, file) in (1..=CHECKS).zip(programs()?.iter().cycle()) {
        let last = if done % WHOLE == 1 { "done" } else { "hints" };
        check(&served, problem_of(file)?, &with_everything(file)?).next(last);
        if done % (CHECKS / 5) == 0 {
            std::thread::sleep(SETTLE);
            println!("Idle after {done} checks: {:.1} MiB.", mebibytes(&served)?);
        }
    }
    Ok(())
}

fn mebibytes(served: &Served) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", served.process.id()))?;
    let resident = status.split_once("VmRSS:").and_then(|it| it.1.split_whitespace().next());
    Ok(resident.context("no VmRSS")?.parse::<f64>()? / 1024.0)
}
