//! From a source file to a program, with the user's own compiler.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail};

use super::{Language, Program};
use crate::process::{self, Ending, Limits};

const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(60), memory: 4 << 30, output: 1 << 20, bounds_files: false };

/// Compiles to bytecode, and says which interpreter did, since `python3` may be a slow wrapper.
const COMPILE_PYTHON: &str = "import py_compile, sys
try: py_compile.compile(sys.argv[1], 'solution.pyc', doraise=True)
except py_compile.PyCompileError as error: sys.exit(error.msg)
print(sys.executable, end='')";

/// What came of a build.
pub struct Built {
    /// The program, or the compiler's complaint.
    pub program: Result<Program, String>,
    /// What to change, or what another judge may refuse.
    pub warnings: Vec<String>,
}

/// Builds `source` in `scratch`. `flags` are added for C and C++; `memory` is Java's heap.
pub fn build(
    source: &Path,
    language: Language,
    scratch: &Path,
    flags: &[&str],
    memory: u64,
) -> Result<Built> {
    let bytes = fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
    fs::create_dir_all(scratch)?;
    let mut builder =
        Builder { source: std::path::absolute(source)?, language, scratch, warnings: Vec::new() };
    let command = match language {
        Language::C | Language::Cpp => builder.c_family(flags)?,
        Language::Rust => builder.rust()?,
        Language::Python => builder.python()?,
        Language::Java => builder.java(&bytes, memory)?,
    };
    let Builder { source: absolute, mut warnings, .. } = builder;
    let is_unreadable = |complaint: &String| {
        !matches!(language, Language::C | Language::Cpp) || complaint.contains("null character")
    };
    if str::from_utf8(&bytes).is_err() && command.as_ref().err().is_some_and(is_unreadable) {
        warnings.push("The source is not UTF-8 (GBK, perhaps): save it as UTF-8.".to_owned());
    }
    let program = command
        .map(|command| Program {
            command,
            language: Some(language),
            scratch: scratch.to_owned(),
            stays_here: false,
            file_io: None,
        })
        .map_err(|complaint| {
            complaint.replace(&*absolute.to_string_lossy(), &source.to_string_lossy())
        });
    Ok(Built { program, warnings })
}

/// A value, or the compiler's complaint; or an error if the judge itself failed.
type Compiled<T> = Result<Result<T, String>>;

struct Builder<'a> {
    /// Absolute, so that it cannot be taken for a flag.
    source: PathBuf,
    language: Language,
    scratch: &'a Path,
    warnings: Vec<String>,
}

impl Builder<'_> {
    fn c_family(&mut self, flags: &[&str]) -> Compiled<Vec<OsString>> {
        let (name, old_standard) = if self.language == Language::C {
            ("c", "-std=gnu99")
        } else {
            ("c++", "-std=gnu++11")
        };
        let base = [&["-O2", "-w", "-DONLINE_JUDGE", "-o", "solution", "-x", name], flags].concat();
        let mut result = self.compile(&base, &self.source, &["-lm"])?;
        if result.as_ref().is_err_and(|complaint| complaint.contains("'gets'"))
            && let Ok(done) = self.compile(&base, &self.source, &["-lm", old_standard])?
        {
            self.warnings.push(format!(
                "`gets` is no longer in the language, so this was built with {old_standard}; \
                 newer judges refuse it. Use `fgets`."
            ));
            result = Ok(done);
        }
        Ok(result.map(|_| vec![self.scratch.join("solution").into()]))
    }

    fn rust(&self) -> Compiled<Vec<OsString>> {
        let flags =
            ["-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "--crate-name=solution", "-o", "solution"];
        let mut result = self.compile(&flags, &self.source, &["--edition=2021"])?;
        if result.as_ref().is_err_and(|complaint| complaint.contains("Rust 2024")) {
            result = self.compile(&flags, &self.source, &["--edition=2024"])?;
        }
        Ok(result.map(|_| vec![self.scratch.join("solution").into()]))
    }

    fn python(&self) -> Compiled<Vec<OsString>> {
        let interpreter = self.compile(&["-c", COMPILE_PYTHON], &self.source, &[])?;
        Ok(interpreter.map(|python| {
            vec![python.into(), "-B".into(), self.scratch.join("solution.pyc").into()]
        }))
    }

    /// javac wants the file named after its public class, so it gets a copy.
    fn java(&self, bytes: &[u8], memory: u64) -> Compiled<Vec<OsString>> {
        let compile_as = |class: &str| {
            let file = format!("{class}.java");
            fs::write(
                self.scratch.join(&file),
                bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes),
            )?;
            let flags = [
                "-J-Duser.language=en",
                "-J-XX:-UsePerfData",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-d",
                "classes",
            ];
            self.compile(&flags, Path::new(&file), &[])
        };
        let mut result = compile_as("Main")?;
        if let Err(complaint) = &result
            && let Some((_, rest)) = complaint.split_once("should be declared in a file named ")
            && let Some((class, _)) = rest.split_once(".java")
            && class
                .chars()
                .all(|character| character.is_alphanumeric() || "_$".contains(character))
        {
            result = compile_as(class)?;
        }
        if let Err(complaint) = result {
            return Ok(Err(complaint));
        }
        let classes = self.scratch.join("classes");
        let mut mains = main_classes(&classes, "")?;
        mains.sort_by_key(|class| (class.rsplit('.').next() != Some("Main"), class.clone()));
        let Some(main) = mains.first() else {
            return Ok(Err("no class has `public static void main(String[] args)`".into()));
        };

        let (_, javac) = self.language.compiler();
        let java = Path::new(&javac).with_file_name("java");
        let heap = format!("-Xmx{}m", (memory >> 20).max(8));
        let flags = [
            &heap,
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:TieredStopAtLevel=1",
            "-DONLINE_JUDGE=true",
            "-cp",
        ];
        let words = [java.into()].into_iter().chain(flags.map(OsString::from));
        Ok(Ok(words.chain([classes.into(), main.into()]).collect()))
    }

    /// Runs the compiler on `file`, and gives what it printed.
    fn compile(&self, before: &[&str], file: &Path, after: &[&str]) -> Compiled<String> {
        let (variable, compiler) = self.language.compiler();
        let mut command = Command::new(&compiler);
        command.args(before).arg(file).args(after).current_dir(self.scratch).stdin(Stdio::null());
        // The judge reads some messages, so they must be in English.
        command.env("TMPDIR", self.scratch).env("LC_ALL", "C").env("PYTHONUTF8", "1");
        let run = match process::run(command, COMPILER_LIMITS) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(
                "cannot find {}, which this file needs: install it, or name another in {variable}",
                compiler.display()
            ),
            other => other.with_context(|| format!("cannot run {}", compiler.display()))?,
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ok(match run.ending {
            Ending::Exited(0) => Ok(text(&run.stdout)),
            Ending::Exited(_) => Err(text(&run.stderr) + &text(&run.stdout)),
            _ => Err("the compiler crashed, or ran out of time or memory".to_owned()),
        })
    }
}

/// The full names of the classes below `folder` that have a `main(String[])`.
fn main_classes(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        let name = format!(
            "{package}{}",
            path.file_stem().map(OsStr::to_string_lossy).unwrap_or_default()
        );
        if path.is_dir() {
            found.extend(main_classes(&path, &format!("{name}."))?);
        } else {
            // A class file lists each method's name, after its length, and its signature.
            let class = fs::read(&path)?;
            let holds = |text: &[u8]| memchr::memmem::find(&class, text).is_some();
            found
                .extend((holds(b"\0\x04main") && holds(b"([Ljava/lang/String;)V")).then_some(name));
        }
    }
    Ok(found)
}
