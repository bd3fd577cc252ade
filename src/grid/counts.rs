//! Neighbour counts for the whole grid, as sums of shifted slices that the compiler vectorises.

use alloc::{vec, vec::Vec};
use core::iter::zip;

use super::{Adjacency, Grid};

/// Cells counted at a time, so that the sums in between stay in the first-level cache.
const BAND_CELLS: usize = 8192;

impl<T> Grid<T> {
    /// Returns a grid that holds, for each cell, the number of its neighbours that pass a test.
    ///
    /// `predicate` is called once for each cell of the grid.
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid};
    ///
    /// let seats: Grid<char> = "#..\n.#.".parse()?;
    /// let crowding = seats.count_neighbours(Adjacency::EIGHT, |&seat| seat == '#');
    /// assert_eq!(crowding.to_string(), "121\n211");
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias = "count_neighbors")]
    pub fn count_neighbours(
        &self,
        adjacency: Adjacency,
        mut predicate: impl FnMut(&T) -> bool,
    ) -> Grid<u8> {
        let mark = |cell: &T| u8::from(predicate(cell));
        if self.is_empty() {
            self.map(mark)
        } else if adjacency == Adjacency::EIGHT {
            Grid { shape: self.shape, cells: sum_eight(&self.cells, self.width(), mark) }
        } else {
            sum_offsets(&self.map(mark), &adjacency)
        }
    }
}

/// Sums each 3×3 block in two passes, down and then across, and takes the centre off.
///
/// The passes run over a band of rows as one slice, so narrow grids vectorise too. That makes the
/// end of each row touch the start of the next, which is undone afterwards.
fn sum_eight<T>(cells: &[T], width: usize, mut mark: impl FnMut(&T) -> u8) -> Vec<u8> {
    let band = (BAND_CELLS.div_ceil(width) * width).min(cells.len());
    let mut counts = Vec::with_capacity(cells.len());
    // The marks cover the band and a row on each side. The stacks have a zero at each end.
    let mut scratch = vec![0; (band + 2 * width) + (band + 2)];
    let (marks, stacks) = scratch.split_at_mut(band + 2 * width);
    // Not `Vec::extend`: where marking is a plain copy, that leaves a slow loop to count the cells.
    let mut mark_from = |start: usize, marks: &mut [u8]| {
        let (inside, outside) = marks.split_at_mut(marks.len().min(cells.len() - start));
        zip(inside, &cells[start..]).for_each(|(slot, cell)| *slot = mark(cell));
        outside.fill(0);
    };
    mark_from(0, &mut marks[width..2 * width]);

    for start in (0..cells.len()).step_by(band) {
        let len = band.min(cells.len() - start);
        let marks = &mut marks[..len + 2 * width];
        mark_from(start + width, &mut marks[2 * width..]);

        let stacks = &mut stacks[..len + 2];
        zip(&mut stacks[1..], sum_of_three(marks, width)).for_each(|(stack, sum)| *stack = sum);
        stacks[len + 1] = 0;
        counts.extend(zip(sum_of_three(stacks, 1), &marks[width..]).map(|(sum, own)| sum - own));

        for seam in (width..len).step_by(width) {
            counts[start + seam - 1] -= stacks[seam + 1];
            counts[start + seam] -= stacks[seam];
        }
        marks.copy_within(len.., 0);
    }
    counts
}

#[inline]
fn sum_of_three(values: &[u8], gap: usize) -> impl Iterator<Item = u8> {
    zip(zip(values, &values[gap..]), &values[2 * gap..]).map(|((a, b), c)| a + b + c)
}

/// Adds to each row one shifted row of `marks` for each offset.
fn sum_offsets(marks: &Grid<u8>, adjacency: &Adjacency) -> Grid<u8> {
    let Grid { shape, cells: marks } = marks;
    let mut counts = vec![0; marks.len()];
    for row in 0..shape.height {
        for offset in adjacency.offsets() {
            adjacency.step_row(*shape, row, offset, |from, to| {
                zip(&mut counts[from], &marks[to]).for_each(|(count, mark)| *count += mark);
            });
        }
    }
    Grid { shape: *shape, cells: counts }
}
