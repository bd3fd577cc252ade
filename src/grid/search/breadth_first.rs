//! Breadth-first search, a whole frontier at a time.
//!
//! The frontier holds row-major indices. From a cell in the interior, every offset lands at a fixed
//! distance in memory, its stride. Only the cells around the interior need their steps checked:
//!
//! ```text
//! o o o o o      o  checked
//! o . . . o      .  interior, with the strides -5, -1, 1 and 5
//! o o o o o
//! ```

use alloc::vec::Vec;
use core::{hint::select_unpredictable, iter::zip, mem};

use super::{
    cell_map::CellValues,
    tree::{Tree, UNREACHED},
};
use crate::grid::{Adjacency, Offset, Pos, adjacency::MAX_OFFSETS, shape::Shape};

/// Enough that a small search allocates its frontiers once.
const MIN_SLOTS: usize = 64;

/// Grows `tree` from `starts` until it reaches the cell `goal` or runs out of cells. For each cell
/// that the search steps from, `visit` gets the cell's index, position and distance. The distance
/// saturates at `u32::MAX`.
pub(super) fn breadth_first<T>(
    tree: &mut Tree,
    cells: &[T],
    starts: impl IntoIterator<Item = Pos>,
    goal: Option<usize>,
    can_step: impl FnMut(&T, &T) -> bool,
    visit: impl FnMut(usize, Pos, u32),
) {
    let mut frontier = Vec::with_capacity(MIN_SLOTS);
    tree.add_starts(starts, |cell| frontier.push(cell));
    let Tree { shape, ref adjacency, ref mut arrivals } = *tree;
    let interior = Interior::new(shape, adjacency);
    let mut strides = [0; MAX_OFFSETS];
    zip(&mut strides, adjacency.offsets()).for_each(|(slot, by)| *slot = stride(shape, by));
    let strides = &strides[..adjacency.offsets().len()];
    let (len, next, distance) = (frontier.len(), Vec::with_capacity(MIN_SLOTS), 0);
    let mut search = Search {
        shape,
        adjacency,
        interior,
        cells,
        goal,
        can_step,
        visit,
        frontier,
        len,
        next,
        distance,
    };
    while !search.is_finished(arrivals) {
        // With a constant number of strides the inner loop unrolls.
        match (arrivals.as_dense_mut(), strides) {
            (Some(dense), &[a, b, c, d]) => return search.finish(dense, [a, b, c, d]),
            (Some(dense), strides) => return search.finish(dense, strides),
            (None, strides) => search.advance(arrivals, strides),
        }
    }
}

/// What an offset adds, wrapping, to the index of a cell in the interior.
#[inline]
fn stride(shape: Shape, by: Offset) -> usize {
    shape.width.wrapping_mul(by.rows.cast_unsigned()).wrapping_add_signed(by.cols)
}

struct Search<'a, T, CanStep, Visit> {
    shape: Shape,
    adjacency: &'a Adjacency,
    interior: Interior,
    cells: &'a [T],
    goal: Option<usize>,
    can_step: CanStep,
    visit: Visit,
    /// The frontier is the first `len` of these. The buffers only grow, and keep room in which to
    /// write a cell before it is counted.
    frontier: Vec<usize>,
    len: usize,
    next: Vec<usize>,
    distance: u32,
}

impl<T, CanStep, Visit> Search<'_, T, CanStep, Visit>
where
    CanStep: FnMut(&T, &T) -> bool,
    Visit: FnMut(usize, Pos, u32),
{
    #[inline]
    fn is_finished(&self, arrivals: &mut (impl CellValues<(u8, ())> + ?Sized)) -> bool {
        self.len == 0 || self.goal.is_some_and(|goal| arrivals.value_mut(goal).0 != UNREACHED)
    }

    #[inline(never)] // Alone, the loop has the registers to itself.
    fn finish(mut self, arrivals: &mut [(u8, ())], strides: impl AsRef<[usize]>) {
        // One bounds check then serves a cell and its arrival.
        let arrivals = &mut arrivals[..self.cells.len()];
        while !self.is_finished(arrivals) {
            self.advance(arrivals, strides.as_ref());
        }
    }

    /// Moves the frontier one step on. Walls defeat branch prediction, so every step is written,
    /// and only a new and allowed one is counted.
    #[expect(clippy::inline_always, reason = "along a corridor, a frontier is one cell")]
    #[inline(always)]
    fn advance(&mut self, arrivals: &mut (impl CellValues<(u8, ())> + ?Sized), strides: &[usize]) {
        let (frontier, mut next) = (mem::take(&mut self.frontier), mem::take(&mut self.next));
        let degree = self.adjacency.offsets().len();
        let room = self.len.saturating_mul(degree).min(self.cells.len() + degree);
        if next.len() < room {
            next.resize(room.max(MIN_SLOTS), 0);
        }
        let mut len = 0;
        for &from in &frontier[..self.len] {
            let pos = self.shape.pos(from);
            (self.visit)(from, pos, self.distance);
            if self.interior.contains(pos) {
                // One bounds check serves all the writes.
                let slots = &mut next[len..][..strides.len()];
                let mut count = 0;
                for (&stride, arrival) in zip(strides, 1..) {
                    let to = from.wrapping_add(stride);
                    slots[count] = to;
                    count += usize::from(self.try_step(arrivals, from, to, arrival));
                }
                len += count;
            } else {
                for (offset, arrival) in zip(self.adjacency.offsets(), 1..) {
                    let Some(to) = self.adjacency.step(self.shape, pos, offset) else { continue };
                    let to = self.shape.index(to);
                    next[len] = to;
                    len += usize::from(self.try_step(arrivals, from, to, arrival));
                }
            }
        }
        (self.frontier, self.len, self.next) = (next, len, frontier);
        self.distance = self.distance.saturating_add(1);
    }

    /// Records the arrival if the step is allowed and the first into its cell, and says if it was.
    #[inline]
    fn try_step<A>(&mut self, arrivals: &mut A, from: usize, to: usize, arrival: u8) -> bool
    where
        A: CellValues<(u8, ())> + ?Sized,
    {
        let is_allowed = (self.can_step)(&self.cells[from], &self.cells[to]);
        let (recorded, ()) = arrivals.value_mut(to);
        // `UNREACHED` is zero, so this holds only if the cell is unreached and the step allowed.
        let is_taken = *recorded < u8::from(is_allowed);
        *recorded = select_unpredictable(is_taken, arrival, *recorded);
        is_taken
    }
}

/// The cells from which no offset crosses an edge.
#[derive(Clone, Copy)]
struct Interior {
    /// From the grid's top left corner to the interior's.
    margin: Offset,
    shape: Shape,
}

impl Interior {
    #[inline]
    fn new(grid: Shape, adjacency: &Adjacency) -> Self {
        let margin = adjacency.offsets().fold(Offset::default(), |margin, offset| {
            Offset::new(margin.rows.max(offset.rows.abs()), margin.cols.max(offset.cols.abs()))
        });
        let height = grid.height.saturating_sub(2 * margin.rows.unsigned_abs());
        let width = grid.width.saturating_sub(2 * margin.cols.unsigned_abs());
        Self { margin, shape: Shape { height, width } }
    }

    #[inline]
    fn contains(self, pos: Pos) -> bool {
        self.shape.contains(pos - self.margin)
    }
}
