//! Changing a grid in place.
//!
//! A caller's iterator is drained before the grid is touched, so one that panics or lies about
//! its length changes nothing.
//!
//! Column edits treat the cells as a ring buffer. Rotating it moves a run of cells from one end to
//! the other with one `memmove`, which safe code cannot otherwise do for cells that are not `Copy`.
//! One full turn, with a push or a pop in each row, leaves the cells in order and in place. The
//! buffer must have no spare capacity, or the turn would end elsewhere and they would move twice.

use alloc::{collections::VecDeque, vec::Vec};
use core::mem;

use super::{Grid, Pos, shape::Shape};

/// Up to this width, moving the cells one by one is quicker than a `memmove` for each row.
const NARROW: usize = 4;

/// The reason why a grid could not be edited. The failed call leaves the grid unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// A position is outside the grid.
    #[error("{pos} is outside the {height}x{width} grid")]
    Outside {
        /// The position given.
        pos: Pos,
        /// The height of the grid.
        height: usize,
        /// The width of the grid.
        width: usize,
    },
    /// A row number is too large.
    #[error("row {row} is outside a grid of height {height}")]
    RowOutside {
        /// The row given.
        row: usize,
        /// The height of the grid.
        height: usize,
    },
    /// A column number is too large.
    #[error("column {col} is outside a grid of width {width}")]
    ColOutside {
        /// The column given.
        col: usize,
        /// The width of the grid.
        width: usize,
    },
    /// The new row or column has too few cells.
    #[error("expected {expected} cells to insert, found {found}")]
    TooFewCells {
        /// The number of cells needed.
        expected: usize,
        /// The number of cells given.
        found: usize,
    },
    /// The new row or column has too many cells. The error does not say how many, because the
    /// iterator that supplies them could be endless.
    #[error("expected {expected} cells to insert, found more")]
    TooManyCells {
        /// The number of cells needed.
        expected: usize,
    },
}

impl<T> Grid<T> {
    /// Sets every cell to `value`.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// Swaps the cells at the positions `a` and `b`.
    ///
    /// # Errors
    ///
    /// Returns [`EditError::Outside`] if either position is outside the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let mut tiles: Grid<char> = "12\n_3".parse()?;
    /// tiles.swap(Pos::new(1, 0), Pos::new(1, 1))?;
    /// assert_eq!(tiles.to_string(), "12\n3_");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn swap(&mut self, a: Pos, b: Pos) -> Result<(), EditError> {
        if let Some(pos) = [a, b].into_iter().find(|&pos| !self.contains(pos)) {
            return Err(EditError::Outside { pos, height: self.height(), width: self.width() });
        }
        self.cells.swap(self.shape.index(a), self.shape.index(b));
        Ok(())
    }

    /// Inserts a new row at index `row`.
    ///
    /// If `row` equals the height, the new row is added at the bottom. Every row below the new one
    /// has to move, so the time grows with the number of cells in those rows.
    ///
    /// A 0×0 grid takes its width from its first row, so you can build a grid row by row from
    /// [`Grid::default`]. Any other grid keeps its width, even if it has no rows.
    ///
    /// # Errors
    ///
    /// Returns an error if `row` is greater than the height, or if the number of cells is different
    /// from the width of a grid that is not 0×0.
    ///
    /// # Panics
    ///
    /// Panics if the new size overflows, as described for [`filled`](Self::filled). A 0×0 grid
    /// collects all of `cells`, so they must not be endless.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let mut well: Grid<char> = "#.\n##".parse()?;
    /// assert_eq!(well.remove_row(1)?, ['#', '#']);
    /// well.insert_row(0, ['.', '.'])?;
    /// assert_eq!(well.to_string(), "..\n#.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "push_row")]
    pub fn insert_row(
        &mut self,
        row: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), EditError> {
        let height = self.height();
        if row > height {
            return Err(EditError::RowOutside { row, height });
        }
        let inserted = self.new_line(self.width(), cells)?;
        let width = inserted.len();
        let taller = Shape { height: increment_len("height", height), width };
        self.cells.reserve(taller.cell_count() - self.cells.len());
        self.cells.splice(row * width..row * width, inserted);
        self.shape = taller;
        Ok(())
    }

    /// Inserts a new column at index `col`.
    ///
    /// If `col` equals the width, the new column is added on the right. Wherever it goes, the time
    /// grows with the size of the whole grid, since the rows lie end to end.
    ///
    /// A 0×0 grid takes its height from its first column. Any other grid keeps its height.
    ///
    /// # Errors
    ///
    /// Returns an error if `col` is greater than the width, or if the number of cells is different
    /// from the height of a grid that is not 0×0.
    ///
    /// # Panics
    ///
    /// Panics if the new size overflows, as described for [`filled`](Self::filled). A 0×0 grid
    /// collects all of `cells`, so they must not be endless.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let mut grid: Grid<char> = "ab\ncd".parse()?;
    /// let first = grid.remove_col(0)?;
    /// grid.insert_col(1, first)?;
    /// assert_eq!(grid.to_string(), "ba\ndc");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("insert_column", "push_col"))]
    pub fn insert_col(
        &mut self,
        col: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), EditError> {
        let width = self.width();
        if col > width {
            return Err(EditError::ColOutside { col, width });
        }
        let inserted = self.new_line(self.height(), cells)?;
        let wider = Shape { height: inserted.len(), width: increment_len("width", width) };
        let count = wider.cell_count();
        let cells = if wider.width <= NARROW {
            let mut merged = Vec::with_capacity(count);
            let mut old = self.cells.drain(..);
            for cell in inserted {
                merged.extend(old.by_ref().take(col));
                merged.push(cell);
                merged.extend(old.by_ref().take(width - col));
            }
            merged
        } else {
            self.cells.reserve_exact(inserted.len());
            self.cells.shrink_to(count);
            let mut ring = VecDeque::from(mem::take(&mut self.cells));
            for (done, cell) in inserted.into_iter().rev().enumerate() {
                ring.rotate_right(if done == 0 { width - col } else { width });
                ring.push_front(cell);
            }
            ring.rotate_right(col.min(ring.len()));
            ring.into()
        };
        *self = Self { shape: wider, cells };
        Ok(())
    }

    /// Removes a row and returns its cells.
    ///
    /// Every row below it has to move, so the time grows with the number of cells in those rows.
    ///
    /// # Errors
    ///
    /// Returns [`EditError::RowOutside`] if there is no such row.
    pub fn remove_row(&mut self, row: usize) -> Result<Vec<T>, EditError> {
        let height = self.height();
        if row >= height {
            return Err(EditError::RowOutside { row, height });
        }
        self.shape.height -= 1;
        Ok(self.cells.drain(self.shape.row_range(row)).collect())
    }

    /// Removes a column and returns its cells.
    ///
    /// The time grows with the size of the whole grid, even for the last column.
    ///
    /// # Errors
    ///
    /// Returns [`EditError::ColOutside`] if there is no such column.
    #[doc(alias = "remove_column")]
    pub fn remove_col(&mut self, col: usize) -> Result<Vec<T>, EditError> {
        let width = self.width();
        if col >= width {
            return Err(EditError::ColOutside { col, width });
        }
        self.shape.width -= 1;
        if width <= NARROW {
            let mut cols = (0..width).cycle();
            return Ok(self.cells.extract_if(.., |_| cols.next() == Some(col)).collect());
        }
        let mut removed = Vec::with_capacity(self.height());
        self.cells.shrink_to_fit();
        let mut ring = VecDeque::from(mem::take(&mut self.cells));
        for row in 0..self.height() {
            ring.rotate_left(if row == 0 { col } else { width - 1 });
            removed.extend(ring.pop_front());
        }
        ring.rotate_left((width - 1 - col).min(ring.len()));
        self.cells = ring.into();
        Ok(removed)
    }

    /// Collects a new row or column, which must have `len` cells unless the grid is 0×0.
    fn new_line(
        &self,
        len: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<Vec<T>, EditError> {
        if self.shape == Shape::default() {
            Ok(cells.into_iter().collect())
        } else {
            exactly(len, cells)
        }
    }
}

fn increment_len(name: &str, len: usize) -> usize {
    len.checked_add(1)
        .unwrap_or_else(|| panic!("the grid is too large: {name} is {len}, and cannot grow by 1"))
}

fn exactly<T>(expected: usize, cells: impl IntoIterator<Item = T>) -> Result<Vec<T>, EditError> {
    let mut cells = cells.into_iter();
    let taken: Vec<T> = cells.by_ref().take(expected).collect();
    if taken.len() < expected {
        Err(EditError::TooFewCells { expected, found: taken.len() })
    } else if cells.next().is_some() {
        Err(EditError::TooManyCells { expected })
    } else {
        Ok(taken)
    }
}
