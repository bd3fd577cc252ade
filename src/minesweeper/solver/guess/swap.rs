//! A *swap* is two ways to place the same mines, such as one mine in either of two cells. Its
//! *observers* are the cells around it whose numbers would tell the two ways apart.
//!
//! ```text
//! o . . o      o . . o
//! o a b o      . a b .      Mines on every `a` or on every `b`, with observers `o`.
//! o . . o      . b a .
//!              o . . o
//! ```

use alloc::vec::Vec;

use crate::minesweeper::deduce::{CellId, Deducer};

/// The cells of a swap: on the board, or counted from the corner of a picture.
pub(super) struct Swap {
    pub a: Vec<CellId>,
    pub b: Vec<CellId>,
    pub observers: Vec<CellId>,
}

impl Swap {
    /// Supposes that every observer is a mine, and that the swap's own are on `a`.
    pub fn suppose(&self, deducer: &mut Deducer) {
        self.a.iter().chain(&self.observers).for_each(|&cell| deducer.settle(cell, true));
        self.b.iter().for_each(|&cell| deducer.settle(cell, false));
    }
}
