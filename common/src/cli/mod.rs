//! The command line that every solver has.

mod input;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches};
use itertools::Itertools;
use serde::Serialize;

pub use input::{Bytes, decode};

use crate::explain::{Page, Tint};
use crate::language::{self, LanguageFlag, Locale, localised, translated, usage_error};
use crate::text::visible;
use crate::{Answer, Output, Problem, message};

#[derive(clap::Parser)]
struct Arguments<P: Problem> {
    /// The input file; standard input if it is absent or `-`
    file: Option<PathBuf>,
    /// Solve a built-in example, and show its input on standard error
    #[arg(long, conflicts_with = "file")]
    sample: bool,
    /// Show how the answer comes about
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    problem: P,
    #[command(flatten)]
    language: LanguageFlag,
}

/// The flag that a program has if its answer can be serialized.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct JsonFlag {
    /// Print the answer as one JSON document
    #[arg(long, conflicts_with = "explain", display_order = 2)]
    json: bool,
}

type WriteJson<P> = for<'a> fn(&<P as Problem>::Answer<'a>, &mut Output<'_>) -> io::Result<()>;

/// Why a run ended early.
enum Stop {
    /// Bad input or usage, or a failed read, with the whole message.
    Refused(String),
    WriteFailed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::WriteFailed(error)
    }
}

/// The whole program for `P`: a solver's `main` is this one call.
pub fn run<P: Problem>() -> ExitCode
where
    for<'a> P::Answer<'a>: Serialize,
{
    main::<P>(Some(|answer, out| {
        serde_json::to_writer(&mut *out, answer)?;
        out.write_all(b"\n")
    }))
}

/// As [`run`], for an answer that does not implement [`Serialize`]. The program has no `--json`.
pub fn run_without_json<P: Problem>() -> ExitCode {
    main::<P>(None)
}

fn main<P: Problem>(write_json: Option<WriteJson<P>>) -> ExitCode {
    language::speak(Locale::of(&std::env::args_os().collect_vec()), &[P::CHINESE]);
    let message = match answer::<P>(write_json) {
        Ok(code) => return code,
        // A reader that leaves early, as `head` does, has had all that it wanted.
        Err(Stop::WriteFailed(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::WriteFailed(error)) => {
            failure(message!("cannot write the answer: {error}").to_string())
        }
        Err(Stop::Refused(message)) => message,
    };
    tell(&message);
    ExitCode::from(2)
}

fn answer<P: Problem>(write_json: Option<WriteJson<P>>) -> Result<ExitCode, Stop> {
    let Some((arguments, wants_json)) = arguments::<P>(write_json.is_some())? else {
        return Ok(ExitCode::SUCCESS);
    };
    let problem = &arguments.problem;
    let file = arguments.file.as_deref().filter(|path| path.as_os_str() != "-");
    let name = file.map_or("<stdin>".into(), |path| path.to_string_lossy());

    let bytes = if arguments.sample {
        let sample = problem.sample();
        tell(&format!("{}\n{sample}", Tint::Faint.on(message!("Sample input:"))));
        Bytes(sample.into_owned().into_bytes())
    } else {
        if file.is_none() && io::stdin().is_terminal() {
            let keys = if cfg!(windows) { message!("Ctrl-Z and Enter") } else { "Ctrl-D".into() };
            tell(
                &message!(
                    "Type {format}; end with {keys}. Or try --sample.",
                    format = translated(P::FORMAT)
                )
                .to_string(),
            );
        }
        let unreadable = |error: io::Error| {
            Stop::Refused(failure(message!("cannot read {name}: {error}").to_string()))
        };
        Bytes::read(file).map_err(unreadable)?
    };
    let bad_input = |error: crate::InputError| Stop::Refused(error.report(&name));
    let text = decode(bytes.as_ref()).map_err(bad_input)?;
    let input = problem.parse(&text).map_err(bad_input)?;

    let answer = if arguments.explain {
        let mut page = Page::default();
        let answer = problem.explain(&input, &mut page);
        page.conclude(&answer);
        print(&page.to_string())?;
        answer
    } else {
        let answer = problem.solve(&input);
        Output::to(&mut raw_stdout()?, |out| match write_json {
            Some(write_json) if wants_json => write_json(&answer, out),
            _ => answer.write(out),
        })?;
        answer
    };
    if let Some(remark) = answer.remark() {
        tell(&remark);
    }
    Ok(ExitCode::from(if answer.is_solved() { 0 } else { 1 }))
}

/// Standard output without the standard library's line buffer, which splits every write in two.
fn raw_stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    return Ok(io::stdout());
}

/// The arguments and whether `--json` is among them, or `None` once `--help` or `--version` has
/// been answered.
fn arguments<P: Problem>(has_json: bool) -> Result<Option<(Arguments<P>, bool)>, Stop> {
    let parsed = localised(command::<P>(has_json)).try_get_matches().and_then(|matches| {
        Ok((Arguments::from_arg_matches(&matches)?, has_json && matches.get_flag("json")))
    });
    match parsed {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => Err(Stop::Refused(usage_error(&error))),
        Err(help) => Ok(print(&help.render().ansi().to_string()).map(|()| None)?),
    }
}

pub(crate) fn command<P: Problem>(has_json: bool) -> clap::Command {
    let mut page = Page::default();
    page.say(message!("Input: {format}.", format = translated(P::FORMAT)));
    let example = format!("{}\n{}", message!("Example:"), textwrap::indent(P::SAMPLE, "  "));
    let mut exit_codes = Page::default();
    exit_codes.say(message!(
        "Exit status: 0 answered, 1 valid input with no answer, 2 bad input or usage, or a failed read or write."
    ));
    let command = Arguments::<P>::command();
    let command = if has_json { JsonFlag::augment_args(command) } else { command };
    command
        .name(P::NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(P::SUMMARY)
        .long_about(None)
        .after_help(format!("{page}{example}\n{}", exit_codes.to_string().trim_end()))
}

/// `error: ` and the message, made safe to show.
pub fn failure(message: impl AsRef<str>) -> String {
    format!("{}{}", Tint::Bad.label(message!("error:")), visible(message.as_ref()))
}

/// Writes to standard output, keeping colours only on a terminal that wants them.
pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
