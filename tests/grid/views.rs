//! Borrowed rectangles.

use gridpuzzle::{Grid, Pos, Rect, ShapeError};

use crate::model::{
    assert_yields, nested, numbered, panic_message, positions, probes, size, small_grids,
};

/// Every rectangle that fits, empty ones on the far edges included.
fn rects((height, width): (usize, usize)) -> impl Iterator<Item = Rect> {
    positions(height + 1, width + 1).into_iter().flat_map(move |corner| {
        let sizes = positions(height + 1 - corner.row, width + 1 - corner.col);
        sizes.into_iter().map(move |size| Rect::new(corner, size.row, size.col))
    })
}

fn cropped(grid: &Grid<usize>, Rect { top_left, height, width }: Rect) -> Grid<usize> {
    Grid::from_fn(height, width, |pos| {
        grid[Pos::new(top_left.row + pos.row, top_left.col + pos.col)]
    })
}

#[test]
fn a_view_reads_like_a_cropped_copy() {
    for grid in small_grids() {
        for rect in rects(size(&grid)) {
            let (view, copy) = (grid.view(rect).unwrap(), cropped(&grid, rect));
            assert_eq!((view.height(), view.width()), size(&copy));
            assert_eq!(view.to_grid(), copy);
            assert_eq!(view.to_string(), copy.to_string());
            assert_yields(|| view.rows().map(<[_]>::to_vec), &nested(&copy));
            assert!(view.iter().eq(&copy) && view.iter().rev().eq(copy.iter().rev()));
            assert!(copy.entries().all(|(pos, &cell)| view[pos] == cell));
            for pos in probes(rect.height, rect.width) {
                assert_eq!(view.get(pos), copy.get(pos));
            }
        }
    }
}

#[test]
fn a_mutable_view_writes_inside_its_rectangle_only() {
    for grid in small_grids() {
        for rect in rects(size(&grid)) {
            let (mut written, mut copy) = (grid.clone(), cropped(&grid, rect));
            let mut view = written.view_mut(rect).unwrap();
            assert_eq!(view.as_view(), grid.view(rect).unwrap());
            assert!(view.rows_mut().eq(copy.rows_mut()));
            assert!(view.rows_mut().rev().eq(copy.rows_mut().rev()));
            for pos in probes(rect.height, rect.width) {
                assert_eq!(view.get_mut(pos), copy.get_mut(pos));
            }
            view.fill(98);
            copy.positions().for_each(|pos| view[pos] += 1);
            for (pos, &cell) in written.entries() {
                assert_eq!(cell, if rect.contains(pos) { 99 } else { grid[pos] });
            }
        }
    }
}

#[test]
fn a_rectangle_past_an_edge_is_refused() {
    let (height, width, far) = (3, 4, usize::MAX);
    let mut grid = numbered(height, width);
    for (row, col, rows, cols) in
        [(1, 0, 3, 1), (0, 2, 1, 3), (4, 0, 0, 0), (0, 5, 0, 0), (far, 0, 2, 1), (0, 2, 1, far)]
    {
        let rect = Rect::new(Pos::new(row, col), rows, cols);
        let error = ShapeError::RectOutside { rect, height, width };
        assert_eq!(grid.view(rect).unwrap_err(), error);
        assert_eq!(grid.view_mut(rect).unwrap_err(), error);
    }
}

#[test]
fn indexing_outside_a_view_panics_where_the_grid_has_a_cell() {
    let mut grid = numbered(4, 4);
    let mut view = grid.view_mut(Rect::new(Pos::new(1, 1), 2, 1)).unwrap();
    for pos in [Pos::new(0, 1), Pos::new(2, 0)] {
        let expected = format!("{pos} is outside the 2x1 grid");
        assert_eq!(panic_message(|| view.as_view()[pos]), expected);
        assert_eq!(panic_message(|| view[pos]), expected);
        assert_eq!(panic_message(|| view[pos] = 0), expected);
    }
}

#[test]
fn views_are_equal_by_shape_and_cells() {
    let grid: Grid<char> = "abab\nbaba".parse().unwrap();
    let view = |col, height, width| grid.view(Rect::new(Pos::new(0, col), height, width)).unwrap();
    assert_eq!(view(0, 2, 2), view(2, 2, 2));
    assert_ne!(view(0, 2, 2), view(1, 2, 2));
    assert_ne!(view(0, 1, 2), view(0, 2, 1));
}
