//! Transposition and quarter turns, by loop tiling.
//!
//! Walking down a whole column misses the cache at every cell, so the grid is taken a square tile
//! at a time. A tile of one-byte cells is transposed by perfect shuffles, which vectorise. Each
//! interleaves the two halves, and a side of 2ⁿ takes n of them:
//!
//! ```text
//! a b c d      a i b j      a e i m
//! e f g h      c k d l      b f j n
//! i j k l      e m f n      c g k o
//! m n o p      g o h p      d h l p
//! ```

use core::{array, iter::zip, mem::needs_drop};

use super::{Grid, Pos};

const TILE_SIDE: usize = 16;
const MAX_TILED_CELL_BYTES: usize = 16;

type Tile<T> = [[T; TILE_SIDE]; TILE_SIDE];

impl<T: Clone> Grid<T> {
    /// Returns a copy of the grid in which the rows have become the columns.
    ///
    /// ```
    /// # let grid: gridpuzzle::Grid<char> = "abc\ndef".parse().unwrap();
    /// assert_eq!(grid.to_string(), "abc\ndef");
    /// assert_eq!(grid.transposed().to_string(), "ad\nbe\ncf");
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self {
        if self.is_worth_tiling() {
            return self.turned_by_tiles(|row| row, |col| col);
        }
        Self::by_rows(self.shape.transposed(), |col, cells| cells.extend(self.copy_col(col)))
    }

    /// Returns a copy of the grid rotated 90° clockwise.
    ///
    /// ```
    /// # let grid: gridpuzzle::Grid<char> = "abc\ndef".parse().unwrap();
    /// assert_eq!(grid.to_string(), "abc\ndef");
    /// assert_eq!(grid.rotated_right().to_string(), "da\neb\nfc");
    /// ```
    #[must_use]
    #[doc(alias("rotate_cw", "clockwise"))]
    pub fn rotated_right(&self) -> Self {
        if self.is_worth_tiling() {
            return self.turned_by_tiles(|row| self.height() - 1 - row, |col| col);
        }
        Self::by_rows(self.shape.transposed(), |col, cells| cells.extend(self.copy_col(col).rev()))
    }

    /// Returns a copy of the grid rotated 90° anticlockwise.
    #[must_use]
    #[doc(alias("rotate_ccw", "counterclockwise"))]
    pub fn rotated_left(&self) -> Self {
        let mirrored = |col: usize| self.width() - 1 - col;
        if self.is_worth_tiling() {
            return self.turned_by_tiles(|row| row, mirrored);
        }
        Self::by_rows(self.shape.transposed(), |row, cells| {
            cells.extend(self.copy_col(mirrored(row)));
        })
    }

    /// A copy in which row `source_row(n)` of this grid is column `n`, and column `n` of this grid
    /// is row `result_row(n)`.
    fn turned_by_tiles(
        &self,
        source_row: impl Fn(usize) -> usize,
        result_row: impl Fn(usize) -> usize,
    ) -> Self {
        let (source, shape) = (self.shape, self.shape.transposed());
        // Safe code cannot fill an uninitialised vector out of order, so overwrite a copy.
        let mut cells = self.cells.clone();
        for top in tile_starts(source.height) {
            for left in tile_starts(source.width) {
                let tile = array::from_fn(|row| {
                    let start = source.index(Pos::new(source_row(top + row), left));
                    self.cells[start..].first_chunk().expect("a tile is inside the grid")
                });
                let start = |col| shape.index(Pos::new(result_row(left + col), top));
                write_transposed(tile, &mut cells, start);
            }
        }
        Self { shape, cells }
    }

    /// Tiling clones each cell more than once, which pays only if that is a small, plain copy.
    fn is_worth_tiling(&self) -> bool {
        let is_plain = !needs_drop::<T>() && size_of::<T>() <= MAX_TILED_CELL_BYTES;
        is_plain && self.height().min(self.width()) >= TILE_SIDE
    }

    /// Clones the cells of a column that is inside the grid. `Vec::extend` can trust the length of
    /// this iterator, which it cannot do for [`Self::col`].
    fn copy_col(&self, col: usize) -> impl DoubleEndedIterator<Item = T> {
        self.cells.chunks_exact(self.width()).map(move |row| row[col].clone())
    }
}

/// A tile that would reach past `len` is moved back to overlap its neighbour.
fn tile_starts(len: usize) -> impl Iterator<Item = usize> {
    (0..len).step_by(TILE_SIDE).map(move |start| start.min(len - TILE_SIDE))
}

/// Writes each column of a tile to `cells`, from its `start`.
#[inline]
fn write_transposed<T: Clone>(
    rows: [&[T; TILE_SIDE]; TILE_SIDE],
    cells: &mut [T],
    start: impl Fn(usize) -> usize,
) {
    if size_of::<T>() > 1 {
        for col in 0..TILE_SIDE {
            let run = &mut cells[start(col)..][..TILE_SIDE];
            zip(run, rows).for_each(|(cell, row)| cell.clone_from(&row[col]));
        }
        return;
    }
    let mut tile: Tile<T> = array::from_fn(|row| rows[row].clone());
    let mut spare = tile.clone();
    for _ in 0..TILE_SIDE.ilog2() / 2 {
        shuffle(&tile, &mut spare);
        shuffle(&spare, &mut tile);
    }
    for (col, run) in tile.iter().enumerate() {
        cells[start(col)..][..TILE_SIDE].clone_from_slice(run);
    }
}

#[inline(never)]
fn shuffle<T: Clone>(from: &Tile<T>, to: &mut Tile<T>) {
    let (top, bottom) = from.as_flattened().split_at(TILE_SIDE * TILE_SIDE / 2);
    let (pairs, _) = to.as_flattened_mut().as_chunks_mut();
    for ([even, odd], (first, second)) in zip(pairs, zip(top, bottom)) {
        even.clone_from(first);
        odd.clone_from(second);
    }
}
