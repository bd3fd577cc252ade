//! Rows as slices and columns as iterators.

use core::{iter::FusedIterator, mem};

use super::{Grid, pure_map::PureMap, shape::Shape};

impl<T> Grid<T> {
    /// Returns a row as a slice, or `None` if there is no such row.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.row(1), Some(&[3, 4][..]));
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn row(&self, row: usize) -> Option<&[T]> {
        (row < self.height()).then(|| &self.cells[self.shape.row_range(row)])
    }

    /// Returns a row as a mutable slice, or `None` if there is no such row.
    #[inline]
    #[must_use]
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        (row < self.height()).then(|| &mut self.cells[self.shape.row_range(row)])
    }

    /// Iterates over the rows from top to bottom. Each row is a slice.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert!(grid.rows().map(|row| row.iter().sum::<i32>()).eq([3, 7]));
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    pub fn rows(&self) -> Rows<'_, T> {
        Rows { cells: &self.cells, shape: self.shape, stride: self.width() }
    }

    /// Iterates over the rows from top to bottom. Each row is a mutable slice.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let mut grid = Grid::from_rows([[2, 1], [4, 3]])?;
    /// grid.rows_mut().for_each(|row| row.sort());
    /// assert_eq!(grid.to_string(), "12\n34");
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    pub fn rows_mut(&mut self) -> RowsMut<'_, T> {
        RowsMut { shape: self.shape, stride: self.width(), cells: &mut self.cells }
    }

    /// Returns an iterator over the cells of a column, from top to bottom.
    ///
    /// Returns `None` if there is no such column.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert!(grid.col(1).unwrap().eq(&[2, 4]));
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "column")]
    pub fn col(
        &self,
        col: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        (col < self.width()).then(|| self.col_inside(col))
    }

    /// Returns an iterator over mutable references to the cells of a column, from top to bottom.
    ///
    /// Returns `None` if there is no such column.
    #[inline]
    #[must_use]
    #[doc(alias = "column_mut")]
    pub fn col_mut(
        &mut self,
        col: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        let width = self.width();
        let rows = (col < width).then(|| self.cells.chunks_exact_mut(width))?;
        Some(PureMap::new(rows, move |row| &mut row[col]))
    }

    /// Iterates over the columns from left to right. Each column is an iterator over its cells.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let grid: Grid<char> = "ab\ncd".parse()?;
    /// assert!(grid.cols().map(String::from_iter).eq(["ac", "bd"]));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias = "columns")]
    pub fn cols(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        PureMap::new(0..self.width(), |col| self.col_inside(col))
    }

    #[inline]
    fn col_inside(
        &self,
        col: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        PureMap::new(self.cells.chunks_exact(self.width()), move |row| &row[col])
    }
}

/// An iterator over the rows of a grid or a view, as slices.
///
/// [`Grid::rows`] and [`GridView::rows`](crate::GridView::rows) return it.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Rows<'a, T> {
    /// Starts at the first cell of the first row that has not been yielded.
    pub(super) cells: &'a [T],
    pub(super) shape: Shape,
    /// Cells from the start of one row to the start of the next.
    pub(super) stride: usize,
}

impl<T> Clone for Rows<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<'a, T> Iterator for Rows<'a, T> {
    type Item = &'a [T];

    #[inline]
    fn next(&mut self) -> Option<&'a [T]> {
        self.shape.height = self.shape.height.checked_sub(1)?;
        let (row, rest) = self.cells.split_at(self.stride.min(self.cells.len()));
        self.cells = rest;
        Some(&row[..self.shape.width])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.shape.height, Some(self.shape.height))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let skipped = n.min(self.shape.height);
        self.shape.height -= skipped;
        let start = skipped.saturating_mul(self.stride).min(self.cells.len());
        self.cells = &self.cells[start..];
        self.next()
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

impl<T> DoubleEndedIterator for Rows<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.shape.height = self.shape.height.checked_sub(1)?;
        Some(&self.cells[self.shape.height * self.stride..][..self.shape.width])
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.shape.height = self.shape.height.saturating_sub(n);
        self.next_back()
    }
}

impl<T> ExactSizeIterator for Rows<'_, T> {}
impl<T> FusedIterator for Rows<'_, T> {}

/// An iterator over the rows of a grid or a view, as mutable slices.
///
/// [`Grid::rows_mut`] and [`GridViewMut::rows_mut`](crate::GridViewMut::rows_mut) return it.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct RowsMut<'a, T> {
    pub(super) cells: &'a mut [T],
    pub(super) shape: Shape,
    pub(super) stride: usize,
}

impl<'a, T> Iterator for RowsMut<'a, T> {
    type Item = &'a mut [T];

    #[inline]
    fn next(&mut self) -> Option<&'a mut [T]> {
        self.shape.height = self.shape.height.checked_sub(1)?;
        let cells = mem::take(&mut self.cells);
        let (row, rest) = cells.split_at_mut(self.stride.min(cells.len()));
        self.cells = rest;
        Some(&mut row[..self.shape.width])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.shape.height, Some(self.shape.height))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let skipped = n.min(self.shape.height);
        self.shape.height -= skipped;
        let start = skipped.saturating_mul(self.stride).min(self.cells.len());
        self.cells = &mut mem::take(&mut self.cells)[start..];
        self.next()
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

impl<T> DoubleEndedIterator for RowsMut<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.shape.height = self.shape.height.checked_sub(1)?;
        let (rest, row) = mem::take(&mut self.cells).split_at_mut(self.shape.height * self.stride);
        self.cells = rest;
        Some(&mut row[..self.shape.width])
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.shape.height = self.shape.height.saturating_sub(n);
        self.next_back()
    }
}

impl<T> ExactSizeIterator for RowsMut<'_, T> {}
impl<T> FusedIterator for RowsMut<'_, T> {}
