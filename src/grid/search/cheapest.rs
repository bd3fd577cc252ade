//! Dijkstra's algorithm over positions alone.
//!
//! With no state and only steps to neighbours, a cell needs just its cost and one byte, which a
//! large search keeps in a plain array. That makes it faster than `explore` with a state of `()`.

use alloc::vec::Vec;

use super::{
    bucket_queue::BucketQueue,
    cell_map::{CellMap, CellValues},
    tree::{Tree, UNREACHED},
};
use crate::grid::{Adjacency, Grid, Pos, adjacency::FOUR_OFFSETS, shape::Shape};

/// A `u64` without its alignment, so that a cell's record takes 9 bytes of cache and not 16.
type PackedCost = [u8; 8];

/// A path and its cost. [`Grid::cheapest_path`] returns it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Route {
    /// The positions along the path, including both the start and the goal.
    pub path: Vec<Pos>,
    /// The sum of the costs of the steps along the path. The start itself adds no cost.
    pub cost: u64,
}

impl<T> Grid<T> {
    /// Returns the cheapest path from any of `starts` to `goal`, or `None` if there is no path.
    ///
    /// `step_cost(from, to)` returns the cost of a step from a cell to its neighbour, or `None` to
    /// forbid that step. Its arguments are positions, whereas the closure of
    /// [`shortest_path`](Self::shortest_path) gets cells. A cost can therefore depend on the
    /// direction of the step, or on another grid. The search calls `step_cost` with a cell as
    /// `from` only once the cost of reaching that cell is final.
    ///
    /// A step may cost zero. If every step does, the path has the fewest steps. Otherwise it is one
    /// of the cheapest paths, and there may be a shorter one of the same cost. To get the shortest
    /// of them, return `cost * cell_count + 1` for each step. The true cost is then
    /// `route.cost / cell_count`, rounded down.
    ///
    /// Starts outside the grid are ignored. A goal outside the grid is never reached. A path is
    /// ignored if its total cost overflows a `u64`.
    ///
    /// Use [`explore`](Self::explore) if you have several goals, if moves can jump, or if moves
    /// depend on a state such as the direction that you face.
    ///
    /// This search spreads out in all directions. For one goal on a large map, A* is usually
    /// several times as fast: see [`explore_towards`](Self::explore_towards). It gains nothing if
    /// its estimate is far too low, as a distance is when most cells have high tolls.
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let risk = Grid::parse_with("191\n111", |c| c.to_digit(10))?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
    /// let step_cost = |_, to: Pos| Some(risk[to].into());
    /// let route = risk.cheapest_path([start], goal, Adjacency::FOUR, step_cost);
    /// assert_eq!(route.map(|route| (route.cost, route.path.len())), Some((4, 5)));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    ///
    /// Costs are whole numbers. If yours have fractions, multiply them all by the same factor. In
    /// this example the factor is 1000, so a diagonal step of length √2 costs 1414:
    ///
    /// ```
    /// # use gridpuzzle::{Adjacency, Grid, Pos};
    /// let field = Grid::filled(3, 4, ());
    /// let length = |from: Pos, to: Pos| {
    ///     let is_diagonal = from.row != to.row && from.col != to.col;
    ///     Some(if is_diagonal { 1414 } else { 1000 })
    /// };
    /// let route = field.cheapest_path([Pos::new(0, 0)], Pos::new(2, 3), Adjacency::EIGHT, length);
    /// assert_eq!(route.map(|route| route.cost), Some(3828));
    /// ```
    ///
    /// A cost can depend on the time at which you arrive, as long as arriving earlier never hurts.
    /// The closure then keeps a grid of arrival times. Here each cell opens at a given time, and a
    /// step waits for that and then takes 1:
    ///
    /// ```
    /// # use gridpuzzle::{Adjacency, Grid, Pos};
    /// let opening = Grid::from_rows([[0, 0, 10_000_000]])?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
    /// let mut arrival = opening.map(|_| u64::MAX);
    /// arrival[start] = 0;
    /// let route = opening.cheapest_path([start], goal, Adjacency::FOUR, |from, to| {
    ///     let time = arrival[from].max(opening[to]) + 1;
    ///     arrival[to] = arrival[to].min(time);
    ///     Some(time - arrival[from])
    /// });
    /// assert_eq!(route.map(|route| route.cost), Some(10_000_001));
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra")]
    pub fn cheapest_path(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        goal: Pos,
        adjacency: Adjacency,
        mut step_cost: impl FnMut(Pos, Pos) -> Option<u64>,
    ) -> Option<Route> {
        if !self.contains(goal) {
            return None;
        }
        let adjacency = adjacency.shortest_first();
        let (shape, arrivals) = (self.shape, CellMap::new(self.cells.len()));
        let mut tree: Tree<PackedCost> = Tree { shape, adjacency, arrivals };
        let mut queue = BucketQueue::new();
        tree.add_starts(starts, |cell| queue.push(0, shape.pos(cell)));
        let custom = (adjacency != Adjacency::FOUR).then_some(&adjacency);
        loop {
            let (cost, from) = queue.pop()?;
            if from == goal {
                return tree.path_to(goal).map(|path| Route { path, cost });
            }
            let visit = Visit { shape, from, cost, queue: &mut queue, step_cost: &mut step_cost };
            match tree.arrivals.as_dense_mut() {
                Some(dense) => visit.relax_neighbours(dense, custom),
                None => visit.relax_neighbours(&mut tree.arrivals, custom),
            }
        }
    }
}

/// A cell that has come out of the queue at some cost.
struct Visit<'a, StepCost> {
    shape: Shape,
    from: Pos,
    cost: u64,
    queue: &'a mut BucketQueue<Pos>,
    step_cost: &'a mut StepCost,
}

#[expect(clippy::inline_always, reason = "a call costs as much as the step")]
impl<StepCost: FnMut(Pos, Pos) -> Option<u64>> Visit<'_, StepCost> {
    /// Without a `custom` adjacency, the neighbours are the usual four.
    #[inline(always)]
    fn relax_neighbours<A>(mut self, arrivals: &mut A, custom: Option<&Adjacency>)
    where
        A: CellValues<(u8, PackedCost)> + ?Sized,
    {
        let Self { shape, from, cost, .. } = self;
        let (_, best) = *arrivals.value_mut(shape.index(from));
        // The containment always holds, but checking it here saves checks on every neighbour.
        if cost > u64::from_ne_bytes(best) || !shape.contains(from) {
            return;
        }
        if let Some(adjacency) = custom {
            for (offset, arrival) in adjacency.offsets().zip(1..) {
                self.relax(arrivals, adjacency.step(shape, from, offset), arrival, true);
            }
        } else {
            // Unrolled, so that the branches of each direction are predicted apart.
            self.relax(arrivals, shape.step(from, FOUR_OFFSETS[0]), 1, false);
            self.relax(arrivals, shape.step(from, FOUR_OFFSETS[1]), 2, false);
            self.relax(arrivals, shape.step(from, FOUR_OFFSETS[2]), 3, false);
            self.relax(arrivals, shape.step(from, FOUR_OFFSETS[3]), 4, false);
        }
    }

    /// With `breaks_ties`, the earlier offset wins among equally cheap arrivals.
    #[inline(always)]
    fn relax<A>(&mut self, arrivals: &mut A, to: Option<Pos>, arrival: u8, breaks_ties: bool)
    where
        A: CellValues<(u8, PackedCost)> + ?Sized,
    {
        if let Some(to) = to
            && let Some(step_cost) = (self.step_cost)(self.from, to)
            && let Some(total) = self.cost.checked_add(step_cost)
        {
            let (best_arrival, best) = arrivals.value_mut(self.shape.index(to));
            if *best_arrival == UNREACHED || total < u64::from_ne_bytes(*best) {
                (*best_arrival, *best) = (arrival, total.to_ne_bytes());
                self.queue.push_successor(total, to, step_cost == 0);
            } else if breaks_ties && total == u64::from_ne_bytes(*best) && step_cost > 0 {
                // A free step is left out, because it could close a loop of arrivals.
                *best_arrival = arrival.min(*best_arrival);
            }
        }
    }
}
