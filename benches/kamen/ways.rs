//! Three ways to throw a list of stones into a grid.

use std::iter;

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell},
};

use crate::rules;

/// This crate's way.
pub fn board(cells: Grid<Cell>, throws: &[usize]) -> Board {
    let mut board = Board::new(cells);
    for &col in throws {
        board.drop_stone(col).unwrap();
    }
    board
}

/// The usual contest solution. It keeps the last path of each column, and resumes that path from
/// its last cell that is still empty.
///
/// It is written for speed, on bare indices into the cells, which must number under 2³².
pub fn plain_cache(mut grid: Grid<Cell>, throws: &[usize]) -> Grid<Cell> {
    let width = grid.width();
    let cells = grid.as_mut_slice();
    let mut paths: Vec<_> = (0..width).map(|col| vec![Waypoint::new(col, col)]).collect();
    for &thrown_col in throws {
        let path = &mut paths[thrown_col];
        while path.pop_if(|last| cells[last.index as usize] != Cell::Empty).is_some() {}
        let last = path.last().expect("the column is open");
        let (mut index, mut col) = (last.index as usize, last.col as usize);
        while let Some(&below) = cells.get(index + width) {
            let is_open = |side| cells[side] == Cell::Empty && cells[side + width] == Cell::Empty;
            match below {
                Cell::Empty => {}
                Cell::Stone if col > 0 && is_open(index - 1) => (index, col) = (index - 1, col - 1),
                Cell::Stone if col + 1 < width && is_open(index + 1) => {
                    (index, col) = (index + 1, col + 1);
                }
                Cell::Stone | Cell::Wall => break,
            }
            // The cell of a side-step is not kept: it may stay empty when the way through closes.
            index += width;
            path.push(Waypoint::new(index, col));
        }
        cells[index] = Cell::Stone;
    }
    grid
}

/// A cell on a cached path. Small numbers halve the memory that the paths take.
struct Waypoint {
    /// The row-major index.
    index: u32,
    col: u32,
}

impl Waypoint {
    #[expect(clippy::cast_possible_truncation, reason = "a check would slow this rival down")]
    fn new(index: usize, col: usize) -> Self {
        Self { index: index as u32, col: col as u32 }
    }
}

/// Moves every stone down from the top, one cell at a time, as the rules are written.
pub fn literal_rules(mut cells: Grid<Cell>, throws: &[usize]) -> Grid<Cell> {
    for &col in throws {
        let path = iter::successors(Some(Pos::new(0, col)), |&pos| rules::step(&cells, pos));
        let rest = path.last().unwrap();
        cells[rest] = Cell::Stone;
    }
    cells
}
