//! `judge`: from a wrong program to the smallest input that shows why. The README is the manual.
//!
//! Each module uses only those below it, and no two files import each other. A test holds them to that.
//!
//! | Module | Job |
//! |---|---|
//! | [`cli`] | Flags in, exit code out; no judging |
//! | [`serve`] | The page: requests in, events out; no judging |
//! | [`render`] | Reports as terminal text, JSON, CSV and HTML |
//! | [`class`] | A download's layout, who is who, and their scores |
//! | [`package`] | Other judges' formats, to read and to write |
//! | [`suite`] | Choosing the tests to score or export |
//! | [`exam`] | One program: find a failure, shrink it, conclude. The report, as data |
//! | [`fix`] | The search for a small edit that makes a program right |
//! | [`diagnose`] | Models of mistakes, and the findings of compilers, sanitizers and runtimes |
//! | [`infer`] | From a right program, samples and a statement to a description |
//! | [`problems`] | The ten, and the problem that a folder or a package describes |
//! | [`notation`] | A description of an input, which generates and validates |
//! | [`sanitizer`] | Further builds of C and C++, which show the faults that a plain one hides |
//! | [`trace`] | The instrumenter; the trail of a wrong value, and the growth of a slow line |
//! | [`syntax`] | A source's tree and variables, splices, and each language's spelling |
//! | [`toolchain`] | Finding and proving each language's tools, and building with them |
//! | [`process`] | Running a program within limits: the supervisor and the sandbox; all `unsafe` |
//! | [`files`] | Decoding, sources, archives, XML, tables, and writing whole or not at all |
//! | [`model`] | Problems, languages, diagnoses, the dice and the shrinker; no I/O |

#[macro_use(message, plural)]
extern crate common;

/// A regular expression, in as many parts as its length needs, compiled when it is first used.
/// Its `\b` goes by ASCII, since Chinese puts no space round a name: in `a和b`, both are words.
macro_rules! pattern {
    ($visibility:vis $name:ident = $($part:literal)+) => {
        $visibility static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            let parts: Vec<_> =
                concat!($($part),+).split(r"\\").map(|it| it.replace(r"\b", r"(?-u:\b)")).collect();
            regex::Regex::new(&parts.join(r"\\")).expect("the pattern is valid")
        });
    };
}

mod class;
mod cli;
mod diagnose;
mod exam;
mod files;
mod fix;
mod infer;
mod model;
mod notation;
mod package;
mod problems;
mod process;
mod render;
mod sanitizer;
mod serve;
mod suite;
mod syntax;
mod toolchain;
mod trace;

fn main() -> std::process::ExitCode {
    if process::serve_if_helper() {
        return std::process::ExitCode::SUCCESS;
    }
    cli::main()
}
