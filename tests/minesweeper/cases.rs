//! Single rules of play, with their answers written out.

use std::thread;

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Game, GenerateError, Level, MoveError, Outcome, Start, Status},
};

use crate::model::layout;

fn game(mines: &str) -> Game {
    Game::new(&layout(mines))
}

fn top(col: usize) -> Pos {
    Pos::new(0, col)
}

#[test]
fn a_flood_leaves_flags_shut_and_counted() -> Result<(), MoveError> {
    let mut game = game(".....*");
    game.toggle_flag(top(2))?;
    game.reveal(top(0))?;
    assert_eq!((game.view().to_string().as_str(), game.mines_left()), ("--FXXX", 0));
    game.toggle_flag(top(5))?;
    assert_eq!(game.mines_left(), -1);
    Ok(())
}

#[test]
fn revealing_a_flag_or_an_open_cell_does_nothing() -> Result<(), MoveError> {
    let mut game = game(".*.");
    game.reveal(top(0))?;
    game.toggle_flag(top(1))?;
    assert_eq!([game.reveal(top(0))?, game.reveal(top(1))?], [const { Outcome::Unchanged }; 2]);
    assert_eq!(game.view().to_string(), "1FX");
    Ok(())
}

#[test]
fn a_chord_needs_as_many_flags_as_its_number() -> Result<(), MoveError> {
    let mut game = game("*..\n...");
    game.reveal(top(1))?;
    assert_eq!(game.chord(top(1))?, Outcome::Unchanged);
    game.toggle_flag(top(0))?;
    game.toggle_flag(top(2))?;
    assert_eq!(game.chord(top(1))?, Outcome::Unchanged);
    game.toggle_flag(top(2))?;
    game.chord(top(1))?;
    assert_eq!(game.view().to_string(), "F1-\n11-");
    Ok(())
}

#[test]
fn a_zero_chords_once_the_flag_beside_it_is_gone() -> Result<(), MoveError> {
    let mut game = game("....*");
    game.toggle_flag(top(1))?;
    game.reveal(top(0))?;
    assert_eq!(game.chord(top(0))?, Outcome::Unchanged);
    game.toggle_flag(top(1))?;
    game.chord(top(0))?;
    assert_eq!(game.view().to_string(), "---1X");
    Ok(())
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_names_the_mine() -> Result<(), MoveError> {
    let mut game = game("..*");
    game.reveal(top(1))?;
    game.toggle_flag(top(0))?;
    assert_eq!(game.chord(top(1))?, Outcome::Exploded(top(2)));
    assert_eq!((game.view().to_string().as_str(), game.status()), ("F1*", Status::Lost));
    assert!(game.wrong_flags().eq([top(0)]));
    Ok(())
}

#[test]
fn flags_never_win() -> Result<(), MoveError> {
    let mut game = game("*.");
    for col in [0, 1] {
        game.toggle_flag(top(col))?;
        assert_eq!(game.status(), Status::Playing);
    }
    Ok(())
}

#[test]
fn a_mine_loses_with_one_safe_cell_left() -> Result<(), MoveError> {
    let mut game = game(".*.");
    game.reveal(top(0))?;
    game.reveal(top(1))?;
    assert_eq!((game.status(), game.reveal(top(2))), (Status::Lost, Err(MoveError::GameOver)));
    Ok(())
}

#[test]
fn a_game_keeps_its_mines_secret() {
    assert_eq!(format!("{:#?}", game("*..")), format!("{:#?}", game("..*")));
    assert_ne!(game("*.."), game("..*"));
}

#[test]
fn a_first_click_that_leaves_no_room_changes_nothing() {
    let fresh = Game::from_level(Level::new(3, 3, 5).unwrap(), Start::Opening, 0);
    let mut game = fresh.clone();
    let no_room = GenerateError::NoRoom { mines: 5, room: 0 };
    assert_eq!(game.reveal(Pos::new(1, 1)), Err(MoveError::Generate(no_room)));
    assert_eq!((game.last_outcome(), &game), (None, &fresh));
    game.reveal(top(0)).unwrap();
    assert_eq!(game.view().to_string(), "-2X\n25X\nXXX");
}

#[test]
fn a_board_with_no_cells_is_won() {
    for (height, width) in [(0, 0), (0, usize::MAX), (usize::MAX, 0)] {
        let game = Game::new(&Grid::filled(height, width, false));
        assert_eq!((game.status(), game.unopened_count()), (Status::Won, 0));
    }
}

#[test]
fn a_huge_board_opens_in_one_click_on_a_small_stack() {
    let open = || {
        let mut game = Game::new(&Grid::filled(5_000, 5_000, false));
        game.reveal(Pos::new(2_500, 2_500)).unwrap();
        (game.status(), game.unopened_count())
    };
    let opened = thread::Builder::new().stack_size(64 << 10).spawn(open).unwrap().join();
    assert_eq!(opened.unwrap(), (Status::Won, 0));
}
