//! Reads a field of mines. Both Minesweeper formats accept the same characters for it.

use gridpuzzle::Grid;

use super::Reader;
use crate::common::Result;

impl Reader {
    #[allow(dead_code, reason = "only some formats have mines")]
    pub fn mines(&mut self, size: (usize, usize)) -> Result<Grid<bool>> {
        let is_cell = |byte| matches!(byte, b'*' | b'.' | b'-');
        self.grid(size, "'*', '.' or '-'", |byte| is_cell(byte).then_some(byte == b'*'))
    }
}
