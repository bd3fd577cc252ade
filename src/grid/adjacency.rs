//! Which cells count as neighbours.

use core::{fmt, ops::Range};

use super::{
    Offset, Pos,
    shape::{Shape, wrap},
};

pub(super) const MAX_OFFSETS: usize = 48;

/// Offsets as rows and columns. Arrays, unlike tuples, are compared as plain bytes.
pub(super) type PackedOffsets = [[i8; 2]; MAX_OFFSETS];

pub(super) const FOUR_OFFSETS: [Offset; 4] =
    [Offset::new(-1, 0), Offset::new(0, -1), Offset::new(0, 1), Offset::new(1, 0)];

pub(super) const EIGHT_OFFSETS: [Offset; 8] = [
    Offset::new(-1, -1),
    Offset::new(-1, 0),
    Offset::new(-1, 1),
    Offset::new(0, -1),
    Offset::new(0, 1),
    Offset::new(1, -1),
    Offset::new(1, 0),
    Offset::new(1, 1),
];

/// A rule that says which cells are the neighbours of a cell.
///
/// An adjacency is a list of [`Offset`]s. A cell has one neighbour for each offset that leads from
/// it to a cell of the grid. An adjacency can also [*wrap*](Self::wrapping), which means that a
/// step over one edge of the grid comes back in at the opposite edge.
///
/// Many methods take an adjacency. They include [`neighbours`](crate::Grid::neighbours),
/// [`count_neighbours`](crate::Grid::count_neighbours), [`regions`](crate::Grid::regions) and
/// searches such as [`shortest_path`](crate::Grid::shortest_path).
///
/// ```
/// use gridpuzzle::{Adjacency, Grid, Pos};
///
/// let grid = Grid::filled(3, 4, ());
/// let corner = Pos::new(0, 0);
/// assert_eq!(grid.neighbours(corner, Adjacency::EIGHT).len(), 3);
/// assert_eq!(grid.neighbours(corner, Adjacency::EIGHT.wrapping()).len(), 8);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("Connectivity", "Topology"))]
pub struct Adjacency {
    /// Stored inline as small integers, so that the type is `Copy` and has no lifetime.
    offsets: PackedOffsets,
    len: usize,
    wraps: bool,
}

/// The reason why [`Adjacency::new`] rejected a list of offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdjacencyError {
    /// There are more than 48 offsets. The value is the number of offsets given.
    #[error("an adjacency holds at most {MAX_OFFSETS} offsets, but {0} were given")]
    TooMany(usize),
    /// An offset moves by more than 127 rows or more than 127 columns.
    #[error("offset ({}, {}) reaches further than 127 cells", .0.rows, .0.cols)]
    TooFar(Offset),
    /// An offset is given twice.
    #[error("offset ({}, {}) is given twice", .0.rows, .0.cols)]
    Repeated(Offset),
}

impl Adjacency {
    /// The four cells that share a side with a cell, in the order up, left, right, down.
    #[doc(alias("von_neumann", "orthogonal"))]
    pub const FOUR: Self = Self::from_valid(&FOUR_OFFSETS);

    /// The eight cells that share a side or a corner with a cell, row by row from the top left.
    #[doc(alias = "moore")]
    pub const EIGHT: Self = Self::from_valid(&EIGHT_OFFSETS);

    /// Creates an adjacency from your own list of offsets.
    ///
    /// Neighbours are listed in the same order as the offsets. The list may contain an offset
    /// without its opposite, which makes that step one-way. Only [`regions`](crate::Grid::regions)
    /// follows such a step in both directions. An offset of zero rows and zero columns makes each
    /// cell its own neighbour.
    ///
    /// # Errors
    ///
    /// Returns an error if there are more than 48 offsets, if an offset is repeated, or if an
    /// offset moves by more than 127 rows or columns.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Offset, Pos};
    ///
    /// let jumps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    /// let knight = Adjacency::new(&jumps.map(|(rows, cols)| Offset::new(rows, cols)))?;
    /// let moves = Grid::filled(8, 8, ()).distances([Pos::new(0, 0)], knight, |_, _| true);
    /// assert_eq!(moves.get(Pos::new(7, 7)), Some(6));
    /// # Ok::<(), gridpuzzle::AdjacencyError>(())
    /// ```
    pub fn new(offsets: &[Offset]) -> Result<Self, AdjacencyError> {
        if offsets.len() > MAX_OFFSETS {
            return Err(AdjacencyError::TooMany(offsets.len()));
        }
        for (index, &offset) in offsets.iter().enumerate() {
            if offset.rows.unsigned_abs().max(offset.cols.unsigned_abs()) > 127 {
                return Err(AdjacencyError::TooFar(offset));
            }
            if offsets[..index].contains(&offset) {
                return Err(AdjacencyError::Repeated(offset));
            }
        }
        Ok(Self::from_valid(offsets))
    }

    /// Returns an adjacency that has the same offsets, but wraps at the edges of the grid.
    ///
    /// A step over one edge comes back in at the opposite edge, as on a torus. Each cell then has
    /// the neighbours that it would have if copies of the grid were tiled in every direction.
    ///
    /// Every offset now leads to a cell. On a narrow grid, two offsets may lead to the same cell,
    /// and that cell then counts as a neighbour twice. A cell may also be its own neighbour.
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let (here, there) = (Pos::new(0, 0), Pos::new(0, 1));
    /// let neighbours = Grid::filled(1, 2, ()).neighbours(here, Adjacency::FOUR.wrapping());
    /// assert!(neighbours.eq([here, there, there, here]));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias("torus", "toroidal"))]
    pub const fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    #[expect(clippy::cast_possible_truncation, reason = "valid offsets fit")]
    const fn from_valid(valid: &[Offset]) -> Self {
        let mut offsets = [[0; 2]; MAX_OFFSETS];
        let mut len = 0;
        while len < valid.len() {
            offsets[len] = [valid[len].rows as i8, valid[len].cols as i8];
            len += 1;
        }
        Self { offsets, len, wraps: false }
    }

    /// The same offsets with the shortest first, so straight steps come before diagonal ones. A
    /// search that prefers the earlier offset then gives paths that do not swerve.
    #[inline]
    pub(super) fn shortest_first(mut self) -> Self {
        let length = |&[rows, cols]: &[i8; 2]| rows.unsigned_abs() + cols.unsigned_abs();
        self.offsets[..self.len].sort_by_key(length);
        self
    }

    #[inline]
    pub(super) fn wraps(&self) -> bool {
        self.wraps
    }

    #[inline]
    pub(super) fn offset(&self, index: usize) -> Offset {
        unpack(self.offsets[index])
    }

    #[inline]
    pub(super) fn packed_offsets(&self) -> PackedOffsets {
        self.offsets
    }

    /// The offsets as constants, if this is `FOUR` or `EIGHT`.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the result must be known when compiling")]
    pub(super) fn constant_offsets(&self) -> Option<&'static PackedOffsets> {
        let key = |of: &Self| (of.len, of.wraps, of.offsets.first_chunk::<8>().copied());
        if key(self) == key(&Self::FOUR) {
            Some(&Self::FOUR.offsets)
        } else if key(self) == key(&Self::EIGHT) {
            Some(&Self::EIGHT.offsets)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn offsets(&self) -> impl ExactSizeIterator<Item = Offset> {
        (0..self.len).map(|index| self.offset(index))
    }

    #[inline]
    pub(super) fn contains(&self, wanted: Offset) -> bool {
        self.offsets().any(|offset| offset == wanted)
    }

    /// Moves from a position inside `shape`, wrapping if this adjacency does.
    #[inline]
    pub(super) fn step(&self, shape: Shape, from: Pos, by: Offset) -> Option<Pos> {
        shape.step_or_wrap(from, by, self.wraps)
    }

    /// Steps by `by` from every cell of a row at once. For each unbroken stretch of the row,
    /// `visit` gets the indices that the steps start from and the indices that they reach. The grid
    /// must not be empty.
    #[inline]
    pub(super) fn step_row(
        &self,
        shape: Shape,
        row: usize,
        by: Offset,
        mut visit: impl FnMut(Range<usize>, Range<usize>),
    ) {
        let Some(to) = self.step(shape, Pos::new(row, 0), Offset::new(by.rows, 0)) else { return };
        let (from, to) = (shape.row_range(row), shape.row_range(to.row));
        let mut slide = |left: usize, right: usize| {
            visit(from.start + left..from.end - right, to.start + right..to.end - left);
        };
        if self.wraps {
            let right = wrap(0, by.cols, shape.width);
            slide(0, right);
            slide(shape.width - right, 0);
        } else {
            let cols = by.cols.unsigned_abs().min(shape.width);
            if by.cols < 0 { slide(cols, 0) } else { slide(0, cols) }
        }
    }
}

#[inline]
pub(super) fn unpack([rows, cols]: [i8; 2]) -> Offset {
    Offset::new(rows.into(), cols.into())
}

impl fmt::Debug for Adjacency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Adjacency")
            .field("offsets", &&self.offsets[..self.len])
            .field("wraps", &self.wraps)
            .finish()
    }
}
