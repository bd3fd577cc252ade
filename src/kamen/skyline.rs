//! The top of each column, which is all that a stone needs while nothing hangs over its way.
//!
//! ```text
//! . . a .      A stone thrown into the third column falls to a, slides to b, falls to c and
//! . b O .      rests. Each fall is one look-up, however long it is.
//! . c O .
//! O O O .
//! ```
//!
//! The skyline is faster than the path cache, where it works. The board gives it up when a
//! stone slides under a wall or a stone, which the tops of the columns cannot describe.
//!
//! It also gives it up when stones slide far, because each slide is a step here and the cache skips
//! them. A token bucket decides that. Each throw earns [`SLIDES_PER_THROW`] *spare slides*, and
//! spends one for each slide that the [`Shortcut`] does not skip. So an occasional throw with many
//! slides is allowed, but a run of such throws is not.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::{Cell, clear_bands::ClearBands, moves::Cursor};
use crate::Grid;

/// The cache is faster once throws take more slides than this on average.
const SLIDES_PER_THROW: usize = 2;
/// The most that can be saved up, and the number that a new board starts with.
const MAX_SPARE_SLIDES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Skyline {
    /// The row-major index of the highest filled cell of each column. For an empty column, it is
    /// the index that a cell just below the bottom row would have.
    tops: Vec<usize>,
    spare_slides: usize,
    shortcut: Shortcut,
}

/// Where a stone rests, and how many slides it took to find that.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub rest: Cursor,
    slides: usize,
}

/// Lets a stone skip the slides that the last stone made, if it is thrown into the same column.
/// Only the end of that stone's path has filled, so the rest of the path still holds.
///
/// The default leads from column 0 to column 0, and so skips nothing.
#[derive(Clone, Copy, Debug, Default)]
struct Shortcut {
    /// The column that the last stone was thrown into.
    from: usize,
    /// The column in which its last slide started.
    resume_at: usize,
}

impl Shortcut {
    /// The shortcut left by a stone that was thrown into `from` and rests in column `rest_col`.
    #[inline]
    fn new(from: usize, rest_col: usize) -> Self {
        // With nothing over its way a stone never turns back. So its last slide started one column
        // nearer to `from`, unless it did not slide at all.
        let resume_at = from.clamp(rest_col.saturating_sub(1), rest_col + 1);
        Self { from, resume_at }
    }
}

impl Skyline {
    pub fn new(cells: &Grid<Cell>, clear_bands: &ClearBands) -> Self {
        let top = |col| {
            let mut index = clear_bands.rows_from_top(col) * cells.width() + col;
            while cells.as_slice().get(index) == Some(&Cell::Empty) {
                index += cells.width();
            }
            index
        };
        let tops = Vec::from_fn(cells.width(), top);
        Self { tops, spare_slides: MAX_SPARE_SLIDES, shortcut: Shortcut::default() }
    }

    /// Where a stone thrown into the open column `col` rests. `None` if it slides under something,
    /// or if it uses up the spare slides.
    #[expect(clippy::inline_always, reason = "a call costs as much as the usual slide or two")]
    #[inline(always)]
    pub fn landing(&self, cells: &Grid<Cell>, col: usize) -> Option<Landing> {
        let Shortcut { from, resume_at } = self.shortcut;
        let mut col = select_unpredictable(col == from, resume_at, col);
        for slides in 0..self.spare_slides {
            let at = Cursor { index: self.tops[col] - cells.width(), col };
            let Some(step) = at.next_move(cells) else { return Some(Landing { rest: at, slides }) };
            let to = at.after(cells, step);
            let is_under_something = self.tops[to.col] < to.index;
            if is_under_something {
                return None;
            }
            col = to.col;
        }
        None
    }

    /// Finds the [`landing`](Self::landing), and raises that column.
    #[expect(clippy::inline_always, reason = "as above")]
    #[inline(always)]
    pub fn throw(&mut self, cells: &Grid<Cell>, col: usize) -> Option<Cursor> {
        let Landing { rest, slides } = self.landing(cells, col)?;
        self.tops[rest.col] = rest.index;
        self.spare_slides = MAX_SPARE_SLIDES.min(self.spare_slides - slides + SLIDES_PER_THROW);
        self.shortcut = Shortcut::new(col, rest.col);
        Some(rest)
    }

    /// Takes the top stone off `col`.
    pub fn lower(&mut self, cells: &Grid<Cell>, col: usize) {
        self.tops[col] += cells.width();
        self.shortcut = Shortcut::default();
    }
}
