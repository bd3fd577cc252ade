//! Neighbours of one cell and of all cells.

use gridpuzzle::{Adjacency, AdjacencyError, Direction, Edge, Grid, Offset, Pos};
use proptest::prelude::*;

use crate::{
    common::seeded,
    model::{Moves, assert_yields, grids, moves, numbered, probes, size, small_grids, step},
};

fn naive_counts(grid: &Grid<bool>, moves: &Moves) -> Grid<u8> {
    Grid::from_fn(grid.height(), grid.width(), |pos| {
        moves.neighbours(grid, pos).into_iter().map(|pos| u8::from(grid[pos])).sum()
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn neighbours_match_the_model(grid in grids(8, any::<u8>()), moves in moves()) {
        let adjacency = moves.adjacency();
        for pos in probes(grid.height(), grid.width()) {
            let expected = moves.neighbours(&grid, pos);
            assert_yields(|| grid.neighbours(pos, adjacency), &expected);
            let entries: Vec<_> = expected.iter().map(|&pos| (pos, &grid[pos])).collect();
            assert_yields(|| grid.neighbour_entries(pos, adjacency), &entries);
        }
    }

    #[test]
    fn counts_match_the_model(grid in grids(20, any::<bool>()), moves in moves()) {
        let counts = grid.count_neighbours(moves.adjacency(), |&cell| cell);
        prop_assert_eq!(counts, naive_counts(&grid, &moves));
    }
}

#[test]
fn four_and_eight_are_in_reading_order() {
    assert_eq!(Adjacency::FOUR, Moves::four().adjacency());
    assert_eq!(Adjacency::EIGHT, Moves::eight().adjacency());
    for grid in small_grids() {
        for pos in probes(grid.height(), grid.width()) {
            assert_yields(|| grid.neighbours4(pos), &Moves::four().neighbours(&grid, pos));
            assert_yields(|| grid.neighbours8(pos), &Moves::eight().neighbours(&grid, pos));
        }
    }
}

#[test]
fn wrapping_on_a_narrow_grid_sees_what_a_tiled_one_would() {
    let torus = Adjacency::EIGHT.wrapping();
    let counts = |text: &str| {
        text.parse::<Grid<char>>().unwrap().count_neighbours(torus, |&c| c == '#').to_string()
    };
    assert_eq!(counts("#"), "8");
    assert_eq!(counts("#."), "26");
    assert_eq!(counts("#\n.\n."), "2\n3\n3");
    assert_eq!(counts("#.\n.."), "02\n24");

    let only = Pos::new(0, 0);
    assert!(numbered(1, 1).neighbours(only, torus).eq([only; 8]));
}

/// Large grids are counted in bands of about 8192 cells.
#[test]
fn counts_are_right_across_bands() {
    let tall = [(8191, 1), (8192, 1), (8193, 1), (16_385, 1), (4097, 2), (5463, 3), (129, 64)];
    let wide = [(1, 8193), (2, 8192), (3, 8191), (4, 8193), (5, 4096), (19, 1000)];
    for (height, width) in tall.into_iter().chain(wide) {
        let scattered = numbered(height, width).map(|cell| cell * cell % 1009 % 2 == 0);
        for grid in [scattered, Grid::filled(height, width, true)] {
            let mut asked = 0;
            let counts = grid.count_neighbours(Adjacency::EIGHT, |&cell| {
                asked += 1;
                cell
            });
            assert!(counts == naive_counts(&grid, &Moves::eight()), "{height}x{width}");
            assert_eq!(asked, height * width);
        }
    }
}

#[test]
fn neighbourhoods_match_the_model() {
    const OUTSIDE: usize = 999;
    for grid in small_grids().chain([numbered(3, 70)]) {
        for edge in [Edge::Fill(OUTSIDE), Edge::Wrap] {
            let mut positions = grid.positions();
            let centres = grid.map_neighbourhoods(edge, |around| {
                let pos = positions.next().unwrap();
                let cell = |by: Offset| {
                    step(size(&grid), pos, by, edge == Edge::Wrap).map_or(OUTSIDE, |to| grid[to])
                };
                for direction in Direction::EIGHT {
                    assert_eq!(around[direction], cell(direction.into()));
                }
                let expected: Vec<_> = Moves::eight().offsets.into_iter().map(cell).collect();
                assert_eq!(around.neighbours().map(|&cell| cell).as_slice(), expected);
                let even = expected.iter().filter(|&cell| cell % 2 == 0).count();
                assert_eq!(usize::from(around.count_neighbours(|cell| cell % 2 == 0)), even);
                *around.centre()
            });
            assert_eq!(centres, grid);
        }
    }
}

#[test]
fn bad_offsets_are_refused() {
    let along: Vec<_> = (0..49).map(|cols| Offset::new(0, cols)).collect();
    assert_eq!(Adjacency::new(&along), Err(AdjacencyError::TooMany(49)));
    for far in [Offset::new(128, 0), Offset::new(0, -128), Offset::new(isize::MIN, 0)] {
        assert_eq!(Adjacency::new(&[along[1], far]), Err(AdjacencyError::TooFar(far)));
    }
    let twice = [along[1], along[2], along[1]];
    assert_eq!(Adjacency::new(&twice), Err(AdjacencyError::Repeated(along[1])));
}
