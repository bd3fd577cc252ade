//! A hash map that numbers its entries, since `alloc` has no hash map.
//!
//! Entries lie in the order of their insertion. The slots that point to them use open addressing
//! with linear probing, and are at most half full:
//!
//! ```text
//! slots     - 1 - - 0 2 - -
//! entries   (key, value) (key, value) (key, value)
//! ```
//!
//! A slot keeps its key's hash, so neither a collision nor growing has to read an entry.

use alloc::{vec, vec::Vec};
use core::{hash::Hash, mem};

use super::hash::hash;

#[derive(Clone, Copy, Debug)]
struct Slot {
    hash: u32,
    index: u32,
}

impl Slot {
    const VACANT: Self = Self { hash: 0, index: u32::MAX };

    #[inline]
    fn is_vacant(self) -> bool {
        self.index == Self::VACANT.index
    }
}

#[derive(Clone, Debug)]
pub(super) struct IndexMap<K, V> {
    /// Their number is a power of two, or zero before the first insertion.
    slots: Vec<Slot>,
    entries: Vec<(K, V)>,
}

impl<K: Eq + Hash, V> IndexMap<K, V> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), entries: Vec::new() }
    }

    /// The value of the key that `is_wanted`, given something that hashes as that key does.
    #[inline]
    pub fn find(&self, like: &impl Hash, is_wanted: impl Fn(&K) -> bool) -> Option<&V> {
        let index = self.probe(hash(like), is_wanted).ok()?;
        Some(&self.entries[index as usize].1)
    }

    /// The index of `key`'s entry, which is made with `value` if there is none.
    #[expect(clippy::inline_always, reason = "a call costs as much as the look-up")]
    #[inline(always)]
    pub fn index_or_insert(&mut self, key: K, value: impl FnOnce() -> V) -> u32 {
        if 2 * self.entries.len() >= self.slots.len() {
            self.grow();
        }
        let hash = hash(&key);
        self.probe(hash, |other| *other == key).unwrap_or_else(|vacant| {
            let index = narrow(self.entries.len());
            self.slots[vacant] = Slot { hash, index };
            self.entries.push((key, value()));
            index
        })
    }

    /// The index of the entry whose key `is_wanted`, or else of the vacant slot for it.
    #[inline]
    fn probe(&self, hash: u32, is_wanted: impl Fn(&K) -> bool) -> Result<u32, usize> {
        let mask = self.slots.len().wrapping_sub(1);
        let mut at = self.first_slot(hash);
        while let Some(slot) = self.slots.get(at).filter(|slot| !slot.is_vacant()) {
            if slot.hash == hash && is_wanted(&self.entries[slot.index as usize].0) {
                return Ok(slot.index);
            }
            at = (at + 1) & mask;
        }
        Err(at)
    }

    /// The slot at which probing starts, from the top bits of `hash`.
    #[inline]
    fn first_slot(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Slot::VACANT; (2 * self.slots.len()).max(64)];
        for slot in mem::replace(&mut self.slots, larger) {
            if !slot.is_vacant()
                && let Err(vacant) = self.probe(slot.hash, |_| false)
            {
                self.slots[vacant] = slot;
            }
        }
        self.entries.reserve_exact(self.slots.len() / 2 - self.entries.len());
    }
}

impl<K, V> IndexMap<K, V> {
    #[inline]
    pub fn entries(&self) -> &[(K, V)] {
        &self.entries
    }

    #[inline]
    pub fn value_mut(&mut self, index: u32) -> &mut V {
        &mut self.entries[index as usize].1
    }
}

/// An index in half the memory. `u32::MAX` is left free to mean none.
#[inline]
pub(super) fn narrow(index: usize) -> u32 {
    let narrow = u32::try_from(index).ok().filter(|&index| index < u32::MAX);
    narrow.unwrap_or_else(|| panic_too_many_nodes(index))
}

#[cold]
fn panic_too_many_nodes(index: usize) -> ! {
    panic!("the search needs node index {index}, but the maximum is {}", u32::MAX - 1)
}

#[cfg(test)]
mod tests {
    use alloc::{format, string::String};
    use core::{array, iter::successors};

    use super::*;
    use crate::{Direction, Pos};

    /// The size of each family. This many keys fill half of the slots, which is as full as they
    /// get.
    const KEY_BITS: usize = 11;
    const KEYS: usize = 1 << KEY_BITS;

    /// Checks that finding a key reads at most two slots on average. A random hash reads 1.5.
    #[track_caller]
    fn assert_few_probes<K: Eq + Hash>(family: &str, key: impl Fn(usize) -> K) {
        let mut map = IndexMap::new();
        for number in 0..KEYS {
            map.index_or_insert(key(number), || ());
        }
        assert_eq!((map.entries.len(), map.slots.len()), (KEYS, 2 * KEYS), "{family}");
        let taken = map.slots.iter().enumerate().filter(|(_, slot)| !slot.is_vacant());
        let probes: usize = taken
            .map(|(at, slot)| 1 + at.wrapping_sub(map.first_slot(slot.hash)) % map.slots.len())
            .sum();
        assert!(probes <= 2 * KEYS, "{family}: {probes} probes for {KEYS} keys");
    }

    fn bits(number: usize) -> [bool; KEY_BITS] {
        array::from_fn(|bit| number >> bit & 1 == 1)
    }

    #[test]
    #[should_panic = "the search needs node index 4294967295, but the maximum is 4294967294"]
    fn an_index_past_the_maximum_panics() {
        narrow(u32::MAX as usize);
    }

    #[test]
    fn evenly_spaced_keys_take_few_probes() {
        // Fibonacci numbers are the worst strides for a hash that multiplies by the golden ratio.
        let fibonacci = successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a);
        let near_powers = (1..52).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1]);
        for stride in (1..3000_u64).chain(fibonacci.take(70)).chain(near_powers) {
            assert_few_probes(&format!("stride {stride}"), |number| number as u64 * stride);
        }
    }

    #[test]
    fn states_that_differ_in_one_bit_of_each_word_take_few_probes() {
        for bit in 0..64 {
            let family = format!("bit {bit}");
            assert_few_probes(&family, |number| bits(number).map(|on| u64::from(on) << bit));
            assert_few_probes(&family, |number| bits(number).map(|on| u32::from(on) << (bit % 32)));
            assert_few_probes(&family, |number| bits(number).map(|on| u8::from(on) << (bit % 8)));
        }
    }

    #[test]
    fn states_at_the_tiles_of_a_map_take_few_probes() {
        for col_bits in 5..20 {
            let family = format!("{col_bits} bits for the column");
            let tile = |row: usize, col: usize| row << col_bits | col;
            assert_few_probes(&family, |number| ((), tile(number / 32, number % 32)));
            assert_few_probes(&family, |number| ((), tile(number, number % (1 << col_bits))));
            assert_few_probes(&family, |number| (Direction::FOUR[number % 4], tile(number / 4, 0)));
            assert_few_probes(&family, |number| (number / 16, tile(number / 4 % 4, number % 4)));
            assert_few_probes(&family, |number| (Pos::new(number, number), tile(number, 0)));
        }
    }

    #[test]
    fn keys_that_differ_only_in_length_take_few_probes() {
        assert_few_probes("NULs", |len| "\0".repeat(len));
        assert_few_probes("zeros", |len| vec![0_u32; len]);
        assert_few_probes("padded names", |number| -> String {
            format!("{}{}", number / 8, "\0".repeat(number % 8))
        });
    }
}
