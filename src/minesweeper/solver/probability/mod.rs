//! The exact chance of a mine in each unknown cell.
//!
//! 1. [`frontier`] splits the unknown cells beside numbers into independent *components*.
//! 2. A [`trellis`] counts each component's layouts, by how many mines they hold.
//! 3. The [`product_tree`] shares the board's mines among the components and the *interior*: the
//!    unknown cells that touch no number, whose layouts a binomial counts.
//! 4. Each trellis turns the weight of its totals into the chances of its cells.

mod counter;
mod frontier;
mod likely_totals;
mod product_tree;
mod span;
mod states;
mod trellis;
mod weight;
mod wide_float;

use alloc::vec::Vec;

pub(super) use self::{
    counter::Counter,
    frontier::MAX_PENDING,
    trellis::{Trellis, Trellises},
    weight::{MAX_CELLS_FOR_F64, Weight},
    wide_float::WideFloat,
};
use super::{SolveError, budget::Budget};
use crate::minesweeper::deduce::{CellSet, Deducer, Knowledge, State};

/// The chances in a position. They are 0.0 or 1.0 only where that is certain.
#[derive(Debug)]
pub(crate) struct Odds {
    /// How many layouts fit the position.
    pub layouts: WideFloat,
    /// The cells beside numbers, with the chance of each.
    pub frontier: Vec<(CellSet, f64)>,
    /// The chance of each other unknown cell, if there is one.
    pub interior: Option<f64>,
}

impl Odds {
    /// Runs `deducer` to a fixed point, and counts the layouts that have `total_mines`.
    pub fn new(
        deducer: &mut Deducer,
        total_mines: usize,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        deducer.deduce_all().map_err(SolveError::contradiction)?;
        let knowledge = deducer.knowledge();
        if knowledge.unknown_count() <= MAX_CELLS_FOR_F64 {
            Self::count::<f64>(knowledge, total_mines, budget)
        } else {
            Self::count::<WideFloat>(knowledge, total_mines, budget)
        }
    }

    fn count<W: Weight>(
        knowledge: &Knowledge,
        total_mines: usize,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut counter = Counter::<W>::new(knowledge);
        let trellises = counter.trellises(knowledge, &knowledge.numbers(), None, budget)?;
        let components: Vec<_> = trellises.iter().collect();
        let wrong_total = SolveError::WrongTotal { total_mines };
        let mines = total_mines.checked_sub(knowledge.mine_count()).ok_or(wrong_total)?;
        counter.odds(knowledge, &components, mines, budget)?.ok_or(wrong_total)
    }

    /// The chance of `other`, a position that may follow from this one.
    pub fn chance_of(&self, other: &Self) -> f64 {
        (other.layouts / self.layouts).to_f64()
    }

    /// The chance for every cell, by its index: 0.0 for those that are open or outside.
    pub fn by_cell(&self, knowledge: &Knowledge) -> Vec<f64> {
        let off_the_frontier = (0..knowledge.len()).map(|cell| match knowledge.state(cell) {
            State::Unknown => self.interior.unwrap_or(0.0),
            State::Mine => 1.0,
            State::Safe | State::Open | State::Outside => 0.0,
        });
        let mut chances: Vec<_> = off_the_frontier.collect();
        for &(cells, chance) in &self.frontier {
            cells.iter().for_each(|cell| chances[cell] = chance);
        }
        chances
    }
}

/// Whether a cell with this chance is a mine, if that is certain.
pub(super) fn verdict(chance: f64) -> Option<bool> {
    (chance <= 0.0 || chance >= 1.0).then_some(chance > 0.0)
}
