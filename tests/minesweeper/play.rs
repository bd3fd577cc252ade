//! Random play.

use gridpuzzle::{
    Pos,
    minesweeper::{Game, Level, Start},
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    model::{Checked, layouts, moves},
};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_move_follows_the_rules(mines in layouts(), moves in moves(80)) {
        let mut checked = Checked::new(&mines);
        checked.play(&moves);
        while checked.game.undo() {}
        assert_eq!(checked.game, Game::new(&mines));
    }

    #[test]
    fn a_level_is_laid_anew_at_each_first_reveal(
        seed: u64,
        start in prop::sample::select(&[Start::Safe, Start::Opening, Start::NoGuess][..]),
        firsts in [(0..9_usize, 1..9_usize), (0..9_usize, 1..9_usize)],
    ) {
        let mut game = Game::from_level(Level::BEGINNER, start, seed);
        let flag = Pos::new(4, 0);
        game.toggle_flag(flag).unwrap();
        let unlaid = game.clone();
        for first in firsts.map(|(row, col)| Pos::new(row, col)) {
            let mut laid = Game::new(&Level::BEGINNER.generate(start, first, seed).unwrap());
            laid.toggle_flag(flag).unwrap();
            assert_eq!(game.reveal(first), laid.reveal(first));
            assert_eq!(game, laid);
            assert!(game.undo());
            assert_eq!(game, unlaid);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Both sides of the width below which the flood works on columns.
    #[test]
    fn thin_boards_follow_the_rules(
        (height, width, per_hundred) in (60..135_usize, 4..18_usize, 0..12_usize),
        seed: u64,
        moves in moves(40),
    ) {
        let level = Level::new(height, width, height * width * per_hundred / 100).unwrap();
        Checked::new(&level.generate(Start::Safe, Pos::new(0, 0), seed).unwrap()).play(&moves);
    }
}
