//! `judge trace`

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use common::text::clipped;

use super::arguments::{Resources, Sandbox, file_stem};
use super::console::{Input, Status, catch_interrupts, print};
use super::source_file;
use crate::model::{FileIo, cleaned};
use crate::process::failure;
use crate::render::{json, steps};
use crate::toolchain::build;
use crate::trace::Tracer;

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
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    file_io: Option<String>,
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
        let mut settings = self.resources.settings(Default::default(), &self.sandbox);
        settings.file_io = self.file_io.as_deref().map(FileIo::named).unwrap_or_default();
        let (plan, limits) =
            (settings.plan(source.language), settings.limits(Some(source.language)));
        let path = self.file.display();
        let built = match build(&source, &plan)? {
            Ok(built) => built,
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
        // A program's literals match only an input in the same encoding.
        let input = built.program.encoding.encode(&input).0;
        let run = built.program.run(&input, limits)?;
        let traced = Tracer::new(&source, &built.plan, limits).trace(&input, &run)?;
        settings.supervision.cancel.check()?;
        let trace =
            traced.map_err(|reason| anyhow!(message!("there is no trace of {path}: {reason}")))?;
        let ending = failure(&run, limits).map(|(_, cause)| cause);
        print(&match self.json {
            true => json::line(&json::trace(&trace, &run, ending)),
            false => steps::trace(&trace, &run, ending),
        })
    }
}
