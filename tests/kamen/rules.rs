//! The statement's rules, one step at a time. The benchmarks time this too.

use gridpuzzle::{Grid, Pos, kamen::Cell};

/// Where a stone at `pos` goes next, or `None` if it rests.
pub fn step(cells: &Grid<Cell>, Pos { row, col }: Pos) -> Option<Pos> {
    let at = |row, col| cells.get(Pos::new(row, col)).copied();
    let is_clear = |col| at(row, col) == Some(Cell::Empty) && at(row + 1, col) == Some(Cell::Empty);
    match at(row + 1, col) {
        Some(Cell::Empty) => Some(Pos::new(row + 1, col)),
        Some(Cell::Stone) if col > 0 && is_clear(col - 1) => Some(Pos::new(row, col - 1)),
        Some(Cell::Stone) if is_clear(col + 1) => Some(Pos::new(row, col + 1)),
        Some(Cell::Stone | Cell::Wall) | None => None,
    }
}
