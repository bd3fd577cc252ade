//! Searches in which the state is more than a position.

use alloc::vec::Vec;
use core::{fmt, hash::Hash, iter::FusedIterator};

use super::{CheapestPaths, cheapest_paths::cheapest_paths, dijkstra::Dijkstra};
use crate::grid::{Grid, Pos};

impl<T> Grid<T> {
    /// Iterates over the positions and states that you can reach, cheapest first.
    ///
    /// The *state* is anything besides your position that decides where you can go, such as the way
    /// you face or the keys you hold. Use `()` if there is nothing of the kind. A position together
    /// with a state is called a *node*.
    ///
    /// Put the time in the state only if the map is periodic, and then store it modulo the period,
    /// or if waiting can hurt. An unbounded time creates a node for every cell at every time.
    /// [`cheapest_path`](Self::cheapest_path) has a recipe for cells that open at given times.
    ///
    /// Equal states are interchangeable, and the search keeps whichever it meets first. For
    /// example, two Kamen [`Board`](crate::kamen::Board)s are equal if their cells are. With a
    /// board as the state, its `throws()` may be those of a costlier path, so read the moves from
    /// [`path_to`](Explore::path_to).
    ///
    /// The search uses Dijkstra's algorithm. It yields a [`Reached`] item for each node that can be
    /// reached from `starts`, and never yields a node twice. Nodes of equal cost come in no
    /// particular order.
    ///
    /// `successors(pos, state)` lists the moves from one node, each as
    /// `(new_pos, new_state, cost)`. A move may cost zero, and may lead to any cell of the grid.
    /// Starts and moves outside the grid are ignored, and so is a path whose cost overflows. The
    /// search keeps track of the nodes that it has visited, so `successors` need not.
    ///
    /// If every move costs zero, each path has the fewest moves. To get the fewest moves among all
    /// the cheapest paths when costs differ, multiply each cost by a number that exceeds the length
    /// of any such path, and add 1 to each.
    ///
    /// The search is lazy, so you can stop it with `find` or `take_while`. It takes time and memory
    /// only for the nodes that it visits. There may even be infinitely many states. The search
    /// still reaches your goal, as long as only finitely many nodes are as cheap as the goal or
    /// cheaper.
    ///
    /// Call [`path_to`](Explore::path_to) on the search to get one cheapest path, or
    /// [`cheapest_paths`](Explore::cheapest_paths) to get all of them. If you can estimate the cost
    /// to the goal, [`explore_towards`](Self::explore_towards) visits fewer nodes.
    ///
    /// # Panics
    ///
    /// Panics if the search meets more than `u32::MAX - 1` nodes, which would take over 80 GB of
    /// memory.
    ///
    /// # Examples
    ///
    /// Here the state is the way you face. A step forward costs 1, and a turn costs 1000:
    ///
    /// ```
    /// use gridpuzzle::{Direction, Grid, Pos};
    ///
    /// let maze: Grid<char> = "S..\n.#.\n..E".parse()?;
    /// let mut search = maze.explore([(Pos::new(0, 0), Direction::Right)], |pos, facing| {
    ///     let is_open = maze.get(pos + facing) != Some(&'#');
    ///     let turns = [(pos, facing.turn_left(), 1000), (pos, facing.turn_right(), 1000)];
    ///     is_open.then_some((pos + facing, facing, 1)).into_iter().chain(turns)
    /// });
    /// let end = search.find(|reached| maze[reached.pos] == 'E').unwrap();
    /// assert_eq!((end.cost, end.state), (1004, Direction::Down));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    ///
    /// A rule that depends only on the position or the direction of a step needs no state. Here `>`
    /// is a slope that can be entered only by a step to the right. The search stops after a cost
    /// of 2:
    ///
    /// ```
    /// # use gridpuzzle::{Direction, Grid, Pos};
    /// let hill: &Grid<char> = &".>.>...".parse()?;
    /// let successors = |pos: Pos, ()| {
    ///     Direction::FOUR.into_iter().filter_map(move |way| {
    ///         let slope = Direction::from_char(*hill.get(pos + way)?);
    ///         slope.is_none_or(|slope| slope == way).then_some((pos + way, (), 1))
    ///     })
    /// };
    /// let search = hill.explore([(Pos::new(0, 2), ())], successors);
    /// let near = search.take_while(|reached| reached.cost <= 2);
    /// assert!(near.map(|reached| reached.pos.col).eq([2, 3, 4]));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    ///
    /// That example has a second closure inside `successors`. If an inner closure uses `pos` or the
    /// state, it needs the `move` keyword, or the compiler reports error E0373. But `move` also
    /// takes ownership of any grid that the closure uses, which gives error E0507. To avoid that,
    /// the example makes `hill` a reference, so only the reference is moved. If you own the grid,
    /// write `let grid = &grid;` first.
    #[doc(alias("dijkstra", "search", "uniform_cost"))]
    pub fn explore<S, M, I>(
        &self,
        starts: impl IntoIterator<Item = (Pos, S)>,
        successors: M,
    ) -> Explore<S, M>
    where
        S: Clone + Eq + Hash,
        M: FnMut(Pos, S) -> I,
        I: IntoIterator<Item = (Pos, S, u64)>,
    {
        Explore { search: Dijkstra::new(self.shape, starts, successors, None) }
    }

    /// Searches like [`explore`](Self::explore), but heads for a goal with the A* algorithm.
    ///
    /// `heuristic(pos, &state)` is your guess at the cost from that node to the nearest goal. Of
    /// the nodes that the search has met, it yields the one with the lowest sum of cost and
    /// estimate. The better the estimate, the fewer nodes come before the goal.
    ///
    /// If the estimate is never too high, the cheapest goal comes first, and every goal is reached
    /// by a cheapest path. The [Manhattan distance](Pos::manhattan_distance) is such an estimate if
    /// each move is a step to one of the four neighbours and costs at least 1. An estimate that is
    /// too high can find a goal sooner, but by a path that costs more.
    ///
    /// The search may find a cheaper way to a node after it has yielded it. It may then ask for
    /// that node's moves again, but does not yield it again. This never happens with a *consistent*
    /// estimate, which is one that no move lowers by more than the cost of that move. A distance
    /// that you have scaled up or rounded may not be consistent. It causes few repeats on the way
    /// to a single goal. It can cause many if there are many goals, or if the search reaches the
    /// goal's cell many times before that counts, as when keys must be collected first.
    ///
    /// The slowest kind of estimate is one that is not consistent and is also zero at very many
    /// nodes. Each of those nodes could be a goal, so the search must correct its costs before it
    /// yields one. With such an estimate, `explore` is faster.
    ///
    /// # Panics
    ///
    /// Panics if the search meets more than `u32::MAX - 1` nodes, as [`explore`](Self::explore)
    /// does.
    ///
    /// # Examples
    ///
    /// On an open field, the search goes straight to the goal:
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos};
    ///
    /// let field = Grid::filled(1000, 1000, ());
    /// let (start, goal) = (Pos::new(500, 0), Pos::new(500, 999));
    /// let successors = |pos, ()| field.neighbours4(pos).map(|to| (to, (), 1));
    /// let heuristic = |pos: Pos, _: &()| pos.manhattan_distance(goal) as u64;
    ///
    /// let mut search = field.explore_towards([(start, ())], successors, heuristic);
    /// let visited_before = search.position(|reached| reached.pos == goal);
    /// assert_eq!((visited_before, search.cost_to(goal, &())), (Some(999), Some(999)));
    /// ```
    ///
    /// A unit in a game often moves in eight directions, pays a toll for rough ground, and may not
    /// cut the corner of a wall. Here each digit is a toll, and 0 is a wall. A straight step costs
    /// 1000 times the toll, and a diagonal step 1414 times. The estimate is the *octile distance*,
    /// which is what the trip would cost with no walls and tolls of 1.
    ///
    /// The higher cost of a diagonal step is also what keeps the paths straight. If all steps cost
    /// the same, a zigzag is as cheap as a straight line, and the search may return either.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let tolls = &Grid::parse_with("11111\n11091\n11091", |c| c.to_digit(10).map(u64::from))?;
    /// let (start, goal) = (Pos::new(2, 0), Pos::new(2, 4));
    ///
    /// let successors = |from: Pos, ()| {
    ///     tolls.neighbours8(from).filter_map(move |to| {
    ///         // A diagonal step passes two cells. For a straight step, they are `from` and `to`.
    ///         let passed = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    ///         let is_open = tolls[to] > 0 && passed.iter().all(|&pos| tolls[pos] > 0);
    ///         let is_diagonal = from.row != to.row && from.col != to.col;
    ///         let length = if is_diagonal { 1414 } else { 1000 };
    ///         is_open.then_some((to, (), length * tolls[to]))
    ///     })
    /// };
    /// let octile = |pos: Pos, _: &()| {
    ///     let (rows, cols) = (pos.row.abs_diff(goal.row), pos.col.abs_diff(goal.col));
    ///     (1000 * rows.max(cols) + 414 * rows.min(cols)) as u64
    /// };
    ///
    /// let mut search = tolls.explore_towards([(start, ())], successors, octile);
    /// let end = search.find(|reached| reached.pos == goal).unwrap();
    /// assert_eq!(end.cost, 4 * 1000 + 2 * 1414);
    /// assert_eq!(search.path_to(goal, &()).unwrap().len(), 7);
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[doc(alias("astar", "a_star", "heuristic"))]
    pub fn explore_towards<S, M, I, E>(
        &self,
        starts: impl IntoIterator<Item = (Pos, S)>,
        successors: M,
        heuristic: E,
    ) -> Explore<S, M, E>
    where
        S: Clone + Eq + Hash,
        M: FnMut(Pos, S) -> I,
        I: IntoIterator<Item = (Pos, S, u64)>,
        E: FnMut(Pos, &S) -> u64,
    {
        Explore { search: Dijkstra::new(self.shape, starts, successors, Some(heuristic)) }
    }
}

/// A position and state that an [`Explore`] search has reached, with the cost of getting there.
///
/// In this example you walk back and forth between two cells. The state counts your trips, and each
/// trip costs 5:
///
/// ```
/// use gridpuzzle::{Grid, Pos, Reached};
///
/// let (road, home) = (Grid::filled(1, 2, ()), Pos::new(0, 0));
/// let successors = |pos, trips| road.neighbours4(pos).map(move |to| (to, trips + 1, 5));
/// let mut search = road.explore([(home, 0)], successors);
/// let Reached { pos, state: trips, cost, .. } = search.nth(4).unwrap();
/// assert_eq!((pos, trips, cost), (home, 4, 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reached<S> {
    /// The position.
    pub pos: Pos,
    /// The state at that position.
    pub state: S,
    /// The total cost of the moves that lead here from a start. It includes no estimate.
    pub cost: u64,
}

/// A search in progress, from [`Grid::explore`] and [`Grid::explore_towards`].
///
/// It is an iterator over *nodes*, each of which is a position together with a state. It remembers
/// the cost and the path of every node that it has yielded. Methods such as `count` consume an
/// iterator, so call `by_ref` first if you want to ask about costs or paths afterwards:
///
/// ```
/// use gridpuzzle::{Grid, Pos};
///
/// let field = Grid::filled(3, 4, ());
/// let successors = |pos, ()| field.neighbours4(pos).map(|to| (to, (), 1));
/// let mut search = field.explore([(Pos::new(0, 0), ())], successors);
/// assert_eq!(search.by_ref().count(), 12);
/// assert_eq!(search.cost_to(Pos::new(2, 3), &()), Some(5));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Explore<S, M, E = fn(Pos, &S) -> u64> {
    search: Dijkstra<S, M, E>,
}

impl<S: Clone + Eq + Hash, M, E> Explore<S, M, E> {
    /// The cost of the path that [`path_to`](Self::path_to) gives, or `None` if the search has not
    /// yielded that node yet.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let road = Grid::filled(1, 9, ());
    /// let successors = |pos, ()| road.neighbours4(pos).map(|to| (to, (), 10));
    /// let mut search = road.explore([(Pos::new(0, 0), ())], successors);
    /// search.find(|reached| reached.pos.col == 4);
    /// assert_eq!(search.cost_to(Pos::new(0, 3), &()), Some(30));
    /// assert_eq!(search.cost_to(Pos::new(0, 5), &()), None);
    /// ```
    #[must_use]
    pub fn cost_to(&self, pos: Pos, state: &S) -> Option<u64> {
        let nodes = self.search.nodes();
        nodes.find_yielded(pos, state).map(|id| nodes[id].cost)
    }

    /// The cheapest path that the search has found to `pos` in `state`, or `None` if it has not
    /// yielded that node yet. The path includes both its start and its end.
    ///
    /// Here the state is whether the key `k` to the door `D` has been found:
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let maze: &Grid<char> = &"kS.DE".parse()?;
    /// let mut search = maze.explore([(Pos::new(0, 1), false)], |pos, has_key| {
    ///     let open = maze.neighbours4(pos).filter(move |&to| has_key || maze[to] != 'D');
    ///     open.map(move |to| (to, has_key || maze[to] == 'k', 1))
    /// });
    /// let end = search.find(|reached| maze[reached.pos] == 'E').unwrap();
    /// let path = search.path_to(end.pos, &end.state).unwrap();
    /// assert!(path.iter().map(|&(pos, _)| maze[pos]).eq("SkS.DE".chars()));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn path_to(&self, pos: Pos, state: &S) -> Option<Vec<(Pos, S)>> {
        let nodes = self.search.nodes();
        let trail = nodes.trail(nodes.find_yielded(pos, state)?);
        let mut path: Vec<_> = trail.map(|id| (nodes.pos(id), nodes.state(id).clone())).collect();
        path.reverse();
        Some(path)
    }

    /// Finds all the cheapest paths to a goal, or returns `None` if no goal can be reached.
    ///
    /// A goal is a node for which `is_goal` returns `true`. The search may call `is_goal` with any
    /// node, including those that it has already yielded. A path may begin at any of the starts,
    /// and it ends at the first goal that it meets. If several goals tie for the lowest cost, the
    /// paths to all of them are included.
    ///
    /// The result can count the paths and list their nodes without going through the paths one by
    /// one, so it is quick even when there are very many.
    ///
    /// The paths are made of the moves that your `successors` closure lists, so a move that it
    /// leaves out is on no path. If it lists the same move twice, that counts as one move.
    ///
    /// The search normally calls `successors` once for each node. It calls it again for a node that
    /// you had already taken from the iterator, and for a node to which it later finds a cheaper
    /// way.
    ///
    /// After [`explore_towards`](Grid::explore_towards), you get all the cheapest paths if the
    /// estimate is never too high. If it is too high, the result may hold two paths that cost 12,
    /// say, although another path costs 10. The paths in a result always have the same cost.
    ///
    /// # Panics
    ///
    /// Panics if the search meets more than `u32::MAX - 1` nodes, as [`explore`](Grid::explore)
    /// does.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos};
    ///
    /// let mut maze: Grid<char> = "S...\n.#..\n..E.".parse()?;
    /// let is_open = |to: &Pos| maze[*to] != '#';
    /// let successors = |pos, ()| maze.neighbours4(pos).filter(is_open).map(|to| (to, (), 1));
    /// let search = maze.explore([(Pos::new(0, 0), ())], successors);
    /// let paths = search.cheapest_paths(|reached| maze[reached.pos] == 'E').unwrap();
    /// assert_eq!((paths.cost(), paths.count()), (4, Some(2)));
    ///
    /// for reached in paths.reached() {
    ///     maze[reached.pos] = 'O';
    /// }
    /// assert_eq!(maze.to_string(), "OOO.\nO#O.\nOOO.");
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias("astar_bag", "all_shortest_paths", "count_paths"))]
    pub fn cheapest_paths<I>(
        self,
        is_goal: impl FnMut(&Reached<S>) -> bool,
    ) -> Option<CheapestPaths<S>>
    where
        M: FnMut(Pos, S) -> I,
        I: IntoIterator<Item = (Pos, S, u64)>,
        E: FnMut(Pos, &S) -> u64,
    {
        cheapest_paths(self.search, is_goal)
    }
}

impl<S, M, I, E> Iterator for Explore<S, M, E>
where
    S: Clone + Eq + Hash,
    M: FnMut(Pos, S) -> I,
    I: IntoIterator<Item = (Pos, S, u64)>,
    E: FnMut(Pos, &S) -> u64,
{
    type Item = Reached<S>;

    #[inline]
    fn next(&mut self) -> Option<Reached<S>> {
        let (_, id) = self.search.settle_next(|_| ())?;
        Some(self.search.nodes().reached(id))
    }
}

impl<S, M, E> FusedIterator for Explore<S, M, E> where Self: Iterator {}

impl<S, M, E> fmt::Debug for Explore<S, M, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explore").finish_non_exhaustive()
    }
}
