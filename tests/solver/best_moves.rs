//! Many moves at once, and many independent clues.

use std::assert_matches;

use gridpuzzle::{
    Pos,
    minesweeper::{
        Tile,
        solver::{SolveError, best_move, best_moves, probabilities},
    },
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    positions::{hidden, possible, solutions, view},
};

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn moves_are_all_safe_or_the_one_guess((view, total) in possible()) {
        let solutions = solutions(&view, total);
        let mut safe = hidden(&view);
        safe.retain(|&pos| solutions.iter().all(|layout| !layout[pos]));
        if safe.is_empty() {
            assert_eq!(best_moves(&view, total), best_move(&view, total).map(|pos| vec![pos]));
        } else {
            let mut moves = best_moves(&view, total).unwrap();
            moves.sort_unstable();
            assert!(!moves.is_empty() && moves.is_sorted_by(|a, b| a < b));
            assert!(moves.iter().all(|pos| safe.contains(pos)));
        }
    }
}

/// Each block of `X1X1X*` has its middle mine or both outer ones, so the total fixes how many
/// have two, and by symmetry the chance that any one does.
#[test]
fn thousands_of_separate_clues_get_exact_odds() {
    let blocks = 20_000_u32;
    let view = view(&"X1X1X*".repeat(blocks as usize));
    let total = |doubles: u32| (2 * blocks + doubles) as usize;
    for doubles in [0, 1, 700, 10_000, blocks - 1, blocks] {
        let chances = probabilities(&view, total(doubles)).unwrap();
        let share = f64::from(doubles) / f64::from(blocks);
        for block in chances.as_slice().chunks(6) {
            assert!((block[0] - share).abs() < 1e-12 && (block[2] + share - 1.0).abs() < 1e-12);
            assert_eq!((block[0] == 0.0, block[2] == 0.0), (doubles == 0, doubles == blocks));
        }
    }
    for total_mines in [total(0) - 1, total(blocks + 1)] {
        assert_eq!(probabilities(&view, total_mines), Err(SolveError::WrongTotal { total_mines }));
    }
}

/// Each clue has its eight cells to itself, so the mines left over are shared by the last column.
#[test]
fn thousands_of_clues_of_every_size_keep_their_own_odds() {
    let numbers: Vec<u8> = (1..=7).cycle().take(3_000).collect();
    let rows: Vec<_> = numbers.iter().map(|number| format!("XXXX\nX{number}XX\nXXXX")).collect();
    let view = view(&rows.join("\n"));
    let beside_clues: usize = numbers.iter().map(|&number| usize::from(number)).sum();
    for left_over in [0_u16, 1, 4_000, 8_999, 9_000] {
        let chances = probabilities(&view, beside_clues + usize::from(left_over)).unwrap();
        for pos in hidden(&view) {
            let own = f64::from(numbers[pos.row / 3]) / 8.0;
            let expected = if pos.col < 3 { own } else { f64::from(left_over) / 9_000.0 };
            assert!((chances[pos] - expected).abs() < 1e-12, "{pos} with {left_over} left over");
        }
    }
}

#[test]
fn thousands_of_separate_clues_get_a_move() {
    let view = view(&"X1X1XX".repeat(5_000));
    let chances = probabilities(&view, 9_000).unwrap();
    assert!((chances.iter().sum::<f64>() - 9_000.0).abs() < 1e-6);
    assert_matches!(best_moves(&view, 9_000).unwrap()[..], [guess] if chances[guess] < 0.5);
}

/// Each star has its middle mine or its three outer ones, so only the last block, which has one
/// mine or two, can make the total odd or even.
#[test]
fn a_cell_that_only_parity_settles_is_found_among_thousands() {
    let stars = 2_000_u32;
    let star = ["X***X*", "*7*7**", "**X***", "*7****", "X*****"];
    let block = ["******", "******", "X7X7X*", "******", "******"];
    let rows: Vec<_> = (0..5).map(|row| star[row].repeat(stars as usize) + block[row]).collect();
    let view = view(&rows.join("\n"));
    let shown = view.count(|&tile| tile == Tile::Exploded);
    for extra in [0, 1, 2, 1_001, 2_500, 2 * stars, 2 * stars + 1] {
        let chances = probabilities(&view, shown + (stars + 1 + extra) as usize).unwrap();
        let block_has_two = chances[Pos::new(2, view.width() - 6)];
        assert_eq!(block_has_two.to_bits(), f64::from(extra % 2).to_bits());
        let share = f64::from(extra / 2) / f64::from(stars);
        assert!((chances[Pos::new(0, 0)] - share).abs() < 1e-12);
    }
}
