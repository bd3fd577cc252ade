//! How often A* asks for moves, with estimates that make it expand nodes again.

use std::{cell::Cell, collections::HashSet};

use gridpuzzle::{Grid, Pos};

use crate::graphs::random_tolls;

const ORIGIN: Pos = Pos::new(0, 0);

/// The cost of the last column and the calls of `moves`. Each of `edges` is `(from, to, cost)`.
fn along_a_row(edges: &[(usize, usize, u64)], estimates: &[u64]) -> (u64, usize) {
    let calls = Cell::new(0);
    let moves = |pos: Pos, ()| {
        calls.set(calls.get() + 1);
        let leaving = edges.iter().filter(move |&&(from, ..)| from == pos.col);
        leaving.map(|&(_, to, cost)| (Pos::new(0, to), (), cost))
    };
    let row = Grid::filled(1, estimates.len(), ());
    let mut search = row.explore_towards([(ORIGIN, ())], moves, |pos, ()| estimates[pos.col]);
    (search.find(|reached| reached.pos.col == row.width() - 1).unwrap().cost, calls.get())
}

#[test]
fn a_node_that_was_settled_too_soon_is_reopened() {
    assert_eq!(along_a_row(&[(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 3)], &[0, 4, 0, 0]), (5, 4));
}

#[test]
fn reopening_takes_no_exponential_time() {
    // Each link of the chain has a free detour, which is found only after all the later links.
    let (mut edges, mut estimates) = (vec![(60, 61, 1 << 40)], Vec::new());
    for link in 0..30 {
        let from = 2 * link;
        edges.extend([(from, from + 1, 0), (from + 1, from + 2, 0)]);
        edges.push((from, from + 2, 1 << (29 - link)));
        estimates.extend([0, 4 << (30 - link)]);
    }
    estimates.extend([0, 0]);
    let (cost, calls) = along_a_row(&edges, &estimates);
    assert_eq!(cost, 1 << 40);
    assert!(calls < 62 * 62, "{calls}");
}

/// The cost from corner to corner, and the calls of `moves` for each cell. `estimate` is given the
/// Manhattan distance to the goal.
fn across(tolls: &Grid<u64>, estimate: impl Fn(u64) -> u64) -> (u64, usize) {
    let (goal, calls) = (tolls.positions().last().unwrap(), Cell::new(0_usize));
    let moves = |pos, ()| {
        calls.set(calls.get() + 1);
        tolls.neighbours4(pos).map(|to| (to, (), tolls[to]))
    };
    let estimate = |pos: Pos, (): &()| estimate(pos.manhattan_distance(goal) as u64);
    let mut search = tolls.explore_towards([(ORIGIN, ())], moves, estimate);
    let cost = search.find(|reached| reached.pos == goal).unwrap().cost;
    (cost, calls.get().div_ceil(tolls.as_slice().len()))
}

#[test]
fn a_weighted_estimate_expands_each_cell_only_a_few_times() {
    let tolls = random_tolls(300, 320);
    let (cheapest, _) = across(&tolls, |_| 0);
    for tenths in [11, 15, 20, 25, 30, 50] {
        let (cost, calls_per_cell) = across(&tolls, |distance| distance * tenths / 10);
        assert!(cost <= cheapest * tenths / 10, "{tenths} tenths: a cost of {cost}");
        assert!(calls_per_cell <= 2, "{tenths} tenths: {calls_per_cell} calls for each cell");
    }
}

#[test]
fn a_rounded_estimate_expands_each_cell_only_a_few_times() {
    let tolls = random_tolls(300, 320);
    let (cheapest, _) = across(&tolls, |_| 0);
    for multiple in [4, 16, 64] {
        let (cost, calls_per_cell) = across(&tolls, |distance| distance / multiple * multiple);
        assert_eq!(cost, cheapest, "multiples of {multiple}");
        assert!(
            calls_per_cell <= 3,
            "multiples of {multiple}: {calls_per_cell} calls for each cell"
        );
    }
}

#[test]
fn an_estimate_that_is_far_too_high_expands_no_cell_twice() {
    let (tolls, mut expanded) = (random_tolls(100, 120), HashSet::new());
    let is_open = |pos: &Pos| tolls[*pos] < 8;
    let goal = tolls.positions().rfind(is_open).unwrap();
    let moves = |pos, ()| {
        assert!(expanded.insert(pos), "{pos} is expanded twice");
        tolls.neighbours8(pos).filter(is_open).map(|to| (to, (), tolls[to]))
    };
    let estimate = |pos: Pos, (): &()| 20 * pos.manhattan_distance(goal) as u64;
    let mut search = tolls.explore_towards([(ORIGIN, ())], moves, estimate);
    assert!(search.any(|reached| reached.pos == goal));
}
