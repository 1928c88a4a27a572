//! The two ends of an answer that may be gigabytes long.

use std::io::{self, Write};

use crate::text::{clipped, plural, visible};

/// An answer of up to this many bytes is shown whole. It is also what is kept of each end.
const WHOLE: usize = 6000;
/// The lines shown at each end of a longer answer.
const LINES: usize = 7;

/// A writer that keeps only the start and the end of what it is given.
#[derive(Default)]
pub(super) struct Excerpt {
    head: Vec<u8>,
    tail: Vec<u8>,
    bytes: u64,
    lines: u64,
}

impl Excerpt {
    pub(super) fn finish(self) -> String {
        let head = String::from_utf8_lossy(&self.head);
        if self.bytes <= WHOLE as u64 {
            return head.lines().map(|line| visible(line) + "\n").collect();
        }
        let tail = String::from_utf8_lossy(&self.tail);
        let first = head.lines().take(LINES).map(|line| clipped(line, 78));
        let size = plural(self.lines, "line");
        let gap = format!("… the rest of {size} left out; run without --explain for all …");
        let last: Vec<String> = tail.lines().rev().take(LINES).map(end_of).collect();
        first.chain([gap]).chain(last.into_iter().rev()).map(|line| line + "\n").collect()
    }
}

fn end_of(line: &str) -> String {
    match line.char_indices().nth_back(76) {
        Some((start, _)) if start > 0 => format!("…{}", visible(&line[start..])),
        _ => visible(line),
    }
}

impl Write for Excerpt {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.head.extend(bytes.iter().take(WHOLE - self.head.len()));
        self.tail.extend_from_slice(&bytes[bytes.len().saturating_sub(WHOLE)..]);
        self.tail.drain(..self.tail.len().saturating_sub(WHOLE));
        self.bytes += bytes.len() as u64;
        self.lines += memchr::memchr_iter(b'\n', bytes).count() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
