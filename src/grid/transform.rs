//! New grids made from old ones: mirrored and padded.

use core::iter::zip;

use super::Grid;

impl<T: Clone> Grid<T> {
    /// Returns a mirrored copy of the grid, in which left and right are swapped.
    ///
    /// ```
    /// # let grid: gridpuzzle::Grid<char> = "abc\ndef".parse().unwrap();
    /// assert_eq!(grid.to_string(), "abc\ndef");
    /// assert_eq!(grid.flipped_left_right().to_string(), "cba\nfed");
    /// ```
    #[must_use]
    #[doc(alias("flip_horizontal", "mirror"))]
    pub fn flipped_left_right(&self) -> Self {
        Self::by_rows(self.shape, |row, cells| {
            cells.extend(self.cells[self.shape.row_range(row)].iter().rev().cloned());
        })
    }

    /// Returns a mirrored copy of the grid, in which top and bottom are swapped.
    #[must_use]
    #[doc(alias = "flip_vertical")]
    pub fn flipped_up_down(&self) -> Self {
        Self::by_rows(self.shape, |row, cells| {
            cells.extend_from_slice(&self.cells[self.shape.row_range(self.height() - 1 - row)]);
        })
    }

    /// Returns a copy of the grid with a border added on all four sides.
    ///
    /// The border is `margin` cells thick, and each of its cells is `value`.
    ///
    /// # Panics
    ///
    /// Panics if the new size overflows, as described for [`filled`](Self::filled).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// assert_eq!(Grid::filled(1, 2, '.').padded(1, '#').to_string(), "####\n#..#\n####");
    /// ```
    #[must_use]
    #[track_caller]
    #[doc(alias = "border")]
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let grown = |len: usize| len.saturating_add(margin).saturating_add(margin);
        let mut padded = Self::filled(grown(self.height()), grown(self.width()), value);
        if !self.is_empty() {
            for (target, source) in zip(padded.rows_mut().skip(margin), self.rows()) {
                target[margin..][..source.len()].clone_from_slice(source);
            }
        }
        padded
    }
}
