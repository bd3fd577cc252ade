//! Boards tall enough for every level of the index, whose blocks end after 64, 1,024 and 16,384
//! rows.

use std::iter::successors;

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell},
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    model::{Checked, grids, moves},
    rules,
    workloads::{KINDS, Size, Workload},
};

/// An empty board with copies of `patch` across the `boundaries`, and its floor just under the
/// last.
fn patched(patch: &Grid<Cell>, boundaries: &[usize], floor: usize) -> Grid<Cell> {
    let height = boundaries[boundaries.len() - 1] + floor;
    let mut cells = Grid::filled(height, patch.width(), Cell::Empty);
    for (copy, boundary) in boundaries.iter().enumerate() {
        for (Pos { row, col }, &cell) in patch.entries() {
            let pos = Pos::new(boundary + row - patch.height() / 2, (col + copy) % patch.width());
            if let Some(target) = cells.get_mut(pos) {
                *target = cell;
            }
        }
    }
    cells
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn piles_that_spill_from_block_to_block(
        patch in grids(2..9_usize, 2..7_usize),
        floor in 0..6_usize,
        moves in moves(60),
    ) {
        Checked::new(patched(&patch, &[64, 960, 1024, 2048], floor)).play(&moves);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn piles_that_spill_on_the_third_level(
        patch in grids(2..9_usize, 2..5_usize),
        floor in 0..6_usize,
        moves in moves(30),
    ) {
        Checked::new(patched(&patch, &[1024, 15_360, 16_384, 17_408], floor)).play(&moves);
    }
}

/// Each stone on a ledge sends the next one far down, in another column than before.
#[test]
fn an_undo_at_the_top_takes_back_what_was_learnt_below() {
    let mut cells = Grid::filled(17_000, 4, Cell::Empty);
    cells[Pos::new(2, 3)] = Cell::Wall;
    cells[Pos::new(1_500, 2)] = Cell::Wall;
    cells[Pos::new(16_385, 1)] = Cell::Wall;
    let mut checked = Checked::new(cells);
    for stones in [1, 2, 3, 4, 4, 3, 2, 1] {
        assert!((0..stones).all(|_| checked.throw(3)));
        (0..stones).for_each(|_| checked.undo());
    }
}

#[test]
fn the_benchmark_boards_with_undos_mixed_in() {
    for kind in KINDS {
        let Workload { cells, throws } =
            kind.workload(Size { height: 1_100, width: 12, stones: 1_200 });
        let mut checked = Checked::new(cells);
        for batch in throws.chunks(100) {
            batch.iter().rev().take(30).for_each(|&col| _ = checked.throw(col));
            (0..25).for_each(|_| checked.undo());
            for &col in batch {
                checked.throw(col);
            }
        }
    }
}

/// Enough throws to fill several chunks of the history and of the undo log.
#[test]
fn every_column_lands_rightly_all_the_way_back() {
    for kind in KINDS {
        let Workload { cells, throws } =
            kind.workload(Size { height: 1_500, width: 70, stones: 20_000 });
        let mut board = Board::new(cells);
        let rests: Vec<_> = throws.iter().map(|&col| board.drop_stone(col).unwrap()).collect();
        assert!(board.throws().eq(throws.iter().copied()));
        for (turn, &rest) in rests.iter().enumerate().rev() {
            assert_eq!(board.undo(), Some(rest));
            for col in board.open_cols().filter(|col| turn % 700 == col * 10) {
                let path =
                    successors(Some(Pos::new(0, col)), |&pos| rules::step(board.grid(), pos));
                assert_eq!(board.landing(col).ok(), path.last());
            }
            assert_eq!(board.landing(throws[turn]), Ok(rest));
        }
    }
}
