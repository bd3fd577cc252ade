//! Plays Minesweeper in a terminal, with one command on each line.
//!
//! Run it with `cargo run --example play [LEVEL] [SEED]`.

#[path = "../common/mod.rs"]
mod common;
mod screen;

use std::{
    hash::{BuildHasher, RandomState},
    io::Write,
    process::ExitCode,
    str::FromStr,
};

use common::{Args, Input, Output, Result};
use gridpuzzle::{
    Pos,
    minesweeper::{Game, Level, Move, Outcome, Start, Status, Tile, solver},
};
use screen::{MAX_SIDE, draw};

const USAGE: &str = "\
Usage: play [LEVEL] [SEED]

Deals a Minesweeper board that can be cleared without guessing.

LEVEL is beginner (the default), intermediate, expert, or ROWSxCOLSxMINES.
SEED is a number. The same level, seed and first reveal give the same board.";

const COMMANDS: &str = "\
Commands: reveal ROW COL, flag ROW COL, chord ROW COL, undo, hint, quit.
The first letter is enough, and ROW COL alone reveals.
# is hidden, F is a flag, - is a zero.";

const NO_CHANGE: &str = "That changes nothing.";

fn main() -> ExitCode {
    common::run(&format!("{USAGE}\n\n{COMMANDS}"), &[], play)
}

fn play(args: &Args, output: &mut Output) -> Result {
    let args: Vec<_> = args.operands.iter().map(|arg| arg.display().to_string()).collect();
    let any_seed = RandomState::new().hash_one(()) % 1_000_000;
    let (level, seed) = match &args[..] {
        [] => (Level::BEGINNER, any_seed),
        [name] => (level(name)?, any_seed),
        [name, seed] => (level(name)?, number("a seed", seed)?),
        _ => return Err("expected a level and a seed at most; try --help".into()),
    };
    // Refuse a crowded level now. If an opening fits in the middle, it fits anywhere.
    level.generate(Start::Opening, Pos::new(level.height() / 2, level.width() / 2), seed)?;
    let mut game = Game::from_level(level, Start::NoGuess, seed);
    let mut out = anstream::stdout();
    let mut prompt = |text: String| write!(out, "{text}\n> ").and_then(|()| out.flush());
    prompt(format!("Seed {seed}.\n{COMMANDS}\n{}", draw(&game, seed)))?;
    let (mut input, mut pending) = (Input::open(&Args::default())?, String::new());
    while let Some(line) = read_line(&mut input, &mut pending)? {
        let line = line.to_lowercase();
        let words = line.split(|c: char| c.is_whitespace() || ",;()".contains(c));
        // The player may copy a cell from a hint, as in `(row 2, col 3)`.
        let words: Vec<_> = words.filter(|word| !["", "row", "col"].contains(word)).collect();
        if let ["quit" | "q" | "exit"] = words[..] {
            break;
        }
        prompt(obey(&mut game, seed, &words).unwrap_or_else(|error| format!("error: {error}")))?;
    }
    output.line("")
}

/// Reads up to the next LF. `pending` keeps what has arrived beyond it for the next call.
fn read_line(input: &mut Input, pending: &mut String) -> Result<Option<String>> {
    let (mut end, mut piece) = (pending.find('\n'), String::new());
    while end.is_none() && input.read_piece(&mut piece)? {
        end = piece.find('\n').map(|at| pending.len() + at);
        *pending += &piece;
    }
    let line: String = pending.drain(..end.map_or(pending.len(), |end| end + 1)).collect();
    Ok((!line.is_empty()).then_some(line))
}

fn level(name: &str) -> Result<Level> {
    let lower_case = name.to_lowercase();
    let level = match (lower_case.as_str(), &lower_case.split('x').collect::<Vec<_>>()[..]) {
        ("beginner", _) => Level::BEGINNER,
        ("intermediate", _) => Level::INTERMEDIATE,
        ("expert", _) => Level::EXPERT,
        (_, [rows, cols, mines]) => {
            Level::new(number("rows", rows)?, number("columns", cols)?, number("mines", mines)?)?
        }
        _ => return Err(format!("expected a level, found {name:?}; try --help").into()),
    };
    if level.height().max(level.width()) > MAX_SIDE {
        return Err(format!("expected at most {MAX_SIDE} rows and columns, found {name}").into());
    }
    Ok(level)
}

fn number<T: FromStr>(what: &str, word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("expected {what} as a whole number, found {word:?}"))
}

fn obey(game: &mut Game, seed: u64, words: &[&str]) -> Result<String> {
    let pos = |row, col| Result::<_>::Ok(Pos::new(number("a row", row)?, number("a column", col)?));
    let action = match *words {
        ["reveal" | "r", row, col] => Move::Reveal(pos(row, col)?),
        [row, col] if row.starts_with(|c: char| c.is_ascii_digit()) => Move::Reveal(pos(row, col)?),
        ["flag" | "f", row, col] => Move::ToggleFlag(pos(row, col)?),
        ["chord" | "c", row, col] => Move::Chord(pos(row, col)?),
        ["undo" | "u"] => return Ok(if game.undo() { draw(game, seed) } else { NO_CHANGE.into() }),
        ["hint" | "h"] => return hint(game),
        _ => return Ok(COMMANDS.into()),
    };
    check_playing(game)?;
    Ok(match (game.play(action)?, action) {
        (Outcome::Unchanged, Move::Reveal(pos)) if game.view()[pos] == Tile::Flagged => {
            "That cell has a flag. Flag it again to take the flag off.".into()
        }
        (Outcome::Unchanged, _) => NO_CHANGE.into(),
        _ => draw(game, seed),
    })
}

fn check_playing(game: &Game) -> Result {
    match game.status() {
        Status::Playing => Ok(()),
        Status::Won => Err("the game is over: you won".into()),
        Status::Lost => Err("the game is over: you lost".into()),
    }
}

fn hint(game: &Game) -> Result<String> {
    check_playing(game)?;
    if game.unopened_count() == game.view().as_slice().len() {
        return Ok("The first reveal is safe anywhere.".into());
    }
    let hint = solver::next_hint(game.view(), game.total_mines())?;
    Ok(hint.ok_or("no cell is certain")?.to_string())
}
