//! The 8-puzzle. The position is the gap, and the state is the whole board.

use gridpuzzle::{CheapestPaths, Grid, Pos};

const SOLVED: &str = "123\n456\n78.";

/// Each tile beside the gap can slide into it.
fn slides(gap: Pos, tiles: Grid<char>) -> impl Iterator<Item = (Pos, Grid<char>, u64)> {
    tiles.neighbours4(gap).map(move |tile| {
        let mut tiles = tiles.clone();
        tiles.swap(gap, tile).unwrap();
        (tile, tiles, 1)
    })
}

fn solutions(start: &str) -> Option<CheapestPaths<Grid<char>>> {
    let [start, solved]: [Grid<char>; 2] = [start, SOLVED].map(|text| text.parse().unwrap());
    let home = |tile| solved.find(|&other| other == tile).unwrap();
    // A slide takes one tile one step, so this estimate is consistent.
    let steps_from_home = |gap, tiles: &Grid<char>| {
        let tiles = tiles.entries().filter(|&(pos, _)| pos != gap);
        tiles.map(|(pos, &tile)| pos.manhattan_distance(home(tile)) as u64).sum()
    };
    let gap = start.find(|&tile| tile == '.')?;
    let search = solved.explore_towards([(gap, start)], slides, steps_from_home);
    search.cheapest_paths(|reached| reached.state == solved)
}

#[test]
fn two_tiles_slide_home() {
    let path = solutions("123\n4.6\n758").unwrap().iter().next().unwrap();
    let boards: Vec<_> = path.iter().map(|(_, tiles)| tiles.to_string()).collect();
    assert_eq!(boards, ["123\n4.6\n758", "123\n456\n7.8", SOLVED]);
}

#[test]
fn the_hardest_boards_take_31_slides_in_40_ways() {
    for start in ["867\n254\n3.1", "647\n85.\n321"] {
        let paths = solutions(start).unwrap();
        assert_eq!((paths.cost(), paths.count()), (31, Some(40)));
    }
}

#[test]
fn two_swapped_tiles_cannot_be_put_right() {
    assert!(solutions("123\n456\n87.").is_none());
}
