//! Random grids, and the plainest statement of what a position and a neighbour are.

use std::{
    fmt::Debug,
    panic::{AssertUnwindSafe, catch_unwind},
};

use gridpuzzle::{Adjacency, Grid, Offset, Pos};
use proptest::{collection::vec, prelude::*, sample::select};

/// Grids of up to `side` rows and columns. Empty and narrow ones are common.
pub fn grids<T: Debug>(
    side: usize,
    cells: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Grid<T>> {
    let len = || prop_oneof![1 => 0..=2_usize, 3 => 1..=side];
    (len(), len()).prop_flat_map(move |(height, width)| {
        vec(cells.clone(), height * width)
            .prop_map(move |cells| Grid::from_vec(height, width, cells).unwrap())
    })
}

/// A grid in which no two cells are equal.
pub fn numbered(height: usize, width: usize) -> Grid<usize> {
    Grid::from_vec(height, width, (0..height * width).collect()).unwrap()
}

/// A [`numbered`] grid of every shape up to 5×5.
pub fn small_grids() -> impl Iterator<Item = Grid<usize>> {
    (0..=5).flat_map(|height| (0..=5).map(move |width| numbered(height, width)))
}

pub fn positions(height: usize, width: usize) -> Vec<Pos> {
    (0..height).flat_map(|row| (0..width).map(move |col| Pos::new(row, col))).collect()
}

/// Every position inside, those just outside, and those as far outside as can be.
pub fn probes(height: usize, width: usize) -> Vec<Pos> {
    let far = [Pos::new(usize::MAX, 0), Pos::new(0, usize::MAX), Pos::new(usize::MAX, usize::MAX)];
    [positions(height + 2, width + 2), far.to_vec()].concat()
}

pub fn nested<T: Clone>(grid: &Grid<T>) -> Vec<Vec<T>> {
    let width = grid.width();
    assert_eq!(grid.as_slice().len(), grid.height() * width);
    (0..grid.height()).map(|row| grid.as_slice()[row * width..][..width].to_vec()).collect()
}

pub fn size<T>(grid: &Grid<T>) -> (usize, usize) {
    (grid.height(), grid.width())
}

/// One move, in integers too wide to overflow.
pub fn step((height, width): (usize, usize), from: Pos, by: Offset, wraps: bool) -> Option<Pos> {
    let along = |at: usize, by: isize, len: usize| {
        if at >= len {
            return None;
        }
        let to = at as i128 + by as i128;
        let to = if wraps { to.rem_euclid(len as i128) } else { to };
        usize::try_from(to).ok().filter(|&to| to < len)
    };
    Some(Pos::new(along(from.row, by.rows, height)?, along(from.col, by.cols, width)?))
}

/// The model of an [`Adjacency`].
#[derive(Clone, Debug)]
pub struct Moves {
    pub offsets: Vec<Offset>,
    pub wraps: bool,
}

impl Moves {
    pub fn four() -> Self {
        Self::within(|rows, cols| rows.abs() + cols.abs() == 1)
    }

    pub fn eight() -> Self {
        Self::within(|rows, cols| rows.abs().max(cols.abs()) == 1)
    }

    /// The `wanted` offsets of a 7×7 block, in reading order.
    pub fn within(wanted: fn(isize, isize) -> bool) -> Self {
        let block = (-3..=3).flat_map(|rows| (-3..=3).map(move |cols| Offset::new(rows, cols)));
        Self { offsets: block.filter(|by| wanted(by.rows, by.cols)).collect(), wraps: false }
    }

    pub fn adjacency(&self) -> Adjacency {
        let adjacency = Adjacency::new(&self.offsets).unwrap();
        if self.wraps { adjacency.wrapping() } else { adjacency }
    }

    pub fn neighbours<T>(&self, grid: &Grid<T>, pos: Pos) -> Vec<Pos> {
        self.offsets.iter().filter_map(|&by| step(size(grid), pos, by, self.wraps)).collect()
    }
}

/// The usual adjacencies, the largest, and odd ones: one-way, zero, long, or with no offsets.
pub fn moves() -> impl Strategy<Value = Moves> {
    let usual = [
        Moves::four(),
        Moves::eight(),
        Moves::within(|rows, cols| (rows * cols).abs() == 2),
        Moves::within(|rows, cols| (rows, cols) != (0, 0)),
    ];
    let reach = || prop_oneof![8 => -1..=1_isize, 3 => -4..=4_isize, 1 => select(vec![-127, 127])];
    let odd = vec((reach(), reach()), 0..7).prop_map(|pairs| {
        let mut offsets = Vec::new();
        for offset in pairs.into_iter().map(|(rows, cols)| Offset::new(rows, cols)) {
            if !offsets.contains(&offset) {
                offsets.push(offset);
            }
        }
        offsets
    });
    let offsets = prop_oneof![3 => select(usual.map(|moves| moves.offsets).to_vec()), 2 => odd];
    (offsets, prop::bool::weighted(0.4)).prop_map(|(offsets, wraps)| Moves { offsets, wraps })
}

/// Checks the items and the length of an iterator, taken from the front, the back and both in turn,
/// and with any number of them skipped.
#[track_caller]
pub fn assert_yields<I>(make: impl Fn() -> I, expected: &[I::Item])
where
    I: DoubleEndedIterator<Item: PartialEq + Debug> + ExactSizeIterator,
{
    for from_back in [[false, false], [true, true], [false, true], [true, false]] {
        let (mut actual, mut expected) = (make(), expected.iter());
        for &back in from_back.iter().cycle().take(expected.len() + 2) {
            assert_eq!(actual.len(), expected.len());
            if back {
                assert_eq!(actual.next_back().as_ref(), expected.next_back());
            } else {
                assert_eq!(actual.next().as_ref(), expected.next());
            }
        }
    }
    assert_eq!((make().count(), make().last().as_ref()), (expected.len(), expected.last()));
    for n in (0..expected.len() + 2).chain([usize::MAX]) {
        let (mut actual, mut expected) = (make(), expected.iter());
        assert_eq!(actual.nth(n).as_ref(), expected.nth(n));
        assert_eq!(actual.nth_back(n / 2).as_ref(), expected.nth_back(n / 2));
        assert_eq!(actual.nth(1).as_ref(), expected.nth(1));
        assert_eq!(actual.len(), expected.len());
        assert_eq!(actual.last().as_ref(), expected.last());
    }
}

/// The message of the panic that `work` must end in.
#[track_caller]
pub fn panic_message<T>(work: impl FnOnce() -> T) -> String {
    let Err(payload) = catch_unwind(AssertUnwindSafe(work)) else { panic!("expected a panic") };
    let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| payload.downcast_ref().cloned()).unwrap()
}
