//! New grids made from old ones.

use std::fmt::Debug;

use gridpuzzle::{Grid, Pos, ShapeError};

use crate::model::{nested, numbered, size, small_grids};

#[test]
fn map_and_zip_go_cell_by_cell() {
    for grid in small_grids() {
        let (height, width) = size(&grid);
        let doubled = grid.map(|cell| 2 * cell);
        assert_eq!(doubled, Grid::from_fn(height, width, |pos| 2 * grid[pos]));
        let pairs = Grid::from_fn(height, width, |pos| (grid[pos], doubled[pos]));
        assert_eq!(grid.zip_with(&doubled, |&a, &b| (a, b)), Ok(pairs));
    }
}

#[test]
fn zip_refuses_another_shape_even_with_as_many_cells() {
    for (height, width) in [(2, 3), (0, 5)] {
        let error = numbered(height, width).zip_with(&numbered(width, height), |a, b| a + b);
        let (other_height, other_width) = (width, height);
        assert_eq!(error, Err(ShapeError::Mismatch { height, width, other_height, other_width }));
    }
}

#[test]
fn turns_and_flips_match_the_model() {
    for grid in small_grids() {
        let (height, width) = size(&grid);
        let transposed = Grid::from_fn(width, height, |pos| grid[Pos::new(pos.col, pos.row)]);
        assert_eq!(grid.transposed(), transposed);

        let mut rows = nested(&grid);
        rows.reverse();
        assert_eq!(Ok(grid.flipped_up_down()), Grid::from_vec(height, width, rows.concat()));
        // Reversing the cells reverses both axes.
        let mirrored = rows.concat().into_iter().rev().collect();
        assert_eq!(Ok(grid.flipped_left_right()), Grid::from_vec(height, width, mirrored));

        assert_eq!(grid.rotated_right(), transposed.flipped_left_right());
        assert_eq!(grid.rotated_left(), transposed.flipped_up_down());
    }
}

fn assert_turns<T: Clone + PartialEq + Debug>(grid: &Grid<T>) {
    let (height, width) = size(grid);
    let expected = |row: &dyn Fn(usize) -> usize, col: &dyn Fn(usize) -> usize| {
        Grid::from_fn(width, height, |pos| grid[Pos::new(row(pos.col), col(pos.row))].clone())
    };
    assert_eq!(grid.transposed(), expected(&|row| row, &|col| col));
    assert_eq!(grid.rotated_right(), expected(&|row| height - 1 - row, &|col| col));
    assert_eq!(grid.rotated_left(), expected(&|row| row, &|col| width - 1 - col));
}

#[test]
fn large_grids_turn_alike_whatever_their_cells() {
    for (height, width) in [(15, 40), (16, 16), (17, 16), (16, 33), (128, 129), (261, 143)] {
        let grid = numbered(height, width);
        assert_turns(&grid);
        assert_turns(&grid.map(|&cell| u8::try_from(cell % 251).unwrap()));
        assert_turns(&grid.map(|&cell| u16::try_from(cell).unwrap()));
        assert_turns(&grid.map(ToString::to_string));
    }
}

#[test]
fn padding_surrounds_the_grid() {
    for grid in small_grids() {
        for margin in 0..3 {
            let (height, width) = (grid.height() + 2 * margin, grid.width() + 2 * margin);
            let expected = Grid::from_fn(height, width, |pos| {
                let inner = Pos::new(pos.row.wrapping_sub(margin), pos.col.wrapping_sub(margin));
                grid.get(inner).copied().unwrap_or(99)
            });
            assert_eq!(grid.padded(margin, 99), expected);
        }
    }
}
