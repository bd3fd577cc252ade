#![expect(clippy::float_cmp, reason = "certainty is promised to be exact")]

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Level, Tile,
        solver::{SolveError, Solver, probabilities},
    },
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    positions::{doubtful, layouts, mid_game, numbers, possible, solutions, tangle, view},
};

fn float(count: usize) -> f64 {
    u32::try_from(count).unwrap().into()
}

fn assert_matches_brute_force(view: &Grid<Tile>, total_mines: usize) {
    let solutions = solutions(view, total_mines);
    match probabilities(view, total_mines) {
        Ok(chances) => {
            for (pos, &chance) in chances.entries() {
                let mined = solutions.iter().filter(|layout| layout[pos]).count();
                assert!((chance - float(mined) / float(solutions.len())).abs() < 1e-12);
                assert_eq!((chance == 0.0, chance == 1.0), (mined == 0, mined == solutions.len()));
            }
        }
        Err(SolveError::Contradiction { pos }) => {
            assert!(numbers(view).contains(&pos) && layouts(view, &numbers(view)).is_empty());
        }
        Err(error) => {
            assert_eq!(error, SolveError::WrongTotal { total_mines });
            assert!(solutions.is_empty() && !layouts(view, &numbers(view)).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn possible_positions_match_brute_force((view, total_mines) in possible()) {
        assert_matches_brute_force(&view, total_mines);
    }

    #[test]
    fn doubtful_positions_match_brute_force((view, total_mines) in doubtful()) {
        assert_matches_brute_force(&view, total_mines);
    }
}

#[test]
fn impossible_positions_say_where_or_why() {
    let at = |row, col| Err(SolveError::Contradiction { pos: Pos::new(row, col) });
    assert_eq!(probabilities(&view("X--\n--1"), 0), at(1, 2));
    assert_eq!(probabilities(&view("*-X"), 1), at(0, 1));
    assert_eq!(probabilities(&view("X3X"), 2), at(0, 1));
    for total_mines in [0, 3, usize::MAX] {
        let wrong = Err(SolveError::WrongTotal { total_mines });
        assert_eq!(probabilities(&view("X1XX"), total_mines), wrong);
    }
}

#[test]
fn the_largest_numbers_are_counted() {
    assert_matches_brute_force(&view("XXXX\nX7XX\nXXXX"), 8);
    assert_matches_brute_force(&view("XXXX\nX8XX\nXXXX"), 9);
    assert_matches_brute_force(&view("XXXXX\nX7X7X\nXXXXX"), 11);
}

#[test]
fn views_with_no_cells_keep_their_shape() {
    for (height, width) in [(0, 0), (0, 5), (5, 0), (0, usize::MAX)] {
        let view = Grid::filled(height, width, Tile::Hidden);
        assert_eq!(probabilities(&view, 0), Ok(Grid::filled(height, width, 0.0)));
        assert_eq!(probabilities(&view, 1), Err(SolveError::WrongTotal { total_mines: 1 }));
    }
}

#[test]
fn the_work_limit_is_an_error_and_can_be_raised() {
    let (view, total_mines) = tangle(9);
    let limited = Solver::new().with_work_limit(1_000).probabilities(&view, total_mines);
    assert_eq!(limited, Err(SolveError::WorkLimit { limit: 1_000 }));
    assert!(probabilities(&view, total_mines).is_ok());

    let (view, total_mines) = tangle(101);
    let limit = Solver::default().work_limit();
    assert_eq!(probabilities(&view, total_mines), Err(SolveError::WorkLimit { limit }));
}

#[test]
fn a_huge_mid_game_adds_up() {
    let level = Level::new(300, 300, 18_500).unwrap();
    let (game, layout) = mid_game(level, 1, 3);
    assert!((30_000..80_000).contains(&game.unopened_count()));
    let chances = probabilities(game.view(), level.total_mines()).unwrap();
    assert!((chances.iter().sum::<f64>() - float(level.total_mines())).abs() < 1e-6);
    for (pos, &chance) in chances.entries() {
        assert_ne!(chance, if layout[pos] { 0.0 } else { 1.0 });
        if let Tile::Open(count) = game.view()[pos] {
            let around: f64 = chances.neighbours8(pos).map(|pos| chances[pos]).sum();
            assert!((around - f64::from(count.get())).abs() < 1e-9);
        }
    }
}
