//! A game's moves, and the 3BV that they cleared.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Game, Level, Move, Outcome, Start, Status, Tile, three_bv},
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    model::{Checked, layout, layouts, moves},
};

/// The clicks of a shortest clearing, zeros first, whose cells are all open in `view`.
fn clicks_cleared(mines: &Grid<bool>, view: &Grid<Tile>) -> usize {
    let mut clicks: Vec<_> = mines.find_all(|&mine| !mine).collect();
    clicks.sort_by_key(|&pos| mines.neighbours8(pos).any(|other| mines[other]));
    let (mut clearing, mut cleared) = (Game::new(mines), 0);
    for pos in clicks {
        if clearing.view()[pos] == Tile::Hidden {
            clearing.reveal(pos).unwrap();
            let alone = Game::new(mines).reveal(pos).unwrap();
            cleared += usize::from(alone.changed().all(|pos| matches!(view[pos], Tile::Open(_))));
        }
    }
    cleared
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn playing_the_moves_again_gives_an_equal_game(mines in layouts(), moves in moves(60)) {
        let (mut checked, mut replay) = (Checked::new(&mines), Game::new(&mines));
        checked.play(&moves);
        for action in checked.game.moves() {
            assert_ne!(replay.play(action).unwrap(), Outcome::Unchanged);
        }
        assert!(replay == checked.game && replay.moves().eq(checked.game.moves()));
    }

    #[test]
    fn the_solved_3bv_counts_the_clicks_cleared(mines in layouts(), moves in moves(30)) {
        let mut checked = Checked::new(&mines);
        checked.play(&moves);
        let mut game = checked.game;
        if game.status() == Status::Playing {
            assert_eq!(game.three_bv_solved(), None);
            let mine = mines.positions().find(|&pos| mines[pos] && game.view()[pos] == Tile::Hidden);
            let Some(mine) = mine else { return Ok(()) };
            game.reveal(mine).unwrap();
        }
        assert_eq!(game.three_bv_solved(), Some(clicks_cleared(&mines, game.view())));
        assert!(game.status() == Status::Lost || game.three_bv_solved() == Some(three_bv(&mines)));
    }
}

#[test]
fn a_first_reveal_that_was_undone_is_not_among_the_moves() {
    let fresh = Game::from_level(Level::EXPERT, Start::NoGuess, 3);
    let (mut game, mut replay) = (fresh.clone(), fresh);
    let kept = Move::Reveal(Pos::new(9, 20));
    game.reveal(Pos::new(0, 0)).unwrap();
    game.undo();
    for action in [kept, kept] {
        assert_eq!(game.play(action), replay.play(action));
    }
    assert!(game.moves().eq([kept]) && game == replay);
}

#[test]
fn an_opening_that_a_flag_cut_short_is_not_solved() {
    let mut game = Game::new(&layout("....*"));
    game.toggle_flag(Pos::new(0, 3)).unwrap();
    game.reveal(Pos::new(0, 0)).unwrap();
    game.reveal(Pos::new(0, 4)).unwrap();
    assert_eq!(game.three_bv_solved(), Some(0));
}
