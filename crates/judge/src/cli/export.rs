//! `judge export`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use common::explain::Page;
use common::language::Locale;
use common::text::visible;
use itertools::join;

use super::arguments::{Named, seconds, whole};
use super::console::{INTERRUPT, Status, catch_interrupts, print};
use crate::files::Destination;
use crate::fix::mutation_testing::MutationScore;
use crate::model::{Comparison, PortableChecker, Problem, Runtime};
use crate::package::{self, Format, Package};
use crate::problems::folder::Need;
use crate::render::edits;
use crate::render::terminal::{finished, labelled_warning, shell_word};
use crate::suite::Suite;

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
    /// CPU time for each case [default: the problem's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each case [default: the problem's, or 256]
    #[arg(long, value_name = "MIB", value_parser = whole::<1, { 1 << 32 }>)]
    memory_limit: Option<u64>,
    /// Replace PATH if it is a file; set it aside if it is a folder with other files
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self, locale: Locale) -> Result<Status> {
        let (format, seed) = (self.format, self.seed);
        catch_interrupts()?;
        let destination = Destination::new(&self.out, self.force)?;
        // A folder of tests inside the problem's own would be read as more of its tests.
        if let Some(folder) = self.named.problem.path().filter(|it| {
            it.is_file() || self.out.is_dir() || matches!(format, Format::Oj | Format::Kattis)
        }) {
            destination.keep_apart_from(folder)?;
        }
        let (problem, native) = (&*self.named.open(Need::Exports)?, Runtime::NATIVE);
        let seconds = self.time_limit.unwrap_or(problem.allowance.cpu(native)).as_secs_f64();
        let mebibytes = self.memory_limit.unwrap_or(problem.allowance.mebibytes(native));
        let suite = &Suite::prove(problem, seed, &self.named.sandbox.supervision())?;
        let staging = destination.stage()?;
        let package = Package { problem, suite, seed, locale, seconds, mebibytes };
        package::write(&staging, format, &package)?;
        let set_aside = staging.publish(&INTERRUPT)?;

        let mut page = Page::default();
        let (count, name) = (suite.tests.len(), &problem.about.name);
        let path = visible(&self.out.to_string_lossy());
        page.say(match problem.marking {
            Some(_) => message!("Wrote the package's own tests of {problem} to {path}.", problem = name),
            None => message!(
                "Wrote {count} tests of {problem} to {path} (seed {seed}). Every input passed the strict validator.",
                problem = name
            ),
        });
        if problem.marking.is_some() && !matches!(format, Format::Hydro) {
            page.say(message!(
                "The verdicts will be the same, but this format adds up a score in its own way."
            ));
        }
        set_aside.into_iter().for_each(|note| page.say(note));
        problem.caveats().iter().for_each(|caveat| page.say(labelled_warning(caveat)));
        summarise(suite, problem, &mut page);
        self.next_step(&package, &mut page);
        print(&finished(&page))
    }

    fn next_step(&self, package: &Package<'_>, page: &mut Page) {
        let has_a_checker = !matches!(package.problem.checker.portable, Ok(PortableChecker::Comparison(it)) if it == Comparison::default());
        let (problem, path) = (package.problem, shell_word(&self.out.to_string_lossy()));
        page.heading(message!("Next"));
        match self.format {
            Format::Oj => {
                page.say(message!("With `judge` on your PATH, test a program by:"));
                let seconds = package.seconds;
                let program = if cfg!(windows) { "a.exe" } else { "./a.out" };
                let name = self.named.problem.path().map_or((&problem.about.name).into(), |folder| Path::new(".").join(folder));
                let check = shell_word(&format!("judge check {}", shell_word(&name.to_string_lossy())));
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
                page.say(message!(
                    "Import the file as FPS, on the administrator's pages of HUSTOJ or QDUOJ. It arrives hidden, and \
                     QDUOJ wants a tag before it will show it. HUSTOJ adds up the time of all tests, unless \
                     judge.conf has OJ_TIME_LIMIT_TO_TOTAL=0."
                ));
                if has_a_checker {
                    page.say(message!("On HUSTOJ, compile the checker once: run `g++ -o spj spj.cc` in the problem's data folder."));
                    page.say(match problem.checker.needs_the_answer {
                        true => message!("QDUOJ cannot run this checker, since it gives checkers no answer to compare with."),
                        false => message!(
                            "On QDUOJ, download the problem's test cases from the list of problems. Then edit the \
                             problem: upload that zip again, and press Compile under Special Judge."
                        ),
                    });
                }
            }
            Format::Luogu => {
                page.say(message!(
                    "Upload the zip as a problem's test data. Luogu takes no statement in it: paste \
                     problem.md from a hydro export."
                ));
                if has_a_checker {
                    page.say(message!("Mark the problem as Special Judge."));
                }
            }
        }
    }
}

fn summarise(suite: &Suite, problem: &Problem, page: &mut Page) {
    page.heading(message!("Tests"));
    page.lines(
        (1..).zip(&suite.tests).map(|(number, test)| format!("{number:02}  {}", test.purpose)),
    );
    if !suite.catches.is_empty() {
        page.heading(message!("Known mistakes, and the tests that catch them"));
    }
    let width = suite.catches.iter().map(|(id, _)| id.len()).max().unwrap_or(0);
    for (id, tests) in &suite.catches {
        let tests = join(tests.iter().map(|test| format!("{:02}", test + 1)), " ");
        let title = problem.mistakes.iter().find(|it| it.id == *id).map(|it| &it.title);
        page.line(format_args!("{id:width$}  {tests}  {}", join(title, "")));
    }
    if let Some(mutants) = &suite.mutants {
        page.heading(message!("Small edits of the reference"));
        match mutants {
            Ok(mutants) => edits(mutants, page),
            Err(reason) => page.say(message!("None were tried.").then(reason)),
        }
    }
}

fn edits(mutants: &MutationScore, page: &mut Page) {
    let (tried, caught) = (mutants.tried, mutants.tried - mutants.survivors.len());
    page.say(message!("The tests catch {caught} of {tried}."));
    if caught < tried {
        page.say(message!("No test told these from the reference. Each is either harmless, or shows a test that is missing:"));
        mutants.survivors.iter().for_each(|line| edits::show(line, page));
    }
}
