//! The flood that a zero sets off, 64 cells at a time.
//!
//! Each row is kept as words of bits: the cells that are *hidden* (and not flagged), and the
//! zeros. A zero that the flood reaches first *spreads* along its run of hidden zeros within the
//! word. The flood then reaches the run's *halo*, one cell longer at each end, in that row and in
//! the rows above and below. Zeros in the halo spread in their turn.
//!
//! ```text
//! zeros    . 0 0 0 . . 0 0 .
//! reached  . . x . . . . . .
//! run      . x x x . . . . .
//! halo     x x x x x . . . .
//! ```
//!
//! The halo of a run at the end of a word hangs over into the next word. Each run spreads once,
//! so time and memory are in proportion to the runs of zeros that open. On a thin board, the rows
//! meant here are its columns: see [`Orientation`].

use alloc::vec::Vec;
use core::{
    iter::{self, zip},
    mem,
};

use super::patch::{Orientation, Patch, WORD_CELLS};
use crate::{
    Grid, Pos,
    minesweeper::{Clue, Count, Tile},
    row_major,
};

const FIRST_CELL: u64 = 1;
const LAST_CELL: u64 = 1 << (WORD_CELLS - 1);

#[derive(Clone, Debug)]
pub(super) struct Flood {
    /// The first word of every row, then the second of every row, and so on. So the words above and
    /// below `at` are `at - 1` and `at + 1`, and those beside it are `stride` away. Each such
    /// column of words starts and ends with a sentinel, in which nothing is hidden.
    words: Vec<Word>,
    stride: usize,
    orientation: Orientation,
    work: WorkLists,
}

#[derive(Clone, Copy, Debug, Default)]
struct Word {
    /// The cells that the flood may open. A zero stays here until it has spread, so that its run
    /// is unbroken.
    hidden: u64,
    /// Bits past the end of the row mean nothing, and are never hidden.
    zeros: u64,
    /// The cells that the current flood opens.
    reached: u64,
}

/// Indices of words. Both lists are empty between floods, and kept for their memory.
#[derive(Clone, Debug, Default)]
struct WorkLists {
    /// The words with zeros that have been reached and have yet to spread.
    to_spread: Vec<usize>,
    /// The words with any cell reached, once each.
    touched: Vec<usize>,
}

impl Flood {
    /// Every cell of `view` is hidden, and none is a zero yet.
    pub fn new(view: &Grid<Tile>) -> Self {
        let orientation = Orientation::of_board(view.height(), view.width());
        let Pos { row: height, col: width } =
            orientation.apply(Pos::new(view.height(), view.width()));
        let word_cols = if view.is_empty() { 0 } else { width.div_ceil(WORD_CELLS) };
        let stride = height.saturating_add(2);
        let mut words = Vec::with_capacity(word_cols * stride);
        for col in 0..word_cols {
            let past_the_edge = WORD_CELLS.saturating_sub(width - col * WORD_CELLS);
            let word = Word { hidden: u64::MAX >> past_the_edge, ..Word::default() };
            words.push(Word::default());
            words.extend(iter::repeat_n(word, height));
            words.push(Word::default());
        }
        Self { words, stride, orientation, work: WorkLists::default() }
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    pub fn find_zeros(&mut self, clues: &Grid<Clue>) {
        let clues = match self.orientation {
            Orientation::Upright => clues,
            Orientation::Transposed => &clues.transposed(),
        };
        for (col, column) in self.words.chunks_mut(self.stride).enumerate() {
            for (row, word) in column[1..=clues.height()].iter_mut().enumerate() {
                let first = row_major::index(Pos::new(row, col * WORD_CELLS), clues.width());
                // This may run on into the next row, where the bits are never hidden and so unused.
                word.zeros = zero_bits(&clues.as_slice()[first..]);
            }
        }
    }

    /// Must be told of each cell that becomes hidden, or stops being so, other than by a flood.
    #[inline]
    pub fn toggle(&mut self, pos: Pos) {
        let patch = Patch::single(self.orientation.apply(pos));
        let at = self.index(patch);
        self.words[at].hidden ^= patch.bits;
    }

    /// Opens those of `starts` that are hidden and floods on from the zeros. Returns what opened,
    /// as one patch for each word.
    pub fn open(&mut self, starts: impl IntoIterator<Item = Pos>) -> Vec<Patch> {
        for start in starts {
            let start = Patch::single(self.orientation.apply(start));
            let at = self.index(start);
            self.words[at].reach(start.bits, at, &mut self.work);
        }
        while let Some(at) = self.work.to_spread.pop() {
            let runs = self.words[at].spread();
            self.reach_three_rows(at, runs << 1 | runs | runs >> 1);
            if runs & FIRST_CELL != 0 && at > self.stride {
                self.reach_three_rows(at - self.stride, LAST_CELL);
            }
            if runs & LAST_CELL != 0 && at + self.stride < self.words.len() {
                self.reach_three_rows(at + self.stride, FIRST_CELL);
            }
        }
        self.take_reached()
    }

    /// Reaches `cells` in the word at `middle`, and in those above and below it.
    #[inline]
    fn reach_three_rows(&mut self, middle: usize, cells: u64) {
        let above = middle - 1;
        for (at, word) in zip(above.., &mut self.words[above..above + 3]) {
            word.reach(cells, at, &mut self.work);
        }
    }

    fn take_reached(&mut self) -> Vec<Patch> {
        let mut patches = Vec::with_capacity(self.work.touched.len());
        for at in self.work.touched.drain(..) {
            let word = Pos::new(at % self.stride - 1, at / self.stride);
            let bits = mem::take(&mut self.words[at].reached);
            patches.push(Patch { word, bits });
        }
        patches
    }

    #[inline]
    fn index(&self, patch: Patch) -> usize {
        patch.word.col * self.stride + patch.word.row + 1
    }
}

impl Word {
    /// Opens those of `cells` that are hidden, and lists this word, which is `at`, if need be.
    #[inline]
    fn reach(&mut self, cells: u64, at: usize, work: &mut WorkLists) {
        let was_untouched = self.reached == 0;
        let new = cells & self.hidden & !self.reached;
        let (new_zeros, new_numbers) = (new & self.zeros, new & !self.zeros);
        self.reached |= new;
        self.hidden &= !new_numbers;
        if was_untouched && new != 0 {
            work.touched.push(at);
        }
        if new_zeros != 0 {
            work.to_spread.push(at);
        }
    }

    /// Opens each run of hidden zeros that has been reached, and returns those runs.
    #[inline]
    fn spread(&mut self) -> u64 {
        let runs = fill_runs(self.reached, self.zeros & self.hidden);
        self.hidden &= !runs;
        self.reached |= runs;
        runs
    }
}

/// The runs of ones in `ones` that hold a bit of `seeds`.
#[inline]
fn fill_runs(seeds: u64, ones: u64) -> u64 {
    let seeds = seeds & ones;
    // Upwards: adding a seed sets off a carry, which clears its run from there to the top. A
    // second seed in the run survives the sum, so the seeds are put back in.
    let cleared = ones & !ones.wrapping_add(seeds);
    let mut filled = seeds | cleared;
    // Downwards, a Kogge-Stone fill. Bit `i` of `unbroken` says that the `distance` bits from `i`
    // up are all ones.
    let mut unbroken = ones;
    for distance in [1, 2, 4, 8, 16, 32] {
        filled |= filled >> distance & unbroken;
        unbroken &= unbroken >> distance;
    }
    filled
}

/// One bit for each of the first 64 `clues`: whether it is a zero.
#[inline]
fn zero_bits(clues: &[Clue]) -> u64 {
    let mut bytes = [[0_u8; 8]; 8];
    for (byte, &clue) in zip(bytes.as_flattened_mut(), clues) {
        *byte = u8::from(clue == Clue::Safe(Count::Zero));
    }
    bytes.iter().rfold(0, |high, &eight| high << 8 | pack_bits(eight))
}

/// Turns eight bytes, each zero or one, into eight bits (SWAR). The product moves the low bit of
/// byte `n` to bit `56 + n`.
#[inline]
fn pack_bits(bytes: [u8; 8]) -> u64 {
    u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
