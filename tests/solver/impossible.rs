//! Positions that no layout fits get no move and no hint.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Count, Level, Tile,
        solver::{SolveError, Solver, probabilities},
    },
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    positions::{doubtful, mid_game, numbers, tangle},
};

/// The solver has no work to spend, since a refusal must not need any.
fn assert_refused(view: &Grid<Tile>, total_mines: usize, error: SolveError) {
    let solver = Solver::new().with_work_limit(0);
    assert_eq!(solver.best_move(view, total_mines), Err(error), "{view}");
    assert_eq!(solver.best_moves(view, total_mines), Err(error), "{view}");
    assert_eq!(solver.next_hint(view, total_mines), Err(error), "{view}");
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn what_has_no_odds_has_no_move((view, total) in doubtful()) {
        if let Err(error) = probabilities(&view, total) {
            assert_refused(&view, total, error);
        }
    }
}

#[test]
fn a_mistyped_number_or_total_is_refused_in_real_games() {
    let mut refusals = 0;
    for seed in 0..30 {
        let (game, _) = mid_game(Level::EXPERT, seed, 2);
        for total_mines in [0, 9999] {
            assert_refused(game.view(), total_mines, SolveError::WrongTotal { total_mines });
        }
        for pos in numbers(game.view()).into_iter().step_by(5) {
            let mut view = game.view().clone();
            view[pos] = Tile::Open(Count::Two);
            if let Err(error) = probabilities(&view, 99) {
                assert_refused(&view, 99, error);
                refusals += 1;
            }
        }
    }
    assert!(refusals > 100, "{refusals}");
}

#[test]
fn a_board_too_hard_to_count_still_has_its_total_checked() {
    let (lattice, total) = tangle(15);
    let mut view = Grid::from_fn(15, 18, |pos| lattice.get(pos).copied().unwrap_or_default());
    view[Pos::new(0, 17)] = Tile::Open(Count::Zero);
    assert!(Solver::new().with_work_limit(0).best_move(&view, total).is_ok());
    for total_mines in [0, 2, 15 * 18] {
        assert_refused(&view, total_mines, SolveError::WrongTotal { total_mines });
    }
}
