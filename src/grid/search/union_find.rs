//! Labelling connected cells by union-find.
//!
//! Each cell links to an earlier cell of its region, or to itself if it is the first. Cells are
//! linked along rows, these runs are united under the other offsets, and the links become labels:
//!
//! ```text
//! cells     runs      united    labels
//! a b a     0 1 2     0 1 0     0 1 0
//! a a a     3 3 3     0 3 3     0 0 0
//! ```
//!
//! Whether two cells are joined defeats branch prediction, so the loops do not branch on it.

use alloc::{vec, vec::Vec};
use core::{hint::select_unpredictable, iter::zip};

use crate::grid::{Adjacency, Grid, Offset};

const LEFT: Offset = Offset::new(0, -1);
const RIGHT: Offset = Offset::new(0, 1);

pub(super) struct UnionFind(Vec<usize>);

impl UnionFind {
    /// Links the cells of a grid. The grid must not be empty.
    pub fn new<T>(
        grid: &Grid<T>,
        adjacency: &Adjacency,
        mut joined: impl FnMut(&T, &T) -> bool,
    ) -> Self {
        let (left, right) = (adjacency.contains(LEFT), adjacency.contains(RIGHT));
        let mut sets = Self::runs(grid, |a, b| (right && joined(a, b)) || (left && joined(b, a)));
        for offset in adjacency.offsets() {
            let in_runs = matches!(offset, LEFT | RIGHT) && !adjacency.wraps();
            // An offset and its opposite pair the same cells, so one pass serves both.
            let two_way = adjacency.contains(-offset);
            if in_runs || (two_way && offset > -offset) {
                continue;
            }
            let joined = |a: &T, b: &T| joined(a, b) || (two_way && joined(b, a));
            sets.union_along(grid, adjacency, offset, joined);
        }
        sets
    }

    /// Links each cell to the start of its run: cells in a row, each joined to the one before.
    fn runs<T>(grid: &Grid<T>, mut joined: impl FnMut(&T, &T) -> bool) -> Self {
        let mut links = vec![0; grid.cells.len()];
        for row in (0..grid.height()).map(|row| grid.shape.row_range(row)) {
            let mut start = row.start;
            links[start] = start;
            let rest = zip(start + 1.., &mut links[start + 1..row.end]);
            for ((index, link), pair) in zip(rest, grid.cells[row].windows(2)) {
                start = select_unpredictable(joined(&pair[0], &pair[1]), start, index);
                *link = start;
            }
        }
        Self(links)
    }

    #[expect(clippy::needless_bitwise_bool, reason = "the lazy operators would branch")]
    fn union_along<T>(
        &mut self,
        grid: &Grid<T>,
        adjacency: &Adjacency,
        offset: Offset,
        mut joined: impl FnMut(&T, &T) -> bool,
    ) {
        let mut pairs = vec![(0, 0); grid.width()];
        for row in 0..grid.height() {
            adjacency.step_row(grid.shape, row, offset, |from, to| {
                // Two runs that lie side by side give the same pair over and over. One is kept.
                let (mut last, mut kept) = ((0, 0), 0);
                let cells = zip(&grid.cells[from.clone()], &grid.cells[to.clone()]);
                for ((cell, other), (&a, &b)) in zip(cells, zip(&self.0[from], &self.0[to])) {
                    let is_joined = joined(cell, other);
                    pairs[kept] = (a, b);
                    kept += usize::from(is_joined & ((a != last.0) | (b != last.1)));
                    last = select_unpredictable(is_joined, (a, b), last);
                }
                pairs[..kept].iter().for_each(|&(a, b)| self.union(a, b));
            });
        }
    }

    #[inline]
    fn union(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
    }

    /// The first cell of `cell`'s region, found with path halving.
    #[inline]
    fn find(&mut self, mut cell: usize) -> usize {
        let links = self.0.as_mut_slice();
        loop {
            links[cell] = links[links[cell]];
            cell = links[cell];
            if links[cell] == cell {
                return cell;
            }
        }
    }

    /// The label of each cell's region, and the number of regions.
    pub fn into_labels(self) -> (Vec<usize>, usize) {
        let (mut links, mut count) = (self.0, 0);
        for cell in 0..links.len() {
            // A link points back, at a cell that already has its label.
            let is_first = links[cell] == cell;
            links[cell] = select_unpredictable(is_first, count, links[links[cell]]);
            count += usize::from(is_first);
        }
        (links, count)
    }
}
