//! Makes hints one at a time, and keeps what a player who has read them knows.

use alloc::vec::Vec;

use super::{
    hint::{Findings, Hint, Rule},
    proof::{Finding, Proof, Prover},
};
use crate::{
    Grid,
    minesweeper::{
        Tile,
        deduce::{CellId, Deducer, Knowledge, State},
        solver::{
            SolveError,
            budget::Budget,
            check::deduce_and_check,
            probability::{Odds, verdict},
        },
    },
};

pub(super) struct HintBuilder<'a> {
    view: &'a Grid<Tile>,
    total_mines: usize,
    deducer: Deducer,
}

impl<'a> HintBuilder<'a> {
    pub fn new(view: &'a Grid<Tile>, total_mines: usize) -> Self {
        Self { view, total_mines, deducer: Deducer::new(view) }
    }

    pub fn knowledge(&self) -> &Knowledge {
        self.deducer.knowledge()
    }

    /// The mines that the local rules would find, without a hint for any. Fails if the position is
    /// impossible.
    pub fn mines_by_local_rules(&self) -> Result<Vec<Finding>, SolveError> {
        let deducer = deduce_and_check(self.view, self.total_mines)?;
        Ok(deducer.knowledge().cells(State::Mine).map(|mine| (mine, true)).collect())
    }

    /// The unknown cells that an exact count settles. The local rules must have stalled.
    pub fn certain_cells(&mut self, budget: &mut Budget) -> Result<Vec<Finding>, SolveError> {
        let odds = Odds::new(&mut self.deducer, self.total_mines, budget)?;
        let chances = odds.by_cell(self.knowledge());
        let unknown = self.knowledge().cells(State::Unknown);
        Ok(unknown.filter_map(|cell| Some((cell, verdict(chances[cell])?))).collect())
    }

    /// Settles, without a hint, the mines among `findings` that the player has flagged.
    pub fn accept_flags(&mut self, findings: &[Finding]) {
        for &(cell, is_mine) in findings {
            if is_mine && self.view[self.knowledge().pos(cell)] == Tile::Flagged {
                self.deducer.settle(cell, true);
            }
        }
    }

    /// A hint from one number, or else from two.
    pub fn by_local_rule(&mut self) -> Result<Option<Hint>, SolveError> {
        let deduction = self.deducer.next_deduction().map_err(SolveError::contradiction)?;
        let Some(deduction) = deduction else { return Ok(None) };
        let mines = deduction.mines.iter().map(|cell| (cell, true));
        let found: Vec<_> = mines.chain(deduction.safe.iter().map(|cell| (cell, false))).collect();
        let (first, second) = (deduction.mines.centre, deduction.safe.centre);
        let need = self.knowledge().need(first).into();
        Ok(Some(if first == second {
            self.settle(Rule::Single, &[first], need, &found)
        } else {
            self.settle(Rule::Pair, &[first, second], need, &found)
        }))
    }

    /// The hint of `proof`, unless another has settled its cell since.
    pub fn by_proof(
        &mut self,
        mut proof: Proof,
        prover: &mut Prover,
    ) -> Result<Option<Hint>, SolveError> {
        if self.knowledge().state(proof.cell) != State::Unknown {
            return Ok(None);
        }
        // The hints given since may have made some of its numbers needless.
        prover.shrink(self.knowledge(), &mut proof)?;
        proof.numbers.sort_unstable();
        let found = prover.settled_by(self.knowledge(), &proof.numbers)?;
        Ok(Some(self.settle(Rule::Group, &proof.numbers, 0, &found)))
    }

    /// A hint for those of the `certain` cells that no other has settled, if there are any.
    pub fn by_total(&mut self, certain: &[Finding]) -> Option<Hint> {
        let mut rest = certain.to_vec();
        rest.retain(|&(cell, _)| self.knowledge().state(cell) == State::Unknown);
        let need = self.total_mines - self.knowledge().mine_count();
        (!rest.is_empty()).then(|| self.settle(Rule::Total, &[], need, &rest))
    }

    /// Records what was `found`, and returns the hint that says so.
    fn settle(&mut self, rule: Rule, numbers: &[CellId], need: usize, found: &[Finding]) -> Hint {
        let knowledge = self.knowledge();
        let around = numbers.iter().flat_map(|&number| knowledge.neighbours(number));
        let given = self.findings(around.filter_map(|cell| match knowledge.state(cell) {
            State::Mine => Some((cell, true)),
            State::Safe => Some((cell, false)),
            _ => None,
        }));
        let numbers: Vec<_> = numbers.iter().map(|&number| knowledge.pos(number)).collect();
        let shown = numbers.iter().filter_map(|&pos| match self.view[pos] {
            Tile::Open(count) => Some(count),
            _ => None,
        });
        let (counts, findings) = (shown.collect(), self.findings(found.iter().copied()));
        for &(cell, is_mine) in found {
            self.deducer.settle(cell, is_mine);
        }
        Hint { rule, numbers, counts, need, given, found: findings }
    }

    fn findings(&self, cells: impl Iterator<Item = Finding>) -> Findings {
        let (mut mines, mut safe) = (Vec::new(), Vec::new());
        for (cell, is_mine) in cells {
            let list = if is_mine { &mut mines } else { &mut safe };
            list.push(self.knowledge().pos(cell));
        }
        for list in [&mut mines, &mut safe] {
            list.sort_unstable();
            list.dedup();
        }
        Findings { mines, safe }
    }
}
