//! Makes a board from rows of cells and blanks.
//!
//! A zero opens all its neighbours. So a blank that touches an unopened cell is no zero: a cell is
//! missing there.

use std::collections::BTreeSet;

use gridpuzzle::{Grid, Pos, minesweeper::Tile};

use crate::{
    alphabet::{Alphabet, BLANK, ZERO},
    paste::lines::short_row,
};

const MAX_CELLS: usize = 1_000_000;
pub const NONE_FOUND: &str = "found no position in the input";

pub struct Board {
    pub view: Grid<Tile>,
    /// A note on where the coordinates count from, if that is not plain.
    pub origin: Option<String>,
    /// Ends the error for an impossible position. It is empty unless the rows may have labels.
    pub label_advice: &'static str,
}

pub struct Row {
    /// The number of the line that the row was read from.
    pub line: usize,
    pub cells: Vec<char>,
}

pub struct Rows {
    pub rows: Vec<Row>,
    /// Whether some zero is written as a character, and not left blank.
    pub writes_zeros: bool,
}

impl Rows {
    pub fn new(rows: Vec<Row>, alphabet: Alphabet) -> Self {
        let writes_zeros = rows.iter().flat_map(|row| &row.cells).any(|&c| alphabet.is_zero(c));
        Self { rows, writes_zeros }
    }
}

/// If the board writes no zeros, short rows are padded to `width` with blanks, since editors trim
/// the ends of lines.
pub fn from_rows(rows: Rows, width: usize, alphabet: Alphabet) -> Result<Board, String> {
    let Rows { rows, writes_zeros } = rows;
    let height = rows.len();
    check_size(height, width)?;
    let cells =
        Grid::from_fn(height, width, |pos| *rows[pos.row].cells.get(pos.col).unwrap_or(&BLANK));
    for pos in cells.find_all(|&c| c == BLANK) {
        let Row { line, cells: written } = &rows[pos.row];
        let is_padding = pos.col >= written.len();
        let style = (is_padding && writes_zeros).then_some("the other zeros are written");
        let Some(why) = why_not_a_zero(&cells, pos, alphabet).or(style) else { continue };
        return Err(match rows.iter().find(|row| is_padding && row.cells.len() == width) {
            Some(full) => short_row((*line, written.len()), (full.line, width)),
            None => format!("line {line}: the blank at {pos} is no zero, since {why}; fill it in"),
        });
    }
    if let Some(row) = (0..height).find(|&row| is_ruled_line(&cells, row, alphabet)) {
        let remedy = "delete it, or write its cells with other characters";
        return Err(format!("line {}: this looks like a ruled line; {remedy}", rows[row].line));
    }
    if !writes_zeros && let Some(symbol) = hidden_or_zero(&cells, alphabet) {
        let line = rows.iter().find(|row| row.cells.contains(&symbol)).map_or(0, |row| row.line);
        return Err(format!(
            "line {line}: {symbol:?} could be a hidden cell or a zero; write the zeros as 0, or \
             all the hidden cells with one character"
        ));
    }
    Ok(Board {
        view: cells.map(|&c| alphabet.tile(c).unwrap_or(ZERO)),
        origin: None,
        label_advice: "",
    })
}

pub fn check_size(height: usize, width: usize) -> Result<(), String> {
    match height.saturating_mul(width) {
        0 => Err(NONE_FOUND.into()),
        1..=MAX_CELLS => Ok(()),
        _ => Err(format!("expected at most {MAX_CELLS} cells, found {height} by {width}")),
    }
}

fn why_not_a_zero(cells: &Grid<char>, blank: Pos, alphabet: Alphabet) -> Option<&'static str> {
    let has_no_mine = |pos| {
        let is_number = alphabet.tile(cells[pos]).is_some_and(|tile| tile != ZERO);
        is_number && !touches_unopened(cells, pos, alphabet)
    };
    if touches_unopened(cells, blank, alphabet) {
        Some("it touches an unopened cell")
    } else {
        cells.neighbours8(blank).any(has_no_mine).then_some("a number beside it lacks a mine")
    }
}

/// On a board that shows no zero, finds a second character for hidden cells that could be its zero.
fn hidden_or_zero(cells: &Grid<char>, alphabet: Alphabet) -> Option<char> {
    let hidden = cells.iter().filter(|&&c| alphabet.tile(c) == Some(Tile::Hidden));
    let symbols: BTreeSet<char> = hidden.copied().collect();
    // LeetCode writes a hidden mine as `M`, and a hidden safe cell as `E`.
    if symbols.len() < 2 || symbols == ['E', 'M'].into() || cells.as_slice().contains(&BLANK) {
        return None;
    }
    symbols.into_iter().rfind(|&symbol| {
        let cells = cells.map(|&c| if c == symbol { BLANK } else { c });
        cells.find_all(|&c| c == BLANK).all(|pos| why_not_a_zero(&cells, pos, alphabet).is_none())
    })
}

/// Whether a row is one symbol throughout, and that symbol makes no sense as its cells.
fn is_ruled_line(cells: &Grid<char>, row: usize, alphabet: Alphabet) -> bool {
    let (symbol, width, last_row) = (cells[Pos::new(row, 0)], cells.width(), cells.height() - 1);
    let mut positions = (0..width).map(|col| Pos::new(row, col));
    if width == 1
        || !symbol.is_ascii_punctuation()
        || positions.clone().any(|pos| cells[pos] != symbol)
    {
        return false;
    }
    let tile = alphabet.tile(symbol);
    if tile == Some(ZERO) && positions.any(|pos| touches_unopened(cells, pos, alphabet)) {
        return true;
    }
    // An edge of `#`, say, is a frame if the hidden cells inside it are all written in another way.
    let is_inside =
        |pos: &Pos| (1..last_row).contains(&pos.row) && (1..width - 1).contains(&pos.col);
    let mut inside = cells.positions().filter(is_inside).map(|pos| cells[pos]);
    (row == 0 || row == last_row)
        && inside.clone().all(|c| c != symbol)
        && inside.any(|c| alphabet.tile(c) == tile)
}

fn touches_unopened(cells: &Grid<char>, pos: Pos, alphabet: Alphabet) -> bool {
    cells.neighbours8(pos).any(|neighbour| alphabet.is_unopened(cells[neighbour]))
}
