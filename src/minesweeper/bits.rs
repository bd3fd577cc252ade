//! Sets of small numbers, as the bits of a word.

use core::iter;

/// The places of the bits that are set, lowest first.
#[inline]
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = word.lowest_one()?;
        word &= word - 1;
        Some(lowest as usize)
    })
}
