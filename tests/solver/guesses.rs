//! Positions with too many layouts for the solver's own endgame search, so that it has to judge.
//! An exhaustive search says whether it was right.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Count, Tile,
        solver::{best_move, probabilities},
    },
};

use crate::{
    game_tree::GameTree,
    positions::{hidden, view},
};

#[track_caller]
fn assert_best_is_played(text: &str, total_mines: usize) -> GameTree {
    let view = view(text);
    let mut tree = GameTree::new(&view, total_mines);
    assert!(tree.layouts.len() > 2_000, "the endgame search may answer");
    let most_wins = tree.most_wins();
    assert_eq!(tree.wins_by(best_move(&view, total_mines).unwrap()), most_wins, "\n{text}");
    tree
}

#[track_caller]
fn assert_best_beats_safest(text: &str, total_mines: usize) {
    let (view, mut tree) = (view(text), assert_best_is_played(text, total_mines));
    let most_wins = tree.most_wins();
    let chances = probabilities(&view, total_mines).unwrap();
    let lowest = hidden(&view).into_iter().map(|pos| chances[pos]).fold(1.0, f64::min);
    let mut safest = hidden(&view).into_iter().filter(|&pos| chances[pos] < lowest + 1e-9);
    assert!(safest.all(|pos| tree.wins_by(pos) < most_wins));
}

#[test]
fn a_guess_that_tells_more_is_worth_more_risk() {
    assert_best_beats_safest("-1XXXXX\n12XXXXX\nXX3XXXX\n112XXXX", 7);
    assert_best_beats_safest("---1XXXX\n11-2XXXX\n*213*XXX\nXXXXXXXX", 9);
}

#[test]
fn a_far_corner_may_beat_the_frontier() {
    assert_best_beats_safest("-2*XXXXX\n-2*5XXXX\n123XXXXX\nXX2XXXXX", 9);
}

#[test]
fn a_fifty_fifty_is_taken_while_its_number_still_helps() {
    assert_best_beats_safest("***2XXX\n3XXXXXX\n3XXXXXX\n***XXXX", 11);
    assert_best_beats_safest("***XXXX\n3XXXX2X\n3XXXXXX\n***XXXX", 11);
}

#[test]
fn a_fifty_fifty_may_be_a_chain_of_pairs() {
    assert_best_beats_safest("***XX\n4XXXX\n*X*XX\n*7*XX\n*X*XX\n4XXXX\n***XX", 18);
}

#[test]
fn a_guess_that_nothing_outside_can_help_with_is_made_first() {
    assert_best_beats_safest("***XXX\n*X*XXX\n3XXXXX\n*X*XXX\n***XXX", 15);
}

#[test]
fn a_third_move_ahead_finds_what_two_miss() {
    assert_best_beats_safest("--1XXX\n111XXX\n*223XX\nXXXXXX\nXXXXXX", 8);
}

#[test]
fn a_fourth_move_ahead_finds_what_three_miss() {
    assert_best_is_played("--1XXX\n111XXX\n*212XX\nXXXXXX\nXXXXXX", 8);
}

#[test]
fn information_decides_where_survival_alone_is_wrong() {
    assert_best_is_played("--1*2XXXXX\n1122XXXXXX\n1*11XXXXXX", 8);
}

/// Too large to search. An untouched corner has the stakes of the 50/50s that it may hide.
#[test]
fn a_one_in_the_first_corner_is_followed_by_another_corner() {
    let mut expert = Grid::filled(16, 30, Tile::Hidden);
    expert[Pos::new(0, 0)] = Tile::Open(Count::One);
    let corners = [Pos::new(0, 29), Pos::new(15, 0), Pos::new(15, 29)];
    assert!(corners.contains(&best_move(&expert, 99).unwrap()));
}
