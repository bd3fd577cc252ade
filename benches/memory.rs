//! The peak memory of a Kamen `Board` and of a Minesweeper `Game`, as Linux counts it.
//!
//! ```text
//! cargo bench --bench memory -- [PART OF A NAME]...
//! ```
//!
//! A peak never falls, so each figure comes from a process of its own.

#[path = "kamen/workloads.rs"]
#[expect(dead_code, reason = "a list of throws would be counted too")]
mod workloads;

use std::{env, fs, process::Command};

use gridpuzzle::{
    Grid, Pos,
    kamen::Board,
    minesweeper::{Game, Status},
};
use workloads::{KINDS, Kind, SIZES, Size};

/// Set in a child process to the name of the case that it measures.
const CASE: &str = "GRIDPUZZLE_MEMORY_CASE";

/// Square, one cell thin either way, and the narrowest board whose rows are kept as rows.
const GAME_SIZES: [(usize, usize); 4] =
    [(3_000, 3_000), (10_000_000, 1), (1, 10_000_000), (600_000, 16)];

#[derive(Clone, Copy)]
enum Case {
    /// A board with its grid and its history, through all its throws.
    Board(Kind, Size),
    /// A game of this height and width, through one click that opens every cell.
    Game(usize, usize),
}

fn main() {
    if let Ok(wanted) = env::var(CASE) {
        let (name, case) = cases().into_iter().find(|(name, _)| *name == wanted).unwrap();
        let before = peak_kib().unwrap();
        let cells = f64::from(u32::try_from(case.run()).unwrap());
        let kib = peak_kib().unwrap() - before;
        return println!("| {name} | {kib} | {:.1} |", kib * 1024.0 / cells);
    }
    let mut cases = cases();
    for part in env::args().skip(1).filter(|argument| argument != "--bench") {
        cases.retain(|(name, _)| name.contains(&part));
        assert!(!cases.is_empty(), "`{part}` leaves nothing to measure");
    }
    if peak_kib().is_none() {
        return println!("The memory benchmark needs Linux.");
    }
    println!("| Benchmark | KiB | Bytes a cell |\n|---|--:|--:|");
    for (name, _) in cases {
        let mut child = Command::new(env::current_exe().unwrap());
        assert!(child.env(CASE, name).status().unwrap().success());
    }
}

fn cases() -> Vec<(String, Case)> {
    let mut cases = Vec::new();
    for kind in KINDS {
        for (name, size) in SIZES {
            cases.push((format!("memory/Board/{kind:?}/{name}"), Case::Board(kind, size)));
        }
    }
    for (height, width) in GAME_SIZES {
        cases.push((format!("memory/Game/{height}x{width}"), Case::Game(height, width)));
    }
    cases
}

impl Case {
    /// Returns the number of cells.
    fn run(self) -> usize {
        match self {
            Self::Board(kind, size) => {
                let mut board = Board::new(kind.cells(size));
                let thrown = kind.cols(size.width).filter(|&col| board.drop_stone(col).is_ok());
                assert_eq!(thrown.take(size.stones).count(), size.stones);
                size.height * size.width
            }
            Self::Game(height, width) => {
                let mut game = Game::new(&Grid::filled(height, width, false));
                game.reveal(Pos::new(height / 2, width / 2)).unwrap();
                assert_eq!(game.status(), Status::Won);
                height * width
            }
        }
    }
}

fn peak_kib() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
