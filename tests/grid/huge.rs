//! Sizes that cost no memory, and so can be as large as a file or a caller likes.

use gridpuzzle::{Adjacency, Direction, Edge, Grid, Offset, Pos, Rect};

use crate::model::{panic_message, size};

const ORIGIN: Pos = Pos::new(0, 0);
const ADJACENCIES: [Adjacency; 3] = [Adjacency::FOUR, Adjacency::EIGHT, Adjacency::FOUR.wrapping()];

/// A loop over their long side would never end, and a buffer for it could not be allocated.
fn endless_and_empty() -> [Grid<u8>; 2] {
    [Grid::filled(usize::MAX, 0, 0), Grid::from_fn(0, usize::MAX, |_| 0)]
}

#[test]
fn whole_grid_operations_return_at_once() {
    for grid in endless_and_empty() {
        let same = [
            grid.map(|&cell| cell),
            grid.zip_with(&grid, |a, b| a + b).unwrap(),
            grid.map_neighbourhoods(Edge::Wrap, |around| *around.centre()),
            grid.map_neighbourhoods(Edge::Fill(0), |around| *around.centre()),
            grid.transposed().rotated_left(),
            grid.rotated_right().transposed(),
            grid.flipped_left_right().flipped_up_down(),
            grid.padded(0, 0),
        ];
        assert!(same.iter().all(|result| *result == grid));
        for adjacency in ADJACENCIES {
            assert_eq!(grid.count_neighbours(adjacency, |_| true), grid);
        }
        assert_eq!(grid.positions().count() + grid.entries().rev().count(), 0);
        assert_eq!((grid.find(|_| true), grid.find_all(|_| true).next()), (None, None));
    }
}

#[track_caller]
fn assert_skips_at_once<I: DoubleEndedIterator>(make: impl Fn() -> I, len: usize) {
    assert_eq!(make().count(), len);
    assert!(make().last().is_some());
    assert!(make().nth(len - 1).is_some() && make().nth(len).is_none());
    assert!(make().nth_back(len - 1).is_some() && make().nth_back(len).is_none());
}

#[test]
fn iterators_skip_at_once() {
    let [mut tall, wide] = endless_and_empty();
    assert_skips_at_once(|| tall.rows(), usize::MAX);
    assert_skips_at_once(|| wide.cols(), usize::MAX);
    assert_eq!(tall.rows_mut().count(), usize::MAX);
    assert!(tall.rows_mut().last().is_some() && tall.rows_mut().nth(usize::MAX - 1).is_some());
    assert!(tall.rows_mut().nth_back(usize::MAX - 1).is_some());

    let len = isize::MAX.unsigned_abs();
    let mut line = Grid::filled(len, 1, ());
    assert_skips_at_once(|| line.positions(), len);
    assert_skips_at_once(|| line.entries(), len);
    assert_skips_at_once(|| line.col(0).unwrap(), len);
    assert_skips_at_once(|| line.ray(ORIGIN, Direction::Down), len);
    assert!(line.col_mut(0).unwrap().last().is_some());
    assert!(line.entries_mut().last().is_some());
    assert_eq!(line.into_entries().last(), Some((Pos::new(len - 1, 0), ())));
}

#[test]
fn printing_returns_at_once() {
    use std::io::Write;

    for grid in endless_and_empty() {
        // Writing to a full buffer fails, where a string would grow for ever.
        assert!(write!(&mut [][..], "{grid}").is_ok());
        assert_eq!(format!("{grid:?}"), format!("Grid {}x{} []", grid.height(), grid.width()));
    }
}

#[test]
fn views_return_at_once() {
    for mut grid in endless_and_empty() {
        let all = Rect::new(ORIGIN, grid.height(), grid.width());
        grid.fill(1);
        grid.view_mut(all).unwrap().fill(1);
        let view = grid.view(all).unwrap();
        assert_eq!(view, grid.view(all).unwrap());
        assert_eq!((view.to_grid(), view.iter().count()), (grid.clone(), 0));
    }
}

#[test]
fn searches_return_at_once() {
    for grid in endless_and_empty() {
        for by in ADJACENCIES {
            assert_eq!(grid.flood([ORIGIN], by, |_, _| true), []);
            assert_eq!(grid.distances([ORIGIN], by, |_, _| true).entries().count(), 0);
            assert_eq!(grid.shortest_path([ORIGIN], ORIGIN, by, |_, _| true), None);
            assert_eq!(grid.cheapest_path([ORIGIN], ORIGIN, by, |_, _| Some(1)), None);
            assert_eq!(grid.explore([(ORIGIN, ())], |pos, ()| [(pos, (), 1)]).count(), 0);
            let regions = grid.regions(by, |_, _| true);
            assert_eq!((regions.len(), size(regions.labels())), (0, size(&grid)));
        }
    }
}

#[test]
fn a_short_search_does_not_pay_for_the_grid() {
    let side = isize::MAX.unsigned_abs().isqrt();
    let grid = Grid::filled(side, side - 1, ());
    let (start, goal) = (Pos::new(side - 3, side - 20), Pos::new(side - 1, side - 2));
    for (by, steps) in ADJACENCIES.into_iter().zip([20, 18, 20]) {
        assert_eq!(grid.flood([start], by, |(), ()| false), [start]);
        assert_eq!(grid.shortest_path([start], goal, by, |(), ()| true).unwrap().len(), steps + 1);
        let route = grid.cheapest_path([start], goal, by, |_, _| Some(1)).unwrap();
        let moves = |pos, ()| grid.neighbours(pos, by).map(|to| (to, (), 1));
        let end = grid.explore([(start, ())], moves).find(|reached| reached.pos == goal).unwrap();
        assert_eq!([route.cost, end.cost], [steps as u64; 2]);
    }
}

#[test]
fn edits_return_at_once() {
    let [mut tall, mut wide] = endless_and_empty();
    assert_eq!((tall.remove_row(7), wide.remove_col(7)), (Ok(vec![]), Ok(vec![])));
    assert_eq!((tall.insert_row(7, []), wide.insert_col(7, [])), (Ok(()), Ok(())));
    assert!(tall.insert_col(0, [1]).is_err() && wide.insert_row(0, [1]).is_err());
    assert_eq!([tall, wide], endless_and_empty());
}

#[test]
fn a_size_that_overflows_panics_and_changes_nothing() {
    let [mut tall, mut wide] = endless_and_empty();
    let half = usize::MAX / 2 + 1;
    let messages = [
        panic_message(|| Grid::filled(half, 2, 0)),
        panic_message(|| Grid::from_fn(2, half, |_| 0)),
        panic_message(|| Grid::filled(1, 1, 0).padded(half, 0)),
        panic_message(|| tall.padded(1, 0)),
        panic_message(|| tall.insert_row(0, [])),
        panic_message(|| wide.insert_col(0, [])),
    ];
    assert!(messages.iter().all(|message| message.contains("too large")), "{messages:?}");
    assert_eq!([tall, wide], endless_and_empty());
}

#[test]
fn a_step_back_from_the_first_cell_never_lands_on_the_last() {
    let longest = isize::MAX.unsigned_abs();
    assert!(panic_message(|| Grid::filled(1, longest + 1, ())).contains("too large"));
    assert!(Grid::from_vec(1, usize::MAX, vec![(); usize::MAX]).is_err());

    let line = Grid::filled(1, longest, ());
    let back = Adjacency::new(&[Offset::new(0, -127)]).unwrap();
    assert_eq!(line.neighbours(ORIGIN, back).next(), None);
    assert_eq!(line.wrapping_step(ORIGIN, Offset::new(0, -2)), Some(Pos::new(0, longest - 2)));
    assert_eq!(line.ray(ORIGIN, Direction::Right).next_back(), Some(Pos::new(0, longest - 1)));
}
