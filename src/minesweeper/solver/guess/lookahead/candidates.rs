//! Which cells are worth trying, and in what order.
//!
//! A cell counts as *live* here unless it is [likely to be dead](dead::is_likely).

use alloc::vec::Vec;

use super::{board::SearchBoard, dead};
use crate::minesweeper::{
    deduce::{CellId, State},
    solver::probability::Odds,
};

/// How many of the cells that touch no number are tried as the first move.
const INTERIOR_CANDIDATES: usize = 12;

/// How many guesses are tried for each move after the first.
const LATER_GUESSES: usize = 6;

/// In ordering later moves, each interior neighbour counts as this much risk, because it makes
/// the cell's number harder to use.
const RISK_PER_INTERIOR_NEIGHBOUR: f64 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: CellId,
    pub safety: f64,
    /// The mines expected around it.
    expected_need: f64,
}

impl Candidate {
    /// Reads the odds that `board` last loaded.
    pub fn new(board: &SearchBoard, cell: CellId) -> Self {
        Self { cell, safety: 1.0 - board.chance(cell), expected_need: board.expected_need(cell) }
    }

    /// The needs from 0 to 7, outwards from the expected one: likely needs cut a search off
    /// soonest. An 8 is too rare to matter, and is ignored.
    #[expect(clippy::cast_possible_truncation, reason = "at most eight")]
    pub fn needs_likeliest_first(self) -> impl Iterator<Item = u8> {
        const OUTWARDS: [i8; 16] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, -8];
        let nearest = (self.expected_need + 0.5) as i8;
        let needs = OUTWARDS.into_iter().map(move |step| (nearest + step).cast_unsigned());
        needs.filter(|&need| need < 8)
    }
}

/// The interior cells whose numbers would be easiest to use: those with few interior neighbours.
pub(super) fn best_interior(board: &SearchBoard) -> Vec<CellId> {
    let knowledge = board.knowledge();
    let interior = knowledge.cells(State::Unknown).filter(|&cell| board.is_interior(cell));
    let mut ranked: Vec<_> = interior
        .map(|cell| {
            let unknown = knowledge.unknown_neighbours(cell).len();
            (board.interior_neighbours(cell).len(), unknown, cell)
        })
        .collect();
    if ranked.len() > INTERIOR_CANDIDATES {
        ranked.select_nth_unstable(INTERIOR_CANDIDATES);
        ranked.truncate(INTERIOR_CANDIDATES);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., cell)| cell).collect()
}

/// A few live cells that are safer than `min_safety`, most promising first.
///
/// `board` has loaded `odds`. `interior` is what [`best_interior`] gave before any move.
pub(super) fn later_guesses(
    board: &SearchBoard,
    odds: &Odds,
    interior: &[CellId],
    min_safety: f64,
) -> Vec<Candidate> {
    let mut cells = Vec::with_capacity(64);
    for (group, _) in odds.frontier.iter().filter(|(_, chance)| 1.0 - chance > min_safety) {
        cells.extend(group.iter());
    }
    if odds.interior.is_some_and(|chance| 1.0 - chance > min_safety) {
        let beyond = board.new_frontier().flat_map(|cell| board.interior_neighbours(cell).iter());
        for cell in interior.iter().copied().filter(|&cell| board.is_interior(cell)).chain(beyond) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    let mut ranked: Vec<_> = cells.into_iter().map(|cell| (rank(board, cell), cell)).collect();
    ranked.sort_unstable();
    let live =
        ranked.into_iter().map(|(_, cell)| cell).filter(|&cell| !dead::is_likely(board, cell));
    live.take(LATER_GUESSES).map(|cell| Candidate::new(board, cell)).collect()
}

/// Lower is better. The bits of positive floats are ordered as their values are.
fn rank(board: &SearchBoard, cell: CellId) -> u64 {
    let interior_neighbours = f64::from(board.interior_neighbours(cell).mask.len());
    (board.chance(cell) + RISK_PER_INTERIOR_NEIGHBOUR * interior_neighbours).to_bits()
}

/// Up to `count` cells that are safe and live. `board` has loaded `odds`.
pub(super) fn live_safe_cells(board: &SearchBoard, odds: &Odds, count: usize) -> Vec<CellId> {
    let safe = odds.frontier.iter().filter(|&&(_, chance)| chance <= 0.0);
    let cells = safe.flat_map(|(cells, _)| cells.iter());
    cells.filter(|&cell| !dead::is_likely(board, cell)).take(count).collect()
}

/// The risks of the two safest live cells.
pub(super) struct Risks {
    pub lowest: f64,
    /// The same as the lowest, if only one cell is live.
    pub runner_up: f64,
}

/// The interior is taken to be live. `board` has loaded `odds`.
pub(super) fn lowest_risks(board: &SearchBoard, odds: &Odds) -> Risks {
    let [mut lowest, mut runner_up] = [odds.interior.unwrap_or(1.0); 2];
    for &(cells, chance) in &odds.frontier {
        for cell in cells.iter() {
            if chance >= runner_up {
                break;
            }
            if !dead::is_likely(board, cell) {
                (lowest, runner_up) = (lowest.min(chance), lowest.max(chance));
            }
        }
    }
    if lowest >= 1.0 {
        // With no live cell, no choice of move changes the game, so none is charged a risk.
        return Risks { lowest: 0.0, runner_up: 0.0 };
    }
    Risks { lowest, runner_up: if runner_up < 1.0 { runner_up } else { lowest } }
}
