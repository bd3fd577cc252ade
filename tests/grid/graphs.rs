//! Random graphs over (position, state), for the tests of `explore`.

use std::collections::BTreeMap;

use gridpuzzle::{Grid, Pos};
use proptest::{
    collection::vec, prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner,
};

pub type Node = (Pos, u8);

pub const STATES: u8 = 3;

/// Any moves at all, some of which leave the grid.
#[derive(Clone, Debug)]
pub struct Graph {
    pub grid: Grid<()>,
    pub starts: Vec<Node>,
    pub edges: Vec<(Node, Node, u64)>,
}

impl Graph {
    pub fn moves(&self, pos: Pos, state: u8) -> impl Iterator<Item = (Pos, u8, u64)> {
        assert!(self.grid.contains(pos));
        let leaving = self.edges.iter().filter(move |&&(from, ..)| from == (pos, state));
        leaving.map(|&(_, (to, state), cost)| (to, state, cost))
    }

    pub fn bellman_ford(&self) -> BTreeMap<Node, u64> {
        let starts = self.starts.iter().filter(|(pos, _)| self.grid.contains(*pos));
        let mut costs: BTreeMap<Node, u64> = starts.map(|&start| (start, 0)).collect();
        loop {
            let before = costs.clone();
            for &(from, to, cost) in &self.edges {
                let total = costs.get(&from).and_then(|so_far| so_far.checked_add(cost));
                if let Some(total) = total.filter(|_| self.grid.contains(to.0)) {
                    costs.entry(to).and_modify(|best| *best = total.min(*best)).or_insert(total);
                }
            }
            if costs == before {
                return costs;
            }
        }
    }

    pub fn cost_to_nearest(&self, from: Node, is_goal: impl Fn(Node) -> bool) -> Option<u64> {
        let costs = Self { starts: vec![from], ..self.clone() }.bellman_ford();
        costs.into_iter().filter(|&(node, _)| is_goal(node)).map(|(_, cost)| cost).min()
    }

    /// What `path` costs. It must lead from a start to `end` by moves that exist.
    pub fn walk(&self, path: &[Node], end: Node) -> u64 {
        assert!(self.starts.contains(&path[0]) && path.ends_with(&[end]), "{path:?}");
        let steps = path.windows(2).map(|step| {
            let edges = self.edges.iter().filter(|&&(from, to, _)| [from, to] == step);
            edges.map(|&(.., cost)| cost).min().expect("the move exists")
        });
        steps.sum()
    }
}

/// Free, small, either side of the 64 buckets of a level of the queue, and large.
pub fn modest_costs() -> impl Strategy<Value = u64> + Clone {
    prop_oneof![0..3_u64, 0..10_u64, 60..70_u64, select(vec![128, 1000, 1 << 40])]
}

pub fn any_costs() -> impl Strategy<Value = u64> + Clone {
    prop_oneof![3 => modest_costs(), 1 => u64::MAX - 70..=u64::MAX, 1 => Just(u64::MAX / 2)]
}

/// The moves join a few nodes, scattered over a grid that is small, large or enormous.
pub fn graphs(costs: impl Strategy<Value = u64> + Clone) -> impl Strategy<Value = Graph> {
    let sizes = prop_oneof![(0..7_usize, 0..11_usize), Just((50, 70)), Just((30_000, 40_000))];
    let places = sizes.prop_flat_map(|(height, width)| {
        let node = (0..=height, 0..=width, 0..STATES);
        let node = node.prop_map(|(row, col, state)| (Pos::new(row, col), state));
        (Just(Grid::filled(height, width, ())), vec(node, 1..50))
    });
    places.prop_flat_map(move |(grid, nodes)| {
        let edge = (select(nodes.clone()), select(nodes.clone()), costs.clone());
        let graph = (Just(grid), vec(select(nodes), 0..4), vec(edge, 0..150));
        graph.prop_map(|(grid, starts, edges)| Graph { grid, starts, edges })
    })
}

/// A number that differs from node to node.
pub fn scatter(pos: Pos, state: u8) -> usize {
    pos.row * 11 + pos.col * 3 + usize::from(state)
}

/// Tolls of 1 to 9, which are the same on every run.
pub fn random_tolls(height: usize, width: usize) -> Grid<u64> {
    let tolls = vec(1..=9_u64, height * width).new_tree(&mut TestRunner::deterministic());
    Grid::from_vec(height, width, tolls.unwrap().current()).unwrap()
}
