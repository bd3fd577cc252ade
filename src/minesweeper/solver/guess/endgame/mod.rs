//! Perfect play, once the layouts that remain are few enough to list.
//!
//! A position is the set of layouts that fit it, and its worth is how many of them the best play
//! wins. Opening a cell loses the layouts with a mine there, and splits the rest by the number
//! that it shows. Take one mine (`*`) in a row of three cells:
//!
//! ```text
//! layouts   open the left cell       open the middle cell
//! * . .     lost                     shows 1 ┐ still a 50/50,
//! . . *     shows 0, and is won      shows 1 ┘ so one is won
//! . * .     shows 1, and is won      lost
//!           2 wins                   1 win
//! ```
//!
//! [`layouts`] lists the layouts, and [`search`] finds the cell with the most wins. [`isolated`]
//! does the same for a part of a larger board.

pub(super) mod isolated;
mod layouts;
mod search;

use alloc::vec::Vec;

use super::Position;
use crate::minesweeper::{
    deduce::{CellId, State},
    solver::budget::Budget,
};

/// The most layouts that are searched. Twice as many would slow a game by a third, to win about one
/// more in 15,000. The half allows for rounding in their count.
const MAX_LAYOUTS: f64 = 2_000.5;

/// The most steps that one search may take.
const MAX_STEPS: u64 = 8_000_000;

/// A set of the unknown cells, in which bit `n` stands for the `n`th of them.
type BitSet = u64;

/// The guess that wins most often, if the search is small enough to finish.
pub(super) fn best_guess(position: &Position, budget: &mut Budget) -> Option<CellId> {
    let knowledge = position.knowledge();
    let is_small = position.odds.layouts.to_f64() <= MAX_LAYOUTS
        && knowledge.unknown_count() <= BitSet::BITS as usize;
    if !is_small {
        return None;
    }
    let cells = unknown_cells(position);
    let mines = position.mines_left();
    let best = budget.with_share(MAX_STEPS, |budget| {
        let layouts = layouts::list(knowledge, &knowledge.numbers(), &cells, mines, budget).ok()?;
        search::best_guess(&layouts, budget).ok()?
    })?;
    Some(cells[best])
}

/// The frontier in its order, so that a partial layout soon meets the numbers that rule it out,
/// and then the other unknown cells.
fn unknown_cells(position: &Position) -> Vec<CellId> {
    let frontier = position.odds.frontier.iter().flat_map(|(cells, _)| cells.iter());
    let mut cells = Vec::new();
    for cell in frontier.chain(position.unknown()) {
        if position.knowledge().state(cell) == State::Unknown && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}
