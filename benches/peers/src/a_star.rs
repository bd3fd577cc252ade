//! A* as it is written by hand, with arrays and a binary heap.
//!
//! Neither loop expands a cell twice, which is the quickest way to use a weighted estimate. Each
//! returns the path, from the goal back to the start, and its cost.

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors};

use gridpuzzle::{Grid, Pos};

/// The cost of a straight step into a cell whose toll is 1.
pub const STRAIGHT: u64 = 1000;
/// The same for a diagonal step.
pub const DIAGONAL: u64 = 1414;

/// Works with any `moves`, as the libraries do.
pub fn textbook<I: Iterator<Item = (Pos, u64)>>(
    map: &Grid<u8>,
    start: Pos,
    goal: Pos,
    moves: impl Fn(Pos) -> I,
    estimate: impl Fn(Pos) -> u64,
) -> Option<(Vec<Pos>, u64)> {
    let width = map.width();
    let index = |pos: Pos| pos.row * width + pos.col;
    let pos = |cell: usize| Pos::new(cell / width, cell % width);
    let mut search = Search::new(map.as_slice().len(), index(start));
    while let Some((from, cost)) = search.pop() {
        if from == index(goal) {
            return Some((search.trail(from).map(pos).collect(), cost));
        }
        for (to, step) in moves(pos(from)) {
            search.relax(from, index(to), cost + step, || estimate(to));
        }
    }
    None
}

/// Has the eight moves built in, and puts a wall round the map so that no step needs a check.
pub fn tuned(
    tolls: &Grid<u8>,
    start: Pos,
    goal: Pos,
    estimate: impl Fn(Pos) -> u64,
) -> Option<(Vec<Pos>, u64)> {
    let (cells, stride) = (tolls.padded(1, 0).into_vec(), tolls.width() + 2);
    let index = |pos: Pos| (pos.row + 1) * stride + pos.col + 1;
    let pos = |cell: usize| Pos::new(cell / stride - 1, cell % stride - 1);
    let mut search = Search::new(cells.len(), index(start));
    while let Some((from, cost)) = search.pop() {
        if from == index(goal) {
            return Some((search.trail(from).map(pos).collect(), cost));
        }
        let mut step = |to: usize, length: u64| {
            if cells[to] > 0 {
                search.relax(from, to, cost + length * u64::from(cells[to]), || estimate(pos(to)));
            }
        };
        let (vertical, horizontal) = ([from - stride, from + stride], [from - 1, from + 1]);
        for to in vertical.into_iter().chain(horizontal) {
            step(to, STRAIGHT);
        }
        for in_column in vertical {
            for in_row in horizontal {
                if cells[in_column] > 0 && cells[in_row] > 0 {
                    step(in_column + in_row - from, DIAGONAL);
                }
            }
        }
    }
    None
}

/// Costs and cells have 32 bits, which is enough for the maps in the races.
struct Search {
    /// An expanded cell has a cost of zero here, so that nothing improves on it.
    costs: Vec<u32>,
    parents: Vec<u32>,
    /// The priority, the cost and the cell. Among equal priorities, the highest cost comes first.
    heap: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

#[expect(clippy::cast_possible_truncation, reason = "the maps are small enough")]
impl Search {
    fn new(cells: usize, start: usize) -> Self {
        let (costs, parents) = (vec![u32::MAX; cells], vec![0; cells]);
        let mut search = Self { costs, parents, heap: BinaryHeap::new() };
        search.relax(start, start, 0, || 0);
        search
    }

    #[inline]
    fn pop(&mut self) -> Option<(usize, u64)> {
        loop {
            let (_, cost, cell) = self.heap.pop()?;
            if cost == self.costs[cell as usize] {
                self.costs[cell as usize] = 0;
                return Some((cell as usize, cost.into()));
            }
        }
    }

    #[inline]
    fn relax(&mut self, from: usize, to: usize, cost: u64, estimate: impl FnOnce() -> u64) {
        if (cost as u32) < self.costs[to] {
            (self.costs[to], self.parents[to]) = (cost as u32, from as u32);
            self.heap.push((Reverse((cost + estimate()) as u32), cost as u32, to as u32));
        }
    }

    fn trail(&self, end: usize) -> impl Iterator<Item = usize> {
        successors(Some(end), |&cell| Some(self.parents[cell] as usize).filter(|&up| up != cell))
    }
}
