//! Finds every cheapest path, and so consumes the search.
//!
//! 1. Search on until no node is left that could tie with the cheapest goal. Each node keeps one
//!    parent, and the moves that tie with a parent's are recorded on the way.
//! 2. Of the moves from parents and the ties, keep those that lie between a start and a goal.

use alloc::{vec, vec::Vec};
use core::hash::Hash;

use super::{
    CheapestPaths, Reached,
    digraph::Digraph,
    dijkstra::{Dijkstra, Tie},
    nodes::{NodeId, Nodes, Status},
};
use crate::grid::Pos;

/// The cheapest goal so far. The derived order compares `cost` first, so `min` keeps the cheapest.
///
/// Nodes are settled in order of priority, so the priority tells when to stop. The two fields are
/// equal unless the estimate is too high at the goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BestGoal {
    cost: u64,
    /// Its cost plus its estimate.
    priority: u64,
}

impl BestGoal {
    const NONE_YET: Self = Self { cost: u64::MAX, priority: u64::MAX };
}

pub(super) fn cheapest_paths<S, M, I, E>(
    mut search: Dijkstra<S, M, E>,
    is_goal: impl FnMut(&Reached<S>) -> bool,
) -> Option<CheapestPaths<S>>
where
    S: Clone + Eq + Hash,
    M: FnMut(Pos, S) -> I,
    I: IntoIterator<Item = (Pos, S, u64)>,
    E: FnMut(Pos, &S) -> u64,
{
    let mut ties = Vec::new();
    let goals = settle_goals(&mut search, is_goal, |tie| ties.push(tie));
    let nodes = search.nodes();
    let mut goals: Vec<_> = goals.into_iter().map(|goal| nodes.newest(goal)).collect();
    let cost = goals.iter().map(|&goal| nodes[goal].cost).min()?;
    goals.retain(|&goal| nodes[goal].cost == cost);
    ties.retain(|tie| tie.cost == nodes[tie.to].cost);
    Some(paths_to(nodes, &goals, &ties))
}

/// Settles every node that could be on a cheapest path, and returns the goals among them.
fn settle_goals<S, M, I, E>(
    search: &mut Dijkstra<S, M, E>,
    mut is_goal: impl FnMut(&Reached<S>) -> bool,
    mut on_tie: impl FnMut(Tie),
) -> Vec<NodeId>
where
    S: Clone + Eq + Hash,
    M: FnMut(Pos, S) -> I,
    I: IntoIterator<Item = (Pos, S, u64)>,
    E: FnMut(Pos, &S) -> u64,
{
    // The caller may have iterated past some nodes, and no ties were recorded for those.
    let nodes = search.nodes();
    let yielded = nodes.ids().filter(|&id| nodes[id].status.is_yielded());
    let (mut goals, passed): (Vec<_>, Vec<_>) =
        yielded.partition(|&id| is_goal(&nodes.reached(id)));
    let mut best = BestGoal::NONE_YET;
    for &goal in &goals {
        let (pos, cost) = (search.nodes().pos(goal), search.nodes()[goal].cost);
        best = best.min(BestGoal { cost, priority: search.priority(goal, pos, cost) });
    }
    search.skip_expansion();
    for id in passed {
        let node = search.nodes()[id];
        if node.status == Status::Settled && node.cost <= best.cost {
            search.expand(id, search.nodes().pos(id), &mut on_tie);
        }
    }

    loop {
        while let Some((priority, id)) = search.settle_next(&mut on_tie) {
            let reached = search.nodes().reached(id);
            if is_goal(&reached) {
                goals.push(id);
                best = best.min(BestGoal { cost: reached.cost, priority });
                // A path ends at the first goal that it meets.
                search.skip_expansion();
            }
            if priority > best.priority {
                break;
            }
        }
        if goals.is_empty() || !search.start_repair(best.priority) {
            return goals;
        }
    }
}

/// Picks the one record of each node that the answer may use, which is normally the newest. If the
/// estimate is too high, the path to `goal` can run through old records, and those are then picked.
fn usable_records<S: Eq + Hash>(nodes: &Nodes<S>, goal: NodeId) -> Vec<bool> {
    let is_old = |id: NodeId| nodes[id].status == Status::Superseded;
    let mut is_usable: Vec<_> = nodes.ids().map(|id| !is_old(id)).collect();
    for old in nodes.trail(goal).filter(|&id| is_old(id)) {
        is_usable[nodes.newest(old).index()] = false;
        is_usable[old.index()] = true;
    }
    is_usable
}

/// Builds the answer from the nodes between a start and one of `goals`. They get new numbers,
/// cheapest first.
fn paths_to<S: Clone + Eq + Hash>(
    nodes: &Nodes<S>,
    goals: &[NodeId],
    ties: &[Tie],
) -> CheapestPaths<S> {
    let count = nodes.ids().len();
    let is_usable = usable_records(nodes, goals[0]);
    let mut is_goal = vec![false; count];
    for goal in goals {
        is_goal[goal.index()] = true;
    }
    let starts = nodes.ids().filter(|&id| nodes.parent(id).is_none());
    let from_parents = nodes.ids().filter_map(|id| Some((nodes.parent(id)?, id)));
    let edges = from_parents
        .chain(ties.iter().map(|tie| (tie.from, tie.to)))
        .filter(|&(from, to)| !is_goal[from.index()] && is_usable[to.index()])
        .map(|(from, to)| (from.index(), to.index()));

    let leads_to_goal = Digraph::new(count, edges.clone().map(|(from, to)| (to, from)))
        .reachable(goals.iter().map(|goal| goal.index()));
    let mut edges: Vec<_> = edges.filter(|&(_, to)| leads_to_goal[to]).collect();
    let starts: Vec<_> = starts.map(NodeId::index).filter(|&id| leads_to_goal[id]).collect();
    // A move that is listed twice, or asked for twice, counts once.
    edges.sort_unstable();
    edges.dedup();
    let is_kept = Digraph::new(count, edges.iter().copied()).reachable(starts.iter().copied());

    let mut kept: Vec<_> = nodes.ids().filter(|id| is_kept[id.index()]).collect();
    kept.sort_by_key(|&id| nodes[id].cost);
    let mut vertex_of = vec![0; count];
    kept.iter().enumerate().for_each(|(vertex, id)| vertex_of[id.index()] = vertex);
    let (source, sink) = (kept.len(), kept.len() + 1);
    let inner = edges.into_iter().filter(|&(from, _)| is_kept[from]);
    let ends = goals.iter().map(|goal| goal.index()).filter(|&goal| is_kept[goal]);
    let edges = inner
        .map(|(from, to)| (vertex_of[from], vertex_of[to]))
        .chain(starts.into_iter().map(|start| (source, vertex_of[start])))
        .chain(ends.map(|goal| (vertex_of[goal], sink)));
    let moves = Digraph::new(kept.len() + 2, edges);
    let reached = kept.into_iter().map(|id| nodes.reached(id)).collect();
    CheapestPaths { reached, moves, source, sink }
}
