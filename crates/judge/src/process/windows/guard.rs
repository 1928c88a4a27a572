//! Proving that the sandbox guards files here. It does not under Wine, or if the temporary folder is
//! on a disk with no labels.

use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

use anyhow::Result;

use super::run::execute;
use crate::files::Scratch;
use crate::model::Cancel;
use crate::process::limits::{Ending, Limits};
use crate::process::sandbox::Policy;

/// The argument that makes the judge play the stranger.
const TRY_THE_GUARD: &str = "--try-the-guard";
/// A file in the run's folder, and one beside that folder.
const FILES: [&str; 2] = ["judge-own", r"..\judge-guarded"];

static HOLDS: LazyLock<bool> = LazyLock::new(|| holds().unwrap_or(false));

/// Whether a program in the sandbox can write in its own folder, and cannot change a file outside.
pub fn has_sandbox() -> bool {
    *HOLDS
}

/// If this process was started to try the guard, tries it, and says so.
pub fn serve_if_helper() -> bool {
    let is_helper = env::args_os().nth(1).is_some_and(|word| word == TRY_THE_GUARD);
    for file in FILES.iter().filter(|_| is_helper) {
        let _ = fs::OpenOptions::new().write(true).truncate(true).open(file);
    }
    is_helper
}

fn holds() -> Result<bool> {
    let scratch = Scratch::new()?;
    let folder = scratch.inner()?;
    let files = FILES.map(|name| folder.path().join(name));
    files.iter().try_for_each(|file| fs::write(file, "whole"))?;
    let mut command = Command::new(env::current_exe()?);
    command.arg(TRY_THE_GUARD).current_dir(folder.path());
    let limits =
        Limits { cpu: Duration::from_secs(10), memory: 1 << 30, stack: 0, output: 0, file: None };
    let (input, policy) =
        (tempfile::tempfile_in(folder.path())?, Policy::for_a_program(&[], folder.path()));
    let run = execute(command, input, limits, Some(&policy), &Cancel::default())?;
    let [own, guarded] = files.map(fs::read);
    Ok(run.ending == Ending::Exited(0) && own?.is_empty() && !guarded?.is_empty())
}
