//! The throws that have been made, for undoing, listing and saving them.

use core::iter::FusedIterator;

use super::{Cell, band_path::BAND_ROWS, packed_stack::PackedStack};
use crate::Grid;

/// One stone that was thrown.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    /// The row-major index of the cell where it rests.
    pub rest_index: usize,
    /// The column that it was thrown into.
    pub col: usize,
    /// The number of moves that it added to a cached path without logging them. Only
    /// [`PathCache::undo`](super::path_cache::PathCache::undo) reads this.
    pub unlogged_moves: usize,
}

/// A stack of throws, in a few bytes each.
#[derive(Clone)]
pub(super) struct History(PackedStack);

impl History {
    pub fn new(cells: &Grid<Cell>) -> Self {
        Self(PackedStack::new([cells.as_slice().len(), cells.width(), BAND_ROWS]))
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[expect(clippy::inline_always, reason = "a call costs as much as the push")]
    #[inline(always)]
    pub fn push(&mut self, throw: Throw) {
        self.0.push([throw.rest_index, throw.col, throw.unlogged_moves]);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Throw> {
        self.0.pop_if(|_| true).map(unpack)
    }

    /// From the first throw to the last.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = Throw> + ExactSizeIterator + FusedIterator + Clone {
        self.0.iter().map(unpack)
    }
}

#[inline]
fn unpack([rest_index, col, unlogged_moves]: [usize; 3]) -> Throw {
    Throw { rest_index, col, unlogged_moves }
}
