//! A multi-level bucket queue, which is a radix heap with 64 buckets on each level.
//!
//! Write the priorities in base 64. An item's level is the highest digit in which its priority
//! differs from `base`, the priority that was taken last. Its bucket is the value of that digit.
//! This is how it looks in base 10, when `base` is 372:
//!
//! ```text
//! level 2   [400 456] [913]
//! level 1   [380] [391 395 391]
//! level 0   [372] [374 374] [379]
//! ```
//!
//! When level 0 is empty, the first bucket above it is spread over the levels below. An item moves
//! down at most once for each level, so large step costs take little longer than small ones.
//!
//! The buckets are linked lists in one vector. With a vector for each, a short search would spend
//! most of its time allocating them.
//!
//! A bucket is a stack, so on its own it would search an area of zero-cost steps depth first, and
//! give a winding path. The items that such steps reach are therefore *postponed* until the ties
//! ahead of them are gone, which makes the search of that area breadth first.

use alloc::vec::Vec;
use core::{cmp::Reverse, iter::successors, mem};

use super::{buffered_heap::BufferedHeap, index_map::narrow};

const DIGIT_BITS: u32 = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

/// The link at the end of a list.
const END: u32 = u32::MAX;

#[derive(Clone)]
struct Level {
    /// The newest entry of each bucket.
    heads: [u32; BUCKETS],
    /// A bit for each bucket that has entries. That of the base's bucket may be out of date.
    occupied: u64,
}

#[derive(Clone, Copy)]
struct Entry<T> {
    priority: u64,
    item: T,
    next: u32,
}

#[derive(Clone)]
pub(super) struct BucketQueue<T> {
    levels: [Level; LEVELS],
    entries: Vec<Entry<T>>,
    /// The head of the list of entries that can be used again.
    free: u32,
    base: u64,
    /// The items with a priority below `base`, which only an inconsistent estimate gives. Of
    /// those that tie, the greatest is taken first, which for nodes is the newest.
    below_base: BufferedHeap<(Reverse<u64>, T)>,
    /// The postponed items with their priorities, which are at most `base` and never increase.
    postponed: Vec<(u64, T)>,
}

#[expect(clippy::inline_always, reason = "a call costs as much as a push or a pop")]
impl<T: Copy + Ord> BucketQueue<T> {
    pub fn new() -> Self {
        Self {
            levels: [const { Level { heads: [END; BUCKETS], occupied: 0 } }; LEVELS],
            entries: Vec::with_capacity(32),
            free: END,
            base: 0,
            below_base: BufferedHeap::new(),
            postponed: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u64, item: T) {
        if priority < self.base {
            self.below_base.push((Reverse(priority), item));
        } else if (self.free as usize) < self.entries.len() {
            let entry = Entry { priority, item, next: self.link(priority, self.free) };
            self.free = mem::replace(&mut self.entries[self.free as usize], entry).next;
        } else {
            let next = self.link(priority, narrow(self.entries.len()));
            self.entries.push(Entry { priority, item, next });
        }
    }

    /// Pushes an item that was reached by a step, and postpones it if that step `is_zero_cost`.
    #[inline(always)]
    pub fn push_successor(&mut self, priority: u64, item: T, is_zero_cost: bool) {
        if is_zero_cost && priority <= self.postponed.last().map_or(self.base, |last| last.0) {
            self.postponed.push((priority, item));
        } else {
            self.push(priority, item);
        }
    }

    /// Takes an item of the lowest priority. From a bucket it takes the newest, which leads A*
    /// straight on where estimates tie. No item may have been postponed below the base.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if *self.base_head() == END && !self.postponed.is_empty() {
            self.push_postponed(|_| true);
        }
        self.pop_queued(usize::MAX, |_| 0)
    }

    /// As [`pop`](Self::pop), but if the base moves on to a bucket of at least `min_ties` items,
    /// they are taken from the highest `key` down. A postponed item may be below the base, and
    /// waits only for the ties whose `key` is at least its own.
    #[inline(always)]
    pub fn pop_sorting_ties(
        &mut self,
        min_ties: usize,
        key: impl Fn(T) -> u64,
    ) -> Option<(u64, T)> {
        if let Some(&last) = self.postponed.last() {
            let rank = |(priority, item)| (Reverse(priority), key(item));
            if self.peek().is_none_or(|next| rank(next) < rank(last)) {
                self.push_postponed(|other| rank(other) == rank(last));
            }
        }
        self.pop_queued(min_ties, key)
    }

    /// Takes the next of the items that are not postponed.
    #[inline(always)]
    fn pop_queued(&mut self, min_ties: usize, key: impl Fn(T) -> u64) -> Option<(u64, T)> {
        if !self.below_base.is_empty() {
            return self.below_base.pop().map(|(Reverse(priority), item)| (priority, item));
        }
        if *self.base_head() == END {
            self.advance()?;
            // This bound spares nearly every search the counting of the bucket.
            if self.entries.len() >= min_ties {
                self.sort_ties(min_ties, key);
            }
        }
        let index = *self.base_head();
        let entry = &mut self.entries[index as usize];
        let (item, next) = (entry.item, entry.next);
        entry.next = mem::replace(&mut self.free, index);
        *self.base_head() = next;
        Some((self.base, item))
    }

    /// The next item that is not postponed, if its priority is at most `base`.
    #[inline(always)]
    fn peek(&self) -> Option<(u64, T)> {
        if let Some(&(Reverse(priority), item)) = self.below_base.peek() {
            return Some((priority, item));
        }
        let head = self.levels[0].heads[lowest_digit(self.base)];
        (head != END).then(|| (self.base, self.entries[head as usize].item))
    }

    /// Pushes the latest postponed items that satisfy `predicate`, so that the oldest is on top.
    #[inline(never)]
    fn push_postponed(&mut self, predicate: impl Fn((u64, T)) -> bool) {
        while let Some((priority, item)) = self.postponed.pop_if(|&mut last| predicate(last)) {
            self.push(priority, item);
        }
    }

    /// Moves the base on from its empty bucket to the lowest priority, if any item is left.
    #[inline(always)]
    fn advance(&mut self) -> Option<()> {
        let (lowest, digit) = (&mut self.levels[0], self.base % BUCKETS as u64);
        lowest.occupied &= !(1 << digit);
        if lowest.occupied == 0 {
            return self.spread_first_bucket();
        }
        self.base = self.base - digit + u64::from(lowest.occupied.trailing_zeros());
        Some(())
    }

    /// Moves the base to the lowest priority in the first bucket, and its entries to lower levels.
    #[inline(never)]
    fn spread_first_bucket(&mut self) -> Option<()> {
        let level = self.levels.iter_mut().find(|level| level.occupied != 0)?;
        let bucket = level.occupied.trailing_zeros();
        level.occupied &= !(1 << bucket);
        let mut index = mem::replace(&mut level.heads[bucket as usize], END);

        // Linking reverses a list, so it is reversed first to keep the newest entries in front.
        let (mut reversed, mut lowest) = (END, u64::MAX);
        while let Some(entry) = self.entries.get_mut(index as usize) {
            lowest = lowest.min(entry.priority);
            (index, reversed) = (mem::replace(&mut entry.next, reversed), index);
        }
        self.base = lowest;
        while let Some(&Entry { priority, next, .. }) = self.entries.get(reversed as usize) {
            self.entries[reversed as usize].next = self.link(priority, reversed);
            reversed = next;
        }
        Some(())
    }

    /// Sorts the base's bucket, highest `key` first, if it has at least `min_ties` items.
    #[inline(never)]
    fn sort_ties(&mut self, min_ties: usize, key: impl Fn(T) -> u64) {
        let head = *self.base_head();
        let linked = |index: u32| (index != END).then_some(index);
        let bucket = successors(linked(head), |&index| linked(self.entries[index as usize].next));
        if bucket.clone().count() >= min_ties {
            let mut ties: Vec<_> = bucket.collect();
            ties.reverse();
            ties.sort_by_key(|&index| key(self.entries[index as usize].item));
            *self.base_head() = END;
            for index in ties {
                self.entries[index as usize].next = self.link(self.base, index);
            }
        }
    }

    /// Makes the entry at `index` the head of the bucket for `priority`, and returns the old head.
    #[inline(always)]
    fn link(&mut self, priority: u64, index: u32) -> u32 {
        let height = ((priority ^ self.base) | 1).ilog2() / DIGIT_BITS;
        let bucket = lowest_digit(priority >> (height * DIGIT_BITS));
        let level = &mut self.levels[height as usize];
        level.occupied |= 1 << bucket;
        mem::replace(&mut level.heads[bucket], index)
    }

    #[inline(always)]
    fn base_head(&mut self) -> &mut u32 {
        &mut self.levels[0].heads[lowest_digit(self.base)]
    }
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a digit is below 64")]
fn lowest_digit(priority: u64) -> usize {
    (priority % BUCKETS as u64) as usize
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    /// The priority to push, as a distance from the one that was taken last, or `None` for a pop.
    fn operations() -> impl Strategy<Value = Vec<Option<u64>>> {
        let any_level = (any::<u64>(), 0..u64::BITS).prop_map(|(bits, shift)| bits >> shift);
        let distance = prop_oneof![0..3_u64, 0..70_u64, 4090..4100_u64, any_level];
        vec(proptest::option::weighted(0.6, distance), 0..300)
    }

    /// Replays `operations` on a queue and on a plain list, then empties both. `priority` makes a
    /// priority from the last one taken and a distance. Items are numbered as they are pushed.
    fn assert_acts_as_a_list(operations: &[Option<u64>], priority: impl Fn(u64, u64) -> u64) {
        let (mut queue, mut model, mut last) = (BucketQueue::new(), Vec::new(), 0);
        let pops = operations.iter().map(|_| &None);
        for (item, operation) in operations.iter().chain(pops).enumerate() {
            if let &Some(distance) = operation {
                queue.push(priority(last, distance), item);
                model.push((priority(last, distance), item));
            } else {
                model.sort_by_key(|&(priority, item)| (Reverse(priority), item));
                let lowest_and_newest = model.pop();
                assert_eq!(queue.pop(), lowest_and_newest);
                last = lowest_and_newest.map_or(last, |(priority, _)| priority);
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn rising_priorities_come_out_lowest_and_newest_first(operations in operations()) {
            assert_acts_as_a_list(&operations, u64::saturating_add);
        }

        #[test]
        fn so_do_priorities_that_also_fall(operations in operations()) {
            assert_acts_as_a_list(&operations, |last, distance| last ^ distance);
        }

        #[test]
        fn postponed_items_are_popped_lowest_priority_first(operations in operations()) {
            let (mut queue, mut model, mut last) = (BucketQueue::new(), Vec::new(), 0);
            let pops = operations.iter().map(|_| &None);
            for (item, operation) in operations.iter().chain(pops).enumerate() {
                if let &Some(distance) = operation {
                    queue.push_successor(last ^ distance, item, item % 3 > 0);
                    model.push((last ^ distance, item));
                } else {
                    let popped = queue.pop_sorting_ties(2, |item| item as u64 % 5);
                    let lowest = model.iter().map(|&(priority, _)| priority).min();
                    prop_assert_eq!(popped.map(|(priority, _)| priority), lowest);
                    model.retain(|&entry| Some(entry) != popped);
                    last = lowest.unwrap_or(last);
                }
            }
            prop_assert_eq!(model, []);
        }
    }
}
