//! The hash function of the searches, since `core` has none that is fast.
//!
//! Keys in a search are very regular: the cells of one column, or states that differ in one bit.
//! A hash that only multiplies sends some such families to a few slots, so this one mixes every
//! bit of a key into every bit of the result. It is no defence against keys chosen to collide.

use core::hash::{Hash, Hasher};

/// The first digits of π. From a start of zero, any run of zero words would hash to zero.
const START: u64 = 0x243f_6a88_85a3_08d3;

/// 2⁶⁴ over the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
pub(super) fn hash(key: &impl Hash) -> u32 {
    let mut hasher = FoldedMultiplyHasher(START);
    key.hash(&mut hasher);
    (hasher.finish() >> 32) as u32
}

/// Takes in a key one 64-bit word at a time.
struct FoldedMultiplyHasher(u64);

impl Hasher for FoldedMultiplyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_ne_bytes(word));
        }
        if !rest.is_empty() {
            // The leading 1 marks the length, so that "a" and "a\0" make different words.
            self.write_u64(rest.iter().rfold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = folded_multiply(self.0 ^ word, MULTIPLIER);
    }

    /// The table reads the top bits. This multiplication carries all the others up into them.
    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(MULTIPLIER)
    }
}

/// The two halves of the full product, xored. The low half alone would carry bits only upwards.
#[inline]
fn folded_multiply(a: u64, b: u64) -> u64 {
    let (low, high) = a.carrying_mul(b, 0);
    low ^ high
}
