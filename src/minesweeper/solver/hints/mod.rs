//! Finds a simple reason for every certain cell.
//!
//! The two local rules go first. When they stall, an exact count says which cells the numbers
//! still settle. Those that the nearest numbers settle get a [`proof`]: a few numbers that are
//! enough. Each proof becomes a hint, and the local rules resume. They usually settle the other
//! cells too, whose proofs would be costly. Whatever is certain at the end needs the total.

mod builder;
mod hint;
mod proof;
#[cfg(feature = "serde")]
mod save;

use alloc::vec::Vec;

pub use self::hint::{Hint, Rule};
use self::{builder::HintBuilder, proof::Prover};
use super::{SolveError, budget::Budget};
use crate::{
    Grid,
    minesweeper::{Tile, deduce::State},
};

pub(super) fn hints(
    view: &Grid<Tile>,
    total_mines: usize,
    budget: &mut Budget,
) -> Result<Vec<Hint>, SolveError> {
    let (mut builder, mut hints) = (HintBuilder::new(view, total_mines), Vec::new());
    while let Some(hint) = builder.by_local_rule()? {
        hints.push(hint);
    }
    let certain = builder.certain_cells(budget)?;
    if certain.is_empty() {
        return Ok(hints);
    }
    let mut prover = Prover::new(builder.knowledge(), budget);
    let mut unproved = prover.provable_cells(builder.knowledge())?;
    while !unproved.is_empty() {
        for proof in prover.nearest_proofs(builder.knowledge(), &unproved)? {
            hints.extend(builder.by_proof(proof, &mut prover)?);
            while let Some(hint) = builder.by_local_rule()? {
                hints.push(hint);
            }
        }
        unproved.retain(|&cell| builder.knowledge().state(cell) == State::Unknown);
    }
    hints.extend(builder.by_total(&certain));
    Ok(hints)
}

/// Treats each flag that is proved right as a mine that the player already knows, so that the hint
/// is about some other cell.
pub(super) fn next_hint(
    view: &Grid<Tile>,
    total_mines: usize,
    budget: &mut Budget,
) -> Result<Option<Hint>, SolveError> {
    let mut builder = HintBuilder::new(view, total_mines);
    builder.accept_flags(&builder.mines_by_local_rules()?);
    if let Some(hint) = builder.by_local_rule()? {
        return Ok(Some(hint));
    }

    let certain = builder.certain_cells(budget)?;
    if certain.is_empty() {
        return Ok(None);
    }
    builder.accept_flags(&certain);
    if let Some(hint) = builder.by_local_rule()? {
        return Ok(Some(hint));
    }
    let mut prover = Prover::new(builder.knowledge(), budget);
    match prover.shortest_proof(builder.knowledge())? {
        Some(proof) => builder.by_proof(proof, &mut prover),
        None => Ok(builder.by_total(&certain)),
    }
}
