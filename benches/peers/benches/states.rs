//! Races `explore` against pathfinding's `dijkstra` in time and memory, on both kinds of state: a
//! whole board, which is met at one position, and a facing, which is met at all of them.

use std::{alloc::System, env, hash::Hash};

use cap::Cap;
use gridpuzzle::{Direction, Grid, Pos};
use pathfinding::prelude::dijkstra;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const ORIGIN: Pos = Pos::new(0, 0);

fn main() {
    let nodes = if env::args().any(|arg| arg == "--test") { 1_000 } else { 1_000_000 };
    println!("| State, {nodes} nodes | gridpuzzle | pathfinding | Ratio |\n|---|--:|--:|--:|");

    // Four bits a tile. The position is the gap.
    let frame = &Grid::filled(4, 4, ());
    let shift = |pos: Pos| 4 * (4 * pos.row + pos.col);
    race("15-puzzle", frame, 0xfedc_ba98_7654_3210_u64, nodes, |gap, tiles| {
        frame.neighbours4(gap).map(move |to| {
            let tile = (tiles >> shift(to)) & 15;
            (to, tiles ^ (tile << shift(to)) ^ (tile << shift(gap)), 1)
        })
    });

    let field = &Grid::filled(1000, 1000, ());
    race("a facing", field, Direction::Right, nodes, |pos, facing| {
        let ahead = field.step(pos, facing).map(|to| (to, facing, 1));
        ahead.into_iter().chain([(pos, facing.turn_left(), 10), (pos, facing.turn_right(), 10)])
    });
}

fn race<S, I>(name: &str, grid: &Grid<()>, start: S, nodes: u32, moves: impl Fn(Pos, S) -> I)
where
    S: Copy + Eq + Hash,
    I: IntoIterator<Item = (Pos, S, u64)>,
{
    // Each gives the cost of its last node, and the bytes that it holds when it gets there.
    let ours = |nodes: u32| {
        let before = HEAP.allocated();
        let mut search = grid.explore([(ORIGIN, start)], &moves);
        (search.nth(nodes as usize).unwrap().cost, HEAP.allocated() - before)
    };
    let theirs = |nodes: u32| {
        let successors = |&(pos, state): &_| {
            moves(pos, state).into_iter().map(|(to, state, cost)| ((to, state), cost))
        };
        let (before, mut counter, mut held) = (HEAP.allocated(), 0.., 0);
        let is_last = |_: &_| {
            held = HEAP.allocated() - before;
            counter.next() == Some(nodes)
        };
        (dijkstra(&(ORIGIN, start), successors, is_last).unwrap().1, held)
    };
    assert_eq!(ours(nodes).0, theirs(nodes).0, "{name}: the answers differ");
    peers::race(&format!("{name}, time"), 7, |_| ours(nodes), |_| theirs(nodes));

    // Tables grow by doubling, so this is the mean over lengths that span one doubling.
    let lengths = [6, 7, 8, 9, 10].map(|tenths| nodes / 10 * tenths);
    let bytes_a_node = |search: &dyn Fn(u32) -> (u64, usize)| {
        let bytes = |nodes| f64::from(u32::try_from(search(nodes).1).unwrap()) / f64::from(nodes);
        lengths.map(bytes).iter().sum::<f64>() / 5.0
    };
    let (ours, theirs) = (bytes_a_node(&ours), bytes_a_node(&theirs));
    println!("| {name}, bytes a node | {ours:.0} | {theirs:.0} | {:.2}x |", theirs / ours);
}
