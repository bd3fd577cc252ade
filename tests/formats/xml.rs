//! Saves in XML, which has no types and leaves out an empty list.

use gridpuzzle::{
    Grid, Pos,
    kamen::Board,
    minesweeper::{Game, Level, Start},
};
use serde_xml_rs::{from_str, to_string};

use crate::{assert_is_the_stored_board, assert_is_the_stored_game};

/// Written by version 0.1.3. Every later one must open them.
const GAME: &str = include_str!("level-game-v1.xml");
const BOARD: &str = include_str!("board-v1.xml");

#[test]
fn an_old_game_opens_whole() {
    let game: Game = from_str(GAME).unwrap();
    assert_eq!(to_string(&game).unwrap(), GAME.trim_end());
    assert_is_the_stored_game(game);
}

#[test]
fn an_old_board_opens_whole() {
    let board: Board = from_str(BOARD).unwrap();
    assert_eq!(to_string(&board).unwrap(), BOARD.trim_end());
    assert_is_the_stored_board(&board);
}

#[test]
fn a_game_loads_with_any_seed_before_and_after_a_move() {
    for seed in [0, 7, 1 << 53, (1 << 53) + 1, u64::MAX] {
        let mut game = Game::from_level(Level::BEGINNER, Start::Safe, seed);
        assert_eq!(from_str::<Game>(&to_string(&game).unwrap()).unwrap(), game);
        game.reveal(Pos::new(4, 4)).unwrap();
        assert_eq!(from_str::<Game>(&to_string(&game).unwrap()).unwrap(), game);
    }
}

#[test]
fn a_board_loads_with_any_number_of_throws() {
    let mut board = Board::new("...\n...\n.X.".parse().unwrap());
    for col in [1, 0, 2] {
        let loaded: Board = from_str(&to_string(&board).unwrap()).unwrap();
        assert_eq!(loaded, board);
        assert!(loaded.throws().eq(board.throws()));
        board.drop_stone(col).unwrap();
    }
}

#[test]
fn so_does_a_board_in_quick_xml() {
    let mut board = Board::new("...\n...\n.X.".parse().unwrap());
    for col in [1, 0, 2] {
        let saved = quick_xml::se::to_string(&board).unwrap();
        assert_eq!(quick_xml::de::from_str::<Board>(&saved).unwrap(), board);
        board.drop_stone(col).unwrap();
    }
}

#[test]
fn a_grid_with_spaces_loads_in_quick_xml_or_as_numbers() {
    let maze: Grid<char> = "# \n .".parse().unwrap();
    assert_eq!(quick_xml::de::from_str::<Grid<char>>(&to_string(&maze).unwrap()).unwrap(), maze);
    let numbers = maze.map(|&c| u32::from(c));
    assert_eq!(from_str::<Grid<u32>>(&to_string(&numbers).unwrap()).unwrap(), numbers);
}

#[test]
fn a_grid_with_no_cells_keeps_its_shape() {
    let grid = Grid::filled(0, 5, 1_u8);
    assert_eq!(from_str::<Grid<u8>>(&to_string(&grid).unwrap()).unwrap(), grid);
    let saved = quick_xml::se::to_string(&grid).unwrap();
    assert_eq!(quick_xml::de::from_str::<Grid<u8>>(&saved).unwrap(), grid);
}

#[test]
fn a_grid_that_has_lost_its_cells_is_refused() {
    let error = from_str::<Grid<u8>>("<Grid><height>2</height><width>3</width></Grid>");
    assert!(error.unwrap_err().to_string().contains("a 2x3 grid cannot be made of 0 cells"));
}

#[test]
fn a_game_that_has_lost_its_moves_is_refused() {
    let (before, rest) = GAME.split_once("<moves>").unwrap();
    let (_, after) = rest.rsplit_once("</moves>").unwrap();
    let error = from_str::<Game>(&[before, after].concat()).unwrap_err().to_string();
    assert!(error.contains("the view has '-' at (row 0, col 0), but the moves lead to 'X'"));
}
