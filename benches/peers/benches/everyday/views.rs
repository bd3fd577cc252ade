//! Jobs on a part of the grid.

use std::{hint::black_box, iter::zip};

use gridpuzzle::{Grid, GridView, Pos, Rect};

use crate::job::{Cell, Job, last_on_grid, last_on_rows, sum_on_grid, sum_on_rows};

/// All but the top row and the left column.
fn inner_view<T>(grid: &Grid<T>) -> GridView<'_, T> {
    black_box(grid.view(Rect::new(Pos::new(1, 1), grid.height() - 1, grid.width() - 1)).unwrap())
}

fn inner_rows<T>(rows: &[Vec<T>]) -> impl Iterator<Item = &[T]> {
    black_box(rows)[1..].iter().map(|row| &row[1..])
}

pub fn jobs<T: Cell, const COPY: u8>() -> Vec<Job<T>> {
    vec![
        Job {
            name: "`for` over a view's `iter`",
            ours: |grid| {
                let mut sum = 0;
                for cell in inner_view(grid).iter() {
                    sum += cell.weight();
                }
                sum
            },
            theirs: |rows| {
                let mut sum = 0;
                for row in inner_rows(rows) {
                    for cell in row {
                        sum += cell.weight();
                    }
                }
                sum
            },
        },
        Job {
            name: "`map` and `sum` of a view's `iter`",
            ours: |grid| inner_view(grid).iter().map(|cell| cell.weight()).sum(),
            theirs: |rows| inner_rows(rows).flatten().map(|cell| cell.weight()).sum(),
        },
        Job {
            name: "`==` of two equal views",
            ours: |grid| (inner_view(grid) == inner_view(grid)).into(),
            theirs: |rows| zip(inner_rows(rows), inner_rows(rows)).all(|(a, b)| a == b).into(),
        },
        Job {
            name: "`==` of a 2x2 pattern and the `view` at each cell",
            ours: |grid| {
                let side = black_box(2);
                let square = |pos| grid.view(Rect::new(pos, side, side));
                let pattern = square(Pos::new(0, 0)).unwrap();
                sum_on_grid(grid, |pos| square(pos).is_ok_and(|view| view == pattern).into())
            },
            theirs: |rows| {
                let side = black_box(2);
                sum_on_rows(rows, |row, col| {
                    let fits = row + side <= rows.len() && col + side <= rows[row].len();
                    let same = |down: usize| rows[row + down][col..][..side] == rows[down][..side];
                    (fits && (0..side).all(same)).into()
                })
            },
        },
        Job {
            name: "`to_grid` of a view",
            ours: |grid| last_on_grid(&inner_view(grid).to_grid()),
            theirs: |rows| last_on_rows(&inner_rows(rows).map(<[T]>::to_vec).collect::<Vec<_>>()),
        },
    ]
}
