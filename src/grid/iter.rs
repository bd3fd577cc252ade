//! Iteration over cells and positions, in reading order.

use alloc::vec;
use core::{
    iter::{FusedIterator, zip},
    slice,
};

use super::{Grid, Pos, Positions, positions::impl_searches_on_find_map};

impl<T> Grid<T> {
    /// Iterates over the cells in reading order.
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Iterates over mutable references to the cells, in reading order.
    #[inline]
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Iterates over all the positions of the grid, in reading order.
    ///
    /// The iterator does not borrow the grid, so you can change cells while you loop over it.
    ///
    /// For a pass over the whole grid that needs no positions, use [`map`](Self::map) or
    /// [`iter_mut`](Self::iter_mut). The compiler can vectorise those, but not a `for` loop over
    /// `positions`, which is [many times slower](crate::manual::benchmarks). If the pass needs
    /// positions, call `for_each` on [`entries`](Self::entries) or
    /// [`entries_mut`](Self::entries_mut).
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let mut grid = Grid::filled(2, 3, 0);
    /// for pos in grid.positions().filter(|pos| pos.row == pos.col) {
    ///     grid[pos] = 1;
    /// }
    /// assert_eq!(grid.to_string(), "100\n010");
    /// ```
    #[inline]
    pub fn positions(&self) -> Positions {
        Positions::new(Pos::new(0, 0), self.shape)
    }

    /// Iterates over `(position, cell)` pairs, in reading order.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let weights = Grid::from_rows([[5, 0], [1, 2]])?;
    /// let moment: usize = weights.entries().map(|(pos, weight)| pos.row * weight).sum();
    /// assert_eq!(moment, 3);
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    #[doc(alias("enumerate", "indexed_iter"))]
    pub fn entries(&self) -> Entries<slice::Iter<'_, T>> {
        Entries { positions: self.positions(), cells: self.iter() }
    }

    /// Iterates over `(position, cell)` pairs in reading order, and lets you change each cell.
    #[inline]
    pub fn entries_mut(&mut self) -> Entries<slice::IterMut<'_, T>> {
        Entries { positions: self.positions(), cells: self.iter_mut() }
    }

    /// Consumes the grid and iterates over `(position, cell)` pairs, in reading order.
    #[inline]
    pub fn into_entries(self) -> Entries<vec::IntoIter<T>> {
        Entries { positions: self.positions(), cells: self.into_iter() }
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

/// An iterator over the `(position, cell)` pairs of a grid, row by row and from left to right.
///
/// [`Grid::entries`], [`Grid::entries_mut`] and [`Grid::into_entries`] return it.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Entries<I> {
    positions: Positions,
    cells: I,
}

impl<I: Iterator> Iterator for Entries<I> {
    type Item = (Pos, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Some((self.positions.next()?, self.cells.next()?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        Option::zip(self.positions.nth(n), self.cells.nth(n))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn last(self) -> Option<Self::Item> {
        self.positions.last().zip(self.cells.last())
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, mut f: F) -> B {
        let Self { positions, mut cells } = self;
        positions.fold_rows(init, |folded, row, cols| {
            let entries = zip(cols, &mut cells).map(|(col, cell)| (Pos::new(row, col), cell));
            entries.fold(folded, &mut f)
        })
    }

    #[inline]
    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, mut f: F) -> Option<B> {
        let Self { positions, cells } = self;
        // `Some(None)` ends the scan if there is no cell, which compiles better than a panic.
        positions
            .find_map(|pos| cells.next().map_or(Some(None), |cell| f((pos, cell)).map(Some)))?
    }

    impl_searches_on_find_map!();
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Entries<I> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        Some((self.positions.next_back()?, self.cells.next_back()?))
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        Option::zip(self.positions.nth_back(n), self.cells.nth_back(n))
    }
}

impl<I: Iterator> ExactSizeIterator for Entries<I> {}
impl<I: Iterator> FusedIterator for Entries<I> {}
