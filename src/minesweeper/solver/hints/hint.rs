//! A deduction, and its wording.

use alloc::vec::Vec;
use core::fmt;

use crate::{Pos, minesweeper::Count};

/// The most cells that a sentence names in one list. A number has at most this many neighbours.
const MAX_LISTED: usize = 8;

/// Some cells that are certain to be safe or certain to be mines, together with the reason.
///
/// Printing a hint with `Display` explains it in English.
///
/// In the list that [`hints`](crate::minesweeper::solver::hints()) returns, a hint may rely on
/// facts from earlier hints. Its text then begins by stating those facts, so the player can
/// check it without reading the earlier hints.
///
/// A hint with [`Rule::Total`] is the exception. It relies on all the earlier hints, and does not
/// repeat them. Its text says how many mines are left to find after those hints.
///
/// A hint from [`next_hint`](crate::minesweeper::solver::next_hint) has no earlier hints to rely
/// on. It may instead rely on those of the player's flags that the solver has proved to be correct.
///
/// With the `serde` feature, a hint is serialised as a struct with the fields `rule`, `numbers`,
/// `safe` and `mines`, which match the methods below, and `text`, which is the explanation.
///
/// ```
/// use gridpuzzle::{Pos, minesweeper::solver::{self, Rule}};
///
/// let hints = solver::hints(&"1X1X".parse()?, 1)?;
/// assert_eq!(hints[1].rule(), Rule::Single);
/// assert_eq!(hints[1].numbers(), [Pos::new(0, 2)]);
/// assert_eq!(hints[1].safe(), [Pos::new(0, 3)]);
/// assert_eq!(
///     hints[1].to_string(),
///     "Given that (row 0, col 1) is a mine, the 1 at (row 0, col 2) needs no more mines, \
///      so (row 0, col 3) is safe."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    pub(super) rule: Rule,
    /// Under [`Rule::Pair`], the one that needs the mines is first.
    pub(super) numbers: Vec<Pos>,
    /// What each of the numbers shows.
    pub(super) counts: Vec<Count>,
    /// The mines still needed by the first number, or under [`Rule::Total`] by the board.
    pub(super) need: usize,
    /// The hidden cells beside the numbers that earlier hints settled.
    pub(super) given: Findings,
    pub(super) found: Findings,
}

/// The kind of reasoning behind a [`Hint`].
///
/// Rules are ordered from the simplest to the hardest, so `Rule::Single < Rule::Pair`. Below, a
/// *number* is an open cell, which shows how many of its neighbours are mines.
///
/// With the `serde` feature, a `Rule` is serialised as an enum with the variant names below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Rule {
    /// The hint follows from one number, in one of two ways. If all the mines around the number are
    /// known, its other neighbours are safe. If the cell shows `n`, and only `n` of its neighbours
    /// could be mines, all `n` are mines.
    Single,
    /// The hint follows from two numbers that share some unopened neighbours.
    ///
    /// For example, suppose that cells A and B both show 1, and that every unopened neighbour of A
    /// also touches B. The mine next to A is then next to B too, so the other neighbours of B are
    /// safe. Players call this the 1-1 pattern. The pattern that they call 1-2 also uses this rule.
    Pair,
    /// The hint follows from three or more numbers taken together.
    Group,
    /// The hint follows from the numbers together with the total number of mines on the board. The
    /// numbers alone are not enough.
    Total,
}

/// Settled cells, each kind in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Findings {
    pub mines: Vec<Pos>,
    pub safe: Vec<Pos>,
}

impl Hint {
    /// Returns the cells that the hint proves to be safe.
    ///
    /// They are listed row by row, and from left to right within a row. The list is empty if the
    /// hint finds only [`mines`](Self::mines).
    #[must_use]
    pub fn safe(&self) -> &[Pos] {
        &self.found.safe
    }

    /// Returns the cells that the hint proves to be mines, whether or not they are flagged.
    ///
    /// They are listed row by row, and from left to right within a row. The list is empty if the
    /// hint finds only [`safe`](Self::safe) cells.
    #[must_use]
    pub fn mines(&self) -> &[Pos] {
        &self.found.mines
    }

    /// Returns the positions of the numbers that the hint is based on.
    ///
    /// The list is empty for a hint with [`Rule::Total`], because such a hint depends on the whole
    /// board.
    #[must_use]
    pub fn numbers(&self) -> &[Pos] {
        &self.numbers
    }

    /// Returns the kind of reasoning that the hint uses.
    #[must_use]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    fn number(&self, index: usize) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{} at {}", self.counts[index], self.numbers[index]))
    }

    /// Writes the reason, but for its first word, which is always "the".
    fn write_reason(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_more = !self.given.mines.is_empty();
        let need = format_mine_count(self.need, is_more);
        match self.rule {
            Rule::Single if self.need == 0 => write!(f, "{} needs {need}", self.number(0)),
            Rule::Single => {
                write!(f, "{} needs {need} and touches only {} ", self.number(0), self.need)?;
                let other = if is_more { "other " } else { "" };
                match self.need {
                    1 => write!(f, "{other}cell that could be a mine"),
                    _ => write!(f, "{other}cells that could be mines"),
                }
            }
            Rule::Pair => {
                write!(f, "{} needs {need} and can get ", self.number(0))?;
                match (self.mines().len(), self.need) {
                    (0, 1) => write!(f, "it only")?,
                    (0, _) => write!(f, "them only")?,
                    (own, need) => write!(f, "only {}", need - own)?,
                }
                write!(f, " from the cells it shares with the {}", self.number(1))
            }
            Rule::Group => {
                let last = self.numbers.len() - 1;
                for index in 0..last {
                    let comma = if index + 1 < last { "," } else { " and" };
                    write!(f, "{}{comma} the ", self.number(index))?;
                }
                write!(f, "{} cannot all be satisfied otherwise", self.number(last))
            }
            Rule::Total if self.need == 0 => write!(f, "board has no mines left to find"),
            Rule::Total => {
                let left = format_mine_count(self.need, false);
                write!(f, "board has {left} left to find, which cannot fit the numbers otherwise")
            }
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.given == Findings::default() {
            f.write_str("The ")?;
        } else {
            write!(f, "Given that {}, the ", self.given)?;
        }
        self.write_reason(f)?;
        if self.rule != Rule::Pair || self.safe().is_empty() {
            return write!(f, ", so {}.", self.found);
        }
        // The safe cells of a pair take a second step of reasoning, so they get their own sentence.
        if !self.mines().is_empty() {
            write!(f, ", so {}", Findings { mines: self.mines().into(), safe: Vec::new() })?;
        }
        let safe = Findings { mines: Vec::new(), safe: self.safe().into() };
        let number = self.number(1);
        write!(f, ". The shared cells then give the {number} all the mines it needs, so {safe}.")
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cells(f, &self.mines, "is a mine", "are mines")?;
        if !self.mines.is_empty() && !self.safe.is_empty() {
            f.write_str(", and ")?;
        }
        write_cells(f, &self.safe, "is safe", "are safe")
    }
}

fn write_cells(f: &mut fmt::Formatter<'_>, cells: &[Pos], one: &str, many: &str) -> fmt::Result {
    let Some((last, others)) = cells.split_last() else { return Ok(()) };
    if others.is_empty() {
        return write!(f, "{last} {one}");
    }
    for (index, pos) in others.iter().take(MAX_LISTED - 1).enumerate() {
        write!(f, "{}{pos}", if index == 0 { "" } else { ", " })?;
    }
    if cells.len() > MAX_LISTED {
        write!(f, " and {} other cells {many}", cells.len() - (MAX_LISTED - 1))
    } else {
        write!(f, " and {last} {many}")
    }
}

fn format_mine_count(mine_count: usize, is_more: bool) -> impl fmt::Display {
    let more = if is_more { "more " } else { "" };
    fmt::from_fn(move |f| match mine_count {
        0 => write!(f, "no {more}mines"),
        1 => write!(f, "1 {more}mine"),
        _ => write!(f, "{mine_count} {more}mines"),
    })
}
