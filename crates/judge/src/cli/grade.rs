//! `judge grade`

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use common::explain::Page;
use common::text::visible;
use itertools::Itertools;

use super::arguments::{Conditions, Sandbox, seconds};
use super::console::{INTERRUPT, Status, catch_interrupts, print, progress_bar, show_progress};
use super::wanted::{Wanted, problem};
use crate::class::results::{Class, Row};
use crate::class::{self, Grader, Weights, private_seed, read_roster};
use crate::exam::Settings;
use crate::files::Destination;
use crate::model::{Message, Problem, Visibility};
use crate::problems::folder::Need;
use crate::process::has_sandbox;
use crate::render::disclosure::Disclosure;
use crate::render::terminal::{finished, titled};
use crate::render::{class_files, gradebook, json, pages};

/// The mistakes that the summary names.
const LISTED: usize = 3;

#[derive(clap::Args)]
pub struct Grade {
    /// The problems, with commas between them
    #[arg(value_name = "PROBLEMS", value_parser = problems)]
    problems: Problems,
    /// A folder or a zip of the class's work
    path: PathBuf,
    /// The folder to write: gradebook.xlsx, grades.csv, files.csv, index.html, and a page for each student
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace DIR if it is a file; set it aside if it is a folder with other files
    #[arg(long)]
    force: bool,
    /// The list of the class, as CSV or xlsx: it settles who is who, and gives the absent a row
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// How much each problem counts in the total, such as 30,70 [default: by its full marks]
    #[arg(long, value_name = "LIST")]
    weights: Option<Weights>,
    /// How much a student's page tells
    #[arg(long, value_name = "LEVEL", default_value = "fix")]
    feedback: Disclosure,
    /// Another seed gives other tests [default: one of your own, the same each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    conditions: Conditions,
    /// CPU time for the search for each program's fix [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    fix_time: Option<Duration>,
    /// Do not look for a fix
    #[arg(long)]
    no_fix: bool,
    /// Look for neither causes nor fixes
    #[arg(long)]
    scores_only: bool,
    /// How many programs to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Let the students' pages show any stored test, and not only samples
    #[arg(long)]
    show_tests: bool,
    #[command(flatten)]
    sandbox: Sandbox,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Problems(Vec<Wanted>);

fn problems(list: &str) -> Result<Problems, Message> {
    // A folder may have a comma in its name.
    problem(list)
        .map(|one| vec![one])
        .or_else(|_| list.split([',', '，']).map(problem).collect())
        .map(Problems)
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        catch_interrupts()?;
        ensure!(
            self.sandbox.no_sandbox || has_sandbox(),
            message!(
                "there is no sandbox here: it needs Windows, or Linux 5.13 or later with Landlock. To run the \
                 students' programs with all your own rights, pass --no-sandbox"
            )
        );
        let destination = Destination::new(&self.out, self.force)?;
        let inputs = self.roster.as_deref().into_iter().chain([&*self.path]);
        inputs.into_iter().try_for_each(|input| destination.keep_apart_from(input))?;
        let roster = self.roster.as_deref().map(read_roster).transpose()?;
        let seed = self.seed.map_or_else(private_seed::get, Ok)?;

        let progress = progress_bar("{msg:10} {wide_bar} {pos}/{len} {eta_precise}")?;
        let wanted = self.problems.0.iter().unique_by(|wanted| match wanted {
            Wanted::Ours(problem) => Ok(&problem.about.name),
            Wanted::Own(path) | Wanted::Right(path) => Err(path),
        });
        let open = |wanted: &Wanted| wanted.open_all(Need::Scores, &self.sandbox.supervision());
        let opened: Vec<_> = wanted.map(open).flatten_ok().try_collect()?;
        let settings = |problem: &Problem| Settings {
            keeps_secrets: !self.show_tests,
            ..class::settings(self.conditions.settings(problem, &self.sandbox), seed)
        };
        let staging = destination.stage()?;
        let grader = Grader {
            problems: &opened.iter().map(|it| (&**it, settings(it))).collect_vec(),
            roster: roster.as_deref(),
            weights: self.weights.as_ref(),
            jobs: self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
            finds_causes: !self.scores_only,
            fix_time: Some(self.fix_time.unwrap_or(class::FIX_TIME)).filter(|_| !self.no_fix),
            progress: &|it| show_progress(it, &progress),
            cancel: &INTERRUPT,
            deliver: &|it| {
                staging.add(&it[0].row.page, pages::student(it, self.feedback)?.as_bytes())
            },
        };
        let class = grader.grade(&self.path)?;
        class_files(&class)?.iter().try_for_each(|(name, bytes)| staging.add(name, bytes))?;
        let set_aside = staging.publish(&INTERRUPT)?;
        progress.finish_and_clear();
        if !self.json {
            let mut tests = opened.iter().flat_map(|problem| &problem.tests);
            let has_secrets = tests.any(|test| test.visibility != Visibility::Sample);
            return print(&self.summary(&class, has_secrets, set_aside));
        }
        set_aside.into_iter().for_each(|note| common::cli::tell(&note.to_string()));
        print(&json::line(&gradebook::json(&class)))
    }

    fn summary(&self, class: &Class, has_secrets: bool, set_aside: Option<Message>) -> String {
        let mut page = Page::default();
        page.say(&class.layout.1);
        for list in &class.tests {
            page.say(format_args!(
                "{}: {}",
                titled(&list.problem, &list.title),
                class.summary_of(list)
            ));
        }
        let mistakes = class.common_mistakes();
        if !mistakes.is_empty() {
            page.heading(message!("The commonest mistakes"));
            page.lines(mistakes.iter().take(LISTED).map(|it| {
                format!(
                    "{:3}  {}: {}",
                    it.rows.len(),
                    it.list.problem,
                    titled(&it.lesson.id, &it.lesson.title)
                )
            }));
        }
        let unjudged = class.rows.iter().filter(|row| row.score.is_none()).collect_vec();
        if !unjudged.is_empty() {
            page.heading(message!("Not judged: these need a look"));
        }
        for Row { student, problem, verdict, note, .. } in unjudged {
            page.say(visible(&format!(
                "{student}, {problem}: {}. {}",
                titled(verdict, verdict.title()),
                note.iter().join("")
            )));
        }
        let unlisted = class.students().map(|(rows, _)| &rows[0]).filter(|row| row.is_unlisted);
        if unlisted.clone().next().is_some() {
            page.heading(message!("Not on the roster, or not surely one student on it"));
            page.lines(unlisted.map(|row| visible(&row.student)));
        }
        page.heading(message!("Results"));
        if !class.ignored.is_empty() {
            page.say(plural!(
                class.ignored.len(),
                "{count} file is nobody's, and was left out.",
                "{count} files are nobody's, and were left out."
            ));
        }
        match self.show_tests {
            _ if !has_secrets => {}
            true => page.say(message!("The students' pages may show any stored test, secret ones too.")),
            false => page.say(message!(
                "The students' pages show no stored test but samples. --show-tests reveals the others."
            )),
        }
        set_aside.into_iter().for_each(|note| page.say(note));
        let [index, book, grades, files] =
            ["index.html", "gradebook.xlsx", "grades.csv", "files.csv"]
                .map(|name| visible(&self.out.join(name).to_string_lossy()));
        page.say(message!(
            "Open {index} in a browser. The scores are in {book} and {grades} (seed {seed}), and {files} says what became of each file.",
            seed = class.seed
        ));
        finished(&page)
    }
}
