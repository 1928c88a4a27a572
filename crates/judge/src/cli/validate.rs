//! `judge validate`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use common::InputError;
use common::cli::{decode, failure, tell};
use encoding_rs::Encoding;

use super::arguments::Named;
use super::console::{Input, Status, print};
use crate::model::{Admission, Patience};
use crate::problems::folder::{Need, undescribed};

#[derive(clap::Args)]
pub struct Validate {
    #[command(flatten)]
    named: Named,
    /// The input file, or `-` for standard input
    input: PathBuf,
}

impl Validate {
    pub fn run(self) -> Result<Status> {
        let input = Input::read(&self.input)?;
        let problem = self.named.open(Need::Inputs)?;
        ensure!(problem.validator.is_some(), undescribed(problem.about.name.as_ref(), true));
        let result = decode(input.bytes()).and_then(|text| {
            // The solvers read these, but a judge serves the bytes as they are.
            let complaint = match Encoding::for_bom(input.bytes()) {
                Some((encoding, _)) if encoding == encoding_rs::UTF_8 => message!(
                    "expected plain text, found a byte order mark (\\ufeff); save the file as UTF-8 without one"
                ),
                None => return problem.validate(&text),
                _ => message!(
                    "expected plain text, found UTF-16, as PowerShell's `>` writes it; save the file as UTF-8"
                ),
            };
            Err(InputError::new(&text, 0..0, complaint.to_string()))
        });
        match result {
            Ok(())
                if problem.admit(&input.text()?, Patience::Long)? == Admission::BreaksAPromise =>
            {
                tell(&failure(message!("{path} has the right format, but the reference program says that it breaks a promise", path = input.name).to_string()));
                Ok(Status::Rejected)
            }
            Ok(()) => print("valid\n"),
            Err(error) => {
                tell(&error.report(&input.name));
                Ok(Status::Rejected)
            }
        }
    }
}
