//! Draws the shortest way through a maze.

mod cells;
#[path = "../common/mod.rs"]
mod common;
mod notation;
#[path = "../paste/mod.rs"]
mod paste;
mod spaces;

use std::process::ExitCode;

use cells::{Cell, Legend};
use common::{Args, Input, Output, Result};
use gridpuzzle::{Adjacency, Grid, Pos};
use paste::lines::{Line, Lines, check_characters, numbered, read_text};
use paste::{Found, Notation, find_board};
use spaces::{Maze, SHOW_FLOOR};

const HELP: &str = "\
Usage: maze [--cells CHARS] [FILE]

Draws the shortest way through the maze in FILE or standard input. If there is
no FILE and nothing is piped in, a built-in maze is solved.

# is a wall, . or a space is floor, S is the start and E is the end. The way is
drawn with *, or with another mark if the maze uses *.

  --cells CHARS  The four characters for the wall, the floor, the start and the
                 end, in that order, as in --cells '#.AB' or --cells 1023.";

const MAX_BYTES: usize = 1_000_000_000;

fn main() -> ExitCode {
    common::run(HELP, &["cells="], run)
}

fn run(args: &Args, output: &mut Output) -> Result {
    let legend = Legend::parse(args.flags.get("cells").map_or("#.SE", String::as_str))?;
    let (name, text) = read_input(args)?;
    let (maze, steps) = read_maze(&text, legend)
        .and_then(|maze| solve(maze, legend))
        .map_err(|error| format!("{name}: {error}"))?;
    let mut line = String::new();
    for row in maze.rows() {
        line.clear();
        line.extend(row.iter().map(|&cell| legend.character(cell)));
        output.line(&line)?;
    }
    output.line(format_args!("Steps: {steps}"))
}

/// Returns the name and the text of the maze that `args` ask for.
fn read_input(args: &Args) -> Result<(String, String)> {
    let mut input = Input::open(args)?;
    let is_named = !args.operands.is_empty();
    let text =
        if is_named || !input.is_typed { read_text(&mut input, MAX_BYTES)? } else { String::new() };
    if is_named || !text.trim().is_empty() {
        return Ok((input.name, text));
    }
    if args.flags.contains_key("cells") {
        return Err("--cells needs a maze; give a FILE, or - for standard input".into());
    }
    if !input.is_typed {
        common::note("the input is empty, so this is the built-in maze");
    }
    Ok(("built-in".into(), include_str!("../samples/maze.txt").into()))
}

fn read_maze(text: &str, legend: Legend) -> Result<Maze, String> {
    let is_cell = |c| legend.is_cell(c);
    let explain = |error: String| legend.explain(&error);
    let Found { mut lines, size } = find_board(&numbered(text), &legend).map_err(explain)?;
    if let Some((size, below)) = size
        && (!('0'..='9').any(is_cell) || is_size_among_digits(size, below.clone()))
    {
        paste::note_skipped(size, size.number);
        lines = below;
    }
    check_characters(&lines, |c| c.is_whitespace() || is_cell(c)).map_err(explain)?;
    spaces::read_maze(lines, legend)
}

/// Unlike a row, a size gives the number of rows `below` it, and differs from them in length.
fn is_size_among_digits<'a>(line: Line, below: impl Lines<'a>) -> bool {
    let cell_count = |line: Line| line.words().flat_map(str::chars).count();
    let mut rows = below.map(cell_count).filter(|&cells| cells > 0);
    let height = rows.clone().count().to_string();
    line.words().count() <= 2
        && line.text.split(|c: char| !c.is_numeric()).any(|number| number == height)
        && rows.next() != Some(cell_count(line))
}

/// Returns the maze with the way drawn in it, and the number of steps.
fn solve(maze: Maze, legend: Legend) -> Result<(Grid<Cell>, usize), String> {
    let Maze { cells: mut maze, has_margin } = maze;
    let start = find_only(&maze, Cell::Start, legend)?;
    let end = find_only(&maze, Cell::End, legend)?;
    let Some(way) = maze.shortest_path([start], end, Adjacency::FOUR, |_, &to| to != Cell::Wall)
    else {
        let margin = "; a shared indent and other spaces around the maze are read as margin";
        let advice =
            if has_margin { &format!("{margin}; if they are not, {SHOW_FLOOR}") } else { "" };
        return Err(format!("there is no way from {} to {}{advice}", legend.start, legend.end));
    };
    for &pos in &way[1..way.len() - 1] {
        maze[pos] = Cell::Way;
    }
    Ok((maze, way.len() - 1))
}

fn find_only(maze: &Grid<Cell>, wanted: Cell, legend: Legend) -> Result<Pos, String> {
    let count = maze.count(|&cell| cell == wanted);
    match maze.find(|&cell| cell == wanted) {
        Some(pos) if count == 1 => Ok(pos),
        _ => Err(format!("expected one {} in the maze, found {count}", legend.character(wanted))),
    }
}
