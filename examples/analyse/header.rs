//! A first line that gives the size of the board, its number of mines, or both.

use gridpuzzle::{Grid, minesweeper::Tile};

use crate::paste::lines::{Line, is_gap};

#[derive(Clone, Copy)]
pub struct Header {
    pub line: usize,
    /// The height and the width.
    pub size: Option<(usize, usize)>,
    pub mines: Option<usize>,
    /// Whether it has the form `30x16x99` of a `.mine` file, which puts the width first.
    pub is_mine_file: bool,
}

impl Header {
    pub fn parse(line: Line) -> Option<Self> {
        let between_crosses = line.text.split(['x', 'X']).map(|part| part.trim_matches(is_gap));
        let mine_file = numbers(between_crosses).filter(|numbers| numbers.len() == 3);
        let is_mine_file = mine_file.is_some();
        // Only a row would be written as `011`.
        let has_leading_zero = line.words().any(|word| word.starts_with('0') && word != "0");
        let (size, mines) = match mine_file.or_else(|| numbers(line.words()))?[..] {
            [width, height, mines] if is_mine_file => (Some((height, width)), Some(mines)),
            _ if has_leading_zero => return None,
            [mines] => (None, Some(mines)),
            [height, width] => (Some((height, width)), None),
            [height, width, mines] => (Some((height, width)), Some(mines)),
            _ => return None,
        };
        Some(Self { line: line.number, size, mines, is_mine_file })
    }

    /// Fails if the header disagrees with `view`, or with the mines `given` in another way.
    pub fn check(self, view: &Grid<Tile>, given: Option<usize>) -> Result<(), String> {
        let refusal = |cause| format!("line {}: the header says {cause}", self.line);
        if let Some((stated, given)) = self.mines.zip(given).filter(|(a, b)| a != b) {
            let remedy = "correct one of them or, if the line is a row, its length";
            return Err(refusal(format!("a total of {stated}, but {given} was given; {remedy}")));
        }
        let (rows, cols) = (view.height(), view.width());
        let Some((height, width)) = self.size.filter(|&size| size != (rows, cols)) else {
            return Ok(());
        };
        let first = if self.is_mine_file { "width" } else { "height" };
        Err(refusal(format!(
            "{width} wide and {height} high, but the rows are {cols} wide and {rows} high; the \
             {first} comes first (if the line is a row, check its length and give --mines N)"
        )))
    }
}

/// `None` unless every word is a whole number.
fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<usize>> {
    words.map(|word| word.parse().ok()).collect()
}
