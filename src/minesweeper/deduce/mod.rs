//! What one number, or two together, prove about the cells around them.
//!
//! **Seeds freeze these rules.** A no-guess board is one that they can clear, so adding a rule or
//! weakening one changes the board that a seed gives. Stronger reasoning belongs in the solver.

mod knowledge;
mod mask;
mod rules;

pub(super) use knowledge::{Knowledge, State};
pub(super) use mask::{CellId, CellSet, Mask};
pub(super) use rules::{Contradiction, Deducer};
