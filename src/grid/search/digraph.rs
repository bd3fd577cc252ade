//! A directed graph on the vertices `0..n`, and the paths between two of them.
//!
//! The paths run from a `source` to a `sink`. To count or list them, every vertex must lie on some
//! way from the one to the other, and no edge may lead into the source.

use alloc::{vec, vec::Vec};
use core::{
    iter::{from_fn, successors},
    mem::replace,
};

/// Past the end of any list of edges.
const END: usize = usize::MAX;

/// The edges out of each vertex are a linked list, newest first.
#[derive(Clone)]
pub(super) struct Digraph {
    first_edges: Vec<usize>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct Edge {
    to: usize,
    next: usize,
}

impl Digraph {
    /// Each of `edges` is a pair of the vertices that it leads from and to.
    pub fn new(vertices: usize, edges: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut first_edges = vec![END; vertices];
        let link = |(index, (from, to)): (_, (usize, _))| Edge {
            to,
            next: replace(&mut first_edges[from], index),
        };
        let edges = edges.enumerate().map(link).collect();
        Self { first_edges, edges }
    }

    /// Where the edges out of `from` lead.
    #[inline]
    fn targets(&self, from: usize) -> impl Iterator<Item = usize> {
        let first = self.edges.get(self.first_edges[from]);
        successors(first, |edge| self.edges.get(edge.next)).map(|edge| edge.to)
    }

    /// Whether each vertex can be reached from one of `starts`.
    pub fn reachable(&self, starts: impl Iterator<Item = usize>) -> Vec<bool> {
        let mut is_reached = vec![false; self.first_edges.len()];
        let mut stack: Vec<_> = starts.collect();
        while let Some(vertex) = stack.pop() {
            if !replace(&mut is_reached[vertex], true) {
                stack.extend(self.targets(vertex));
            }
        }
        is_reached
    }

    /// The number of paths from `source` to `sink`, added up in Kahn's topological order, or `None`
    /// if it overflows or there is a cycle.
    pub fn count_paths(&self, source: usize, sink: usize) -> Option<u128> {
        let mut uncounted_edges = vec![0_usize; self.first_edges.len()];
        self.edges.iter().for_each(|edge| uncounted_edges[edge.to] += 1);
        let mut counts = vec![0_u128; self.first_edges.len()];
        counts[source] = 1;
        let mut ready = vec![source];
        while let Some(from) = ready.pop() {
            for to in self.targets(from) {
                counts[to] = counts[to].checked_add(counts[from])?;
                uncounted_edges[to] -= 1;
                if uncounted_edges[to] == 0 {
                    ready.push(to);
                }
            }
        }
        // A cycle never becomes ready, and so neither does anything after it.
        (uncounted_edges[sink] == 0).then_some(counts[sink])
    }

    /// Lists each path from `source` to `sink` that repeats no vertex, without those two ends.
    ///
    /// This is a depth-first search. In a graph with cycles, the current path can cut a vertex off
    /// from the sink, and a plain search would try such dead ends again in every order. So, as in
    /// Johnson's algorithm for cycles, a vertex stays *blocked* when the search backs out of it.
    ///
    /// No path is missed as long as this holds: *every way from a blocked vertex to the sink
    /// crosses the current path.* Only taking a vertex off the path could break that:
    ///
    /// - If no path was found through that vertex, it cannot reach the sink without crossing the
    ///   rest of the path. It then opens no new way for the blocked vertices, so they stay blocked.
    /// - If a path was found through it, a blocked vertex may now reach the sink that way. So all
    ///   the vertices that are off the path are unblocked.
    ///
    /// Without cycles the search meets no dead end, so each path costs about its own length. With
    /// cycles, the search may cover the whole graph after each unblocking, which happens up to once
    /// for each vertex of the path just returned. So with V vertices and E edges, the wait for the
    /// next path can be O(V × (V + E)).
    pub fn simple_paths(&self, source: usize, sink: usize) -> impl Iterator<Item = Vec<usize>> {
        // Each vertex of the current path, with the edges out of it that are still to be tried.
        let mut path = vec![(source, self.targets(source))];
        let mut blocked = Blocked::new(self.first_edges.len());
        // The first `led_to_sink` vertices of `path` lie on a path that has been returned.
        let mut led_to_sink = 0;
        from_fn(move || {
            loop {
                let (from, untried) = path.last_mut()?;
                match untried.find(|&to| !blocked.contains(to)) {
                    Some(to) if to == sink => {
                        led_to_sink = path.len();
                        return Some(path[1..].iter().map(|&(vertex, _)| vertex).collect());
                    }
                    Some(to) => {
                        blocked.enter_path(to);
                        path.push((to, self.targets(to)));
                    }
                    None => {
                        blocked.leave_path(*from);
                        path.pop();
                        if path.len() < led_to_sink {
                            led_to_sink = path.len();
                            blocked.unblock_all_off_path();
                        }
                    }
                }
            }
        })
    }
}

/// The vertices that the search may not enter: those on its path, and those that it has blocked.
///
/// Time is counted in rounds, so that starting a new round unblocks, in one step, every vertex
/// that is off the path.
struct Blocked {
    /// The last round in which each vertex may not be entered.
    until_round: Vec<u64>,
    round: u64,
}

impl Blocked {
    fn new(vertices: usize) -> Self {
        Self { until_round: vec![0; vertices], round: 1 }
    }

    #[inline]
    fn contains(&self, vertex: usize) -> bool {
        self.until_round[vertex] >= self.round
    }

    #[inline]
    fn enter_path(&mut self, vertex: usize) {
        self.until_round[vertex] = u64::MAX;
    }

    #[inline]
    fn leave_path(&mut self, vertex: usize) {
        self.until_round[vertex] = self.round;
    }

    #[inline]
    fn unblock_all_off_path(&mut self) {
        self.round += 1;
    }
}
