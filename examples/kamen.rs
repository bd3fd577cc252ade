//! Solves Kamen: throws stones into a board and prints where they end up.

mod common;
mod judge;

use std::process::ExitCode;

use common::{Args, Output, Result};
use gridpuzzle::kamen::{Board, Cell};
use judge::Reader;

const HELP: &str = "\
Usage: kamen [FILE]

Throws stones into a board and prints where they end up.

The input comes from FILE or standard input. It starts with the numbers of rows
and columns. The rows follow, with '.' for an empty cell, 'X' for a wall and 'O'
for a stone. Then come the number of throws and the column of each throw.
Columns count from 1.";

fn main() -> ExitCode {
    common::run(HELP, &[], solve)
}

fn solve(args: &Args, output: &mut Output) -> Result {
    let mut input = Reader::open(args)?;
    let size = input.size()?.ok_or_else(|| input.error("a board", "none"))?;
    let mut board = Board::new(input.grid(size, "'.', 'X' or 'O'", cell)?);
    let throws = input.number("the number of throws", 0..=usize::MAX)?;
    for _ in 0..throws {
        let col = input.number("a column", 1..=board.grid().width())?;
        board.drop_stone(col - 1).map_err(|_| {
            input.error("a column that is open at the top", format_args!("{col}, which is blocked"))
        })?;
    }
    input.end(format_args!("the throws, which number {throws}"))?;
    output.grid(board.grid())
}

fn cell(byte: u8) -> Option<Cell> {
    char::from(byte.to_ascii_uppercase()).try_into().ok()
}
