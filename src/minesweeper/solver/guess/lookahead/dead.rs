//! Recognises the cells that are not worth guessing, because opening them tells nothing new.
//!
//! A cell is *dead* if it shows the same number in every layout in which it is safe. Any other cell
//! is *live*. The exact way to tell them apart is to suppose that the cell is open, and to count
//! the layouts for each number that it could show. That is too slow to do for every cell, so there
//! are also two quick tests.
//!
//! | Test | What it reads | Can it be wrong? |
//! |---|---|---|
//! | [`is_enclosed`] | Which neighbours are unknown | It misses some dead cells. |
//! | [`is_likely`] | The odds before the move | It can miss a dead cell, or call a live one dead. |
//! | [`is_proved`] | The odds after the move | No, apart from rounding. |
//!
//! The search uses each test at a different point:
//!
//! - [`is_enclosed`] removes cells from the list of first guesses, before the search starts.
//! - [`is_likely`] removes cells from the choices for the moves after the first. There are too many
//!   of these to count the layouts for each one.
//! - [`is_proved`] checks each move that the search does try, whether it is the first or a later
//!   one. The search counts the layouts for such a move anyway.

use super::board::SearchBoard;
use crate::minesweeper::{deduce::CellId, solver::guess::ROUNDING};

/// Whether `cell` has no unknown neighbour. Its number is then known already, so it is dead.
pub(super) fn is_enclosed(board: &SearchBoard, cell: CellId) -> bool {
    board.knowledge().unknown_neighbours(cell).mask.is_empty()
}

/// Whether `cell` is probably dead, judging by the odds that `board` last loaded.
///
/// An enclosed cell is always dead. For any other cell, this adds up the chances of a mine in the
/// cell and in its unknown neighbours. Around a dead cell, these cells usually hold the same number
/// of mines in every layout, as they do in a 50/50. The sum is then a whole number.
#[expect(clippy::cast_possible_truncation, reason = "takes the whole part of at most nine")]
pub(super) fn is_likely(board: &SearchBoard, cell: CellId) -> bool {
    let around = board.knowledge().unknown_neighbours(cell);
    // The sum counts as whole if it is within `ROUNDING` of a whole number, on either side.
    let mines = around.iter().chain([cell]).map(|cell| board.chance(cell)).sum::<f64>() + ROUNDING;
    around.mask.is_empty() || mines - f64::from(mines as i32) < 2.0 * ROUNDING
}

/// Whether a cell is dead, given the `chance` that it is safe and shows one particular number.
///
/// `safety` is the chance that the cell is safe. If the two chances are equal, the cell cannot show
/// any other number.
pub(super) fn is_proved(chance: f64, safety: f64) -> bool {
    chance > safety * (1.0 - ROUNDING)
}
