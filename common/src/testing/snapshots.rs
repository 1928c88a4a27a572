//! What goes into a snapshot, exact to the byte.
//!
//! insta trims white space at the ends of a snapshot and treats CRLF as LF, and judges do neither.
//! So each stream stands between a header and an end mark, with its unseen bytes made visible.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::explain::excerpt::Excerpt;
use crate::text::visible;

/// One input file, and a solver's real program to run on it.
pub struct Case<'a> {
    program: &'a str,
    path: &'a Path,
}

impl<'a> Case<'a> {
    /// The case `NAME.in` at `path`. The flags in `NAME.args`, if there is one, go with it.
    pub fn new(program: &'a str, path: &'a Path) -> Self {
        Self { program, path }
    }

    /// False for a case named `error-…`, which the solver must refuse.
    pub fn is_valid(&self) -> bool {
        !self.file().starts_with("error-")
    }

    /// The run with no flag. With `--explain` it must end in the same way.
    pub fn answer(&self) -> String {
        let (command, plain) = self.run(None);
        let (is_refused, said) =
            (plain.status.code() == Some(2), String::from_utf8_lossy(&plain.stderr));
        assert!(
            !(is_refused && self.is_valid()),
            "`{command}` is refused:\n{said}\
             Mend the case or the parser. If the case is meant to be bad, name it `error-….in`."
        );
        assert!(
            is_refused || self.is_valid(),
            "`{command}` is not refused. Make the parser refuse it, or take `error-` off its name."
        );
        assert!(!is_refused || plain.stdout.is_empty(), "`{command}` prints before its error");
        self.run_like(&plain, "--explain");
        self.input() + &transcript(&command, &plain)
    }

    /// What `--json` prints, laid out over lines. The real bytes must be that with no layout.
    pub fn json(&self) -> String {
        let (command, output) = self.run_like(&self.run(None).1, "--json");
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(str::from_utf8(&output.stdout), Ok(&*format!("{json}\n")));
        format!("{}$ {command}\n{json:#}\n", self.input())
    }

    /// The working that `--explain` prints. The answer below it is compared with the plain run's
    /// and left out, so that a changed answer shows in a diff only once.
    pub fn explanation(&self) -> String {
        let plain = self.run(None).1;
        let (command, output) = self.run_like(&plain, "--explain");
        let working = working_in(&output.stdout, &plain.stdout);
        format!("{}$ {command}\n{}", self.input(), stream("working", working.as_bytes()))
    }

    /// The run with the flag `mode`, which must end as the `plain` one does.
    fn run_like(&self, plain: &Output, mode: &str) -> (String, Output) {
        let (command, output) = self.run(Some(mode));
        let ending = |run: &Output| (run.status, String::from_utf8_lossy(&run.stderr).into_owned());
        assert_eq!(
            ending(&output),
            ending(plain),
            "`{command}` must end as it does without {mode}. For `explain`, return what `solve` \
             does. For --json, call `cli::run` in main.rs."
        );
        (command, output)
    }

    fn input(&self) -> String {
        stream(self.file(), &fs::read(self.path).unwrap()) + "\n"
    }

    /// The name of its file.
    pub fn file(&self) -> &str {
        self.path.file_name().unwrap().to_str().unwrap()
    }

    fn run(&self, mode: Option<&str>) -> (String, Output) {
        let flags = fs::read_to_string(self.path.with_extension("args")).unwrap_or_default();
        let words: Vec<&str> = flags.split_whitespace().chain(mode).chain([self.file()]).collect();
        let name = Path::new(self.program).file_stem().unwrap().display();
        let output = command_in(self.path.parent().unwrap(), self.program).args(&words).output();
        (format!("{name} {}", words.join(" ")), output.unwrap())
    }
}

/// What `--explain` printed above its answer, which must be `answer` or an excerpt of it.
pub(super) fn working_in<'a>(explained: &'a [u8], answer: &[u8]) -> &'a str {
    let (working, shown) =
        str::from_utf8(explained).unwrap().split_once("\n== Answer ==\n\n").unwrap();
    let mut excerpt = Excerpt::default();
    excerpt.write_all(answer).unwrap();
    assert_eq!(shown, excerpt.finish(), "make `explain` return the same answer as `solve`");
    working
}

/// `program`, to be run in `folder` whatever the tester's own settings.
pub fn command_in(folder: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("CLICOLOR_FORCE").env("CASEBOOK_LANG", "en");
    command
}

/// A finished command as a snapshot shows it.
pub fn transcript(command: &str, output: &Output) -> String {
    let mut text = format!("$ {command}\nexit status: {}\n", output.status.code().unwrap());
    for (name, bytes) in [("stdout", &output.stdout), ("stderr", &output.stderr)] {
        if !bytes.is_empty() {
            text += &stream(name, bytes);
        }
    }
    text
}

/// `·` is a trailing space, `␍` a carriage return and `\xff` a byte that is not UTF-8. `∎` marks
/// the end, so it has a line to itself only after a final newline.
fn stream(name: &str, bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    let text = chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()));
    let show = |line: &str| {
        let kept = line.trim_end_matches(' ');
        visible(kept) + &"·".repeat(line.len() - kept.len())
    };
    format!("--- {name}\n{}∎\n", text.collect::<String>().split('\n').map(show).join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_that_insta_would_take_for_equal_differ() {
        let streams: [&[u8]; 7] = [b"1", b"1\n", b"1\n\n", b"1\r\n", b"1 \n", b"\n1\n", b"1\xff\n"];
        assert!(streams.iter().map(|bytes| stream("stdout", bytes).trim().to_owned()).all_unique());
    }
}
