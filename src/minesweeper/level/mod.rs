//! Board sizes, and the layouts that seeds give for them.

#[cfg(feature = "serde")]
mod save;

use super::{no_guess, random::Random};
use crate::{Grid, Pos};

/// The size of a board and its number of mines.
///
/// A level always leaves at least one cell without a mine. Its [`generate`](Self::generate) method
/// makes a *layout*, which is a `Grid<bool>` in which `true` is a mine.
///
/// ```
/// use gridpuzzle::{Pos, minesweeper::{Level, Start}};
///
/// let first = Pos::new(4, 4);
/// let mines = Level::BEGINNER.generate(Start::Opening, first, 7)?;
/// assert_eq!(mines.find_all(|&mine| mine).count(), 10);
/// assert!(mines.neighbours8(first).all(|pos| !mines[pos]));
/// # Ok::<(), gridpuzzle::minesweeper::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "Difficulty")]
pub struct Level {
    height: usize,
    width: usize,
    mines: usize,
}

/// What the board generator guarantees about the player's first click.
///
/// [`Level::generate`] takes a `Start` and makes a *layout*, which says where the mines are.
///
/// With the `serde` feature, a `Start` is saved as an enum with the variant names below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Start {
    /// The clicked cell is safe. Every layout that meets this condition is equally likely.
    Safe,
    /// The clicked cell and all its neighbours are safe, so the first click opens an area of the
    /// board. Every layout that meets this condition is equally likely.
    ///
    /// The first click that wins the most games for the [solver](super::solver) is at row 2, column
    /// 2 on beginner and intermediate, and at row 3, column 3 on expert.
    Opening,
    /// The whole board can be cleared from the first click without guessing.
    ///
    /// As with [`Opening`](Self::Opening), the clicked cell and all its neighbours are safe. After
    /// that, the player only needs to reason about one or two numbers at a time, and to notice when
    /// all the mines have been found.
    ///
    /// These layouts are not all equally likely. The generator starts with a random layout. It then
    /// moves mines away from the places where a player would be stuck, until no guess is needed.
    NoGuess,
}

/// The reason why [`Level::new`] rejected a size and a number of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The number of cells does not fit in an `isize`.
    #[error("a {height}x{width} board has more than isize::MAX cells")]
    TooLarge {
        /// The requested height.
        height: usize,
        /// The requested width.
        width: usize,
    },
    /// There are at least as many mines as cells, so no cell would be safe.
    #[error("the mine count is {mines}, but must be less than the cell count, {cells}")]
    NoSafeCell {
        /// The requested number of mines.
        mines: usize,
        /// The number of cells on the board.
        cells: usize,
    },
}

/// The reason why [`Level::generate`] could not place the mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The first click is outside the board.
    #[error("{pos} is outside the {height}x{width} board")]
    Outside {
        /// The position of the first click.
        pos: Pos,
        /// The height of the board.
        height: usize,
        /// The width of the board.
        width: usize,
    },
    /// The [`Start`] keeps some cells free of mines, and too few cells remain to hold all the
    /// mines.
    #[error("the mine count is {mines}, but the start allows at most {room}")]
    NoRoom {
        /// The number of mines in the level.
        mines: usize,
        /// The number of cells that are allowed to hold a mine.
        room: usize,
    },
    /// The generator gave up its search for a [`Start::NoGuess`] board. It may succeed with another
    /// seed or with fewer mines.
    #[error("found no layout with a mine count of {mines} that can be cleared without a guess")]
    NeedsGuess {
        /// The number of mines in the level.
        mines: usize,
    },
}

impl Level {
    /// The beginner level: 9 rows by 9 columns, with 10 mines.
    pub const BEGINNER: Self = Self { height: 9, width: 9, mines: 10 };

    /// The intermediate level: 16 rows by 16 columns, with 40 mines.
    pub const INTERMEDIATE: Self = Self { height: 16, width: 16, mines: 40 };

    /// The expert level: 16 rows by 30 columns, with 99 mines.
    pub const EXPERT: Self = Self { height: 16, width: 30, mines: 99 };

    /// Creates a level with the given size and number of mines.
    ///
    /// # Errors
    ///
    /// Returns an error if no cell would be safe, or if the number of cells does not fit in an
    /// `isize`.
    pub const fn new(height: usize, width: usize, mine_count: usize) -> Result<Self, LevelError> {
        let cells = height.saturating_mul(width);
        if cells > isize::MAX.cast_unsigned() {
            Err(LevelError::TooLarge { height, width })
        } else if mine_count >= cells {
            Err(LevelError::NoSafeCell { mines: mine_count, cells })
        } else {
            Ok(Self { height, width, mines: mine_count })
        }
    }

    /// Returns the number of rows.
    #[must_use]
    pub const fn height(self) -> usize {
        self.height
    }

    /// Returns the number of columns.
    #[must_use]
    pub const fn width(self) -> usize {
        self.width
    }

    /// Returns the number of mines.
    #[must_use]
    pub const fn total_mines(self) -> usize {
        self.mines
    }

    /// Generates a random layout for a game whose first click is at `first_click`.
    ///
    /// In the result, `true` is a mine. `start` says what the layout must guarantee about the first
    /// click.
    ///
    /// The same level, start, first click and seed always give the same layout. This holds in every
    /// release, and on both 32-bit and 64-bit platforms. To give several players the same board, as
    /// in a daily puzzle, fix the first click as well as the seed.
    ///
    /// The random numbers come from the `SplitMix64` generator. It is not cryptographically secure,
    /// so a player could search for the seed that matches the board.
    ///
    /// With [`Start::Safe`] or [`Start::Opening`], the time taken is proportional to the number of
    /// cells, however many mines there are.
    ///
    /// # Errors
    ///
    /// Returns an error in these cases:
    ///
    /// - `first_click` is outside the board.
    /// - `start` keeps some cells free of mines, and too few cells remain to hold all the mines.
    /// - The generator gives up its search for a [`Start::NoGuess`] layout.
    ///
    /// # Panics
    ///
    /// Panics if the board would need more than `isize::MAX` bytes, as [`Grid::filled`] does. If
    /// memory runs out, the program aborts.
    pub fn generate(
        self,
        start: Start,
        first_click: Pos,
        seed: u64,
    ) -> Result<Grid<bool>, GenerateError> {
        let mut random = Random::new(seed);
        match start {
            Start::Safe => self.scatter(first_click, 0, &mut random),
            Start::Opening => self.scatter(first_click, 1, &mut random),
            Start::NoGuess => {
                let layout = self.scatter(first_click, 1, &mut random)?;
                no_guess::repair(layout, first_click, &mut random)
                    .ok_or(GenerateError::NeedsGuess { mines: self.mines })
            }
        }
    }

    /// A uniform layout with no mine within `clearance` cells of `first`.
    ///
    /// It visits the other cells in reading order. Each becomes a mine with a chance equal to the
    /// number of mines still to place, divided by the number of cells still to visit.
    fn scatter(
        self,
        first: Pos,
        clearance: usize,
        random: &mut Random,
    ) -> Result<Grid<bool>, GenerateError> {
        let Self { height, width, mut mines } = self;
        let mut layout = Grid::filled(height, width, false);
        if !layout.contains(first) {
            return Err(GenerateError::Outside { pos: first, height, width });
        }
        let is_clear = |pos: Pos| pos.chebyshev_distance(first) <= clearance;
        let clear = 1 + layout.neighbours8(first).filter(|&pos| is_clear(pos)).count();
        let mut room = height * width - clear;
        if mines > room {
            return Err(GenerateError::NoRoom { mines, room });
        }
        for (_, mine) in layout.entries_mut().filter(|&(pos, _)| !is_clear(pos)) {
            *mine = random.below(room) < mines;
            mines -= usize::from(*mine);
            room -= 1;
        }
        Ok(layout)
    }
}
