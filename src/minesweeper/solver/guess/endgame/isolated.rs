//! Plays a part of the board that nothing outside can help with, as an endgame of its own.
//!
//! A component is *isolated* if it holds the same number of mines in all its layouts, and so does
//! its share of the neighbours of each cell outside:
//!
//! ```text
//! * * *
//! * a *
//! 3 b x      One mine is in a, b or c, and x sees all three. No number outside tells more.
//! * c *
//! * * *
//! ```
//!
//! It then needs a guess sooner or later, and the best one does not depend on the rest of the
//! board. Made now, the guess uncovers its numbers while they can still help outside.

use alloc::vec::Vec;

use super::{BitSet, MAX_STEPS, layouts, search};
use crate::minesweeper::{
    deduce::{CellId, Knowledge},
    solver::{
        budget::Budget,
        guess::Position,
        probability::{Counter, Trellis, WideFloat},
    },
};

/// A component with more layouts is hardly ever isolated, and is not worth listing to find out.
const MAX_LAYOUTS: f64 = 100.5;

/// The best guess in the first isolated component, if there is one.
pub(in crate::minesweeper::solver::guess) fn best_guess(
    position: &Position,
    budget: &mut Budget,
) -> Option<CellId> {
    let knowledge = position.knowledge();
    budget.with_share(MAX_STEPS, |budget| {
        let mut counter = Counter::new(knowledge);
        let trellises = counter.trellises(knowledge, &knowledge.numbers(), None, budget).ok()?;
        trellises.iter().find_map(|component| guess_in(position, component, budget))
    })
}

fn guess_in(
    position: &Position,
    component: Trellis<WideFloat>,
    budget: &mut Budget,
) -> Option<CellId> {
    let (knowledge, numbers) = (position.knowledge(), component.numbers());
    let &[layout_count] = component.layouts() else { return None };
    if layout_count.to_f64() > MAX_LAYOUTS || component.cell_count() > BitSet::BITS as usize {
        return None;
    }
    let (cells, mines) = (component.cells().collect::<Vec<_>>(), component.totals().start);
    let layouts = layouts::list(knowledge, numbers, &cells, mines, budget).ok()?;
    if !is_isolated(knowledge, &cells, &layouts) {
        return None;
    }
    match search::best_guess(&layouts, budget).ok()? {
        Some(best) => Some(cells[best]),
        // No cell tells anything about the others, so every guess wins as many layouts.
        None => cells.first().copied(),
    }
}

fn is_isolated(knowledge: &Knowledge, cells: &[CellId], layouts: &[layouts::Layout]) -> bool {
    let around = cells.iter().flat_map(|&cell| knowledge.unknown_neighbours(cell).iter());
    around.filter(|cell| !cells.contains(cell)).all(|outside| {
        let seen = layouts::around(knowledge, cells, outside);
        let first = (layouts[0].mines & seen).count_ones();
        layouts.iter().all(|layout| (layout.mines & seen).count_ones() == first)
    })
}
