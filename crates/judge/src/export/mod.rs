//! `judge export`: a problem and its proven tests, in the form that another judge imports.

mod destination;
mod formats;
mod suite;

use std::path::PathBuf;

use anyhow::Result;
use common::explain::Page;
use common::text::{plural, visible};
use formats::Format;
use itertools::join;
use suite::Suite;

use crate::subject::Subject;

#[derive(clap::Args)]
pub struct Options {
    /// The system that will import it
    #[arg(long)]
    format: Format,
    /// The folder (oj, kattis) or zip file (hydro, luogu) to write
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The same seed gives the same bytes, and another gives fresh tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Replace PATH if it exists
    #[arg(long)]
    force: bool,
}

/// One file of a package: its path inside, with `/` between folders, and its text.
type Entry = (String, String);

/// Writes the package, and gives the summary to show.
pub fn export(subject: &Subject, options: &Options) -> Result<String> {
    let Options { format, ref out, seed, force } = *options;
    crate::process::catch_interrupts()?;
    destination::check(out, force)?;
    let suite = Suite::prove(subject, seed)?;
    destination::write(out, &format.entries(subject, &suite, seed), format.is_zip())?;

    let mut page = Page::default();
    let path = visible(&out.to_string_lossy());
    page.say(format_args!(
        "Wrote {} of {} to {path} (seed {seed}). Every input passed the strict validator.",
        plural(suite.tests.len(), "test"),
        subject.name
    ));
    page.heading("Tests");
    page.lines(
        (1..).zip(&suite.tests).map(|(number, test)| format!("{number:02}  {}", test.purpose)),
    );
    page.heading("Known mistakes, and the tests that catch them");
    let width = suite.catches.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, tests) in &suite.catches {
        page.line(format_args!(
            "{name:width$}  {}",
            join(tests.iter().map(|test| format!("{:02}", test + 1)), " ")
        ));
    }
    page.heading("Next");
    format.next_step(subject, &path, &mut page);
    Ok(format!("{}\n", page.to_string().trim_end()))
}
