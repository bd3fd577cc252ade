//! Every cheapest path, against a list of all paths.

use std::collections::BTreeSet;

use gridpuzzle::{CheapestPaths, Direction, Grid, Pos, Reached};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    common::seeded,
    graphs::{Graph, Node, scatter},
};

type Estimate<'a> = &'a dyn Fn(Pos, &u8) -> u64;

const ORIGIN: Pos = Pos::new(0, 0);

#[derive(Clone, Debug)]
struct Puzzle {
    graph: Graph,
    goals: Vec<Node>,
    /// How many nodes are taken from the search before the paths are asked for.
    yielded: usize,
}

/// What brute force finds.
#[derive(Debug, PartialEq)]
struct Answer {
    cost: u64,
    count: Option<u128>,
    nodes: Vec<Node>,
    paths: Vec<Vec<Node>>,
}

/// Few nodes and few costs, so that ties, equal moves and free round trips are common.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let node =
        (0..7_usize, 0..7_usize, 0..2_u8).prop_map(|(row, col, state)| (Pos::new(row, col), state));
    let costs =
        select(vec![vec![1], vec![1, 1, 2], vec![0, 1, 1, 1], vec![0, 0, 1], vec![0, 70, 140]]);
    (vec(node, 2..10), costs).prop_flat_map(|(nodes, costs)| {
        let node = || select(nodes.clone());
        let edges = vec((node(), node(), select(costs)), 0..24);
        (vec(node(), 1..4), edges, vec(node(), 1..3), 0..12_usize).prop_map(
            |(starts, edges, goals, yielded)| {
                let graph = Graph { grid: Grid::filled(6, 7, ()), starts, edges };
                Puzzle { graph, goals, yielded: yielded.saturating_sub(4) }
            },
        )
    })
}

impl Puzzle {
    fn solve(&self, estimate: Option<Estimate>) -> Option<Answer> {
        let Graph { grid, starts, .. } = self.graph.clone();
        let moves = |pos, state| self.graph.moves(pos, state);
        let is_goal = |reached: &Reached<u8>| self.goals.contains(&(reached.pos, reached.state));
        let paths = if let Some(estimate) = estimate {
            let mut search = grid.explore_towards(starts, moves, estimate);
            search.by_ref().take(self.yielded).for_each(drop);
            search.cheapest_paths(is_goal)?
        } else {
            let mut search = grid.explore(starts, moves);
            search.by_ref().take(self.yielded).for_each(drop);
            search.cheapest_paths(is_goal)?
        };
        assert!(paths.reached().is_sorted_by_key(|reached| reached.cost));
        let mut nodes: Vec<_> = paths.reached().map(|one| (one.pos, one.state)).collect();
        let mut listed: Vec<_> = paths.iter().collect();
        nodes.sort_unstable();
        listed.sort_unstable();
        Some(Answer { cost: paths.cost(), count: paths.count(), nodes, paths: listed })
    }

    /// Any large number will do where no goal can be reached.
    fn cost_to_goal(&self, from: Node) -> u64 {
        self.graph.cost_to_nearest(from, |node| self.goals.contains(&node)).unwrap_or(1000)
    }

    /// The moves that a path can make from `from`.
    fn onward(&self, from: Node) -> impl Iterator<Item = (Node, u64)> {
        let moves = self.graph.moves(from.0, from.1).map(|(pos, state, cost)| ((pos, state), cost));
        moves.filter(move |(to, _)| self.graph.grid.contains(to.0) && !self.goals.contains(&from))
    }

    /// Every path that repeats no node, with its cost.
    fn all_paths(&self) -> BTreeSet<(u64, Vec<Node>)> {
        let starts = self.graph.starts.iter().filter(|start| self.graph.grid.contains(start.0));
        let mut unfinished: BTreeSet<_> = starts.map(|&start| (0, vec![start])).collect();
        let mut finished = BTreeSet::new();
        while let Some((so_far, path)) = unfinished.pop_first() {
            let last = path[path.len() - 1];
            for (to, cost) in self.onward(last).filter(|(to, _)| !path.contains(to)) {
                unfinished.insert((so_far + cost, [&path[..], &[to]].concat()));
            }
            if self.goals.contains(&last) {
                finished.insert((so_far, path));
            }
        }
        finished
    }

    /// Where one or more free moves lead.
    fn free_from(&self, start: Node) -> BTreeSet<Node> {
        let (mut found, mut stack) = (BTreeSet::new(), vec![start]);
        while let Some(from) = stack.pop() {
            let free = self.onward(from).filter(|&(to, cost)| cost == 0 && found.insert(to));
            stack.extend(free.map(|(to, _)| to));
        }
        found
    }

    fn brute_force(&self) -> Option<Answer> {
        let all = self.all_paths();
        let cost = all.first()?.0;
        let paths: Vec<_> =
            all.into_iter().filter(|path| path.0 == cost).map(|path| path.1).collect();
        let passed: BTreeSet<Node> = paths.iter().flatten().copied().collect();
        let round_trips = |&from: &Node| {
            self.free_from(from).into_iter().filter(move |&to| self.free_from(to).contains(&from))
        };
        let on_round_trips: BTreeSet<Node> = passed.iter().flat_map(round_trips).collect();
        let count = on_round_trips.is_empty().then_some(paths.len() as u128);
        Some(Answer { cost, count, nodes: passed.union(&on_round_trips).copied().collect(), paths })
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_answer_is_that_of_brute_force(puzzle in puzzles()) {
        prop_assert_eq!(puzzle.solve(None), puzzle.brute_force());
    }

    #[test]
    fn a_consistent_estimate_changes_nothing(puzzle in puzzles(), cap in 0..4_u64, extra in 0..2_u64) {
        // The true cost to the nearest goal is consistent, even if capped or raised by a constant.
        let estimate = |pos, state: &u8| {
            puzzle.cost_to_goal((pos, *state)).min(cap * cap * cap) + extra
        };
        prop_assert_eq!(puzzle.solve(Some(&estimate)), puzzle.brute_force());
    }

    #[test]
    fn an_estimate_that_is_never_too_high_changes_nothing(
        puzzle in puzzles(),
        halves in vec(0..=2_u64, 7),
    ) {
        let estimate =
            |pos, &state: &u8| puzzle.cost_to_goal((pos, state)) * halves[scatter(pos, state) % 7] / 2;
        prop_assert_eq!(puzzle.solve(Some(&estimate)), puzzle.brute_force());
    }

    #[test]
    fn any_estimate_gives_only_real_paths(puzzle in puzzles(), guesses in vec(0..5_u64, 7)) {
        let answer = puzzle.solve(Some(&|pos, state| guesses[scatter(pos, *state) % 7].pow(4)));
        let all = puzzle.all_paths();
        prop_assert_eq!(answer.is_some(), !all.is_empty());
        if let Some(Answer { cost, count, paths, .. }) = answer {
            prop_assert!(count.is_none_or(|count| count == paths.len() as u128));
            prop_assert!(!paths.is_empty() && paths.is_sorted_by(|a, b| a < b));
            prop_assert!(paths.into_iter().all(|path| all.contains(&(cost, path))));
        }
    }
}

/// From corner to corner of an open field, where every step costs `toll`.
fn across(height: usize, width: usize, toll: u64) -> CheapestPaths<()> {
    let (field, goal) = (Grid::filled(height, width, ()), Pos::new(height - 1, width - 1));
    let moves = |pos, ()| field.neighbours4(pos).map(|to| (to, (), toll));
    field.explore([(ORIGIN, ())], moves).cheapest_paths(|reached| reached.pos == goal).unwrap()
}

#[test]
fn paths_are_counted_up_to_the_largest_number() {
    // 131 choose 65, and 132 choose 66, which is twice that.
    assert_eq!(
        across(66, 67, 1).count(),
        Some(188_694_833_082_770_476_622_296_176_145_946_360_850)
    );
    assert_eq!(across(67, 67, 1).count(), None);
}

#[test]
fn free_moves_lead_the_listing_into_no_endless_dead_end() {
    assert_eq!(across(30, 40, 0).iter().take(500).collect::<BTreeSet<_>>().len(), 500);
    // The number of self-avoiding walks between opposite corners.
    assert_eq!(across(5, 5, 0).iter().count(), 8512);
}

#[test]
fn a_long_path_needs_no_deep_stack() {
    let paths = across(1, 300_000, 1);
    assert_eq!((paths.count(), paths.iter().next().unwrap().len()), (Some(1), 300_000));
}

#[test]
fn the_search_does_not_go_on_through_a_goal() {
    let endless = |pos, time: u64| [(pos, time + 1, 0)];
    let search = Grid::filled(1, 1, ()).explore([(ORIGIN, 0)], endless);
    assert_eq!(search.cheapest_paths(|reached| reached.state == 3).unwrap().count(), Some(1));
}

#[test]
fn a_path_may_cost_the_largest_number_but_no_more() {
    let road = Grid::filled(1, 3, ());
    let search = road.explore([(ORIGIN, ())], |pos, ()| [(pos + Direction::Right, (), u64::MAX)]);
    let cost = |col| Some(search.clone().cheapest_paths(|reached| reached.pos.col == col)?.cost());
    assert_eq!([0, 1, 2].map(cost), [Some(0), Some(u64::MAX), None]);
}

#[test]
fn moves_that_skip_visited_cells_do_not_make_a_goal_unreachable() {
    let road = Grid::filled(1, 4, ());
    let mut visited = BTreeSet::from([ORIGIN]);
    let moves = |pos, ()| {
        let unvisited = road.neighbours4(pos).filter(|&to| visited.insert(to));
        unvisited.map(|to| (to, (), u64::from(to.col < 3))).collect::<Vec<_>>()
    };
    let mut search = road.explore([(ORIGIN, ())], moves);
    // This passes both goals, which cost the same. The path must end at the first.
    assert_eq!(search.by_ref().count(), 4);

    let paths = search.cheapest_paths(|reached| reached.pos.col >= 2).unwrap();
    assert_eq!((paths.cost(), paths.count()), (2, Some(1)));
    assert!(paths.iter().eq([[0, 1, 2].map(|col| (Pos::new(0, col), ()))]));
}

#[test]
fn each_node_is_asked_for_its_moves_once() {
    let (field, mut asked) = (Grid::filled(3, 3, ()), BTreeSet::new());
    let moves = |pos, ()| {
        assert!(asked.insert(pos), "{pos} is asked again");
        field.neighbours4(pos).map(|to| (to, (), 1))
    };
    let search = field.explore([(ORIGIN, ())], moves);
    let paths = search.cheapest_paths(|reached| reached.pos == Pos::new(2, 2)).unwrap();
    assert_eq!(paths.count(), Some(6));
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Small graphs seldom reopen a node, but these maps do so many times.
    #[test]
    fn erratic_estimates_on_a_map_give_true_paths(
        tolls in vec(1..4_u64, 80),
        halves in vec(0..=6_u64, 80),
        yielded in 0..60_usize,
    ) {
        let (tolls, goal) = (Grid::from_vec(8, 10, tolls).unwrap(), Pos::new(7, 9));
        let halves = Grid::from_vec(8, 10, halves).unwrap();
        let moves = |pos, ()| tolls.neighbours4(pos).map(|to| (to, (), tolls[to]));
        let to_goal = Grid::from_fn(8, 10, |from| {
            tolls.explore([(from, ())], moves).find(|reached| reached.pos == goal).unwrap().cost
        });
        let solve = |most_halves: u64| {
            let estimate = |pos, (): &()| to_goal[pos] * (halves[pos] % (most_halves + 1)) / 2;
            let mut search = tolls.explore_towards([(ORIGIN, ())], moves, estimate);
            search.by_ref().take(yielded).for_each(drop);
            let paths = search.cheapest_paths(|reached| reached.pos == goal).unwrap();
            let listed: BTreeSet<_> = paths.iter().collect();
            assert_eq!(paths.count(), Some(listed.len() as u128));
            for path in &listed {
                assert_eq!(path[1..].iter().map(|&(pos, ())| tolls[pos]).sum::<u64>(), paths.cost());
            }
            listed
        };
        prop_assert_eq!(solve(2), solve(0));
        prop_assert!(!solve(6).is_empty());
    }
}
