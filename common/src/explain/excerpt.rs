//! The two ends of an answer that may be gigabytes long.

use std::io::{self, Write};

use crate::text::{clipped, visible};
use crate::{message, plural};

/// An answer of up to this many bytes is shown whole. It is also what is kept of each end.
const WHOLE: usize = 6000;
/// The lines shown at each end of a longer answer.
const LINES: usize = 7;

/// A writer that keeps only the start and the end of what it is given.
#[derive(Default)]
pub(crate) struct Excerpt {
    head: Vec<u8>,
    tail: Vec<u8>,
    bytes: u64,
    lines: u64,
}

impl Excerpt {
    pub(crate) fn finish(self) -> String {
        let head = String::from_utf8_lossy(&self.head);
        if self.bytes <= WHOLE as u64 {
            return head.lines().map(|line| visible(line) + "\n").collect();
        }
        // Either end may stop in the middle of a line.
        let head = head.into_owned() + "…";
        let tail = format!("…{}", String::from_utf8_lossy(&self.tail));
        let first: Vec<String> = head.lines().take(LINES).map(|line| clipped(line, 78)).collect();
        let others = self.lines as usize - first.len().min(self.lines as usize);
        let last: Vec<String> = tail.lines().rev().take(LINES.min(others)).map(end_of).collect();
        let gap = match others - last.len() {
            0 => message!("… long lines are cut; run without --explain for all …"),
            hidden => plural!(
                hidden,
                "… {count} line left out; run without --explain for all …",
                "… {count} lines left out; run without --explain for all …"
            ),
        };
        first
            .into_iter()
            .chain([gap.into()])
            .chain(last.into_iter().rev())
            .map(|line| line + "\n")
            .collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_shown_once_or_counted_as_left_out() {
        for (lines, width) in [(1, 7000), (8, 800), (14, 500), (15, 500), (3, 9000), (5000, 5)] {
            let mut excerpt = Excerpt::default();
            (0..lines).for_each(|_| writeln!(excerpt, "{}", "x".repeat(width)).unwrap());
            let text = excerpt.finish();
            let shown = text.lines().filter(|line| line.contains("xx")).count();
            let hidden = text.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0);
            assert!(shown + hidden == lines && text.len() < 1500, "{text}");
        }
    }
}
