//! Where a game came from, and what giving it up shows.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Game, Level, Start, Status, annotate},
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    model::{Checked, layouts, moves},
};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_from_a_layout_gives_it_up_at_any_time(mines in layouts(), moves in moves(30)) {
        let mut checked = Checked::new(&mines);
        checked.play(&moves);
        assert_eq!(checked.game.seeded(), None);
        assert_eq!(checked.game.into_solution(), Some(annotate(&mines)));
    }
}

#[test]
fn a_game_from_a_level_has_a_solution_only_while_its_mines_are_laid() {
    let (level, seed) = (Level::INTERMEDIATE, u64::MAX);
    for start in [Start::Safe, Start::Opening, Start::NoGuess] {
        let check = |game: &Game, mines: Option<&Grid<bool>>| {
            assert_eq!(game.seeded(), Some((level, start, seed)));
            assert_eq!(game.clone().into_solution(), mines.map(annotate));
        };
        let mut game = Game::from_level(level, start, seed);
        check(&game, None);
        game.toggle_flag(Pos::new(0, 0)).unwrap();
        check(&game, None);
        for first in [Pos::new(3, 3), Pos::new(12, 9)] {
            let mines = level.generate(start, first, seed).unwrap();
            game.reveal(first).unwrap();
            check(&game, Some(&mines));
            game.reveal(mines.find_all(|&mine| mine).next_back().unwrap()).unwrap();
            assert_eq!(game.status(), Status::Lost);
            check(&game, Some(&mines));
            game.undo();
            check(&game, Some(&mines));
            game.undo();
            check(&game, None);
        }
    }
}

#[test]
fn a_first_reveal_that_is_refused_lays_no_mines() {
    let mut game = Game::from_level(Level::new(3, 3, 1).unwrap(), Start::Opening, 0);
    game.reveal(Pos::new(1, 1)).unwrap_err();
    assert_eq!(game.into_solution(), None);
}

#[test]
fn a_layout_with_no_cells_is_still_a_solution() {
    let solution = Game::new(&Grid::filled(0, 5, false)).into_solution().unwrap();
    assert_eq!((solution.height(), solution.width()), (0, 5));
}
