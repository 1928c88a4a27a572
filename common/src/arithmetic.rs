//! Euclid's algorithm.

/// The greatest common divisor.
///
/// ```
/// assert_eq!(common::arithmetic::gcd(12, 18), 6);
/// ```
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
