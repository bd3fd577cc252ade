//! Works out the chance of surviving a guess and the next few moves, by expectimax with cut-offs.
//!
//! That chance is the guess's *survival*. The guess has one *branch* for each value that it could
//! show. Its survival is the sum, over the branches, of the chance of the branch times the survival
//! of the best next move in that branch:
//!
//! ```text
//!                        chance   survival
//! a guess ─┬─ a mine     0.20     0
//!          ├─ shows 0    0.30     1          enough safe cells follow
//!          ├─ shows 1    0.35     0.90       the best next guess is searched in the same way
//!          └─ shows 2    0.15     0.80
//!                                 0.735      = 0.30 × 1 + 0.35 × 0.90 + 0.15 × 0.80
//! ```
//!
//! Until it has examined a branch, the search counts that branch as certain to be survived. Its
//! estimate of a guess's survival can therefore only fall. As soon as the estimate is too low to
//! beat the best guess so far, the guess is dropped (as in Ballard's Star1).
//!
//! | Method of [`Search`] | What it does |
//! |---|---|
//! | `evaluate` | Supposes that a guess is open, calls the next two methods, and closes it again. |
//! | `branches` | Works out the odds in each branch, and estimates the risk of the next move. |
//! | `follow` | Improves on each estimate by calling `best_survival`, if more moves remain. |
//! | `best_survival` | Calls `evaluate` on a few promising moves, and keeps the best result. |
//!
//! A cell's *risk* is the chance that it is a mine, and its *safety* is the chance that it is not.
//! Here a cell counts as *live* unless one of the tests in [`dead`] calls it dead.
//!
//! A *number* is an open cell, and its *need* is how many mines are among its unknown
//! neighbours. An *interior* cell is an unknown cell that touches no number. The other unknown
//! cells fall into *components*, which share no number with each other. A [`Trellis`] counts the
//! layouts of one component.
//!
//! Trying a move is cheap, because only the components that it touches are counted again. One count
//! covers all the values that the cell could show.

use alloc::{vec, vec::Vec};

use super::{
    board::SearchBoard,
    candidates::{self, Candidate, Risks},
    dead,
};
use crate::minesweeper::{
    deduce::CellId,
    solver::{
        SolveError,
        budget::Budget,
        guess::{ROUNDING, information::gini_impurity},
        probability::{Counter, Odds, Trellis, Trellises, Weight},
    },
};

/// The risk of the last move searched is a weighted mean of the risks of the two safest live cells.
/// This is the weight of the second safest. It makes the search prefer a position with two good
/// moves to a position with only one.
const RUNNER_UP_SHARE: f64 = 0.2;

/// A position in the search.
pub(super) struct Node<'a, W> {
    pub components: Vec<Trellis<'a, W>>,
    pub odds: Odds,
}

/// How deep to search a guess, and how good the guess must be to matter.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// How many moves to look at after the guess.
    pub later_moves: usize,
    /// The guess is dropped once it is clear that its survival is no higher than this.
    pub to_beat: f64,
}

impl Goal {
    /// How many safe, live cells a position must have for the search to take survival as certain.
    ///
    /// It needs one for the move that is being chosen, and one for each later move. It needs one
    /// more because the risk of the last move also depends on the second safest cell: see
    /// [`RUNNER_UP_SHARE`].
    fn safe_cells_needed(self) -> usize {
        1 + self.later_moves + 1
    }
}

pub(super) struct Evaluation {
    /// The chance of surviving the guess and the later moves.
    pub survival: f64,
    /// How hard the guess's value is to predict, measured as its [Gini impurity](gini_impurity).
    pub impurity: f64,
}

/// One value that a guess may show. It is stored as the need that the guess would then have.
struct Branch<'a, W> {
    need: u8,
    /// The chance that the guess is safe and has this need.
    chance: f64,
    /// The component that contains the guess, counted for this need.
    own: Trellis<'a, W>,
    odds: Odds,
    /// The estimated risk of the next move alone. Searching further moves can only add to it.
    risk: f64,
}

pub(super) struct Search<'a, W> {
    pub board: SearchBoard,
    /// The interior cells that are worth trying, chosen before the search makes any move.
    pub interior: Vec<CellId>,
    /// The number of mines among the unknown cells. It never changes, because the search only
    /// supposes that cells are safe.
    pub mines: usize,
    pub counter: Counter<W>,
    pub budget: &'a mut Budget,
}

impl<W: Weight> Search<'_, W> {
    /// Works out the survival of `guess` in the position `node`.
    ///
    /// Returns `None` if the guess is [`dead`] or cannot beat `goal.to_beat`. The guess must not be
    /// [enclosed](dead::is_enclosed). After an error the board is not restored, so the search must
    /// not be used again.
    pub fn evaluate(
        &mut self,
        node: &Node<W>,
        guess: Candidate,
        goal: Goal,
    ) -> Result<Option<Evaluation>, SolveError> {
        if guess.safety <= goal.to_beat {
            return Ok(None);
        }
        let (numbers, mut others) = self.split(node, guess.cell);
        self.board.make_move(guess.cell);
        let knowledge = self.board.knowledge();
        // This gives two kinds of trellis. Those with the guess as their first number describe its
        // own component, one for each need that it could have. The rest are parts that opening the
        // cell has split off, and are the same in every branch.
        let trellises =
            self.counter.trellises(knowledge, &numbers, Some(guess.cell), self.budget)?;
        others.extend(trellises.iter().filter(|trellis| trellis.first_number() != guess.cell));
        let evaluation = match self.branches(&node.odds, guess, &trellises, &mut others, goal)? {
            Some(branches) => self.follow(guess, branches, &others, goal)?,
            None => None,
        };
        self.board.unmake_move();
        Ok(evaluation)
    }

    /// Separates the components that opening `cell` would change from those that it would not.
    ///
    /// Returns the numbers to count again, with `cell` first, and the unchanged components.
    fn split<'n>(&self, node: &Node<'n, W>, cell: CellId) -> (Vec<CellId>, Vec<Trellis<'n, W>>) {
        let knowledge = self.board.knowledge();
        // The numbers next to the cell lose an unknown neighbour. The numbers next to its unknown
        // neighbours will share those neighbours with the cell, once that is a number too.
        let changed = knowledge.unknown_neighbours(cell).iter().chain([cell]);
        let near: Vec<_> =
            changed.flat_map(|cell| knowledge.open_neighbours(cell).iter()).collect();
        let (mut numbers, mut others) = (Vec::with_capacity(32), Vec::with_capacity(8));
        numbers.push(cell);
        for &component in &node.components {
            let own = component.numbers();
            if near.iter().any(|number| own.contains(number)) {
                numbers.extend_from_slice(own);
            } else {
                others.push(component);
            }
        }
        (numbers, others)
    }

    /// Makes a branch, with its odds, for each value that `guess` can show. The case of eight
    /// unknown mines around it is too rare to matter, and gets no branch.
    ///
    /// Returns `None` as soon as the guess proves to be dead, or the risk of the next move alone
    /// shows that it cannot beat `goal.to_beat`.
    fn branches<'t>(
        &mut self,
        before: &Odds,
        guess: Candidate,
        trellises: &'t Trellises<W>,
        others: &mut Vec<Trellis<'t, W>>,
        goal: Goal,
    ) -> Result<Option<Vec<Branch<'t, W>>>, SolveError> {
        // `bound` is an upper bound on the survival of the guess. Each branch lowers it.
        let (mut branches, mut bound) = (Vec::new(), guess.safety);
        for need in guess.needs_likeliest_first() {
            let own = trellises.iter().find(|trellis| {
                trellis.first_number() == guess.cell && trellis.first_need() == need
            });
            let Some(own) = own else { continue };
            others.push(own);
            self.budget.spend(others.iter().map(|component| component.steps()).sum())?;
            let odds =
                self.counter.odds(self.board.knowledge(), others, self.mines, self.budget)?;
            others.pop();
            let Some(odds) = odds else { continue };

            let chance = before.chance_of(&odds);
            self.board.load(&odds);
            let Risks { lowest, runner_up } = candidates::lowest_risks(&self.board, &odds);
            let runner_up_share = if goal.later_moves == 1 { RUNNER_UP_SHARE } else { 0.0 };
            let risk = lowest + runner_up_share * (runner_up - lowest);
            bound -= chance * risk;
            if dead::is_proved(chance, guess.safety) || bound <= goal.to_beat + ROUNDING {
                return Ok(None);
            }
            branches.push(Branch { need, chance, own, odds, risk });
        }
        Ok(Some(branches))
    }

    /// Searches the later moves in each branch, and adds up the survival of `guess`.
    ///
    /// The sum starts by allowing only for the risk of the next move in each branch. Each branch's
    /// share is then replaced with the result of searching it. Returns `None` as soon as a
    /// replacement leaves the sum too low to beat `to_beat`.
    fn follow(
        &mut self,
        guess: Candidate,
        branches: Vec<Branch<W>>,
        others: &[Trellis<W>],
        Goal { later_moves, to_beat }: Goal,
    ) -> Result<Option<Evaluation>, SolveError> {
        let impurity = gini_impurity(branches.iter().map(|branch| branch.chance / guess.safety));
        let mut survival: f64 =
            branches.iter().map(|branch| branch.chance * (1.0 - branch.risk)).sum();
        if later_moves == 1 {
            return Ok(Some(Evaluation { survival, impurity }));
        }
        for Branch { need, chance, own, odds, risk } in branches {
            // A chance can round to zero on a huge board.
            if chance < ROUNDING {
                continue;
            }
            // The other branches contribute `elsewhere`, so this one has to make up the rest.
            let elsewhere = survival - chance * (1.0 - risk);
            let goal =
                Goal { later_moves: later_moves - 1, to_beat: (to_beat - elsewhere) / chance };
            self.board.set_need(guess.cell, need);
            let node = Node { components: [others, &[own]].concat(), odds };
            survival = elsewhere + chance * self.best_survival(&node, goal)?;
            if survival <= to_beat + ROUNDING {
                return Ok(None);
            }
        }
        Ok(Some(Evaluation { survival, impurity }))
    }

    /// Returns the survival of the best move in `node`, or `goal.to_beat` if that is higher.
    fn best_survival(&mut self, node: &Node<W>, goal: Goal) -> Result<f64, SolveError> {
        self.board.load(&node.odds);
        let enough = goal.safe_cells_needed();
        let safe = candidates::live_safe_cells(&self.board, &node.odds, enough);
        // Interior cells with no chance of a mine are taken as enough safe moves, without counting.
        let is_interior_safe = node.odds.interior == Some(0.0);
        if safe.len() == enough || is_interior_safe {
            return Ok(1.0);
        }
        let mut best = goal.to_beat.max(0.0);
        // A safe, live cell costs nothing to open, so no other move is tried if there is one.
        let guesses = match safe.first() {
            Some(&cell) => vec![Candidate::new(&self.board, cell)],
            None => candidates::later_guesses(&self.board, &node.odds, &self.interior, best),
        };
        if guesses.is_empty() {
            // There is no move to search, so estimate the survival from the safest live cell.
            return Ok(best.max(1.0 - candidates::lowest_risks(&self.board, &node.odds).lowest));
        }
        // If no guess improves on `best`, this returns `goal.to_beat`, so `follow` only ties and
        // drops the guess that led here. `to_beat` is negative when the other branches already
        // suffice, and this then returns zero. Both results are pessimistic if the guesses proved
        // dead, since a dead guess may well be survived.
        for guess in guesses {
            if let Some(better) = self.evaluate(node, guess, Goal { to_beat: best, ..goal })? {
                best = better.survival;
            }
        }
        Ok(best)
    }
}
