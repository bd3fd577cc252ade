//! Finds the board in a paste, for both `maze` and `analyse`.
//!
//! Empty lines and code fences cut the input into *paragraphs*. Each other line is a row or text.
//!
//! ```text
//! Well, here it is...     skipped: its paragraph has no rows
//!
//! Level 3                 skipped: it cannot hold a row
//! S..
//! and then                refused: it is between the rows
//! ##E
//! ... <- this way?        refused: it could hold a row
//! ```

pub mod lines;
mod notation;
mod paragraph;
mod row_pattern;
mod sorted_lines;
mod text_check;
pub mod words;

use lines::{Line, Lines};
use sorted_lines::SortedLines;
use text_check::check_text;

pub use self::{notation::Notation, row_pattern::RowPattern};
use crate::common::note;

/// The rows of a board, and the blank lines next to them.
pub struct Found<'a, L> {
    pub lines: L,
    /// If the top row is only numbers, it may be a size. This is that row and the board below it.
    pub size: Option<(Line<'a>, L)>,
}

/// Skips each line of text with a note, or refuses it.
pub fn find_board<'a, L: Lines<'a>>(
    lines: &L,
    notation: &dyn Notation,
) -> Result<Found<'a, impl Lines<'a> + use<'a, L>>, String> {
    let sorted = SortedLines::new(lines.clone(), notation);
    check_text(&sorted)?;

    // The board has the lines from the nearest text above it to the nearest text below it.
    let texts = || sorted.texts.iter().map(|line| line.number);
    let text_above = |line| texts().rfind(|&number| number < line).unwrap_or(0);
    let end = texts().find(|&number| number > sorted.last_row).unwrap_or(usize::MAX);
    let below = |top| sorted.all.clone().filter(move |line| (top + 1..end).contains(&line.number));
    let start = text_above(sorted.first_row);
    let size = sorted.size.map(|size| (size, below(start.max(size.number))));
    Ok(Found { lines: below(sorted.size.map_or(start, |size| text_above(size.number))), size })
}

/// Says that a line of text is skipped, unless it starts with a code fence.
pub fn note_skipped(line: Line, first_row: usize) {
    if !words::is_fence(line.text) {
        let kind = if line.number <= first_row { "title" } else { "caption" };
        note(format_args!("line {} is skipped as a {kind}", line.number));
    }
}
