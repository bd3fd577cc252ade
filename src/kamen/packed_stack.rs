//! A stack of records in few bytes. In whole words, the throws would take far more memory than
//! the grid, and allocating it would slow every drop.

use alloc::vec::Vec;
use core::{iter::FusedIterator, mem};

/// Growing by chunks copies nothing and leaves little room unused.
const CHUNK_RECORDS: usize = 2048;

/// A record is three digits of a number in mixed radix, which is cut to the bytes that the radices
/// call for: four for a throw on 30000×30.
#[derive(Clone, Debug)]
pub(super) struct PackedStack {
    /// Each digit is below its radix.
    radices: [usize; 3],
    record_bytes: usize,
    full_chunks: Vec<Vec<u8>>,
    /// Empty only if the stack is.
    last_chunk: Vec<u8>,
}

#[expect(clippy::cast_possible_truncation, reason = "a number is cut into words and digits")]
impl PackedStack {
    /// Each digit will be below its limit.
    pub fn new(limits: [usize; 3]) -> Self {
        let record_bytes = bytes_for(limits).unwrap_or_else(|| {
            panic!("the board is too large: the product of limits {limits:?} overflows u128")
        });
        // A power of two is read with no division, so round up to one if that takes no extra byte.
        let [_, b, c] = limits.map(|limit| limit.checked_next_power_of_two().unwrap_or(limit));
        let rounded = [limits[0], b, c];
        let radices = if bytes_for(rounded) == Some(record_bytes) { rounded } else { limits };
        Self { radices, record_bytes, full_chunks: Vec::new(), last_chunk: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.full_chunks.len() * CHUNK_RECORDS + self.last_chunk.len() / self.record_bytes
    }

    #[expect(clippy::inline_always, reason = "a call costs as much as the push")]
    #[inline(always)]
    pub fn push(&mut self, digits: [usize; 3]) {
        if self.last_chunk.len() == CHUNK_RECORDS * self.record_bytes {
            self.start_chunk();
        }
        let [a, b, c] = digits.map(|digit| digit as u128);
        let number = (a * self.radices[1] as u128 + b) * self.radices[2] as u128 + c;
        // A whole word is quicker to write than some of its bytes.
        let len = self.last_chunk.len() + self.record_bytes;
        if self.record_bytes <= size_of::<u64>() {
            self.last_chunk.extend_from_slice(&(number as u64).to_le_bytes());
        } else {
            self.last_chunk.extend_from_slice(&number.to_le_bytes());
        }
        self.last_chunk.truncate(len);
    }

    #[cold]
    fn start_chunk(&mut self) {
        let next = Vec::with_capacity(self.last_chunk.len() + size_of::<u128>());
        self.full_chunks.push(mem::replace(&mut self.last_chunk, next));
    }

    #[inline]
    pub fn pop_if(&mut self, is_wanted: impl FnOnce([usize; 3]) -> bool) -> Option<[usize; 3]> {
        let start = self.last_chunk.len().checked_sub(self.record_bytes)?;
        let record =
            Some(self.decode(&self.last_chunk[start..])).filter(|&last| is_wanted(last))?;
        self.last_chunk.truncate(start);
        if start == 0
            && let Some(chunk) = self.full_chunks.pop()
        {
            self.last_chunk = chunk;
        }
        Some(record)
    }

    /// From the oldest record to the newest.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = [usize; 3]> + ExactSizeIterator + FusedIterator + Clone
    {
        (0..self.len()).map(|index| {
            let chunk = self.full_chunks.get(index / CHUNK_RECORDS).unwrap_or(&self.last_chunk);
            self.decode(&chunk[index % CHUNK_RECORDS * self.record_bytes..])
        })
    }

    /// The record at the start of `bytes`.
    #[inline]
    fn decode(&self, bytes: &[u8]) -> [usize; 3] {
        let own = bytes[..self.record_bytes].iter();
        let number = own.rfold(0, |high, &low| high << u8::BITS | u128::from(low));
        let (high, c) = Self::split_digit(number, self.radices[2]);
        let (a, b) = Self::split_digit(high, self.radices[1]);
        [a as usize, b, c]
    }

    /// The higher digits of `number`, and the lowest one.
    #[inline]
    fn split_digit(number: u128, radix: usize) -> (u128, usize) {
        if radix.is_power_of_two() {
            (number >> radix.trailing_zeros(), number as usize & (radix - 1))
        } else {
            (number / radix as u128, (number % radix as u128) as usize)
        }
    }
}

/// The bytes that a record with these radices takes, or `None` if it does not fit in a `u128`.
fn bytes_for(radices: [usize; 3]) -> Option<usize> {
    let limit = radices.iter().try_fold(1, |all, &radix| u128::checked_mul(all, radix as u128))?;
    Some(limit.max(1).ilog(256) as usize + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_longer_than_a_word_come_back_whole() {
        let mut stack = PackedStack::new([usize::MAX, 1 << 30, 3]);
        let records = [[usize::MAX - 1, (1 << 30) - 1, 2], [0, 0, 0], [7, 8, 1]];
        for record in records {
            stack.push(record);
        }
        assert!(stack.iter().eq(records));
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    #[should_panic = "limits [18446744073709551615, 18446744073709551615, 2] overflows u128"]
    fn limits_that_overflow_panic() {
        PackedStack::new([usize::MAX, usize::MAX, 2]);
    }

    #[test]
    fn radices_are_rounded_only_if_that_takes_no_extra_byte() {
        for (limits, radices) in [([42, 7, 60], [42, 8, 64]), ([100, 10, 64], [100, 10, 64])] {
            let mut stack = PackedStack::new(limits);
            assert_eq!((stack.radices, stack.record_bytes), (radices, 2));
            let highest = limits.map(|limit| limit - 1);
            stack.push(highest);
            assert_eq!(stack.pop_if(|_| true), Some(highest));
        }
    }
}
