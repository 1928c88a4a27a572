//! Building Rust.

use std::path::Path;

use super::{Compiled, Product, Site, words};

pub(super) fn build(site: &Site<'_>) -> Compiled<Product> {
    let program = site.executable("solution");
    // The original is built where it is, since its modules are beside it.
    let path = &site.source.path;
    let file = if path.to_string_lossy().starts_with(['-', '@']) {
        &Path::new(".").join(path)
    } else {
        path
    };
    let file = if file.is_file() && !site.plan.is_sandboxed { file } else { &site.copy };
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
        site.tool.run(
            &[flags, stack.clone(), words![edition, "-o", &program, file]].concat(),
            &site.scratch,
        )
    };
    let mut result = compile("--edition=2021")?;
    if result.as_ref().is_err_and(|complaint| complaint.contains("Rust 2024")) {
        result = compile("--edition=2024")?;
    }
    Ok(result.map(|_| Product { command: words![program], ..Product::default() }))
}
