//! `judge grade`

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use common::explain::Page;
use common::text::visible;
use itertools::Itertools;

use super::Status;
use super::arguments::{Conditions, Wanted, problem, seconds};
use super::console::{print, progress_bar};
use crate::engine::Message;
use crate::exam::Settings;
use crate::export::destination::Destination;
use crate::grade::Grader;
use crate::problems::folder::Need;
use crate::report::class::Class;
use crate::report::terminal::finished;
use crate::report::{json, pages};
use crate::run::interrupt;
use crate::run::process::sandbox;

/// For each program. Nearly all are shrunk in less, and a class cannot wait for the rest.
const SHRINK_TIME: Duration = Duration::from_secs(5);
/// The mistakes that the summary names.
const LISTED: usize = 3;

#[derive(clap::Args)]
pub struct Grade {
    /// The problems, with commas between them
    #[arg(value_name = "PROBLEMS", value_parser = problems)]
    problems: Problems,
    /// A folder or a zip of the class's work
    path: PathBuf,
    /// The folder to write: grades.csv, index.html, and a page for each student
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace DIR if it is a file; set it aside if it is a folder with other files
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    conditions: Conditions,
    /// The longest that the search for each program's fix may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    fix_time: Duration,
    /// Do not look for a fix
    #[arg(long)]
    no_fix: bool,
    /// Look for neither causes nor fixes
    #[arg(long)]
    scores_only: bool,
    /// How many programs to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Run the students' programs with all your own rights
    #[arg(long)]
    no_sandbox: bool,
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
        interrupt::catch()?;
        ensure!(
            self.no_sandbox || sandbox::is_available(),
            message!(
                "there is no sandbox here: it needs Linux 5.13 or later, with Landlock. To run the \
                 students' programs with all your own rights, pass --no-sandbox"
            )
        );
        let destination = Destination::new(&self.out, self.force)?;
        destination.keep_apart_from(&self.path)?;

        let progress = progress_bar("{msg:10} {wide_bar} {pos}/{len} {eta_precise}")?;
        let opened: Vec<_> =
            self.problems.0.iter().map(|wanted| wanted.open(Need::Exams)).try_collect()?;
        let opened =
            opened.iter().unique_by(|problem| (problem.name(), problem.folder())).collect_vec();
        if let Some(twice) = opened.iter().map(|problem| problem.name()).duplicates().next() {
            bail!(message!("two problems are called {name}: rename a folder", name = twice));
        }
        // Several programs are graded at once, so each has one lane.
        let settings = |problem| Settings {
            lanes: 1,
            ..self.conditions.settings(problem, SHRINK_TIME, !self.no_sandbox)
        };
        let grader = Grader {
            problems: &opened
                .iter()
                .map(|&problem| (&**problem, settings(&**problem)))
                .collect_vec(),
            jobs: self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
            finds_causes: !self.scores_only,
            fix_time: Some(self.fix_time).filter(|_| !self.no_fix),
            progress: &progress,
        };
        let draft = destination.draft()?;
        let class = grader.grade(&self.path, &draft)?;
        draft.add("grades.csv", &class.to_csv()?)?;
        draft.add("index.html", pages::index(&class)?.as_bytes())?;
        let set_aside = draft.publish()?;
        progress.finish_and_clear();
        if !self.json {
            return print(&self.summary(&class, set_aside));
        }
        set_aside.into_iter().for_each(|note| common::cli::tell(&note.to_string()));
        print(&json::line(&class.to_json())?)
    }

    fn summary(&self, class: &Class, set_aside: Option<Message>) -> String {
        let mut page = Page::default();
        for list in &class.tests {
            page.say(format_args!("{}: {}", list.problem, class.summary_of(&list.problem)));
        }
        let mistakes = class.common_mistakes();
        if !mistakes.is_empty() {
            page.heading(message!("The commonest mistakes"));
            page.lines(
                mistakes
                    .iter()
                    .take(LISTED)
                    .map(|it| format!("{:3}  {}: {}", it.rows.len(), it.problem, it.lesson.id)),
            );
        }
        if !class.ignored.is_empty() {
            page.say(plural!(
                class.ignored.len(),
                "{count} file is nobody's, and was left out.",
                "{count} files are nobody's, and were left out."
            ));
        }
        set_aside.into_iter().for_each(|note| page.say(note));
        let [index, grades] = ["index.html", "grades.csv"]
            .map(|name| visible(&self.out.join(name).to_string_lossy()));
        page.say(message!("Open {index} in a browser. The scores are in {grades}.", index, grades));
        finished(&page)
    }
}
