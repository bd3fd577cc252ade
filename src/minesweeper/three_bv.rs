//! How many clicks a layout needs.

use alloc::collections::BTreeSet;
use core::iter::zip;

use super::{Clue, Count, Tile, annotate};
use crate::{Adjacency, Grid, Regions};

const ZERO: Clue = Clue::Safe(Count::Zero);

/// The two counts that add up to a board's [3BV](three_bv()), the fewest clicks that clear it.
///
/// [`three_bv_parts`] returns this type. Below, a *zero* is a safe cell with no mine next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ThreeBvParts {
    /// The number of openings. An *opening* is a connected area of zeros. One click on any of those
    /// zeros opens the whole area and the cells around it.
    pub openings: usize,
    /// The number of safe cells that are not zeros and are not next to a zero. No opening includes
    /// these cells, so each needs a click of its own.
    pub isolated_numbers: usize,
}

/// Returns the fewest clicks that open every safe cell of a board.
///
/// Minesweeper players call this number the board's *3BV*. A click here is one call of
/// [`Game::reveal`](super::Game::reveal). In `mines`, `true` is a mine.
///
/// The 3BV is the sum of two counts, which [`ThreeBvParts`] explains.
///
/// ```
/// use gridpuzzle::{Grid, minesweeper::{three_bv, three_bv_parts}};
///
/// let mines = Grid::parse_with("..*.*..", |c| Some(c == '*'))?;
/// assert_eq!(three_bv(&mines), 3);
///
/// let parts = three_bv_parts(&mines);
/// assert_eq!((parts.openings, parts.isolated_numbers), (2, 1));
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
#[must_use]
#[doc(alias = "3bv")]
pub fn three_bv(mines: &Grid<bool>) -> usize {
    let ThreeBvParts { openings, isolated_numbers } = three_bv_parts(mines);
    openings + isolated_numbers
}

/// Returns the two counts that add up to the result of [`three_bv()`].
///
/// In `mines`, `true` is a mine. [`ThreeBvParts`] explains the two counts.
#[must_use]
pub fn three_bv_parts(mines: &Grid<bool>) -> ThreeBvParts {
    let clues = annotate(mines);
    parts(&clues, &areas(&clues))
}

/// The part of the 3BV that `view` has cleared.
pub(super) fn solved(clues: &Grid<Clue>, view: &Grid<Tile>) -> usize {
    let areas = areas(clues);
    let (mut unfinished_openings, mut closed_numbers) = (BTreeSet::new(), 0);
    let closed = view.find_all(|tile| !matches!(tile, Tile::Open(_)));
    for pos in closed.filter(|&pos| clues[pos] != Clue::Mine) {
        let zeros = clues.neighbours8(pos).chain([pos]).filter(|&other| clues[other] == ZERO);
        closed_numbers += usize::from(zeros.clone().next().is_none());
        unfinished_openings.extend(zeros.map(|zero| areas.labels()[zero]));
    }
    let ThreeBvParts { openings, isolated_numbers } = parts(clues, &areas);
    (openings - unfinished_openings.len()) + (isolated_numbers - closed_numbers)
}

/// The connected areas of zeros, and those of other cells.
fn areas(clues: &Grid<Clue>) -> Regions {
    clues.regions(Adjacency::EIGHT, |&a, &b| (a == ZERO) == (b == ZERO))
}

fn parts(clues: &Grid<Clue>, areas: &Regions) -> ThreeBvParts {
    let zeros_around = clues.count_neighbours(Adjacency::EIGHT, |&clue| clue == ZERO);
    let numbers =
        zip(clues, &zeros_around).filter(|&(&clue, _)| clue != Clue::Mine && clue != ZERO);
    ThreeBvParts {
        openings: areas.iter().filter(|area| clues[area.first] == ZERO).count(),
        isolated_numbers: numbers.filter(|&(_, &zeros)| zeros == 0).count(),
    }
}
