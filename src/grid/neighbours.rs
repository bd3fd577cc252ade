//! The neighbours of one cell.
//!
//! These iterators are fast only if the compiler unrolls the caller's loop over them. It does so
//! when the offsets are constants and their number is fixed. So a centre outside the grid gets its
//! own check, since emptying the list of offsets would stop the unrolling.
//!
//! `next` must be inlined however many call sites it has. A debug build is the exception, since
//! inlining there would only take stack from a caller's recursive flood fill.

#![allow(clippy::inline_always, reason = "a second call site must not stop the unrolling")]

use core::{iter::FusedIterator, ops::Range, slice};

use super::{
    Adjacency, Grid, Offset, Pos,
    adjacency::{EIGHT_OFFSETS, FOUR_OFFSETS, PackedOffsets, unpack},
    pure_map::PureMap,
    shape::Shape,
};

impl<T> Grid<T> {
    /// Iterates over the positions of the cells that share a side with `pos`, in reading order.
    ///
    /// The iterator is empty if `pos` is outside the grid. It does not borrow the grid, so you can
    /// change cells while you loop over it.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let mut lights = Grid::filled(2, 3, 0);
    /// for pos in lights.neighbours4(Pos::new(0, 1)) {
    ///     lights[pos] ^= 1;
    /// }
    /// assert_eq!(lights.to_string(), "101\n010");
    /// ```
    #[inline]
    #[doc(alias = "neighbors4")]
    pub fn neighbours4(&self, pos: Pos) -> Touching {
        Touching::new(self.shape, pos, &FOUR_OFFSETS)
    }

    /// Iterates over the positions of the cells that share a side or a corner with `pos`.
    ///
    /// The positions come in reading order. The iterator is empty if `pos` is outside the grid.
    ///
    /// If you need the neighbours of every cell, [`count_neighbours`](Self::count_neighbours) and
    /// [`map_neighbourhoods`](Self::map_neighbourhoods) are many times faster than calling this
    /// method for each cell.
    ///
    /// ```
    /// # use gridpuzzle::{Grid, Pos};
    /// let grid: Grid<char> = "abc\ndef".parse()?;
    /// let around: String = grid.neighbours8(Pos::new(0, 1)).map(|pos| grid[pos]).collect();
    /// assert_eq!(around, "acdef");
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[inline]
    #[doc(alias = "neighbors8")]
    pub fn neighbours8(&self, pos: Pos) -> Touching {
        Touching::new(self.shape, pos, &EIGHT_OFFSETS)
    }

    /// Iterates over the positions of the neighbours of `pos`, as defined by an [`Adjacency`].
    ///
    /// The positions come in the order of the adjacency's offsets. The iterator is empty if `pos`
    /// is outside the grid. It does not borrow the grid.
    ///
    /// To search from neighbour to neighbour while you keep track of a state, such as the keys that
    /// you hold, use [`explore`](Self::explore).
    ///
    /// ```
    /// use gridpuzzle::{Adjacency, Grid, Pos};
    ///
    /// let torus: Grid<char> = "abc\ndef\nghi".parse()?;
    /// let around = torus.neighbours(Pos::new(0, 0), Adjacency::FOUR.wrapping());
    /// assert!(around.map(|pos| torus[pos]).eq("gcbd".chars()));
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[inline]
    #[doc(alias("neighbors", "adjacent"))]
    pub fn neighbours(&self, pos: Pos, adjacency: Adjacency) -> Neighbours {
        Neighbours {
            shape: self.shape,
            centre: pos,
            indices: 0..adjacency.offsets().len(),
            wraps: adjacency.wraps(),
            constant_offsets: adjacency.constant_offsets(),
            offsets: adjacency.packed_offsets(),
        }
    }

    /// Iterates over the [`neighbours`](Self::neighbours) of `pos`, as `(position, cell)` pairs.
    ///
    /// ```
    /// # use gridpuzzle::{Adjacency, Grid, Pos};
    /// let heights = Grid::from_rows([[5, 3], [4, 1]])?;
    /// let around = heights.neighbour_entries(Pos::new(0, 0), Adjacency::FOUR);
    /// assert_eq!(around.min_by_key(|&(_, height)| height), Some((Pos::new(0, 1), &3)));
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias = "neighbor_entries")]
    pub fn neighbour_entries(
        &self,
        pos: Pos,
        adjacency: Adjacency,
    ) -> impl DoubleEndedIterator<Item = (Pos, &T)> + ExactSizeIterator + Clone {
        PureMap::new(self.neighbours(pos, adjacency), |to| (to, &self.cells[self.shape.index(to)]))
    }
}

/// An iterator over the positions of the cells that touch a given cell.
///
/// [`Grid::neighbours4`] and [`Grid::neighbours8`] return it.
// This is a separate type from `Neighbours`, which is three times as large.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Touching {
    shape: Shape,
    centre: Pos,
    offsets: slice::Iter<'static, Offset>,
    /// Whether all eight cells around the centre are inside the grid. The compiler splits a
    /// caller's loop in two on this flag, and unrolls the version that skips no offset.
    is_inner: bool,
}

impl Touching {
    #[inline]
    fn new(shape: Shape, centre: Pos, offsets: &'static [Offset]) -> Self {
        Self { shape, centre, offsets: offsets.iter(), is_inner: shape.surrounds(centre) }
    }
}

impl Iterator for Touching {
    type Item = Pos;

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Pos> {
        let Self { shape, centre, offsets, is_inner } = self;
        if *is_inner {
            return offsets.next().map(|&offset| *centre + offset);
        }
        offsets.find_map(|&offset| shape.step(*centre, offset)).filter(|_| shape.contains(*centre))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = if self.is_inner { self.offsets.len() } else { self.clone().count() };
        (len, Some(len))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, mut folded: B, mut f: F) -> B {
        if !self.shape.contains(self.centre) {
            return folded;
        }
        for &offset in self.offsets {
            if let Some(to) = self.shape.step(self.centre, offset) {
                folded = f(folded, to);
            }
        }
        folded
    }
}

impl DoubleEndedIterator for Touching {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        let Self { shape, centre, offsets, .. } = self;
        offsets.rev().find_map(|&by| shape.step(*centre, by)).filter(|_| shape.contains(*centre))
    }
}

impl ExactSizeIterator for Touching {}
impl FusedIterator for Touching {}

/// An iterator over the positions of a cell's neighbours, as defined by an [`Adjacency`].
///
/// [`Grid::neighbours`] returns it.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
#[doc(alias = "Neighbors")]
// With the array last, an index into it cannot reach the other fields, which stay in registers.
#[repr(C)]
pub struct Neighbours {
    shape: Shape,
    centre: Pos,
    /// The offsets that are left.
    indices: Range<usize>,
    wraps: bool,
    /// The same offsets, for `FOUR` and `EIGHT`. With these, a loop needs no copy of the array.
    constant_offsets: Option<&'static PackedOffsets>,
    offsets: PackedOffsets,
}

impl Neighbours {
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step(&self, packed: [i8; 2]) -> Option<Pos> {
        self.shape.step_or_wrap(self.centre, unpack(packed), self.wraps)
    }
}

impl Iterator for Neighbours {
    type Item = Pos;

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Pos> {
        // This must stay small, or the compiler stops inlining `chain` and `flat_map` around it.
        let offsets = self.constant_offsets.unwrap_or(&self.offsets);
        let is_inner = self.constant_offsets.is_some() && self.shape.surrounds(self.centre);
        loop {
            let packed = *offsets.get(self.indices.next()?)?;
            if is_inner {
                return Some(self.centre + unpack(packed));
            }
            if !self.shape.contains(self.centre) {
                return None;
            }
            if let Some(to) = self.step(packed) {
                return Some(to);
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        // A count that never wraps cannot divide by zero, so the compiler drops it if it is unused.
        let len = if self.wraps && self.shape.contains(self.centre) {
            self.indices.len()
        } else {
            Self { wraps: false, ..self.clone() }.count()
        };
        (len, Some(len))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, mut folded: B, mut f: F) -> B {
        if !self.shape.contains(self.centre) {
            return folded;
        }
        // With a local copy, the compiler sees the offsets of a constant adjacency.
        let offsets = self.offsets;
        for &packed in offsets.get(self.indices.clone()).unwrap_or_default() {
            if let Some(to) = self.step(packed) {
                folded = f(folded, to);
            }
        }
        folded
    }

    #[inline]
    fn all<F: FnMut(Pos) -> bool>(&mut self, mut f: F) -> bool {
        let offsets = self.offsets;
        while self.shape.contains(self.centre)
            && let Some(index) = self.indices.next()
        {
            if self.step(offsets[index]).is_some_and(|to| !f(to)) {
                return false;
            }
        }
        true
    }

    #[inline]
    fn any<F: FnMut(Pos) -> bool>(&mut self, mut f: F) -> bool {
        !self.all(|to| !f(to))
    }
}

impl DoubleEndedIterator for Neighbours {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        if !self.shape.contains(self.centre) {
            return None;
        }
        while let Some(index) = self.indices.next_back() {
            if let Some(to) = self.step(self.offsets[index]) {
                return Some(to);
            }
        }
        None
    }
}

impl ExactSizeIterator for Neighbours {}
impl FusedIterator for Neighbours {}
