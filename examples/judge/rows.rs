//! Reads the rows of a grid.

use std::mem::take;

use gridpuzzle::Grid;

use super::{END, MAX_TOKEN_CHARS, Reader};
use crate::common::Result;

/// How many rows are checked at once. Narrow rows then vectorise, and a failed batch costs little.
const BATCH_ROWS: usize = 128;
/// A larger grid grows as its rows arrive, since the size that the input states may be wrong.
const MAX_RESERVED_CELLS: usize = 1 << 20;

impl Reader {
    /// Reads a grid in which each row is one token. `cell` converts each character. `alphabet`
    /// lists the valid characters, for errors.
    pub fn grid<T: Default>(
        &mut self,
        (height, width): (usize, usize),
        alphabet: &str,
        cell: impl Fn(u8) -> Option<T>,
    ) -> Result<Grid<T>> {
        self.cells.reserve(MAX_RESERVED_CELLS.min(height * width));
        let (mut row, is_cell) = (0, |byte| cell(byte).is_some());
        while row < height {
            if self.text.skip_space()?.is_none() {
                return Err(self.error(format_args!("row {} of {height}", row + 1), END));
            }
            let rows = self.plain_rows((height - row).min(BATCH_ROWS), width, is_cell);
            if rows == 0 {
                self.any_row(width, alphabet, is_cell)?;
            }
            row += rows.max(1);
        }
        let cells = take(&mut self.cells).into_iter().map(|byte| cell(byte).unwrap_or_default());
        Ok(Grid::from_vec(height, width, cells.collect())?)
    }

    /// The fast path for rows. Reads up to `rows` rows that each fill a line, and returns how many.
    fn plain_rows(&mut self, rows: usize, width: usize, is_cell: impl Fn(u8) -> bool) -> usize {
        let (ahead, start) = (self.text.buffered(), self.cells.len());
        let stride = width + 1 + usize::from(ahead.get(width) == Some(&b'\r'));
        let is_plain = |line: &&[u8]| matches!(line[width..], [b'\n'] | [b'\r', b'\n']);
        for line in ahead.chunks_exact(stride).take(rows).take_while(is_plain) {
            self.cells.extend_from_slice(&line[..width]);
        }
        // A fold into a `u8` vectorises. One into a `bool` does not, and nor does `any`.
        let invalid_flags = self.cells[start..].iter().map(|&byte| u8::from(!is_cell(byte)));
        if invalid_flags.fold(0, |found, flag| found | flag) != 0 {
            self.cells.truncate(start);
        }
        let rows = (self.cells.len() - start) / width;
        self.text.advance(rows * stride, rows);
        rows
    }

    /// The slow path for rows. Reads one row, or says what is wrong with it.
    fn any_row(&mut self, width: usize, alphabet: &str, is_cell: impl Fn(u8) -> bool) -> Result {
        let (row, mut len, limit) = (self.cells.len() / width + 1, 0, width + MAX_TOKEN_CHARS);
        while len < limit
            && let Some(c) = self.text.next_in_token()?
        {
            len += 1;
            if !u8::try_from(c).is_ok_and(&is_cell) {
                let expected = format!("{alphabet} in row {row}, column {len}");
                return Err(self.error(expected, format_args!("{c:?}")));
            }
            self.cells.push(c as u8);
        }
        if len == width {
            return Ok(());
        }
        self.refuse_length(row, len, width, &is_cell)
    }

    /// Fails for a row that has ended after `len` cells instead of `width`.
    #[cold]
    fn refuse_length(
        &mut self,
        row: usize,
        len: usize,
        width: usize,
        is_cell: &dyn Fn(u8) -> bool,
    ) -> Result {
        let is_cell = |c| u8::try_from(c).is_ok_and(is_cell);
        let found = if len == width + MAX_TOKEN_CHARS {
            format!("{len} or more")
        } else if len < width && self.text.skip_space_in_line()?.is_some_and(is_cell) {
            format!("{len} and then a space; write the cells of a row with no spaces between them")
        } else {
            len.to_string()
        };
        Err(self.error(format_args!("a length of {width} for row {row}"), found))
    }
}
