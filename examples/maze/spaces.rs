//! Decides what the white space in a maze means, and so makes a rectangle of its lines.
//!
//! If the floor is visible, white space means nothing. If the floor is spaces, they are cells,
//! except for the *margin* around the maze.

use gridpuzzle::Grid;

use crate::{
    cells::{Cell, Legend},
    paste::{
        Notation,
        lines::{self, Line, Lines},
    },
};

/// The remedy wherever spaces are ambiguous.
pub const SHOW_FLOOR: &str = "write the floor with a visible character, such as '.'";

pub struct Maze {
    pub cells: Grid<Cell>,
    /// Whether the floor is spaces, and some spaces were left out as margin.
    pub has_margin: bool,
}

/// The lines must have only cells and white space.
pub fn read_maze<'a>(lines: impl Lines<'a>, legend: Legend) -> Result<Maze, String> {
    let rows = lines.clone().filter(|line| !is_white_space(*line));
    let shows_floor = rows.clone().any(|row| row.text.contains(|c| legend.is_empty_cell(c)));
    if shows_floor && !is_packed_with_spaces(&rows) {
        without_white_space(rows, legend)
    } else {
        with_spaces_as_floor(lines, legend, shows_floor)
    }
}

/// Whether the rows are a rectangle as they stand, with spaces among cells that are side by side.
fn is_packed_with_spaces<'a>(rows: &impl Lines<'a>) -> bool {
    let is_packed = |row: Line| row.text.split_whitespace().any(|run| length(run) > 1);
    let has_inner_space = |row: Line| row.text.trim().contains(char::is_whitespace);
    all_equal(rows.clone().map(|row| length(row.text)))
        && rows.clone().any(is_packed)
        && (rows.clone().any(has_inner_space) || !have_equal_trimmed_lengths(rows))
}

fn without_white_space<'a>(rows: impl Lines<'a>, legend: Legend) -> Result<Maze, String> {
    let (mut cells, mut first, mut height) = (Vec::new(), None, 0);
    for row in rows {
        let start = cells.len();
        cells
            .extend(row.text.chars().filter(|c| !c.is_whitespace()).filter_map(|c| legend.cell(c)));
        let this = (row.number, cells.len() - start);
        let first = *first.get_or_insert(this);
        if this.1 != first.1 {
            let (short, long) = if this.1 < first.1 { (this, first) } else { (first, this) };
            let (error, floor) = (lines::short_row(short, long), legend.character(Cell::Floor));
            return Err(format!("{error} (spaces do not count, since the floor is {floor:?})"));
        }
        height += 1;
    }
    let cells = Grid::from_vec(height, cells.len() / height, cells).expect("the rows are equal");
    Ok(Maze { cells, has_margin: false })
}

fn with_spaces_as_floor<'a>(
    lines: impl Lines<'a>,
    legend: Legend,
    shows_floor: bool,
) -> Result<Maze, String> {
    let rows = lines.clone().filter(|line| !is_white_space(*line));
    let margin = rows.clone().map(indent).min().unwrap_or(0);
    let pitch = spacing(&rows, legend);
    let ends = rows.clone().next().zip(rows.clone().last());
    let (top, bottom) = ends.ok_or_else(|| legend.explain("found no maze"))?;
    let is_walled = rows.clone().nth(2).is_some()
        && is_wall(top, pitch)
        && is_wall(bottom, pitch)
        && have_equal_trimmed_lengths(&rows);
    check_indents(&rows, top, is_walled)?;
    if pitch > 1 && !is_walled {
        let cause = "the spaces between the cells could be floor or only gaps";
        return Err(format!("line {}: {cause}; {SHOW_FLOOR}", top.number));
    }

    // Spaces to the right of the maze, above it or below it are floor if they complete a rectangle.
    let written = lines.clone().filter(|line| !line.text.is_empty());
    let keeps_edges =
        !shows_floor && !is_walled && all_equal(written.map(|line| length(line.text)));
    let is_double_spaced = is_walled && lines::is_double_spaced(rows.clone());
    let width = rows.clone().map(|row| length(row.text.trim_end())).max().unwrap_or(0);

    // The lines above the maze stay as empty ones, so that an error names the right line.
    let mut text = "\n".repeat(lines.clone().next().map_or(0, |first| first.number - 1));
    let mut has_margin = margin > 0;
    for line in lines.filter(|&line| !(is_double_spaced && is_white_space(line))) {
        let is_inside = (top.number..=bottom.number).contains(&line.number);
        if is_inside && is_white_space(line) && length(line.text) < width {
            let cause = "an empty line could be a row of floor or only a gap";
            return Err(format!("line {}: {cause}; delete it, or {SHOW_FLOOR}", line.number));
        }
        let kept = if keeps_edges { line.text } else { line.text.trim_end() };
        has_margin |= kept != line.text;
        let cells = kept.chars().skip(margin).step_by(pitch);
        text.extend(cells.map(|c| if c.is_whitespace() { ' ' } else { c }).chain(['\n']));
    }
    let cells = Grid::parse_padded(&text, Cell::Space, |c| legend.cell(c))
        .map_err(|error| error.to_string())?;
    Ok(Maze { cells, has_margin: has_margin && !shows_floor })
}

/// The distance between the columns of cells, which is 2 in `# # #`.
fn spacing<'a>(rows: &impl Lines<'a>, legend: Legend) -> usize {
    let visible = |row: Line<'a>| row.text.chars().enumerate().filter(|(_, c)| !c.is_whitespace());
    let mut columns = rows.clone().flat_map(visible).map(|(column, _)| column);
    let pitch = lines::pitch(columns.clone());
    // A few cells can be evenly spaced by chance, as in `S   E`. A dozen or a wall of three are
    // not.
    let wall = vec![legend.character(Cell::Wall).to_string(); 3].join(&" ".repeat(pitch - 1));
    let is_sure = columns.nth(11).is_some() || rows.clone().any(|row| row.text.contains(&wall));
    if is_sure { pitch } else { 1 }
}

/// Whether a row is an outer wall, which has at least three cells and may have doors one cell wide.
fn is_wall(row: Line, pitch: usize) -> bool {
    let is_open = row.text.trim().chars().step_by(pitch).map(char::is_whitespace);
    is_open.clone().nth(2).is_some()
        && !is_open.clone().zip(is_open.skip(1)).any(|(left, right)| left && right)
}

/// Refuses an indent that has slipped, and any tab but those that all rows start with.
fn check_indents<'a>(rows: &impl Lines<'a>, top: Line, is_walled: bool) -> Result<(), String> {
    let tabs = top.text.len() - top.text.trim_start_matches('\t').len();
    for row in rows.clone() {
        let (line, after_tabs) = (row.number, row.text.strip_prefix(&top.text[..tabs]));
        if after_tabs.is_none_or(|cells| cells.trim_end().contains('\t')) {
            return Err(format!("line {line}: a tab could be any number of cells; use spaces"));
        }
        if is_walled && indent(row) != indent(top) {
            let cause = format!("the indent differs from that of line {}", top.number);
            return Err(format!("line {line}: {cause}; line up the walls, or {SHOW_FLOOR}"));
        }
    }
    Ok(())
}

fn have_equal_trimmed_lengths<'a>(rows: &impl Lines<'a>) -> bool {
    all_equal(rows.clone().map(|row| length(row.text.trim())))
}

fn all_equal(mut lengths: impl Iterator<Item = usize>) -> bool {
    lengths.next().is_none_or(|first| lengths.all(|other| other == first))
}

fn is_white_space(line: Line) -> bool {
    line.text.trim_start().is_empty()
}

fn indent(line: Line) -> usize {
    line.text.chars().take_while(|c| c.is_whitespace()).count()
}

fn length(text: &str) -> usize {
    text.chars().count()
}
