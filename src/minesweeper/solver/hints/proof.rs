//! Finds a few numbers that together settle a cell.
//!
//! They are gathered in *rings* around the cell until they are enough. The first ring is the
//! numbers that touch the cell, and each further ring shares unknown cells with the one before.
//! Then each number that the others can do without is dropped: a deletion filter, as used to find a
//! minimal unsatisfiable core.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use crate::minesweeper::{
    deduce::{CellId, Knowledge, State},
    solver::{
        SolveError,
        budget::Budget,
        probability::{Counter, WideFloat, verdict},
    },
};

/// A cell, and whether it is a mine.
pub(super) type Finding = (CellId, bool);

pub(super) struct Proof {
    pub cell: CellId,
    pub numbers: Vec<CellId>,
}

impl Proof {
    /// The shorter proof ranks first, and of two equally short ones, that of the earlier cell.
    fn rank(&self) -> (usize, CellId) {
        (self.numbers.len(), self.cell)
    }
}

pub(super) struct Prover<'a> {
    counter: Counter<WideFloat>,
    budget: &'a mut Budget,
}

impl<'a> Prover<'a> {
    pub fn new(knowledge: &Knowledge, budget: &'a mut Budget) -> Self {
        Self { counter: Counter::new(knowledge), budget }
    }

    /// The cells that all the numbers together settle, with no help from the total.
    pub fn provable_cells(&mut self, knowledge: &Knowledge) -> Result<Vec<CellId>, SolveError> {
        let settled = self.settled_by(knowledge, &knowledge.numbers())?;
        Ok(settled.into_iter().map(|(cell, _)| cell).collect())
    }

    /// The proof with the fewest numbers, after proving every provable cell.
    pub fn shortest_proof(&mut self, knowledge: &Knowledge) -> Result<Option<Proof>, SolveError> {
        let mut proofs = Vec::new();
        for cell in self.provable_cells(knowledge)? {
            proofs.extend(self.nearest_proofs(knowledge, &[cell])?);
        }
        Ok(proofs.into_iter().min_by_key(Proof::rank))
    }

    /// Proves those of the provable `cells` that need the fewest rings, by iterative deepening. The
    /// shortest proof comes first.
    pub fn nearest_proofs(
        &mut self,
        knowledge: &Knowledge,
        cells: &[CellId],
    ) -> Result<Vec<Proof>, SolveError> {
        let (mut proofs, mut rings) = (Vec::new(), 1);
        while proofs.is_empty() && !cells.is_empty() {
            for &cell in cells {
                let mut proof = Proof { cell, numbers: numbers_near(knowledge, cell, rings) };
                if self.holds(knowledge, &proof)? {
                    self.shrink(knowledge, &mut proof)?;
                    proofs.push(proof);
                }
            }
            rings += 1;
        }
        proofs.sort_by_key(Proof::rank);
        Ok(proofs)
    }

    /// The cells that `numbers` settle with no help from the total.
    pub fn settled_by(
        &mut self,
        knowledge: &Knowledge,
        numbers: &[CellId],
    ) -> Result<Vec<Finding>, SolveError> {
        let mut settled = Vec::new();
        for (cells, chance) in
            self.counter.chances_with_any_total(knowledge, numbers, self.budget)?
        {
            if let Some(is_mine) = verdict(chance) {
                settled.extend(cells.iter().map(|cell| (cell, is_mine)));
            }
        }
        Ok(settled)
    }

    /// Drops each number, last first, without which the proof still holds.
    pub fn shrink(&mut self, knowledge: &Knowledge, proof: &mut Proof) -> Result<(), SolveError> {
        for index in (0..proof.numbers.len()).rev() {
            let number = proof.numbers.remove(index);
            if !self.holds(knowledge, proof)? {
                proof.numbers.insert(index, number);
            }
        }
        Ok(())
    }

    fn holds(&mut self, knowledge: &Knowledge, proof: &Proof) -> Result<bool, SolveError> {
        let settled = self.settled_by(knowledge, &proof.numbers)?;
        Ok(settled.iter().any(|&(cell, _)| cell == proof.cell))
    }
}

/// The numbers in the first `rings` around `cell`, nearest first.
fn numbers_near(knowledge: &Knowledge, cell: CellId, rings: usize) -> Vec<CellId> {
    let (mut numbers, mut ring, mut seen) = (Vec::new(), vec![cell], BTreeSet::new());
    for _ in 0..rings {
        let mut next_ring = Vec::new();
        for number in ring.into_iter().flat_map(|cell| knowledge.neighbours(cell)) {
            if knowledge.state(number) == State::Open && seen.insert(number) {
                numbers.push(number);
                next_ring.extend(knowledge.unknown_around(number).iter());
            }
        }
        ring = next_ring;
    }
    numbers
}
