//! Floods, distances and paths, against relaxing every step until nothing improves.

use std::thread;

use gridpuzzle::{Adjacency, Grid, Pos};
use proptest::{collection::vec, prelude::*};

use crate::{
    common::seeded,
    model::{Moves, grids, moves, positions, probes},
};

/// One-way: any drop is allowed, but only a gentle climb.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "searches pass references")]
fn gentle(from: &u8, to: &u8) -> bool {
    *to <= from + 1
}

/// Some fall outside the grid, and some coincide.
fn places() -> impl Strategy<Value = Pos> {
    prop_oneof![(0..3_usize, 0..3_usize), (0..11_usize, 0..11_usize)]
        .prop_map(|(row, col)| Pos::new(row, col))
}

struct Model<'a> {
    grid: &'a Grid<u8>,
    starts: &'a [Pos],
    moves: &'a Moves,
    step_cost: &'a dyn Fn(Pos, Pos) -> Option<u64>,
}

impl Model<'_> {
    fn costs(&self) -> Grid<Option<u64>> {
        let (height, width) = (self.grid.height(), self.grid.width());
        let mut costs = Grid::from_fn(height, width, |pos| self.starts.contains(&pos).then_some(0));
        loop {
            let before = costs.clone();
            for from in positions(height, width) {
                for to in self.moves.neighbours(self.grid, from) {
                    let step = costs[from].zip((self.step_cost)(from, to));
                    let total = step.and_then(|(so_far, cost)| u64::checked_add(so_far, cost));
                    costs[to] = costs[to].into_iter().chain(total).min();
                }
            }
            if costs == before {
                return costs;
            }
        }
    }

    /// What `path` costs. It must lead from a start to `goal` by steps that are allowed.
    fn walk(&self, path: &[Pos], goal: Pos) -> u64 {
        assert!(self.starts.contains(&path[0]) && path.ends_with(&[goal]), "{path:?}");
        let steps = path.windows(2).map(|step| {
            assert!(self.moves.neighbours(self.grid, step[0]).contains(&step[1]), "{path:?}");
            (self.step_cost)(step[0], step[1]).expect("the step is allowed")
        });
        steps.sum()
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn searches_by_steps_match_the_model(
        grid in grids(12, 0..5_u8),
        starts in vec(places(), 0..4),
        goal in places(),
        moves in moves(),
    ) {
        let step_cost = &|from, to| gentle(&grid[from], &grid[to]).then_some(1);
        let model = Model { grid: &grid, starts: &starts, moves: &moves, step_cost };
        let (costs, adjacency) = (model.costs(), moves.adjacency());
        let cost = |pos| costs.get(pos).copied().flatten();

        let distances = grid.distances(starts.clone(), adjacency, gentle);
        for pos in probes(grid.height(), grid.width()) {
            prop_assert_eq!(distances.get(pos).map(|steps| steps as u64), cost(pos));
            prop_assert_eq!(distances.path_to(pos).map(|path| model.walk(&path, pos)), cost(pos));
        }
        let reached: Vec<_> = costs.find_all(Option::is_some).collect();
        let entries = reached.iter().map(|&pos| (pos, distances.get(pos).unwrap()));
        prop_assert!(distances.entries().eq(entries));

        let mut flooded = grid.flood(starts.clone(), adjacency, gentle);
        prop_assert!(flooded.is_sorted_by_key(|&pos| cost(pos)));
        flooded.sort();
        prop_assert_eq!(flooded, reached);

        let path = grid.shortest_path(starts.clone(), goal, adjacency, gentle);
        prop_assert_eq!(path.map(|path| model.walk(&path, goal)), cost(goal));
    }

    /// On a large grid a search starts with a hash map, and may change to an array on the way.
    #[test]
    fn unreached_rows_change_no_answer(
        grid in grids(12, 0..5_u8),
        starts in vec(places(), 0..4),
        goal in places(),
        mut moves in moves(),
        height in prop_oneof![Just(1100), Just(5000)],
    ) {
        const CLIFF: u8 = 100;
        // A longer step could wrap past the added rows.
        moves.offsets.retain(|by| by.rows.abs() < 20);
        let starts: Vec<_> = starts.into_iter().filter(|&start| grid.contains(start)).collect();
        let answers = |height| {
            let grid = Grid::from_fn(height, grid.width(), |pos| *grid.get(pos).unwrap_or(&CLIFF));
            let step_cost = |from, to| gentle(&grid[from], &grid[to]).then_some(grid[to].into());
            (
                grid.flood(starts.clone(), moves.adjacency(), gentle),
                grid.shortest_path(starts.clone(), goal, moves.adjacency(), gentle),
                grid.cheapest_path(starts.clone(), goal, moves.adjacency(), step_cost),
            )
        };
        prop_assert_eq!(answers(height), answers(40));
    }

    #[test]
    fn huge_costs_match_the_model(
        grid in grids(12, 0..8_u8),
        starts in vec(places(), 0..4),
        goal in places(),
        moves in moves(),
    ) {
        let prices = [0, 1, 63, 64, 1000, u64::MAX / 2, u64::MAX - 64, u64::MAX];
        let step_cost = &|_, to| Some(prices[usize::from(grid[to])]);
        let model = Model { grid: &grid, starts: &starts, moves: &moves, step_cost };
        let expected = model.costs().get(goal).copied().flatten();
        let route = grid.cheapest_path(starts.clone(), goal, moves.adjacency(), step_cost);
        prop_assert_eq!(route.as_ref().map(|route| route.cost), expected);
        prop_assert_eq!(route.map(|route| model.walk(&route.path, goal)), expected);
    }

    /// The closure keeps its own costs, as the recipe for arrival times does.
    #[test]
    fn step_cost_is_called_only_once_the_cost_of_from_is_final(
        grid in grids(9, 0..9_u8),
        starts in vec(places(), 0..4),
        goal in places(),
        moves in moves(),
    ) {
        let step_cost = &|from, to| Some(u64::from((grid[from] + 2 * grid[to]) % 7));
        let expected = Model { grid: &grid, starts: &starts, moves: &moves, step_cost }.costs();
        let mut costs = Grid::from_fn(grid.height(), grid.width(), |pos| {
            if starts.contains(&pos) { 0 } else { u64::MAX }
        });
        let route = grid.cheapest_path(starts.clone(), goal, moves.adjacency(), |from, to| {
            assert_eq!(Some(costs[from]), expected[from], "{from}");
            costs[to] = costs[to].min(costs[from] + step_cost(from, to)?);
            step_cost(from, to)
        });
        prop_assert_eq!(route.map(|route| route.cost), expected.get(goal).copied().flatten());
    }

    #[test]
    fn cheapest_paths_match_the_model(
        grid in grids(9, 0..9_u8),
        starts in vec(places(), 0..4),
        moves in moves(),
    ) {
        // Some steps are free, some forbidden, and the way back has another price.
        let step_cost = &|from, to| (grid[to] < 8).then(|| u64::from((grid[from] + 2 * grid[to]) % 7));
        let model = Model { grid: &grid, starts: &starts, moves: &moves, step_cost };
        let costs = model.costs();
        for goal in probes(grid.height(), grid.width()).into_iter().step_by(3) {
            let route = grid.cheapest_path(starts.clone(), goal, moves.adjacency(), step_cost);
            let expected = costs.get(goal).copied().flatten();
            prop_assert_eq!(route.as_ref().map(|route| route.cost), expected);
            prop_assert_eq!(route.map(|route| model.walk(&route.path, goal)), expected);
        }
    }
}

#[test]
fn a_search_for_a_goal_stops_there() {
    let grid = Grid::from_fn(60, 70, |pos| pos);
    let (start, four) = (Pos::new(30, 30), Adjacency::FOUR);
    for (goal, len) in [(Pos::new(31, 32), Some(4)), (Pos::new(60, 0), None)] {
        let mut furthest = 0;
        let mut look_at = |to: Pos| {
            furthest = furthest.max(start.manhattan_distance(to));
            true
        };
        let path = grid.shortest_path([start], goal, four, |_, &to| look_at(to));
        let route = grid.cheapest_path([start], goal, four, |_, to| look_at(to).then_some(1));
        assert_eq!((path.map(|path| path.len()), route.map(|route| route.path.len())), (len, len));
        assert!(furthest <= 4, "looked {furthest} steps away for {goal}");
    }
}

#[test]
fn a_cost_that_overflows_is_no_path() {
    let line = Grid::filled(1, 3, ());
    let cost_to = |col| {
        let (start, goal) = (Pos::new(0, 0), Pos::new(0, col));
        line.cheapest_path([start], goal, Adjacency::FOUR, |_, _| Some(u64::MAX)).map(|r| r.cost)
    };
    assert_eq!([0, 1, 2].map(cost_to), [Some(0), Some(u64::MAX), None]);
}

#[test]
fn a_long_corridor_needs_no_deep_stack() {
    let search = || {
        let gap = |row| if row % 4 == 1 { 399 } else { 0 };
        let open = Grid::from_fn(401, 400, |pos| pos.row % 2 == 0 || pos.col == gap(pos.row));
        let (start, end, four) = ([Pos::new(0, 0)], Pos::new(400, 399), Adjacency::FOUR);
        let len = 201 * 400 + 200;
        assert_eq!(open.flood(start, four, |_, &to| to).len(), len);
        assert_eq!(open.distances(start, four, |_, &to| to).get(end), Some(len - 1));
        assert_eq!(open.shortest_path(start, end, four, |_, &to| to).unwrap().len(), len);
        let route = open.cheapest_path(start, end, four, |_, to| open[to].then_some(1));
        assert_eq!(route.unwrap().path.len(), len);
        assert_eq!(open.regions(four, |a, b| a == b).get(end).unwrap().area, len);
    };
    thread::Builder::new().stack_size(64 * 1024).spawn(search).unwrap().join().unwrap();
}

#[test]
fn paths_with_diagonals_do_not_swerve() {
    let field = Grid::filled(9, 14, ());
    for start in field.positions().step_by(5) {
        let distances = field.distances([start], Adjacency::EIGHT, |(), ()| true);
        for goal in field.positions() {
            let shortest = field.shortest_path([start], goal, Adjacency::EIGHT, |(), ()| true);
            let cheapest = field.cheapest_path([start], goal, Adjacency::EIGHT, |_, _| Some(1));
            for path in [distances.path_to(goal), shortest, cheapest.map(|route| route.path)] {
                let path = path.unwrap();
                let steps = path.windows(2).map(|step| step[0].manhattan_distance(step[1]));
                assert_eq!(steps.sum::<usize>(), start.manhattan_distance(goal), "{path:?}");
            }
        }
    }
}
