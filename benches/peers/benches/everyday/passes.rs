//! Jobs that pass over the whole grid.

use std::hint::black_box;

use crate::job::{Cell, Job, sum_on_grid, sum_on_rows};

pub fn jobs<T: Cell, const COPY: u8>() -> Vec<Job<T>> {
    [&loops::<T, COPY>()[..], &chains::<T, COPY>(), &searches::<T, COPY>()].concat()
}

#[inline]
fn score<T: Cell>(row: usize, col: usize, cell: T) -> usize {
    cell.weight() * (100 * row + col)
}

fn sum_scores<T: Cell>(rows: &[Vec<T>]) -> usize {
    sum_on_rows(rows, |row, col| score(row, col, rows[row][col]))
}

fn loops<T: Cell, const COPY: u8>() -> [Job<T>; 3] {
    [
        Job {
            name: "`for` over `positions`",
            ours: |grid| sum_on_grid(grid, |pos| score(pos.row, pos.col, grid[pos])),
            theirs: sum_scores,
        },
        Job {
            name: "`for` over `positions`, backwards",
            ours: |grid| {
                let mut sum = 0;
                for pos in grid.positions().rev() {
                    sum += score(pos.row, pos.col, grid[pos]);
                }
                sum
            },
            theirs: |rows| {
                let mut sum = 0;
                for (row, cells) in rows.iter().enumerate().rev() {
                    for (col, &cell) in cells.iter().enumerate().rev() {
                        sum += score(row, col, cell);
                    }
                }
                sum
            },
        },
        Job {
            name: "`for` over `entries`",
            ours: |grid| {
                let mut sum = 0;
                for (pos, &cell) in grid.entries() {
                    sum += score(pos.row, pos.col, cell);
                }
                sum
            },
            theirs: sum_scores,
        },
    ]
}

fn chains<T: Cell, const COPY: u8>() -> [Job<T>; 5] {
    [
        Job {
            name: "`map` and `sum` of `positions`",
            ours: |grid| grid.positions().map(|pos| score(pos.row, pos.col, grid[pos])).sum(),
            theirs: sum_scores,
        },
        Job {
            name: "`map` and `sum` of `entries`",
            ours: |grid| grid.entries().map(|(pos, &cell)| score(pos.row, pos.col, cell)).sum(),
            theirs: sum_scores,
        },
        Job {
            name: "`collect` of `find_all`, one cell in ten",
            ours: |grid| black_box(grid.find_all(|cell| cell.is_wall()).collect::<Vec<_>>()).len(),
            theirs: collect_walls,
        },
        Job {
            name: "`sum` of each of `cols`",
            ours: |grid| {
                grid.cols().map(|col| col.map(|cell| cell.weight()).sum()).max().unwrap_or(0)
            },
            theirs: |rows| {
                let sum = |col: usize| rows.iter().map(|row| row[col].weight()).sum();
                (0..rows[0].len()).map(sum).max().unwrap_or(0)
            },
        },
        Job {
            name: "`sum` of the 5x5 `rect_around` each cell",
            ours: |grid| {
                let square = |pos| grid.rect_around(pos, 2).positions();
                sum_on_grid(grid, |pos| square(pos).map(|to| grid[to].weight()).sum())
            },
            theirs: |rows| {
                let span =
                    |centre: usize, len: usize| centre.saturating_sub(2)..len.min(centre + 3);
                sum_on_rows(rows, |row, col| {
                    let lines = rows[span(row, rows.len())].iter();
                    lines.flat_map(|line| &line[span(col, line.len())]).map(|c| c.weight()).sum()
                })
            },
        },
    ]
}

fn searches<T: Cell, const COPY: u8>() -> [Job<T>; 4] {
    [
        Job {
            name: "`find` over `positions`, no match",
            ours: |grid| {
                let absent = black_box(usize::MAX);
                grid.positions().find(|&pos| grid[pos].weight() == absent).map_or(0, |pos| pos.col)
            },
            theirs: find_in_rows,
        },
        Job {
            name: "`find` over `entries`, no match",
            ours: |grid| {
                let absent = black_box(usize::MAX);
                grid.entries()
                    .find(|(_, cell)| cell.weight() == absent)
                    .map_or(0, |(pos, _)| pos.col)
            },
            theirs: find_in_rows,
        },
        Job {
            name: "`filter` and `collect` of `positions`, one cell in ten",
            ours: |grid| {
                let walls = grid.positions().filter(|&pos| grid[pos].is_wall());
                black_box(walls.collect::<Vec<_>>()).len()
            },
            theirs: collect_walls,
        },
        Job {
            name: "`filter` and `collect` of `entries`, one cell in ten",
            ours: |grid| {
                let walls = grid.entries().filter(|(_, cell)| cell.is_wall());
                black_box(walls.map(|(pos, _)| pos).collect::<Vec<_>>()).len()
            },
            theirs: collect_walls,
        },
    ]
}

fn find_in_rows<T: Cell>(rows: &[Vec<T>]) -> usize {
    let absent = black_box(usize::MAX);
    rows.iter().find_map(|row| row.iter().position(|cell| cell.weight() == absent)).unwrap_or(0)
}

fn collect_walls<T: Cell>(rows: &[Vec<T>]) -> usize {
    let mut found = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let walls = cells.iter().enumerate().filter(|(_, cell)| cell.is_wall());
        found.extend(walls.map(|(col, _)| (row, col)));
    }
    black_box(found).len()
}
