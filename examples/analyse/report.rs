//! The answer: a table of odds, the hints and the best move.

use gridpuzzle::{
    Grid,
    minesweeper::{
        Tile,
        solver::{self, SolveError},
    },
};

use crate::common::note;

pub fn report(view: &Grid<Tile>, mines: usize) -> Result<String, SolveError> {
    let mut lines = table_of_odds(view, &solver::probabilities(view, mines)?);
    lines.push(String::new());
    match solver::hints(view, mines) {
        Ok(hints) if hints.is_empty() => lines.push("No hidden cell is certain.".into()),
        Ok(hints) => lines.extend(hints.iter().map(ToString::to_string)),
        Err(error) => note(format_args!("the hints are left out: {error}")),
    }
    lines.push(match solver::best_move(view, mines) {
        Err(SolveError::NoMove) => "Best move: none, since every safe cell is open".into(),
        best => format!("Best move: {}", best?),
    });
    Ok(lines.join("\n"))
}

fn table_of_odds(view: &Grid<Tile>, chances: &Grid<f64>) -> Vec<String> {
    let labels = Vec::from_fn(view.width(), |col| format!("{col:5}"));
    let mut lines = vec![format!("   {}", labels.concat())];
    for (row, (tiles, chances)) in view.rows().zip(chances.rows()).enumerate() {
        let cells = tiles.iter().zip(chances).map(|(&tile, &chance)| draw(tile, chance));
        lines.push(format!("{row:3}{}", cells.collect::<String>()));
    }
    lines
}

/// Draws a cell five characters wide. `anstream` drops the colour if the output cannot show it.
fn draw(tile: Tile, chance: f64) -> String {
    if !matches!(tile, Tile::Hidden | Tile::Flagged) {
        return format!("{tile:>5}");
    }
    // A cell that is nearly certain must not be rounded to look it.
    let percent = format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0));
    let (colour, text) = match chance {
        ..=0.0 => ("1;32", "safe"),
        1.0.. => ("1;31", "mine"),
        ..0.2 => ("32", percent.as_str()),
        ..0.5 => ("33", percent.as_str()),
        _ => ("31", percent.as_str()),
    };
    format!("\x1b[{colour}m{text:>5}\x1b[0m")
}
