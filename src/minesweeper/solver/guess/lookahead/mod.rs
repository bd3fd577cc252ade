//! Scores guesses by the chance of surviving them and the next few moves.
//!
//! So a guess that is likely to uncover safe cells beats a slightly safer one that tells nothing.
//! A cell found to be [`dead`], which can show only one number, is not chosen as a move.
//!
//! ```text
//! score = survival × (safety + STAKE_SHARE × stake) / safety × information factor
//! ```
//!
//! A guess's *safety* is its chance of not being a mine. Its *stake* is the part of its risk that a
//! 50/50 would cost sooner or later anyway. The survival includes the safety. The middle term swaps
//! that for the *effective safety*, which forgives most of the stake. The *information factor*
//! favours a guess whose number tells more.
//!
//! [`search`] gives the survival, [`fifty_fifty`](super::fifty_fifty) the stake, and
//! [`information`] the factor.
//!
//! The search deepens in rounds, and each round keeps only the guesses that are close to the best:
//!
//! ```text
//! all that are nearly the safest ──2 moves──▶ best four ──3 moves──▶ best three ──4 moves──▶ best
//! ```

mod board;
mod candidates;
mod dead;
mod search;

use alloc::vec::Vec;

use self::{
    board::SearchBoard,
    candidates::Candidate,
    search::{Goal, Node, Search},
};
use super::{Position, ROUNDING, information};
use crate::minesweeper::{
    deduce::CellId,
    solver::{
        SolveError,
        budget::Budget,
        probability::{Counter, MAX_CELLS_FOR_F64, Weight, WideFloat},
    },
};

/// A guess is searched only if its effective safety is at least this share of the highest among the
/// guesses that are not dead.
const MIN_SAFETY: f64 = 0.9;

/// The share of a guess's stake that is added to its safety.
const STAKE_SHARE: f64 = 0.9;

struct Round {
    /// The moves that are looked at after the guess.
    later_moves: usize,
    /// At most this many guesses go on to the next round,
    survivors: usize,
    /// each with at least this share of the best score.
    min_share: f64,
}

/// A round that looks five moves ahead takes over three times as long, and wins no more games that
/// we can measure.
const ROUNDS: [Round; 3] = [
    Round { later_moves: 1, survivors: 4, min_share: 0.97 },
    Round { later_moves: 2, survivors: 3, min_share: 0.985 },
    Round { later_moves: 3, survivors: 1, min_share: 1.0 },
];

#[derive(Clone, Copy)]
struct Guess {
    candidate: Candidate,
    /// Its safety plus [`STAKE_SHARE`] of its stake.
    effective_safety: f64,
    /// The Gini impurity of the number that it shows. Until that is known it is one, an upper
    /// bound, so that no guess is cut off wrongly.
    impurity: f64,
    score: f64,
}

/// The best guess, or the best so far when the budget runs out.
pub(super) fn best_guess(
    position: &Position,
    stakes: &[f64],
    budget: &mut Budget,
) -> Option<CellId> {
    if position.knowledge().unknown_count() <= MAX_CELLS_FOR_F64 {
        deepen::<f64>(position, stakes, budget)
    } else {
        deepen::<WideFloat>(position, stakes, budget)
    }
}

fn deepen<W: Weight>(position: &Position, stakes: &[f64], budget: &mut Budget) -> Option<CellId> {
    let (knowledge, mines) = (position.knowledge(), position.mines_left());
    let mut counter = Counter::<W>::new(knowledge);
    let trellises = counter.trellises(knowledge, &knowledge.numbers(), None, budget).ok()?;
    let components: Vec<_> = trellises.iter().collect();
    // The position has layouts, so only the budget can fail here.
    let Ok(Some(odds)) = counter.odds(knowledge, &components, mines, budget) else { return None };
    let root = Node { components, odds };

    let mut board = SearchBoard::new(knowledge);
    board.load(&root.odds);
    let interior = candidates::best_interior(&board);
    let frontier = root.odds.frontier.iter().flat_map(|(cells, _)| cells.iter());
    let cells = frontier.chain(interior.iter().copied());
    let cells = cells.filter(|&cell| !dead::is_enclosed(&board, cell));
    let mut guesses: Vec<_> = cells.map(|cell| Guess::new(&board, cell, stakes[cell])).collect();
    guesses.sort_by(|a, b| b.effective_safety.total_cmp(&a.effective_safety));

    let (mut search, mut best) = (Search { board, interior, mines, counter, budget }, None);
    for round in &ROUNDS {
        let mut ranked = Vec::new();
        let is_complete = round.rank(&mut search, &root, &guesses, &mut ranked).is_ok();
        best = ranked.first().map(|guess| guess.candidate.cell).or(best);
        if !is_complete || ranked.len() < 2 {
            break;
        }
        guesses = ranked;
    }
    best
}

impl Round {
    /// Scores `guesses`, and keeps the survivors in `ranked`, best first.
    fn rank<W: Weight>(
        &self,
        search: &mut Search<W>,
        root: &Node<W>,
        guesses: &[Guess],
        ranked: &mut Vec<Guess>,
    ) -> Result<(), SolveError> {
        // In the first round the guesses come safest first, so the first one that is not dead sets
        // this floor. Later rounds have only guesses that passed it.
        let mut min_safety = 0.0;
        for &guess in guesses {
            if guess.effective_safety < min_safety {
                continue;
            }
            let to_beat = self.score_to_beat(ranked) / guess.bonus(&search.board);
            let goal = Goal { later_moves: self.later_moves, to_beat };
            let Some(found) = search.evaluate(root, guess.candidate, goal)? else { continue };
            min_safety = f64::max(min_safety, MIN_SAFETY * guess.effective_safety);
            let guess = Guess { impurity: found.impurity, ..guess };
            let score = found.survival * guess.bonus(&search.board);
            // A guess with the same score as a ranked one is taken for its mirror image, such as
            // another untouched corner, and is left out.
            if ranked.iter().all(|twin| (twin.score - score).abs() > ROUNDING) {
                let place = ranked.partition_point(|better| better.score > score);
                ranked.insert(place, Guess { score, ..guess });
                ranked.truncate(self.survivors);
                let min_score = self.min_share * ranked[0].score;
                ranked.retain(|guess| guess.score >= min_score);
            }
        }
        Ok(())
    }

    fn score_to_beat(&self, ranked: &[Guess]) -> f64 {
        match ranked.get(self.survivors - 1) {
            Some(last_survivor) => last_survivor.score,
            None => ranked.first().map_or(0.0, |best| self.min_share * best.score),
        }
    }
}

impl Guess {
    fn new(board: &SearchBoard, cell: CellId, stake: f64) -> Self {
        let candidate = Candidate::new(board, cell);
        let effective_safety = candidate.safety + STAKE_SHARE * stake;
        Self { candidate, effective_safety, impurity: 1.0, score: 0.0 }
    }

    /// The factor that turns its survival into its score.
    fn bonus(&self, board: &SearchBoard) -> f64 {
        let Candidate { cell, safety, .. } = self.candidate;
        let neighbours = board.knowledge().unknown_neighbours(cell).mask.len();
        self.effective_safety / safety
            * information::factor(1.0 - safety, neighbours, self.impurity)
    }
}
