//! A board kept in step with a plain grid that follows the literal rules.

use std::iter::successors;

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell, DropError},
};
use proptest::{collection::vec, prelude::*};

use crate::rules;

#[derive(Clone, Debug)]
pub struct Checked {
    pub board: Board,
    cells: Grid<Cell>,
    thrown: Vec<Pos>,
    cols: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// So many stones into one column, which is taken modulo one more than the width.
    Throw {
        col: usize,
        times: usize,
    },
    Undo {
        times: usize,
    },
}

impl Checked {
    pub fn new(cells: Grid<Cell>) -> Self {
        Self { board: Board::new(cells.clone()), cells, thrown: Vec::new(), cols: Vec::new() }
    }

    pub fn play(&mut self, moves: &[Move]) {
        self.assert_same();
        for &action in moves {
            match action {
                Move::Throw { col, times } => {
                    (0..times).for_each(|_| _ = self.throw(col % (self.cells.width() + 1)));
                }
                Move::Undo { times } => (0..times).for_each(|_| self.undo()),
            }
            self.assert_same();
        }
    }

    /// Whether the stone was taken.
    pub fn throw(&mut self, col: usize) -> bool {
        let path = self.path(col);
        let rest = path.clone().map(|path| path[path.len() - 1]);
        assert_eq!(self.board.path(col), path);
        assert_eq!(self.board.landing(col), rest);
        assert_eq!(self.board.drop_stone(col), rest);
        if let Ok(rest) = rest {
            self.cells[rest] = Cell::Stone;
            self.thrown.push(rest);
            self.cols.push(col);
        }
        assert_eq!(self.board.grid(), &self.cells);
        rest.is_ok()
    }

    pub fn undo(&mut self) {
        let rest = self.thrown.pop();
        self.cols.pop();
        assert_eq!(self.board.undo(), rest);
        if let Some(rest) = rest {
            self.cells[rest] = Cell::Empty;
        }
        assert_eq!(self.board.grid(), &self.cells);
    }

    fn assert_same(&self) {
        let stones = self.cells.iter().filter(|&&cell| cell == Cell::Stone).count();
        assert_eq!(self.board.stone_count(), stones);
        assert!(self.board.throws().eq(self.cols.iter().copied()));
        let is_open = |&col: &usize| self.cells.get(Pos::new(0, col)) == Some(&Cell::Empty);
        assert!(self.board.open_cols().eq((0..self.cells.width()).filter(is_open)));
    }

    fn path(&self, col: usize) -> Result<Vec<Pos>, DropError> {
        let (top, width) = (Pos::new(0, col), self.cells.width());
        if col >= width {
            Err(DropError::Outside { col, width })
        } else if self.cells.get(top) == Some(&Cell::Empty) {
            Ok(successors(Some(top), |&pos| rules::step(&self.cells, pos)).collect())
        } else {
            Err(DropError::Blocked { col })
        }
    }
}

/// Grids from bare to crowded, with walls and with stones in mid-air.
pub fn grids(
    height: impl Strategy<Value = usize>,
    width: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Grid<Cell>> {
    let per_thousand = || prop::sample::select(&[0, 3, 20, 100, 300][..]);
    (height, width, per_thousand(), per_thousand()).prop_perturb(
        |(height, width, walls, stones), mut random| {
            Grid::from_fn(height, width, |_| match random.next_u32() % 1_000 {
                roll if roll < walls => Cell::Wall,
                roll if roll < walls + stones => Cell::Stone,
                _ => Cell::Empty,
            })
        },
    )
}

pub fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let times = || prop_oneof![4 => 1..3_usize, 1 => 3..60_usize];
    let throw = (any::<usize>(), times()).prop_map(|(col, times)| Move::Throw { col, times });
    vec(prop_oneof![4 => throw, 1 => times().prop_map(|times| Move::Undo { times })], 0..most)
}
