//! Reaching and finding cells.

use alloc::vec::Vec;
use core::{
    iter::FusedIterator,
    ops::{Index, IndexMut},
};

use super::{Grid, Pos, find_all::FindAll};

impl<T> Grid<T> {
    /// Returns the number of rows.
    #[inline]
    #[must_use]
    pub fn height(&self) -> usize {
        self.shape.height
    }

    /// Returns the number of columns.
    #[inline]
    #[must_use]
    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// Returns whether the grid has no cells.
    #[inline]
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Returns whether `pos` is inside the grid.
    #[inline]
    #[must_use]
    #[doc(alias = "in_bounds")]
    pub fn contains(&self, pos: Pos) -> bool {
        self.shape.contains(pos)
    }

    /// Returns the cell at `pos`, or `None` if `pos` is outside the grid.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let grid = Grid::filled(3, 2, 7);
    /// assert_eq!(grid.get(Pos::new(2, 1)), Some(&7));
    /// assert_eq!(grid.get(Pos::new(1, 2)), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self.cells[self.shape.index(pos)])
    }

    /// Returns a mutable reference to the cell at `pos`, or `None` if `pos` is outside the grid.
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.contains(pos).then(|| &mut self.cells[self.shape.index(pos)])
    }

    /// Returns the position of the first cell for which `predicate` returns `true`.
    ///
    /// The cells are tried in reading order. The result is `None` if no cell matches.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let maze: Grid<char> = "..#\n#S.".parse()?;
    /// assert_eq!(maze.find(|&cell| cell == 'S'), Some(Pos::new(1, 1)));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias = "position")]
    pub fn find(&self, predicate: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.iter().position(predicate).map(|index| self.shape.pos(index))
    }

    /// Iterates in reading order over the positions of the cells for which `predicate` returns
    /// `true`.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let maze: Grid<char> = "..#\n#S.".parse()?;
    /// assert!(maze.find_all(|&cell| cell == '#').eq([Pos::new(0, 2), Pos::new(1, 0)]));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[inline]
    pub fn find_all(
        &self,
        predicate: impl FnMut(&T) -> bool,
    ) -> impl DoubleEndedIterator<Item = Pos> + FusedIterator {
        FindAll::new(self, predicate)
    }

    /// Counts the cells for which `predicate` returns `true`.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let maze: Grid<char> = "..#\n#S.".parse()?;
    /// assert_eq!(maze.count(|&cell| cell == '#'), 2);
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn count(&self, mut predicate: impl FnMut(&T) -> bool) -> usize {
        // Sums that fit in a byte vectorise far better than a count in a word.
        let sum = |run: &[T]| run.iter().map(|cell| u8::from(predicate(cell))).sum::<u8>();
        self.cells.chunks(128).map(sum).map(usize::from).sum()
    }

    /// Returns all the cells as one slice, in reading order.
    #[inline]
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// Returns all the cells as one mutable slice, in reading order.
    #[inline]
    #[must_use]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Converts the grid into a vector of its cells in reading order, without copying them.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    /// # Panics
    ///
    /// Panics if the row or the column of `pos` is outside the grid. [`Grid::get`] returns `None`
    /// instead.
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(cell) = self.get(pos) else { self.shape.panic_outside(pos) };
        cell
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    /// # Panics
    ///
    /// Panics if the row or the column of `pos` is outside the grid. [`Grid::get_mut`] returns
    /// `None` instead.
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let shape = self.shape;
        let Some(cell) = self.get_mut(pos) else { shape.panic_outside(pos) };
        cell
    }
}
