//! All the cheapest paths of a search, as one graph.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use super::{Reached, digraph::Digraph};
use crate::grid::Pos;

/// All the cheapest paths from a start to a goal, as found by
/// [`Explore::cheapest_paths`](crate::Explore::cheapest_paths). There is always at least one.
///
/// A path is a sequence of *nodes*, and each node is a position together with a state. This type
/// stores each node and each move once, however many paths share them.
#[derive(Clone)]
pub struct CheapestPaths<S> {
    /// Cheapest first, so the last costs what a goal does.
    pub(super) reached: Vec<Reached<S>>,
    /// The moves, as edges between indices into `reached`. The graph has two more vertices:
    /// `source` has an edge to every start, and every goal has an edge to `sink`.
    pub(super) moves: Digraph,
    pub(super) source: usize,
    pub(super) sink: usize,
}

impl<S> CheapestPaths<S> {
    /// The cost of a path, which is the same for all of them.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.reached.last().map_or(0, |last| last.cost)
    }

    /// The number of paths, or `None` if there are more than `u128::MAX`.
    ///
    /// It is also `None` if a path can go round a loop of moves that all cost zero, because there
    /// are then infinitely many paths. A move of cost zero from a node to itself is such a loop.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let streets = Grid::filled(21, 21, ());
    /// let moves = |pos, ()| streets.neighbours4(pos).map(|to| (to, (), 1));
    /// let search = streets.explore([(Pos::new(0, 0), ())], moves);
    /// let paths = search.cheapest_paths(|reached| reached.pos == Pos::new(20, 20)).unwrap();
    /// assert_eq!(paths.count(), Some(137_846_528_820));
    /// ```
    #[must_use]
    pub fn count(&self) -> Option<u128> {
        self.moves.count_paths(self.source, self.sink)
    }

    /// Lists every node that is on at least one of the paths, cheapest first.
    ///
    /// Each node is listed once, but the same position can be listed with several states. To count
    /// cells, collect the positions into a set.
    ///
    /// If a path can go round a loop of moves that all cost zero, the nodes of that loop are listed
    /// too. [`iter`](Self::iter) may leave them out, because its paths never repeat a node.
    ///
    /// In this example, a cheapest path can begin with either of two steps. The code uses `min` to
    /// pick the one that comes first when the grid is read row by row:
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let cave = Grid::filled(3, 3, ());
    /// let moves = |pos, ()| cave.neighbours4(pos).map(|to| (to, (), 1));
    /// let search = cave.explore([(Pos::new(1, 1), ())], moves);
    /// let paths = search.cheapest_paths(|reached| reached.pos == Pos::new(2, 0)).unwrap();
    /// let first_steps = paths.reached().filter(|reached| reached.cost == 1);
    /// assert_eq!(first_steps.map(|reached| reached.pos).min(), Some(Pos::new(1, 0)));
    /// ```
    #[must_use = "iterators are lazy"]
    pub fn reached(
        &self,
    ) -> impl DoubleEndedIterator<Item = &Reached<S>> + ExactSizeIterator + FusedIterator + Clone
    {
        self.reached.iter()
    }

    /// Lists the paths that repeat no node, in no particular order. Each path includes its start
    /// and its goal.
    ///
    /// The paths are found one at a time, since there may be far too many to store. Finding one
    /// normally takes time in proportion to its length. If there are loops of moves that all cost
    /// zero, the time for one path can be quadratic in the number of nodes and moves.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let letters: Grid<char> = "ca\nut".parse()?;
    /// let moves = |pos, ()| letters.neighbours4(pos).map(|to| (to, (), 1));
    /// let search = letters.explore([(Pos::new(0, 0), ())], moves);
    /// let paths = search.cheapest_paths(|reached| letters[reached.pos] == 't').unwrap();
    ///
    /// let spell = |path: Vec<(Pos, ())>| path.iter().map(|&(pos, ())| letters[pos]).collect();
    /// let mut words: Vec<String> = paths.iter().map(spell).collect();
    /// words.sort();
    /// assert_eq!(words, ["cat", "cut"]);
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use = "iterators are lazy"]
    pub fn iter(&self) -> impl Iterator<Item = Vec<(Pos, S)>>
    where
        S: Clone,
    {
        let step = |vertex: usize| (self.reached[vertex].pos, self.reached[vertex].state.clone());
        let paths = self.moves.simple_paths(self.source, self.sink);
        paths.map(move |path| path.into_iter().map(step).collect())
    }
}

impl<S: fmt::Debug> fmt::Debug for CheapestPaths<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CheapestPaths").field("reached", &self.reached).finish_non_exhaustive()
    }
}
