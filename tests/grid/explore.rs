//! Searches over states, against Bellman-Ford over every (position, state).

use std::{
    cell::Cell,
    collections::BTreeMap,
    hash::Hash,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
};

use gridpuzzle::{Adjacency, Direction, Grid, Pos, Reached};
use proptest::{collection::vec, prelude::*};

use crate::{
    common::seeded,
    graphs::{Node, STATES, any_costs, graphs, modest_costs, random_tolls, scatter},
    model::probes,
};

const ORIGIN: Pos = Pos::new(0, 0);

fn sorted_costs(reached: &[Reached<u8>]) -> Vec<(Node, u64)> {
    let mut costs: Vec<_> = reached.iter().map(|one| ((one.pos, one.state), one.cost)).collect();
    costs.sort_unstable();
    costs
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_node_comes_once_and_cheapest_first(graph in graphs(any_costs())) {
        let moves = |pos, state| graph.moves(pos, state);
        let mut search = graph.grid.explore(graph.starts.clone(), moves);
        let reached: Vec<_> = search.by_ref().collect();
        prop_assert!(reached.is_sorted_by_key(|one| one.cost));
        prop_assert_eq!(sorted_costs(&reached), Vec::from_iter(graph.bellman_ford()));
        prop_assert_eq!(search.next(), None);
    }

    #[test]
    fn only_what_was_yielded_has_a_cost_and_a_path(
        graph in graphs(any_costs()),
        count in 0..30_usize,
    ) {
        let moves = |pos, state| graph.moves(pos, state);
        let mut search = graph.grid.explore(graph.starts.clone(), moves);
        let reached: Vec<_> = search.by_ref().take(count).collect();
        let costs = BTreeMap::from_iter(sorted_costs(&reached));
        let corner = probes(3, 3).into_iter().flat_map(|pos| [(pos, 0), (pos, STATES)]);
        for (pos, state) in graph.edges.iter().map(|&(_, to, _)| to).chain(corner) {
            let expected = costs.get(&(pos, state)).copied();
            prop_assert_eq!(search.cost_to(pos, &state), expected);
            let path = search.path_to(pos, &state);
            prop_assert_eq!(path.map(|path| graph.walk(&path, (pos, state))), expected);
        }
    }

    #[test]
    fn a_consistent_estimate_gives_the_cheapest_costs(mut graph in graphs(modest_costs())) {
        // Each move is made to cost at least what it lowers the estimate by.
        let estimate = |pos: Pos, state: &u8| scatter(pos, *state) as u64 % 90;
        for (from, to, cost) in &mut graph.edges {
            *cost += estimate(from.0, &from.1).saturating_sub(estimate(to.0, &to.1));
        }
        let moves = |pos, state| graph.moves(pos, state);
        let search = graph.grid.explore_towards(graph.starts.clone(), moves, estimate);
        let reached: Vec<_> = search.collect();
        prop_assert!(reached.is_sorted_by_key(|one| one.cost + estimate(one.pos, &one.state)));
        prop_assert_eq!(sorted_costs(&reached), Vec::from_iter(graph.bellman_ford()));
    }

    #[test]
    fn any_estimate_reaches_everything_by_real_paths(
        graph in graphs(modest_costs()),
        guesses in vec(any_costs(), 1..20),
    ) {
        // It does not even give the same answer twice.
        let mut guesses = guesses.into_iter().cycle();
        let estimate = |_: Pos, _: &u8| guesses.next().unwrap();
        let moves = |pos, state| graph.moves(pos, state);
        let mut search = graph.grid.explore_towards(graph.starts.clone(), moves, estimate);
        let reached: Vec<_> = search.by_ref().collect();
        let costs = sorted_costs(&reached);
        prop_assert!(costs.iter().map(|&(node, _)| node).eq(graph.bellman_ford().into_keys()));
        for (node, yielded_at) in costs {
            let cost = graph.walk(&search.path_to(node.0, &node.1).unwrap(), node);
            prop_assert_eq!(search.cost_to(node.0, &node.1), Some(cost));
            prop_assert!(cost <= yielded_at);
        }
    }

    #[test]
    fn an_estimate_that_is_never_too_high_gives_the_cheapest_goals(
        graph in graphs(modest_costs()),
        quarters in vec(0..=4_u64, 7),
    ) {
        let is_goal = |pos, state| scatter(pos, state).is_multiple_of(9);
        let estimate = |pos, &state: &u8| {
            let to_goal = graph.cost_to_nearest((pos, state), |(pos, state)| is_goal(pos, state));
            to_goal.unwrap_or(1 << 50) * quarters[scatter(pos, state) % 7] / 4
        };
        let moves = |pos, state| graph.moves(pos, state);
        let search = graph.grid.explore_towards(graph.starts.clone(), moves, estimate);
        let goals: Vec<_> = search.filter(|one| is_goal(one.pos, one.state)).collect();
        let mut expected = graph.bellman_ford();
        expected.retain(|&(pos, state), _| is_goal(pos, state));
        prop_assert!(goals.is_sorted_by_key(|goal| goal.cost));
        prop_assert_eq!(sorted_costs(&goals), Vec::from_iter(expected));
    }

    #[test]
    fn a_caught_panic_loses_no_node(graph in graphs(modest_costs()), period in 3..10_u32) {
        // Once the starts are in, every so many calls of the two closures panic.
        let (is_started, calls) = (Cell::new(false), Cell::new(0));
        let may_panic = || {
            calls.set(calls.get() + 1);
            if is_started.get() && calls.get() % period == 0 {
                resume_unwind(Box::new(()));
            }
        };
        let moves = |pos, state| {
            may_panic();
            graph.moves(pos, state)
        };
        let estimate = |_: Pos, _: &u8| {
            may_panic();
            0
        };
        let mut search = graph.grid.explore_towards(graph.starts.clone(), moves, estimate);
        is_started.set(true);
        let tries = std::iter::repeat_with(|| catch_unwind(AssertUnwindSafe(|| search.next())));
        let reached: Vec<_> = tries.flatten().map_while(|next| next).collect();
        prop_assert_eq!(sorted_costs(&reached), Vec::from_iter(graph.bellman_ford()));
    }

    #[test]
    fn the_lowest_cost_plus_estimate_is_always_next(
        graph in graphs(modest_costs()),
        guesses in vec(modest_costs(), 7),
    ) {
        let estimate = |pos: Pos, state: &u8| guesses[scatter(pos, *state) % 7];
        let mut waiting: Vec<(Node, u64)> = graph.starts.iter().map(|&start| (start, 0)).collect();
        let mut done = Vec::new();
        let calls = Cell::new(0);
        let moves = |pos, state| {
            calls.set(calls.get() + 1);
            graph.moves(pos, state)
        };
        for next in graph.grid.explore_towards(graph.starts.clone(), moves, estimate) {
            waiting.retain(|(node, _)| graph.grid.contains(node.0) && !done.contains(node));
            let totals = waiting.iter().map(|((pos, state), cost)| cost + estimate(*pos, state));
            let total = next.cost + estimate(next.pos, &next.state);
            let lowest = totals.min().unwrap();
            // Only a node that was expanded again can open a cheaper way than those that wait here.
            let has_reopened = calls.get() > done.len();
            prop_assert!(total == lowest || (has_reopened && total < lowest));
            done.push((next.pos, next.state));
            let onward = graph.moves(next.pos, next.state);
            waiting.extend(onward.map(|(pos, state, cost)| ((pos, state), next.cost + cost)));
        }
    }
}

#[test]
fn moves_are_asked_for_only_when_more_is_wanted() {
    let mut asked = Vec::new();
    let search = Grid::filled(1, 9, ()).explore([(ORIGIN, ())], |pos, ()| {
        asked.push(pos.col);
        [(Pos::new(0, pos.col + 1), (), 1)]
    });
    assert_eq!(search.take(3).count(), 3);
    assert_eq!(asked, [0, 1]);
}

#[test]
fn one_cell_may_have_endless_states() {
    let moves = |pos, count: String| [(pos, (count.parse::<u32>().unwrap() + 1).to_string(), 2)];
    let mut search = Grid::filled(1, 1, ()).explore([(ORIGIN, "0".to_owned())], moves);
    let end = search.nth(50_000).unwrap();
    assert_eq!((end.state.as_str(), end.cost), ("50000", 100_000));
    assert_eq!(search.path_to(ORIGIN, &end.state).unwrap().len(), 50_001);
}

#[test]
fn a_whole_grid_costs_what_the_searches_over_positions_say() {
    let tolls = Grid::from_fn(61, 83, |pos| (pos.row * pos.col % 11 * 9) as u64);
    let start = Pos::new(30, 40);
    let moves = |pos, ()| tolls.neighbours4(pos).map(|to| (to, (), tolls[to]));
    let reached: Vec<_> = tolls.explore([(start, ())], moves).collect();
    assert_eq!(reached.len(), 61 * 83);
    for end in reached.into_iter().step_by(97) {
        let route = tolls.cheapest_path([start], end.pos, Adjacency::FOUR, |_, to| Some(tolls[to]));
        let route = route.unwrap();
        let paid: u64 = route.path[1..].iter().map(|&pos| tolls[pos]).sum();
        assert_eq!((route.cost, paid), (end.cost, end.cost));
    }
}

#[test]
fn a_step_off_any_edge_is_ignored() {
    let moves = |pos, ()| Direction::EIGHT.map(|direction| (pos + direction, (), 1));
    assert_eq!(Grid::filled(3, 5, ()).explore([(ORIGIN, ())], moves).count(), 15);
}

/// Every node that a search of eight ways yields, with its cost and the length of its path.
fn across_tolls<S>(tolls: &Grid<u64>, state: S, weight: u64) -> Vec<(Pos, u64, usize)>
where
    S: Copy + Eq + Hash,
{
    let start = Pos::new(tolls.height() / 2, tolls.width() / 3);
    let moves = |pos, state| tolls.neighbours8(pos).map(move |to| (to, state, 1414 * tolls[to]));
    let estimate = |pos: Pos, _: &S| weight * pos.manhattan_distance(ORIGIN) as u64;
    let mut search = tolls.explore_towards([(start, state)], moves, estimate);
    let reached: Vec<_> = search.by_ref().collect();
    let path_len = |pos| search.path_to(pos, &state).unwrap().len();
    reached.iter().map(|one| (one.pos, one.cost, path_len(one.pos))).collect()
}

/// With a state of `()`, a search that has spread finds its nodes in an array and not by hashing.
#[test]
fn a_search_with_no_state_acts_as_one_whose_state_never_changes() {
    for (height, width) in [(1, 1), (1, 300), (300, 1), (3, 5), (32, 64), (61, 47)] {
        let tolls = random_tolls(height, width);
        for weight in [0, 700, 3000, 20_000] {
            let stateless = across_tolls(&tolls, (), weight);
            assert_eq!(stateless.len(), height * width);
            assert_eq!(stateless, across_tolls(&tolls, 0_u8, weight), "{height}x{width}, {weight}");
        }
    }
}

#[test]
fn of_many_nodes_that_tie_the_deepest_comes_first() {
    // From the start, one move leads to each column. Cost plus estimate is 50 in all of them.
    let cost = |col: usize| (col as u64 * 7) % 50;
    let moves = |_, ()| (1..200).map(|col| (Pos::new(0, col), (), cost(col)));
    let estimate = |pos: Pos, (): &()| if pos == ORIGIN { 0 } else { 50 - cost(pos.col) };
    let search = Grid::filled(1, 200, ()).explore_towards([(ORIGIN, ())], moves, estimate);
    let costs: Vec<_> = search.skip(1).map(|reached| reached.cost).collect();
    assert_eq!(costs.len(), 199);
    assert!(costs.is_sorted_by(|a, b| a >= b));
}
