//! Building Rust.

use std::ffi::OsStr;

use super::installation::{Installation, ask, installed};
use super::job::{BuildJob, Driver, Product};
use super::plan::{Compiled, words};
use super::tool::Finder;

pub const DRIVER: Driver = Driver {
    finder: Finder {
        variable: "RUSTC",
        usual: || installed("rustc"),
        locate,
        advice: || message!("Get Rust from rustup.rs."),
    },
    simplest: "fn main() { println!(\"1\") }",
    build,
};

fn locate(name: &OsStr) -> Option<Installation> {
    let roots = ask(name, &["--print", "sysroot"])?;
    Some(Installation::new(roots.first()?.join("bin/rustc"), &roots, Vec::new()))
}

fn build(job: &BuildJob<'_>) -> Compiled<Product> {
    let program = job.executable("solution");
    let is_msvc = || {
        anyhow::Ok(
            job.tool.run(&words!["-vV"], &job.scratch)?.is_ok_and(|it| it.stdout.contains("-msvc")),
        )
    };
    let stack = match job.plan.stack {
        _ if !cfg!(windows) => Vec::new(),
        bytes if is_msvc()? => words![format!("-Clink-arg=/STACK:{bytes}")],
        bytes => words![format!("-Clink-arg=-Wl,--stack,{bytes}")],
    };
    let compile = |edition: &str| {
        let flags = words!["-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "--crate-name=solution"];
        let overflow = if job.plan.checks_overflow { "on" } else { "off" };
        let rest =
            words![format!("-Coverflow-checks={overflow}"), edition, "-o", &program, &job.copy];
        job.tool.run(&[flags, stack.clone(), rest].concat(), &job.scratch)
    };
    let mut result = compile("--edition=2021")?;
    if result.as_ref().is_err_and(|complaint| complaint.contains("Rust 2024")) {
        result = compile("--edition=2024")?;
    }
    Ok(result.map(|_| Product { command: words![program], ..Product::default() }))
}
