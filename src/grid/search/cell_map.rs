//! A value for each cell. The memory used is in proportion to the number of cells touched.
//!
//! On a small grid it is an array. On any other it starts as a hash map of short runs of cells, and
//! gives way to an array once enough of the grid has been touched to pay for one.

use alloc::{vec, vec::Vec};
use core::iter::zip;

use super::index_map::IndexMap;

/// Neighbours in a row mostly share a run, so the hash map stays small and is seldom missed.
const RUN_LEN: usize = 8;
/// An array of up to this many cells costs no more than a hash map.
const MAX_SMALL_CELLS: usize = 1024;

/// Cells go by their row-major index. One that was never touched holds `V::default()`.
#[derive(Clone, Debug)]
pub(super) struct CellMap<V> {
    /// The value of every cell once the map has become an array, and empty before that.
    dense: Vec<V>,
    sparse: IndexMap<usize, [V; RUN_LEN]>,
    cell_count: usize,
}

impl<V: Copy + Default> CellMap<V> {
    pub fn new(cell_count: usize) -> Self {
        if cell_count <= MAX_SMALL_CELLS {
            return Self::dense(cell_count);
        }
        Self { dense: Vec::new(), sparse: IndexMap::new(), cell_count }
    }

    /// For a search that answers for every cell.
    pub fn dense(cell_count: usize) -> Self {
        Self { dense: vec![V::default(); cell_count], sparse: IndexMap::new(), cell_count }
    }

    #[inline]
    pub fn get(&self, cell: usize) -> V {
        self.dense.get(cell).copied().unwrap_or_else(|| self.get_sparse(cell))
    }

    /// The array, if there is one yet.
    #[inline]
    pub fn as_dense_mut(&mut self) -> Option<&mut [V]> {
        (!self.dense.is_empty()).then_some(&mut self.dense)
    }

    fn get_sparse(&self, cell: usize) -> V {
        let number = cell / RUN_LEN;
        let run = self.sparse.find(&number, |&other| other == number);
        run.map_or_else(V::default, |run| run[cell % RUN_LEN])
    }

    #[inline(never)]
    fn get_sparse_mut(&mut self, cell: usize) -> &mut V {
        if self.deserves_array() {
            self.make_dense();
            return &mut self.dense[cell];
        }
        let index = self.sparse.index_or_insert(cell / RUN_LEN, || [V::default(); RUN_LEN]);
        &mut self.sparse.value_mut(index)[cell % RUN_LEN]
    }

    /// Whether more than a few runs and a 64th of them all have been touched.
    fn deserves_array(&self) -> bool {
        self.sparse.entries().len() > 4 + self.cell_count / RUN_LEN / 64
    }

    #[cold]
    fn make_dense(&mut self) {
        self.dense = vec![V::default(); self.cell_count];
        for (number, run) in self.sparse.entries() {
            // The last run may reach past the last cell.
            let cells = &mut self.dense[number * RUN_LEN..];
            zip(cells, run).for_each(|(cell, &value)| *cell = value);
        }
        self.sparse = IndexMap::new();
    }
}

/// A [`CellMap`] or its bare array, so that a hot loop need not ask which it is at every step.
pub(super) trait CellValues<V> {
    fn value_mut(&mut self, cell: usize) -> &mut V;
}

impl<V: Copy + Default> CellValues<V> for CellMap<V> {
    #[inline]
    fn value_mut(&mut self, cell: usize) -> &mut V {
        if cell < self.dense.len() { &mut self.dense[cell] } else { self.get_sparse_mut(cell) }
    }
}

impl<V> CellValues<V> for [V] {
    #[inline]
    fn value_mut(&mut self, cell: usize) -> &mut V {
        &mut self[cell]
    }
}
