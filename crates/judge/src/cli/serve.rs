//! `judge serve`, and a start with no command, as by a double-click.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, fs, thread};

use anyhow::Result;
use common::cli::tell;

use super::arguments::Sandbox;
use super::console::{INTERRUPT, Status, catch_interrupts, print};
use crate::files::read_file;
use crate::serve::{Options, Server};

#[derive(clap::Args)]
pub struct Serve {
    /// A source file for the page to start with
    file: Option<PathBuf>,
    /// The port to listen on, for this computer alone [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    sandbox: Sandbox,
    #[arg(skip)]
    ends_with_the_page: bool,
}

impl Serve {
    /// The command that the `words` of a double-click stand for, or of a file dropped on the program.
    pub fn by_a_click(
        words: &[OsString],
        is_a_command: impl Fn(&OsString) -> bool,
    ) -> Option<Self> {
        let file = match words {
            [_] if cfg!(windows) || has_only_a_desktop() => None,
            [_, word] if !is_a_command(word) && PathBuf::from(word).is_file() => Some(word.into()),
            _ => return None,
        };
        let sandbox = Sandbox { no_sandbox: false };
        Some(Self { file, port: None, no_open: false, sandbox, ends_with_the_page: true })
    }

    pub fn run(self) -> Result<Status> {
        catch_interrupts()?;
        let read = |path: PathBuf| {
            read_file(&path).map(|bytes| (path.file_name().unwrap_or_default().into(), bytes))
        };
        let options = Options {
            supervision: self.sandbox.supervision(),
            dropped: self.file.map(read).transpose()?,
            ends_with_the_page: self.ends_with_the_page,
        };
        let server = Server::bind(self.port.unwrap_or(0), options)?;
        tell(
            &message!("The page is at this address, which works only on this computer:")
                .to_string(),
        );
        print(&format!("{}\n", server.address()))?;
        let advice = match self.ends_with_the_page {
            true => message!(
                "Leave this window open. It closes after the page does. For the commands, run `judge --help`."
            ),
            false => message!("To stop, press Ctrl-C."),
        };
        tell(&advice.to_string());
        if !self.no_open {
            // Windows may first ask which browser to use.
            let ticket = server.ticket()?;
            thread::spawn(move || {
                let advice = message!("No browser could be opened. Copy the address into one.");
                open::that_detached(ticket).unwrap_or_else(|_| tell(&advice.to_string()));
            });
        }
        server.run()?;
        INTERRUPT.check()?;
        Ok(Status::Done)
    }
}

/// Whether a file manager started this program: there is a screen, and no terminal to show help in.
fn has_only_a_desktop() -> bool {
    ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some())
        && fs::File::open("/dev/tty").is_err()
}
