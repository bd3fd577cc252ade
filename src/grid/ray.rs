//! Moving in a straight line: one step, or all the way to the edge.

use core::{iter::FusedIterator, ops::Range};

use super::{Direction, Grid, Offset, Pos};

impl<T> Grid<T> {
    /// Returns `pos` moved by a [`Direction`] or an [`Offset`].
    ///
    /// Returns `None` if either `pos` or the new position is outside the grid.
    ///
    /// ```
    /// # use gridpuzzle::{Direction, Grid, Pos};
    /// let grid = Grid::filled(2, 3, ());
    /// assert_eq!(grid.step(Pos::new(1, 1), Direction::Right), Some(Pos::new(1, 2)));
    /// assert_eq!(grid.step(Pos::new(1, 1), Direction::Down), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn step(&self, pos: Pos, offset: impl Into<Offset>) -> Option<Pos> {
        if self.contains(pos) { self.shape.step(pos, offset.into()) } else { None }
    }

    /// Returns `pos` moved by a [`Direction`] or an [`Offset`], wrapping at the edges of the grid.
    ///
    /// To *wrap* means that a step over one edge comes back in at the opposite edge. The result is
    /// `None` only if `pos` itself is outside the grid.
    ///
    /// ```
    /// # use gridpuzzle::{Direction, Grid, Pos};
    /// let grid = Grid::filled(2, 3, ());
    /// assert_eq!(grid.wrapping_step(Pos::new(1, 0), Direction::Left), Some(Pos::new(1, 2)));
    /// ```
    #[inline]
    #[must_use]
    pub fn wrapping_step(&self, pos: Pos, offset: impl Into<Offset>) -> Option<Pos> {
        self.contains(pos).then(|| self.shape.wrapping_step(pos, offset.into()))
    }

    /// Iterates over the positions in a straight line from `pos` to the edge of the grid.
    ///
    /// The line starts with `pos` itself and continues in `direction`. The iterator is empty if
    /// `pos` is outside the grid. It does not borrow the grid.
    ///
    /// ```
    /// # use gridpuzzle::{Direction, Grid, Pos};
    /// let letters: Grid<char> = "c..\n.a.\n..t".parse()?;
    /// let ray = letters.ray(Pos::new(0, 0), Direction::DownRight);
    /// assert!(ray.map(|pos| letters[pos]).eq("cat".chars()));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[inline]
    pub fn ray(&self, pos: Pos, direction: Direction) -> Ray {
        let offset = Offset::from(direction);
        let room = |at: usize, by: isize, len: usize| match by {
            ..0 => at + 1,
            0 => usize::MAX,
            1.. => len - at,
        };
        let len = if self.contains(pos) {
            room(pos.row, offset.rows, self.height()).min(room(pos.col, offset.cols, self.width()))
        } else {
            0
        };
        Ray { start: pos, offset, steps: 0..len }
    }
}

/// An iterator over the positions in a straight line. [`Grid::ray`] returns it.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Ray {
    start: Pos,
    offset: Offset,
    steps: Range<usize>,
}

impl Ray {
    #[inline]
    fn after(&self, steps: usize) -> Pos {
        self.start + self.offset * steps.cast_signed()
    }
}

impl Iterator for Ray {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.steps.next().map(|steps| self.after(steps))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.steps.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.steps.nth(n).map(|steps| self.after(steps))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }
}

impl DoubleEndedIterator for Ray {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.steps.next_back().map(|steps| self.after(steps))
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.steps.nth_back(n).map(|steps| self.after(steps))
    }
}

impl ExactSizeIterator for Ray {}
impl FusedIterator for Ray {}
