//! Mapping each cell together with the eight around it.

#![expect(clippy::inline_always, reason = "a second call site must not stop the vectorising")]

use alloc::vec::Vec;
use core::{iter::zip, ops::Index};

use super::{Direction, Grid, Offset, shape::wrap};

/// The values that [`Grid::map_neighbourhoods`] uses for neighbours that are outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge<T> {
    /// Every neighbour outside the grid has this value.
    Fill(T),
    /// A neighbour beyond one edge is the cell at the opposite edge, as with
    /// [`Adjacency::wrapping`](crate::Adjacency::wrapping).
    Wrap,
}

/// A cell and the eight cells around it.
///
/// [`Grid::map_neighbourhoods`] passes a `Neighbourhood` to its closure. Index it with a
/// [`Direction`] to get the neighbour in that direction.
///
/// ```
/// use gridpuzzle::{Direction, Edge, Grid};
///
/// let rain: Grid<char> = "|.\n.|".parse()?;
/// let later = rain.map_neighbourhoods(Edge::Fill('.'), |around| around[Direction::Up]);
/// assert_eq!(later.to_string(), "..\n|.");
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
#[derive(Debug)]
#[doc(alias = "Neighborhood")]
pub struct Neighbourhood<'a, T> {
    rows: [&'a [T]; 3],
}

impl<'a, T> Neighbourhood<'a, T> {
    /// Returns the cell in the middle.
    #[inline(always)]
    #[must_use]
    #[doc(alias = "center")]
    pub fn centre(&self) -> &'a T {
        &self.rows[1][1]
    }

    /// Returns the eight cells around the centre, row by row and from left to right.
    #[inline(always)]
    #[must_use]
    #[doc(alias = "neighbors")]
    pub fn neighbours(&self) -> [&'a T; 8] {
        let [up, level, down] = self.rows;
        [&up[0], &up[1], &up[2], &level[0], &level[2], &down[0], &down[1], &down[2]]
    }

    /// Counts how many of the eight cells around the centre make `predicate` return `true`.
    #[inline(always)]
    #[must_use]
    #[doc(alias = "count_neighbors")]
    pub fn count_neighbours(&self, mut predicate: impl FnMut(&T) -> bool) -> u8 {
        self.neighbours().iter().map(|cell| u8::from(predicate(cell))).sum()
    }
}

impl<T> Clone for Neighbourhood<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Neighbourhood<'_, T> {}

impl<T> Index<Direction> for Neighbourhood<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, direction: Direction) -> &T {
        let Offset { rows, cols } = direction.into();
        &self.rows[(rows + 1).cast_unsigned()][(cols + 1).cast_unsigned()]
    }
}

impl<T: Clone> Grid<T> {
    /// Builds a new grid by calling `rule` on each cell together with the eight cells around it.
    ///
    /// The cells are visited in reading order. `edge` says which values to use for neighbours that
    /// are outside the grid. If `rule` is simple and the cell type is small, the compiler can
    /// vectorise the loop, so that it handles several cells at once.
    ///
    /// ```
    /// use gridpuzzle::{Edge, Grid};
    ///
    /// let blinker = Grid::parse_with("...\n###\n...", |c| Some(c == '#'))?;
    /// let next = blinker.map_neighbourhoods(Edge::Fill(false), |around| {
    ///     matches!((around.centre(), around.count_neighbours(|&live| live)), (true, 2) | (_, 3))
    /// });
    /// assert_eq!(next, blinker.transposed());
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias("map_neighborhoods", "convolve", "stencil", "windows"))]
    #[expect(clippy::needless_pass_by_value, reason = "callers build the edge in the call")]
    pub fn map_neighbourhoods<U>(
        &self,
        edge: Edge<T>,
        mut rule: impl FnMut(Neighbourhood<'_, T>) -> U,
    ) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.cells.len());
        if !self.is_empty() {
            // Three padded rows roll down the grid, which leaves the inner loop no edge cases.
            let [mut up, mut level, mut down] = [Vec::new(), Vec::new(), Vec::new()];
            self.copy_padded_row(0, -1, &edge, &mut up);
            self.copy_padded_row(0, 0, &edge, &mut level);
            for row in 0..self.height() {
                self.copy_padded_row(row, 1, &edge, &mut down);
                let blocks = zip(zip(up.windows(3), level.windows(3)), down.windows(3));
                cells.extend(blocks.map(|((a, b), c)| rule(Neighbourhood { rows: [a, b, c] })));
                (up, level, down) = (level, down, up);
            }
        }
        Grid { shape: self.shape, cells }
    }

    /// Overwrites `padded` with row `row + shift` and one more cell at each end.
    fn copy_padded_row(&self, row: usize, shift: isize, edge: &Edge<T>, padded: &mut Vec<T>) {
        let width = self.width();
        padded.clear();
        let (before, cells, after) = match (edge, self.row(row.wrapping_add_signed(shift))) {
            (Edge::Fill(value), None) => return padded.resize(width + 2, value.clone()),
            (Edge::Fill(value), Some(cells)) => (value, cells, value),
            (Edge::Wrap, _) => {
                let cells = &self.cells[self.shape.row_range(wrap(row, shift, self.height()))];
                (&cells[width - 1], cells, &cells[0])
            }
        };
        padded.push(before.clone());
        padded.extend_from_slice(cells);
        padded.push(after.clone());
    }
}
