//! The iterator behind [`Grid::find_all`].
//!
//! It scans in two ways. `next` skips ahead in the slice of cells, which is quickest when few of
//! them match. `fold` goes row by row, and so can do without a branch when many match.

use core::{
    iter::{FusedIterator, zip},
    slice,
};

use super::{Grid, Pos};

pub(super) struct FindAll<'a, T, Wanted> {
    /// The cells that neither end has tried, and the row-major index of the first.
    cells: slice::Iter<'a, T>,
    start: usize,
    wanted: Wanted,
    width: usize,
    /// The row of the latest match, and the index at which that row starts.
    row: usize,
    row_start: usize,
}

impl<'a, T, Wanted> FindAll<'a, T, Wanted> {
    #[inline]
    pub fn new(grid: &'a Grid<T>, wanted: Wanted) -> Self {
        Self { cells: grid.iter(), start: 0, wanted, width: grid.width(), row: 0, row_start: 0 }
    }

    /// Dividing is slow, so it is done once for each row that has a match.
    #[inline]
    fn pos(&mut self, index: usize) -> Pos {
        if index.wrapping_sub(self.row_start) >= self.width {
            self.row = index / self.width;
            self.row_start = self.row * self.width;
        }
        Pos::new(self.row, index - self.row_start)
    }
}

impl<T, Wanted: FnMut(&T) -> bool> Iterator for FindAll<'_, T, Wanted> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let index = self.start + self.cells.position(&mut self.wanted)?;
        self.start = index + 1;
        Some(self.pos(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.cells.len()))
    }

    #[inline]
    fn count(mut self) -> usize {
        self.cells.filter(|cell| (self.wanted)(cell)).count()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(mut self, init: B, mut f: F) -> B {
        // A `mut` parameter would stay in the caller's memory, and a local goes in registers.
        let (mut folded, mut rest) = (init, self.cells.as_slice());
        if rest.is_empty() {
            return folded;
        }
        let mut first = self.pos(self.start);
        while !rest.is_empty() {
            let (row, below) = rest.split_at(rest.len().min(self.width - first.col));
            for (right, cell) in row.iter().enumerate() {
                if (self.wanted)(cell) {
                    folded = f(folded, Pos::new(first.row, first.col + right));
                }
            }
            (first, rest) = (Pos::new(first.row + 1, 0), below);
        }
        folded
    }
}

impl<T, Wanted: FnMut(&T) -> bool> DoubleEndedIterator for FindAll<'_, T, Wanted> {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        let index = self.start + self.cells.rposition(&mut self.wanted)?;
        Some(self.pos(index))
    }

    #[inline]
    fn rfold<B, F: FnMut(B, Pos) -> B>(mut self, init: B, mut f: F) -> B {
        let cells = zip(self.start..self.start + self.cells.len(), self.cells.clone());
        cells.rfold(
            init,
            |folded, (index, cell)| {
                if (self.wanted)(cell) { f(folded, self.pos(index)) } else { folded }
            },
        )
    }
}

impl<T, Wanted: FnMut(&T) -> bool> FusedIterator for FindAll<'_, T, Wanted> {}
