//! `bits/stdc++.h`, precompiled in the background and kept from one check to the next. Reading it
//! is most of the time that a student's program takes to build.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};

use crate::exam::Settings;
use crate::files::Scratch;
use crate::model::Cancel;
use crate::process::Supervision;
use crate::toolchain::includes_everything;

pub struct Header {
    supervision: Supervision,
    making: Mutex<Option<Making>>,
}

struct Making {
    made: Arc<OnceLock<PrecompiledHeader>>,
    cancel: Cancel,
    thread: JoinHandle<()>,
}

/// The value for [`Settings::precompiled`], and the folder that lasts as long as any job holds it.
pub type PrecompiledHeader = (PathBuf, Arc<Scratch>);

impl Header {
    pub fn new(supervision: &Supervision) -> Self {
        Self { supervision: supervision.clone(), making: Mutex::default() }
    }

    /// The header, if `text` includes it and it is ready. The first such call starts to make it,
    /// and nobody waits for that.
    pub fn for_source(&self, text: &str) -> Option<PrecompiledHeader> {
        if !includes_everything(text.as_bytes()) {
            return None;
        }
        let start = || {
            let (made, cancel) = (Arc::new(OnceLock::new()), self.supervision.cancel.for_a_part());
            let supervision = Supervision { cancel: cancel.clone(), ..self.supervision.clone() };
            let (settings, result) =
                (Settings::usual(Default::default(), supervision), made.clone());
            let thread = thread::spawn(move || {
                if let Ok(folder) = Scratch::new()
                    && let Some(path) = settings.precompile(&folder)
                {
                    let _ = result.set((path, Arc::new(folder)));
                }
            });
            Making { made, cancel, thread }
        };
        self.lock().get_or_insert_with(start).made.get().cloned()
    }

    /// Stops making it, and removes its files.
    pub fn discard(&self) {
        if let Some(Making { cancel, thread, .. }) = self.lock().take() {
            cancel.set();
            let _ = thread.join();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<Making>> {
        self.making.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
