//! Changing a grid in place, also through a caller's code that panics or lies.

use std::iter::{self, zip};

use gridpuzzle::{Adjacency, Edge, EditError, Grid, Pos, Rect};

use crate::model::{nested, numbered, panic_message, probes, size, small_grids};

#[test]
fn rows_go_in_and_come_out() {
    for grid in small_grids() {
        let (height, width) = size(&grid);
        let new: Vec<_> = (100..100 + width).collect();
        for row in 0..=height {
            let (mut edited, mut model) = (grid.clone(), nested(&grid));
            model.insert(row, new.clone());
            edited.insert_row(row, new.clone()).unwrap();
            assert_eq!((nested(&edited), size(&edited)), (model, (height + 1, width)));
            assert_eq!(edited.remove_row(row).unwrap(), new);
            assert_eq!(edited, grid);
        }
    }
}

#[test]
fn columns_go_in_and_come_out() {
    let wide = [(1, 9), (2, 40), (3, 7), (11, 6)].map(|(height, width)| numbered(height, width));
    for grid in small_grids().chain(wide) {
        let (height, width) = size(&grid);
        let new: Vec<_> = (100..100 + height).collect();
        for (col, spare) in (0..=width).flat_map(|col| [(col, 0), (col, 1), (col, 100)]) {
            // Where the cells move to depends on the spare capacity.
            let mut cells = grid.clone().into_vec();
            cells.reserve_exact(spare);
            let mut edited = Grid::from_vec(height, width, cells).unwrap();
            let mut model = nested(&grid);
            zip(&mut model, &new).for_each(|(row, &cell)| row.insert(col, cell));
            edited.insert_col(col, new.clone()).unwrap();
            assert_eq!((nested(&edited), size(&edited)), (model, (height, width + 1)));
            assert_eq!(edited.remove_col(col).unwrap(), new);
            assert_eq!(edited, grid);
        }
    }
}

#[test]
fn only_a_0x0_grid_takes_its_size_from_the_first_row_or_column() {
    let (mut by_rows, mut by_cols) = (Grid::default(), Grid::default());
    for (at, line) in [[0, 1, 2], [3, 4, 5]].into_iter().enumerate() {
        by_rows.insert_row(at, line).unwrap();
        by_cols.insert_col(at, line).unwrap();
    }
    assert_eq!([by_rows, by_cols.transposed()], [numbered(2, 3), numbered(2, 3)]);

    let too_few = Err(EditError::TooFewCells { expected: 5, found: 3 });
    assert_eq!(numbered(0, 5).insert_row(0, [1, 2, 3]), too_few);
    assert_eq!(numbered(5, 0).insert_col(0, [1, 2, 3]), too_few);
    let too_many = Err(EditError::TooManyCells { expected: 0 });
    assert_eq!(numbered(5, 0).insert_row(0, [1, 2, 3]), too_many);
    assert_eq!(numbered(0, 5).insert_col(0, [1, 2, 3]), too_many);
}

#[test]
fn a_refused_edit_changes_nothing() {
    use EditError::{ColOutside, RowOutside, TooFewCells, TooManyCells};

    let (height, width) = (2, 3);
    let mut grid = numbered(height, width);
    let mut refuses = |edit: fn(&mut Grid<usize>) -> Result<(), EditError>, error| {
        assert_eq!(edit(&mut grid), Err(error));
        assert_eq!(grid, numbered(height, width));
    };
    refuses(|grid| grid.insert_row(3, [9; 3]), RowOutside { row: 3, height });
    refuses(|grid| grid.insert_col(4, [9; 2]), ColOutside { col: 4, width });
    refuses(|grid| grid.remove_row(2).map(drop), RowOutside { row: 2, height });
    refuses(|grid| grid.remove_col(3).map(drop), ColOutside { col: 3, width });
    refuses(|grid| grid.insert_row(0, [9; 2]), TooFewCells { expected: 3, found: 2 });
    refuses(|grid| grid.insert_col(0, [9; 1]), TooFewCells { expected: 2, found: 1 });
    refuses(|grid| grid.insert_row(0, iter::repeat(9)), TooManyCells { expected: 3 });
    refuses(|grid| grid.insert_col(0, iter::repeat(9)), TooManyCells { expected: 2 });
}

#[test]
fn swap_exchanges_two_cells_or_names_the_one_outside() {
    let (height, width) = (2, 3);
    let grid = numbered(height, width);
    for a in probes(height, width) {
        for b in probes(height, width) {
            let (mut swapped, mut expected) = (grid.clone(), grid.clone());
            let result = swapped.swap(a, b);
            if let Some(pos) = [a, b].into_iter().find(|&pos| !grid.contains(pos)) {
                assert_eq!(result, Err(EditError::Outside { pos, height, width }));
            } else {
                assert_eq!(result, Ok(()));
                (expected[a], expected[b]) = (grid[b], grid[a]);
            }
            assert_eq!(swapped, expected);
        }
    }
}

#[test]
fn fill_sets_every_cell() {
    for mut grid in small_grids() {
        let (height, width) = size(&grid);
        grid.fill(7);
        assert_eq!(grid, Grid::filled(height, width, 7));
    }
}

/// Yields `left` items while it claims to have `claimed`.
#[derive(Clone)]
struct Liar<T> {
    item: T,
    left: usize,
    claimed: usize,
}

impl<T: Clone> Iterator for Liar<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.left = self.left.checked_sub(1)?;
        Some(self.item.clone())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.claimed, Some(self.claimed))
    }
}

#[test]
fn the_items_of_an_iterator_count_and_its_claims_do_not() {
    for claimed in [0, 2, 3, 50] {
        for left in 0..5 {
            let (liar, honest) = (Liar { item: 9, left, claimed }, vec![9; left]);
            let (mut lied_to, mut expected) = (numbered(2, 3), numbered(2, 3));
            assert_eq!(lied_to.insert_row(1, liar.clone()), expected.insert_row(1, honest.clone()));
            assert_eq!(lied_to.insert_col(1, liar.clone()), expected.insert_col(1, honest));
            assert_eq!(lied_to, expected);

            let rows = Liar { item: liar, left: 2, claimed };
            assert_eq!(Grid::from_rows(rows), Ok(Grid::filled(2, left, 9)));
        }
    }
}

#[test]
fn an_iterator_that_panics_changes_nothing() {
    for good in 0..=3 {
        let cells = || iter::repeat_n(9, good).chain(iter::from_fn(|| panic!("boom")));
        let mut grid = numbered(3, 3);
        assert_eq!(panic_message(|| grid.insert_row(1, cells())), "boom");
        assert_eq!(panic_message(|| grid.insert_col(1, cells())), "boom");
        assert_eq!(grid, numbered(3, 3));
    }
}

#[test]
fn a_closure_that_panics_changes_nothing() {
    let grid = numbered(3, 4);
    let fuse = |&cell: &usize| if cell == 6 { panic!("boom") } else { true };
    let (start, four) = ([Pos::new(0, 0)], Adjacency::FOUR);
    let messages = [
        panic_message(|| grid.map(fuse)),
        panic_message(|| grid.zip_with(&grid, |cell, _| fuse(cell))),
        panic_message(|| grid.count_neighbours(Adjacency::EIGHT, fuse)),
        panic_message(|| grid.map_neighbourhoods(Edge::Wrap, |around| fuse(around.centre()))),
        panic_message(|| grid.distances(start, four, |_, to| fuse(to))),
        panic_message(|| grid.regions(four, |a, b| fuse(a) && fuse(b))),
    ];
    assert_eq!(messages, ["boom"; 6]);
    assert_eq!(grid, numbered(3, 4));
}

#[test]
fn a_clone_that_panics_leaves_a_whole_grid() {
    struct Fragile(bool);

    impl Clone for Fragile {
        fn clone(&self) -> Self {
            assert!(!self.0, "boom");
            Self(false)
        }
    }

    let mut grid = Grid::filled(2, 3, Fragile(false));
    let larger = Grid::from_fn(4, 4, |pos| Fragile(pos.row == 3));
    let rect = Rect::new(Pos::new(0, 1), 2, 2);
    assert_eq!(panic_message(|| grid.fill(Fragile(true))), "boom");
    assert_eq!(panic_message(|| grid.view_mut(rect).unwrap().fill(Fragile(true))), "boom");
    assert_eq!(panic_message(|| grid.clone_from(&larger)), "boom");
    assert_eq!((size(&grid), grid.as_slice().len()), ((2, 3), 6));
    for (height, width) in [(2, 3), (3, 2), (1, 3)] {
        let source = Grid::from_fn(height, width, |pos| Fragile(pos.col == 1));
        assert_eq!(panic_message(|| grid.clone_from(&source)), "boom");
        assert_eq!((size(&grid), grid.as_slice().len()), ((2, 3), 6));
    }

    let bottom = larger.view(Rect::new(Pos::new(2, 0), 2, 3)).unwrap();
    assert_eq!(panic_message(|| bottom.to_grid()), "boom");
}

#[test]
fn a_drop_that_panics_leaves_a_whole_grid() {
    /// Panics when it is dropped, if it holds `true`.
    #[derive(Clone)]
    struct Fragile(bool);

    impl Drop for Fragile {
        fn drop(&mut self) {
            assert!(!self.0, "boom");
        }
    }

    type Edit = fn(&mut Grid<Fragile>);

    let edits: [Edit; 6] = [
        |grid| drop(grid.remove_col(1)),
        |grid| drop(grid.remove_row(1)),
        |grid| grid.fill(Fragile(false)),
        |grid| grid.clone_from(&Grid::filled(1, 1, Fragile(false))),
        |grid| drop((grid.insert_col(0, [false; 3].map(Fragile)), grid.remove_col(2))),
        |grid| drop((grid.insert_row(0, vec![Fragile(false); grid.width()]), grid.remove_row(2))),
    ];
    for (edit, width) in edits.into_iter().flat_map(|edit| [(edit, 2), (edit, 9)]) {
        let mut grid = Grid::from_fn(3, width, |pos| Fragile(pos == Pos::new(1, 1)));
        assert_eq!(panic_message(|| edit(&mut grid)), "boom");
        assert_eq!(grid.as_slice().len(), grid.height() * grid.width());
    }
}
