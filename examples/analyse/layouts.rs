//! Cuts lines without labels into cells and blanks.

use crate::{
    alphabet::{Alphabet, BLANK},
    board::{Board, Row, Rows},
    frame::{Unframed, remove_frame},
    margins,
    paste::lines::{self, Line, SEPARATORS, is_gap},
};

const LABEL_ADVICE: &str =
    "; the first column counts up, so it may be row labels; if it is, delete it";

/// At least one line must have a cell. `width` is the one that a header gives.
pub fn read(lines: &[Line], alphabet: Alphabet, width: Option<usize>) -> Result<Board, String> {
    lines::check_characters(&lines.iter().copied(), |c| is_gap(c) || alphabet.is_cell(c))?;
    let first_cells = lines.iter().filter_map(|line| line.text.matches(|c| !is_gap(c)).next());
    let label_advice = if lines::counts_up(first_cells) { LABEL_ADVICE } else { "" };
    let board = read_cells(lines, alphabet, width).map_err(|error| error + label_advice)?;
    Ok(Board { label_advice, ..board })
}

fn read_cells(lines: &[Line], alphabet: Alphabet, width: Option<usize>) -> Result<Board, String> {
    let Unframed { lines, is_ambiguous } = remove_frame(lines, width);
    let crop = |rows| margins::crop(rows, alphabet, width, is_ambiguous);
    if lines.iter().any(|line| has_fields(*line)) {
        return crop(Rows::new(in_fields(&lines)?, alphabet));
    }

    let gaps = || lines.iter().flat_map(|&line| gap_widths(line));
    let (narrowest, widest) = (gaps().min().unwrap_or(0), gaps().max().unwrap_or(0));
    let without_spaces = Rows::new(ignoring_spaces(&lines), alphabet);
    if without_spaces.writes_zeros {
        return match lines.iter().find(|line| narrowest == 0 && line.words().count() > 1) {
            Some(Line { number, .. }) => Err(format!(
                "line {number}: a space among packed cells may be a missing cell; fill it in, or \
                 delete it"
            )),
            None => crop(without_spaces),
        };
    }
    // If every row is unbroken and equally long, only its indent or its spacing can be at fault.
    let mut lengths = lines.iter().map(|&line| cell_columns(line).count()).filter(|&n| n > 0);
    let first_length = lengths.next();
    let has_room_for_a_blank = widest > 2 * narrowest;
    let is_solid = !has_room_for_a_blank && lengths.all(|length| Some(length) == first_length);
    crop(Rows { rows: in_columns(&lines), ..without_spaces })
        .or_else(|error| if is_solid { crop(without_spaces) } else { Err(error) })
}

/// Whether a separator stands between two of the line's cells.
pub fn has_fields(line: Line) -> bool {
    line.text.trim_matches(is_gap).contains(SEPARATORS)
}

/// Reads one cell or blank from each field between separators, as in `,1,X` or `| |1|X|`.
fn in_fields(lines: &[Line]) -> Result<Vec<Row>, String> {
    // A row of blanks has its separators, unless they are tabs that an editor has trimmed.
    let shows_separators =
        |line: &Line| line.text.contains([',', ';', '|']) || line.text.ends_with('\t');
    let keeps_empty_lines = !lines.iter().any(shows_separators);
    let is_row = |line: &&Line| {
        keeps_empty_lines
            || line.text.contains(|c: char| SEPARATORS.contains(&c) || !c.is_whitespace())
    };
    lines.iter().filter(is_row).map(|&line| fields(line, 0)).collect()
}

/// The cells in the fields of a line, after the first `skipped`.
pub fn fields(line: Line, skipped: usize) -> Result<Row, String> {
    let cell = |field: &str| match field.trim() {
        "" => Ok(BLANK),
        field => field.parse().map_err(|_| {
            format!("line {}: a field has several cells; put a separator between them", line.number)
        }),
    };
    let cells = line.text.split_terminator(SEPARATORS).skip(skipped).map(cell);
    Ok(Row { line: line.number, cells: cells.collect::<Result<_, _>>()? })
}

/// Reads cells that stand in columns, packed as in `X1 1X` or evenly spaced as in `X 1   1 X`.
fn in_columns(lines: &[Line]) -> Vec<Row> {
    let columns = || lines.iter().flat_map(|&line| cell_columns(line));
    let pitch = lines::pitch(columns());
    let first_column = columns().next().unwrap_or(0) % pitch;
    let row = |line: &Line| {
        let cells = line.text.chars().skip(first_column).step_by(pitch);
        Row { line: line.number, cells: cells.map(|c| if is_gap(c) { BLANK } else { c }).collect() }
    };
    lines.iter().map(row).collect()
}

/// Reads the cells of each line and no blanks, except that a line of spaces is one blank.
fn ignoring_spaces(lines: &[Line]) -> Vec<Row> {
    let row = |line: &Line| {
        let mut cells: Vec<_> = line.words().flat_map(str::chars).collect();
        cells.extend((cells.is_empty() && !line.text.is_empty()).then_some(BLANK));
        Row { line: line.number, cells }
    };
    lines.iter().map(row).collect()
}

/// The column of each character that is not a gap.
pub fn cell_columns(line: Line) -> impl Iterator<Item = usize> + Clone {
    line.text.chars().enumerate().filter(|&(_, c)| !is_gap(c)).map(|(column, _)| column)
}

/// The number of spaces between each cell and the next.
fn gap_widths(line: Line) -> impl Iterator<Item = usize> {
    cell_columns(line).zip(cell_columns(line).skip(1)).map(|(left, right)| right - left - 1)
}
