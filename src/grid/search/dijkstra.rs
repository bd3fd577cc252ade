//! Dijkstra's algorithm over (position, state), which is A* when it is given estimates.
//!
//! A node's [`Status`] changes like this. It is yielded when it is first settled.
//!
//! ```text
//! unreached ──> queued ──> settled ──a cheaper way──┬──> deferred
//!                             ↑                     ↓       │ a repair, or a still cheaper way
//!                             └───────────────── reopened <─┘
//! ```
//!
//! With no estimate, or a consistent one, there is never a cheaper way to a settled node. For other
//! estimates, [`Reopening`] chooses the arrows on the right.

use core::hash::Hash;

use super::{
    bucket_queue::BucketQueue,
    nodes::{NodeId, Nodes, Status},
    reopening::Reopening,
};
use crate::grid::{Pos, shape::Shape};

/// Ties are sorted only if there are at least this many,
const MIN_TIES_TO_SORT: usize = 64;
/// and if at least one in this many of all the nodes is among them.
const MAX_NODES_PER_TIE: usize = 8;

/// A move that reaches a node at the same `cost` as the best way known at the time.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: u64,
}

#[derive(Clone)]
pub(super) struct Dijkstra<S, M, E> {
    shape: Shape,
    nodes: Nodes<S>,
    queue: BucketQueue<NodeId>,
    reopening: Reopening,
    moves: M,
    estimate: Option<E>,
    /// The last node settled. Its moves are asked for only if the caller wants more, and asked for
    /// again if they or an estimate panicked.
    unexpanded: Option<(NodeId, Pos)>,
}

impl<S, M, E> Dijkstra<S, M, E> {
    #[inline]
    pub fn nodes(&self) -> &Nodes<S> {
        &self.nodes
    }

    /// Keeps the search from going on through the node that it settled last.
    #[inline]
    pub fn skip_expansion(&mut self) {
        self.unexpanded = None;
    }

    /// Has the search go on from the deferred ways whose priority is at most `limit`. Returns
    /// whether there are any.
    pub fn start_repair(&mut self, limit: u64) -> bool {
        self.reopening.start_repair(limit, &mut self.nodes)
    }
}

#[expect(clippy::inline_always, reason = "a call costs as much as a move")]
impl<S, M, I, E> Dijkstra<S, M, E>
where
    S: Clone + Eq + Hash,
    M: FnMut(Pos, S) -> I,
    I: IntoIterator<Item = (Pos, S, u64)>,
    E: FnMut(Pos, &S) -> u64,
{
    pub fn new(
        shape: Shape,
        starts: impl IntoIterator<Item = (Pos, S)>,
        moves: M,
        estimate: Option<E>,
    ) -> Self {
        let (nodes, queue, reopening) = (Nodes::new(shape), BucketQueue::new(), Reopening::new());
        let mut search = Self { shape, nodes, queue, reopening, moves, estimate, unexpanded: None };
        for (pos, state) in starts {
            search.relax(pos, state, 0, None, false, |_| ());
        }
        search
    }

    /// Searches on until a node is settled for the first time, and returns its priority and itself.
    #[inline(always)]
    pub fn settle_next(&mut self, mut on_tie: impl FnMut(Tie)) -> Option<(u64, NodeId)> {
        loop {
            if let Some((from, pos)) = self.unexpanded {
                self.expand(from, pos, &mut on_tie);
                self.unexpanded = None;
            }
            if self.reopening.is_repairing()
                && let Some(id) = self.reopening.next_to_repair(&self.nodes)
            {
                self.settle(id);
                continue;
            }
            let (priority, id) = self.pop()?;
            let is_new = self.nodes[id].status == Status::Queued;
            let may_be_goal = is_new && priority == self.nodes[id].cost;
            if self.reopening.has_deferred() && may_be_goal && self.start_repair(priority) {
                self.queue.push(priority, id);
                continue;
            }
            self.settle(id);
            if is_new {
                return Some((priority, id));
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, id: NodeId) {
        self.nodes[id].status = Status::Settled;
        self.unexpanded = Some((id, self.nodes.pos(id)));
    }

    /// Takes the node with the lowest priority. A node is queued again whenever its cost falls, so
    /// this skips the entries that are left over.
    ///
    /// Among many ties, A* takes the node with the highest cost. That one has the lowest estimate,
    /// so it is likely to be nearest to the goal. This saves much only where the ties are a large
    /// share of the search, as in a sliding puzzle. On a map they are a thin ring, and sorting them
    /// would cost more than it saves.
    #[inline(always)]
    fn pop(&mut self) -> Option<(u64, NodeId)> {
        loop {
            let (priority, id) = if self.estimate.is_some() {
                let min_ties = MIN_TIES_TO_SORT.max(self.nodes.ids().len() / MAX_NODES_PER_TIE);
                self.queue.pop_sorting_ties(min_ties, |id| self.nodes[id].cost)?
            } else {
                self.queue.pop()?
            };
            if matches!(self.nodes[id].status, Status::Queued | Status::Reopened) {
                return Some((priority, id));
            }
        }
    }

    /// Relaxes each move from the node `from`, which is at `pos`.
    #[inline(always)]
    pub fn expand(&mut self, from: NodeId, pos: Pos, mut on_tie: impl FnMut(Tie)) {
        let (state, so_far) = (self.nodes.state(from).clone(), self.nodes[from].cost);
        for (pos, state, step_cost) in (self.moves)(pos, state) {
            if let Some(cost) = so_far.checked_add(step_cost) {
                let on_tie = |to| on_tie(Tie { from, to, cost });
                self.relax(pos, state, cost, Some(from), step_cost == 0, on_tie);
            }
        }
    }

    /// `cost` plus the estimate for the node `id`, which is at `pos`.
    #[inline(always)]
    pub fn priority(&mut self, id: NodeId, pos: Pos, cost: u64) -> u64 {
        let estimate = self.estimate.as_mut();
        cost.saturating_add(estimate.map_or(0, |estimate| estimate(pos, self.nodes.state(id))))
    }

    /// Records this way to a node inside the grid, if it is the first or the cheapest so far.
    #[inline(always)]
    fn relax(
        &mut self,
        pos: Pos,
        state: S,
        cost: u64,
        parent: Option<NodeId>,
        is_zero_cost: bool,
        on_tie: impl FnOnce(NodeId),
    ) {
        if !self.shape.contains(pos) {
            return;
        }
        let mut id = self.nodes.find_or_add(pos, state, parent);
        let known = self.nodes[id];
        // The cost is tested first, since that rejects most moves with one branch.
        if cost < known.cost || cost == u64::MAX && known.status == Status::Unreached {
            // The estimate comes first, so that the node is unchanged if it panics.
            let priority = self.priority(id, pos, cost);
            if parent.is_none() {
                self.reopening.add_start(priority);
            }
            if known.status.is_yielded() {
                let enqueue = |id| self.queue.push_successor(priority, id, is_zero_cost);
                id = self.reopening.schedule(id, cost, priority, &mut self.nodes, enqueue);
            } else {
                self.queue.push_successor(priority, id, is_zero_cost);
                self.nodes[id].status = Status::Queued;
            }
            let node = &mut self.nodes[id];
            (node.cost, node.parent) = (cost, parent.unwrap_or(id));
        } else if cost == known.cost {
            on_tie(id);
        }
    }
}
