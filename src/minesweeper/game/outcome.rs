//! What a move did, or why it was refused.

use alloc::{collections::BTreeSet, vec::Vec};
use core::fmt;

use super::patch::{Orientation, Patch};
use crate::{Pos, minesweeper::GenerateError};

/// What a move changed on the board.
///
/// An outcome does not borrow the game. A user interface can therefore read the game's
/// [`view`](super::Game::view) while it loops over the changed cells to redraw them:
///
/// ```
/// use gridpuzzle::{Grid, Pos, minesweeper::Game};
///
/// let mut game = Game::new(&Grid::parse_with("..*.", |c| Some(c == '*'))?);
/// let mut screen = Grid::filled(1, 4, '#');
/// for pos in game.reveal(Pos::new(0, 0))?.changed() {
///     screen[pos] = game.view()[pos].into();
/// }
/// assert_eq!(screen.to_string(), "-1##");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the `serde` feature, an `Outcome` is serialised as an enum with the variant names below.
/// `Opened` holds a list of positions, row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing changed, so there is nothing to undo.
    Unchanged,
    /// The move opened these safe cells.
    Opened(Opened),
    /// The move put a flag on this cell.
    Flagged(Pos),
    /// The move removed the flag from this cell.
    Unflagged(Pos),
    /// The mine in this cell exploded, and the game is lost.
    Exploded(Pos),
}

impl Outcome {
    /// Returns the position of each cell that the move changed.
    ///
    /// Each position appears once. The order is unspecified.
    pub fn changed(&self) -> impl Iterator<Item = Pos> + Clone {
        let (single, opened) = match *self {
            Self::Unchanged => (None, None),
            Self::Opened(ref opened) => (None, Some(opened)),
            Self::Flagged(pos) | Self::Unflagged(pos) | Self::Exploded(pos) => (Some(pos), None),
        };
        single.into_iter().chain(opened.into_iter().flat_map(Opened::positions))
    }
}

/// The cells that one move opened. There is always at least one.
#[derive(Clone)]
pub struct Opened(Cells);

/// Most clicks open one cell, and those allocate nothing.
#[derive(Clone)]
enum Cells {
    One(Pos),
    Many(Vec<Patch>, Orientation),
}

impl Opened {
    #[inline]
    pub(super) fn one(pos: Pos) -> Self {
        Self(Cells::One(pos))
    }

    pub(super) fn many(patches: Vec<Patch>, orientation: Orientation) -> Self {
        Self(Cells::Many(patches, orientation))
    }

    /// Returns the number of cells that were opened.
    #[must_use]
    pub fn count(&self) -> usize {
        match &self.0 {
            Cells::One(_) => 1,
            Cells::Many(patches, _) => {
                patches.iter().map(|patch| patch.bits.count_ones() as usize).sum()
            }
        }
    }

    /// Returns the position of each cell that was opened.
    ///
    /// Each position appears once. The order is unspecified.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone {
        let (single, patches, orientation) = match &self.0 {
            Cells::One(pos) => (Some(*pos), &[][..], Orientation::Upright),
            Cells::Many(patches, orientation) => (None, &patches[..], *orientation),
        };
        let many = patches.iter().flat_map(|patch| patch.positions());
        single.into_iter().chain(many.map(move |pos| orientation.apply(pos)))
    }

    fn sorted(&self) -> BTreeSet<Pos> {
        self.positions().collect()
    }
}

/// Two values are equal if they hold the same cells, in any order.
impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        self.sorted() == other.sorted()
    }
}

impl Eq for Opened {}

impl fmt::Debug for Opened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sorted().fmt(f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Opened {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sorted().serialize(serializer)
    }
}

/// The reason why a move was refused. A refused move does not change the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The position is outside the board. This is checked before the other errors.
    #[error("{pos} is outside the {height}x{width} board")]
    Outside {
        /// The position of the move.
        pos: Pos,
        /// The height of the board.
        height: usize,
        /// The width of the board.
        width: usize,
    },
    /// The game has already been won or lost. [`Game::status`](super::Game::status) says which.
    #[error("the game is over: it has already been won or lost")]
    GameOver,
    /// The mines could not be placed. This happens only on the first reveal of a game made with
    /// [`Game::from_level`](super::Game::from_level).
    #[error(transparent)]
    Generate(#[from] GenerateError),
}
