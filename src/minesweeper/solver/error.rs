//! Why the solver has no answer.

use super::probability::MAX_PENDING;
use crate::{Pos, minesweeper::deduce::Contradiction};

/// The reason why the solver could not give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The numbers on the board contradict each other or cannot be satisfied. No arrangement of
    /// mines fits them, whatever the total number of mines is.
    #[error("no layout fits the number at {pos} together with the rest of the board")]
    Contradiction {
        /// The position of the number at which the solver noticed the problem. Other numbers may be
        /// part of the problem too.
        pos: Pos,
    },
    /// No arrangement of mines that fits the numbers on the board has the given total.
    #[error("total_mines is {total_mines}, but no layout with that many mines fits the numbers")]
    WrongTotal {
        /// The total number of mines that was passed to the solver.
        total_mines: usize,
    },
    /// The board is too hard to solve exactly.
    ///
    /// There are two possible causes:
    ///
    /// - The solver reached its work limit. You can raise the limit with
    ///   [`Solver::with_work_limit`](super::Solver::with_work_limit).
    /// - Too many of the board's numbers depend on each other. The solver visits the unopened cells
    ///   one at a time. It tracks each number from its first visit to one of that number's unopened
    ///   neighbours until it has visited them all. It can track at most 32 numbers at once. A
    ///   higher work limit does not help.
    #[error(
        "the position is too hard: it takes more than max_steps ({limit}) to solve, or the solver \
         would have to track more than {MAX_PENDING} numbers at once"
    )]
    WorkLimit {
        /// The solver's work limit, in steps.
        limit: u64,
    },
    /// Every cell is either open or certain to be a mine, so there is no move to recommend.
    #[error("no hidden cell can be safe")]
    NoMove,
}

impl SolveError {
    // Not `From`, which would be public.
    pub(super) fn contradiction(Contradiction(pos): Contradiction) -> Self {
        Self::Contradiction { pos }
    }
}
