//! A layout with its numbers filled in.

use core::fmt;

use super::Count;
use crate::{Adjacency, Grid, ParseCellError};

/// What a cell really holds, whether or not the player can see it.
///
/// Each clue is written as one character, which is given with its variant below. That character is
/// used for printing and parsing. With the `serde` feature, it is also used for saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "char", try_from = "char"))]
pub enum Clue {
    /// A mine. It is written as `*`.
    Mine,
    /// A safe cell, with the number of mines around it. It is written as `0` to `8`.
    Safe(Count),
}

/// Works out how many mines are next to each safe cell.
///
/// In `mines`, `true` is a mine. The result is a grid of the same size, with a [`Clue`] for each
/// cell.
///
/// ```
/// use gridpuzzle::{Grid, minesweeper::annotate};
///
/// let mines = Grid::parse_with("*...\n..*.", |c| Some(c == '*'))?;
/// assert_eq!(annotate(&mines).to_string(), "*211\n12*1");
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
#[must_use]
#[expect(clippy::missing_panics_doc, reason = "the counts have the layout's shape")]
pub fn annotate(mines: &Grid<bool>) -> Grid<Clue> {
    let counts = mines.count_neighbours(Adjacency::EIGHT, |&mine| mine).into_vec();
    // Collecting from the owned counts reuses their memory.
    let clues = counts.into_iter().zip(mines).map(|(count, &mine)| {
        Count::new(if mine { u8::MAX } else { count }).map_or(Clue::Mine, Clue::Safe)
    });
    Grid::from_vec(mines.height(), mines.width(), clues.collect()).expect("one clue for each cell")
}

impl From<Clue> for char {
    #[inline]
    fn from(clue: Clue) -> Self {
        Self::from(match clue {
            Clue::Mine => b'*',
            Clue::Safe(count) => count.digit(),
        })
    }
}

impl TryFrom<char> for Clue {
    type Error = ParseCellError;

    #[inline]
    fn try_from(c: char) -> Result<Self, ParseCellError> {
        match c {
            '*' => Ok(Self::Mine),
            _ => Count::from_digit(c).map(Self::Safe).ok_or(ParseCellError::new(c)),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
