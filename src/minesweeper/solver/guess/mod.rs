//! Chooses a move: a safe cell if there is one, or else the guess most likely to win the game.
//!
//! The safest guess is often not the best, since it may tell nothing. In order:
//!
//! 1. If few layouts and cells remain, [`endgame`] searches the whole game tree.
//! 2. A [`fifty_fifty`] that no later move can avoid is taken now, while its number is still of
//!    use.
//! 3. So is the guess that an [isolated](endgame::isolated) part of the board needs.
//! 4. Otherwise [`lookahead`] compares the cells that are nearly the safest, with credit for the
//!    50/50s that each would settle and for its [`information`].

mod chains;
mod endgame;
mod fifty_fifty;
mod information;
mod lookahead;
mod swap;

use alloc::vec::Vec;

use super::{SolveError, budget::Budget, check::deduce_and_check, probability::Odds};
use crate::{
    Grid, Pos,
    minesweeper::{
        Tile,
        deduce::{CellId, Deducer, Knowledge, State},
    },
};

/// Chances closer than this are taken to be equal.
const ROUNDING: f64 = 1e-9;

pub(super) fn best_moves(
    view: &Grid<Tile>,
    total_mines: usize,
    budget: &mut Budget,
) -> Result<Vec<Pos>, SolveError> {
    let deducer = deduce_and_check(view, total_mines)?;
    if deducer.safe().is_empty() {
        return moves_by_odds(deducer, total_mines, budget);
    }
    Ok(deducer.safe().iter().map(|&cell| deducer.knowledge().pos(cell)).collect())
}

/// The cells that an exact count shows to be safe, or else one guess.
fn moves_by_odds(
    deducer: Deducer,
    total_mines: usize,
    budget: &mut Budget,
) -> Result<Vec<Pos>, SolveError> {
    let mut position = Position::new(deducer, total_mines, budget)?;
    let mut moves: Vec<_> =
        position.unknown().filter(|&cell| position.chances[cell] <= 0.0).collect();
    if moves.is_empty() {
        let safest = position.safest().ok_or(SolveError::NoMove)?;
        moves.push(position.guess(budget).unwrap_or(safest));
    }
    Ok(moves.into_iter().map(|cell| position.knowledge().pos(cell)).collect())
}

/// A position with its odds.
struct Position {
    deducer: Deducer,
    total_mines: usize,
    odds: Odds,
    chances: Vec<f64>,
}

impl Position {
    fn new(
        mut deducer: Deducer,
        total_mines: usize,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let odds = Odds::new(&mut deducer, total_mines, budget)?;
        Ok(Self { chances: odds.by_cell(deducer.knowledge()), deducer, total_mines, odds })
    }

    fn knowledge(&self) -> &Knowledge {
        self.deducer.knowledge()
    }

    fn mines_left(&self) -> usize {
        self.total_mines - self.knowledge().mine_count()
    }

    fn unknown(&self) -> impl Iterator<Item = CellId> {
        self.knowledge().cells(State::Unknown)
    }

    /// The first of the safest cells, unless all are mines.
    fn safest(&self) -> Option<CellId> {
        let possible = self.unknown().filter(|&cell| self.chances[cell] < 1.0);
        possible.min_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b]))
    }

    /// The best guess, unless the budget runs out first or no cell can tell anything.
    fn guess(&mut self, budget: &mut Budget) -> Option<CellId> {
        for mine in self.unknown().filter(|&cell| self.chances[cell] >= 1.0).collect::<Vec<_>>() {
            self.deducer.settle(mine, true);
        }
        endgame::best_guess(self, budget).or_else(|| self.judge(budget))
    }

    /// The best guess in a position that is too large to search to the end.
    fn judge(&self, budget: &mut Budget) -> Option<CellId> {
        let fifty_fifties = budget.with_share(u64::MAX, |half| fifty_fifty::find(self, half));
        fifty_fifties
            .unavoidable
            .or_else(|| endgame::isolated::best_guess(self, budget))
            .or_else(|| lookahead::best_guess(self, &fifty_fifties.stakes, budget))
    }

    /// The chance that every cell that `suppose` marks as a mine or as safe really is so.
    fn chance_that(
        &self,
        suppose: impl FnOnce(&mut Deducer),
        budget: &mut Budget,
    ) -> Result<f64, SolveError> {
        budget.spend(self.knowledge().len())?;
        let mut deducer = self.deducer.clone();
        suppose(&mut deducer);
        match Odds::new(&mut deducer, self.total_mines, budget) {
            Ok(odds) => Ok(self.odds.chance_of(&odds)),
            Err(error @ SolveError::WorkLimit { .. }) => Err(error),
            Err(_) => Ok(0.0),
        }
    }
}
