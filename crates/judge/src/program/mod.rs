//! The program under test: running it on one input, and judging that run.

mod build;
mod language;
mod sanitizer;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
pub use build::build;
pub use language::Language;
pub use sanitizer::{Finding, Sanitizer};

use crate::compare::Outcome;
use crate::process::{self, Ending, Limits, Run};
use crate::subject::Subject;
use crate::verdict::Verdict;

/// What the runtimes of the five languages say when memory is refused.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "MemoryError", "memory allocation of", "java.lang.OutOfMemoryError"];
/// The most that is kept of the output of a run that was cut short.
const UNFINISHED_OUTPUT_KEPT: usize = 1 << 16;

#[derive(Clone)]
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// Unknown for most commands.
    pub language: Option<Language>,
    /// A folder of the judge's for this program's files.
    pub scratch: PathBuf,
    /// Whether it runs where the user is, as a command with relative paths must.
    pub stays_here: bool,
    /// The NAME of `NAME.in` and `NAME.out`.
    pub file_io: Option<String>,
}

/// One run of the program, judged.
#[derive(Clone)]
pub struct Trial {
    pub input: String,
    pub output: String,
    pub stderr: String,
    pub outcome: Outcome,
    /// It ended by itself with a code other than 0, and gave no reason.
    pub exited_quietly: bool,
}

impl Program {
    /// A command that the user gave. With file I/O it runs elsewhere, so its paths are made
    /// absolute.
    pub fn from_command(
        mut command: Vec<OsString>,
        scratch: PathBuf,
        file_io: Option<String>,
    ) -> Self {
        for word in command.iter_mut().filter(|word| file_io.is_some() && Path::new(word).is_file())
        {
            *word = std::path::absolute(&word).map_or(word.clone(), PathBuf::into_os_string);
        }
        let language = command.first().and_then(|name| Language::of_runtime(Path::new(name)));
        Self { command, language, scratch, stays_here: file_io.is_none(), file_io }
    }

    /// A copy with files of its own, to run beside others.
    pub fn in_lane(&self, lane: usize) -> Self {
        Self { scratch: self.scratch.join(format!("lane-{lane}")), ..self.clone() }
    }

    pub fn judge(&self, subject: &Subject, input: &str, limits: Limits) -> Result<Trial> {
        let (run, wrote_its_file) = self.run(input, limits, &[])?;
        let stderr = self.steady(&String::from_utf8_lossy(&run.stderr));
        let kept = if matches!(run.ending, Ending::Exited(_)) {
            usize::MAX
        } else {
            UNFINISHED_OUTPUT_KEPT
        };
        let output =
            String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(kept)]).into_owned();
        let outcome = match (failure(&run.ending, &stderr, limits), &self.file_io) {
            (Some((verdict, cause)), _) => Outcome::rejected(verdict, None, cause),
            (None, Some(name)) if !wrote_its_file => Outcome::rejected(
                Verdict::WrongAnswer,
                None,
                format!("it wrote no file {name}.out"),
            ),
            (None, _) => (subject.check)(input, &output)?,
        };
        let exited_quietly = matches!(run.ending, Ending::Exited(1..)) && stderr.is_empty();
        Ok(Trial { input: input.to_owned(), output, stderr, outcome, exited_quietly })
    }

    /// What the program prints for any text, valid or not, if it ends well.
    pub fn output(&self, input: &str, limits: Limits) -> Option<String> {
        let (run, _) = self.run(input, limits, &[]).ok()?;
        (run.ending == Ending::Exited(0)).then(|| String::from_utf8_lossy(&run.stdout).into_owned())
    }

    /// The names of the files that the last run left in its folder.
    pub fn files_left(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    /// Runs in a fresh folder. Also says whether the output file, if one is wanted, was written.
    fn run(
        &self,
        input: &str,
        mut limits: Limits,
        environment: &[(&str, &str)],
    ) -> Result<(Run, bool)> {
        let folder = self.folder();
        // For a tiny case the file system is a good part of the cost, so it is touched sparingly.
        if !self.files_left().is_empty() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        let stdin = self.serve(input).context("cannot write a temporary file")?;

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin);
        command.env("ONLINE_JUDGE", "1").env("TMPDIR", &folder).envs(environment.iter().copied());
        // Looking up a backtrace makes every panic slow.
        command.env("RUST_BACKTRACE", "0");
        if !self.stays_here {
            command.current_dir(&folder);
        }
        limits.memory += self.language.map_or(0, Language::runtime_memory);
        limits.bounds_files = !self.stays_here;
        let mut run = process::run(command, limits)
            .with_context(|| format!("cannot run {}", self.command[0].display()))?;

        let Some(name) = &self.file_io else { return Ok((run, true)) };
        let output_file = folder.join(format!("{name}.out"));
        // Anything but a plain file, such as a pipe, could keep the judge waiting.
        let is_written = output_file.symlink_metadata().is_ok_and(|file| file.is_file());
        run.stdout = if is_written { fs::read(output_file)? } else { Vec::new() };
        if run.stdout.len() > limits.output {
            run.ending = Ending::TooMuchOutput;
        }
        Ok((run, is_written))
    }

    /// Puts `input` in a file, which a program may read at its own pace or not at all.
    fn serve(&self, input: &str) -> io::Result<File> {
        if let Some(name) = &self.file_io {
            fs::write(self.folder().join(format!("{name}.in")), input)?;
        }
        let mut file = tempfile::tempfile_in(&self.scratch)?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        Ok(file)
    }

    /// `stderr` without what differs from run to run: our folder, and the thread in a Rust panic.
    fn steady(&self, stderr: &str) -> String {
        let stderr = stderr.replace(&*self.scratch.to_string_lossy(), ".");
        match stderr
            .split_once(") panicked at")
            .and_then(|(start, end)| Some((start.rsplit_once(" (")?.0, end)))
        {
            Some((start, end)) => format!("{start} panicked at{end}"),
            None => stderr,
        }
    }

    fn folder(&self) -> PathBuf {
        self.scratch.join("run")
    }
}

/// The verdict and the cause, if the run failed whatever its output.
fn failure(ending: &Ending, stderr: &str, limits: Limits) -> Option<(Verdict, String)> {
    let (seconds, mebibytes) =
        (limits.cpu.as_secs_f64(), |bytes: u64| bytes as f64 / f64::from(1 << 20));
    Some(match ending {
        Ending::Exited(0) => return None,
        Ending::OutOfTime => {
            (Verdict::TimeLimit, format!("it used more than {seconds} s of CPU time"))
        }
        Ending::Stalled => {
            (Verdict::TimeLimit, format!("it slept or waited for more than {seconds} s"))
        }
        Ending::TooMuchOutput => (
            Verdict::OutputLimit,
            format!("it wrote more than {} MiB", mebibytes(limits.output as u64)),
        ),
        Ending::OutOfMemory => (
            Verdict::MemoryLimit,
            format!("it used more than {} MiB of memory", mebibytes(limits.memory)),
        ),
        _ if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
            (Verdict::MemoryLimit, "it asked for more memory than it could get".to_owned())
        }
        Ending::Exited(code) => (Verdict::RuntimeError, format!("it ended with exit code {code}")),
        Ending::Signalled(signal) => (Verdict::RuntimeError, format!("it was killed by {signal}")),
    })
}
