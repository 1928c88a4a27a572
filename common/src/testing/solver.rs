//! Tests of a solver's real program.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::snapshots::working_in;
use super::{check_examples, command_in};
use crate::Problem;
use crate::text::width;

/// A solver's program and its cases in `testdata/`.
pub struct Solver {
    name: &'static str,
    sample: &'static str,
    readme: &'static str,
    has_chinese: bool,
    program: &'static str,
    root: PathBuf,
    cases: PathBuf,
}

impl Solver {
    /// The solver of `P`, built as `program` from the crate in `manifest_dir`.
    pub fn new<P: Problem>(program: &'static str, manifest_dir: &str) -> Self {
        let root = Path::new(manifest_dir).ancestors().nth(2).unwrap().to_owned();
        let cases = root.join("testdata").join(P::NAME);
        assert!(cases.is_dir(), "put at least one `.in` file in testdata/{}/", P::NAME);
        if let Err(error) = P::default().parse(P::SAMPLE) {
            panic!("set `SAMPLE` in lib.rs to a valid input:\n{}", error.report("SAMPLE"));
        }
        let (sample, readme, has_chinese) = (P::SAMPLE, P::README, !P::CHINESE.is_empty());
        Self { name: P::NAME, sample, readme, has_chinese, program, root, cases }
    }

    /// The sample, and then every case that is UTF-8 without a byte order mark, in order of name.
    pub fn inputs(&self) -> Vec<String> {
        let texts = self.case_files().into_iter().flat_map(fs::read_to_string);
        let cases = texts.filter(|text| !text.starts_with('\u{feff}'));
        [self.sample.to_owned()].into_iter().chain(cases).unique().collect()
    }

    /// Runs this solver's examples, wherever its own README and the top one have any.
    pub fn check_readme(&self) {
        let (own, top) = (format!("crates/{}/README.md", self.name), "README.md");
        let top_text = fs::read_to_string(self.root.join(top)).unwrap();
        for (path, text) in [(own.as_str(), self.readme), (top, &top_text)] {
            if text.contains(&format!("$ cargo run -p {} --", self.name)) {
                check_examples(&self.root.join(path), &self.root, self.name, self.program);
            }
        }
    }

    /// Checks the ways to give input, the exit codes, the help and a closed pipe. It writes a file
    /// in the folder `scratch`.
    pub fn check_command_line(&self, scratch: &str) {
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        let file = &format!("{scratch}/{}.in", self.name);
        fs::write(file, self.sample).unwrap();
        let sample = self.run(&["--sample"]);
        let remark = text(&sample.stderr).split_once(self.sample).unwrap().1[1..].to_owned();
        for arguments in [&[][..], &["-"], &[file]] {
            let output = self.command(arguments).stdin(File::open(file).unwrap()).output().unwrap();
            assert_eq!(
                output,
                Output { stderr: remark.clone().into(), ..sample.clone() },
                "one input must always give one answer: is a `HashMap`'s order printed?"
            );
        }

        let explained = self.run(&["--sample", "--explain"]).stdout;
        assert_fits_a_terminal(working_in(&explained, &sample.stdout));

        let help = text(&self.run(&["--help"]).stdout);
        assert!(self.sample.lines().all(|line| help.contains(line.trim_end())), "{help}");
        assert!(text(&self.run(&["--version"]).stdout).starts_with(self.name));

        let clash =
            self.has_json().then_some((&["--json", "--explain"][..], "cannot be used with"));
        for (arguments, complaint) in [
            (&[][..], "--sample"),
            (&["absent\x1b[2J.in"], "cannot read absent␛[2J.in"),
            (&["."], "cannot read ."),
            (&["--unknown"], "--unknown"),
        ]
        .into_iter()
        .chain(clash)
        {
            let output = self.run(arguments);
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
            assert!(text(&output.stderr).contains(complaint), "{output:?}");
        }

        for output in self.run_in_each_mode(file, || io::pipe().unwrap().1.into()) {
            assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
        }
    }

    /// Checks that a Chinese locale changes no case's answer or JSON. If the solver has Chinese,
    /// it must change all the words.
    pub fn check_chinese(&self) {
        let is_chinese = |bytes: &[u8]| {
            String::from_utf8_lossy(bytes).contains(|it| ('一'..='龥').contains(&it))
        };
        let in_chinese = |arguments: &[&str]| {
            self.command(arguments).env("CASEBOOK_LANG", "zh").output().unwrap()
        };
        let has_json = self.has_json();
        for file in self.case_files() {
            let flags = fs::read_to_string(file.with_extension("args")).unwrap_or_default();
            let with = |mode: &[&'static str]| {
                [mode, &flags.split_whitespace().collect::<Vec<_>>(), &[file.to_str().unwrap()]]
                    .concat()
            };
            let (english, chinese) = (self.run(&with(&[])), in_chinese(&with(&[])));
            assert_eq!(
                (english.status, english.stdout),
                (chinese.status, chinese.stdout),
                "{file:?}: write the answer in plain strings, not with `message!`"
            );
            assert!(
                !self.has_chinese || english.stderr.is_empty() || is_chinese(&chinese.stderr),
                "{file:?}: write its error or remark with `message!`, and run `just translations`"
            );
            if has_json {
                assert_eq!(self.run(&with(&["--json"])), in_chinese(&with(&["--json"])));
            }
            let explained = self.run(&with(&["--explain", "--lang", "zh"])).stdout;
            assert!(explained.is_empty() || is_chinese(&explained), "{file:?}");
        }
        let explained = String::from_utf8(in_chinese(&["--sample", "--explain"]).stdout).unwrap();
        assert_fits_a_terminal(explained.rsplit_once("\n== ").unwrap().0);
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
        for output in
            self.run_in_each_mode("--sample", || File::create("/dev/full").unwrap().into())
        {
            assert_eq!(output.status.code(), Some(2));
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the answer"));
        }
    }

    fn run_in_each_mode(&self, input: &str, stdout: impl Fn() -> Stdio) -> Vec<Output> {
        let json = self.has_json().then(|| vec![input, "--json"]);
        let modes = [vec![input], vec![input, "--explain"], vec!["--help"]].into_iter().chain(json);
        modes.map(|arguments| self.command(&arguments).stdout(stdout()).output().unwrap()).collect()
    }

    fn has_json(&self) -> bool {
        self.run(&["--sample", "--json"]).status.code() != Some(2)
    }

    fn case_files(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(&self.cases).unwrap().map(|entry| entry.unwrap().path());
        files.filter(|path| path.extension().is_some_and(|end| end == "in")).sorted().collect()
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

fn assert_fits_a_terminal(working: &str) {
    let wide = working.lines().filter(|line| width(line) > 80).join("\n");
    assert!(
        wide.is_empty(),
        "keep the sample's working to 80 columns; `Page::item` wraps:\n{wide}"
    );
}
