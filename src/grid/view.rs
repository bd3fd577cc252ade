//! Borrowed rectangles of a grid.

use core::{
    fmt,
    iter::zip,
    ops::{Index, IndexMut},
};

use super::{Grid, Pos, Rect, Rows, RowsMut, ShapeError, print, shape::Shape};
use crate::row_major;

impl<T> Grid<T> {
    /// Borrows a rectangular part of the grid as a view.
    ///
    /// Positions in the view are counted from the top left corner of the rectangle.
    ///
    /// # Errors
    ///
    /// Returns [`ShapeError::RectOutside`] if `rect` extends past an edge of the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, Rect};
    ///
    /// let grid: Grid<char> = "abc\ndef\nghi".parse()?;
    /// let corner = grid.view(Rect::new(Pos::new(1, 1), 2, 2))?;
    /// assert_eq!(corner[Pos::new(0, 1)], 'f');
    ///
    /// let cropped: Grid<char> = corner.to_grid();
    /// assert_eq!(cropped.to_string(), "ef\nhi");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[doc(alias("crop", "subgrid", "window"))]
    pub fn view(&self, rect: Rect) -> Result<GridView<'_, T>, ShapeError> {
        let (start, shape, stride) = self.locate(rect)?;
        Ok(GridView { cells: &self.cells[start..], shape, stride })
    }

    /// Borrows a rectangular part of the grid as a view through which you can change the cells.
    ///
    /// Positions in the view are counted from the top left corner of the rectangle.
    ///
    /// # Errors
    ///
    /// Returns [`ShapeError::RectOutside`] if `rect` extends past an edge of the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, Rect};
    ///
    /// let mut dungeon = Grid::filled(3, 4, '#');
    /// dungeon.view_mut(Rect::new(Pos::new(1, 1), 1, 2))?.fill('.');
    /// assert_eq!(dungeon.to_string(), "####\n#..#\n####");
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    ///
    /// To paste one grid into another, copy whole rows into a view. That is much quicker than
    /// copying cell by cell. For cells that are not `Copy`, use `clone_from_slice`.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos, Rect};
    /// let mut field = Grid::filled(3, 4, '.');
    /// let piece: Grid<char> = "ab\ncd".parse()?;
    /// let place = Rect::new(Pos::new(1, 2), piece.height(), piece.width());
    /// for (to, from) in field.view_mut(place)?.rows_mut().zip(piece.rows()) {
    ///     to.copy_from_slice(from);
    /// }
    /// assert_eq!(field.to_string(), "....\n..ab\n..cd");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[doc(alias("paste", "blit"))]
    pub fn view_mut(&mut self, rect: Rect) -> Result<GridViewMut<'_, T>, ShapeError> {
        let (start, shape, stride) = self.locate(rect)?;
        Ok(GridViewMut { cells: &mut self.cells[start..], shape, stride })
    }

    /// Returns the rectangle of cells that are at most `radius` rows and columns from `centre`.
    ///
    /// The rectangle is cut off at the edges of the grid, so [`view`](Self::view) always accepts
    /// it. It is empty if `centre` is outside the grid.
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos};
    ///
    /// let mut wall = Grid::filled(3, 5, '#');
    /// let blast = wall.rect_around(Pos::new(0, 1), 1);
    /// wall.view_mut(blast)?.fill('.');
    /// assert_eq!(wall.to_string(), "...##\n...##\n#####");
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias("field_of_view", "radius", "clip"))]
    pub fn rect_around(&self, centre: Pos, radius: usize) -> Rect {
        if !self.contains(centre) {
            return Rect::default();
        }
        let (top, left) = (centre.row.saturating_sub(radius), centre.col.saturating_sub(radius));
        let bottom = centre.row.saturating_add(radius).min(self.height() - 1);
        let right = centre.col.saturating_add(radius).min(self.width() - 1);
        Rect::new(Pos::new(top, left), bottom - top + 1, right - left + 1)
    }

    /// The index of the rectangle's first cell, its shape, and the distance between its rows.
    #[inline]
    fn locate(&self, rect: Rect) -> Result<(usize, Shape, usize), ShapeError> {
        let Shape { height, width } = self.shape;
        let fits = |start: usize, len, room| start.checked_add(len).is_some_and(|end| end <= room);
        if !fits(rect.top_left.row, rect.height, height)
            || !fits(rect.top_left.col, rect.width, width)
        {
            return Err(ShapeError::RectOutside { rect, height, width });
        }
        let shape = Shape { height: rect.height, width: rect.width };
        // An empty rectangle may lie on the far edge, where there is no first cell.
        let start =
            if rect.height == 0 || rect.width == 0 { 0 } else { self.shape.index(rect.top_left) };
        Ok((start, shape, width))
    }
}

/// A borrowed rectangular part of a grid. [`Grid::view`] returns it.
///
/// Positions in a view are counted from the view's own top left corner. Two views are equal if they
/// have the same height, the same width and equal cells.
pub struct GridView<'a, T> {
    cells: &'a [T],
    shape: Shape,
    stride: usize,
}

impl<'a, T> GridView<'a, T> {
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

    /// Returns the cell at `pos`, or `None` if `pos` is outside the view.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&'a T> {
        self.shape.contains(pos).then(|| &self.cells[row_major::index(pos, self.stride)])
    }

    /// Iterates over the rows from top to bottom. Each row is a slice.
    #[inline]
    pub fn rows(&self) -> Rows<'a, T> {
        Rows { cells: self.cells, shape: self.shape, stride: self.stride }
    }

    /// Iterates over the cells, row by row and from left to right.
    ///
    /// The compiler can vectorise `sum` or `for_each` on this iterator, but not a `for` loop. Two
    /// nested `for` loops, over the [`rows`](Self::rows) and their cells, are faster than one.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &'a T> + Clone + use<'a, T> {
        self.filled_rows().flatten()
    }

    /// Copies the cells of the view into a new grid. Use this to get a cropped copy of a grid.
    #[must_use]
    #[doc(alias("crop", "cropped"))]
    pub fn to_grid(&self) -> Grid<T>
    where
        T: Clone,
    {
        Grid::by_rows(self.shape, |row, cells| {
            match &self.cells[row * self.stride..][..self.width()] {
                // This saves a call to `memcpy` for each cell of a column.
                [cell] => cells.push(cell.clone()),
                row => cells.extend_from_slice(row),
            }
        })
    }

    /// The rows, unless they are empty: a view without columns can have any number of rows.
    #[inline]
    fn filled_rows(&self) -> Rows<'a, T> {
        let mut rows = self.rows();
        if self.width() == 0 {
            rows.shape.height = 0;
        }
        rows
    }
}

impl<T> Clone for GridView<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for GridView<'_, T> {}

impl<T: PartialEq> PartialEq for GridView<'_, T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && zip(self.filled_rows(), other.rows()).all(|(a, b)| a == b)
    }
}

impl<T: Eq> Eq for GridView<'_, T> {}

impl<T> Index<Pos> for GridView<'_, T> {
    type Output = T;

    /// # Panics
    ///
    /// Panics if `pos` is outside the view, even if the underlying grid has a cell there.
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(cell) = self.get(pos) else { self.shape.panic_outside(pos) };
        cell
    }
}

impl<T: fmt::Display> fmt::Display for GridView<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print::display(self.rows(), f)
    }
}

impl<T: fmt::Debug> fmt::Debug for GridView<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print::debug("GridView", self.rows(), f)
    }
}

/// A mutably borrowed rectangular part of a grid. [`Grid::view_mut`] returns it.
///
/// Positions in a view are counted from the view's own top left corner.
pub struct GridViewMut<'a, T> {
    cells: &'a mut [T],
    shape: Shape,
    stride: usize,
}

impl<T> GridViewMut<'_, T> {
    /// Returns a read-only view of the same rectangle. Use it to read the size, rows and cells.
    #[inline]
    #[must_use]
    pub fn as_view(&self) -> GridView<'_, T> {
        GridView { cells: self.cells, shape: self.shape, stride: self.stride }
    }

    /// Returns a mutable reference to the cell at `pos`, or `None` if `pos` is outside the view.
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.shape.contains(pos).then(|| &mut self.cells[row_major::index(pos, self.stride)])
    }

    /// Iterates over the rows from top to bottom. Each row is a mutable slice.
    #[inline]
    pub fn rows_mut(&mut self) -> RowsMut<'_, T> {
        RowsMut { cells: self.cells, shape: self.shape, stride: self.stride }
    }

    /// Sets every cell of the view to `value`.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        if self.shape.width > 0 {
            self.rows_mut().for_each(move |row| row.fill(value.clone()));
        }
    }
}

impl<T> Index<Pos> for GridViewMut<'_, T> {
    type Output = T;

    /// # Panics
    ///
    /// Panics if `pos` is outside the view, even if the underlying grid has a cell there.
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(cell) = self.as_view().get(pos) else { self.shape.panic_outside(pos) };
        cell
    }
}

impl<T> IndexMut<Pos> for GridViewMut<'_, T> {
    /// # Panics
    ///
    /// Panics if `pos` is outside the view, even if the underlying grid has a cell there.
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let shape = self.shape;
        let Some(cell) = self.get_mut(pos) else { shape.panic_outside(pos) };
        cell
    }
}

impl<T: fmt::Debug> fmt::Debug for GridViewMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print::debug("GridViewMut", self.as_view().rows(), f)
    }
}
