//! Finds the 50/50s in a position: those that are there, and those that may be.
//!
//! In the layouts where every observer of a [swap](super::swap) is a mine, no number can ever
//! resolve it: it is a 50/50, and half of them are lost sooner or later. The chance of that loss is
//! the swap's *stake*. If a cell is a mine only in such layouts, opening it now adds no risk, and
//! shows its number while that still helps. Otherwise the stake is a reason to prefer the swap and
//! its observers, which are guesses that would partly have been lost anyway.
//!
//! Swaps by an edge have fewer observers, so even an untouched corner has a stake.

use alloc::{vec, vec::Vec};

use super::{Position, ROUNDING, chains, swap::Swap};
use crate::{
    Pos,
    minesweeper::{
        deduce::{CellId, Knowledge, State},
        solver::budget::Budget,
    },
    row_major,
};

/// The swaps that are looked for, besides [`chains`]. In each, the first `a` is one row down and
/// one column in. More shapes than these win no more games.
const PICTURES: [&[&str]; 3] =
    [&["o..o", "oabo", "o..o"], &["ooo", ".a.", ".b.", "ooo"], &["o..o", ".ab.", ".ba.", "o..o"]];

/// A swap whose stake looks smaller than this is not worth an exact count. It is low enough to take
/// in the 50/50 that may form in an untouched corner, which does affect the win rate.
const MIN_STAKE: f64 = 0.002;

pub(super) struct FiftyFifties {
    /// A cell whose whole risk has to be run sooner or later.
    pub unavoidable: Option<CellId>,
    /// For each cell, the sum of the stakes that opening it would settle.
    pub stakes: Vec<f64>,
}

/// Finds as many of the position's 50/50s as the budget allows.
pub(super) fn find(position: &Position, budget: &mut Budget) -> FiftyFifties {
    let knowledge = position.knowledge();
    let mut swaps = chains::swaps(knowledge);
    for picture in PICTURES {
        let pattern = pattern_of(picture, knowledge.stride());
        swaps.extend(position.unknown().filter_map(|first| likely_swap(position, &pattern, first)));
    }
    let mut stakes = vec![0.0; knowledge.len()];
    for swap in swaps {
        let Ok(stake) = position.chance_that(|deducer| swap.suppose(deducer), budget) else {
            break;
        };
        for &cell in swap.a.iter().chain(&swap.b) {
            if stake > position.chances[cell] * (1.0 - ROUNDING) {
                return FiftyFifties { unavoidable: Some(cell), stakes };
            }
            stakes[cell] += stake;
        }
        for &cell in &swap.observers {
            stakes[cell] += stake;
        }
    }
    FiftyFifties { unavoidable: None, stakes }
}

/// The swap in `picture`, with its cells counted from the corner.
fn pattern_of(picture: &[&str], stride: usize) -> Swap {
    let [a, b, observers] = ['a', 'b', 'o'].map(|letter| {
        let mut cells = Vec::new();
        for (row, text) in picture.iter().enumerate() {
            let places = text.match_indices(letter).map(|(col, _)| Pos::new(row, col));
            cells.extend(places.map(|pos| row_major::index(pos, stride)));
        }
        cells
    });
    Swap { a, b, observers }
}

/// The `pattern` with its first `a` on `first`, if it may well be a 50/50 there. The cells of the
/// result are all unknown.
fn likely_swap(position: &Position, pattern: &Swap, first: CellId) -> Option<Swap> {
    let Swap { a, b, observers } = pattern;
    let (knowledge, corner) = (position.knowledge(), first - a[0]);
    if a.iter().chain(b).any(|cell| knowledge.state(corner + cell) != State::Unknown) {
        return None;
    }
    let mines = a.iter().chain(observers).map(|cell| corner + cell);
    let inside = mines.filter(|&cell| knowledge.state(cell) != State::Outside);
    let estimate: f64 = inside.map(|cell| position.chances[cell]).product();
    (estimate >= MIN_STAKE).then(|| Swap {
        a: unknown_among(knowledge, corner, a),
        b: unknown_among(knowledge, corner, b),
        observers: unknown_among(knowledge, corner, observers),
    })
}

fn unknown_among(knowledge: &Knowledge, corner: CellId, offsets: &[usize]) -> Vec<CellId> {
    let cells = offsets.iter().map(|offset| corner + offset);
    cells.filter(|&cell| knowledge.state(cell) == State::Unknown).collect()
}
