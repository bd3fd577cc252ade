//! The rules, one row at a time.
//!
//! A side-step is always followed by a fall, so the two count as one diagonal *move*. Every move
//! then goes down exactly one row.

use alloc::{vec, vec::Vec};

use super::Cell;
use crate::{Grid, Pos, row_major};

/// A move, as a code of two bits: 1 for left, 2 for straight down and 3 for right. None is zero, so
/// a packed list of moves needs no length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct MoveCode(pub u8);

impl MoveCode {
    pub const LEFT: Self = Self(1);
    pub const DOWN: Self = Self(2);
    pub const RIGHT: Self = Self(3);

    /// The columns that it goes to the right.
    #[inline]
    fn drift(self) -> isize {
        isize::from(self.0) - isize::from(Self::DOWN.0)
    }
}

/// A cell on a stone's way. Unlike a [`Pos`], it is read without a multiplication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    /// The row-major index.
    pub index: usize,
    pub col: usize,
}

impl Cursor {
    #[inline]
    pub fn new(cells: &Grid<Cell>, pos: Pos) -> Self {
        Self { index: row_major::index(pos, cells.width()), col: pos.col }
    }

    #[inline]
    pub fn pos(self, cells: &Grid<Cell>) -> Pos {
        row_major::pos(self.index, cells.width())
    }

    #[inline]
    pub fn is_empty(self, cells: &Grid<Cell>) -> bool {
        cells.as_slice()[self.index] == Cell::Empty
    }

    /// The move of a stone that is here, or `None` if it rests.
    #[expect(clippy::inline_always, reason = "a call costs as much as the move")]
    #[inline(always)]
    pub fn next_move(self, cells: &Grid<Cell>) -> Option<MoveCode> {
        let (all, width) = (cells.as_slice(), cells.width());
        let (here, under) = (self.index, self.index + width);
        let are_empty = |a: usize, b: usize| all[a] == Cell::Empty && all[b] == Cell::Empty;
        match all.get(under)? {
            Cell::Empty => Some(MoveCode::DOWN),
            Cell::Stone if self.col > 0 && are_empty(under - 1, here - 1) => Some(MoveCode::LEFT),
            Cell::Stone if self.col + 1 < width && are_empty(under + 1, here + 1) => {
                Some(MoveCode::RIGHT)
            }
            Cell::Stone | Cell::Wall => None,
        }
    }

    /// Where `step` leads from here.
    #[inline]
    pub fn after(self, cells: &Grid<Cell>, step: MoveCode) -> Self {
        let index = (self.index + cells.width()).wrapping_add_signed(step.drift());
        Self { index, col: self.col.wrapping_add_signed(step.drift()) }
    }

    /// Where a straight fall from here ends.
    #[inline]
    pub fn after_fall(mut self, cells: &Grid<Cell>) -> Self {
        while cells.as_slice().get(self.index + cells.width()) == Some(&Cell::Empty) {
            self.index += cells.width();
        }
        self
    }

    /// Where `step` came from, to lead here.
    #[inline]
    pub fn before(self, cells: &Grid<Cell>, step: MoveCode) -> Self {
        let index = self.index.wrapping_add_signed(-step.drift()) - cells.width();
        Self { index, col: self.col.wrapping_add_signed(-step.drift()) }
    }
}

/// Where a stone thrown into the open column `col` comes to rest.
pub(super) fn rest(cells: &Grid<Cell>, col: usize) -> Cursor {
    let mut at = Cursor { index: col, col };
    loop {
        at = at.after_fall(cells);
        let Some(slide) = at.next_move(cells) else { return at };
        at = at.after(cells, slide);
    }
}

/// Every cell that it passes on the way, side-steps included.
pub(super) fn path(cells: &Grid<Cell>, col: usize) -> Vec<Pos> {
    let mut path = vec![Pos::new(0, col)];
    let mut at = Cursor { index: col, col };
    for row in 0.. {
        let Some(step) = at.next_move(cells) else { break };
        at = at.after(cells, step);
        if step != MoveCode::DOWN {
            path.push(Pos::new(row, at.col));
        }
        path.push(Pos::new(row + 1, at.col));
    }
    path
}
