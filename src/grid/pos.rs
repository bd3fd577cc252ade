//! Positions, and their arithmetic.

use core::{
    fmt,
    ops::{Add, AddAssign, Sub, SubAssign},
};

use super::Offset;

/// A position in a grid, given as a row and a column.
///
/// Both are counted from zero, starting at the top left corner.
///
/// `pos + offset` and `pos - offset` move a position by an [`Offset`] or a
/// [`Direction`](crate::Direction). Subtracting two positions, as in `to - from`, gives the
/// `Offset` between them.
///
/// These operators never panic. A step off any edge of a grid gives a position outside that grid,
/// and a step back gives the original position again. The row above row 0 is stored as
/// `usize::MAX`, and so is the column left of column 0. That counts as -1 in distances, in a
/// [`Rect`](crate::Rect), in [`checked_add`](Self::checked_add) and when printed with `{}`. Sorting
/// and `{:?}` use the stored number. For coordinates on an endless plane, use an `Offset`.
///
/// Positions sort row by row from the top, and from left to right within each row.
///
/// With the `serde` feature, a position is saved as a struct with the fields `row` and `col`.
///
/// ```
/// use gridpuzzle::{Direction, Offset, Pos};
///
/// let pos = Pos::new(1, 4);
/// assert_eq!(pos + Direction::Left * 3, Pos::new(1, 1));
/// assert_eq!(pos - Direction::Down, Pos::new(0, 4));
/// assert_eq!(Pos::new(3, 1) - pos, Offset::new(2, -3));
/// assert!(pos < Pos::new(2, 0));
/// assert_eq!(pos.to_string(), "(row 1, col 4)");
/// assert_eq!((pos + Direction::Up * 2).to_string(), "(row -1, col 4)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("Point", "Coord", "Position"))]
pub struct Pos {
    /// The row. The top row is 0.
    pub row: usize,
    /// The column. The leftmost column is 0.
    pub col: usize,
}

impl Pos {
    /// Creates the position at `row` and `col`.
    #[inline]
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns this position moved by an [`Offset`] or a [`Direction`](crate::Direction).
    ///
    /// Returns `None` if the new row or column would be below zero or above `isize::MAX`. To check
    /// against the bottom and right edges of a grid as well, use [`Grid::step`](crate::Grid::step).
    ///
    /// ```
    /// use gridpuzzle::{Direction, Offset, Pos};
    ///
    /// assert_eq!(Pos::new(2, 0).checked_add(Offset::new(-2, 1)), Some(Pos::new(0, 1)));
    /// assert_eq!(Pos::new(2, 0).checked_add(Direction::Left), None);
    ///
    /// let outside = Pos::new(2, 0) + Direction::Left;
    /// assert_eq!(outside.checked_add(Direction::Right), Some(Pos::new(2, 0)));
    /// assert_eq!(outside.checked_add(Direction::Left), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn checked_add(self, offset: impl Into<Offset>) -> Option<Self> {
        let (from, by) = (self.signed(), offset.into());
        let to = self + by;
        // The sum must not be negative, nor have wrapped round from two negative terms. One test
        // of all the sign bits is quicker than a branch for each.
        let Offset { rows, cols } = to.signed();
        let signs = rows | cols | (from.rows & by.rows) | (from.cols & by.cols);
        (signs >= 0).then_some(to)
    }

    /// Returns the offset that leads from this position to `other`.
    ///
    /// Returns `None` if the difference in rows or in columns does not fit in an `isize`.
    ///
    /// ```
    /// use gridpuzzle::Pos;
    ///
    /// let (piece, jumped) = (Pos::new(4, 1), Pos::new(3, 2));
    /// let landing = piece.offset_to(jumped).map(|jump| jumped + jump);
    /// assert_eq!(landing, Some(Pos::new(2, 3)));
    /// ```
    #[inline]
    #[must_use]
    pub fn offset_to(self, other: Self) -> Option<Offset> {
        let (from, to) = (self.signed(), other.signed());
        Some(Offset::new(to.rows.checked_sub(from.rows)?, to.cols.checked_sub(from.cols)?))
    }

    /// Returns the number of horizontal and vertical steps from this position to `other`.
    ///
    /// The result saturates at `usize::MAX`.
    ///
    /// ```
    /// # use gridpuzzle::Pos;
    /// assert_eq!(Pos::new(1, 5).manhattan_distance(Pos::new(3, 2)), 5);
    /// ```
    #[inline]
    #[must_use]
    pub fn manhattan_distance(self, other: Self) -> usize {
        let (from, to) = (self.signed(), other.signed());
        from.rows.abs_diff(to.rows).saturating_add(from.cols.abs_diff(to.cols))
    }

    /// Returns the number of moves that a chess king needs to get from this position to `other`.
    ///
    /// ```
    /// # use gridpuzzle::Pos;
    /// assert_eq!(Pos::new(1, 5).chebyshev_distance(Pos::new(3, 2)), 3);
    /// ```
    #[inline]
    #[must_use]
    pub fn chebyshev_distance(self, other: Self) -> usize {
        let (from, to) = (self.signed(), other.signed());
        from.rows.abs_diff(to.rows).max(from.cols.abs_diff(to.cols))
    }

    /// The coordinates, with those above or left of the grid as negative numbers.
    #[inline]
    pub(super) fn signed(self) -> Offset {
        Offset::new(self.row.cast_signed(), self.col.cast_signed())
    }
}

/// `pos + offset` moves a position by an [`Offset`] or a [`Direction`](crate::Direction).
///
/// A step off any edge of a grid gives a position outside that grid. To get `None` instead, use
/// [`Grid::step`](crate::Grid::step). To come back in at the opposite edge, use
/// [`Grid::wrapping_step`](crate::Grid::wrapping_step).
///
/// ```
/// use gridpuzzle::{Direction, Grid, Pos};
///
/// let grid: Grid<char> = "abc\ndef".parse()?;
/// let pos = Pos::new(0, 0);
/// let around = Direction::FOUR.map(|direction| grid.get(pos + direction));
/// assert_eq!(around, [None, Some(&'b'), Some(&'d'), None]);
/// assert_eq!(pos + Direction::Up + Direction::Down, pos);
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
impl<By: Into<Offset>> Add<By> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, offset: By) -> Self {
        let Offset { rows, cols } = offset.into();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

/// `pos += offset` is the same as `pos = pos + offset`.
impl<By: Into<Offset>> AddAssign<By> for Pos {
    #[inline]
    fn add_assign(&mut self, offset: By) {
        *self = *self + offset;
    }
}

/// `pos - offset` moves a position in the opposite direction to `pos + offset`.
impl<By: Into<Offset>> Sub<By> for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, offset: By) -> Self {
        self + -offset.into()
    }
}

/// `pos -= offset` is the same as `pos = pos - offset`.
impl<By: Into<Offset>> SubAssign<By> for Pos {
    #[inline]
    fn sub_assign(&mut self, offset: By) {
        *self = *self - offset;
    }
}

/// `to - from` is the offset that leads from `from` to `to`.
///
/// `(pos + offset) - pos` always equals `offset`, even if `pos + offset` is outside the grid.
/// [`Pos::offset_to`] is the checked form.
///
/// ```
/// use gridpuzzle::{Direction, Offset, Pos};
///
/// let (antenna, twin) = (Pos::new(3, 4), Pos::new(5, 5));
/// assert_eq!(twin + (twin - antenna), Pos::new(7, 6));
///
/// let corner = Pos::new(0, 0);
/// assert_eq!((corner + Direction::Up) - corner, Offset::new(-1, 0));
/// ```
impl Sub for Pos {
    type Output = Offset;

    #[inline]
    fn sub(self, from: Self) -> Offset {
        let (rows, cols) = (self.row.wrapping_sub(from.row), self.col.wrapping_sub(from.col));
        Offset::new(rows.cast_signed(), cols.cast_signed())
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Offset { rows: row, cols: col } = self.signed();
        write!(f, "(row {row}, col {col})")
    }
}
