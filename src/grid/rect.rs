//! Rectangles of positions.

use super::{Offset, Pos, Positions, shape::Shape};

/// A rectangle of positions.
///
/// You pass a `Rect` to [`Grid::view`](crate::Grid::view) to choose a part of a grid. The
/// [bounds](crate::Region::bounds) of a connected region are also a `Rect`.
///
/// A rectangle may hang over any edge of a grid, so you can find its corner by stepping up and left
/// from a centre. `view` returns an error if the rectangle hangs over an edge.
/// [`Grid::rect_around`](crate::Grid::rect_around) gives one that stops at the edges.
///
/// With the `serde` feature, a rectangle is saved as a struct with the three fields below.
///
/// ```
/// use gridpuzzle::{Pos, Rect};
///
/// let sudoku_box = Rect::new(Pos::new(3, 6), 3, 3);
/// assert!(sudoku_box.contains(Pos::new(5, 8)));
/// assert!(!sudoku_box.contains(Pos::new(6, 8)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The position of the top left corner.
    pub top_left: Pos,
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
}

impl Rect {
    /// Creates a rectangle of `height` rows and `width` columns, with its corner at `top_left`.
    ///
    /// ```
    /// use gridpuzzle::{Direction, Grid, Pos, Rect};
    ///
    /// let (grid, me) = (Grid::filled(5, 5, '.'), Pos::new(0, 2));
    /// let sight = Rect::new(me + Direction::UpLeft, 3, 3);
    /// assert!(sight.contains(me));
    /// assert_eq!(sight.positions().filter(|&pos| grid.contains(pos)).count(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(top_left: Pos, height: usize, width: usize) -> Self {
        Self { top_left, height, width }
    }

    /// Returns the smallest rectangle that contains all of `positions`.
    ///
    /// Returns `None` if there are no positions, or if the height or the width would overflow.
    ///
    /// ```
    /// use gridpuzzle::{Grid, Rect};
    ///
    /// let sky: Grid<char> = "....\n.#..\n..#.".parse()?;
    /// let stars = Rect::enclosing(sky.find_all(|&cell| cell == '#')).ok_or("no stars")?;
    /// assert_eq!(sky.view(stars)?.to_string(), "#.\n.#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias("bounding_box", "bounds"))]
    pub fn enclosing(positions: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let mut offsets = positions.into_iter().map(Pos::signed);
        let first = offsets.next()?;
        let (mut min, mut max) = (first, first);
        for Offset { rows, cols } in offsets {
            min = Offset::new(min.rows.min(rows), min.cols.min(cols));
            max = Offset::new(max.rows.max(rows), max.cols.max(cols));
        }
        let height = max.rows.abs_diff(min.rows).checked_add(1)?;
        let width = max.cols.abs_diff(min.cols).checked_add(1)?;
        Some(Self::new(Pos::default() + min, height, width))
    }

    /// Iterates over the positions in the rectangle, row by row and from left to right.
    ///
    /// # Panics
    ///
    /// Panics if the number of positions overflows a `usize`.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, Rect};
    ///
    /// let mut lights = Grid::filled(3, 4, 0);
    /// for pos in Rect::new(Pos::new(1, 1), 2, 2).positions() {
    ///     lights[pos] ^= 1;
    /// }
    /// assert_eq!(lights.to_string(), "0000\n0110\n0110");
    /// ```
    #[inline]
    #[track_caller]
    pub fn positions(self) -> Positions {
        let corner = self.top_left.signed();
        let room = |start: isize| isize::MAX.abs_diff(start).saturating_add(1);
        let height = self.height.min(room(corner.rows));
        let width = self.width.min(room(corner.cols));
        Positions::new(self.top_left, Shape { height, width })
    }

    /// Returns whether `pos` is inside the rectangle.
    #[inline]
    #[must_use]
    pub fn contains(self, pos: Pos) -> bool {
        let (corner, pos) = (self.top_left.signed(), pos.signed());
        let is_within = |at: isize, start: isize, len| at >= start && at.abs_diff(start) < len;
        is_within(pos.rows, corner.rows, self.height)
            && is_within(pos.cols, corner.cols, self.width)
    }
}
