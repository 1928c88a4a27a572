//! `judge test`

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use common::cli::tell;
use common::language::spoken;
use common::text::visible;

use super::arguments::{Conditions, Named, seconds};
use super::console::{Status, catch_interrupts, own_name, print, progress_bar, show_progress};
use super::source_file;
use super::wanted::{Opened, Wanted};
use crate::exam::{Examiner, FIX_TIME, Report, Settings};
use crate::files::{add_new, is_free, save_as_new};
use crate::fix::Fix;
use crate::infer::Homework;
use crate::model::{FileIo, Verdict};
use crate::problems::folder::Need;
use crate::process::{Program, Supervision, has_sandbox};
use crate::render::disclosure::Disclosure;
use crate::render::{edits, json, terminal};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").required(true).args(["file", "command"]))]
pub struct Test {
    #[command(flatten)]
    named: Named,
    /// A C, C++, Rust, Python or Java source file
    file: Option<PathBuf>,
    /// Or any program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Where PROBLEM is a right program: the statement, as you copied it, with its samples
    #[arg(long, value_name = "FILE")]
    statement: Option<PathBuf>,
    /// Where PROBLEM is a right program: a sample input; give it once for each
    #[arg(long, value_name = "FILE")]
    sample: Vec<PathBuf>,
    /// Another seed gives other random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    conditions: Conditions,
    /// The longest that shrinking may take [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    shrink_time: Option<Duration>,
    /// Serve the input as NAME.in and read the output from NAME.out, as NOIP does
    #[arg(long, value_name = "NAME", value_parser = FileIo::typed)]
    file_io: Option<FileIo>,
    /// Refuse to run where there is no sandbox, and run a COMMAND in it too
    #[arg(long, conflicts_with = "no_sandbox")]
    sandbox: bool,
    /// CPU time for the search for a fix; its proof comes on top [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    fix_time: Option<Duration>,
    /// Do not look for a fix
    #[arg(long)]
    no_fix: bool,
    /// How much to be told
    #[arg(long, value_name = "LEVEL", default_value = "fix")]
    feedback: Disclosure,
    /// Keep the failing case, a fixed copy of the source, and a guessed problem in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

impl Test {
    pub fn run(self) -> Result<Status> {
        catch_interrupts()?;
        ensure!(
            !self.sandbox || has_sandbox(),
            message!(
                "there is no sandbox here: it needs Windows, or Linux 5.13 or later with Landlock"
            )
        );
        let (standard, level) = (self.conditions.resources.standard.as_ref(), self.feedback);
        let source =
            self.file.as_deref().map(|path| source_file::read_for(path, standard)).transpose()?;
        let problem = self.open()?;
        source.iter().try_for_each(|it| problem.check_entry(it.language, it.bytes.len()))?;
        let sandbox = &self.named.sandbox;
        let usual = self.conditions.settings(&problem, sandbox);
        let settings = &Settings {
            seed: self.seed,
            shrink_time: self.shrink_time.unwrap_or(usual.shrink_time),
            file_io: self.file_io.clone().unwrap_or(usual.file_io.clone()),
            skips_the_trace: level < Disclosure::Hint,
            ..usual
        };
        let bar = progress_bar("{msg:18} {wide_bar} {pos}/{len}")?;
        let progress = &|it| show_progress(it, &bar);
        let examiner = Examiner { problem: &problem, settings, progress, suspect: None };
        let mut examined = match &source {
            Some(source) => examiner.source(source)?,
            None => {
                let supervision =
                    Supervision { is_sandboxed: self.sandbox, ..sandbox.supervision() };
                let (command, file_io) = (self.command.clone(), settings.file_io.clone());
                examiner.command(&Program::from_command(command, file_io, supervision)?)?.into()
            }
        };

        // The report is worth having even if it cannot be saved, and comes before the search.
        let mut saved = self
            .save
            .as_ref()
            .filter(|_| level >= Disclosure::Input)
            .map_or(Ok(()), |folder| save_case(&mut examined.report, folder));
        if !self.json {
            bar.suspend(|| print(&terminal::text(&examined.report, &own_name(), level, spoken())))?;
        }
        if let Some(source) = source.filter(|_| !self.no_fix && level >= Disclosure::Hint) {
            examined.report.fix =
                examiner.fix(&source, &examined, self.fix_time.unwrap_or(FIX_TIME))?;
        }
        bar.finish_and_clear();
        let mut report = examined.report;
        if let Some(folder) = self.save.as_ref().filter(|_| level == Disclosure::Fix) {
            saved = saved.and_then(|()| save_fix(&mut report, folder));
        }
        let fix =
            report.fix.iter().map(|found| edits::text(found, report.saved_fix.as_deref(), level));
        print(&match self.json {
            true => json::line(&json::report(&report, level)),
            false => fix.chain([terminal::next_step(&report, level)]).collect(),
        })?;
        saved.map(|()| Status::accepted_if(report.verdict() == Verdict::Accepted))
    }

    fn open(&self) -> Result<Opened> {
        let Wanted::Right(path) = &self.named.problem else {
            ensure!(
                self.statement.is_none() && self.sample.is_empty(),
                message!(
                    "--statement and --sample go with a right program as PROBLEM. A folder holds its own samples, and names its `statement` in problem.toml"
                )
            );
            return self.named.open_for(self.file.as_deref(), Need::Exams);
        };
        let homework = Homework::read(
            source_file::read_for(path, None)?,
            self.statement.as_deref(),
            &self.sample,
        )?;
        ensure!(
            homework.has_a_sample(),
            match &self.statement {
                Some(path) => message!(
                    "no sample was found in {path}. Copy it with its heading, such as 样例输入 or Sample Input, or give it with --sample FILE",
                    path = path.display()
                ),
                None => message!(
                    "with a right program, give the problem's statement as --statement FILE, or a sample input as --sample FILE"
                ),
            }
        );
        let problem = homework.open(None, &self.named.sandbox.supervision())?;
        self.save.iter().try_for_each(|folder| save_problem(&homework.folder(&problem), folder))?;
        Ok(problem.into())
    }
}

/// What the folder has is kept, since its user may have corrected it.
fn save_problem(files: &[(String, Vec<u8>)], folder: &Path) -> Result<()> {
    let (new, old): (Vec<_>, Vec<_>) = files.iter().partition(|it| is_free(&folder.join(&it.0)));
    let other =
        old.into_iter().find(|it| fs::read(folder.join(&it.0)).ok().as_ref() != Some(&it.1));
    let path = visible(&folder.to_string_lossy());
    let words = match other {
        Some((file, _)) => {
            message!("The problem was not saved, since {path} already has another {file}.")
        }
        None => {
            add_new(folder, &Vec::from_iter(new.into_iter().map(|it| (&*it.0, &it.1))))?;
            message!(
                "Saved the problem in {path}. Correct its problem.toml if need be, and give that folder as PROBLEM from now on."
            )
        }
    };
    tell(&format!("{words}\n"));
    Ok(())
}

fn save_case(report: &mut Report, folder: &Path) -> Result<()> {
    let Some(failure) = report.failure() else { return Ok(()) };
    let files = [
        (".in", Some(&failure.trial.input)),
        (".ans", failure.expected.as_ref()),
        (".out", Some(&failure.trial.run.output).filter(|_| failure.expected.is_some())),
    ];
    let files: Vec<_> =
        files.into_iter().flat_map(|(ending, text)| Some((ending, text?.as_bytes()))).collect();
    report.saved = Some(save_as_new(folder, &report.problem, &files)?);
    Ok(())
}

fn save_fix(report: &mut Report, folder: &Path) -> Result<()> {
    let Some(Fix { source, .. }) = &report.fix else { return Ok(()) };
    let (stem, ending) =
        (format!("{}-fixed", report.problem), format!(".{}", source.language.ending()));
    report.saved_fix = Some(save_as_new(folder, &stem, &[(&ending, &source.bytes)])?);
    Ok(())
}
