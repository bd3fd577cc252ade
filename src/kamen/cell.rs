//! What a cell of the board holds.

use core::fmt;

use crate::ParseCellError;

/// A cell of a [`Board`](super::Board).
///
/// Each cell is parsed and printed as one character. The `serde` feature saves it as that character
/// too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "char", try_from = "char"))]
pub enum Cell {
    /// An empty cell, written `.`. A stone can pass through it.
    #[default]
    Empty,
    /// A wall, written `X`. A stone that lands on it rests.
    Wall,
    /// A stone at rest, written `O`. Another stone that lands on it may slide off.
    Stone,
}

impl From<Cell> for char {
    #[inline]
    fn from(cell: Cell) -> Self {
        // Unlike a `match`, which becomes a table, these comparisons vectorise.
        let filled = if cell == Cell::Wall { b'X' } else { b'O' };
        Self::from(if cell == Cell::Empty { b'.' } else { filled })
    }
}

impl TryFrom<char> for Cell {
    type Error = ParseCellError;

    #[inline]
    fn try_from(c: char) -> Result<Self, ParseCellError> {
        match c {
            '.' => Ok(Self::Empty),
            'X' => Ok(Self::Wall),
            'O' => Ok(Self::Stone),
            _ => Err(ParseCellError::new(c)),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
