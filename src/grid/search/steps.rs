//! Searches in which every step costs the same.

use alloc::vec::Vec;

use super::{breadth_first::breadth_first, cell_map::CellMap, tree::Tree};
use crate::grid::{Adjacency, Grid, Pos};

impl<T> Grid<T> {
    /// Returns the positions of all the cells that can be reached from `starts`, nearest first.
    ///
    /// The result includes the starts themselves. The search takes time and memory in proportion to
    /// the number of cells that it visits, however large the grid is.
    ///
    /// A step from a cell to its neighbour is allowed if `can_step(from, to)` returns `true` for
    /// the two cells. Starts outside the grid are ignored. Like the other searches, `flood` may
    /// call its closure for a step to a cell that it has already reached.
    ///
    /// To learn how far away each cell is, use [`distances`](Self::distances). To find all the
    /// connected regions of the grid at once, use [`regions`](Self::regions).
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let mut picture: Grid<char> = "..#.\n.#..".parse()?;
    /// for pos in picture.flood([Pos::new(0, 0)], Adjacency::FOUR, |from, to| from == to) {
    ///     picture[pos] = '~';
    /// }
    /// assert_eq!(picture.to_string(), "~~#.\n~#..");
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias("flood_fill", "reachable"))]
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        adjacency: Adjacency,
        can_step: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Pos> {
        let mut tree =
            Tree { shape: self.shape, adjacency, arrivals: CellMap::new(self.cells.len()) };
        let mut reached = Vec::new();
        breadth_first(&mut tree, &self.cells, starts, None, can_step, |_, pos, _| {
            reached.push(pos);
        });
        reached
    }

    /// Finds how many steps each cell is from the nearest of `starts`, and a shortest path to it.
    ///
    /// A step from a cell to its neighbour is allowed if `can_step(from, to)` returns `true` for
    /// the two cells. Starts outside the grid are ignored.
    ///
    /// If you have only one goal, use [`shortest_path`](Self::shortest_path), which stops as soon
    /// as it gets there. If steps differ in cost, or if your rule needs the position or direction
    /// of a step, use [`explore`](Self::explore) with `()` as the state.
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let map: Grid<char> = "F.#.\n#..F".parse()?;
    /// let fires = map.find_all(|&cell| cell == 'F');
    /// let minutes = map.distances(fires, Adjacency::FOUR, |_, &to| to != '#');
    /// assert_eq!(minutes.get(Pos::new(1, 1)), Some(2));
    /// assert_eq!(minutes.get(Pos::new(0, 2)), None);
    /// assert_eq!(minutes.path_to(Pos::new(0, 3)), Some(vec![Pos::new(1, 3), Pos::new(0, 3)]));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    ///
    /// The closure gets cells, so to give it positions, search a grid whose cells are their own
    /// positions. This distance map allows diagonal steps, but none that cuts the corner of a wall:
    ///
    /// ```
    /// # use gridpuzzle::{Adjacency, Grid, Pos};
    /// let map: Grid<char> = ".#.\n...\n...".parse()?;
    /// let can_step = |from: &Pos, to: &Pos| {
    ///     let corners = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    ///     map[*to] != '#' && corners.iter().all(|&corner| map[corner] != '#')
    /// };
    /// let places = Grid::from_fn(map.height(), map.width(), |pos| pos);
    /// let steps = places.distances([Pos::new(0, 0)], Adjacency::EIGHT, can_step);
    /// assert_eq!(steps.get(Pos::new(0, 2)), Some(4)); // around the wall
    /// assert_eq!(steps.get(Pos::new(2, 1)), Some(2)); // down, and then diagonally
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias = "bfs")]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        adjacency: Adjacency,
        can_step: impl FnMut(&T, &T) -> bool,
    ) -> Distances {
        let adjacency = adjacency.shortest_first();
        let mut tree =
            Tree { shape: self.shape, adjacency, arrivals: CellMap::dense(self.cells.len()) };
        let mut steps = Grid::filled(self.height(), self.width(), 0);
        let slots = steps.as_mut_slice();
        let record = move |cell, _, distance| slots[cell] = distance;
        breadth_first(&mut tree, &self.cells, starts, None, can_step, record);
        Distances { tree, steps }
    }

    /// Returns a path with the fewest steps from any of `starts` to `goal`.
    ///
    /// The path includes both its start and the goal. The result is `None` if there is no path. The
    /// search stops at the goal. It takes time and memory in proportion to the number of cells that
    /// it visits, however large the grid is.
    ///
    /// A step from a cell to its neighbour is allowed if `can_step(from, to)` returns `true` for
    /// the two cells. Starts outside the grid are ignored. A goal outside the grid is never
    /// reached.
    ///
    /// If steps differ in cost, or if your rule needs the position or direction of a step, use
    /// [`cheapest_path`](Self::cheapest_path).
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let maze: Grid<char> = ".#.\n...".parse()?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
    /// let path = maze.shortest_path([start], goal, Adjacency::FOUR, |_, &to| to != '#');
    /// assert_eq!(path.map(|path| path.len()), Some(5));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn shortest_path(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        goal: Pos,
        adjacency: Adjacency,
        can_step: impl FnMut(&T, &T) -> bool,
    ) -> Option<Vec<Pos>> {
        let goal_cell = self.contains(goal).then(|| self.shape.index(goal))?;
        let adjacency = adjacency.shortest_first();
        let mut tree =
            Tree { shape: self.shape, adjacency, arrivals: CellMap::new(self.cells.len()) };
        breadth_first(&mut tree, &self.cells, starts, Some(goal_cell), can_step, |_, _, _| ());
        tree.path_to(goal)
    }
}

/// The distance to each cell from the nearest start of a search, and a shortest path to each cell.
///
/// [`Grid::distances`] returns it. A distance is a number of steps.
#[derive(Clone, Debug)]
pub struct Distances {
    tree: Tree,
    /// Only 32 bits each, because a search spends most of its time waiting for memory. A longer
    /// distance is stored as `u32::MAX`.
    steps: Grid<u32>,
}

impl Distances {
    /// Returns the number of steps from the nearest start to `pos`.
    ///
    /// Returns `None` if the search did not reach `pos`, or if `pos` is outside the grid.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<usize> {
        self.tree.has_reached(pos).then(|| match self.steps[pos] {
            u32::MAX => self.tree.trail(pos).count() - 1,
            steps => steps as usize,
        })
    }

    /// Returns a shortest path from the nearest start to `pos`, including both ends.
    ///
    /// Returns `None` if the search did not reach `pos`, or if `pos` is outside the grid.
    #[must_use]
    pub fn path_to(&self, pos: Pos) -> Option<Vec<Pos>> {
        self.tree.path_to(pos)
    }

    /// Iterates over a `(position, distance)` pair for each cell that the search reached.
    ///
    /// The pairs come row by row from the top, and from left to right within each row.
    ///
    /// ```
    /// # use gridpuzzle::{Adjacency, Grid, Pos};
    /// let field = Grid::filled(2, 3, ());
    /// let distances = field.distances([Pos::new(0, 0)], Adjacency::FOUR, |_, _| true);
    /// let furthest = distances.entries().max_by_key(|&(_, steps)| steps);
    /// assert_eq!(furthest, Some((Pos::new(1, 2), 3)));
    /// ```
    #[must_use = "iterators are lazy"]
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Pos, usize)> + Clone {
        self.steps.positions().filter_map(|pos| Some((pos, self.get(pos)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_too_long_to_store_is_counted_along_its_path() {
        let start = [Pos::new(0, 0)];
        let mut distances = Grid::filled(3, 4, ()).distances(start, Adjacency::FOUR, |(), ()| true);
        distances.steps.fill(u32::MAX);
        assert_eq!(distances.get(Pos::new(2, 3)), Some(5));
    }
}
