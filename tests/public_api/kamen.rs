//! The Kamen board.

use std::iter::FusedIterator;

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell},
};

use crate::Tested;

#[test]
fn board() -> Tested {
    let mut board = Board::new(".X\n.O".parse()?);
    let rest = Pos::new(1, 0);
    assert_eq!((board.landing(0)?, board.path(0)?), (rest, vec![Pos::new(0, 0), rest]));
    assert_eq!((board.drop_stone(0)?, board.stone_count()), (rest, 2_usize));
    assert_eq!(board.open_cols().clone().next_back(), Some(0_usize));
    assert_eq!(board.undo(), Some(rest));
    let cells: &Grid<Cell> = board.grid();
    let marks = cells.map(|cell| match cell {
        Cell::Empty => '.',
        Cell::Wall => 'X',
        Cell::Stone => 'O',
    });
    assert_eq!(marks, cells.map(|&cell| char::from(cell)));
    Ok(())
}

#[test]
fn throws() -> Tested {
    fn last_two(
        throws: impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + FusedIterator + Clone,
    ) -> Vec<usize> {
        throws.rev().take(2).collect()
    }

    let mut board = Board::new("...\n...".parse()?);
    for col in [0, 2, 1] {
        board.drop_stone(col)?;
    }
    assert_eq!((board.throws().len(), last_two(board.throws())), (3, vec![1, 2]));
    Ok(())
}
