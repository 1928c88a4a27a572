//! Work that runs programs. It has a thread of its own, and answers with one line of JSON for each
//! event, of which the last is `done` or `error`.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use common::language::Locale;
use serde::Serialize;
use serde_json::json;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::refusal::{Refusal, in_words};
use crate::model::{Cancel, Progress, Verdict};
use crate::process::{Supervision, return_free_memory};

/// One job already uses every core.
const MOST_JOBS: u32 = 2;
/// A job that was just stopped is given so long to clear up, before the next is refused.
const PATIENCE: Duration = Duration::from_secs(2);
/// Progress is reported no more often than this.
const PAUSE: Duration = Duration::from_millis(100);
/// As much as the command line's main thread has.
const STACK: usize = 8 << 20;

pub struct Jobs {
    places: Arc<Semaphore>,
    supervision: Supervision,
}

impl Jobs {
    pub fn new(supervision: &Supervision) -> Self {
        Self { places: Semaphore::new(MOST_JOBS as usize).into(), supervision: supervision.clone() }
    }

    pub async fn admit(&self, locale: Locale) -> Result<Permit, Refusal> {
        let Ok(Ok(place)) =
            tokio::time::timeout(PATIENCE, self.places.clone().acquire_owned()).await
        else {
            let words =
                message!("Two jobs are running already. Wait for one, or stop it, and try again.");
            return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, locale.speaking(|| words.into())));
        };
        let cancel = self.supervision.cancel.for_a_part();
        Ok(Permit {
            place,
            locale,
            supervision: Supervision { cancel, ..self.supervision.clone() },
        })
    }

    pub fn are_idle(&self) -> bool {
        self.places.available_permits() == MOST_JOBS as usize
    }

    /// Waits for those that are running, and admits no more.
    pub async fn finish(&self) {
        let _all = self.places.acquire_many(MOST_JOBS).await;
        self.places.close();
    }
}

/// The right to run one job.
pub struct Permit {
    place: OwnedSemaphorePermit,
    locale: Locale,
    supervision: Supervision,
}

impl Permit {
    /// Waits until the server is told to stop. An upload that has stalled must not hold that up.
    pub async fn stopped(&self) -> anyhow::Error {
        loop {
            match self.supervision.cancel.check() {
                Ok(()) => tokio::time::sleep(PAUSE).await,
                Err(cancelled) => return cancelled.into(),
            }
        }
    }

    pub fn run(self, work: impl FnOnce(&PageJob) -> Result<()> + Send + 'static) -> Response {
        let (Self { place, locale, supervision }, (events, stream)) = (self, unbounded_channel());
        let listener = Listener(supervision.cancel.clone());
        thread::spawn(move || {
            let job = PageJob { supervision, events, tracker: Mutex::default() };
            // A thread's supervisor goes only when the thread does.
            let result = thread::scope(|scope| {
                let worker = thread::Builder::new().stack_size(STACK);
                let worker = worker.spawn_scoped(scope, || locale.speaking(|| work(&job)))?;
                let panicked =
                    |_| anyhow!(message!("the judge itself failed, through no fault of yours"));
                worker.join().map_err(panicked)?
            });
            return_free_memory();
            drop(place);
            match result {
                Ok(()) => job.send("done", true),
                Err(error) => job.send("error", locale.speaking(|| in_words(error))),
            }
        });
        let lines = futures_util::stream::unfold((stream, listener), async |mut state| {
            Some((Ok::<String, Infallible>(state.0.recv().await?), state))
        });
        ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
    }
}

/// It is dropped with the response, when the tab is closed or Stop is pressed.
struct Listener(Cancel);

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.set();
    }
}

pub struct PageJob {
    pub supervision: Supervision,
    events: UnboundedSender<String>,
    tracker: Mutex<Tracker>,
}

#[derive(Default, Serialize)]
struct Tracker {
    stage: String,
    done: usize,
    /// 0 if it is not known.
    total: usize,
    #[serde(skip)]
    reported: Option<Instant>,
}

impl PageJob {
    /// If nobody listens any more, the job has been cancelled.
    pub fn send(&self, kind: &str, value: impl Serialize) {
        let _ = self.events.send(format!("{}\n", json!({ kind: value })));
    }

    pub fn send_verdict(&self, verdict: Verdict) {
        self.send("verdict", json!({ "id": verdict, "title": verdict.title().to_string() }));
    }

    /// An [`Observer`](crate::model::Observer).
    pub fn follow(&self, progress: Progress) {
        let mut now = self.tracker.lock().unwrap_or_else(PoisonError::into_inner);
        match progress {
            Progress::Rejected(verdict) => return self.send_verdict(verdict),
            Progress::Stage(stage) => *now = Tracker { stage: stage.into(), ..Tracker::default() },
            Progress::Steps(total) => (now.done, now.total) = (0, total),
            Progress::Step => now.done += 1,
        }
        if now.reported.is_none_or(|it| it.elapsed() >= PAUSE) {
            now.reported = Some(Instant::now());
            self.send("progress", &*now);
        }
    }
}
