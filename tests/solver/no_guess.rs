use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Game, GenerateError, Level, Start, Status,
        solver::{Rule, hints},
    },
};
use proptest::prelude::*;

use crate::{common::seeded, positions::safe_cells};

/// Checks the promises of a layout, by a replay that opens only cells of probability zero.
fn assert_needs_no_guess(level: Level, first: Pos, layout: &Grid<bool>) {
    assert_eq!((layout.height(), layout.width()), (level.height(), level.width()));
    assert_eq!(layout.find_all(|&mine| mine).count(), level.total_mines());
    assert!(!layout[first] && layout.neighbours8(first).all(|pos| !layout[pos]));
    let mut game = Game::new(layout);
    game.reveal(first).unwrap();
    while game.status() == Status::Playing {
        let safe = safe_cells(game.view(), level.total_mines());
        assert!(!safe.is_empty(), "stuck at\n{}", game.view());
        for pos in safe {
            game.reveal(pos).ok();
        }
    }
    assert_eq!(game.status(), Status::Won);
}

fn replay(level: Level, boards: usize) {
    let firsts = Grid::filled(level.height(), level.width(), ()).positions().cycle().step_by(7);
    for (seed, first) in (0..).zip(firsts.take(boards)) {
        assert_needs_no_guess(level, first, &level.generate(Start::NoGuess, first, seed).unwrap());
    }
}

#[test]
fn a_thousand_expert_boards_need_no_guess() {
    replay(Level::EXPERT, 1_000);
}

#[test]
fn dense_boards_need_no_guess() {
    replay(Level::new(16, 30, 170).unwrap(), 20);
}

#[test]
fn a_large_board_needs_no_guess() {
    replay(Level::new(100, 100, 2_000).unwrap(), 1);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn small_boards_need_no_guess_or_are_refused(
        (height, width) in (1..8_usize, 1..8_usize),
        (mines, row, col, seed) in any::<(usize, usize, usize, u64)>(),
    ) {
        let level = Level::new(height, width, mines % (height * width)).unwrap();
        let first = Pos::new(row % height, col % width);
        match (level.generate(Start::NoGuess, first, seed), level.generate(Start::Opening, first, seed)) {
            (Ok(layout), Ok(_)) => assert_needs_no_guess(level, first, &layout),
            (Err(error), Ok(_)) => assert_eq!(error, GenerateError::NeedsGuess { mines: level.total_mines() }),
            (no_guess, opening) => assert_eq!(no_guess, opening),
        }
    }
}

#[test]
fn no_hint_is_harder_than_a_pair_until_the_last_mine_is_found() {
    for seed in 0..20 {
        let mut game = Game::from_level(Level::EXPERT, Start::NoGuess, seed);
        game.reveal(Pos::new(8, 15)).unwrap();
        while game.status() == Status::Playing {
            let hints = hints(game.view(), game.total_mines()).unwrap();
            let next = hints.iter().position(|hint| !hint.safe().is_empty()).unwrap();
            let found: usize = hints[..next].iter().map(|hint| hint.mines().len()).sum();
            assert!(hints[next].rule() <= Rule::Pair || found == game.total_mines());
            game.reveal(hints[next].safe()[0]).unwrap();
        }
    }
}

#[test]
fn a_level_that_always_needs_a_guess_is_an_error() {
    // The one mine is in the last column, and nothing tells its two cells apart.
    let layout = Level::new(2, 3, 1).unwrap().generate(Start::NoGuess, Pos::new(0, 0), 0);
    assert_eq!(layout, Err(GenerateError::NeedsGuess { mines: 1 }));
}

/// Players share seeds, so these boards may never change.
#[test]
fn seeds_give_the_same_boards_for_ever() {
    let board = |height, width, mines, seed| {
        let level = Level::new(height, width, mines).unwrap();
        let layout = level.generate(Start::NoGuess, Pos::new(2, 3), seed).unwrap();
        layout.map(|&mine| if mine { '*' } else { '.' }).to_string()
    };
    assert_eq!(
        board(6, 10, 18, 1),
        "........*.\n\
         *....*..**\n\
         ......**..\n\
         **........\n\
         .***......\n\
         .*...*****"
    );

    let digest = |height, width, mines, seeds| {
        let bytes = (0..seeds).flat_map(|seed| board(height, width, mines, seed).into_bytes());
        bytes.fold(0_u64, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(digest(16, 30, 99, 50), 13_079_115_980_719_891_360);
    assert_eq!(digest(16, 30, 170, 5), 11_512_613_750_365_126_514);
    assert_eq!(digest(9, 9, 50, 5), 14_445_299_105_188_967_878);
}
