//! Conway's Life on a torus.

use std::iter::successors;

use gridpuzzle::{Adjacency, Edge, Grid};

const GLIDER: &str = "
.#......
..#.....
###.....
........
........
........";

fn world(text: &str) -> Grid<bool> {
    Grid::parse_with(text, |c| Some(c == '#')).unwrap()
}

fn next(world: &Grid<bool>) -> Grid<bool> {
    world.map_neighbourhoods(Edge::Wrap, |around| {
        matches!((around.centre(), around.count_neighbours(|&live| live)), (true, 2) | (_, 3))
    })
}

fn generations(first: &Grid<bool>) -> impl Iterator<Item = Grid<bool>> + use<> {
    successors(Some(first.clone()), |world| Some(next(world)))
}

#[test]
fn a_glider_crosses_the_edges() {
    let split = "
#.....##
........
........
........
.......#
#.......";
    assert_eq!(generations(&world(GLIDER)).nth(4 * 22), Some(world(split)));
}

#[test]
fn a_glider_comes_home() {
    // It moves one cell diagonally in four generations, and 24 is the first multiple of 6 and 8.
    let glider = world(GLIDER);
    let period = (1..200).zip(generations(&glider).skip(1)).find(|(_, world)| *world == glider);
    assert_eq!(period.map(|(generation, _)| generation), Some(4 * 24));
}

#[test]
fn a_grid_of_counts_gives_the_same_step() {
    for world in generations(&world("#.##.\n.##..\n#...#\n..#..")).take(10) {
        let counts = world.count_neighbours(Adjacency::EIGHT.wrapping(), |&live| live);
        let stepped = world.zip_with(&counts, |&live, &count| count == 3 || (live && count == 2));
        assert_eq!(stepped, Ok(next(&world)));
    }
}
