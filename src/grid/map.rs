//! New grids computed cell by cell.

use core::iter::zip;

use super::{Grid, ShapeError};

impl<T> Grid<T> {
    /// Builds a new grid of the same size by calling `convert` on each cell, in reading order.
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let walls = Grid::from_rows([[true, false]])?;
    /// assert_eq!(walls.map(|&wall| if wall { '#' } else { '.' }).to_string(), "#.");
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[must_use]
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { shape: self.shape, cells: self.iter().map(convert).collect() }
    }

    /// Builds a new grid by calling `combine` on the cells at the same position in two grids.
    ///
    /// # Errors
    ///
    /// Returns [`ShapeError::Mismatch`] if the two grids differ in height or in width.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let (before, after) = (Grid::from_rows([[1, 2]])?, Grid::from_rows([[1, 5]])?);
    /// assert_eq!(before.zip_with(&after, |old, new| new - old)?.to_string(), "03");
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    pub fn zip_with<U, V>(
        &self,
        other: &Grid<U>,
        mut combine: impl FnMut(&T, &U) -> V,
    ) -> Result<Grid<V>, ShapeError> {
        if self.shape != other.shape {
            return Err(ShapeError::Mismatch {
                height: self.height(),
                width: self.width(),
                other_height: other.height(),
                other_width: other.width(),
            });
        }
        let cells = zip(self, other).map(|(own, other)| combine(own, other)).collect();
        Ok(Grid { shape: self.shape, cells })
    }
}
