//! Decides, once for the whole board, whether the bars at the ends of its rows are a frame.
//!
//! ```text
//! |1|X|       a frame      |1|X       no frame: the first field is blank
//! |2|X|                   1|2|X
//! ```

use crate::{
    layouts::has_fields,
    paste::lines::{Line, SEPARATORS},
};

pub struct Unframed<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether a frame was removed that could also have followed a column of blank zeros.
    pub is_ambiguous: bool,
}

/// Removes the frame, if there is one. `stated_width` is the width that a header gives.
pub fn remove_frame<'a>(lines: &[Line<'a>], stated_width: Option<usize>) -> Unframed<'a> {
    let rows = || lines.iter().filter(|line| line.is_filled()).map(|line| line.text);
    let has_left_bars = rows().all(|row| row.trim_start().starts_with('|'));
    let has_right_bars = rows().all(|row| row.trim_end().ends_with('|'));
    let is_indented = rows().all(|row| row.starts_with(char::is_whitespace));
    let starts_with_blank_field = |row: &str| match stated_width {
        Some(width) => row.trim_start().split(SEPARATORS).count() == width,
        None => !has_right_bars && (row.starts_with(" |") || row.starts_with("  | ")),
    };
    let is_first_field_a_cell =
        lines.iter().any(|&line| has_fields(line)) && rows().all(starts_with_blank_field);
    if !has_left_bars || is_first_field_a_cell {
        return Unframed { lines: lines.to_vec(), is_ambiguous: false };
    }
    let strip_bars = |&line: &Line<'a>| match line.text.trim_start().strip_prefix('|') {
        Some(text) if has_right_bars => Line { text: text.trim_end().trim_suffix('|'), ..line },
        Some(text) => Line { text, ..line },
        None => line,
    };
    let is_ambiguous = is_indented || !has_right_bars;
    Unframed { lines: lines.iter().map(strip_bars).collect(), is_ambiguous }
}
