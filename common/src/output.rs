//! Buffered output that does without `fmt`, whose machinery costs more than most solvers.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

const CAPACITY: usize = 1 << 16;

/// The four decimal digits of every number below 10,000, one a byte, the first in the lowest.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n: u32 = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// The digits of a number below 10⁸, at the start of eight bytes, and how many they are.
#[inline]
fn up_to_eight_digits(number: u32) -> ([u8; 8], usize) {
    let (high, low) = (number as usize / 10_000, number as usize % 10_000);
    let digits = u64::from(DIGITS[high]) | u64::from(DIGITS[low]) << 32;
    // Leading zeros are the word's low zero bytes. The last digit stays even when it is 0.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    ((digits >> (8 * zeros) | u64::from_le_bytes([b'0'; 8])).to_le_bytes(), 8 - zeros)
}

/// Streams an answer through one fixed buffer.
pub struct Output<'sink> {
    buffer: [u8; CAPACITY],
    used: usize,
    sink: &'sink mut dyn Write,
}

impl Output<'_> {
    /// Lets `write` write to `sink`, then flushes, so that no failed write goes unnoticed.
    ///
    /// ```
    /// let mut bytes = Vec::new();
    /// common::Output::to(&mut bytes, |out| out.number(42)?.text("!\n").map(drop))?;
    /// assert_eq!(bytes, b"42!\n");
    /// # std::io::Result::Ok(())
    /// ```
    pub fn to(
        sink: &mut dyn Write,
        write: impl FnOnce(&mut Output<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut out = Output { buffer: [0; CAPACITY], used: 0, sink };
        write(&mut out)?;
        out.flush()
    }

    /// Appends text.
    #[inline]
    pub fn text(&mut self, text: &str) -> io::Result<&mut Self> {
        self.bytes(text.as_bytes())
    }

    /// Appends bytes, such as a row that was prepared in place.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> io::Result<&mut Self> {
        if bytes.len() > CAPACITY {
            self.drain()?;
            self.sink.write_all(bytes)?;
        } else {
            self.room(bytes.len())?.copy_from_slice(bytes);
        }
        Ok(self)
    }

    /// Appends a number in decimal.
    #[inline]
    pub fn number(&mut self, number: u64) -> io::Result<&mut Self> {
        if number >= 100_000_000 {
            return self.text(itoa::Buffer::new().format(number));
        }
        let (ascii, length) = up_to_eight_digits(number as u32);
        self.start_of(&ascii, length)
    }

    /// Appends numbers with a space between them, and a line break after the last.
    pub fn line_of_numbers(&mut self, numbers: &[u32]) -> io::Result<&mut Self> {
        // Taking room for many at once keeps the position in a register.
        for batch in numbers.chunks(256) {
            let (room, mut end) = (self.room(11 * batch.len())?, 0);
            for &number in batch {
                if number < 100_000_000 {
                    let (ascii, length) = up_to_eight_digits(number);
                    room[end..end + 8].copy_from_slice(&ascii);
                    end += length;
                } else {
                    let mut digits = itoa::Buffer::new();
                    let digits = digits.format(number).as_bytes();
                    room[end..end + digits.len()].copy_from_slice(digits);
                    end += digits.len();
                }
                room[end] = b' ';
                end += 1;
            }
            self.used -= 11 * batch.len() - end;
        }
        self.used -= usize::from(!numbers.is_empty());
        self.text("\n")
    }

    /// Appends the first `length` of `bytes`. Storing them all and taking the spare ones back is
    /// faster than a copy of varying length.
    #[inline]
    pub fn start_of<const N: usize>(
        &mut self,
        bytes: &[u8; N],
        length: usize,
    ) -> io::Result<&mut Self> {
        self.room(N)?.copy_from_slice(bytes);
        self.used -= N.saturating_sub(length);
        Ok(self)
    }

    /// Appends a prepared piece of text.
    #[inline]
    pub fn snippet<const N: usize>(&mut self, snippet: &Snippet<N>) -> io::Result<&mut Self> {
        self.start_of(&snippet.bytes, snippet.length)
    }

    /// Appends the spaces that widen `filled` columns to `WIDTH`, if any.
    #[inline]
    pub fn pad<const WIDTH: usize>(&mut self, filled: usize) -> io::Result<&mut Self> {
        self.start_of(&[b' '; WIDTH], WIDTH.saturating_sub(filled))
    }

    /// Appends `length` bytes that the caller must then overwrite, to draw without a second copy.
    ///
    /// # Panics
    /// If `length` is over 64 KiB.
    #[inline]
    pub fn room(&mut self, length: usize) -> io::Result<&mut [u8]> {
        if self.used > CAPACITY - length {
            self.drain()?;
        }
        let start = self.used;
        self.used += length;
        Ok(&mut self.buffer[start..start + length])
    }

    #[cold]
    fn drain(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.sink.write_all(&self.buffer[..used])
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes(bytes).map(|_| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.sink.flush()
    }
}

/// Text of up to `N` bytes that is written many times, prepared for [`Output::start_of`].
#[derive(Clone, Copy, Debug)]
pub struct Snippet<const N: usize> {
    bytes: [u8; N],
    length: usize,
}

impl<const N: usize> Snippet<N> {
    /// Prepares `text`.
    ///
    /// # Panics
    /// If it is longer than `N` bytes.
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() }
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
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn numbers_read_as_fmt_writes_them() {
        let near_powers = (1..20).flat_map(|e| 10u64.pow(e) - 2..10u64.pow(e) + 2);
        let spread = (0..200_000_000).step_by(9973);
        let numbers: Vec<u64> =
            (0..20_000).chain(near_powers).chain(spread).chain([u64::MAX]).collect();
        let mut bytes = Vec::new();
        Output::to(&mut bytes, |out| {
            numbers.iter().try_for_each(|&n| out.number(n)?.text("\n").map(drop))
        })
        .unwrap();
        let expected: String = numbers.iter().map(|n| format!("{n}\n")).collect();
        assert_eq!(String::from_utf8(bytes).unwrap(), expected);
    }

    #[test]
    fn lines_of_numbers_read_as_fmt_writes_them() {
        let numbers: Vec<u32> =
            (0..30_000_u32).map(|n| n.wrapping_mul(2_654_435_761) >> (n % 32)).collect();
        for line in [&numbers[..], &numbers[..256], &[u32::MAX; 300], &[0], &[]] {
            let mut bytes = Vec::new();
            Output::to(&mut bytes, |out| out.text("<")?.line_of_numbers(line).map(drop)).unwrap();
            assert!(bytes == format!("<{}\n", crate::text::joined(line, " ")).as_bytes());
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
