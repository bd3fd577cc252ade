//! A cell as the player sees it.

use core::fmt;

use super::Count;
use crate::ParseCellError;

/// One cell of the board, as the player sees it.
///
/// Each tile is written as one character, which is given with its variant below. That character is
/// used for printing and parsing. With the `serde` feature, it is also used for saving.
///
/// ```
/// use gridpuzzle::{Grid, Pos, minesweeper::{Count, Tile}};
///
/// let view: Grid<Tile> = "-1F\n-1X".parse()?;
/// assert_eq!(view[Pos::new(0, 1)], Tile::Open(Count::One));
/// assert_eq!(char::from(Tile::Flagged), 'F');
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "char", try_from = "char"))]
pub enum Tile {
    /// A cell that has not been opened and has no flag. It is written as `X`.
    #[default]
    Hidden,
    /// An unopened cell that the player has marked as a mine. It is written as `F`.
    Flagged,
    /// The mine that exploded and ended the game. It is written as `*`.
    Exploded,
    /// An open, safe cell, with the number of mines around it. It is written as `1` to `8`, or as
    /// `-` if there are none.
    Open(Count),
}

impl From<Tile> for char {
    #[inline]
    fn from(tile: Tile) -> Self {
        // One `match` over all tiles becomes a jump; split like this it vectorises.
        let marked = if tile == Tile::Flagged { b'F' } else { b'*' };
        let closed = if tile == Tile::Hidden { b'X' } else { marked };
        Self::from(match tile {
            Tile::Open(Count::Zero) => b'-',
            Tile::Open(count) => count.digit(),
            _ => closed,
        })
    }
}

impl TryFrom<char> for Tile {
    type Error = ParseCellError;

    #[inline]
    fn try_from(c: char) -> Result<Self, ParseCellError> {
        match c {
            'X' => Ok(Self::Hidden),
            'F' => Ok(Self::Flagged),
            '*' => Ok(Self::Exploded),
            '-' => Ok(Self::Open(Count::Zero)),
            '0' => Err(ParseCellError::new(c)),
            _ => Count::from_digit(c).map(Self::Open).ok_or(ParseCellError::new(c)),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
