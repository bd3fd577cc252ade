//! Solves the Minesweeper numbering problem: prints each field with its numbers filled in.

mod common;
mod judge;

use std::process::ExitCode;

use common::{Args, Output, Result};
use gridpuzzle::minesweeper::annotate;
use judge::Reader;

const HELP: &str = "\
Usage: minesweeper_annotate [--english] [FILE]

Prints Minesweeper fields with their numbers filled in. Each field gets the
heading \"Campo #x:\".

The fields come from FILE or standard input, up to \"0 0\" or the end. Each starts
with its numbers of rows and columns. The rows follow, with '*' for a mine and
'.' for a safe cell.

  --english  Use the heading \"Field #x:\" instead.";

fn main() -> ExitCode {
    common::run(HELP, &["english"], solve)
}

fn solve(args: &Args, output: &mut Output) -> Result {
    let mut input = Reader::open(args)?;
    let heading = if args.flags.contains_key("english") { "\nField #" } else { "\nCampo #" };
    let mut field: u64 = 0;
    while let Some(size) = input.size()? {
        let clues = annotate(&input.mines(size)?);
        field += 1;
        let heading = if field == 1 { heading.trim_start() } else { heading };
        output.line(format_args!("{heading}{field}:"))?;
        output.grid(&clues)?;
    }
    Ok(())
}
