//! Draws the game as text. `anstream` drops the colours if the output cannot show them.

use gridpuzzle::{
    Grid,
    minesweeper::{Clue, Game, Move, Status, Tile, three_bv},
};

/// The labels of rows and columns have room for two digits.
pub const MAX_SIDE: usize = 100;

/// On a wider board each cell takes two characters instead of three, so expert fits in 80 columns.
const MAX_ROOMY_WIDTH: usize = 26;

pub fn draw(game: &Game, seed: u64) -> String {
    let marks = marks(game);
    let cell_width = if marks.width() <= MAX_ROOMY_WIDTH { 3 } else { 2 };
    let mut lines = vec![String::new()];
    lines.extend(column_labels(marks.width()));
    for (row, marks) in marks.rows().enumerate() {
        let cells: String = marks.iter().map(|&mark| paint(mark, cell_width)).collect();
        lines.push(format!("{row:2}{cells}"));
    }
    lines.push(match game.status() {
        Status::Playing => format!("Mines left: {}", game.mines_left()),
        Status::Won => "You won.".into(),
        Status::Lost => "You lost: @ went off, * is a mine, ! is a wrong flag. Try undo.".into(),
    });
    lines.extend(summary(game, seed));
    lines.join("\n")
}

/// The column numbers. On a wide board they take two lines, with the tens above the units.
fn column_labels(width: usize) -> Vec<String> {
    let line =
        |label: fn(usize) -> String| format!("  {}", (0..width).map(label).collect::<String>());
    if width <= MAX_ROOMY_WIDTH {
        return vec![line(|col| format!("{col:3}"))];
    }
    let tens = line(|col| if col < 10 { "  ".into() } else { format!("{:2}", col / 10) });
    vec![tens, line(|col| format!("{:2}", col % 10))]
}

/// The score, and how to get the same board again. Returns `None` until the game is over.
/// The score is in 3BV, which is the fewest reveals that clear a board.
fn summary(game: &Game, seed: u64) -> Option<String> {
    let mines = game.solution()?.map(|&clue| clue == Clue::Mine);
    let (solved, total) = (game.three_bv_solved()?, three_bv(&mines));
    let first = game.moves().find_map(|action| match action {
        Move::Reveal(pos) => Some(pos),
        _ => None,
    })?;
    let level = format!("{}x{}x{}", mines.height(), mines.width(), game.total_mines());
    Some(format!(
        "3BV solved: {solved} of {total}\n\
         Level {level}, seed {seed}, first cell {first}.\n\
         For the same board, run `play {level} {seed}` and reveal {} {}.",
        first.row, first.col
    ))
}

/// The character of each cell. Once the game is over, these show the mines and the wrong flags.
fn marks(game: &Game) -> Grid<char> {
    let mut marks = Grid::from_fn(game.view().height(), game.view().width(), |pos| {
        match (game.view()[pos], game.solution().map(|clues| clues[pos])) {
            (Tile::Hidden, _) if game.status() == Status::Won => 'F',
            (Tile::Hidden, Some(Clue::Mine)) => '*',
            (Tile::Hidden, _) => '#',
            (Tile::Exploded, _) => '@',
            (tile, _) => tile.into(),
        }
    });
    game.wrong_flags().for_each(|pos| marks[pos] = '!');
    marks
}

fn paint(mark: char, width: usize) -> String {
    let colour = match mark {
        '1' => "94",
        '2' => "32",
        '3' => "91",
        '4'..='8' => "35",
        'F' => "1;33",
        '@' | '!' | '*' => "1;31",
        '-' => "2",
        _ => return format!("{mark:>width$}"),
    };
    format!("\x1b[{colour}m{mark:>width$}\x1b[0m")
}
