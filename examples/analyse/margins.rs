//! Decides which blanks around and between the rows lie outside the board.
//!
//! If the board writes its zeros, they all do. Otherwise, blank lines or columns are margin if they
//! touch an unopened cell. The rest are zeros, which can change the coordinates but not the odds.

use gridpuzzle::Pos;

use crate::{
    alphabet::{Alphabet, BLANK},
    board::{self, Board, Row, Rows},
};

/// At least one row must have a cell. `stated_width` is the one that a header gives.
/// `has_ambiguous_frame` says that a column of zeros may have been removed as a frame.
pub fn crop(
    Rows { mut rows, writes_zeros }: Rows,
    alphabet: Alphabet,
    stated_width: Option<usize>,
    has_ambiguous_frame: bool,
) -> Result<Board, String> {
    let top = rows.iter().find(|row| !has_no_cell(row));
    let may_have_zeros_above =
        has_no_cell(&rows[0]) && !top.is_some_and(|top| has_unopened(top, alphabet));
    if writes_zeros {
        rows.retain(|row| !has_no_cell(row));
    } else {
        drop_blank_lines(&mut rows, alphabet)?;
    }
    check_one_board(&rows)?;

    let left = rows.iter().filter_map(start).min().unwrap_or(0);
    let right = rows.iter().map(end).max().unwrap_or(1);
    let may_border_zeros = |col: usize| {
        let mut cells = rows.iter().filter_map(|row| row.cells.get(col));
        !writes_zeros && !cells.any(|&c| alphabet.is_unopened(c))
    };
    let has_zeros_left = (left > 0 || has_ambiguous_frame)
        && may_border_zeros(left)
        && stated_width != Some(right - left);
    let first_col = if has_zeros_left { 0 } else { left };
    let padded_width = stated_width.filter(|_| may_border_zeros(right - 1)).unwrap_or(0);
    for row in &mut rows {
        row.cells.truncate(end(row));
        row.cells.drain(..first_col.min(row.cells.len()));
    }

    let width = padded_width.max(right - first_col);
    let needs_note =
        has_zeros_left || (may_have_zeros_above && !writes_zeros && stated_width.is_none());
    let origin = rows.iter().enumerate().filter(|_| needs_note).find_map(|(index, row)| {
        let (line, pos) = (row.line, Pos::new(index, start(row)?));
        Some(format!("the margin is blank, and the first cell on line {line} counts as {pos}"))
    });
    Ok(Board { origin, ..board::from_rows(Rows { rows, writes_zeros }, width, alphabet)? })
}

/// Drops the blank lines that are not rows of zeros.
fn drop_blank_lines(rows: &mut Vec<Row>, alphabet: Alphabet) -> Result<(), String> {
    // This trims the bottom, and then the top.
    for _ in 0..2 {
        let outermost = rows.iter().rfind(|row| !has_no_cell(row));
        let is_edge = outermost.is_some_and(|row| has_unopened(row, alphabet));
        while rows.pop_if(|row| row.cells.is_empty() || (is_edge && has_no_cell(row))).is_some() {}
        rows.reverse();
    }
    // A blank line beside an unopened cell is only spacing. The others then may be spacing too.
    let any_unopened = |pair: &[Row; 2]| pair.iter().any(|row| has_unopened(row, alphabet));
    if !rows.array_windows().any(|pair| pair.iter().any(has_no_cell) && any_unopened(pair)) {
        return Ok(());
    }
    rows.retain(|row| !has_no_cell(row));
    match rows
        .array_windows()
        .find(|pair @ [above, below]| above.line + 1 < below.line && !any_unopened(pair))
    {
        Some([above, _]) => Err(format!(
            "line {}: this blank line could be spacing or a row of zeros; write the zeros as 0, or \
             delete the lines that are only spacing",
            above.line + 1
        )),
        None => Ok(()),
    }
}

/// Refuses a wider gap between two rows than the other rows have between them.
fn check_one_board(rows: &[Row]) -> Result<(), String> {
    let pairs = rows.array_windows().map(|[above, below]| (above.line, below.line));
    let narrowest = pairs.clone().map(|(above, below)| below - above).min();
    match pairs.clone().find(|(above, below)| Some(below - above) > narrowest) {
        Some((above, below)) => Err(format!(
            "line {below}: a second board seems to start here, after the one that ends on line \
             {above}; delete either line if it is not a row, and otherwise give just one board, or \
             fill in or delete the blank line between them"
        )),
        None => Ok(()),
    }
}

fn has_unopened(row: &Row, alphabet: Alphabet) -> bool {
    row.cells.iter().any(|&c| alphabet.is_unopened(c))
}

fn has_no_cell(row: &Row) -> bool {
    start(row).is_none()
}

/// The column of the first cell that is not a blank.
fn start(row: &Row) -> Option<usize> {
    row.cells.iter().position(|&c| c != BLANK)
}

/// The column after the last cell that is not a blank.
fn end(row: &Row) -> usize {
    row.cells.iter().rposition(|&c| c != BLANK).map_or(0, |last| last + 1)
}
