//! Whether any tab still shows the page. One of them holds a request open for as long as any does.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use futures_util::{StreamExt, stream};

/// A reload takes less than this.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct Tabs(Arc<Mutex<Attendance>>);

#[derive(Default)]
struct Attendance {
    open: usize,
    last_closed: Option<Instant>,
}

impl Tabs {
    /// The body of a response that never ends. It counts as a tab until it is dropped.
    pub fn hold(&self) -> Body {
        self.lock().open += 1;
        let tab = Tab(self.clone());
        let lines = stream::iter(["\n"]).chain(stream::pending()).map(move |line| {
            let _held = &tab;
            Ok::<_, Infallible>(line)
        });
        Body::from_stream(lines)
    }

    /// True once, a while after the last tab is closed.
    pub fn have_all_gone(&self) -> bool {
        let mut now = self.lock();
        now.open == 0 && now.last_closed.take_if(|it| it.elapsed() > GRACE).is_some()
    }

    fn lock(&self) -> MutexGuard<'_, Attendance> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Tab(Tabs);

impl Drop for Tab {
    fn drop(&mut self) {
        let mut now = self.0.lock();
        (now.open, now.last_closed) = (now.open - 1, Some(Instant::now()));
    }
}
