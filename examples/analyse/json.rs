//! Reads a board that is a JSON array of rows. Each row is a string, or an array of cells.
//!
//! ```text
//! ["01X",   or   board = [["B", "1", "E"],
//!  "01X"]                 [0, 1, "E"]]
//! ```

use serde_json::{Deserializer, Value};

use crate::{
    alphabet::{Alphabet, BLANK},
    board::{self, Board, Row, Rows},
    paste::words::is_text,
};

pub struct JsonBoard {
    pub board: Board,
    /// The line on which the array starts.
    pub line: usize,
    /// The input without the array. Every line keeps its number.
    pub text_around: String,
}

/// Returns `None` if `text` has no array of rows.
pub fn read(text: &str, alphabet: Alphabet) -> Option<Result<JsonBoard, String>> {
    let (start, _) = text.match_indices('[').find(|&(at, _)| has_rows(&text[at..], alphabet))?;
    Some(read_from(text, start, alphabet))
}

/// Whether `array` starts as a list of rows does, unlike `[1]`, `[[wiki]]` or `["easy"]` in a
/// title.
fn has_rows(array: &str, alphabet: Alphabet) -> bool {
    let first_row = array[1..].trim_start();
    if let Some(first_cell) = first_row.strip_prefix('[') {
        return !first_cell.starts_with(char::is_alphabetic);
    }
    let string = first_row.strip_prefix('"').and_then(|rest| rest.split('"').next());
    string.is_some_and(|string| !is_text(string, |c| alphabet.is_cell(c)))
}

fn read_from(text: &str, start: usize, alphabet: Alphabet) -> Result<JsonBoard, String> {
    let (before, rest) = text.split_at(start);
    // Spaces replace the text before the array, so that a syntax error names the right place.
    let padding = before.replace(|c| c != '\n', " ");
    let json = format!("{padding}{rest}");
    let mut values = Deserializer::from_str(&json).into_iter::<Vec<Value>>();
    let rows = values.next().transpose().map_err(|error| format!("bad JSON: {error}"))?;
    let (array, after) = rest.split_at(values.byte_offset() - padding.len());

    let first_line = 1 + before.matches('\n').count();
    let board = read_rows(rows.unwrap_or_default(), first_line, alphabet)
        .map_err(|error| error + alphabet.advice_for(array.chars()))?;
    let line_ends: String = array.matches('\n').collect();
    Ok(JsonBoard { board, line: first_line, text_around: [before, &line_ends, after].concat() })
}

/// Every row is said to be on `line`, where the array starts, so each error also names the row.
fn read_rows(values: Vec<Value>, line: usize, alphabet: Alphabet) -> Result<Board, String> {
    let mut rows: Vec<Row> = Vec::new();
    for (index, value) in values.into_iter().enumerate() {
        let refusal = |cause| format!("line {line}: row {index} of the JSON {cause}");
        let cells = read_row(value, alphabet)
            .map_err(|found| refusal(format!("has {found:?}, which is not a cell")))?;
        if let Some(first) = rows.first().filter(|first| first.cells.len() != cells.len()) {
            let (found, width) = (cells.len(), first.cells.len());
            return Err(refusal(format!("has a length of {found}, but row 0 has {width}")));
        }
        rows.push(Row { line, cells });
    }
    let width = rows.first().map_or(0, |row| row.cells.len());
    board::from_rows(Rows::new(rows, alphabet), width, alphabet)
}

/// The error is the first item that is not a cell.
fn read_row(row: Value, alphabet: Alphabet) -> Result<Vec<char>, String> {
    let read_cell = |cell: String| match cell.trim() {
        "" => Ok(BLANK),
        _ => cell.parse().ok().filter(|&c| alphabet.is_cell(c)).ok_or(cell),
    };
    match row {
        Value::Array(cells) => cells.into_iter().map(unquoted).map(read_cell).collect(),
        string => unquoted(string).chars().map(String::from).map(read_cell).collect(),
    }
}

fn unquoted(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}
