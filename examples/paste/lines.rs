//! The lines of a grid that someone has typed, and the gaps between its cells.

use crate::common::{Input, Result};

/// The characters that separate the cells in a spreadsheet or in a console game.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A gap is white space or a separator.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line's number in the input, counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// Lines that can be read many times without being stored, since a maze may be huge.
pub trait Lines<'a>: Iterator<Item = Line<'a>> + Clone {}

impl<'a, I: Iterator<Item = Line<'a>> + Clone> Lines<'a> for I {}

/// Reads the whole input, with LF line ends.
pub fn read_text(input: &mut Input, max_bytes: usize) -> Result<String> {
    let (mut text, mut piece) = (String::new(), String::new());
    while input.read_piece(&mut piece)? {
        text += &piece;
        if text.len() > max_bytes {
            return Err(format!("{} is over the limit of {max_bytes} bytes", input.name).into());
        }
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn numbered(text: &str) -> impl Lines<'_> {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

impl<'a> Line<'a> {
    /// The runs of characters between the gaps.
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(is_gap).filter(|word| !word.is_empty())
    }

    /// Whether the line has more than gaps on it.
    pub fn is_filled(self) -> bool {
        self.text.contains(|c| !is_gap(c))
    }

    /// The start of an error about the first character that is not allowed, if there is one.
    pub fn not_a_cell(self, is_allowed: impl Fn(char) -> bool) -> Option<String> {
        let (column, c) = (1_usize..).zip(self.text.chars()).find(|&(_, c)| !is_allowed(c))?;
        Some(format!("line {}, column {column}: {c:?} is not a cell", self.number))
    }
}

/// Whether at least one line lies between each row and the next.
pub fn is_double_spaced<'a>(rows: impl Lines<'a>) -> bool {
    rows.clone().zip(rows.skip(1)).all(|(above, below)| above.number + 1 < below.number)
}

/// Fails at the first character that is not allowed.
pub fn check_characters<'a>(
    lines: &impl Lines<'a>,
    is_allowed: impl Fn(char) -> bool,
) -> Result<(), String> {
    let Some(error) = lines.clone().find_map(|line| line.not_a_cell(&is_allowed)) else {
        return Ok(());
    };
    let firsts = lines.clone().filter_map(|line| line.words().next());
    let top = lines.clone().find(|line| line.is_filled()).into_iter().flat_map(Line::words);
    let remedy = if counts_up(top) || counts_up(firsts.clone()) || counts_up(firsts.skip(1)) {
        "the board seems to have labels; delete those of both the rows and the columns"
    } else {
        "correct it, or delete the line if it is not a row"
    };
    Err(format!("{error}; {remedy}"))
}

/// Whether `words` are two or more labels in order, from 0, 1 or A, with any punctuation.
pub fn counts_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let labels = words.take(9).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let labels: Vec<_> = labels.map(|label| u32::from_str_radix(label, 36).ok()).collect();
    let [Some(first @ (0 | 1 | 10)), _, ..] = labels[..] else { return false };
    (first..).zip(labels).all(|(expected, label)| label == Some(expected))
}

/// The distance from one column of cells to the next, given the text columns that hold a cell.
/// It is the greatest common divisor of their distances, or 1 if they are all the same column.
pub fn pitch(mut columns: impl Iterator<Item = usize>) -> usize {
    let first = columns.next().unwrap_or(0);
    let mut pitch = 0;
    while pitch != 1
        && let Some(column) = columns.next()
    {
        pitch = gcd(column.abs_diff(first), pitch);
    }
    pitch.max(1)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The error for a row that is shorter than another. Each is a line number and a count of cells.
pub fn short_row((line, cells): (usize, usize), (other_line, width): (usize, usize)) -> String {
    format!(
        "line {line}: the row has a length of {cells}, but the row on line {other_line} has \
         {width}; add the missing cell, or remove the extra one"
    )
}
