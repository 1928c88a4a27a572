//! A row of bits, for when a `bool` each would not fit the cache.
//!
//! `fixedbitset` is not used because its `toggle` costs lamp-toggle up to 40% more instructions.

/// A growable row of bits. An index past its last 64-bit word panics.
///
/// ```
/// let mut bits = common::bits::Bits::zeros(100);
/// assert!(bits.toggle(42));
/// bits.push(true);
/// assert_eq!(bits.ones().collect::<Vec<_>>(), [42, 100]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits {
    words: Vec<u64>,
    length: usize,
}

impl Bits {
    /// `length` bits, none of them set.
    pub fn zeros(length: usize) -> Self {
        Self { words: vec![0; length.div_ceil(64)], length }
    }

    /// Adds a bit at the end.
    #[inline]
    pub fn push(&mut self, bit: bool) {
        if self.length.is_multiple_of(64) {
            self.words.push(0);
        }
        self.words[self.length / 64] |= u64::from(bit) << (self.length % 64);
        self.length += 1;
    }

    /// Whether the bit at `index` is set.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Flips the bit at `index`, and gives its new value.
    #[inline]
    pub fn toggle(&mut self, index: usize) -> bool {
        self.words[index / 64] ^= 1 << (index % 64);
        self.get(index)
    }

    /// The indices of the set bits, lowest first.
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        let occupied = self.words.iter().enumerate().filter(|&(_, &word)| word != 0);
        let indices = occupied.flat_map(|(number, _)| 64 * number..64 * (number + 1));
        indices.filter(|&index| self.get(index))
    }

    /// How many bits are set.
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }
}
