//! The characters that stand for cells.

use gridpuzzle::minesweeper::{Count, Tile};

use crate::paste::lines::is_gap;

pub const ZERO: Tile = Tile::Open(Count::Zero);

/// A place for a cell that has nothing in it.
pub const BLANK: char = ' ';

/// Advice that ends an error. It is given only for a board that seems to have no hidden cell. On
/// any other board, an unknown character is more likely a slip or part of a frame.
pub const TRY_HIDDEN: &str = "; if other characters mean a hidden cell, give --hidden CHARS";

/// The usual characters for cells, and those that the user has added with `--hidden`.
#[derive(Clone, Copy, Default)]
pub struct Alphabet<'a> {
    hidden: &'a str,
}

impl<'a> Alphabet<'a> {
    pub fn with_hidden(hidden: &'a str) -> Result<Self, String> {
        // A bar is allowed, because `normalise` turns it into another hidden cell.
        if hidden.is_empty() || hidden.contains(|c| is_gap(c) && c != '|') {
            let expected = "characters other than spaces, commas and semicolons";
            return Err(format!("expected {expected} after --hidden, found {hidden:?}"));
        }
        Ok(Self { hidden })
    }

    /// Whether the user has named `c` with `--hidden`.
    fn is_added(self, c: char) -> bool {
        self.hidden.chars().any(|added| added.eq_ignore_ascii_case(&c))
    }

    /// The cell that `c` stands for, in either letter case. A gap stands for none.
    pub fn tile(self, c: char) -> Option<Tile> {
        match c.to_ascii_uppercase() {
            // `--hidden` cannot override a flag. The solver treats a flag as hidden anyway, and the
            // total of mines may be the `Mines left:` counter plus the number of flags.
            'F' | '!' => Some(Tile::Flagged),
            _ if self.is_added(c) => Some(Tile::Hidden),
            'X' | '#' | '?' | 'H' | 'E' | 'M' | '_' => Some(Tile::Hidden),
            '-' | '.' | '0' | 'B' => Some(ZERO),
            '*' | '1'..='8' => Tile::try_from(c).ok(),
            _ => None,
        }
    }

    pub fn is_cell(self, c: char) -> bool {
        self.tile(c).is_some()
    }

    /// Hidden cells, flags and known mines are all unopened.
    pub fn is_unopened(self, c: char) -> bool {
        self.tile(c).is_some_and(|tile| !matches!(tile, Tile::Open(_)))
    }

    pub fn is_zero(self, c: char) -> bool {
        self.tile(c) == Some(ZERO)
    }

    /// Returns [`TRY_HIDDEN`] if `text` has no hidden cell, and otherwise nothing.
    pub fn advice_for(self, mut text: impl Iterator<Item = char>) -> &'static str {
        if text.any(|c| self.tile(c) == Some(Tile::Hidden)) { "" } else { TRY_HIDDEN }
    }

    /// Turns the quotes around fields into spaces, and a bar that is a cell into a `#`.
    pub fn normalise(self, text: &str) -> String {
        let plain = |c| match c {
            '"' if !self.is_added(c) => ' ',
            '|' if self.is_added(c) => '#',
            _ => c,
        };
        text.chars().map(plain).collect()
    }
}
