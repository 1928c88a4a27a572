//! Reading a program's outputs, each on a thread of its own.

#![allow(unsafe_code, reason = "the standard library cannot interrupt a read")]

use std::io::{PipeReader, Read};
use std::os::windows::io::AsRawHandle;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{ptr, thread};

use windows_sys::Win32::System::IO::CancelIoEx;

/// How long a pipe is given to close by itself, once its program has gone.
const GRACE: Duration = Duration::from_secs(1);

/// A pipe, and what takes its bytes.
type Output<'a> = (&'a PipeReader, &'a (dyn Fn(&[u8]) + Sync));

/// Reads all that is written to `outputs` until `run` returns. By then the writers must have ended.
pub fn read_during<T>(outputs: [Output<'_>; 2], run: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (reading, readers) = mpsc::channel::<()>();
        for (mut pipe, keep) in outputs {
            let reading = reading.clone();
            scope.spawn(move || {
                let mut chunk = vec![0; 1 << 16];
                while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                    keep(&chunk[..length]);
                }
                drop(reading);
            });
        }
        drop(reading);
        let result = run();
        // A handle that got out of the job would keep a pipe open for ever. Only a read of an
        // empty pipe waits, so to cancel it loses nothing.
        while readers.recv_timeout(GRACE) == Err(RecvTimeoutError::Timeout) {
            for (pipe, _) in outputs {
                // SAFETY: the handle is open, and null stands for any read of it.
                unsafe { CancelIoEx(pipe.as_raw_handle(), ptr::null()) };
            }
        }
        result
    })
}
