//! Buffered standard output.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
};

use gridpuzzle::Grid;

use super::Result;

const BUFFER_BYTES: usize = 1 << 18;
/// How many cells are converted at once. A batch spans rows, so that narrow rows vectorise too.
const BATCH_CELLS: usize = 1 << 12;

pub struct Output {
    pub(super) sink: BufWriter<StdoutLock<'static>>,
    batch: Vec<u8>,
}

impl Output {
    pub fn stdout() -> Self {
        // Someone who is watching sees each line at once.
        let capacity = if io::stdout().is_terminal() { 0 } else { BUFFER_BYTES };
        Self { sink: BufWriter::with_capacity(capacity, io::stdout().lock()), batch: Vec::new() }
    }

    pub fn line(&mut self, line: impl Display) -> Result {
        Ok(writeln!(self.sink, "{line}")?)
    }

    /// Writes each row as a line. The grid must not be empty, and its characters must be ASCII.
    #[allow(dead_code, reason = "only the judge solvers print plain grids")]
    pub fn grid<T: Copy + Into<char>>(&mut self, grid: &Grid<T>) -> Result {
        let width = grid.width();
        for rows in grid.as_slice().chunks(BATCH_CELLS.next_multiple_of(width)) {
            self.batch.clear();
            self.batch.extend(rows.iter().map(|&cell| cell.into() as u8));
            for row in self.batch.chunks_exact(width) {
                self.sink.write_all(row)?;
                self.sink.write_all(b"\n")?;
            }
        }
        Ok(())
    }
}
