//! Paths over steps that cost nothing, against breadth-first search.

use gridpuzzle::{Adjacency, Direction, Grid, Pos};
use proptest::{bool::weighted, collection::vec, prelude::*};

use crate::{
    common::seeded,
    model::{grids, moves},
};

const ORIGIN: Pos = Pos::new(0, 0);

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_path_has_the_fewest_steps_if_every_step_costs_zero(
        is_open in grids(12, weighted(0.8)),
        starts in vec((0..9_usize, 0..9_usize).prop_map(|(row, col)| Pos::new(row, col)), 1..4),
        moves in moves(),
        heuristic_value in prop_oneof![Just(0), 0..100_u64],
    ) {
        let (is_open, adjacency) = (&is_open, moves.adjacency());
        let distances = is_open.distances(starts.clone(), adjacency, |_, &to| to);
        let nodes = starts.iter().map(|&start| (start, ()));
        let successors = |pos, ()| {
            is_open.neighbours(pos, adjacency).filter(|&to| is_open[to]).map(|to| (to, (), 0))
        };
        let mut dijkstra = is_open.explore(nodes.clone(), successors);
        let mut a_star = is_open.explore_towards(nodes, successors, |_, ()| heuristic_value);
        prop_assert_eq!(dijkstra.by_ref().count(), a_star.by_ref().count());
        for goal in is_open.positions() {
            let step_cost = |_, to| is_open[to].then_some(0);
            let route = is_open.cheapest_path(starts.clone(), goal, adjacency, step_cost);
            let expected = distances.get(goal).map(|step_count| step_count + 1);
            prop_assert_eq!(route.map(|route| route.path.len()), expected);
            prop_assert_eq!(dijkstra.path_to(goal, &()).map(|path| path.len()), expected);
            prop_assert_eq!(a_star.path_to(goal, &()).map(|path| path.len()), expected);
        }
    }
}

#[test]
fn a_path_with_diagonals_does_not_swerve() {
    let field = Grid::filled(9, 14, ());
    for (start, goal) in field.positions().step_by(5).zip(field.positions().cycle().step_by(37)) {
        let route = field.cheapest_path([start], goal, Adjacency::EIGHT, |_, _| Some(0)).unwrap();
        let lengths = route.path.array_windows().map(|&[from, to]| from.manhattan_distance(to));
        assert_eq!(lengths.sum::<usize>(), start.manhattan_distance(goal), "{route:?}");
    }
}

/// A weight above 1 makes the priority decrease at each wall.
#[test]
fn a_star_crosses_each_room_directly_with_any_weight() {
    let costs = &Grid::from_fn(15, 40, |pos| u64::from(pos.col % 10 == 5));
    let (start, goal) = (Pos::new(7, 0), Pos::new(7, 39));
    for weight in 0..4 {
        let successors = |pos, ()| costs.neighbours4(pos).map(|to| (to, (), costs[to]));
        let heuristic = |pos: Pos, (): &()| weight * ((44 - pos.col) / 10) as u64;
        let mut search = costs.explore_towards([(start, ())], successors, heuristic);
        assert_eq!(search.find(|reached| reached.pos == goal).unwrap().cost, 4);
        let path = search.path_to(goal, &()).unwrap();
        assert!(path.len() <= 40 + 2 * costs.height(), "weight {weight}: {path:?}");
    }
}

#[test]
fn zero_cost_turns_do_not_make_a_star_visit_every_tie() {
    let (field, goal) = (Grid::filled(100, 100, ()), Pos::new(99, 99));
    let successors = |pos: Pos, facing: Direction| {
        [(pos + facing, facing, 1), (pos, facing.turn_left(), 0), (pos, facing.turn_right(), 0)]
    };
    let heuristic = |pos: Pos, _: &Direction| pos.manhattan_distance(goal) as u64;
    let mut search = field.explore_towards([(ORIGIN, Direction::Up)], successors, heuristic);
    let visit_count = search.position(|reached| reached.pos == goal).unwrap();
    assert!(visit_count <= 4 * ORIGIN.manhattan_distance(goal), "{visit_count} visits");
}
