//! Building C and C++.

use std::ffi::OsString;
use std::fs;

use anyhow::{Result, bail};

use super::environment::words_in;
use super::installation::{Installation, installed};
use super::job::{BuildJob, Driver, Product, lacks_a_unit};
use super::messages::{errors_only, remarks};
use super::plan::{Compiled, Plan, words};
use super::standard::Standard;
use super::tool::{Finder, Tool};
use crate::files::Scratch;
use crate::model::{Language, Message};
use crate::process::{ascii_name, lanes};

/// The few warnings that mean a bug.
const WARNINGS: [&str; 4] = ["-Wuninitialized", "-Wformat", "-Wreturn-type", "-Warray-bounds"];
/// Complaints that every standard would repeat.
const HOPELESS: [&str; 10] = [
    "Permission denied",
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

pub const C: Driver = Driver {
    // clang and g++ go by the name that they are called by, so a link is not followed.
    finder: Finder {
        variable: "CC",
        usual: || installed("gcc"),
        locate: Installation::on_the_path,
        advice,
    },
    simplest: include_str!("simplest.c"),
    build,
};
pub const CPP: Driver =
    Driver { finder: Finder { variable: "CXX", usual: || installed("g++"), ..C.finder }, ..C };

fn advice() -> Message {
    match std::env::consts::OS {
        "windows" => message!(
            "Dev-C++ and Red Panda C++ each bring a compiler. Install one in its usual folder, and it will be found."
        ),
        "macos" => message!("To get a compiler, run `xcode-select --install`."),
        _ => message!("On Debian or Ubuntu, run `sudo apt install g++`."),
    }
}

fn build(job: &BuildJob<'_>) -> Compiled<Product> {
    let flags = [own_flags(job.source.language)?, words_in("LDFLAGS")?, supplies(job)?].concat();
    let complaint = match compile(job, &flags, None)? {
        Ok(product) => return Ok(Ok(product)),
        Err(complaint) => errors_only(&complaint),
    };
    if let Some(line) = complaint.lines().find(|line| is_about_flags(line)) {
        if !job.plan.optional_flags.is_empty() {
            return Ok(Err(complaint));
        }
        bail!(message!("the compiler refuses its flags: {line}"));
    }

    if job.plan.tries_other_standards
        && job.plan.standard.is_none()
        && !has_a_chosen_standard(job.source.language)?
        && !lacks_a_unit(job.source, job.plan, &complaint)
        && !HOPELESS.iter().any(|words| complaint.contains(words))
        && let Some((standard, product)) = under_another_standard(job, &flags)?
    {
        let warning = Some(why_another(&standard, &complaint));
        return Ok(Ok(Product { standard: Some(standard), warning, ..product }));
    }
    Ok(Err(complaint))
}

/// Those of a judge and those of the user's, which a precompiled header must have too.
fn own_flags(language: Language) -> Result<Vec<OsString>> {
    let mut flags = words!["-O2", "-DONLINE_JUDGE"];
    // MinGW then has a `printf` and a `scanf` like a judge's, and warns of formats by their rules.
    flags.extend(cfg!(windows).then(|| "-D__USE_MINGW_ANSI_STDIO=1".into()));
    let variable = if language == Language::C { "CFLAGS" } else { "CXXFLAGS" };
    Ok([flags, words_in(variable)?, words_in("CPPFLAGS")?].concat())
}

/// Whether the user names a standard in their variables.
pub(super) fn has_a_chosen_standard(language: Language) -> Result<bool> {
    let compiler = if language == Language::C { C } else { CPP }.finder.variable;
    let words = [words_in(compiler).unwrap_or_default(), own_flags(language)?].concat();
    Ok(words.iter().any(|word| word.to_string_lossy().starts_with("-std=")))
}

/// The flags for the plan's headers, and those that make this system's compiler like a judge's.
fn supplies(job: &BuildJob<'_>) -> Result<Vec<OsString>> {
    let (folder, mut flags) = (job.scratch.path(), Vec::new());
    if !job.plan.preludes.is_empty() {
        fs::write(folder.join("prelude.h"), job.plan.preludes.concat())?;
        flags.extend(words!["-include", folder.join("prelude.h")]);
    }
    flags.extend(job.plan.precompiled.iter().flat_map(|folder| words!["-I", folder]));
    // Apple's clang has no such header. Ours is searched last, so any other wins.
    let texts = job.source.companions.iter().map(|it| &it.source.text);
    if texts.chain([&job.source.text]).any(|text| text.contains("stdc++.h")) {
        fs::create_dir_all(folder.join("include/bits"))?;
        fs::write(folder.join("include/bits/stdc++.h"), include_str!("stdc++.h"))?;
        flags.extend(words!["-idirafter", folder.join("include")]);
    }
    if cfg!(windows) {
        // Linked statically, it runs without the compiler's DLLs.
        flags.extend(words!["-static", format!("-Wl,--stack,{}", job.plan.stack)]);
        // gcc then gives its own files relative paths too, where it cannot have an ASCII one.
        if job.scratch.needs_relative_paths() && ascii_name(folder).is_none() {
            flags.push("-save-temps=obj".into());
        }
        // `system("pause")` would print "Press any key" into the answer.
        if job.source.line_with("system").is_some() {
            // As preprocessed text, it gets none of the preludes.
            let (kind, linkage) = match job.source.language {
                Language::C => ("cpp-output", ""),
                _ => ("c++-cpp-output", "extern \"C\" "),
            };
            let function = "int system(const char *command) { return !command; }\n";
            fs::write(folder.join("no-system.i"), [linkage, function].concat())?;
            flags.extend(words!["-x", kind, folder.join("no-system.i")]);
        }
    }
    Ok(flags)
}

/// Precompiles `bits/stdc++.h` into [`Plan::precompiled`], which lies in `folder`. If this fails, gcc
/// reads the header as usual.
pub(super) fn precompile(folder: &Scratch, plan: &Plan) -> Result<()> {
    let Some(place) = &plan.precompiled else { return Ok(()) };
    let (header, product) = (place.join("all.h"), place.join("bits/stdc++.h.gch"));
    fs::create_dir_all(place.join("bits"))?;
    fs::write(&header, "#include <bits/stdc++.h>\n")?;
    // gcc looks for this one if a source includes the header a second time.
    fs::write(product.with_extension(""), "#include_next <bits/stdc++.h>\n")?;
    let arguments = [
        own_flags(Language::Cpp)?,
        plan.standard_flag(None),
        plan.flags.clone(),
        plan.optional_flags.clone(),
        words!["-x", "c++-header", header, "-o", &product],
    ];
    if Tool::find(&CPP.finder, plan)?.run(&arguments.concat(), folder)?.is_err() {
        let _ = fs::remove_file(product);
    }
    Ok(())
}

fn under_another_standard(
    job: &BuildJob<'_>,
    flags: &[OsString],
) -> Result<Option<(Standard, Product)>> {
    let flags = [flags, &words!["-Wfatal-errors"]].concat();
    let try_one = |standard| {
        // Under C++98, old versions of GCC only warn of a range `for`, and build it wrongly.
        let is_sound = |made: &Product| !made.messages.contains("range-based 'for'");
        Ok(compile(job, &flags, Some(&standard))?
            .ok()
            .filter(is_sound)
            .map(|made| (standard, made)))
    };
    let standards = Standard::others(job.source).into_iter();
    Ok(lanes::until(lanes::available(), standards, try_one, Option::is_some)?.pop().flatten())
}

fn compile(job: &BuildJob<'_>, flags: &[OsString], other: Option<&Standard>) -> Compiled<Product> {
    let program = job.executable(&other.map_or("solution".to_owned(), Standard::to_string));
    let language = if job.source.language == Language::C { "c" } else { "c++" };
    let arguments = [
        words!["-iquote", &job.home],
        WARNINGS.map(OsString::from).to_vec(),
        flags.to_vec(),
        job.plan.standard_flag(other),
        job.plan.flags.clone(),
        job.plan.optional_flags.clone(),
        words!["-o", &program, "-x", language, &job.copy],
        job.units().collect(),
        words!["-x", "none", "-lm"],
        words_in("LDLIBS")?,
    ];
    Ok(job.tool.run(&arguments.concat(), &job.scratch)?.map(|said| Product {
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
             judges refuse it. Use `fgets`."
        )
    } else if let Some(name) = first.as_ref().and_then(|first| first.clashing_name()) {
        message!(
            "The name `{name}` clashes with one in the standard library, so this was built with \
             -std={standard}. A judge with another standard may refuse it: rename `{name}`."
        )
    } else {
        message!(
            "This does not build under the usual standard, so it was built with \
             -std={standard}. Choose that standard on the judge too. The first error was: {error}",
            error = common::text::clipped(first.map_or(complaint, |first| first.text), 160)
        )
    }
}
