//! Where a column was empty all through a band at the start.
//!
//! Most of a tall board is crossed in a straight fall, for which this saves finding or storing a
//! path.

use alloc::vec::Vec;
use core::iter::zip;

use super::{Cell, band_path::BAND_ROWS, blocks::Entry};
use crate::{Grid, Pos};

/// A row for each band that is not cut short.
#[derive(Clone, Debug)]
pub(super) struct ClearBands(Grid<bool>);

impl ClearBands {
    /// The board must have at least one cell. This folds the lower half of a band's rows onto the
    /// upper half until one row is left, which vectorises however narrow the rows are.
    pub fn new(cells: &Grid<Cell>) -> Self {
        let mut all = Grid::filled(cells.height() / BAND_ROWS, cells.width(), false);
        let bands = cells.as_slice().chunks_exact(cells.width().saturating_mul(BAND_ROWS));
        let mut clear = Vec::new();
        for (row, band) in zip(all.rows_mut(), bands) {
            let (upper, lower) = band.split_at(band.len() / 2);
            clear.clear();
            clear.extend(zip(upper, lower).map(|(&a, &b)| a == Cell::Empty && b == Cell::Empty));
            while clear.len() > row.len() {
                let half = clear.len() / 2;
                let (upper, lower) = clear.split_at_mut(half);
                zip(upper, lower).for_each(|(upper, lower)| *upper &= *lower);
                clear.truncate(half);
            }
            row.copy_from_slice(&clear);
        }
        Self(all)
    }

    /// Like any path, a straight fall holds for as long as its last cell is empty.
    #[inline]
    pub fn falls_through(&self, cells: &Grid<Cell>, entry: Entry) -> bool {
        let exit = Entry { band: entry.band + 1, ..entry }.pos();
        let was_clear = self.0.get(Pos::new(entry.band, entry.col)) == Some(&true);
        entry.level == 0 && was_clear && cells.get(exit) == Some(&Cell::Empty)
    }

    /// The rows of the clear bands at the top of `col`.
    pub fn rows_from_top(&self, col: usize) -> usize {
        self.0.rows().take_while(|band| band[col]).count() * BAND_ROWS
    }
}
