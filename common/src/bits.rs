//! A row of bits, for when a `bool` each would not fit the cache.

/// A growable row of bits. An index past its last byte panics.
///
/// ```
/// let mut bits = common::bits::Bits::zeros(100);
/// assert!(bits.toggle(42));
/// bits.push(true);
/// assert_eq!(bits.ones().collect::<Vec<_>>(), [42, 100]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits {
    /// Bytes rather than words, so that changes to nearby bits seldom wait for each other.
    bytes: Vec<u8>,
    length: usize,
}

impl Bits {
    /// `length` bits, none of them set.
    pub fn zeros(length: usize) -> Self {
        Self { bytes: vec![0; length.div_ceil(8)], length }
    }

    /// Adds a bit at the end.
    #[inline]
    pub fn push(&mut self, bit: bool) {
        if self.length.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.length / 8] |= u8::from(bit) << (self.length % 8);
        self.length += 1;
    }

    /// Whether the bit at `index` is set.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.bytes[index / 8] >> (index % 8) & 1 == 1
    }

    /// Flips the bit at `index`, and gives its new value.
    #[inline]
    pub fn toggle(&mut self, index: usize) -> bool {
        self.bytes[index / 8] ^= 1 << (index % 8);
        self.get(index)
    }

    /// The indices of the set bits, lowest first.
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        // Empty stretches are passed over 512 bits at a time.
        let blocks = self.bytes.chunks(64).enumerate();
        let occupied =
            blocks.filter(|(_, block)| block.iter().fold(0, |any, byte| any | byte) != 0);
        let indices =
            occupied.flat_map(|(number, block)| 512 * number..512 * number + 8 * block.len());
        indices.filter(|&index| self.get(index))
    }

    /// How many bits are set.
    pub fn count_ones(&self) -> usize {
        let (words, rest) = self.bytes.as_chunks();
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        words
            .chain(rest.iter().map(|&byte| byte.into()))
            .map(|word| word.count_ones() as usize)
            .sum()
    }
}
