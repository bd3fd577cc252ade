//! The graph of a component's partial layouts, in which those with the same future are one state.

use alloc::vec::Vec;
use core::ops::Range;

use super::frontier::{CellGroup, Needs};
use crate::minesweeper::{
    deduce::Knowledge,
    solver::{SolveError, budget::Budget},
};

/// The steps charged for an arc, so that steps bound memory too.
const ARC_STEPS: usize = 8;

/// This many `mines` in a group lead from one state to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub from: usize,
    pub to: usize,
    pub mines: u8,
}

/// States are numbered layer by layer: the sources, those after the first group, and so on.
#[derive(Debug, Default)]
pub(super) struct StateGraph {
    /// What the first number needs in each source.
    first_needs: Range<u8>,
    /// What the pending numbers need in each state.
    states: Vec<Needs>,
    /// In the order of the states that they leave.
    arcs: Vec<Arc>,
    /// For each group, the index of its first arc; and then the number of arcs.
    first_arcs: Vec<usize>,
    /// The states of the newest layer, hashed by their needs with linear probing. A state of an
    /// older layer counts as a free place, so the table is not cleared between layers.
    table: Vec<usize>,
}

impl StateGraph {
    /// Replaces the graph with that of `groups`. The last state is then the only one at the end.
    pub fn build(
        &mut self,
        knowledge: &Knowledge,
        first_needs: Range<u8>,
        groups: &[CellGroup],
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.states.clear();
        self.states.extend(first_needs.clone().map(Needs::from));
        self.first_needs = first_needs;
        self.arcs.clear();
        self.first_arcs.clear();
        self.first_arcs.push(0);
        self.table.clear();
        let mut layer = 0..self.states.len();
        for group in groups {
            let size = group.cells.mask.len();
            self.reserve(layer.len() * usize::from(size + 1));
            for from in layer.clone() {
                for mines in 0..=size {
                    if let Some(needs) = group.place(self.states[from], mines) {
                        budget.spend(ARC_STEPS)?;
                        let to = self.find_or_add(needs, layer.end);
                        self.arcs.push(Arc { from, to, mines });
                    }
                }
            }
            self.first_arcs.push(self.arcs.len());
            layer = layer.end..self.states.len();
            if layer.is_empty() {
                return Err(SolveError::Contradiction { pos: knowledge.pos(group.cells.centre) });
            }
        }
        Ok(())
    }

    pub fn first_needs(&self) -> Range<u8> {
        self.first_needs.clone()
    }

    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    pub fn arc_count(&self) -> usize {
        self.arcs.len()
    }

    /// The arcs that fill the group at `index`.
    pub fn arcs(&self, index: usize) -> &[Arc] {
        &self.arcs[self.first_arcs[index]..self.first_arcs[index + 1]]
    }

    /// Makes room in the table for a layer of up to this many `states`, and for a free place.
    fn reserve(&mut self, states: usize) {
        if self.table.len() <= states {
            self.table.resize((states + 1).next_power_of_two().max(64), 0);
        }
    }

    /// The state with these `needs` in the newest layer, which begins at `first_state`.
    fn find_or_add(&mut self, needs: Needs, first_state: usize) -> usize {
        let mut place = hash(needs, self.table.len());
        while self.table[place] >= first_state {
            if self.states[self.table[place]] == needs {
                return self.table[place];
            }
            place = (place + 1) & (self.table.len() - 1);
        }
        self.table[place] = self.states.len();
        self.states.push(needs);
        self.table[place]
    }
}

/// A place below `places`, which is a power of two, by Fibonacci hashing.
#[expect(clippy::cast_possible_truncation, reason = "takes the halves, and then the top bits")]
fn hash(needs: Needs, places: usize) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let folded = ((needs >> 64) as u64).wrapping_mul(GOLDEN_RATIO) ^ needs as u64;
    (folded.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - places.ilog2())) as usize
}
