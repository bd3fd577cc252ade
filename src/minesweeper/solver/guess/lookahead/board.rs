//! The board under search, on which supposed moves are made and unmade.

use alloc::{vec, vec::Vec};

use crate::minesweeper::{
    deduce::{CellId, CellSet, Knowledge, State},
    solver::probability::Odds,
};

pub(super) struct SearchBoard {
    knowledge: Knowledge,
    /// For each cell, whether it is unknown and touches no number.
    is_interior: Vec<bool>,
    /// Each supposed move, as the interior cells around it, and whether it was one itself.
    moves: Vec<(CellSet, bool)>,
    /// The chances of the odds that were last loaded. Only those of the frontier are kept up.
    chances: Vec<f64>,
    interior_chance: f64,
}

impl SearchBoard {
    pub fn new(knowledge: &Knowledge) -> Self {
        let mut is_interior =
            Vec::from_fn(knowledge.len(), |cell| knowledge.state(cell) == State::Unknown);
        for number in knowledge.numbers() {
            knowledge.unknown_around(number).iter().for_each(|cell| is_interior[cell] = false);
        }
        let (knowledge, chances) = (knowledge.clone(), vec![0.0; knowledge.len()]);
        Self { knowledge, is_interior, moves: Vec::new(), chances, interior_chance: 0.0 }
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// Opens an unknown cell, whose number [`set_need`](Self::set_need) then gives.
    pub fn make_move(&mut self, cell: CellId) {
        let interior = self.interior_neighbours(cell);
        self.moves.push((interior, self.is_interior[cell]));
        self.is_interior[cell] = false;
        interior.iter().for_each(|other| self.is_interior[other] = false);
        self.knowledge.settle(cell, false);
        self.knowledge.open(cell, |_| 0);
    }

    pub fn set_need(&mut self, number: CellId, need: u8) {
        self.knowledge.set_need(number, need);
    }

    pub fn unmake_move(&mut self) {
        let (interior, was_interior) = self.moves.pop().expect("a move was made");
        self.knowledge.close(interior.centre);
        self.is_interior[interior.centre] = was_interior;
        interior.iter().for_each(|other| self.is_interior[other] = true);
    }

    /// The cells that the supposed moves have added to the frontier.
    pub fn new_frontier(&self) -> impl Iterator<Item = CellId> {
        self.moves.iter().flat_map(|(interior, _)| interior.iter())
    }

    pub fn is_interior(&self, cell: CellId) -> bool {
        self.is_interior[cell]
    }

    pub fn interior_neighbours(&self, cell: CellId) -> CellSet {
        self.knowledge.neighbours_where(cell, |other| self.is_interior[other])
    }

    /// Makes `odds`, which must be those of the board as it stands, the ones that are read below.
    pub fn load(&mut self, odds: &Odds) {
        for &(cells, chance) in &odds.frontier {
            cells.iter().for_each(|cell| self.chances[cell] = chance);
        }
        self.interior_chance = odds.interior.unwrap_or(0.0);
    }

    /// The chance of a mine in an unknown cell.
    pub fn chance(&self, cell: CellId) -> f64 {
        if self.is_interior[cell] { self.interior_chance } else { self.chances[cell] }
    }

    /// The mines expected among the unknown neighbours of `cell`.
    pub fn expected_need(&self, cell: CellId) -> f64 {
        self.knowledge.unknown_neighbours(cell).iter().map(|other| self.chance(other)).sum()
    }
}
