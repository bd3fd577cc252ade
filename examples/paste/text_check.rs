//! Refuses each line of text that stands between the rows, or that could hold one more.

use super::{
    RowPattern,
    lines::{Lines, is_gap},
    note_skipped,
    sorted_lines::SortedLines,
};

/// Prints a note for each line of text, up to the first that must be refused.
pub fn check_text<'a>(sorted: &SortedLines<'a, '_, impl Lines<'a>>) -> Result<(), String> {
    let pattern = RowPattern::new(sorted.rows(), sorted.notation);
    let is_double_at = sorted.detect_double_spacing();
    let near = sorted.find_lines_near_board(&pattern, &is_double_at);
    for &line in &sorted.texts {
        let cause = if (sorted.first_row..sorted.last_row).contains(&line.number) {
            let rows = || sorted.rows().map(|row| row.number);
            let above = rows().take_while(|&row| row < line.number).last();
            let below = rows().find(|&row| row > line.number);
            let (above, below) = above.zip(below).expect("the line is between two rows");
            format!(
                "the line is between the rows on lines {above} and {below}; correct it, move the \
                 text above or below the board, or delete any of those lines that is not a row"
            )
        } else if near.contains(&line.number) && sorted.notation.could_hold_row(line, &pattern) {
            let gap = if is_double_at(line) { "two empty lines" } else { "an empty line" };
            format!(
                "the line could hold a row; if it does, leave only the row, and if not, put {gap} \
                 between it and the board"
            )
        } else {
            note_skipped(line, sorted.first_row);
            continue;
        };
        let place = line.not_a_cell(|c| is_gap(c) || sorted.notation.is_cell(c));
        return Err(format!("{}, but {cause}", place.unwrap_or_default()));
    }
    Ok(())
}
