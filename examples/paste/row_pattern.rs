//! What the rows of a board look like, and the searches for such a row in a line of text.
//!
//! ```text
//! 1XXXX <- which is safe?     as many cells side by side as a row has
//! lO1XX                       a row with typos in it
//!   1X  <- here               a short row, beside a board that leaves its zeros blank
//! ```

use std::collections::HashSet;

use super::{
    lines::{Lines, is_gap},
    notation::Notation,
    words::{is_letter, is_numbers, runs_outside_words},
};

/// This many rows are enough to show how a board is written.
const SAMPLE_ROWS: usize = 100;

pub struct RowPattern<'a> {
    notation: &'a dyn Notation,
    /// The most characters that a row has without its label, and the most cells.
    pub length: usize,
    pub cell_count: usize,
    pub characters: HashSet<char>,
    pub has_blanks: bool,
}

impl<'a> RowPattern<'a> {
    pub fn new<'b>(rows: impl Lines<'b>, notation: &'a dyn Notation) -> Self {
        let is_label_digit = |c: char| notation.has_labels() && c.is_ascii_digit();
        let rows: Vec<_> = rows
            .filter(|row| !(notation.has_labels() && is_numbers(row.text)))
            .take(SAMPLE_ROWS)
            .map(|row| row.text.trim().trim_start_matches(is_label_digit))
            .collect();
        let length = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let counts = rows.iter().map(|row| row.matches(|c| notation.is_cell(c)).count());
        let cell_count = counts.clone().max().unwrap_or(usize::MAX);
        let characters: HashSet<char> = rows.concat().chars().collect();
        let writes_empty_cells = characters.iter().any(|&c| notation.is_empty_cell(c));
        let has_blanks = !writes_empty_cells || counts.min() < Some(cell_count);
        Self { notation, length, cell_count, characters, has_blanks }
    }

    /// Whether `text` is a row with typos, or has a run of adjacent cells that `is_row`.
    pub fn has_whole_row(&self, text: &str, is_row: impl Fn(&[char]) -> bool) -> bool {
        let is_row_with_typos = text.trim().chars().count() == self.length
            && !text.trim().contains(char::is_whitespace)
            && 2 * text.matches(|c| self.notation.is_cell(c)).count() > self.length;
        // A board writes all its empty cells in one way.
        let is_unused = |c| self.notation.is_empty_cell(c) && !self.characters.contains(&c);
        let is_cell = |c| self.notation.is_cell(c) && (self.has_blanks || !is_unused(c));
        // Small letters that touch a word are not cells. The padding spares the line's ends.
        let padded = format!(" {text} ");
        let parts = padded.split(|c| is_letter(c) && !is_cell(c));
        let parts = parts.map(|part| part.trim_matches(char::is_lowercase));
        let runs = parts.flat_map(|part| part.split(|c| !is_cell(c) && !is_gap(c)));
        let mut runs = runs.map(|run| run.chars().filter(|&c| is_cell(c)).collect::<Vec<_>>());
        is_row_with_typos || runs.any(|run| is_row(&run))
    }

    /// Small letters, zeros and symbols are part of the prose, unless the board has them too.
    pub fn is_plain_cell(&self, c: char) -> bool {
        self.notation.is_cell(c)
            && (matches!(c, '1'..='9' | 'A'..='Z') || self.characters.contains(&c))
    }

    /// The runs of cells that are long enough for a row that has blanks, or has lost one cell.
    pub fn long_runs(
        &self,
        text: &str,
        is_cell: impl Fn(char) -> bool + Copy,
    ) -> impl Iterator<Item = String> {
        runs_outside_words(text, is_cell)
            .filter(|run| self.has_blanks || run.chars().count() + 1 >= self.cell_count)
    }
}
