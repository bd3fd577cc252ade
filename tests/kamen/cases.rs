//! Single rules, with their answers written out.

use std::hash::{BuildHasher, RandomState};

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell, DropError},
};

use crate::model::Checked;

fn board(text: &str) -> Board {
    Board::new(text.parse().unwrap())
}

fn after(text: &str, throws: &[usize]) -> Board {
    let mut board = board(text);
    for &col in throws {
        board.drop_stone(col).unwrap();
    }
    board
}

#[test]
fn a_stone_slides_left_then_right_then_rests() {
    assert_eq!(after("...\n...", &[1, 1]), board("...\nOO."));
    assert_eq!(after("...\n...", &[1, 1, 1]), board("...\nOOO"));
    assert_eq!(after("...\n...", &[1, 1, 1, 1]), board(".O.\nOOO"));
}

#[test]
fn a_stone_does_not_slide_off_a_wall_or_through_one() {
    assert_eq!(after("...\n.X.", &[1]), board(".O.\n.X."));
    assert_eq!(after("X.X\n.O.", &[1]), board("XOX\n.O."));
}

/// The side cell stays empty when the one under it fills, but no stone steps there any more.
#[test]
fn a_side_step_closes_at_any_depth() {
    for height in 2..200 {
        let mut checked = Checked::new(Grid::filled(height, 2, Cell::Empty));
        assert!([1, 1, 1].into_iter().all(|col| checked.throw(col)));
        assert_eq!(checked.board.undo(), Some(Pos::new(height - 2, 1)));
    }
}

#[test]
fn a_refused_throw_says_why_and_changes_nothing() {
    let mut refusing = board("X.O\n...");
    let mut refusal = |col| refusing.drop_stone(col).unwrap_err().to_string();
    assert_eq!(refusal(0), "column 0 is blocked at the top");
    assert_eq!(refusal(2), "column 2 is blocked at the top");
    assert_eq!(refusal(3), "column 3 is outside a board of width 3");
    assert_eq!((refusing.undo(), refusing), (None, board("X.O\n...")));
}

#[test]
fn a_board_with_no_cells_takes_no_stone() {
    let refusal = |height, width| Board::new(Grid::filled(height, width, Cell::Empty)).landing(0);
    assert_eq!(refusal(usize::MAX, 0), Err(DropError::Outside { col: 0, width: 0 }));
    assert_eq!(refusal(0, usize::MAX), Err(DropError::Blocked { col: 0 }));
}

#[test]
fn equality_ignores_how_a_board_came_about() {
    let played = after(&"...\n".repeat(100), &[0, 2, 1]);
    let fresh = Board::new(played.grid().clone());
    let hasher = RandomState::new();
    assert_eq!((&played, hasher.hash_one(&played)), (&fresh, hasher.hash_one(&fresh)));
    assert_ne!(played, after(&"...\n".repeat(100), &[0, 2]));
}

#[test]
fn the_contest_board_fills_to_the_top_and_empties_again() {
    let empty = Board::new(Grid::filled(30_000, 30, Cell::Empty));
    let mut board = empty.clone();
    for col in 0..30 {
        while board.drop_stone(col).is_ok() {}
    }
    assert_eq!(board.grid(), &Grid::filled(30_000, 30, Cell::Stone));
    while board.undo().is_some() {}
    assert_eq!(board, empty);
}

#[test]
fn undo_recalls_columns_and_cells_of_several_bytes() {
    let mut board = Board::new(Grid::filled(3, 20_000, Cell::Empty));
    let cols = [0, 127, 128, 255, 256, 16_383, 16_384, 19_999, 128, 0];
    let rests = cols.map(|col| board.drop_stone(col).unwrap());
    for &rest in rests.iter().rev() {
        assert_eq!(board.undo(), Some(rest));
    }
    assert_eq!((board.undo(), board.stone_count()), (None, 0));
}

#[test]
fn throws_recalls_columns_of_several_bytes_and_skips_refusals() {
    for width in [1, 256, 257, 65_536, 65_537] {
        let mut board = Board::new(Grid::filled(3, width, Cell::Empty));
        let cols = [width - 1, 0, width / 2];
        for col in cols {
            board.drop_stone(col).unwrap();
            assert_eq!(board.drop_stone(width), Err(DropError::Outside { col: width, width }));
        }
        assert!(board.throws().eq(cols));
    }
}

/// A stone in the top row could slide to the cell that an undo empties, but it stays.
#[test]
fn an_undo_does_not_open_a_blocked_column() {
    let mut checked = Checked::new(format!("O.\nO.\n.X\n{}", "..\n".repeat(100)).parse().unwrap());
    assert!(checked.throw(1));
    checked.undo();
    assert!(!checked.throw(0));
}

#[test]
fn a_long_history_survives_undos_at_every_length() {
    let mut board = Board::new(Grid::filled(40, 300, Cell::Empty));
    let (mut cols, mut rests) = (Vec::new(), Vec::new());
    // Two throws and an undo, and then two undos and a throw, cross each length both ways.
    for throw_below in [2, 1] {
        for turn in 0..9_000 {
            if turn % 3 < throw_below {
                cols.push(turn * 7 % 300);
                rests.push(board.drop_stone(turn * 7 % 300).unwrap());
            } else {
                cols.pop();
                assert_eq!(board.undo(), rests.pop());
            }
            assert_eq!(board.throws().next_back(), cols.last().copied());
        }
        assert!(board.throws().eq(cols.iter().copied()));
    }
}
