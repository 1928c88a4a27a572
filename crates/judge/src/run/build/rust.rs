//! Building Rust.

use super::{Compiled, Product, Site, words};

pub(super) fn build(site: &Site<'_>) -> Compiled<Product> {
    let program = site.executable("solution");
    let stack = match site.plan.stack {
        _ if !cfg!(windows) => Vec::new(),
        bytes
            if site
                .tool
                .run(&words!["-vV"], &site.scratch)?
                .is_ok_and(|it| it.stdout.contains("-msvc")) =>
        {
            words![format!("-Clink-arg=/STACK:{bytes}")]
        }
        bytes => words![format!("-Clink-arg=-Wl,--stack,{bytes}")],
    };
    let compile = |edition: &str| {
        let flags = words!["-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "--crate-name=solution"];
        let overflow = if site.plan.checks_overflow { "on" } else { "off" };
        let rest =
            words![format!("-Coverflow-checks={overflow}"), edition, "-o", &program, &site.copy];
        site.tool.run(&[flags, stack.clone(), rest].concat(), &site.scratch)
    };
    let mut result = compile("--edition=2021")?;
    if result.as_ref().is_err_and(|complaint| complaint.contains("Rust 2024")) {
        result = compile("--edition=2024")?;
    }
    Ok(result.map(|_| Product { command: words![program], ..Product::default() }))
}
