//! Building a grid, reaching its cells and iterating over them.

use std::{collections::HashSet, iter::zip};

use gridpuzzle::{Grid, Pos, ShapeError};

use crate::model::{
    assert_yields, nested, numbered, panic_message, positions, probes, size, small_grids,
};

#[test]
fn constructors_agree_and_keep_the_shape() {
    for grid in small_grids() {
        let (height, width) = size(&grid);
        let mut asked = Vec::new();
        let computed = Grid::from_fn(height, width, |pos| {
            asked.push(pos);
            pos.row * width + pos.col
        });
        assert_eq!((&computed, size(&computed)), (&grid, (height, width)));
        assert_eq!(asked, positions(height, width));
        assert_eq!(Grid::filled(height, width, 7), grid.map(|_| 7));
        assert_eq!(grid.is_empty(), height == 0 || width == 0);

        let from_rows = Grid::from_rows(nested(&grid)).unwrap();
        assert_eq!(from_rows, if height == 0 { Grid::default() } else { grid });
    }
    assert_eq!(size(&Grid::filled(0, 5, ())), (0, 5));
    assert_eq!(size(&Grid::<u8>::default()), (0, 0));
}

#[test]
fn clone_from_copies_any_shape_over_any_other() {
    for source in small_grids() {
        for mut copy in small_grids().map(|grid| grid.map(|_| 99)) {
            copy.clone_from(&source);
            assert_eq!(copy, source);
        }
    }
}

#[test]
fn clone_from_reuses_the_memory_of_the_cells() {
    let mut copy = Grid::from_fn(2, 3, |_| Vec::with_capacity(100));
    copy.clone_from(&Grid::filled(2, 3, vec![7]));
    assert!(copy.iter().all(|list| *list == [7] && list.capacity() >= 100));
}

#[test]
fn a_wrong_number_of_cells_is_refused() {
    // The last product wraps round to zero.
    for (height, width, found) in [(2, 3, 5), (2, 3, 7), (0, 5, 5), (usize::MAX / 2 + 1, 2, 0)] {
        let error = Grid::from_vec(height, width, vec![0; found]).unwrap_err();
        assert_eq!(error, ShapeError::CellCount { height, width, found });
    }
}

#[test]
fn ragged_rows_are_refused() {
    for (lens, row, found) in [([2, 2, 1], 2, 1), ([2, 3, 1], 1, 3), ([0, 0, 4], 2, 4)] {
        let error = Grid::from_rows(lens.map(|len| vec![0; len])).unwrap_err();
        assert_eq!(error, ShapeError::RaggedRow { row, expected: lens[0], found });
    }
}

#[test]
fn shape_is_part_of_equality_and_hashing() {
    let distinct: HashSet<_> = small_grids().chain(small_grids()).collect();
    assert_eq!(distinct.len(), small_grids().count());
    assert_ne!(numbered(2, 3), numbered(3, 2));
    assert_ne!(numbered(0, 3), numbered(0, 2));
}

#[test]
fn access_checks_both_axes() {
    for mut grid in small_grids() {
        let mut model = nested(&grid);
        for pos in probes(grid.height(), grid.width()) {
            let expected = model.get_mut(pos.row).and_then(|row| row.get_mut(pos.col));
            assert_eq!(grid.contains(pos), expected.is_some());
            assert_eq!(grid.get(pos), expected.as_deref());
            assert_eq!(grid.get_mut(pos), expected);
        }
    }
}

#[test]
fn indexing_outside_panics_with_the_position_and_size() {
    let mut grid = numbered(3, 2);
    // A flat index would find this one in the next row.
    let past_the_row = Pos::new(0, 2);
    assert_eq!(panic_message(|| grid[past_the_row]), "(row 0, col 2) is outside the 3x2 grid");
    assert_eq!(panic_message(|| grid[past_the_row] = 0), "(row 0, col 2) is outside the 3x2 grid");
    assert_eq!(panic_message(|| grid[Pos::new(3, 0)]), "(row 3, col 0) is outside the 3x2 grid");
}

#[test]
fn cells_and_positions_come_in_reading_order() {
    for grid in small_grids() {
        let (positions, cells) = (positions(grid.height(), grid.width()), nested(&grid).concat());
        assert_yields(|| grid.positions(), &positions);
        assert_yields(|| grid.iter().copied(), &cells);
        assert_yields(|| grid.clone().into_iter(), &cells);
        assert_eq!(grid.clone().into_vec(), cells);

        let entries: Vec<_> = zip(positions, cells).collect();
        assert_yields(|| grid.entries().map(|(pos, &cell)| (pos, cell)), &entries);
        assert_yields(|| grid.clone().into_entries(), &entries);
        assert!(entries.iter().all(|&(pos, cell)| grid[pos] == cell));
    }
}

#[test]
fn rows_and_columns_match_the_model() {
    for grid in small_grids() {
        let rows = nested(&grid);
        let cols: Vec<Vec<_>> =
            (0..grid.width()).map(|col| rows.iter().map(|row| row[col]).collect()).collect();
        assert_yields(|| grid.rows().map(<[_]>::to_vec), &rows);
        assert_yields(|| grid.cols().map(|col| col.copied().collect()), &cols);
        for index in (0..7).chain([usize::MAX]) {
            assert_eq!(grid.row(index), rows.get(index).map(Vec::as_slice));
            match cols.get(index) {
                Some(col) => assert_yields(|| grid.col(index).unwrap().copied(), col),
                None => assert!(grid.col(index).is_none()),
            }
        }
    }
}

#[test]
fn every_way_of_writing_reaches_each_cell_once() {
    let writers: [fn(&mut Grid<usize>); 8] = [
        |grid| grid.iter_mut().for_each(|cell| *cell += 1),
        |grid| grid.as_mut_slice().iter_mut().for_each(|cell| *cell += 1),
        |grid| grid.positions().for_each(|pos| grid[pos] += 1),
        |grid| grid.rows_mut().flatten().for_each(|cell| *cell += 1),
        |grid| grid.rows_mut().rev().flatten().for_each(|cell| *cell += 1),
        |grid| (0..7).for_each(|at| grid.row_mut(at).into_iter().flatten().for_each(|c| *c += 1)),
        |grid| (0..7).for_each(|at| grid.col_mut(at).into_iter().flatten().for_each(|c| *c += 1)),
        |grid| {
            let width = grid.width();
            grid.entries_mut().for_each(|(pos, cell)| *cell = pos.row * width + pos.col + 1);
        },
    ];
    for grid in small_grids() {
        for write in writers {
            let mut written = grid.clone();
            write(&mut written);
            assert_eq!(written, grid.map(|cell| cell + 1));
        }
    }
}

#[test]
fn finding_goes_in_reading_order() {
    for grid in small_grids() {
        let wanted = |cell: &usize| cell % 4 == 3;
        let mut expected = positions(grid.height(), grid.width());
        expected.retain(|&pos| wanted(&grid[pos]));
        assert_eq!(grid.find(wanted), expected.first().copied());
        assert_eq!(grid.find_all(wanted).collect::<Vec<_>>(), expected);
        assert_eq!(grid.find_all(wanted).next_back(), expected.last().copied());
    }
}

#[test]
fn cells_are_counted_past_the_range_of_a_byte() {
    for (height, width) in [(0, 3), (1, 127), (2, 64), (3, 43), (20, 31)] {
        let grid = numbered(height, width);
        assert_eq!(grid.count(|_| true), height * width);
        assert_eq!(grid.count(|cell| cell % 3 == 0), (height * width).div_ceil(3));
    }
}

#[test]
fn grids_are_ordered_by_height_then_width_then_cells() {
    let grids = ["z", "ab", "ba", "a\na"].map(|text| text.parse::<Grid<char>>().unwrap());
    assert!(grids.is_sorted_by(|a, b| a < b));
}
