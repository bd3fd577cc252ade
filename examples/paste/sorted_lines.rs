//! Sorts the lines of a paste into rows, text and lines of only gaps.

use super::{
    lines::{Line, Lines},
    notation::Notation,
    words::{is_numbers, is_text},
};

pub struct SortedLines<'a, 'n, L> {
    pub all: L,
    pub notation: &'n dyn Notation,
    pub texts: Vec<Line<'a>>,
    /// The top row, if it is only numbers and not the only row. It is left out of the other rows.
    pub size: Option<Line<'a>>,
    /// The line numbers of the first and the last row. With no rows, both are `usize::MAX`.
    pub first_row: usize,
    pub last_row: usize,
}

impl<'a, 'n, L: Lines<'a>> SortedLines<'a, 'n, L> {
    pub fn new(all: L, notation: &'n dyn Notation) -> Self {
        let texts: Vec<_> =
            all.clone().filter(|line| is_text(line.text, |c| notation.is_cell(c))).collect();
        let mut rows = all.clone().filter(|&line| is_row(line, &texts, notation));
        let (size, first) = match (rows.next(), rows.clone().next()) {
            (Some(top), Some(second)) if is_numbers(top.text) => (Some(top), Some(second)),
            (top, _) => (None, top),
        };
        let first_row = first.map_or(usize::MAX, |row| row.number);
        let last_row = rows.last().map_or(first_row, |row| row.number);
        Self { all, notation, texts, size, first_row, last_row }
    }

    pub fn rows(&self) -> impl Lines<'a> {
        self.all.clone().filter(|&line| {
            line.number >= self.first_row && is_row(line, &self.texts, self.notation)
        })
    }
}

/// A separator that is a cell, as the wall `|` would be, is no gap here.
pub fn has_only_gaps(line: Line, notation: &dyn Notation) -> bool {
    !line.is_filled() && !line.text.contains(|c| notation.is_cell(c))
}

fn is_row(line: Line, texts: &[Line], notation: &dyn Notation) -> bool {
    !has_only_gaps(line, notation)
        && texts.binary_search_by_key(&line.number, |text| text.number).is_err()
}
