//! Building C and C++.

use std::ffi::OsString;
use std::fs;

use anyhow::{Result, bail};

use super::messages::{errors_only, remarks};
use super::tool::{Tool, words_in};
use super::{Compiled, Plan, Product, Site, Standard, words};
use crate::engine::Message;
use crate::run::{Language, Scratch, lanes};

/// The few warnings that mean a bug.
const WARNINGS: [&str; 4] = ["-Wuninitialized", "-Wformat", "-Wreturn-type", "-Warray-bounds"];
/// Complaints that every standard would repeat.
const HOPELESS: [&str; 9] = [
    "No such file",
    "stray '",
    "extended character",
    "must return 'int'",
    "_s' was not declared",
    "'__int64'",
    "File size limit",
    "relocation truncated",
    "the compiler crashed",
];

pub(super) fn build(site: &Site<'_>) -> Compiled<Product> {
    let variable = if site.source.language == Language::C { "CFLAGS" } else { "CXXFLAGS" };
    let flags = [words_in(variable)?, words_in("CPPFLAGS")?, words_in("LDFLAGS")?, supplies(site)?]
        .concat();
    let complaint = match compile(site, &flags, site.plan.standard.as_ref())? {
        Ok(product) => return Ok(Ok(product)),
        Err(complaint) => errors_only(&complaint),
    };
    if let Some(line) = complaint.lines().find(|line| is_about_flags(line)) {
        bail!(message!("the compiler refuses its flags: {line}", line));
    }

    let is_chosen = site.plan.standard.is_some()
        || site.tool.names_a_standard()
        || flags.iter().any(|flag| flag.to_string_lossy().starts_with("-std="));
    if site.plan.tries_other_standards
        && !is_chosen
        && !HOPELESS.iter().any(|words| complaint.contains(words))
        && let Some((standard, product)) = under_another_standard(site, &flags)?
    {
        let warning = Some(why_another(&standard, &complaint));
        return Ok(Ok(Product { standard: Some(standard), warning, ..product }));
    }
    Ok(Err(complaint))
}

/// The flags for the plan's headers, and those that make this system's compiler like a judge's.
fn supplies(site: &Site<'_>) -> Result<Vec<OsString>> {
    let (folder, mut flags) = (site.scratch.path(), Vec::new());
    if let Some(prelude) = site.plan.prelude {
        fs::write(folder.join("prelude.h"), prelude)?;
        flags.extend(words!["-include", folder.join("prelude.h")]);
    }
    flags.extend(site.plan.precompiled.iter().flat_map(|folder| words!["-I", folder]));
    // Apple's clang has no such header. Ours is searched last, so any other wins.
    if site.source.text.contains("stdc++.h") {
        fs::create_dir_all(folder.join("include/bits"))?;
        fs::write(folder.join("include/bits/stdc++.h"), include_str!("stdc++.h"))?;
        flags.extend(words!["-idirafter", folder.join("include")]);
    }
    if cfg!(windows) {
        // Linked statically, it runs without the compiler's DLLs.
        flags.extend(words!["-static", format!("-Wl,--stack,{}", site.plan.stack)]);
        // `system("pause")` would print "Press any key" into the answer.
        if site.source.line_with("system").is_some() {
            fs::write(
                folder.join("no-system.c"),
                "int system(const char *command) { return !command; }\n",
            )?;
            flags.extend(words!["-x", "c", folder.join("no-system.c")]);
        }
    }
    Ok(flags)
}

/// Precompiles `bits/stdc++.h` into `folder`, for [`Plan::precompiled`]. Reading it is most of the
/// time that a small program takes to build. If this fails, gcc reads the header as usual.
pub fn precompile(folder: &Scratch, plan: &Plan) -> Result<()> {
    let (header, product) = (folder.path().join("all.h"), folder.path().join("bits/stdc++.h.gch"));
    fs::write(&header, "#include <bits/stdc++.h>\n")?;
    fs::create_dir(folder.path().join("bits"))?;
    let arguments = [
        words!["-O2", "-DONLINE_JUDGE"],
        words_in("CXXFLAGS")?,
        words_in("CPPFLAGS")?,
        plan.standard.iter().map(|standard| format!("-std={standard}").into()).collect(),
        words!["-x", "c++-header", header, "-o", &product],
    ];
    if Tool::find(Language::Cpp, plan)?.run(&arguments.concat(), folder)?.is_err() {
        let _ = fs::remove_file(product);
    }
    Ok(())
}

fn under_another_standard(
    site: &Site<'_>,
    flags: &[OsString],
) -> Result<Option<(Standard, Product)>> {
    let flags = [flags, &words!["-Wfatal-errors"]].concat();
    let try_one =
        |standard| Ok(compile(site, &flags, Some(&standard))?.ok().map(|made| (standard, made)));
    let standards = Standard::others(site.source).into_iter();
    Ok(lanes::until(lanes::available(), standards, try_one, Option::is_some)?.pop().flatten())
}

fn compile(site: &Site<'_>, flags: &[OsString], standard: Option<&Standard>) -> Compiled<Product> {
    let program = site.executable(&standard.map_or("solution".to_owned(), Standard::to_string));
    let language = if site.source.language == Language::C { "c" } else { "c++" };
    // The copy is built, but its own headers are beside the original.
    let folder = if site.plan.is_sandboxed {
        site.scratch.path().into()
    } else {
        std::path::absolute(&site.source.path)?.with_file_name("")
    };
    let arguments = [
        words!["-O2", "-DONLINE_JUDGE", "-iquote", folder],
        WARNINGS.map(OsString::from).to_vec(),
        flags.to_vec(),
        standard.map(|standard| format!("-std={standard}").into()).into_iter().collect(),
        site.plan.flags.clone(),
        words!["-o", &program, "-x", language, &site.copy, "-x", "none", "-lm"],
        words_in("LDLIBS")?,
    ];
    Ok(site.tool.run(&arguments.concat(), &site.scratch)?.map(|said| Product {
        command: words![program],
        messages: said.stderr,
        ..Product::default()
    }))
}

/// Whether a line of the compiler's blames its command line, for which the student cannot answer.
fn is_about_flags(line: &str) -> bool {
    let blames = ["unrecognized command", "unknown argument", "' in '-std="];
    remarks(line).next().is_none()
        && !line.starts_with(' ')
        && blames.iter().any(|words| line.contains(words))
}

fn why_another(standard: &Standard, complaint: &str) -> Message {
    let first = remarks(complaint).find(|remark| remark.is_error);
    if complaint.contains("'gets'") {
        message!(
            "`gets` is no longer in the language, so this was built with -std={standard}; newer \
             judges refuse it. Use `fgets`.",
            standard
        )
    } else if let Some(name) = first.as_ref().and_then(|first| first.clashing_name()) {
        message!(
            "The name `{name}` clashes with one in the standard library, so this was built with \
             -std={standard}. A judge with another standard may refuse it: rename `{name}`.",
            name,
            standard
        )
    } else {
        message!(
            "This does not build under the compiler's own standard, so it was built with \
             -std={standard}. Choose that standard on the judge too. The first error was: {error}",
            standard,
            error = common::text::clipped(first.map_or(complaint, |first| first.text), 160)
        )
    }
}
