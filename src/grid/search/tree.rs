//! The record of how a search over positions reached each cell, from which paths are read back.

use alloc::vec::Vec;
use core::iter::successors;

use super::cell_map::{CellMap, CellValues};
use crate::grid::{Adjacency, Pos, shape::Shape};

/// This must be zero, because that is the value of a cell that was never touched.
pub(super) const UNREACHED: u8 = 0;
const START: u8 = u8::MAX;

/// `Cost` is what the search keeps beside each arrival, where one cache miss fetches both.
#[derive(Clone, Debug)]
pub(super) struct Tree<Cost = ()> {
    pub shape: Shape,
    pub adjacency: Adjacency,
    /// [`UNREACHED`], [`START`], or the number, from one, of the offset that led to the cell.
    pub arrivals: CellMap<(u8, Cost)>,
}

impl<Cost: Copy + Default> Tree<Cost> {
    /// Marks the starts and gives `add` their indices, without repeats or those outside the grid.
    pub fn add_starts(
        &mut self,
        starts: impl IntoIterator<Item = Pos>,
        mut add: impl FnMut(usize),
    ) {
        for start in starts.into_iter().filter(|&start| self.shape.contains(start)) {
            let cell = self.shape.index(start);
            let (arrival, _) = self.arrivals.value_mut(cell);
            if *arrival == UNREACHED {
                *arrival = START;
                add(cell);
            }
        }
    }

    #[inline]
    pub fn has_reached(&self, pos: Pos) -> bool {
        self.shape.contains(pos) && self.arrivals.get(self.shape.index(pos)).0 != UNREACHED
    }

    /// The way back from a position that was reached to its start, both included.
    pub fn trail(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        successors(Some(pos), |&pos| {
            let (arrival, _) = self.arrivals.get(self.shape.index(pos));
            (arrival != START).then(|| {
                let forwards = self.adjacency.offset(usize::from(arrival - 1));
                self.shape.wrapping_step(pos, -forwards)
            })
        })
    }

    pub fn path_to(&self, pos: Pos) -> Option<Vec<Pos>> {
        let mut path: Vec<Pos> = self.has_reached(pos).then(|| self.trail(pos).collect())?;
        path.reverse();
        Some(path)
    }
}
