//! What the jobs share.

use std::hint::black_box;

use gridpuzzle::{Grid, Pos};

/// One task, done on a `Grid` and on a `Vec<Vec<T>>`. Both return the same checksum.
#[derive(Clone, Copy)]
pub struct Job<T> {
    pub name: &'static str,
    pub ours: fn(&Grid<T>) -> usize,
    pub theirs: fn(&[Vec<T>]) -> usize,
}

pub trait Cell: Copy + Ord + Into<u32> {
    fn from_digit(digit: u8) -> Self;

    /// True of one cell in ten.
    #[inline]
    fn is_wall(self) -> bool {
        self == Self::from_digit(0)
    }

    #[inline]
    fn weight(self) -> usize {
        self.into() as usize
    }
}

impl Cell for bool {
    #[inline]
    fn from_digit(digit: u8) -> Self {
        digit == 0
    }
}

impl Cell for u32 {
    #[inline]
    fn from_digit(digit: u8) -> Self {
        digit.into()
    }
}

impl Cell for char {
    #[inline]
    fn from_digit(digit: u8) -> Self {
        (b'0' + digit).into()
    }
}

/// Adds up `score` over every position, in a `for` loop.
pub fn sum_on_grid<T>(grid: &Grid<T>, mut score: impl FnMut(Pos) -> usize) -> usize {
    let mut sum = 0;
    for pos in grid.positions() {
        sum += score(pos);
    }
    sum
}

/// Adds up `score` over every row and column, in two `for` loops.
pub fn sum_on_rows<T>(rows: &[Vec<T>], mut score: impl FnMut(usize, usize) -> usize) -> usize {
    let mut sum = 0;
    for (row, cells) in rows.iter().enumerate() {
        for col in 0..cells.len() {
            sum += score(row, col);
        }
    }
    sum
}

/// The checksum of a job that builds a grid.
pub fn last_on_grid<T: Cell>(grid: &Grid<T>) -> usize {
    black_box(grid).as_slice().last().map_or(0, |cell| cell.weight())
}

/// The checksum of a job that builds rows.
pub fn last_on_rows<T: Cell>(rows: &[Vec<T>]) -> usize {
    black_box(rows).last().and_then(|row| row.last()).map_or(0, |cell| cell.weight())
}
