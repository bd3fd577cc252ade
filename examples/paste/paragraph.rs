//! Finds the paragraph that the rows of a board are in.

use std::ops::Range;

use super::{
    RowPattern,
    lines::{Line, Lines, is_double_spaced},
    sorted_lines::{SortedLines, has_only_gaps},
    words::is_fence,
};

/// A header such as `2 3 2` could pass for a row of up to this many cells. One with more digits
/// would describe a larger board than two such rows, so a longer line must be a row.
const MAX_HEADER_CELLS: usize = 3;

impl<'a, L: Lines<'a>> SortedLines<'a, '_, L> {
    /// Returns a test of whether a row at a line would stand an empty line away from the next.
    pub fn detect_double_spacing(&self) -> impl Fn(Line) -> bool {
        let is_double = is_double_spaced(self.rows());
        // Numbers directly above the first row are a header, above which no row can stand, or a row
        // of a single-spaced board.
        let top = self.size.filter(|size| size.number + 1 == self.first_row);
        let count_cells = |line: Line| line.text.matches(|c| self.notation.is_cell(c)).count();
        let top_is_row = self.first_row == self.last_row
            && !self.notation.has_labels()
            && top.is_some_and(|top| count_cells(top) > MAX_HEADER_CELLS);
        move |line| {
            is_double && if line.number < self.first_row { top.is_none() } else { !top_is_row }
        }
    }

    /// The numbers of the lines in which a row could stand.
    pub fn find_lines_near_board(
        &self,
        pattern: &RowPattern,
        is_double_at: impl Fn(Line) -> bool,
    ) -> Range<usize> {
        let could_hold_row = |line| self.notation.could_hold_row(line, pattern);
        // The lines from the last paragraph break above the rows to the first below them.
        let find_paragraph = |allows_blank_rows: bool| {
            let (mut start, mut follows_empty) = (0, false);
            for line in self.all.clone() {
                let is_empty = has_only_gaps(line, self.notation)
                    && !(allows_blank_rows && self.notation.could_be_blank_row(line, pattern));
                let is_break = (is_empty && (follows_empty || !is_double_at(line)))
                    || (is_fence(line.text) && !could_hold_row(line));
                follows_empty = is_empty;
                if is_break && line.number < self.first_row {
                    start = line.number;
                } else if is_break && line.number > self.last_row {
                    return start..line.number;
                }
            }
            start..usize::MAX
        };
        let [narrow, wide] = [false, true].map(find_paragraph);
        let is_beyond = |line: &Line| wide.contains(&line.number) && !narrow.contains(&line.number);
        let beyond = self.texts.iter().copied().filter(is_beyond);
        let beyond: Vec<_> = beyond.filter(|&line| could_hold_row(line)).collect();
        if self.notation.can_skip_beyond_blank_row(&beyond) { narrow } else { wide }
    }
}
