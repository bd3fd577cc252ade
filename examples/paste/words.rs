//! The words and numbers in a line of text.

use super::lines::is_gap;

pub fn is_text(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    (is_fence(text) && !is_cell('`')) || is_prose(text, is_cell)
}

pub fn is_fence(text: &str) -> bool {
    text.trim_start().starts_with("```")
}

/// Whether `text` has a word that is not all cells, and two different characters that are neither
/// cells nor gaps. One such character may be a slip in a row, or another way to write a cell.
fn is_prose(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    let is_word =
        |letters: &str| letters.chars().nth(1).is_some() && !letters.chars().all(&is_cell);
    let mut others = text.chars().filter(|&c| !is_cell(c) && !is_gap(c));
    // The first test only saves time on the rows of a large maze.
    text.contains(is_letter)
        && others.next().is_some_and(|first| others.any(|other| other != first))
        && text.split(|c| !is_letter(c)).any(is_word)
}

/// An accented letter of Latin-1 arrives as the replacement character.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// Whether `text` is only numbers, as in `10`, `3 5` or `30x16x99`.
pub fn is_numbers(text: &str) -> bool {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_digit());
    text.split(['x', 'X']).all(|part| {
        let mut words = part.split(is_gap).filter(|word| !word.is_empty());
        words.next().is_some_and(is_number) && words.all(is_number)
    })
}

/// The cells that stand apart from the words, with only gaps between them. `Look: X 1X, here 2` has
/// the runs `X1X` and `2`.
pub fn runs_outside_words(
    text: &str,
    is_cell: impl Fn(char) -> bool + Copy,
) -> impl Iterator<Item = String> {
    let clauses = text.split(move |c: char| !c.is_alphanumeric() && !is_cell(c) && !is_gap(c));
    clauses.flat_map(move |clause| {
        let words: Vec<_> = clause.split(is_gap).collect();
        words.split(|word| !word.chars().all(is_cell)).map(<[_]>::concat).collect::<Vec<_>>()
    })
}
