//! Solves the Minesweeper playing problem: prints each board as it looks after some clicks.

mod common;
mod judge;

use std::process::ExitCode;

use common::{Args, Output, Result};
use gridpuzzle::{Pos, minesweeper::Game};
use judge::Reader;

const HELP: &str = "\
Usage: minesweeper_game [FILE]

Plays clicks on Minesweeper boards. Prints each board as the player then sees
it, or \"GAME OVER\" if a click hit a mine.

The cases come from FILE or standard input. Each starts with its numbers of rows
and columns. The rows follow, with '*' for a mine and '-' for a safe cell. Then
come the number of clicks and the row and column of each click. Rows and columns
count from 1.";

fn main() -> ExitCode {
    common::run(HELP, &[], solve)
}

fn solve(args: &Args, output: &mut Output) -> Result {
    let mut input = Reader::open(args)?;
    while let Some(size) = input.size()? {
        let mines = input.mines(size)?;
        let (mut game, mut hit_mine) = (Game::new(&mines), false);
        for _ in 0..input.number("the number of clicks", 0..=usize::MAX)? {
            let row = input.number("the row of a click", 1..=mines.height())?;
            let col = input.number("the column of a click", 1..=mines.width())?;
            let click = Pos::new(row - 1, col - 1);
            // A game that is over refuses the click. But the judge's games do not end in a win, so
            // a mine that is hit after the board is cleared still counts.
            let _ = game.reveal(click);
            hit_mine |= mines[click];
        }
        if hit_mine { output.line("GAME OVER") } else { output.grid(game.view()) }?;
    }
    Ok(())
}
