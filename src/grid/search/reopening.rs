//! Decides when A* expands a node again, after it has found a cheaper way to a settled node.
//!
//! Only an inconsistent estimate leads here. To reopen the node at once is cheapest on most maps,
//! but it can take exponential time, and it slows weighted A* among walls. To put it off lets a
//! wrong cost spread. So the search does the first within a budget, and the second beyond it:
//!
//! 1. While fewer than a quarter of all records were reopened at once, the node goes straight back
//!    into the queue. The exception is a node with a lower priority than any start. Priorities fall
//!    like that when the estimate is too high, and then most nodes never need a repair.
//! 2. Otherwise the cheaper way is *deferred*, as ARA* does with its list of inconsistent nodes.
//! 3. An estimate that is never too high is zero at a goal. So before a node with an estimate of
//!    zero is yielded, a *repair* expands the deferred nodes whose priority is no higher. Any
//!    settled node that it improves joins it, if its priority is within the same limit.
//!
//! A repair goes in order of cost, as Dijkstra's algorithm does, so it expands a node at most once.
//! In order of priority, it would cross the map again for each wrong turn on the path.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::nodes::{NodeId, Nodes, Status};

/// At most one in this many records is reopened at once.
const RECORDS_PER_REOPENING: usize = 4;

#[derive(Clone)]
pub(super) struct Reopening {
    reopened_at_once: usize,
    /// The lowest priority of a start.
    start_priority: u64,
    /// The deferred records, lowest priority first.
    deferred: BinaryHeap<Reverse<(u64, NodeId)>>,
    /// The records that the repair has yet to expand, cheapest first.
    repair: BinaryHeap<Reverse<(u64, NodeId)>>,
    /// The highest priority that may join the repair, or `None` if there is no repair.
    repair_limit: Option<u64>,
}

impl Reopening {
    pub fn new() -> Self {
        Self {
            reopened_at_once: 0,
            start_priority: u64::MAX,
            deferred: BinaryHeap::new(),
            repair: BinaryHeap::new(),
            repair_limit: None,
        }
    }

    #[inline]
    pub fn add_start(&mut self, priority: u64) {
        self.start_priority = self.start_priority.min(priority);
    }

    /// Schedules a cheaper way to the yielded node `id`, and returns the record for that way.
    ///
    /// A record that has been expanded is not changed. It stays as the parent of its children, so
    /// that every path costs what its last record says.
    #[cold]
    pub fn schedule<S>(
        &mut self,
        mut id: NodeId,
        cost: u64,
        priority: u64,
        nodes: &mut Nodes<S>,
        enqueue: impl FnOnce(NodeId),
    ) -> NodeId {
        if nodes[id].status == Status::Settled {
            id = nodes.supersede(id);
        }
        nodes[id].status = if self.repair_limit.is_some_and(|limit| priority <= limit) {
            self.repair.push(Reverse((cost, id)));
            Status::Reopened
        } else if nodes[id].status == Status::Reopened || self.spend_budget(priority, nodes) {
            enqueue(id);
            Status::Reopened
        } else {
            self.deferred.push(Reverse((priority, id)));
            Status::Deferred
        };
        id
    }

    /// Counts one more node as reopened at once, if step 1 allows that.
    fn spend_budget<S>(&mut self, priority: u64, nodes: &Nodes<S>) -> bool {
        let budget = nodes.ids().len() / RECORDS_PER_REOPENING;
        let is_allowed = self.reopened_at_once < budget && priority >= self.start_priority;
        self.reopened_at_once += usize::from(is_allowed);
        is_allowed
    }

    #[inline]
    pub fn has_deferred(&self) -> bool {
        !self.deferred.is_empty()
    }

    /// Starts a repair of the deferred records whose priority is at most `limit`. Returns whether
    /// there are any.
    #[cold]
    pub fn start_repair<S>(&mut self, limit: u64, nodes: &mut Nodes<S>) -> bool {
        while let Some(&Reverse((priority, id))) = self.deferred.peek()
            && priority <= limit
        {
            self.deferred.pop();
            if nodes[id].status == Status::Deferred {
                nodes[id].status = Status::Reopened;
                self.repair.push(Reverse((nodes[id].cost, id)));
                self.repair_limit = Some(limit);
            }
        }
        self.is_repairing()
    }

    #[inline]
    pub fn is_repairing(&self) -> bool {
        self.repair_limit.is_some()
    }

    /// Takes the next record that the repair must expand. If there is none, the repair ends.
    pub fn next_to_repair<S>(&mut self, nodes: &Nodes<S>) -> Option<NodeId> {
        while let Some(Reverse((_, id))) = self.repair.pop() {
            if nodes[id].status == Status::Reopened {
                return Some(id);
            }
        }
        self.repair_limit = None;
        None
    }
}
