//! Connected regions and their measures.

use alloc::vec::Vec;
use core::{iter::zip, slice};

use super::union_find::UnionFind;
use crate::grid::{Adjacency, Grid, Pos, Rect};

impl<T> Grid<T> {
    /// Splits the grid into connected regions, so that every cell is in exactly one region.
    ///
    /// A cell is linked to its neighbour if `is_connected(cell, neighbour)` returns `true`. Two
    /// cells are in the same region if a chain of links connects them.
    ///
    /// The direction of a link does not matter. Two cells are linked even if `is_connected` accepts
    /// them in only one order, or if `adjacency` has an offset from one to the other but none back.
    ///
    /// Use [`flood`](Self::flood) if you need only the region that contains one cell, or if the
    /// direction of a step matters.
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let garden: Grid<char> = "aab\nacb".parse()?;
    /// let plots = garden.regions(Adjacency::FOUR, |a, b| a == b);
    /// assert_eq!(plots.labels().to_string(), "001\n021");
    ///
    /// let fence: usize = plots.iter().map(|plot| plot.area * plot.perimeter).sum();
    /// assert_eq!(fence, 3 * 8 + 2 * 6 + 4);
    /// assert_eq!(plots.get(Pos::new(1, 2)).map(|plot| plot.area), Some(2));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    ///
    /// On a map of land and water, the water forms regions too. To count only the islands, look at
    /// one cell of each region. The field [`first`](Region::first) gives the position of such a
    /// cell:
    ///
    /// ```
    /// # use gridpuzzle::{Adjacency, Grid};
    /// let map: Grid<char> = "##..#\n....#\n.#...".parse()?;
    /// let regions = map.regions(Adjacency::FOUR, |a, b| a == b);
    /// assert_eq!(regions.iter().filter(|region| map[region.first] == '#').count(), 3);
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias("connected_components", "islands"))]
    pub fn regions(
        &self,
        adjacency: Adjacency,
        is_connected: impl FnMut(&T, &T) -> bool,
    ) -> Regions {
        if self.is_empty() {
            return Regions { labels: self.map(|_| 0), regions: Vec::new() };
        }
        let (cells, count) = UnionFind::new(self, &adjacency, is_connected).into_labels();
        let labels = Grid { shape: self.shape, cells };
        let mut regions = measure(&labels, count);
        if adjacency.wraps() {
            join_edges(&labels, &mut regions);
        }
        Regions { labels, regions }
    }
}

/// Grows each region by one run of its cells at a time.
fn measure(labels: &Grid<usize>, count: usize) -> Vec<Region> {
    let mut regions: Vec<Region> = Vec::with_capacity(count);
    let mut above: &[usize] = &[];
    for (row, cells) in labels.rows().enumerate() {
        let mut start = 0;
        for run in cells.chunk_by(usize::eq) {
            let (label, end) = (run[0], start + run.len());
            if label == regions.len() {
                let first = Pos::new(row, start);
                let bounds = Rect::new(first, 1, 1);
                regions.push(Region { first, area: 0, perimeter: 0, bounds });
            }
            let Region { area, perimeter, bounds, .. } = &mut regions[label];
            *area += run.len();
            // A run adds its two ends, and a top and a bottom side for each cell. A cell below the
            // same region adds neither: it has no top side, and its bottom side replaces that of
            // the cell above.
            let exposed = (start..end).filter(|&col| above.get(col) != Some(&label)).count();
            *perimeter += 2 + 2 * exposed;
            let left = bounds.top_left.col.min(start);
            bounds.width = (bounds.top_left.col + bounds.width).max(end) - left;
            bounds.height = row + 1 - bounds.top_left.row;
            bounds.top_left.col = left;
            start = end;
        }
        above = cells;
    }
    regions
}

/// Subtracts from each perimeter the sides at which a region meets itself across opposite edges.
fn join_edges(labels: &Grid<usize>, regions: &mut [Region]) {
    let left_and_right = labels.rows().map(|row| (&row[0], &row[row.len() - 1]));
    let top_and_bottom = zip(labels, &labels.cells[labels.shape.row_range(labels.height() - 1)]);
    for (&label, _) in left_and_right.chain(top_and_bottom).filter(|(a, b)| a == b) {
        regions[label].perimeter -= 2;
    }
}

/// The connected regions of a grid. [`Grid::regions`] returns them.
///
/// Each region has a number, called its *label*. Labels start at zero. They are given out in the
/// order in which the regions first appear when you read the grid row by row, from left to right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    labels: Grid<usize>,
    regions: Vec<Region>,
}

impl Regions {
    /// Returns the number of regions.
    #[must_use]
    pub fn len(&self) -> usize {
        self.regions.len()
    }

    /// Returns whether there are no regions. That happens only when the grid has no cells.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.regions.is_empty()
    }

    /// Returns a grid in which each cell holds the label of its region.
    #[must_use]
    pub fn labels(&self) -> &Grid<usize> {
        &self.labels
    }

    /// Returns the region that contains `pos`, or `None` if `pos` is outside the grid.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&Region> {
        self.labels.get(pos).map(|&label| &self.regions[label])
    }

    /// Iterates over the regions in the order of their labels.
    pub fn iter(&self) -> slice::Iter<'_, Region> {
        self.regions.iter()
    }
}

impl<'a> IntoIterator for &'a Regions {
    type Item = &'a Region;
    type IntoIter = slice::Iter<'a, Region>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The location and size of one of the connected [`Regions`] of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Region {
    /// The position of the leftmost cell in the region's top row.
    ///
    /// Look this position up in the grid to see what kind of cells the region has.
    pub first: Pos,
    /// The number of cells in the region.
    pub area: usize,
    /// The number of cell sides that border on another region or on the edge of the grid.
    ///
    /// Only the four sides of each cell can count, even if the [`Adjacency`] has diagonal or more
    /// distant neighbours.
    ///
    /// A [wrapping](Adjacency::wrapping) adjacency joins the opposite edges of the grid. In that
    /// case, a side on an edge counts only if the cell at the opposite edge is in another region.
    pub perimeter: usize,
    /// The smallest rectangle that contains the whole region.
    ///
    /// A region may leave the grid at one edge and come back in at the opposite edge. Its rectangle
    /// is still an ordinary one, large enough to contain the parts on both sides.
    pub bounds: Rect,
}
