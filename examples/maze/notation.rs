//! Decides whether a line could hold one more row of a maze.

use crate::{
    cells::{Cell, Legend},
    paste::{Notation, RowPattern, lines::Line},
};

impl Notation for Legend {
    fn is_cell(&self, c: char) -> bool {
        !c.is_whitespace() && self.cell(c).is_some()
    }

    fn is_empty_cell(&self, c: char) -> bool {
        self.cell(c) == Some(Cell::Floor)
    }

    fn could_hold_row(&self, Line { text, .. }: Line, pattern: &RowPattern) -> bool {
        let mut runs = pattern.long_runs(text, |c| c == self.wall || pattern.is_plain_cell(c));
        // A short run needs a wall or floor, since a lost start or end gives an error anyway.
        pattern.has_whole_row(text, |run| run.len() >= pattern.cell_count)
            || runs.any(|run| run.contains(|c| c == self.wall || self.is_empty_cell(c)))
    }

    fn could_be_blank_row(&self, line: Line, pattern: &RowPattern) -> bool {
        line.text.chars().count() >= pattern.length
    }
}
