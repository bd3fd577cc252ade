//! Levels, and the layouts that seeds give. No-guess layouts are tested with the solver.

use std::collections::HashMap;

use gridpuzzle::{
    Pos,
    minesweeper::{GenerateError, Level, LevelError, Start},
};
use proptest::prelude::*;

use crate::{common::seeded, rules::around};

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_layout_keeps_its_promise_at_any_density(
        (height, width) in (1..12_usize, 1..12_usize),
        (mines, row, col, seed) in any::<(usize, usize, usize, u64)>(),
    ) {
        let (mines, first) = (mines % (height * width), Pos::new(row % height, col % width));
        let level = Level::new(height, width, mines).unwrap();
        let safe = level.generate(Start::Safe, first, seed).unwrap();
        assert_eq!((safe.height(), safe.width()), (height, width));
        assert_eq!((safe.count(|&mine| mine), safe[first]), (mines, false));

        let clear = [around(&safe, first), vec![first]].concat();
        let room = height * width - clear.len();
        match level.generate(Start::Opening, first, seed) {
            Ok(layout) => {
                assert_eq!(layout.count(|&mine| mine), mines);
                assert!(clear.iter().all(|&pos| !layout[pos]));
            }
            Err(error) => assert!(mines > room && error == GenerateError::NoRoom { mines, room }),
        }
    }
}

#[test]
fn every_layout_is_equally_likely() {
    // Each leaves 8 cells for 3 mines, in 56 ways.
    for (start, height, width) in [(Start::Safe, 3, 3), (Start::Opening, 3, 4)] {
        let (level, mut times) = (Level::new(height, width, 3).unwrap(), HashMap::new());
        for seed in 0..56_000 {
            *times.entry(level.generate(start, Pos::new(0, 0), seed).unwrap()).or_insert(0) += 1;
        }
        let chi_squared: f64 = times.values().map(|n| f64::from(n - 1_000).powi(2) / 1e3).sum();
        // A fair generator stays below this 999 times in 1,000.
        assert!(times.len() == 56 && chi_squared < 93.2, "{start:?}: {chi_squared}");
    }
}

/// Players share seeds, so these boards may never change.
#[test]
fn seeds_give_the_same_boards_for_ever() {
    let board = |start, seed| {
        let layout = Level::new(4, 9, 10).unwrap().generate(start, Pos::new(1, 2), seed).unwrap();
        layout.map(|&mine| if mine { '*' } else { '.' }).to_string()
    };
    assert_eq!(board(Start::Safe, 0), "..*.*.*.*\n.........\n.*....*..\n**...**..");
    assert_eq!(board(Start::Safe, u64::MAX), "..*....*.\n**..*.*..\n**.......\n...**....");
    assert_eq!(board(Start::Opening, 0), ".....*.**\n*....*...\n.........\n*..*.*.**");
    assert_eq!(board(Start::Opening, u64::MAX), ".....*...\n....*.**.\n*....*..*\n*....**..");
}

#[test]
fn the_classic_levels() {
    let classic = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
    let sizes = classic.map(|level| (level.height(), level.width(), level.total_mines()));
    assert_eq!(sizes, [(9, 9, 10), (16, 16, 40), (16, 30, 99)]);
}

#[test]
fn an_impossible_request_is_an_error() {
    assert_eq!(Level::new(2, 3, 6), Err(LevelError::NoSafeCell { mines: 6, cells: 6 }));
    assert_eq!(Level::new(0, 3, 0), Err(LevelError::NoSafeCell { mines: 0, cells: 0 }));
    let (height, width) = (usize::MAX, 2);
    assert_eq!(Level::new(height, width, 1), Err(LevelError::TooLarge { height, width }));
    let error = Level::EXPERT.generate(Start::Safe, Pos::new(16, 0), 0).unwrap_err();
    assert_eq!(error.to_string(), "(row 16, col 0) is outside the 16x30 board");
}
