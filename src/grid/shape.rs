//! A grid's two dimensions, and all arithmetic on them.

use core::{fmt, ops::Range};

use super::{Offset, Pos, Rect};
use crate::row_major;

/// An error about height and width, from building a grid, combining two grids or taking a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The number of cells is not `height * width`.
    #[error("a {height}x{width} grid cannot be made of {found} cells")]
    CellCount {
        /// The requested height.
        height: usize,
        /// The requested width.
        width: usize,
        /// The number of cells given.
        found: usize,
    },
    /// A row has a different length from the first row.
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    RaggedRow {
        /// The index of the row, counted from zero.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// Two grids that were to be combined differ in height or in width.
    #[error("a {height}x{width} grid cannot be combined with a {other_height}x{other_width} one")]
    Mismatch {
        /// The height of the first grid.
        height: usize,
        /// The width of the first grid.
        width: usize,
        /// The height of the second grid.
        other_height: usize,
        /// The width of the second grid.
        other_width: usize,
    },
    /// A rectangle extends past an edge of the grid.
    #[error(
        "the {}x{} rectangle at {} reaches outside the {height}x{width} grid",
        rect.height, rect.width, rect.top_left
    )]
    RectOutside {
        /// The requested rectangle.
        rect: Rect,
        /// The height of the grid.
        height: usize,
        /// The width of the grid.
        width: usize,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shape {
    pub height: usize,
    pub width: usize,
}

impl Shape {
    /// Returns `None` above `isize::MAX` cells, since no allocation can be larger. The limit
    /// applies to zero-sized cells too, because [`Self::step`] relies on it.
    #[inline]
    pub fn checked_cell_count(self) -> Option<usize> {
        self.height.checked_mul(self.width).filter(|&count| isize::try_from(count).is_ok())
    }

    /// Panics if the count overflows.
    #[inline]
    #[track_caller]
    pub fn cell_count(self) -> usize {
        let Some(count) = self.checked_cell_count() else {
            panic!("a {self} grid is too large to allocate");
        };
        count
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self { height: self.width, width: self.height }
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    /// Whether all eight cells around `pos` are inside.
    #[inline]
    pub fn surrounds(self, pos: Pos) -> bool {
        let (height, width) = (self.height.saturating_sub(2), self.width.saturating_sub(2));
        Self { height, width }.contains(pos - Offset::new(1, 1))
    }

    /// The row-major index of a position that is inside.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        row_major::index(pos, self.width)
    }

    /// The indices of a row that is inside.
    #[inline]
    pub fn row_range(self, row: usize) -> Range<usize> {
        row * self.width..(row + 1) * self.width
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        row_major::pos(index, self.width)
    }

    /// Moves from a position that is inside. A coordinate that goes below zero wraps to a huge
    /// one, so one comparison checks both ends of an axis.
    #[inline]
    pub fn step(self, from: Pos, by: Offset) -> Option<Pos> {
        let to = from + by;
        self.contains(to).then_some(to)
    }

    /// Moves from a position that is inside, with opposite edges joined.
    #[inline]
    pub fn wrapping_step(self, from: Pos, by: Offset) -> Pos {
        self.step(from, by).unwrap_or_else(|| {
            Pos::new(wrap(from.row, by.rows, self.height), wrap(from.col, by.cols, self.width))
        })
    }

    /// Moves from a position that is inside, with opposite edges joined if `wraps` is true.
    #[inline]
    pub fn step_or_wrap(self, from: Pos, by: Offset, wraps: bool) -> Option<Pos> {
        if wraps { Some(self.wrapping_step(from, by)) } else { self.step(from, by) }
    }

    #[cold]
    #[track_caller]
    pub fn panic_outside(self, pos: Pos) -> ! {
        panic!("{pos} is outside the {self} grid")
    }
}

/// `from + by` modulo `len`, for `from < len`.
#[inline]
pub(super) fn wrap(from: usize, by: isize, len: usize) -> usize {
    let distance = by.unsigned_abs() % len;
    let back = if by < 0 { distance } else { len - distance };
    from.checked_sub(back).unwrap_or_else(|| from + (len - back))
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.height, self.width)
    }
}
