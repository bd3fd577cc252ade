//! A solver that gives the exact chance of a mine in each cell, explains hints and chooses moves.
//!
//! The solver knows only what the player knows. Each function takes a *view*, which is the board as
//! the player sees it, and the total number of mines on the whole board, flagged or not. The solver
//! treats an exploded mine as a known mine. It never assumes that a flag is correct, and only two
//! functions look at flags at all. [`next_hint`] skips the mines that the player has already found,
//! and [`best_move`] prefers a safe cell that has no flag.
//!
//! The solver considers every arrangement of mines that agrees with the view and has the right
//! total number of mines. It assumes that all those arrangements are equally likely. That is not
//! true of a board from [`Start::NoGuess`](super::Start::NoGuess). On such a board, the cells that
//! the solver calls certain are still certain, but the other chances are not the true odds.
//!
//! In this example, `X` is a hidden cell and the board has two mines. Every cell turns out to be
//! certain, so each chance prints as `1` for a mine or `0` for a safe cell.
//!
//! ```
//! use gridpuzzle::{Pos, minesweeper::solver};
//!
//! let view = "XXXX\n121X".parse()?;
//! assert_eq!(solver::probabilities(&view, 2)?.to_string(), "1010\n0000");
//! assert!(solver::hints(&view, 2)?.iter().any(|hint| hint.safe().contains(&Pos::new(0, 1))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Solving Minesweeper is NP-hard, so some boards would take far too long. Each call therefore has
//! a *work limit*, which is the most steps of computation that it may take. The functions in this
//! module use a default limit. Use a [`Solver`] to choose a different one.
//!
//! A call that reaches the work limit returns [`SolveError::WorkLimit`]. (If it is already
//! comparing guesses, it returns the best guess so far instead.) The solver also returns that error
//! if too many of the board's numbers depend on each other. Wherever an "Errors" section mentions
//! the work limit, it covers both causes.
//!
//! # Impossible positions
//!
//! A position is *impossible* if no arrangement of the mines agrees with the view and the total.
//! [`probabilities`] and [`hints()`] check this fully, and never answer for such a position.
//!
//! On a huge or tangled board, that check can take far longer than finding an *easy move*, which is
//! one that follows from one or two numbers. So [`best_move`], [`best_moves`] and [`next_hint`]
//! give the check 100,000 steps, which do not count towards the work limit. If those run out, they
//! refuse only numbers that the easy reasoning contradicts, and a total that is too small for one
//! of the numbers or too large for the unopened cells. Otherwise they return an easy move or hint
//! if there is one, **although the position may be impossible**. If you need to know, call
//! [`probabilities`] first.

mod budget;
mod check;
mod error;
mod guess;
mod hints;
mod probability;

use alloc::vec::Vec;

use budget::Budget;
pub use error::SolveError;
pub use hints::{Hint, Rule};
use probability::Odds;

use super::{Tile, deduce::Deducer};
use crate::{Grid, Pos};

/// Returns the exact chance of a mine in every cell.
///
/// A chance is exactly 0.0 if and only if the cell is certain to be safe, which includes the safe
/// cells that are already open. It is exactly 1.0 if and only if the cell is certain to be a mine.
/// The other chances are exact apart from `f64` rounding, however large the board is.
///
/// # Errors
///
/// Returns an error if no arrangement of `total_mines` mines agrees with the view, or if the solver
/// reaches its default [work limit](Solver::with_work_limit).
///
/// # Examples
///
/// ```
/// use gridpuzzle::minesweeper::solver;
///
/// // One mine is next to the 1, so the other mine is in one of the four cells on the right.
/// let chances = solver::probabilities(&"X1XXXXX".parse()?, 2)?;
/// assert_eq!(chances.as_slice(), [0.5, 0.0, 0.5, 0.25, 0.25, 0.25, 0.25]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("odds", "chances"))]
pub fn probabilities(view: &Grid<Tile>, total_mines: usize) -> Result<Grid<f64>, SolveError> {
    Solver::new().probabilities(view, total_mines)
}

/// Returns hints that explain every unopened cell that is certain to be safe or to be a mine.
///
/// The hints are in order, and each may build on the earlier ones. Each uses the simplest [`Rule`]
/// that proves something new. The hints cover exactly the unopened cells for which
/// [`probabilities`] gives 0.0 or 1.0. Each of those cells is proved by one hint only. If no hint
/// finds a safe cell, the player has to guess, unless every safe cell is already open.
///
/// # Errors
///
/// Returns an error if no arrangement of `total_mines` mines agrees with the view, or if the solver
/// reaches its default [work limit](Solver::with_work_limit).
///
/// # Examples
///
/// ```
/// use gridpuzzle::minesweeper::solver;
///
/// let hints = solver::hints(&"XXX\n11X".parse()?, 1)?;
/// let to_open = hints.iter().find(|hint| !hint.safe().is_empty()).expect("no guess is needed");
/// assert_eq!(
///     to_open.to_string(),
///     "The 1 at (row 1, col 0) needs 1 mine and can get it only from the cells it shares with \
///      the 1 at (row 1, col 1). The shared cells then give the 1 at (row 1, col 1) all the \
///      mines it needs, so (row 0, col 2) and (row 1, col 2) are safe."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hints(view: &Grid<Tile>, total_mines: usize) -> Result<Vec<Hint>, SolveError> {
    Solver::new().hints(view, total_mines)
}

/// Returns the simplest hint that tells the player something new. Use it for a hint button.
///
/// A hint is new if it finds a mine that has no flag, or if it finds a safe cell, with or without a
/// flag. The hint may rely on the player's flags, but only on flags that the solver has proved to
/// be correct.
///
/// Returns `None` if no unopened cell is certain to be safe, and every cell that is certain to be a
/// mine already has a flag. The player then has to guess, unless every safe cell is already open.
///
/// # Errors
///
/// Returns an error if the solver finds that the position is
/// [impossible](self#impossible-positions), or if there is no easy hint and it reaches its default
/// [work limit](Solver::with_work_limit).
///
/// # Examples
///
/// ```
/// use gridpuzzle::{Pos, minesweeper::solver};
///
/// let before = solver::next_hint(&"1X1X".parse()?, 1)?.expect("no guess is needed");
/// assert_eq!(before.mines(), [Pos::new(0, 1)]);
///
/// let after = solver::next_hint(&"1F1X".parse()?, 1)?.expect("no guess is needed");
/// assert_eq!(after.safe(), [Pos::new(0, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn next_hint(view: &Grid<Tile>, total_mines: usize) -> Result<Option<Hint>, SolveError> {
    Solver::new().next_hint(view, total_mines)
}

/// Returns a cell that is certain to be safe or, if there is none, the guess that seems most likely
/// to win the game.
///
/// The best guess is not always the safest one, because a riskier cell may tell the player more.
///
/// Near the end of a game, the solver chooses its guess by searching every way in which the game
/// could go on. It does so if all of these conditions hold:
///
/// - At most 2,000 arrangements of the mines are still possible.
/// - At most 64 unopened cells are left, not counting those that are certain to be mines.
/// - The search can finish within 8 million steps.
/// - The search can finish within half of the steps that remain under the
///   [work limit](Solver::with_work_limit).
///
/// If any condition fails, the solver looks for a group of cells in which a guess is unavoidable,
/// such as a 50/50 between two cells. If it finds such a group, it guesses there at once, because
/// no move elsewhere can show where the group's mines are. If there is no such group, it compares
/// guesses by looking ahead as far as four moves.
///
/// The same arguments always give the same move, although a later release may find a better one.
///
/// Of the safe cells that [`best_moves`] finds, the solver prefers one with no flag. If they all
/// have flags, or if it has to guess, it may choose a flagged cell. Remove the flag first, as the
/// example does, because [`Game::reveal`](super::Game::reveal) does not open a flagged cell.
///
/// Each call reads the whole board. A program that plays whole games should use [`best_moves`],
/// which can return many cells from one call.
///
/// # Errors
///
/// Returns an error in these cases:
///
/// - Every unopened cell is certain to be a mine.
/// - The solver finds that the position is [impossible](self#impossible-positions).
/// - There is no easy move, and the solver reaches its default work limit before it knows the
///   chance of a mine in each cell. If it reaches the limit after that, it returns the best guess
///   that it has found so far.
///
/// # Examples
///
/// ```
/// use gridpuzzle::Pos;
/// use gridpuzzle::minesweeper::{Game, Level, Start, Status, Tile, solver};
///
/// let mut game = Game::from_level(Level::BEGINNER, Start::Safe, 1);
/// game.toggle_flag(Pos::new(4, 4))?; // The player's flags may be wrong.
/// while game.status() == Status::Playing {
///     let pos = solver::best_move(game.view(), game.total_mines())?;
///     if game.view()[pos] == Tile::Flagged {
///         game.toggle_flag(pos)?;
///     }
///     game.reveal(pos)?;
/// }
/// println!("{:?}\n{}", game.status(), game.view());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("guess", "solve"))]
pub fn best_move(view: &Grid<Tile>, total_mines: usize) -> Result<Pos, SolveError> {
    Solver::new().best_move(view, total_mines)
}

/// Returns the safe cells that the solver finds, or a single guess if no cell is certainly safe.
///
/// The guess is the one that [`best_move`] would return. The list is never empty, and its order is
/// unspecified.
///
/// The list may leave out some safe cells. The solver first tries reasoning about only one or two
/// numbers at a time. If that proves any cells to be safe, it returns them and looks no further.
///
/// Keep these points in mind when you reveal the cells:
///
/// - A cell may be flagged. Remove the flag first, because [`Game::reveal`](super::Game::reveal)
///   does not open a flagged cell.
/// - Revealing one cell may also open cells that come later in the list.
/// - The game may be won before you reach the end of the list.
///
/// # Errors
///
/// Returns the same errors as [`best_move`].
///
/// # Examples
///
/// ```
/// use gridpuzzle::minesweeper::{Game, Level, Start, Status, solver};
///
/// let mut game = Game::from_level(Level::new(100, 100, 1_500)?, Start::NoGuess, 1);
/// while game.status() == Status::Playing {
///     for pos in solver::best_moves(game.view(), game.total_mines())? {
///         if game.status() == Status::Playing {
///             game.reveal(pos)?;
///         }
///     }
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_moves(view: &Grid<Tile>, total_mines: usize) -> Result<Vec<Pos>, SolveError> {
    Solver::new().best_moves(view, total_mines)
}

/// A solver with a work limit of your choice.
///
/// The *work limit* is the most steps of computation that one call may take. The functions in the
/// [`solver`](self) module use a default limit. `Solver` has a method for each of those functions,
/// which does the same job with the limit that you set.
///
/// ```
/// use gridpuzzle::minesweeper::solver::{SolveError, Solver};
///
/// let hasty = Solver::new().with_work_limit(10);
/// let answer = hasty.probabilities(&"XXXXX\nX2X2X\nXXXXX".parse()?, 3);
/// assert_eq!(answer, Err(SolveError::WorkLimit { limit: 10 }));
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solver {
    work_limit: u64,
}

impl Solver {
    /// Creates a solver with the default work limit, which is 20 million steps.
    #[must_use]
    pub const fn new() -> Self {
        Self { work_limit: 20_000_000 }
    }

    /// Sets the work limit, which is the most steps that one call may take.
    ///
    /// A step is roughly one multiplication and one addition. A call also needs memory: at most
    /// about 32 bytes for each step. It frees that memory when it returns. A given call takes the
    /// same number of steps on every platform, but that number may change between releases.
    ///
    /// Two kinds of work do not count towards the limit. One is reasoning about one or two numbers
    /// at a time, which is proportional to the number of cells on the board. The other is the check
    /// for an [impossible position](self#impossible-positions).
    ///
    /// On [expert](super::Level::EXPERT) boards, working out the chance of a mine in each cell
    /// takes a median of 200 steps. Choosing a guess takes a median of 60,000 steps, and
    /// occasionally takes 8 million.
    ///
    /// If the solver knows the chances but reaches the limit while it compares guesses, it returns
    /// the best guess that it has found so far. This means that **a lower limit can make the solver
    /// play worse without reporting an error**.
    ///
    /// Some boards cannot be solved with any limit, because too many of their numbers depend on
    /// each other. [`SolveError::WorkLimit`] gives the details.
    #[must_use]
    pub const fn with_work_limit(self, max_steps: u64) -> Self {
        Self { work_limit: max_steps }
    }

    /// Returns the work limit, which is the most steps that one call may take.
    #[must_use]
    pub const fn work_limit(&self) -> u64 {
        self.work_limit
    }

    /// Does the same as the function [`probabilities`], with this solver's work limit.
    ///
    /// # Errors
    ///
    /// Returns the same errors as that function.
    pub fn probabilities(
        &self,
        view: &Grid<Tile>,
        total_mines: usize,
    ) -> Result<Grid<f64>, SolveError> {
        let mut deducer = Deducer::new(view);
        let odds = Odds::new(&mut deducer, total_mines, &mut Budget::new(self.work_limit))?;
        let knowledge = deducer.knowledge();
        let chances = odds.by_cell(knowledge);
        Ok(Grid::from_fn(view.height(), view.width(), |pos| chances[knowledge.cell(pos)]))
    }

    /// Does the same as the function [`hints()`], with this solver's work limit.
    ///
    /// # Errors
    ///
    /// Returns the same errors as that function.
    pub fn hints(&self, view: &Grid<Tile>, total_mines: usize) -> Result<Vec<Hint>, SolveError> {
        hints::hints(view, total_mines, &mut Budget::new(self.work_limit))
    }

    /// Does the same as the function [`next_hint`], with this solver's work limit.
    ///
    /// # Errors
    ///
    /// Returns the same errors as that function.
    ///
    /// # Examples
    ///
    /// Reasoning about one or two numbers at a time does not count towards the work limit. A solver
    /// with a limit of zero can therefore still give those hints:
    ///
    /// ```
    /// use gridpuzzle::minesweeper::solver::{Rule, Solver};
    ///
    /// let easy_only = Solver::new().with_work_limit(0);
    /// let hint = easy_only.next_hint(&"XXX\n11X".parse()?, 1)?;
    /// assert_eq!(hint.map(|hint| hint.rule()), Some(Rule::Pair));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_hint(
        &self,
        view: &Grid<Tile>,
        total_mines: usize,
    ) -> Result<Option<Hint>, SolveError> {
        hints::next_hint(view, total_mines, &mut Budget::new(self.work_limit))
    }

    /// Does the same as the function [`best_move`], with this solver's work limit.
    ///
    /// # Errors
    ///
    /// Returns the same errors as that function.
    pub fn best_move(&self, view: &Grid<Tile>, total_mines: usize) -> Result<Pos, SolveError> {
        let moves = self.best_moves(view, total_mines)?;
        Ok(moves.iter().copied().find(|&pos| view[pos] != Tile::Flagged).unwrap_or(moves[0]))
    }

    /// Does the same as the function [`best_moves`], with this solver's work limit.
    ///
    /// # Errors
    ///
    /// Returns the same errors as that function.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::minesweeper::solver::Solver;
    ///
    /// let hasty = Solver::new().with_work_limit(10_000);
    /// assert_eq!(hasty.best_moves(&"XXX\n11X".parse()?, 1)?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_moves(
        &self,
        view: &Grid<Tile>,
        total_mines: usize,
    ) -> Result<Vec<Pos>, SolveError> {
        guess::best_moves(view, total_mines, &mut Budget::new(self.work_limit))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
