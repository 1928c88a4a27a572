//! Tests of a solver's real program.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use pretty_assertions::assert_eq;

use super::{check_examples, command_in};
use crate::Problem;
use crate::text::width;

/// A solver's program and its cases in `testdata/`.
pub struct Solver {
    name: &'static str,
    sample: &'static str,
    program: &'static str,
    root: PathBuf,
    cases: PathBuf,
}

impl Solver {
    /// The solver of `P`, built as `program` from the crate in `manifest_dir`.
    pub fn new<P: Problem>(program: &'static str, manifest_dir: &str) -> Self {
        let root = Path::new(manifest_dir).ancestors().nth(2).unwrap().to_owned();
        let cases = root.join("testdata").join(P::NAME);
        Self { name: P::NAME, sample: P::SAMPLE, program, root, cases }
    }

    /// The text of every case that is UTF-8 without a byte order mark, in order of name.
    pub fn inputs(&self) -> Vec<String> {
        let mut paths: Vec<_> =
            fs::read_dir(&self.cases).unwrap().map(|e| e.unwrap().path()).collect();
        paths.sort();
        let texts = paths.iter().filter(|path| is_case(path)).flat_map(fs::read_to_string);
        texts.filter(|text| !text.starts_with('\u{feff}')).collect()
    }

    /// Runs this solver's examples in its own README, and in the top one if that has any.
    pub fn check_readme(&self) {
        let own = self.root.join("crates").join(self.name).join("README.md");
        check_examples(&own, &self.root, self.name, self.program);
        let top = self.root.join("README.md");
        if fs::read_to_string(&top).unwrap().contains(&format!("$ cargo run -p {} --", self.name)) {
            check_examples(&top, &self.root, self.name, self.program);
        }
    }

    /// Checks the ways to give input, the exit codes, the help and a closed pipe.
    pub fn check_command_line(&self) {
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        assert_eq!(fs::read_to_string(self.cases.join("sample.in")).unwrap(), self.sample);
        let sample = self.run(&["--sample"]);
        assert!(sample.status.success() && text(&sample.stderr).contains(self.sample));
        for arguments in [&[][..], &["-"], &["sample.in"]] {
            let stdin = File::open(self.cases.join("sample.in")).unwrap();
            let output = self.command(arguments).stdin(stdin).output().unwrap();
            assert_eq!(output, Output { stderr: Vec::new(), ..sample.clone() });
        }

        let explained = text(&self.run(&["--sample", "--explain"]).stdout);
        assert!(explained.ends_with(&text(&sample.stdout)));
        assert!(explained.lines().all(|line| width(line) <= 80), "{explained}");
        let json = self.run(&["--sample", "--json"]).stdout;
        assert!(serde_json::from_slice::<serde_json::Value>(&json).unwrap().is_object());

        let help = text(&self.run(&["--help"]).stdout);
        assert!(self.sample.lines().all(|line| help.contains(line)), "{help}");
        assert!(text(&self.run(&["--version"]).stdout).starts_with(self.name));

        for (arguments, complaint) in [
            (&[][..], "--sample"),
            (&["absent\x1b[2J.in"], "cannot read absent␛[2J.in"),
            (&["."], "cannot read ."),
            (&["--unknown"], "--unknown"),
            (&["--json", "--explain"], "cannot be used with"),
        ] {
            let output = self.run(arguments);
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
            assert!(text(&output.stderr).contains(complaint), "{output:?}");
        }

        for output in self.run_in_each_mode(|| io::pipe().unwrap().1.into()) {
            assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
        }
    }

    /// Checks that a Chinese locale changes every case's words, and neither its answer nor its JSON.
    pub fn check_chinese(&self) {
        let is_chinese = |bytes: &[u8]| {
            String::from_utf8_lossy(bytes).contains(|it| ('一'..='龥').contains(&it))
        };
        let in_chinese = |arguments: &[&str]| {
            self.command(arguments).env("CASEBOOK_LANG", "zh").output().unwrap()
        };
        let files = fs::read_dir(&self.cases).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|path| is_case(path)) {
            let flags = fs::read_to_string(file.with_extension("args")).unwrap_or_default();
            let with = |mode: &[&'static str]| {
                [mode, &flags.split_whitespace().collect::<Vec<_>>(), &[file.to_str().unwrap()]]
                    .concat()
            };
            let (english, chinese) = (self.run(&with(&[])), in_chinese(&with(&[])));
            assert_eq!((english.status, english.stdout), (chinese.status, chinese.stdout));
            assert!(english.stderr.is_empty() || is_chinese(&chinese.stderr), "{file:?}");
            assert_eq!(self.run(&with(&["--json"])), in_chinese(&with(&["--json"])));
            let explained = self.run(&with(&["--explain", "--lang", "zh"])).stdout;
            assert!(explained.is_empty() || is_chinese(&explained), "{file:?}");
        }
        let explained = String::from_utf8(in_chinese(&["--sample", "--explain"]).stdout).unwrap();
        assert!(explained.lines().all(|line| width(line) <= 80), "{explained}");
        for (flag, word) in [("--help", "Usage"), ("--unknown", "unexpected")] {
            let Output { stdout, stderr, .. } = in_chinese(&[flag]);
            assert!(!String::from_utf8([stdout, stderr].concat()).unwrap().contains(word));
        }
        if cfg!(target_os = "linux") {
            let mut help = self.command(&["--help"]);
            help.env_clear().env("LANG", "zh_CN.UTF-8");
            assert!(is_chinese(&help.output().unwrap().stdout));
        }
    }

    /// Checks that a failed write is reported.
    pub fn check_full_disk(&self) {
        for output in self.run_in_each_mode(|| File::create("/dev/full").unwrap().into()) {
            assert_eq!(output.status.code(), Some(2));
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the answer"));
        }
    }

    fn run_in_each_mode(&self, stdout: impl Fn() -> Stdio) -> [Output; 4] {
        [&["sample.in"][..], &["sample.in", "--json"], &["sample.in", "--explain"], &["--help"]]
            .map(|arguments| self.command(arguments).stdout(stdout()).output().unwrap())
    }

    fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command_in(&self.cases, self.program);
        command.args(arguments);
        command
    }
}

fn is_case(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "in")
}
