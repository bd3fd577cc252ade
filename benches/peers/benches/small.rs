//! Races the calls that a solver repeats on small boards against plain code on a `Vec<Vec<T>>`.
//!
//! Each job runs on many different boards, so that the processor cannot learn their branches.

use std::{hint::black_box, iter::zip, mem};

use gridpuzzle::{
    Adjacency, Direction, Grid, Offset, Pos,
    kamen::{Board, Cell},
};

type Rows<T> = Vec<Vec<T>>;

const SHAPES: [(usize, usize); 4] = [(4, 4), (9, 9), (19, 19), (400, 500)];
const CELLS_IN_A_ROUND: usize = 200_000;
const ROUNDS: usize = 21;

fn main() {
    let shapes = SHAPES.map(|(height, width)| format!("{height}×{width}"));
    println!("| Job | {} |\n|---|--:|--:|--:|--:|", shapes.join(" | "));
    copy("`clone_from`", |byte| byte);
    copy("`clone_from`, with a list in each cell", |byte| vec![byte; 3]);
    find_all(1);
    find_all(50);
    short_runs();
    flood();
    count_islands(2);
    count_islands(60);
    kamen();
}

/// Prints one row of speed-ups. `cell` makes each cell of the boards from a random byte.
fn race<T: Clone>(
    name: &str,
    cell: impl Fn(u8) -> T,
    mut ours: impl FnMut(&Grid<T>) -> usize,
    mut theirs: impl FnMut(&Rows<T>) -> usize,
) {
    let noise = peers::noise(500);
    let speed_ups = SHAPES.map(|(height, width)| {
        // The two kinds are allocated in turns, so that neither gets the tidier part of the heap.
        let (grids, rows): (Vec<_>, Vec<_>) = noise.as_slice()[..CELLS_IN_A_ROUND]
            .chunks_exact(height * width)
            .map(|bytes| {
                let grid =
                    Grid::from_fn(height, width, |pos| cell(bytes[pos.row * width + pos.col]));
                let rows = to_rows(&grid);
                (grid, rows)
            })
            .unzip();
        speed_up(|| grids.iter().map(&mut ours).sum(), || rows.iter().map(&mut theirs).sum())
    });
    println!("| {name} | {} |", speed_ups.join(" | "));
}

fn speed_up(mut ours: impl FnMut() -> usize, mut theirs: impl FnMut() -> usize) -> String {
    assert_eq!(ours(), theirs(), "the answers differ");
    let (ours, theirs) = peers::median_times(ROUNDS, |_| ours(), |_| theirs());
    format!("{:.1}×", theirs.div_duration_f64(ours))
}

fn to_rows<T: Clone>(grid: &Grid<T>) -> Rows<T> {
    grid.rows().map(<[T]>::to_vec).collect()
}

fn colour(byte: u8) -> u8 {
    byte % 4
}

fn copy<T: Clone>(name: &str, cell: impl Fn(u8) -> T) {
    let (mut grid_copy, mut rows_copy) = (Grid::default(), Rows::new());
    let ours = |grid: &Grid<T>| {
        grid_copy.clone_from(grid);
        black_box(&grid_copy).height()
    };
    let theirs = |rows: &Rows<T>| {
        rows_copy.clone_from(rows);
        black_box(&rows_copy).len()
    };
    race(name, cell, ours, theirs);
}

fn find_all(percent: usize) {
    let ours = |grid: &Grid<bool>| grid.find_all(|&is_box| is_box).map(score).sum();
    let theirs = |rows: &Rows<bool>| {
        let mut sum = 0;
        for (row, cells) in rows.iter().enumerate() {
            let boxes = cells.iter().enumerate().filter(|&(_, &is_box)| is_box);
            sum += boxes.map(|(col, _)| score(Pos::new(row, col))).sum::<usize>();
        }
        sum
    };
    let name = format!("`map` and `sum` of `find_all`, {percent}% matching");
    race(&name, |byte| usize::from(byte) * 100 / 256 < percent, ours, theirs);
}

fn score(pos: Pos) -> usize {
    100 * pos.row + pos.col
}

/// The rival's step.
#[inline]
fn cell_at(rows: &Rows<u8>, pos: Pos) -> Option<u8> {
    rows.get(pos.row)?.get(pos.col).copied()
}

fn short_runs() {
    let ours = |grid: &Grid<u8>| {
        let run =
            |pos, way| grid.ray(pos, way).skip(1).take_while(move |&to| grid[to] == grid[pos]);
        let runs = |pos| Direction::EIGHT.into_iter().map(move |way| run(pos, way).count());
        grid.positions().map(|pos| runs(pos).sum::<usize>()).sum()
    };
    let theirs = |rows: &Rows<u8>| {
        let mut sum = 0;
        for (row, cells) in rows.iter().enumerate() {
            for (col, &colour) in cells.iter().enumerate() {
                for by in Direction::EIGHT.map(Offset::from) {
                    let cell = |steps| cell_at(rows, Pos::new(row, col) + by * steps);
                    sum += (1..isize::MAX).take_while(|&steps| cell(steps) == Some(colour)).count();
                }
            }
        }
        sum
    };
    race("`take_while` along a `ray`, short runs in eight directions", colour, ours, theirs);
}

fn flood() {
    let ours = |grid: &Grid<u8>| {
        let centre = Pos::new(grid.height() / 2, grid.width() / 2);
        grid.flood([centre], Adjacency::FOUR, |from, to| from == to).len()
    };
    let theirs = |rows: &Rows<u8>| {
        let (height, width) = (rows.len(), rows[0].len());
        let centre = Pos::new(height / 2, width / 2);
        let (mut seen, mut group, mut done) = (vec![false; height * width], vec![centre], 0);
        seen[centre.row * width + centre.col] = true;
        while let Some(&from) = group.get(done) {
            done += 1;
            for to in Direction::FOUR.map(|way| from + way) {
                if cell_at(rows, to) == Some(rows[from.row][from.col])
                    && !mem::replace(&mut seen[to.row * width + to.col], true)
                {
                    group.push(to);
                }
            }
        }
        black_box(group).len()
    };
    race("`flood` of one small group", colour, ours, theirs);
}

/// The rival runs a flood fill from each cell of land that it has not visited.
fn count_islands(land_percent: usize) {
    let ours = |grid: &Grid<u8>| {
        let regions = grid.regions(Adjacency::FOUR, |a, b| a == b);
        regions.iter().filter(|region| grid[region.first] == 1).count()
    };
    let theirs = |rows: &Rows<u8>| {
        let width = rows[0].len();
        let (mut visited, mut stack) = (vec![false; rows.len() * width], Vec::new());
        let mut visit = |pos: Pos| {
            cell_at(rows, pos) == Some(1)
                && !mem::replace(&mut visited[pos.row * width + pos.col], true)
        };
        let mut island_count = 0;
        for (row, cells) in rows.iter().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                if cell == 1 && visit(Pos::new(row, col)) {
                    island_count += 1;
                    stack.push(Pos::new(row, col));
                    while let Some(from) = stack.pop() {
                        for to in Direction::FOUR.map(|direction| from + direction) {
                            if visit(to) {
                                stack.push(to);
                            }
                        }
                    }
                }
            }
        }
        island_count
    };
    let name = format!("counting islands with `regions`, {land_percent}% land");
    race(&name, |byte| u8::from(usize::from(byte) * 100 / 256 < land_percent), ours, theirs);
}

/// Tries every sequence of five throws on an empty board of seven columns.
fn kamen() {
    for height in [6, 30] {
        let cells = Grid::filled(height, 7, Cell::Empty);
        let (mut rows, mut board) = (to_rows(&cells), Board::new(cells));
        let speed_up = speed_up(
            || look_ahead(&mut board, black_box(5)),
            || look_ahead_by_hand(&mut rows, black_box(5)),
        );
        println!("\nKamen, `drop_stone` and `undo` on {height} rows: {speed_up}");
    }
}

fn look_ahead(board: &mut Board, depth: usize) -> usize {
    let mut sum = 0;
    for col in 0..board.grid().width() {
        let Ok(rest) = board.drop_stone(col) else { continue };
        sum += rest.row + if depth > 1 { look_ahead(board, depth - 1) } else { 0 };
        board.undo();
    }
    sum
}

fn look_ahead_by_hand(rows: &mut Rows<Cell>, depth: usize) -> usize {
    let mut sum = 0;
    for col in 0..rows[0].len() {
        let Some(rest) = fall(rows, col) else { continue };
        rows[rest.row][rest.col] = Cell::Stone;
        sum += rest.row + if depth > 1 { look_ahead_by_hand(rows, depth - 1) } else { 0 };
        rows[rest.row][rest.col] = Cell::Empty;
    }
    sum
}

fn fall(rows: &Rows<Cell>, mut col: usize) -> Option<Pos> {
    if rows[0][col] != Cell::Empty {
        return None;
    }
    for (row, (here, below)) in zip(rows, &rows[1..]).enumerate() {
        let is_open = |col| here.get(col) == Some(&Cell::Empty) && below[col] == Cell::Empty;
        match below[col] {
            Cell::Empty => {}
            Cell::Stone if is_open(col.wrapping_sub(1)) => col -= 1,
            Cell::Stone if is_open(col + 1) => col += 1,
            Cell::Stone | Cell::Wall => return Some(Pos::new(row, col)),
        }
    }
    Some(Pos::new(rows.len() - 1, col))
}
