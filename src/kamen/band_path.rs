//! A stone's path through one *band* of 64 rows, kept as a stack of moves.
//!
//! A *move* takes a stone down one row. It is either a step straight down, or a slide to the side
//! together with the step down that follows it.
//!
//! The move out of a cell stays the same until the cell that it leads to is filled. A move with
//! a slide also needs the cell to the side, but that is directly above the move's destination. It
//! cannot fill first, because no thrown stone rests above an empty cell.
//!
//! A stone never rests in a cell that has a move. So a path fills from its end backwards, and *the
//! part of a path that is still empty is still right*. To bring a path up to date, pop the filled
//! cells and walk on from there (`O` is a stone):
//!
//! ```text
//! . a .      . a .      The path is a, b, c, and a stone comes to rest at c.
//! . b .      . b .      The next stone pops c and walks on from b,
//! c O .      O O d      which now leads to d.
//! ```
//!
//! Between undos, a cell is pushed on a path once and popped once.

use super::{
    Cell,
    moves::{Cursor, MoveCode},
};
use crate::{Grid, Pos};

/// One move for each row, at two bits each, fills a `u128`.
pub(super) const BAND_ROWS: usize = u128::BITS as usize / 2;

/// A band of [`MoveCode::DOWN`].
const ALL_DOWN: u128 = 0xaaaa_aaaa_aaaa_aaaa_aaaa_aaaa_aaaa_aaaa;

/// Starts at an *entry*, a cell in the first row of a band. If it gets through the band, it ends at
/// its *exit*, a cell in the first row of the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct BandPath {
    pub end: Cursor,
    /// The codes of the moves that lead to `end`, the last one lowest. No code is zero, so the
    /// highest bit that is set tells how many moves there are.
    moves: u128,
}

impl BandPath {
    /// Starts the path of an empty `entry` with its straight fall, which is quicker to find than
    /// move by move. An undo may lengthen the fall, but never makes these moves wrong.
    pub fn new(cells: &Grid<Cell>, entry: Pos) -> Self {
        let column =
            cells.as_slice()[Cursor::new(cells, entry).index..].iter().step_by(cells.width());
        let rows = column.take(BAND_ROWS).take_while(|&&cell| cell == Cell::Empty).count() - 1;
        let end = Cursor::new(cells, Pos::new(entry.row + rows, entry.col));
        Self { end, moves: ALL_DOWN % (1 << (2 * rows)) }
    }

    /// Whether it has a move for every row of the band, and so gets through it.
    #[inline]
    pub fn has_exit(self) -> bool {
        self.moves >> (u128::BITS - 2) != 0
    }

    /// The path as it is now, and how many of its moves are new. `None` if its entry is filled.
    #[expect(clippy::inline_always, reason = "a call costs as much as the usual step or two")]
    #[inline(always)]
    pub fn updated(mut self, cells: &Grid<Cell>) -> Option<(Self, usize)> {
        while !self.end.is_empty(cells) {
            if self.moves == 0 {
                return None;
            }
            // Going right is a cell's last resort, so one that has lost that move has no other.
            if self.pop(cells) == MoveCode::RIGHT && self.end.is_empty(cells) {
                return Some((self, 0));
            }
        }
        let mut new_moves = 0;
        while !self.has_exit()
            && let Some(step) = self.end.next_move(cells)
        {
            self.moves = self.moves << 2 | u128::from(step.0);
            self.end = self.end.after(cells, step);
            new_moves += 1;
        }
        Some((self, new_moves))
    }

    /// Forgets the part below `row`, a row of its band.
    pub fn truncate(&mut self, cells: &Grid<Cell>, row: usize) {
        while self.end.index >= (row + 1) * cells.width() {
            self.pop(cells);
        }
    }

    #[inline]
    fn pop(&mut self, cells: &Grid<Cell>) -> MoveCode {
        let step = MoveCode((self.moves & 0b11) as u8);
        self.moves >>= 2;
        self.end = self.end.before(cells, step);
        step
    }
}
