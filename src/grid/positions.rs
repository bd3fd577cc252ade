//! The positions of a rectangle, in reading order.

use core::{iter::FusedIterator, mem, ops::Range};

use super::{Pos, shape::Shape};

/// Implements `find`, `any` and `all` on `find_map`. By default all four call `try_fold`, which
/// stable Rust cannot override.
macro_rules! impl_searches_on_find_map {
    () => {
        #[inline]
        fn find<P: FnMut(&Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<Self::Item> {
            self.find_map(|item| predicate(&item).then_some(item))
        }

        #[inline]
        fn any<P: FnMut(Self::Item) -> bool>(&mut self, mut predicate: P) -> bool {
            self.find_map(|item| predicate(item).then_some(())).is_some()
        }

        #[inline]
        fn all<P: FnMut(Self::Item) -> bool>(&mut self, mut predicate: P) -> bool {
            !self.any(|item| !predicate(item))
        }
    };
}

pub(super) use impl_searches_on_find_map;

/// An iterator over every position of a grid or a rectangle, row by row and from left to right.
///
/// [`Grid::positions`](crate::Grid::positions) and [`Rect::positions`](crate::Rect::positions)
/// return it.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    /// Rows and columns count from here.
    origin: Pos,
    width: usize,
    /// What is left of the row that `next` has begun.
    front: RowPart,
    /// The rows that neither end has begun.
    rows: Range<usize>,
    /// What is left of the row that `next_back` has begun.
    back: RowPart,
}

#[derive(Clone, Debug, Default)]
struct RowPart {
    row: usize,
    cols: Range<usize>,
}

impl RowPart {
    /// An empty front row. If every front row ends at `width`, `grid[pos]` need not check columns.
    #[inline]
    fn finished(width: usize) -> Self {
        Self { row: 0, cols: width..width }
    }
}

impl Positions {
    #[inline]
    #[track_caller]
    pub(super) fn new(origin: Pos, shape: Shape) -> Self {
        let Shape { height, width } = shape;
        if height.checked_mul(width).is_none() {
            panic_too_many_positions(shape);
        }
        let rows = 0..if width == 0 { 0 } else { height };
        Self { origin, width, front: RowPart::finished(width), rows, back: RowPart::default() }
    }

    /// Folds the rest of each row as a range of columns, counted from the origin. A loop over such
    /// a range can be vectorised.
    #[inline]
    pub(super) fn fold_rows<B>(
        self,
        mut folded: B,
        mut f: impl FnMut(B, usize, Range<usize>) -> B,
    ) -> B {
        if !self.front.cols.is_empty() {
            folded = f(folded, self.front.row, self.front.cols);
        }
        for row in self.rows {
            folded = f(folded, row, 0..self.width);
        }
        if !self.back.cols.is_empty() {
            folded = f(folded, self.back.row, self.back.cols);
        }
        folded
    }

    /// Replaces the front row with the one that comes `skipped` whole rows later.
    #[inline]
    fn begin_front_row(&mut self, skipped: usize) {
        self.front = match self.rows.nth(skipped) {
            Some(row) => RowPart { row, cols: 0..self.width },
            None => mem::take(&mut self.back),
        };
    }

    #[inline]
    fn begin_back_row(&mut self, skipped: usize) {
        self.back = match self.rows.nth_back(skipped) {
            Some(row) => RowPart { row, cols: 0..self.width },
            None => mem::replace(&mut self.front, RowPart::finished(self.width)),
        };
    }

    /// Splits a number of positions into whole rows, as far as there are any, and the rest.
    #[inline]
    fn in_rows(&self, count: usize) -> (usize, usize) {
        // `step_by` comes here at the end of each row, and mostly lands in the next.
        let rows = if count < self.width { 0 } else { count / self.width.max(1) };
        let rows = rows.min(self.rows.len());
        (rows, count - rows * self.width)
    }
}

#[cold]
#[track_caller]
fn panic_too_many_positions(Shape { height, width }: Shape) -> ! {
    panic!("the area is too large: height {height} times width {width} overflows usize")
}

#[inline]
fn absolute(origin: Pos, row: usize, col: usize) -> Pos {
    origin + Pos::new(row, col).signed()
}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.front.cols.is_empty() {
            self.begin_front_row(0);
        }
        self.front.cols.next().map(|col| absolute(self.origin, self.front.row, col))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.cols.len() + self.rows.len() * self.width + self.back.cols.len();
        (len, Some(len))
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<Self::Item> {
        if let Some(beyond) = n.checked_sub(self.front.cols.len()) {
            let (rows, rest) = self.in_rows(beyond);
            self.begin_front_row(rows);
            n = rest;
        }
        self.front.cols.nth(n).map(|col| absolute(self.origin, self.front.row, col))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, init: B, mut f: F) -> B {
        let origin = self.origin;
        self.fold_rows(init, |folded, row, cols| {
            cols.fold(folded, |folded, col| f(folded, absolute(origin, row, col)))
        })
    }

    // A separate loop for each row lets the compiler hoist the work that depends only on the row.
    // `f` has one call site, since a second would keep a large closure from being inlined.
    #[inline]
    fn find_map<B, F: FnMut(Pos) -> Option<B>>(&mut self, mut f: F) -> Option<B> {
        loop {
            if self.front.cols.is_empty() {
                self.begin_front_row(0);
                if self.front.cols.is_empty() {
                    return None;
                }
            }
            let (origin, RowPart { row, mut cols }) = (self.origin, self.front.clone());
            loop {
                let pos = absolute(origin, row, cols.start);
                cols.start += 1;
                self.front.cols.start = cols.start;
                if let Some(found) = f(pos) {
                    return Some(found);
                }
                if cols.start == cols.end {
                    break;
                }
            }
        }
    }

    impl_searches_on_find_map!();
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        if self.back.cols.is_empty() {
            self.begin_back_row(0);
        }
        self.back.cols.next_back().map(|col| absolute(self.origin, self.back.row, col))
    }

    #[inline]
    fn nth_back(&mut self, mut n: usize) -> Option<Self::Item> {
        if let Some(beyond) = n.checked_sub(self.back.cols.len()) {
            let (rows, rest) = self.in_rows(beyond);
            self.begin_back_row(rows);
            n = rest;
        }
        self.back.cols.nth_back(n).map(|col| absolute(self.origin, self.back.row, col))
    }

    #[inline]
    fn rfold<B, F: FnMut(B, Pos) -> B>(self, init: B, mut f: F) -> B {
        let Self { origin, width, front, rows, back } = self;
        let mut fold_row = |folded, RowPart { row, cols }| {
            cols.rfold(folded, |folded, col| f(folded, absolute(origin, row, col)))
        };
        let mut folded = fold_row(init, back);
        for row in rows.rev() {
            folded = fold_row(folded, RowPart { row, cols: 0..width });
        }
        fold_row(folded, front)
    }
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}
