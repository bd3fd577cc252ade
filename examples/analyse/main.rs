//! Gives the odds, the hints and the best move in a Minesweeper position.
//!
//! `position` reads the input in these steps:
//!
//! | Module | Job |
//! |---|---|
//! | `paste`, `notation`, `screen`, `header` | set aside what stands around the board |
//! | `json`, `labels`, `frame`, `layouts` | cut the board into cells and blanks |
//! | `margins` | decides which blanks lie outside the board |
//! | `board` | makes tiles of the cells, and refuses a blank that cannot be a zero |

mod alphabet;
mod board;
#[path = "../common/mod.rs"]
mod common;
mod frame;
mod header;
mod json;
mod labels;
mod layouts;
mod margins;
mod notation;
#[path = "../paste/mod.rs"]
mod paste;
mod position;
mod report;
mod screen;

use std::{io::Write, process::ExitCode};

use alphabet::{Alphabet, TRY_HIDDEN};
use board::Board;
use common::{Args, Input, Output, Result};
use gridpuzzle::minesweeper::{Tile, solver::SolveError};

const HELP: &str = "\
Usage: analyse [--mines N] [--hidden CHARS] [FILE]

Reads a Minesweeper position from FILE or standard input. Prints each hidden
cell's chance of a mine, the cells that are certain and why, and the best move.
Rows and columns in the answer count from 0.

  Hidden cell  X # ? H E M _
  Flag         F !
  Zero         - . 0 B or a space
  Known mine   *

The cells may stand side by side, or be separated by spaces, commas, semicolons,
tabs or bars. The rows and columns may be numbered, as they are in `play`. The
board may also be a JSON array of rows.

  --mines N       The number of mines on the whole board, flagged or not. The
                  first line can give it instead: as N, as ROWS COLUMNS N, or
                  as WIDTHxHEIGHTxN.
  --hidden CHARS  Read these characters as hidden cells too. For example, give
                  --hidden '.' if dots are hidden cells.";

const MAX_BYTES: usize = 8_000_000;

fn main() -> ExitCode {
    common::run(HELP, &["mines=", "hidden="], analyse)
}

fn analyse(args: &Args, _: &mut Output) -> Result {
    let refusal = |value| format!("expected --mines as a whole number, found {value:?}");
    let mines = args.flags.get("mines").map(|n| n.parse().map_err(|_| refusal(n))).transpose()?;
    let hidden = args.flags.get("hidden").map(|hidden| Alphabet::with_hidden(hidden));
    let alphabet = hidden.transpose()?.unwrap_or_default();
    let text = paste::lines::read_text(&mut Input::open(args)?, MAX_BYTES)?;
    let (board, mines) = position::read(&text, alphabet, mines)?;
    let report = report::report(&board.view, mines).map_err(|error| explain(error, &board))?;
    Ok(writeln!(anstream::stdout(), "{report}")?)
}

fn explain(error: SolveError, board: &Board) -> String {
    let hidden_advice = if board.view.as_slice().contains(&Tile::Hidden) { "" } else { TRY_HIDDEN };
    let advice = [board.label_advice, hidden_advice].concat();
    match error {
        SolveError::WrongTotal { total_mines } => format!(
            "wrong number of mines: no layout that fits the numbers has a total of \
             {total_mines}{advice}"
        ),
        SolveError::Contradiction { .. } => format!("{error}{advice}"),
        _ => error.to_string(),
    }
}
