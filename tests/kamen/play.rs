//! Random and exhaustive play.

use gridpuzzle::{Grid, Pos, kamen::Cell};
use proptest::{collection::vec, prelude::*};

use crate::{
    common::seeded,
    model::{Checked, grids, moves},
};

/// Both sides of the heights at which a board gets a cache, and then another band of rows.
fn near_bands() -> impl Strategy<Value = usize> {
    prop_oneof![30..35_usize, 62..68_usize, 126..132_usize]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn small_boards(cells in grids(0..9_usize, 0..9_usize), moves in moves(40)) {
        Checked::new(cells).play(&moves);
    }

    #[test]
    fn tall_boards_that_fill_up(cells in grids(30..270_usize, 1..9_usize), moves in moves(300)) {
        Checked::new(cells).play(&moves);
    }

    #[test]
    fn wide_boards(cells in grids(prop_oneof![1..4_usize, near_bands()], near_bands()), moves in moves(100)) {
        Checked::new(cells).play(&moves);
    }

    /// Columns of any height with nothing over them, on which the skyline lasts longest.
    #[test]
    fn open_sky(tops in vec((28..41_usize, any::<bool>()), 1..40), moves in moves(150)) {
        let cell = |pos: Pos| match tops[pos.col] {
            (top, _) if pos.row < top => Cell::Empty,
            (_, true) => Cell::Wall,
            (_, false) => Cell::Stone,
        };
        Checked::new(Grid::from_fn(40, tops.len(), cell)).play(&moves);
    }

    /// Long slides that leave one band of rows for the next.
    #[test]
    fn slopes(
        (top, centre, width) in (40..130_usize, 0..70_usize, 20..70_usize),
        moves in moves(150),
    ) {
        let is_pile = |pos: Pos| pos.row >= top + pos.col.abs_diff(centre % width);
        let cell = |pos| if is_pile(pos) { Cell::Stone } else { Cell::Empty };
        Checked::new(Grid::from_fn(200, width, cell)).play(&moves);
    }
}

/// Every grid of one size, under `sky` empty rows.
fn all_grids(sky: usize, height: usize, width: usize) -> impl Iterator<Item = Grid<Cell>> {
    let count = (0..height * width).fold(1, |count, _| count * 3);
    (0..count).map(move |mut digits: usize| {
        Grid::from_fn(sky + height, width, |pos| {
            if pos.row < sky {
                return Cell::Empty;
            }
            let cell = [Cell::Empty, Cell::Wall, Cell::Stone][digits % 3];
            digits /= 3;
            cell
        })
    })
}

/// Tries every order of up to `throws` throws, taking each back before the next is tried.
fn explore(checked: &mut Checked, throws: usize) {
    for col in 0..checked.board.grid().width() {
        if throws > 0 && checked.throw(col) {
            explore(checked, throws - 1);
            checked.undo();
        }
    }
}

#[test]
fn every_tiny_board_under_every_order_of_throws() {
    for (height, width) in [(1, 3), (4, 1), (2, 2), (4, 2), (2, 4), (3, 3)] {
        for cells in all_grids(0, height, width) {
            explore(&mut Checked::new(cells), height * width);
        }
    }
}

/// A tiny board has no cache, so these lie deep down, across the end of a band of rows.
#[test]
fn every_tiny_board_at_the_foot_of_a_tall_one() {
    for sky in [62, 63] {
        for cells in all_grids(sky, 3, 2).chain(all_grids(sky, 2, 3)) {
            explore(&mut Checked::new(cells), 4);
        }
    }
}
