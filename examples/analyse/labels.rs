//! Reads a board whose rows and columns are numbered. The labels fix the place of every cell.
//!
//! ```text
//!    0  1  2          ,1,2,3
//! 0     1  X   or    1,,1,X
//! ```

use crate::{
    alphabet::{Alphabet, BLANK},
    board::{self, Board, Row, Rows},
    layouts::{cell_columns, fields, has_fields},
    paste::lines::{Line, SEPARATORS, is_gap},
};

#[derive(Clone, Copy)]
pub struct Labels {
    /// The number of the line that has the column labels.
    pub line: usize,
    /// The label that one more row would have.
    pub next: usize,
}

pub struct Labelled<'a> {
    /// The first label of both the rows and the columns, which is 0 or 1.
    first_label: usize,
    columns: Line<'a>,
    rows: Vec<Line<'a>>,
}

/// How the cells after a row's label are found, if some of them are blank.
#[derive(Clone, Copy)]
enum Layout {
    /// Each cell stands under its label.
    Aligned,
    /// The cells are in fields. A field is skipped if a separator follows the label, as in `2,X,1`
    /// but not in `2 X,1`.
    Fields { skipped_count: usize },
}

impl<'a> Labelled<'a> {
    /// Looks for column labels on the first line, or on the second if the first holds their tens.
    pub fn find(lines: &[Line<'a>]) -> Option<Self> {
        let lines: Vec<_> = lines.iter().copied().filter(|line| line.is_filled()).collect();
        Self::new(&lines).or_else(|| {
            let labelled = Self::new(lines.get(1..)?)?;
            let labels = (labelled.first_label..).take(labelled.columns.words().count());
            let tens = labels.filter(|&label| label >= 10).map(|label| (label / 10).to_string());
            lines[0].words().eq(tens).then_some(labelled)
        })
    }

    /// No real top row counts up from 0 or 1, but a header such as `1 2` may. So the labels must
    /// also leave the corner empty, or some row must have a label and a cell for each of them.
    fn new(lines: &[Line<'a>]) -> Option<Self> {
        let (&columns, rows) = lines.split_first()?;
        let (width, &top_row) = (columns.words().count(), rows.first()?);
        let first_label = match columns.words().next()? {
            "0" | "00" => 0,
            // A lone `1` is the number of mines.
            "1" if width > 1 => 1,
            _ => return None,
        };
        let has_empty_corner = cell_columns(columns).next() > cell_columns(top_row).next();
        let is_labelled = (first_label..).zip(columns.words()).all(|(n, word)| is_label(word, n))
            && is_label(top_row.words().next()?, first_label)
            && (has_empty_corner || rows.iter().any(|row| row.words().count() == width + 1));
        is_labelled.then(|| Self { first_label, columns, rows: rows.to_vec() })
    }

    pub fn labels(&self) -> Labels {
        Labels { line: self.columns.number, next: self.first_label + self.rows.len() }
    }

    /// `label_ends` has the last text column of each column label.
    fn detect_layout(&self, label_ends: &[usize]) -> Layout {
        // A bar that only sets off the row's label, as in `2 | X 1`, makes no fields.
        if !self.rows.iter().any(|&row| has_fields(strip_label(row))) {
            return Layout::Aligned;
        }
        let first_field =
            |&row: &Line<'a>| strip_label(row).text.split(SEPARATORS).next().unwrap_or_default();
        // The first field may be blank in every row. It is still a cell if the first column label
        // stands above it, and the row has no field to spare.
        let is_labelled_blank = |row: &Line<'a>| {
            let cells = strip_label(*row).text;
            let start = row.text.trim_suffix(cells).chars().count();
            (start + 1..=start + first_field(row).chars().count()).contains(&label_ends[0])
                && cells.split(SEPARATORS).count() <= label_ends.len()
        };
        let is_first_field_a_cell = self.rows.iter().any(|row| !first_field(row).trim().is_empty())
            || self.rows.iter().all(is_labelled_blank);
        Layout::Fields { skipped_count: usize::from(!is_first_field_a_cell) }
    }

    pub fn read(&self, alphabet: Alphabet) -> Result<Board, String> {
        let label_ends = word_ends(self.columns);
        let layout = self.detect_layout(&label_ends);
        let mut rows = Vec::new();
        for (label, &line) in (self.first_label..).zip(&self.rows) {
            if !line.words().next().is_some_and(|word| is_label(word, label)) {
                let (number, remedy) = (line.number, "correct or delete the line");
                return Err(format!("line {number}: expected the row label {label}; {remedy}"));
            }
            if let Some(error) = line.not_a_cell(|c| is_gap(c) || c == '9' || alphabet.is_cell(c)) {
                return Err(format!("{error}; correct it"));
            }
            let row = cut(line, layout, &label_ends).filter(|row| !row.cells.contains(&'9'));
            rows.push(row.ok_or_else(|| {
                let (line, labels) = (line.number, self.columns.number);
                format!(
                    "line {line}: the cells do not match the labels on line {labels}; put one \
                     under each"
                )
            })?);
            // This keeps short rows from taking far more memory than their text.
            board::check_size(rows.len(), label_ends.len())?;
        }
        let origin = (self.first_label == 1).then(|| {
            let line = self.columns.number;
            format!("the labels on line {line} count from 1, but the answer counts from 0")
        });
        Ok(Board {
            origin,
            ..board::from_rows(Rows::new(rows, alphabet), label_ends.len(), alphabet)?
        })
    }
}

/// The cells after a row's label. `label_ends` has the last text column of each column label.
fn cut(line: Line, layout: Layout, label_ends: &[usize]) -> Option<Row> {
    let cells = line.words().skip(1).map(|word| word.parse().ok());
    let cells: Vec<char> = cells.collect::<Option<_>>()?;
    if cells.len() == label_ends.len() {
        return Some(Row { line: line.number, cells });
    }
    if let Layout::Fields { skipped_count } = layout {
        let line = strip_label(line);
        // In `2 | | |1|X|`, the extra bar could be a frame or could follow a blank cell.
        if line.text.contains('|') && line.text.matches(SEPARATORS).count() > label_ends.len() + 1 {
            return None;
        }
        let mut row = fields(line, skipped_count).ok()?;
        while row.cells.pop_if(|&mut c| c == BLANK).is_some() {}
        return (row.cells.len() <= label_ends.len()).then_some(row);
    }
    // Some cells are blank, so each of the others must stand under its label.
    let (mut row, ends) = (Row { line: line.number, cells: Vec::new() }, word_ends(line));
    for (end, cell) in ends[1..].iter().zip(cells) {
        row.cells.resize(label_ends.binary_search(end).ok()?, BLANK);
        row.cells.push(cell);
    }
    // If the row's label is not left of them all, the column labels have lost their indent.
    (row.cells.is_empty() || ends[0] < label_ends[0]).then_some(row)
}

/// A label is a number, or only its last digit.
pub fn is_label(word: &str, number: usize) -> bool {
    word.parse().is_ok_and(|label: usize| label == number || label == number % 10)
}

fn strip_label(row: Line) -> Line {
    Line { text: row.text.trim_start_matches(is_gap).trim_start_matches(|c| !is_gap(c)), ..row }
}

/// The last text column of each word.
fn word_ends(line: Line) -> Vec<usize> {
    let mut ends: Vec<usize> = Vec::new();
    for column in cell_columns(line) {
        ends.pop_if(|&mut previous| previous + 1 == column);
        ends.push(column);
    }
    ends
}
