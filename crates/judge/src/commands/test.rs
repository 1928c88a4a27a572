//! `judge test`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::Status;
use super::arguments::{Named, file_stem, seconds};
use super::console::{own_name, print, progress_bar};
use super::source_file;
use crate::diagnose::fix::Fix;
use crate::engine::Verdict;
use crate::exam::{Examiner, Settings};
use crate::export::destination::save_as_new;
use crate::report::{Report, fix, json, terminal};
use crate::run::build::Standard;
use crate::run::{Program, Source, interrupt, lanes};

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
    /// Another seed gives other random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many random cases to make [default: 500; Python 200; Java 120]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=100_000))]
    cases: Option<u64>,
    /// CPU time for each case [default: 2; Python 10; Java 6]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each case
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Output for each case
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=2048))]
    output_limit: u16,
    /// The longest that shrinking may take
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
    /// Serve the input as NAME.in and read the output from NAME.out, as NOIP does
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    file_io: Option<String>,
    /// Build C or C++ under this standard only, such as c++14 or c99
    #[arg(long = "std", value_name = "STANDARD")]
    standard: Option<Standard>,
    /// The longest that the search for a fix may take; its proof comes on top
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    fix_time: Duration,
    /// Do not look for a fix
    #[arg(long)]
    no_fix: bool,
    /// Keep the failing case, and a fixed copy of the source, in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

impl Test {
    pub fn run(self) -> Result<Status> {
        interrupt::catch()?;
        let (settings, progress) =
            (self.settings(), progress_bar("{msg:18} {wide_bar} {pos}/{len}")?);
        let examiner =
            Examiner { problem: self.named.problem, settings: &settings, progress: &progress };
        let source = self.file.as_deref().map(|path| self.read(path)).transpose()?;
        let mut examined = match &source {
            Some(source) => examiner.source(source)?,
            None => examiner
                .command(&Program::from_command(self.command.clone(), self.file_io.clone())?)?
                .into(),
        };

        // The report is worth having even if it cannot be saved, and comes before the search.
        let mut saved =
            self.save.as_ref().map_or(Ok(()), |folder| save_case(&mut examined.report, folder));
        if !self.json {
            progress.suspend(|| print(&terminal::text(&examined.report, &own_name())))?;
        }
        if let Some(source) = source.filter(|_| !self.no_fix) {
            examined.report.fix = examiner.fix(&source, &examined, self.fix_time)?;
        }
        progress.finish_and_clear();
        let mut report = examined.report;
        if let Some(folder) = &self.save {
            saved = saved.and_then(|()| save_fix(&mut report, folder));
        }
        match &report.fix {
            _ if self.json => print(&json::line(&json::Fields::from(&report))?)?,
            Some(found) => print(&fix::text(found, report.saved_fix.as_deref()))?,
            None => Status::Done,
        };
        saved.map(|()| Status::accepted_if(report.verdict() == Verdict::Accepted))
    }

    fn read(&self, path: &Path) -> Result<Source> {
        let source = source_file::read(path)?;
        if let Some(standard) = self.standard.as_ref().filter(|it| it.language() != source.language)
        {
            bail!(message!(
                "--std {standard} is for another language than that of {path}",
                standard,
                path = path.display()
            ));
        }
        Ok(source)
    }

    fn settings(&self) -> Settings {
        Settings {
            seed: self.seed,
            cases: self.cases,
            time_limit: self.time_limit,
            memory: u64::from(self.memory_limit) << 20,
            output: usize::from(self.output_limit) << 20,
            shrink_time: self.shrink_time,
            file_io: self.file_io.clone(),
            standard: self.standard.clone(),
            lanes: lanes::available(),
        }
    }
}

fn save_case(report: &mut Report, folder: &Path) -> Result<()> {
    let Some(failure) = report.failure() else { return Ok(()) };
    let files = [
        (".in", &failure.trial.input),
        (".ans", &failure.expected),
        (".out", &failure.trial.run.output),
    ];
    let files = files.map(|(ending, text)| (ending, text.as_bytes()));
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
