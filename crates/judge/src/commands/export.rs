//! `judge export`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use common::explain::Page;
use common::language::Language;
use common::text::visible;
use itertools::join;

use super::Status;
use super::arguments::{Named, seconds};
use super::console::print;
use crate::export::destination::Destination;
use crate::export::{self, Format, Package, Suite};
use crate::report::terminal::{finished, shell_word};
use crate::run::interrupt;

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    named: Named,
    /// The system that will import it
    #[arg(long)]
    format: Format,
    /// The folder (oj, kattis) or the file (the others) to write
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The same seed gives the same bytes, and another gives fresh tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// CPU time for each case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Memory for each case
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Replace PATH if it is a file; set it aside if it is a folder with other files
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self, language: Language) -> Result<Status> {
        let (problem, format, seed) = (self.named.problem, self.format, self.seed);
        interrupt::catch()?;
        let destination = Destination::new(&self.out, self.force)?;
        let suite = Suite::prove(problem, seed)?;
        let draft = destination.draft()?;
        let (seconds, mebibytes) = (self.time_limit.as_secs_f64(), self.memory_limit);
        export::write(
            &draft,
            format,
            &Package { problem, suite: &suite, seed, language, seconds, mebibytes },
        )?;
        let set_aside = draft.publish()?;

        let mut page = Page::default();
        page.say(message!(
            "Wrote {count} tests of {problem} to {path} (seed {seed}). Every input passed the strict validator.",
            count = suite.tests.len(),
            problem = problem.name(),
            path = visible(&self.out.to_string_lossy()),
            seed
        ));
        set_aside.into_iter().for_each(|note| page.say(note));
        summarise(&suite, &mut page);
        self.next_step(&mut page);
        print(&finished(&page))
    }

    fn next_step(&self, page: &mut Page) {
        let (problem, path) = (self.named.problem, shell_word(&self.out.to_string_lossy()));
        page.heading(message!("Next"));
        match self.format {
            Format::Oj => {
                page.say(message!("With `judge` on your PATH, test a program by:"));
                let seconds = self.time_limit.as_secs_f64();
                let program = if cfg!(windows) { "a.exe" } else { "./a.out" };
                let check = shell_word(&format!("judge check {}", problem.name()));
                page.line(format_args!("oj test --directory {path} --tle {seconds} --judge-command {check} --command {program}"));
            }
            Format::Kattis => {
                page.say(message!("Check the package by:"));
                page.line(format_args!(
                    "verifyproblem {path} -p config data validators submissions"
                ));
            }
            Format::Hydro => page.say(message!(
                "Import the zip into a Hydro domain's problem set, as a package in Hydro's format."
            )),
            Format::Domjudge => page.say(message!("Import the zip on DOMjudge's page of problems. It takes the problem's id from the zip's name.")),
            Format::Fps => {
                page.say(message!("Import the file as FPS, on the administrator's pages of HUSTOJ or QDUOJ."));
                if problem.checker().is_some() {
                    page.say(message!(
                        "This problem has many right answers, and its checker must be compiled once. On HUSTOJ, \
                         run `g++ -o spj spj.cc` in the problem's data folder. On QDUOJ, edit the problem and \
                         press Compile under Special Judge."
                    ));
                }
            }
            Format::Luogu => {
                page.say(message!(
                    "Upload the zip as a problem's test data. Luogu takes no statement in it: paste \
                     problem.md from a hydro export."
                ));
                if problem.checker().is_some() {
                    page.say(message!("Mark the problem as Special Judge."));
                }
            }
        }
    }
}

fn summarise(suite: &Suite, page: &mut Page) {
    page.heading(message!("Tests"));
    page.lines(
        (1..).zip(&suite.tests).map(|(number, test)| format!("{number:02}  {}", test.purpose)),
    );
    page.heading(message!("Known mistakes, and the tests that catch them"));
    let width = suite.catches.iter().map(|(id, _)| id.len()).max().unwrap_or(0);
    for (id, tests) in &suite.catches {
        let tests = join(tests.iter().map(|test| format!("{:02}", test + 1)), " ");
        page.line(format_args!("{id:width$}  {tests}"));
    }
}
