//! How the rows are cut into *blocks*, on several levels.
//!
//! A block of level 0 is a band of 64 rows. A block of any other level is 16 *sub-blocks* of the
//! level below, and the top level has a single block, which is the whole board. The bottom of the
//! board may cut a block short.

use alloc::vec::Vec;
use core::{iter::successors, ops::Range};

use super::band_path::BAND_ROWS;
use crate::{Pos, row_major};

const FANOUT: usize = 16;

/// A cell in the first row of a block, by which a stone may come into it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub level: usize,
    /// The band that the block starts with.
    pub band: usize,
    pub col: usize,
}

impl Entry {
    pub fn pos(self) -> Pos {
        Pos::new(self.band * BAND_ROWS, self.col)
    }

    /// The same cell, as an entry of the first sub-block.
    pub fn first_sub_entry(self) -> Self {
        Self { level: self.level - 1, ..self }
    }

    /// The entry in `col` of the next block, if both blocks are sub-blocks of the same block.
    pub fn next_sibling(self, col: usize) -> Option<Self> {
        let band = self.band + (1 << band_bits(self.level));
        let is_sibling = !(band >> band_bits(self.level)).is_multiple_of(FANOUT);
        is_sibling.then_some(Self { band, col, ..self })
    }
}

/// The number of an [`Entry`]. Those of the top level come first, and those of level 0 last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(pub usize);

impl Slot {
    /// The slot of [`Blocks::top`], where a stone thrown into `col` starts.
    #[inline]
    pub fn top_of(col: usize) -> Self {
        Self(col)
    }
}

/// The blocks of one board, and the slot of each of their entries.
#[derive(Clone, Debug)]
pub(super) struct Blocks {
    width: usize,
    /// The slots of each level.
    levels: Vec<Range<usize>>,
}

impl Blocks {
    /// The board must have at least one cell.
    pub fn new(height: usize, width: usize) -> Self {
        let fewer = |&count: &usize| (count > 1).then(|| count.div_ceil(FANOUT));
        let counts: Vec<_> = successors(Some(height.div_ceil(BAND_ROWS)), fewer).collect();
        let first_slot = |level: usize| counts[level + 1..].iter().sum::<usize>() * width;
        let slots = |level| first_slot(level)..first_slot(level) + counts[level] * width;
        Self { width, levels: Vec::from_fn(counts.len(), slots) }
    }

    pub fn slot_count(&self) -> usize {
        self.levels[0].end
    }

    /// The first slot of level 0.
    pub fn first_band_slot(&self) -> Slot {
        Slot(self.levels[0].start)
    }

    /// The entry in `col` of the block that is the whole board.
    pub fn top(&self, col: usize) -> Entry {
        Entry { level: self.levels.len() - 1, band: 0, col }
    }

    /// The entries of every level but 0, from the lowest level up.
    pub fn upper_entries(&self) -> impl Iterator<Item = Entry> {
        let levels = self.levels.iter().enumerate().skip(1);
        levels.flat_map(move |(level, slots)| {
            slots.clone().map(move |slot| self.entry(level, Slot(slot)))
        })
    }

    #[inline]
    pub fn slot(&self, Entry { level, band, col }: Entry) -> Slot {
        let block = band >> band_bits(level);
        Slot(self.levels[level].start + row_major::index(Pos::new(block, col), self.width))
    }

    /// The inverse of [`slot`](Self::slot).
    #[inline]
    pub fn entry(&self, level: usize, slot: Slot) -> Entry {
        let Pos { row: block, col } = row_major::pos(slot.0 - self.levels[level].start, self.width);
        Entry { level, band: block << band_bits(level), col }
    }
}

/// The logarithm of the number of bands in a block.
fn band_bits(level: usize) -> usize {
    level * FANOUT.ilog2() as usize
}
