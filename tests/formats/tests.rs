//! Saves in the serde formats that need special care.

mod binary;
mod erased;
mod json_core;
mod xml;

use gridpuzzle::{
    kamen::Board,
    minesweeper::{Game, Level, Start},
};

/// Checks what was loaded from one of the files `level-game-v1.*`.
fn assert_is_the_stored_game(mut game: Game) {
    assert_eq!(game.seeded(), Some((Level::new(3, 5, 3).unwrap(), Start::Opening, u64::MAX)));
    assert_eq!(game.view().to_string(), "---1F\n1122X\nXXXXX");
    assert!(game.undo());
    assert_eq!(game.view().to_string(), "---1X\n1122X\nXXXXX");
}

/// Checks what was loaded from one of the files `board-v1.*`.
fn assert_is_the_stored_board(board: &Board) {
    assert_eq!(board.grid().to_string(), "...\n.O.\nOX.");
    assert!(board.throws().eq([1, 1]));
}
