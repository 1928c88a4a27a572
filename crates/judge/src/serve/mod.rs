//! `judge serve`: the same jobs as the command line's, for a browser. See `manual/page.md`.
//!
//! The server keeps nothing of a user's between requests. Each [job](jobs) comes with all that it
//! needs, answers with a stream of events, and is cancelled when that stream is dropped.

mod assets;
mod checking;
mod grading;
mod guard;
mod header;
mod jobs;
mod learning;
mod refusal;
mod routes;
mod state;
mod tabs;
mod upload;

use std::future::IntoFuture;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

#[cfg(test)]
pub use self::assets::words;
use self::guard::Guard;
pub use self::state::Options;
use self::state::Shared;
use crate::process::use_one_heap;

/// How often the server looks whether it should end.
const TICK: Duration = Duration::from_millis(100);
/// Requests that run no program share so many threads.
const SMALL_JOBS: usize = 2;

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

impl Server {
    /// Listens on this computer alone. With `port` 0, the system chooses a free one.
    pub fn bind(port: u16, options: Options) -> Result<Self> {
        use_one_heap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| message!("cannot listen on port {port}; choose another"))?;
        listener.set_nonblocking(true)?;
        let guard = Guard::new(listener.local_addr()?.port())?;
        Ok(Self { listener, shared: Arc::new(Shared::new(guard, options)) })
    }

    /// Where the page is. Whoever has this can run programs.
    pub fn address(&self) -> String {
        self.shared.guard.address()
    }

    /// An address that leads there once. It is for a command line, which other users can read.
    pub fn ticket(&self) -> Result<String> {
        self.shared.guard.ticket()
    }

    /// Serves until it is told to stop, and then waits for each job to clear up.
    pub fn run(self) -> Result<()> {
        let Self { listener, shared } = self;
        let mut builder = tokio::runtime::Builder::new_current_thread();
        builder.max_blocking_threads(SMALL_JOBS).enable_all().build()?.block_on(async {
            let cancel = &shared.options.supervision.cancel;
            #[cfg(windows)]
            {
                // While it is listened for, Windows leaves a few seconds after the window is closed.
                let (mut closed, cancel) = (tokio::signal::windows::ctrl_close()?, cancel.clone());
                tokio::spawn(async move { closed.recv().await.map(|()| cancel.set()) });
            }
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let listener =
                axum::serve::ListenerExt::tap_io(listener, |it| _ = it.set_nodelay(true));
            tokio::spawn(axum::serve(listener, routes::all(&shared)).into_future());
            while !cancel.is_set() {
                tokio::time::sleep(TICK).await;
                if shared.jobs.are_idle() && shared.tabs.have_all_gone() {
                    shared.header.discard();
                    if shared.options.ends_with_the_page {
                        break;
                    }
                }
            }
            shared.jobs.finish().await;
            shared.header.discard();
            Ok(())
        })
    }
}
