//! The program under test: running it on one input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};

use super::limits::{Ending, Execution, Limits, Usage};
use super::sandbox::Policy;
use super::supervision::Supervision;
use crate::files::Scratch;
use crate::model::{FileIo, Language, Runtime};

/// The most that is kept of the output of a run that was cut short.
const UNFINISHED_OUTPUT_KEPT: usize = 1 << 16;

/// It may be run from several threads at once: each run has a folder of its own.
#[derive(Clone)]
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Unknown for most commands.
    pub language: Option<Language>,
    /// Holds what was built, and the runs' folders.
    pub scratch: Arc<Scratch>,
    /// Whether it runs where the user is, as a command with relative paths must.
    pub stays_here: bool,
    pub file_io: FileIo,
    /// If it runs in the sandbox, what it may read there.
    pub readable: Option<Vec<PathBuf>>,
    /// That of its string literals, in which its output is read.
    pub encoding: &'static Encoding,
    /// The copy of the source that was built, and the name by which the user knows it.
    pub alias: Option<(PathBuf, String)>,
    pub supervision: Supervision,
}

/// One run of the program.
#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// Standard output, or with file I/O the output file.
    pub output: String,
    pub stderr: String,
    /// The files that it made in its folder.
    pub files: Vec<String>,
    /// With file I/O: whether it wrote to standard output, which nobody reads.
    pub printed_in_vain: bool,
}

impl Program {
    pub fn new(command: Vec<OsString>, language: Option<Language>, scratch: Scratch) -> Self {
        let (environment, stays_here, file_io, alias, supervision) = Default::default();
        Self {
            command,
            environment,
            language,
            scratch: scratch.into(),
            stays_here,
            file_io,
            alias,
            supervision,
            readable: None,
            encoding: UTF_8,
        }
    }

    /// A command that the user gave. With file I/O or in the sandbox it runs elsewhere, so its paths
    /// are made absolute. In the sandbox it may read the files that it names.
    pub fn from_command(
        mut command: Vec<OsString>,
        file_io: FileIo,
        supervision: Supervision,
    ) -> Result<Self> {
        let is_sandboxed = supervision.is_sandboxed;
        let (stays_here, mut files) = (file_io.is_standard() && !is_sandboxed, Vec::new());
        for word in command.iter_mut().filter(|word| !stays_here && Path::new(word).is_file()) {
            *word = std::path::absolute(&word)?.into_os_string();
            files.push(PathBuf::from(&word));
        }
        let language = command.first().and_then(|name| Language::of_runtime(Path::new(name)));
        let program = Self::new(command, language, Scratch::new()?);
        Ok(Self {
            stays_here,
            file_io,
            readable: is_sandboxed.then_some(files),
            supervision,
            ..program
        })
    }

    /// Runs on any text, valid or not, in a fresh folder.
    pub fn run(&self, input: impl AsRef<[u8]>, limits: Limits) -> Result<Run> {
        let mut run = self.run_whole(input.as_ref(), limits)?;
        if !matches!(run.ending, Ending::Exited(_)) {
            run.output =
                run.output[..run.output.floor_char_boundary(UNFINISHED_OUTPUT_KEPT)].to_owned();
        }
        Ok(run)
    }

    /// As [`run`](Self::run), keeping all the output even of a run that is cut short.
    pub fn run_whole(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_in(&self.scratch.inner()?, input, limits)
    }

    /// As [`run_whole`](Self::run_whole), in a `folder` inside its scratch that the caller can fill and read.
    pub fn run_in(&self, folder: &Scratch, input: &[u8], mut limits: Limits) -> Result<Run> {
        let stdin =
            self.serve(input, folder.path()).context(message!("cannot write a temporary file"))?;
        let policy =
            self.readable.as_deref().map(|readable| Policy::for_a_program(readable, folder.path()));
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).envs(self.environment.iter().cloned());
        // Looking up a backtrace makes every panic slow.
        command.env("ONLINE_JUDGE", "1").envs(folder.variables()).env("RUST_BACKTRACE", "0");
        // Python on Windows would otherwise print in the code page.
        command.env("PYTHONUTF8", "1");
        // MinGW would otherwise print a million as 1e+006.
        command.env("PRINTF_EXPONENT_DIGITS", "2");
        if !self.stays_here {
            command.current_dir(folder.path());
            limits.file = Some(limits.output as u64);
        }
        limits.memory += Runtime::of(self.language).own_memory;
        let Execution { mut ending, usage, mut stdout, stderr } =
            self.supervision.run(command, stdin, limits, policy.as_ref()).with_context(|| {
                message!("cannot run {program}", program = self.command[0].display())
            })?;

        let mut files = folder.files();
        // Anything but a plain file, such as a pipe, could keep the judge waiting.
        files.retain(|name| {
            Some(name) != self.file_io.input.as_ref()
                && folder.path().join(name).symlink_metadata().is_ok_and(|file| file.is_file())
        });
        let printed_in_vain = self.file_io.output.is_some() && !stdout.is_empty();
        if let Some(name) = &self.file_io.output {
            let file = files.contains(name).then(|| folder.path().join(name));
            stdout = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
            if stdout.len() > limits.output {
                ending = Ending::TooMuchOutput;
            }
        }
        let output = self.encoding.decode_without_bom_handling(&stdout).0.into_owned();
        let stderr = self.steady(&String::from_utf8_lossy(&stderr), folder.path());
        // On Windows the runtime adds these, and the program knows nothing of them.
        let [output, stderr] = [output, stderr]
            .map(|text| if cfg!(windows) { text.replace("\r\n", "\n") } else { text });
        Ok(Run { ending, usage, output, stderr, files, printed_in_vain })
    }

    /// Puts `input` in a file, which a program may read at its own pace or not at all. Gives
    /// its standard input.
    fn serve(&self, input: &[u8], folder: &Path) -> io::Result<File> {
        let mut file = tempfile::tempfile_in(folder)?;
        match &self.file_io.input {
            Some(name) => fs::write(folder.join(name), input)?,
            None => file.write_all(input)?,
        }
        file.rewind()?;
        Ok(file)
    }

    /// `stderr` without what differs from run to run: our folders, and the thread in a Rust panic.
    fn steady(&self, stderr: &str, folder: &Path) -> String {
        let mut stderr =
            self.scratch.with_whole_paths(stderr).replace(&*folder.to_string_lossy(), ".");
        if let Some((copy, name)) = &self.alias {
            stderr = stderr.replace(&*copy.to_string_lossy(), name);
        }
        let stderr = stderr.replace(&*self.scratch.path().to_string_lossy(), ".");
        let panic = stderr.split_once(") panicked at");
        match panic.and_then(|(start, end)| Some((start.rsplit_once(" (")?.0, end))) {
            Some((start, end)) => format!("{start} panicked at{end}"),
            None => stderr,
        }
    }
}
