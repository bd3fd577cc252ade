//! The folds and the searches of an iterator see what `next` gives, after any earlier calls.

use std::{fmt::Debug, iter};

use gridpuzzle::{Direction, Grid, Pos, Rect};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    common::seeded,
    model::{moves, numbered},
};

/// A huge iterator is cut down to this many items before it is folded.
const MOST_ITEMS: usize = 100;

#[derive(Clone, Copy, Debug)]
enum Call {
    Next,
    NextBack,
    Nth(usize),
    NthBack(usize),
    /// A `find` that matches the item at this index.
    Find(usize),
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let skipped = || prop_oneof![9 => 0..8_usize, 1 => Just(usize::MAX)];
    let call = prop_oneof![
        Just(Call::Next),
        Just(Call::NextBack),
        skipped().prop_map(Call::Nth),
        skipped().prop_map(Call::NthBack),
        (0..8_usize).prop_map(Call::Find),
    ];
    vec(call, 0..4)
}

/// Makes the `calls` on a new iterator. It must then yield the same items in every way.
#[track_caller]
fn assert_folds<I>(calls: &[Call], make: impl Fn() -> I)
where
    I: DoubleEndedIterator<Item: PartialEq + Debug>,
{
    let used = || {
        let mut items = make();
        for &call in calls {
            match call {
                Call::Next => items.next(),
                Call::NextBack => items.next_back(),
                Call::Nth(n) => items.nth(n),
                Call::NthBack(n) => items.nth_back(n),
                Call::Find(index) => {
                    let mut indices = 0..;
                    items.find(|_| indices.next() == Some(index))
                }
            };
        }
        if let Some(surplus) = items.size_hint().0.checked_sub(MOST_ITEMS) {
            items.nth(surplus / 2);
            items.nth_back(surplus / 2);
        }
        items
    };
    let push = |mut items: Vec<I::Item>, item| {
        items.push(item);
        items
    };
    let (mut forwards, mut backwards) = (used(), used());
    let mut expected: Vec<_> = iter::from_fn(|| forwards.next()).collect();
    assert_eq!(used().fold(Vec::new(), push), expected);
    assert_eq!(used().count(), expected.len());
    for (index, item) in expected.iter().enumerate().take(9) {
        let (mut any, mut all) = (used(), used());
        let mut places = 0..;
        assert!(any.any(|_| places.next() == Some(index)));
        assert_eq!(any.next().as_ref(), expected.get(index + 1));
        assert!(!all.all(|other| other != *item));
    }
    // The last index matches nothing, and must leave the iterator empty.
    for index in (0..expected.len()).step_by(5).chain([expected.len()]) {
        let (mut find, mut find_map, mut indices) = (used(), used(), 0..);
        let found = find.find(|_| indices.next() == Some(index));
        assert_eq!(found.as_ref(), expected.get(index));
        let mut indices = 0..;
        let mapped = find_map.find_map(|item| (indices.next()? == index).then_some([item]));
        assert_eq!(mapped, found.map(|item| [item]));
        let remaining = expected.get(index + 1..).unwrap_or_default();
        assert_eq!(iter::from_fn(|| find.next()).collect::<Vec<_>>(), remaining);
        assert_eq!(find_map.next_back().as_ref(), remaining.last());
    }
    assert!(used().all(|item| expected.contains(&item)) && !used().any(|_| false));
    expected.reverse();
    assert_eq!(iter::from_fn(|| backwards.next_back()).collect::<Vec<_>>(), expected);
    assert_eq!(used().rfold(Vec::new(), push), expected);
}

/// Empty, thin and ordinary shapes, and huge ones that only cells of no size can fill.
fn shapes() -> impl Strategy<Value = (usize, usize)> {
    let longest = isize::MAX.unsigned_abs();
    let huge = vec![(usize::MAX, 0), (0, usize::MAX), (longest, 1), (1, longest), (longest / 3, 3)];
    prop_oneof![4 => (0..7_usize, 0..7_usize), 1 => select(huge)]
}

/// A row or a column at either end of a short side, or just outside it.
fn coordinates() -> impl Strategy<Value = usize> {
    prop_oneof![9 => 0..7_usize, 1 => Just(usize::MAX)]
}

/// A bit for each cell. None, a few, half or all of them are set.
fn matches() -> impl Strategy<Value = u64> {
    let few = any::<[u64; 3]>().prop_map(|[a, b, c]| a & b & c);
    prop_oneof![1 => Just(0), 3 => few, 3 => any::<u64>(), 1 => Just(u64::MAX)]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_iterator_folds_as_it_steps(
        (height, width) in shapes(),
        (row, col) in (coordinates(), coordinates()),
        moves in moves(),
        direction in select(Direction::EIGHT.to_vec()),
        matches in matches(),
        calls in calls(),
    ) {
        let (grid, pos) = (Grid::filled(height, width, ()), Pos::new(row, col));
        assert_folds(&calls, || grid.positions());
        assert_folds(&calls, || Rect::new(pos, height, width).positions());
        assert_folds(&calls, || grid.entries());
        assert_folds(&calls, || grid.rows());
        if col < width {
            assert_folds(&calls, || grid.col(col).unwrap());
        }
        assert_folds(&calls, || grid.neighbours4(pos));
        assert_folds(&calls, || grid.neighbours8(pos));
        assert_folds(&calls, || grid.neighbours(pos, moves.adjacency()));
        assert_folds(&calls, || grid.ray(pos, direction));

        let grid = numbered(height.min(7), width.min(7));
        let view = grid.view(grid.rect_around(pos, 2)).unwrap();
        assert_folds(&calls, || grid.entries());
        assert_folds(&calls, || grid.clone().into_entries());
        assert_folds(&calls, || grid.find_all(|cell| matches >> cell & 1 == 1));
        assert_folds(&calls, || grid.neighbour_entries(pos, moves.adjacency()));
        assert_folds(&calls, || view.iter());
        if col < grid.width() {
            assert_folds(&calls, || grid.col(col).unwrap());
        }
    }
}
