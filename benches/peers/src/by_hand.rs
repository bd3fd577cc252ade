//! The searches that an author who wants speed would write, each for one kind of map.
//!
//! They copy the map into a flat array with a border of zeros, so that no step can leave it.

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors};

use gridpuzzle::{Grid, Pos};

/// What [`distances`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

struct Bordered {
    cells: Vec<u8>,
    stride: usize,
}

impl Bordered {
    fn new(map: &Grid<u8>) -> Self {
        Self { cells: map.padded(1, 0).into_vec(), stride: map.width() + 2 }
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.row + 1) * self.stride + pos.col + 1
    }

    /// Clockwise from the right.
    fn around(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell + self.stride, cell - 1, cell - self.stride]
    }
}

/// Breadth-first search, with zeros for walls. The result keeps the border.
#[must_use]
pub fn distances(map: &Grid<u8>, start: Pos) -> Vec<u32> {
    let map = Bordered::new(map);
    let mut steps = vec![UNREACHED; map.cells.len()];
    let (mut frontier, mut next) = (vec![map.index(start)], Vec::new());
    steps[map.index(start)] = 0;
    let mut distance = 0;
    while !frontier.is_empty() {
        distance += 1;
        for from in frontier.drain(..) {
            for to in map.around(from) {
                if steps[to] == UNREACHED && map.cells[to] != 0 {
                    steps[to] = distance;
                    next.push(to);
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    steps
}

/// Dial's algorithm for tolls of 1 to 9: the cost of a goal that can be reached, and the way back.
#[must_use]
pub fn cheapest_path(tolls: &Grid<u8>, start: Pos, goal: Pos) -> (u32, Vec<usize>) {
    let map = Bordered::new(tolls);
    let (start, goal) = (map.index(start), map.index(goal));
    let mut costs = vec![UNREACHED; map.cells.len()];
    let mut ring = [const { Vec::new() }; 16];
    costs[start] = 0;
    ring[0].push(start);
    let mut cost = 0;
    while costs[goal] == UNREACHED {
        while let Some(from) = ring[cost as usize % 16].pop() {
            for to in map.around(from) {
                // A toll depends only on the cell entered, so the first offer is the best.
                if costs[to] == UNREACHED && map.cells[to] != 0 {
                    costs[to] = cost + u32::from(map.cells[to]);
                    ring[costs[to] as usize % 16].push(to);
                }
            }
        }
        cost += 1;
    }
    let back = |&cell: &usize| {
        map.around(cell).into_iter().min_by_key(|&from| costs[from]).filter(|_| cell != start)
    };
    (costs[goal], successors(Some(goal), back).collect())
}

/// Dijkstra's algorithm on a binary heap, starting rightwards. A step costs 1 and a turn 1000.
#[must_use]
pub fn score_with_turns(map: &Grid<u8>, start: Pos, goal: Pos) -> Option<u64> {
    let map = Bordered::new(map);
    let mut costs = vec![[u64::MAX; 4]; map.cells.len()];
    let mut heap = BinaryHeap::from([(Reverse(0), map.index(start), 0)]);
    while let Some((Reverse(cost), from, facing)) = heap.pop() {
        if from == map.index(goal) {
            return Some(cost);
        }
        if cost > costs[from][facing] {
            continue;
        }
        let ahead = (map.around(from)[facing], facing, cost + 1);
        let turns = [1, 3].map(|quarters| (from, (facing + quarters) % 4, cost + 1000));
        for (to, facing, total) in [ahead, turns[0], turns[1]] {
            if map.cells[to] != 0 && total < costs[to][facing] {
                costs[to][facing] = total;
                heap.push((Reverse(total), to, facing));
            }
        }
    }
    None
}

/// Floods each region of colours from 1 up: the number of regions, and labels with the border.
#[must_use]
pub fn regions(colours: &Grid<u8>) -> (usize, Vec<usize>) {
    let mut map = Bordered::new(colours);
    let (mut count, mut labels, mut stack) = (0, vec![0; map.cells.len()], Vec::new());
    for first in 0..map.cells.len() {
        let colour = std::mem::take(&mut map.cells[first]);
        if colour == 0 {
            continue;
        }
        stack.push(first);
        while let Some(from) = stack.pop() {
            labels[from] = count;
            for to in map.around(from) {
                if map.cells[to] == colour {
                    map.cells[to] = 0;
                    stack.push(to);
                }
            }
        }
        count += 1;
    }
    (count, labels)
}
