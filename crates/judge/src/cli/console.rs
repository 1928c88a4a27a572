//! The commands' reading and printing.

use std::borrow::Cow;
use std::io::IsTerminal;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, io};

use anyhow::{Context, Result};
use common::InputError;
use common::cli::{Bytes, decode};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::model::{Cancel, Problem, Progress, Worded, cleaned};
use crate::problems::folder::tidied;
use crate::process::stop_signals;
use crate::render::terminal::shell_word;

/// How a command that could do its job came out.
#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    Rejected = 1,
}

impl Status {
    pub fn accepted_if(is_accepted: bool) -> Self {
        if is_accepted { Self::Done } else { Self::Rejected }
    }
}

/// A file that the user named, or standard input for `-`.
pub struct Input {
    bytes: Vec<u8>,
    pub name: String,
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let file = Some(path).filter(|path| path.as_os_str() != "-");
        let name = file.map_or("<stdin>".to_owned(), |path| path.display().to_string());
        let bytes =
            Bytes::read(file).with_context(|| message!("cannot read {path}", path = name))?;
        Ok(Self { bytes: bytes.into(), name })
    }

    /// The `text` that was typed with `/` for each line break, or the file at `path`, or else what is piped in.
    pub fn given(text: Option<&str>, path: Option<&Path>) -> Result<Option<Self>> {
        Ok(match (text, path) {
            (Some(text), _) => {
                Some(Self { bytes: text.replace('/', "\n").into(), name: "--text".to_owned() })
            }
            (_, Some(path)) => Some(Self::read(path)?),
            _ if io::stdin().is_terminal() => None,
            _ => Some(Self::read(Path::new("-"))?).filter(|input| !input.bytes.is_empty()),
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn text(&self) -> Result<Cow<'_, str>> {
        decode(self.bytes()).map_err(|error| self.blame(error.into()))
    }

    /// The text, as `problem` wants it. The ten solvers read any layout, but a reference may not.
    pub fn for_problem(&self, problem: &Problem) -> Result<String> {
        if problem.is_lenient {
            return Ok(self.text()?.into_owned());
        }
        if let Some(test) = problem.tests.iter().find(|test| test.forms[0].0 == self.bytes) {
            return Ok(test.input.clone());
        }
        let text = cleaned(&self.text()?);
        let words = |text| str::split_whitespace(text);
        let mut stored = problem.tests.iter().filter(|_| !problem.can_generate());
        match stored.find(|test| words(&test.input).eq(words(&text))) {
            Some(test) => Ok(test.input.clone()),
            None => tidied(&text, problem).map_err(|error| self.blame(error.into())),
        }
    }

    /// `error` with this file's name and line, if it is about an input.
    pub fn blame(&self, error: anyhow::Error) -> anyhow::Error {
        error
            .downcast()
            .map_or_else(|other| other, |error: InputError| Worded(error.report(&self.name)).into())
    }
}

/// A reader that has left is no error, and does not change the verdict.
pub fn print(text: &str) -> Result<Status> {
    match common::cli::print(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context(message!("cannot write to standard output"))
        }
        _ => Ok(Status::Done),
    }
}

pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| common::text::visible(line) + "\n").collect()
}

/// It is drawn on standard error, and only on a terminal.
pub fn progress_bar(template: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(template)?;
    Ok(ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear))
}

pub fn show_progress(progress: Progress, bar: &ProgressBar) {
    match progress {
        Progress::Stage(stage) => bar.set_message(stage.to_string()),
        Progress::Steps(count) => {
            bar.reset();
            bar.set_length(count as u64);
        }
        Progress::Step => bar.inc(1),
        Progress::Rejected(_) => {}
    }
}

/// It is set by Ctrl-C, once that is caught.
pub static INTERRUPT: LazyLock<Cancel> = LazyLock::new(Cancel::default);

/// From now on, a request to stop cancels the job instead of ending the judge at once.
pub fn catch_interrupts() -> io::Result<()> {
    let catch = |signal| signal_hook::flag::register(signal, INTERRUPT.flag.clone()).map(drop);
    stop_signals().into_iter().try_for_each(catch)
}

/// The command by which the user ran this program, and so can run it again.
pub fn own_name() -> String {
    let typed = env::args_os().next().map_or("judge".to_owned(), |name| name.display().to_string());
    let Some(path) = env::current_exe().ok().filter(|_| cfg!(windows)) else {
        return shell_word(&typed);
    };
    // PowerShell runs neither a bare name in the current folder nor a command that starts with a
    // quote. Both it and cmd run `.\judge.exe` and `C:\"My Tools"\judge.exe`.
    let here = env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).map_or(path.clone(), |rest| Path::new(".").join(rest));
    path.to_string_lossy().split('\\').map(shell_word).collect::<Vec<_>>().join("\\")
}
