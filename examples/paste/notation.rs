//! The rules in which `maze` and `analyse` differ.

use super::{lines::Line, row_pattern::RowPattern};

pub trait Notation {
    fn is_cell(&self, c: char) -> bool;
    /// Whether `c` is floor or a zero, which a board may also leave blank.
    fn is_empty_cell(&self, c: char) -> bool;
    /// Whether each row starts with its number.
    fn has_labels(&self) -> bool {
        false
    }
    /// Whether a line of text could hold one more row.
    fn could_hold_row(&self, line: Line, pattern: &RowPattern) -> bool;
    /// Whether a line of only gaps could be a row of blanks.
    fn could_be_blank_row(&self, line: Line, pattern: &RowPattern) -> bool;
    /// Whether to skip the `lines` that could hold rows, if a row of blanks sets them apart.
    fn can_skip_beyond_blank_row(&self, _lines: &[Line]) -> bool {
        false
    }
}
