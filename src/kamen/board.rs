//! The board, and what a player can do with it.

use alloc::vec::Vec;
use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
};

use super::{
    Cell,
    band_path::BAND_ROWS,
    clear_bands::ClearBands,
    history::{History, Throw},
    moves::{self, Cursor},
    path_cache::PathCache,
    skyline::Skyline,
};
use crate::{Grid, Pos, row_major};

/// On a board with fewer rows, walking a stone down is cheap and a cache would outgrow the grid.
const MIN_CACHED_HEIGHT: usize = BAND_ROWS / 2;

/// A board that stones are thrown into.
///
/// The board remembers the paths that earlier stones took, so that a throw rarely has to follow a
/// stone all the way down. Two boards are equal if their grids are equal, even if different throws
/// led to them.
///
/// ```
/// use gridpuzzle::{Pos, kamen::Board};
///
/// let mut board = Board::new("...\n...\n.X.".parse()?);
/// assert_eq!(board.drop_stone(1)?, Pos::new(1, 1));
/// assert_eq!(board.drop_stone(1)?, Pos::new(2, 0));
/// assert_eq!(board.grid().to_string(), "...\n.O.\nOX.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Cost
///
/// - [`new`](Self::new) takes time in proportion to the number of cells.
/// - [`path`](Self::path) takes time in proportion to the length of the path.
/// - [`drop_stone`](Self::drop_stone) and [`landing`](Self::landing) usually take a few look-ups in
///   an index of the remembered paths. They need four look-ups on a board of 30,000 rows. Making
///   the board 16 times as tall adds one look-up.
/// - [`undo`](Self::undo) takes back a stone, and forgets the paths that depended on it. Undoing
///   every throw takes about as long as making those throws did.
///
/// In the worst case, one throw or one `landing` takes time in proportion to the height. That
/// happens when later stones have blocked a remembered path in many places, all the way down the
/// board. It has been seen only on specially built boards, and never on a random one.
///
/// After a slow throw, the board remembers the new path, so the next throw is quick again. But an
/// undo can forget that path, so the throw can be slow each time you undo it and repeat it.
/// `landing` never remembers a path, so it can be slow on every call.
///
/// # Saving
///
/// With the `serde` feature, a board is saved as a struct with three fields:
///
/// | Field | Contents |
/// |---|---|
/// | `version` | The version of the format, which is 1 |
/// | `start` | The grid before the first throw |
/// | `throws` | The list of columns thrown into |
///
/// Loading repeats the throws, so they can still be undone. It fails if a throw is not possible.
///
/// Some formats have limits:
///
/// - XML leaves out an empty list. So if all the throws are missing from a damaged save, it loads
///   without an error, as a board with no throws.
/// - Through `erased-serde`, a board with no throws does not load from XML. Use the format's own
///   reader, such as `serde_xml_rs::from_str`.
/// - `serde-json-core` cannot write a board. The cells are saved as `char`s, and that crate panics
///   on those.
#[derive(Clone)]
pub struct Board {
    cells: Grid<Cell>,
    /// Answers every throw until the first one that it cannot, and is then dropped for good. The
    /// cache does not change before that.
    skyline: Option<Skyline>,
    /// `None`, like the skyline, on a board of fewer than [`MIN_CACHED_HEIGHT`] rows or no cells.
    cache: Option<PathCache>,
    starting_stones: usize,
    history: History,
}

/// Why a stone cannot be thrown. The board is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DropError {
    /// There is no such column.
    #[error("column {col} is outside a board of width {width}")]
    Outside {
        /// The column given.
        col: usize,
        /// The width of the board.
        width: usize,
    },
    /// The top cell of the column is not empty.
    #[error("column {col} is blocked at the top")]
    Blocked {
        /// The column given.
        col: usize,
    },
}

impl Board {
    /// Makes a board from a grid of any size. Stones that are already in the grid stay where they
    /// are, even in mid-air.
    #[must_use]
    pub fn new(cells: Grid<Cell>) -> Self {
        let is_cached = cells.height() >= MIN_CACHED_HEIGHT && !cells.is_empty();
        let clear_bands = is_cached.then(|| ClearBands::new(&cells));
        Self {
            skyline: clear_bands.as_ref().map(|clear_bands| Skyline::new(&cells, clear_bands)),
            cache: clear_bands.map(|clear_bands| PathCache::new(&cells, clear_bands)),
            starting_stones: cells.count(|&cell| cell == Cell::Stone),
            history: History::new(&cells),
            cells,
        }
    }

    /// The board as it is now, with its walls and all the stones that have come to rest.
    #[inline]
    #[must_use]
    pub fn grid(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// The number of stones on the board, including those that were in the starting grid.
    #[must_use]
    pub fn stone_count(&self) -> usize {
        self.starting_stones + self.history.len()
    }

    /// The columns that a stone can be thrown into, from left to right.
    ///
    /// ```
    /// # use gridpuzzle::kamen::Board;
    /// assert!(Board::new(".XO.".parse()?).open_cols().eq([0, 3]));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use = "iterators are lazy"]
    #[doc(alias = "open_columns")]
    pub fn open_cols(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let top = self.cells.row(0).unwrap_or_default();
        (0..top.len()).filter(|&col| top[col] == Cell::Empty)
    }

    /// The columns thrown into so far, from the first to the last. Throws that were refused or
    /// undone are not among them.
    ///
    /// ```
    /// # use gridpuzzle::kamen::Board;
    /// let start = Board::new("...\n...\n.X.".parse()?);
    /// let mut board = start.clone();
    /// for col in [1, 1, 2] {
    ///     board.drop_stone(col)?;
    /// }
    /// board.undo();
    /// assert!(board.throws().eq([1, 1]));
    ///
    /// let mut replay = start;
    /// for col in board.throws() {
    ///     replay.drop_stone(col)?;
    /// }
    /// assert_eq!(replay, board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "iterators are lazy"]
    #[doc(alias = "history")]
    pub fn throws(
        &self,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + FusedIterator + Clone {
        self.history.iter().map(|throw| throw.col)
    }

    /// Throws a stone into the top of column `col`, and returns where it came to rest.
    ///
    /// # Errors
    ///
    /// If the column is outside the board or blocked at the top.
    #[expect(clippy::inline_always, reason = "a call costs as much as the usual step or two")]
    #[inline(always)]
    #[doc(alias("drop", "throw"))]
    pub fn drop_stone(&mut self, col: usize) -> Result<Pos, DropError> {
        self.check_open(col)?;
        let quick = match (&mut self.skyline, &mut self.cache) {
            (Some(skyline), _) => skyline.throw(&self.cells, col).map(|rest| (rest, 0)),
            (None, Some(cache)) => cache.learn_last_band(&self.cells, col),
            (None, None) => None,
        };
        let (rest, unlogged_moves) = quick.unwrap_or_else(|| (self.throw_from_top(col), 0));
        self.cells.as_mut_slice()[rest.index] = Cell::Stone;
        self.history.push(Throw { rest_index: rest.index, col, unlogged_moves });
        Ok(rest.pos(&self.cells))
    }

    /// Where a stone thrown into column `col` would come to rest.
    ///
    /// This is usually quick, because the board remembers the paths of earlier stones. It is slower
    /// if later stones have blocked the remembered path. At each place where that path is blocked,
    /// `landing` may have to trace the fall cell by cell, for up to a few thousand cells on a tall
    /// board. See [Cost](Self#cost) for the worst case.
    ///
    /// # Errors
    ///
    /// If the column is outside the board or blocked at the top.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::{Pos, kamen::Board};
    /// let board = Board::new("..\n..\nO.".parse()?);
    /// assert_eq!(board.landing(0)?, Pos::new(2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn landing(&self, col: usize) -> Result<Pos, DropError> {
        self.check_open(col)?;
        let in_the_open = self.skyline.as_ref().and_then(|sky| sky.landing(&self.cells, col));
        let rest = match (in_the_open, &self.cache) {
            (Some(landing), _) => landing.rest,
            (None, Some(cache)) => cache.landing(&self.cells, col),
            (None, None) => moves::rest(&self.cells, col),
        };
        Ok(rest.pos(&self.cells))
    }

    /// Every cell that a stone thrown into column `col` would pass, from the top row to its
    /// [`landing`](Self::landing). Each is one step down or to the side of the one before.
    ///
    /// # Errors
    ///
    /// If the column is outside the board or blocked at the top.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::{Pos, kamen::Board};
    /// let board = Board::new("..\nO.".parse()?);
    /// assert_eq!(board.path(0)?, [Pos::new(0, 0), Pos::new(0, 1), Pos::new(1, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn path(&self, col: usize) -> Result<Vec<Pos>, DropError> {
        self.check_open(col)?;
        Ok(moves::path(&self.cells, col))
    }

    /// Takes back the last stone thrown, and returns where it was. Returns `None` if there is no
    /// throw to undo. The stones of the starting grid cannot be taken back.
    ///
    /// ```
    /// # use gridpuzzle::kamen::Board;
    /// let mut board = Board::new("..\nO.".parse()?);
    /// let rest = board.drop_stone(0)?;
    /// assert_eq!(board.undo(), Some(rest));
    /// assert_eq!(board.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn undo(&mut self) -> Option<Pos> {
        let throw = self.history.pop()?;
        let rest = row_major::pos(throw.rest_index, self.cells.width());
        self.cells.as_mut_slice()[throw.rest_index] = Cell::Empty;
        // While the skyline lasts, no throw has changed the cache, so it has nothing to forget.
        // After that, the cache is told of every undo, even of a throw that the skyline answered,
        // since it may have learnt paths while that stone was on the board.
        if let Some(skyline) = &mut self.skyline {
            skyline.lower(&self.cells, rest.col);
        } else if let Some(cache) = &mut self.cache {
            cache.undo(&self.cells, throw, self.history.len());
        }
        Some(rest)
    }

    /// The grid before the first throw.
    #[cfg(feature = "serde")]
    pub(super) fn start(&self) -> Grid<Cell> {
        let mut start = self.cells.clone();
        for throw in self.history.iter() {
            start.as_mut_slice()[throw.rest_index] = Cell::Empty;
        }
        start
    }

    /// Finds where a stone thrown into the open column `col` rests, when the quick ways have
    /// failed. This drops the skyline for good.
    fn throw_from_top(&mut self, col: usize) -> Cursor {
        self.skyline = None;
        match &mut self.cache {
            Some(cache) => cache.learn(&self.cells, col, self.history.len()),
            None => moves::rest(&self.cells, col),
        }
    }

    #[inline]
    fn check_open(&self, col: usize) -> Result<(), DropError> {
        let width = self.cells.width();
        match self.cells.as_slice().get(col) {
            _ if col >= width => Err(DropError::Outside { col, width }),
            Some(Cell::Empty) => Ok(()),
            _ => Err(DropError::Blocked { col }),
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.cells.map(|&cell| char::from(cell));
        f.debug_struct("Board").field("grid", &grid).finish_non_exhaustive()
    }
}
