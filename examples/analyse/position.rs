//! Turns the input into a board and its number of mines.

use gridpuzzle::{Grid, minesweeper::Tile};

use crate::{
    alphabet::Alphabet,
    board::{Board, NONE_FOUND},
    common::note,
    header::Header,
    json,
    labels::Labelled,
    layouts,
    paste::{self, Found, lines::Line, words::is_text},
    screen::{self, Screen},
};

/// Returns the board and the number of mines. `given` is the value of `--mines`.
pub fn read(
    text: &str,
    alphabet: Alphabet,
    given: Option<usize>,
) -> Result<(Board, usize), String> {
    let json = json::read(text, alphabet).transpose()?;
    let text = alphabet.normalise(json.as_ref().map_or(text, |json| &json.text_around));
    let screen = screen::read(&text, alphabet)?;
    let (board, header) = match json {
        Some(json) => (json.board, header_beside_json(&screen.lines, json.line, alphabet)?),
        None => read_board(&screen, given)?,
    };
    let mines = match (given, mines_by_counter(&screen, &board.view)) {
        (Some(given), Some(counted)) if given != counted => {
            return Err(format!("--mines says {given}, but the input says {counted}"));
        }
        (given, counted) => given.or(counted),
    };
    header.map(|header| header.check(&board.view, mines)).transpose()?;
    let mines = mines.or(header.and_then(|header| header.mines));
    let mines = mines.ok_or("the number of mines is missing; give --mines N")?;
    board.origin.as_ref().inspect(|origin| note(origin));
    Ok((board, mines))
}

/// The counter goes down by one for each flag.
fn mines_by_counter(screen: &Screen, view: &Grid<Tile>) -> Option<usize> {
    view.count(|&tile| tile == Tile::Flagged).checked_add_signed(screen.mines_left?)
}

/// The brackets of JSON show where its rows end, so any text beside it is skipped.
fn header_beside_json(
    lines: &[Line],
    json_line: usize,
    alphabet: Alphabet,
) -> Result<Option<Header>, String> {
    let mut header = None;
    for &line in lines.iter().filter(|line| line.is_filled()) {
        if is_text(line.text, |c| alphabet.is_cell(c)) {
            paste::note_skipped(line, json_line);
        } else if let (None, Some(found)) = (header, Header::parse(line)) {
            header = Some(found);
        } else {
            let line = line.number;
            return Err(format!("line {line}: there is more than the JSON; give one board"));
        }
    }
    Ok(header)
}

/// A first line such as `11` or `2 2` may be a header or a row. It must fit as only one of them.
fn read_board(screen: &Screen, given: Option<usize>) -> Result<(Board, Option<Header>), String> {
    let alphabet = screen.alphabet;
    let Found { lines, size } = paste::find_board(&screen.lines.iter().copied(), screen)?;
    let as_rows = read_lines(&lines.collect::<Vec<_>>(), alphabet, None);
    let header = size.and_then(|(line, below)| Some((Header::parse(line)?, below)));
    let Some((header, below)) = header.filter(|_| screen.labels.is_none()) else {
        return Ok((as_rows?, None));
    };
    let width = header.size.map(|(_, width)| width);
    let as_header = read_lines(&below.collect::<Vec<_>>(), alphabet, width).and_then(|board| {
        header.check(&board.view, given.or(mines_by_counter(screen, &board.view)))?;
        Ok(board)
    });
    let has_other_total = given.is_some() || screen.mines_left.is_some();
    // A size that is right, and the only source of the total, is no coincidence. As a row, the
    // header of a `.mine` file would start with a number too large for a corner.
    let gives_all = header.size.is_some() && header.mines.is_some() && !has_other_total;
    let could_be_row = !gives_all && !header.is_mine_file;
    match (as_header, as_rows) {
        (Ok(_), Ok(_)) if could_be_row => Err(format!(
            "line {}: this could be a header or a row; start with a header of the form \
             WIDTHxHEIGHTxMINES",
            header.line
        )),
        (Err(_), Ok(board)) if has_other_total => Ok((board, None)),
        (as_header, _) => Ok((as_header?, Some(header))),
    }
}

fn read_lines(lines: &[Line], alphabet: Alphabet, width: Option<usize>) -> Result<Board, String> {
    let board = match Labelled::find(lines) {
        Some(labelled) => labelled.read(alphabet),
        None if lines.iter().any(|line| line.is_filled()) => layouts::read(lines, alphabet, width),
        None => Err(NONE_FOUND.into()),
    };
    let text = lines.iter().flat_map(|line| line.text.chars());
    board.map_err(|error| error + alphabet.advice_for(text))
}
