use std::collections::BTreeMap;

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Game, Level, Start, Status, Tile,
        solver::{SolveError, Solver, best_move, probabilities},
    },
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    positions::{doubtful, hidden, mid_game, possible, safe_cells, solutions, tangle, view},
};

/// How many of `layouts` perfect play wins, with the `closed` cells to choose from.
fn wins(layouts: &[&Grid<bool>], closed: &[Pos]) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    let after = |&pos: &Pos| wins_after(layouts, closed, pos);
    let safe = closed.iter().find(|&&pos| layouts.iter().all(|layout| !layout[pos]));
    safe.map_or_else(|| closed.iter().map(after).max().unwrap(), after)
}

fn wins_after(layouts: &[&Grid<bool>], closed: &[Pos], pos: Pos) -> usize {
    let mut by_number: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|layout| !layout[pos]) {
        let number = layout.neighbours8(pos).filter(|&other| layout[other]).count();
        by_number.entry(number).or_default().push(layout);
    }
    let closed: Vec<_> = closed.iter().copied().filter(|&other| other != pos).collect();
    by_number.values().map(|layouts| wins(layouts, &closed)).sum()
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_safe_cell_is_always_preferred((view, total) in possible()) {
        let (chances, safe) = (probabilities(&view, total).unwrap(), safe_cells(&view, total));
        let mut allowed = if safe.is_empty() { hidden(&view) } else { safe };
        allowed.retain(|&pos| chances[pos] < 1.0);
        match best_move(&view, total) {
            Ok(pos) => assert!(allowed.contains(&pos)),
            Err(error) => assert_eq!((error, allowed), (SolveError::NoMove, vec![])),
        }
    }

    #[test]
    fn a_doubtful_position_gives_a_hidden_cell_or_the_reason((view, total) in doubtful()) {
        match best_move(&view, total) {
            Ok(pos) => assert!(hidden(&view).contains(&pos)),
            Err(error) => assert_eq!(error, probabilities(&view, total).err().unwrap_or(SolveError::NoMove)),
        }
    }
}

#[test]
fn endgames_are_played_perfectly() {
    let (mut endgames, mut not_the_safest) = (0, 0);
    // Every game starts from the same view, whose search is the longest.
    let mut known = BTreeMap::new();
    for seed in 0..600 {
        let mut game = Game::from_level(Level::new(3, 5, 4).unwrap(), Start::Safe, seed);
        while game.status() == Status::Playing {
            let (view, closed) = (game.view(), hidden(game.view()));
            let pos = *known.entry(view.clone()).or_insert_with(|| best_move(view, 4).unwrap());
            if closed.len() <= 11 && safe_cells(view, 4).is_empty() {
                let layouts = solutions(view, 4);
                let layouts: Vec<_> = layouts.iter().collect();
                assert_eq!(wins_after(&layouts, &closed, pos), wins(&layouts, &closed), "{view}");
                let chances = probabilities(view, 4).unwrap();
                endgames += 1;
                not_the_safest +=
                    usize::from(closed.iter().any(|&c| chances[c] < chances[pos] - 1e-9));
            }
            game.reveal(pos).unwrap();
        }
    }
    assert!(endgames > 100 && not_the_safest > 0, "{endgames} and {not_the_safest}");
}

#[test]
fn a_safe_cell_with_no_flag_is_preferred() {
    for (text, row) in [("XXF\n11X", 1), ("XXX\n11F", 0)] {
        assert_eq!(best_move(&view(text), 1), Ok(Pos::new(row, 2)), "{text}");
    }
    assert_eq!(best_move(&view("XXF\n11F"), 1), best_move(&view("XXX\n11X"), 1));
}

#[test]
fn a_fresh_board_is_opened_at_a_corner() {
    assert_eq!(best_move(&Grid::filled(16, 30, Tile::Hidden), 99), Ok(Pos::new(0, 0)));
}

#[test]
fn an_unavoidable_coin_flip_comes_before_safer_guesses() {
    let view = view("XX*XXXXXXXXXXXXX\n14*XXXXXXXXXXXXX\n-2*XXXXXXXXXXXXX");
    assert!([Pos::new(0, 0), Pos::new(0, 1)].contains(&best_move(&view, 9).unwrap()));
}

#[test]
fn there_is_no_move_without_a_cell_that_can_be_safe() {
    assert_eq!(best_move(&view("1X"), 1), Err(SolveError::NoMove));
    assert_eq!(best_move(&view("XX"), 2), Err(SolveError::NoMove));
    assert_eq!(best_move(&Grid::filled(4, 0, Tile::Hidden), 0), Err(SolveError::NoMove));
}

#[test]
fn any_work_limit_that_gives_the_odds_gives_a_move() {
    let (view, total) = tangle(5);
    for limit in (0..24).map(|power| 1 << power) {
        let solver = Solver::new().with_work_limit(limit);
        assert_eq!(solver.best_move(&view, total).err(), solver.probabilities(&view, total).err());
    }
}

#[test]
fn a_huge_board_gets_a_sensible_guess() {
    let level = Level::new(150, 150, 5_500).unwrap();
    let (game, _) = mid_game(level, 1, 200);
    assert_eq!(safe_cells(game.view(), level.total_mines()), []);
    let pos = best_move(game.view(), level.total_mines()).unwrap();
    assert!(probabilities(game.view(), level.total_mines()).unwrap()[pos] < 0.51);
}

/// A floor well under the measured rate, which still catches a solver that has lost its way.
#[test]
fn most_intermediate_games_are_won() {
    let is_won = |&seed: &u64| {
        let mut game = Game::from_level(Level::INTERMEDIATE, Start::Safe, seed);
        while game.status() == Status::Playing {
            game.reveal(best_move(game.view(), game.total_mines()).unwrap()).unwrap();
        }
        game.status() == Status::Won
    };
    assert!((0..200).filter(is_won).count() >= 140);
}
