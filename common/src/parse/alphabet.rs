//! Single characters that stand for small numbers: suits, ranks, the cells of a grid.

use nom::{Mode, OutputMode, PResult, Parser};

use super::Error;

/// A parser of one character from a list, in either case. It gives the character's place there.
///
/// ```
/// use common::parse::{Alphabet, whole};
///
/// const SUITS: &Alphabet = &Alphabet::new("CDSH");
/// assert_eq!(whole("s", SUITS), Ok(2));
/// assert_eq!(SUITS.letter(2), b'S');
/// assert!(whole("x", SUITS).is_err());
/// ```
#[derive(Debug)]
pub struct Alphabet {
    letters: &'static [u8],
    /// By byte. Searching `letters` would stop at a place that the processor cannot predict.
    places: [Option<u8>; 256],
}

impl Alphabet {
    /// The alphabet of these characters.
    ///
    /// # Panics
    /// Unless they are ASCII.
    pub const fn new(letters: &'static str) -> Self {
        assert!(letters.is_ascii());
        let (letters, mut places, mut place) = (letters.as_bytes(), [None; 256], 0);
        while place < letters.len() {
            places[letters[place].to_ascii_lowercase() as usize] = Some(place as u8);
            places[letters[place].to_ascii_uppercase() as usize] = Some(place as u8);
            place += 1;
        }
        Self { letters, places }
    }

    /// The character at `place`.
    ///
    /// # Panics
    /// If the alphabet is shorter.
    #[inline]
    pub fn letter(&self, place: usize) -> u8 {
        self.letters[place]
    }
}

impl<'a> Parser<&'a str> for &Alphabet {
    type Output = usize;
    type Error = Error;

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a str) -> PResult<M, &'a str, usize, Error> {
        match input.bytes().next().and_then(|byte| self.places[usize::from(byte)]) {
            Some(place) => Ok((&input[1..], M::Output::bind(|| place.into()))),
            None => Err(nom::Err::Error(M::Error::bind(|| Error::at(input)))),
        }
    }
}
