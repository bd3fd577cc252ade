//! The three judge formats, byte for byte.

use std::fs;

use crate::run::{ANNOTATE, GAME, KAMEN, Ran, command, feed, run, sample};

#[test]
fn the_samples_are_solved() {
    let solved = |solver| run(solver, fs::read(sample(solver)).unwrap());
    let stones = "......\n...O..\n...X..\n.O....\nOX....\nO.O...\nOOOOXO\n";
    assert_eq!(solved(KAMEN), Ran::success(stones));
    let fields = "Campo #1:\n1*10\n1232\n01**\n\nCampo #2:\n*2111*\n12*111\n";
    assert_eq!(solved(ANNOTATE), Ran::success(fields));
    assert_eq!(solved(GAME), Ran::success("---1X1\n---1XX\n11-1XX\nX1-1XX\nGAME OVER\n"));
}

#[test]
fn english_changes_the_heading() {
    let ran = feed(command(ANNOTATE).arg("--english"), "1 1\n.\n1 1\n*\n0 0\n");
    assert_eq!(ran, Ran::success("Field #1:\n0\n\nField #2:\n*\n"));
}

#[test]
fn a_case_may_be_on_one_line() {
    assert_eq!(run(GAME, "2 4 *--- ---- 1 1 4"), Ran::success("X1--\nX1--\n"));
}

#[test]
fn a_mine_counts_even_after_the_board_is_cleared() {
    assert_eq!(run(GAME, "1 2\n-*\n2\n1 1\n1 2\n"), Ran::success("GAME OVER\n"));
}

#[test]
fn clicks_after_a_mine_belong_to_its_case() {
    let ran = run(GAME, "1 2\n-*\n2\n1 2\n1 1\n1 1\n-\n0\n");
    assert_eq!(ran, Ran::success("GAME OVER\nX\n"));
}

#[test]
fn minesweeper_input_ends_at_zero_zero_or_may_be_empty() {
    for solver in [ANNOTATE, GAME] {
        assert_eq!(run(solver, ""), Ran::success(""));
        assert_eq!(run(solver, "0 0\nnot read"), Ran::success(""));
    }
}

#[test]
fn the_tallest_board_of_the_statement_is_solved() {
    let row = |cells: &str| format!("{cells:.<30}\n");
    let input = format!("30000 30\n{}3\n1\n1\n1\n", row("").repeat(30_000));
    let output = row("").repeat(29_998) + &row("O") + &row("OO");
    assert_eq!(run(KAMEN, input), Ran::success(&output));
}

#[test]
fn rows_may_be_longer_than_any_buffer() {
    let input = format!("2 200000\n{}", format!("{}\n", ".".repeat(200_000)).repeat(2));
    let output = format!("Campo #1:\n{}", format!("{}\n", "0".repeat(200_000)).repeat(2));
    assert_eq!(run(ANNOTATE, input), Ran::success(&output));
}
