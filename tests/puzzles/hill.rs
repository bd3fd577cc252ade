//! A maze with a height rule: a step may drop any distance, but climb one at most.

use gridpuzzle::{Adjacency, Grid, Pos};

const HILL: &str = "
0011223
0777773
1798654
0777770
0000000";

struct Hill {
    heights: Grid<u32>,
    top: Pos,
}

impl Hill {
    fn new() -> Self {
        let heights = Grid::parse_with(HILL, |c| c.to_digit(10)).unwrap();
        Self { top: heights.find(|&height| height == 9).unwrap(), heights }
    }

    fn climb(&self, starts: impl IntoIterator<Item = Pos>) -> Option<String> {
        let gentle = |from: &u32, to: &u32| *to <= from + 1;
        let path = self.heights.shortest_path(starts, self.top, Adjacency::FOUR, gentle)?;
        Some(path.iter().map(|&pos| self.heights[pos].to_string()).collect())
    }
}

#[test]
fn the_way_up_spirals() {
    assert_eq!(Hill::new().climb([Pos::new(3, 0)]).unwrap(), "010001122334567789");
}

#[test]
fn the_best_start_is_the_nearest_by_the_path() {
    let hill = Hill::new();
    let lowland = hill.heights.find_all(|&height| height == 0);
    assert_eq!(hill.climb(lowland).unwrap(), "01122334567789");
}

#[test]
fn the_way_down_is_straight() {
    let Hill { heights, top } = Hill::new();
    let steps = heights.distances([top], Adjacency::FOUR, |from, to| *to <= from + 1);
    assert!(steps.entries().eq(heights.positions().map(|pos| (pos, top.manhattan_distance(pos)))));
}

#[test]
fn the_least_effort_goes_round_the_hill() {
    let Hill { heights, .. } = Hill::new();
    let effort = |from, to| Some(1 + u64::from(heights[from].abs_diff(heights[to])));
    let route = heights.cheapest_path([Pos::new(4, 3)], Pos::new(0, 3), Adjacency::FOUR, effort);
    assert_eq!(route.map(|route| (route.path.len(), route.cost)), Some((11, 13)));
}
