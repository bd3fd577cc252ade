//! Regions, against merging linked cells' labels one link at a time.

use gridpuzzle::{Adjacency, Direction, Grid, Offset, Pos, Rect};
use proptest::{prelude::*, sample::select};

use crate::{
    common::seeded,
    model::{Moves, grids, moves, probes, size, step},
};

type Joined = fn(&u8, &u8) -> bool;

/// Gives each cell the first position of its region.
fn naive_firsts(grid: &Grid<u8>, moves: &Moves, joined: Joined) -> Grid<Pos> {
    let mut firsts = Grid::from_fn(grid.height(), grid.width(), |pos| pos);
    for from in grid.positions() {
        for to in moves.neighbours(grid, from) {
            let (a, b) = (firsts[from], firsts[to]);
            if a != b && joined(&grid[from], &grid[to]) {
                firsts = firsts.map(|&first| if first == a.max(b) { a.min(b) } else { first });
            }
        }
    }
    firsts
}

/// Equal cells, a relation that is one-way, and one that is not transitive.
fn relations() -> impl Strategy<Value = Joined> {
    let relations: [Joined; 4] =
        [|a, b| a == b, |a, b| a / 2 == b / 2, |a, b| *a == b + 1, |a, b| a.abs_diff(*b) == 2];
    select(relations.to_vec())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn regions_match_the_model(grid in grids(12, 0..4_u8), moves in moves(), joined in relations()) {
        let regions = grid.regions(moves.adjacency(), joined);
        let firsts = naive_firsts(&grid, &moves, joined);
        let order: Vec<Pos> = grid.positions().filter(|&pos| firsts[pos] == pos).collect();
        prop_assert_eq!((regions.len(), regions.is_empty()), (order.len(), order.is_empty()));
        prop_assert_eq!(regions.labels(), &firsts.map(|first| order.binary_search(first).unwrap()));
        for pos in probes(grid.height(), grid.width()) {
            prop_assert_eq!(regions.get(pos).map(|region| &region.first), firsts.get(pos));
        }

        for (region, &first) in regions.iter().zip(&order) {
            let cells: Vec<Pos> = firsts.find_all(|&other| other == first).collect();
            let fenced = |&(pos, side): &(Pos, Direction)| {
                step(size(&grid), pos, side.into(), moves.wraps).is_none_or(|to| firsts[to] != first)
            };
            let sides = cells.iter().flat_map(|&pos| Direction::FOUR.map(|side| (pos, side)));
            let left = cells.iter().map(|pos| pos.col).min().unwrap();
            let right = cells.iter().map(|pos| pos.col).max().unwrap();
            let height = cells.last().unwrap().row + 1 - first.row;

            prop_assert_eq!((region.first, region.area), (first, cells.len()));
            prop_assert_eq!(region.perimeter, sides.filter(fenced).count());
            let bounds = Rect::new(Pos::new(first.row, left), height, right + 1 - left);
            prop_assert_eq!(region.bounds, bounds);
        }
    }
}

#[test]
fn one_way_offsets_link_both_ways() {
    let grid: Grid<char> = "aba\nbab".parse().unwrap();
    let downhill = Adjacency::new(&[Offset::new(1, -1), Offset::new(1, 1)]).unwrap();
    assert_eq!(grid.regions(downhill, |a, b| a == b).labels().to_string(), "010\n101");
}

#[test]
fn a_region_that_fills_a_torus_has_no_perimeter() {
    for (height, width) in [(1, 1), (1, 2), (2, 2), (3, 5)] {
        let regions = Grid::filled(height, width, 0).regions(Adjacency::FOUR.wrapping(), u8::eq);
        let measures: Vec<_> = regions.iter().map(|all| (all.area, all.perimeter)).collect();
        assert_eq!(measures, [(height * width, 0)]);
    }
}
