//! Building Rust.

use super::job::{BuildJob, Product};
use super::plan::{Compiled, words};

pub(super) fn build(job: &BuildJob<'_>) -> Compiled<Product> {
    let program = job.executable("solution");
    let stack = match job.plan.stack {
        _ if !cfg!(windows) => Vec::new(),
        bytes
            if job
                .tool
                .run(&words!["-vV"], &job.scratch)?
                .is_ok_and(|it| it.stdout.contains("-msvc")) =>
        {
            words![format!("-Clink-arg=/STACK:{bytes}")]
        }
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
