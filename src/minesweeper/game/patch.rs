//! Up to 64 cells of one row, as the bits of a word, and the way that rows lie on the board.

use core::{array, iter};

use crate::{Pos, minesweeper::bits::set_bits};

pub(super) const WORD_CELLS: usize = u64::BITS as usize;
/// As many as the smallest vector registers hold.
pub(super) const PIECE_CELLS: usize = 16;

/// A tall board is transposed if it is narrower than this.
const MIN_ROW_CELLS: usize = 16;

/// How the rows of words lie on the board. Each row of a thin board would waste most of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Orientation {
    Upright,
    Transposed,
}

impl Orientation {
    pub fn of_board(height: usize, width: usize) -> Self {
        // A small board has little to save, and is quicker upright.
        if width < MIN_ROW_CELLS && height > WORD_CELLS { Self::Transposed } else { Self::Upright }
    }

    /// Turns a position on the board into one among the words' cells, or back.
    #[inline]
    pub fn apply(self, pos: Pos) -> Pos {
        match self {
            Self::Upright => pos,
            Self::Transposed => Pos::new(pos.col, pos.row),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    /// The place of the word in a grid of words.
    pub word: Pos,
    /// The lowest bit is the leftmost cell.
    pub bits: u64,
}

impl Patch {
    #[inline]
    pub fn single(pos: Pos) -> Self {
        Self { word: Pos::new(pos.row, pos.col / WORD_CELLS), bits: 1 << (pos.col % WORD_CELLS) }
    }

    /// Covers the patch with short pieces: the first cell of each, and a byte for each of its
    /// cells that is zero unless the cell is in the patch.
    #[inline]
    pub fn pieces(mut self) -> impl Iterator<Item = (Pos, [u8; PIECE_CELLS])> {
        iter::from_fn(move || {
            let first = self.bits.lowest_one()?;
            let bits = (self.bits >> first).to_le_bytes();
            self.bits &= u64::MAX << PIECE_CELLS << first;
            let pos = Pos::new(self.word.row, self.word.col * WORD_CELLS + first as usize);
            Some((pos, array::from_fn(|cell| bits[cell / 8] & 1 << (cell % 8))))
        })
    }

    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let first_col = self.word.col * WORD_CELLS;
        set_bits(self.bits).map(move |bit| Pos::new(self.word.row, first_col + bit))
    }
}
