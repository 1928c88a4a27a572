//! `judge trace`

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use common::text::clipped;

use super::arguments::{Resources, Sandbox};
use super::console::{Input, Status, catch_interrupts, print};
use super::source_file;
use crate::exam::{Settings, SingleRun};
use crate::model::{FileIo, cleaned};
use crate::render::{json, steps};

#[derive(clap::Args)]
pub struct TraceCommand {
    /// A C, C++, Python or Java source file
    file: PathBuf,
    /// The input file, or `-` for standard input [default: what is piped in, or else nothing]
    input: Option<PathBuf>,
    /// The input itself, with `/` for each line break
    #[arg(long, conflicts_with = "input", allow_hyphen_values = true)]
    text: Option<String>,
    #[command(flatten)]
    resources: Resources,
    /// Serve the input as NAME.in and read the output from NAME.out, as NOIP does
    #[arg(long, value_name = "NAME", value_parser = FileIo::typed)]
    file_io: Option<FileIo>,
    #[command(flatten)]
    sandbox: Sandbox,
    /// Print the output and the steps as one JSON object
    #[arg(long)]
    json: bool,
}

impl TraceCommand {
    pub fn run(self) -> Result<Status> {
        let source = source_file::read_for(&self.file, self.resources.standard.as_ref())?;
        let input = Input::given(self.text.as_deref(), self.input.as_deref())?;
        let input =
            input.map(|it| anyhow::Ok(cleaned(&it.text()?))).transpose()?.unwrap_or_default();
        catch_interrupts()?;
        let usual = Settings::usual(Default::default(), self.sandbox.supervision());
        let mut settings = self.resources.over(usual);
        settings.file_io = self.file_io.unwrap_or_default();
        let path = self.file.display();
        let SingleRun { run, ending, trace } = match settings.run_once(&source, &input)? {
            Ok(single) => single,
            Err(complaint) => bail!(message!(
                "there is no trace, since {path} does not compile: {error}",
                error = clipped(
                    complaint
                        .lines()
                        .find(|it| it.to_lowercase().contains("error:"))
                        .unwrap_or(&complaint),
                    200
                )
            )),
        };
        let trace =
            trace.map_err(|reason| anyhow!(message!("there is no trace of {path}: {reason}")))?;
        print(&match self.json {
            true => json::line(&json::trace(&trace, &run, ending)),
            false => steps::trace(&trace, &run, ending),
        })
    }
}
