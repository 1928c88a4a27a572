//! Buffered output. `write!` works on it, and its own methods are quicker for plain pieces.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

use crate::text::width;

const CAPACITY: usize = 1 << 16;

/// Streams an answer through one fixed buffer.
pub struct Output<'sink> {
    buffer: BufWriter<&'sink mut dyn Write>,
}

impl Output<'_> {
    /// Lets `write` write to `sink`, then flushes, so that no failed write goes unnoticed.
    ///
    /// ```
    /// let mut bytes = Vec::new();
    /// common::Output::to(&mut bytes, |out| out.number(42)?.line("!"))?;
    /// assert_eq!(bytes, b"42!\n");
    /// # std::io::Result::Ok(())
    /// ```
    pub fn to(
        sink: &mut dyn Write,
        write: impl FnOnce(&mut Output<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut out = Output { buffer: BufWriter::with_capacity(CAPACITY, sink) };
        write(&mut out)?;
        out.flush()
    }

    /// Appends text.
    #[inline]
    pub fn text(&mut self, text: &str) -> io::Result<&mut Self> {
        self.bytes(text.as_bytes())
    }

    /// Appends text and a line break.
    #[inline]
    pub fn line(&mut self, text: &str) -> io::Result<()> {
        self.text(text)?.text("\n").map(drop)
    }

    /// Appends bytes, which must be UTF-8.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> io::Result<&mut Self> {
        self.buffer.write_all(bytes)?;
        Ok(self)
    }

    /// Appends a number in decimal.
    #[inline]
    pub fn number(&mut self, number: u64) -> io::Result<&mut Self> {
        self.text(itoa::Buffer::new().format(number))
    }

    /// Appends text, and the spaces that bring it to `columns` on a terminal.
    #[inline]
    pub fn left_aligned(&mut self, text: &str, columns: usize) -> io::Result<&mut Self> {
        self.text(text)?.spaces(columns.saturating_sub(width(text)))
    }

    /// Appends a number, after the spaces that bring it to `columns`.
    #[inline]
    pub fn right_aligned(&mut self, number: u64, columns: usize) -> io::Result<&mut Self> {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
        self.spaces(columns.saturating_sub(digits.len()))?.text(digits)
    }

    #[inline]
    fn spaces(&mut self, count: usize) -> io::Result<&mut Self> {
        for _ in 0..count {
            self.text(" ")?;
        }
        Ok(self)
    }

    /// Appends numbers with a space between them, and a line break after the last.
    pub fn line_of_numbers(&mut self, numbers: &[u32]) -> io::Result<&mut Self> {
        let mut digits = itoa::Buffer::new();
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.text(" ")?;
            }
            self.text(digits.format(number))?;
        }
        self.text("\n")
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

/// Serializes the items that a closure yields as a sequence, without collecting them.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_of_numbers_read_as_fmt_writes_them() {
        let numbers: Vec<u32> =
            (0..30_000_u32).map(|n| n.wrapping_mul(2_654_435_761) >> (n % 32)).collect();
        for line in [&numbers[..], &numbers[..256], &[u32::MAX; 300], &[0], &[]] {
            let mut bytes = Vec::new();
            Output::to(&mut bytes, |out| out.text("<")?.line_of_numbers(line).map(drop)).unwrap();
            assert!(bytes == format!("<{}\n", itertools::join(line, " ")).as_bytes());
        }
    }

    #[test]
    fn a_piece_larger_than_the_buffer_keeps_its_place() {
        for length in [CAPACITY - 1, CAPACITY, CAPACITY + 1] {
            let long = "x".repeat(length);
            let mut bytes = Vec::new();
            Output::to(&mut bytes, |out| out.text("<")?.text(&long)?.text(">").map(drop)).unwrap();
            assert!(bytes == format!("<{long}>").as_bytes());
        }
    }
}
