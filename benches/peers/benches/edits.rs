//! Races each edit of a grid against the same edit of a `Vec<Vec<u8>>`.
//!
//! The edits come in pairs that restore the size of the board. Each is timed alone, and no board is
//! cloned, since a clone would hide the cost of the edit.

use std::{hint::black_box, iter::zip, time::Duration};

use gridpuzzle::Grid;

type Rows = Vec<Vec<u8>>;
type EditFn<Board> = Box<dyn Fn(&mut Board)>;

const SHAPES: [(usize, usize); 4] = [(4, 4), (9, 9), (19, 19), (400, 500)];
const CELLS_IN_A_ROUND: usize = 200_000;
/// How many times in a row an edit is made on each board.
const REPEAT_COUNT: usize = 4;
const ROUNDS: usize = 41;

struct Edit {
    name: String,
    ours: EditFn<Grid<u8>>,
    theirs: EditFn<Rows>,
}

impl Edit {
    fn new(
        name: impl Into<String>,
        ours: impl Fn(&mut Grid<u8>) + 'static,
        theirs: impl Fn(&mut Rows) + 'static,
    ) -> Self {
        Self { name: name.into(), ours: Box::new(ours), theirs: Box::new(theirs) }
    }
}

fn main() {
    let shapes = SHAPES.map(|(height, width)| format!("{height}×{width}"));
    println!("| Edit | {} |\n|---|--:|--:|--:|--:|", shapes.join(" | "));
    for pair in [
        make_row_edits("at the top", |_| 0),
        make_row_edits("at the bottom", |height| height),
        make_col_edits("in the middle", |width| width / 2),
        make_col_edits("on the right", |width| width),
        make_cell_edits(),
    ] {
        let speed_ups = SHAPES.map(|shape| measure_speed_ups(&pair, shape));
        for (index, edit) in pair.iter().enumerate() {
            let figures = speed_ups.map(|both| format!("{:.2}×", both[index]));
            println!("| {} | {} |", edit.name, figures.join(" | "));
        }
    }
}

/// `index` gives the index of the row from the height of the board without it.
fn make_row_edits(location: &str, index: impl Fn(usize) -> usize + Copy + 'static) -> [Edit; 2] {
    [
        Edit::new(
            format!("`insert_row` {location}"),
            move |grid| grid.insert_row(index(grid.height()), vec![1; grid.width()]).unwrap(),
            move |rows| rows.insert(index(rows.len()), vec![1; rows[0].len()]),
        ),
        Edit::new(
            format!("`remove_row` {location}"),
            move |grid| drop(black_box(grid.remove_row(index(grid.height() - 1)).unwrap())),
            move |rows| drop(black_box(rows.remove(index(rows.len() - 1)))),
        ),
    ]
}

/// `index` gives the index of the column from the width of the board without it.
fn make_col_edits(location: &str, index: impl Fn(usize) -> usize + Copy + 'static) -> [Edit; 2] {
    [
        Edit::new(
            format!("`insert_col` {location}"),
            move |grid| grid.insert_col(index(grid.width()), vec![1; grid.height()]).unwrap(),
            move |rows| rows.iter_mut().for_each(|row| row.insert(index(row.len()), 1)),
        ),
        Edit::new(
            format!("`remove_col` {location}"),
            move |grid| drop(black_box(grid.remove_col(index(grid.width() - 1)).unwrap())),
            move |rows| {
                let cells = rows.iter_mut().map(|row| row.remove(index(row.len() - 1)));
                black_box(cells.collect::<Vec<_>>());
            },
        ),
    ]
}

fn make_cell_edits() -> [Edit; 2] {
    let stripe = |row: usize, col: usize| u8::from((row + col).is_multiple_of(2));
    [
        Edit::new(
            "`fill`",
            |grid| grid.fill(1),
            |rows| rows.iter_mut().for_each(|row| row.fill(1)),
        ),
        Edit::new(
            "`for_each` of `entries_mut`",
            move |grid| grid.entries_mut().for_each(|(pos, cell)| *cell = stripe(pos.row, pos.col)),
            move |rows| {
                for (row, cells) in rows.iter_mut().enumerate() {
                    cells.iter_mut().enumerate().for_each(|(col, cell)| *cell = stripe(row, col));
                }
            },
        ),
    ]
}

fn measure_speed_ups(pair: &[Edit; 2], (height, width): (usize, usize)) -> [f64; 2] {
    let noise = peers::noise(height.max(width));
    let grid = Grid::from_fn(height, width, |pos| noise[pos]);
    let rows: Rows = grid.rows().map(<[u8]>::to_vec).collect();
    let board_count = CELLS_IN_A_ROUND / (height * width);
    let (mut grids, mut nested) = (vec![grid; board_count], vec![rows; board_count]);
    let mut times: [(Vec<Duration>, Vec<Duration>); 2] = Default::default();
    for _ in 0..peers::limit_rounds(ROUNDS) {
        for (edit, (ours, theirs)) in zip(pair, &mut times) {
            ours.push(time_edit(&mut grids, &edit.ours));
            theirs.push(time_edit(&mut nested, &edit.theirs));
            assert!(grids[0].rows().eq(&nested[0]), "{}: the boards differ", edit.name);
        }
    }
    times.map(|(ours, theirs)| peers::median(theirs).div_duration_f64(peers::median(ours)))
}

fn time_edit<Board>(boards: &mut [Board], edit: impl Fn(&mut Board)) -> Duration {
    peers::time(|| {
        for board in boards {
            (0..REPEAT_COUNT).for_each(|_| edit(black_box(board)));
        }
    })
}
