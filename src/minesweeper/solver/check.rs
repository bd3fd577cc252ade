//! Refuses an impossible position before an easy move or hint is given for it.

use super::{SolveError, budget::Budget, probability::Odds};
use crate::{
    Grid,
    minesweeper::{
        Tile,
        deduce::{Deducer, Knowledge},
    },
};

/// Enough for an exact count on the standard levels. It is apart from the work limit, so that a
/// large or tangled board still gets its easy moves quickly.
const MAX_STEPS: u64 = 100_000;

/// Applies the one- and two-number rules to `view`, and fails if no layout fits it.
pub(super) fn deduce_and_check(
    view: &Grid<Tile>,
    total_mines: usize,
) -> Result<Deducer, SolveError> {
    let mut deducer = Deducer::new(view);
    match Odds::new(&mut deducer, total_mines, &mut Budget::new(MAX_STEPS)) {
        Ok(_) => Ok(deducer),
        Err(SolveError::WorkLimit { .. }) if could_hold(deducer.knowledge(), total_mines) => {
            Ok(deducer)
        }
        Err(SolveError::WorkLimit { .. }) => Err(SolveError::WrongTotal { total_mines }),
        Err(error) => Err(error),
    }
}

/// Whether the mines still to find are enough for each number, and fit in the unknown cells.
fn could_hold(knowledge: &Knowledge, total_mines: usize) -> bool {
    let needs = knowledge.numbers().into_iter().map(|number| knowledge.need(number));
    let possible = usize::from(needs.max().unwrap_or(0))..=knowledge.unknown_count();
    total_mines.checked_sub(knowledge.mine_count()).is_some_and(|left| possible.contains(&left))
}
