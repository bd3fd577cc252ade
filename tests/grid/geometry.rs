//! Positions, directions, steps and rays.

use std::{collections::BTreeSet, iter::successors};

use gridpuzzle::{Adjacency, Direction, Grid, Offset, Pos, Rect};
use proptest::prelude::*;

use crate::{
    common::seeded,
    model::{assert_yields, panic_message, positions, probes, size, small_grids, step},
};

fn coordinates() -> impl Strategy<Value = usize> {
    let middle = usize::MAX / 2;
    prop_oneof![0..6_usize, middle - 2..middle + 3, usize::MAX - 3..=usize::MAX]
}

fn far_positions() -> impl Strategy<Value = Pos> {
    (coordinates(), coordinates()).prop_map(|(row, col)| Pos::new(row, col))
}

fn offsets() -> impl Strategy<Value = Offset> {
    let len = || prop_oneof![4 => -12..12_isize, 1 => Just(isize::MIN), 1 => Just(isize::MAX)];
    (len(), len()).prop_map(|(rows, cols)| Offset::new(rows, cols))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn adding_wraps_to_outside_and_back(pos in far_positions(), by in offsets()) {
        prop_assert_eq!(pos + by + -by, pos);
        prop_assert!(pos.checked_add(by).is_none_or(|to| to == pos + by));
        let widest = isize::MAX.unsigned_abs();
        for grid in [Grid::filled(4, 5, ()), Grid::filled(1, widest, ()), Grid::filled(widest, 1, ())] {
            if grid.contains(pos) {
                prop_assert_eq!(grid.contains(pos + by), grid.step(pos, by).is_some());
            }
        }
    }

    #[test]
    fn offsets_add_and_multiply_as_their_moves_do(
        pos in far_positions(),
        (first, second) in (offsets(), offsets()),
        times in 0..5_isize,
    ) {
        prop_assert_eq!(pos + (first + second), pos + first + second);
        let mut moved = pos;
        (0..times).for_each(|_| moved += first);
        prop_assert_eq!(pos + first * times, moved);
        prop_assert_eq!(moved + first * -times, pos);
        for direction in Direction::EIGHT {
            prop_assert_eq!(direction * -times, Offset::from(direction.reverse()) * times);
        }
    }

    #[test]
    fn subtracting_undoes_adding(pos in far_positions(), (by, offset) in (offsets(), offsets())) {
        prop_assert_eq!(pos + by - by, pos);
        prop_assert_eq!((pos + by) - pos, by);
        prop_assert_eq!(offset + by - by, offset);
        for direction in Direction::EIGHT {
            prop_assert_eq!(-direction, direction.reverse());
            prop_assert_eq!(pos - direction, pos + direction.reverse());
            prop_assert_eq!(offset - direction, offset + direction.reverse());
        }
    }

    #[test]
    fn a_difference_leads_from_one_position_to_the_other(
        from in far_positions(),
        to in far_positions(),
    ) {
        prop_assert_eq!(from + (to - from), to);
        prop_assert_eq!(from - to, -(to - from));
        prop_assert!(from.offset_to(to).is_none_or(|checked| checked == to - from));
    }

    #[test]
    fn assigning_operators_match_the_plain_ones(
        pos in far_positions(),
        (by, offset) in (offsets(), offsets()),
    ) {
        let (mut moved, mut sum, mut difference) = (pos, offset, offset);
        moved -= by;
        sum += by;
        difference -= by;
        prop_assert_eq!((moved, sum, difference), (pos - by, offset + by, offset - by));
    }

    #[test]
    fn adding_an_offset_never_wraps(pos in far_positions(), by in offsets()) {
        let add = |at: usize, by: isize| {
            let sum = at.cast_signed() as i128 + by as i128;
            usize::try_from(isize::try_from(sum).ok()?).ok()
        };
        let expected = add(pos.row, by.rows).zip(add(pos.col, by.cols));
        prop_assert_eq!(pos.checked_add(by), expected.map(|(row, col)| Pos::new(row, col)));
    }

    #[test]
    fn differences_never_wrap(from in far_positions(), to in far_positions()) {
        let signed = |at: usize| at.cast_signed() as i128;
        let (rows, cols) = (signed(to.row) - signed(from.row), signed(to.col) - signed(from.col));
        let expected = isize::try_from(rows).ok().zip(isize::try_from(cols).ok());
        prop_assert_eq!(from.offset_to(to), expected.map(|(rows, cols)| Offset::new(rows, cols)));

        let saturated = |len: i128| usize::try_from(len).unwrap_or(usize::MAX);
        prop_assert_eq!(from.manhattan_distance(to), saturated(rows.abs() + cols.abs()));
        prop_assert_eq!(from.chebyshev_distance(to), saturated(rows.abs().max(cols.abs())));
    }

    #[test]
    fn a_rectangle_around_a_cell_holds_the_cells_within_its_radius(radius in coordinates()) {
        for grid in small_grids() {
            for centre in probes(grid.height(), grid.width()) {
                let rect = grid.rect_around(centre, radius);
                let is_near =
                    |pos: &Pos| grid.contains(centre) && centre.chebyshev_distance(*pos) <= radius;
                prop_assert!(rect.positions().eq(grid.positions().filter(is_near)));
                prop_assert!(grid.view(rect).is_ok());
            }
        }
    }

    #[test]
    fn a_rectangle_around_any_position_fits_a_huge_grid(
        centre in far_positions(),
        radius in coordinates(),
    ) {
        let widest = isize::MAX.unsigned_abs();
        for (height, width) in [(1, widest), (widest, 1), (usize::MAX, 0)] {
            let grid = Grid::filled(height, width, ());
            let rect = grid.rect_around(centre, radius);
            prop_assert_eq!(rect.contains(centre), grid.contains(centre));
            prop_assert!(grid.view(rect).is_ok());
        }
    }

    #[test]
    fn steps_match_the_model(by in offsets()) {
        for grid in small_grids() {
            for pos in probes(grid.height(), grid.width()) {
                prop_assert_eq!(grid.step(pos, by), step(size(&grid), pos, by, false));
                prop_assert_eq!(grid.wrapping_step(pos, by), step(size(&grid), pos, by, true));
            }
        }
    }
}

#[test]
fn a_step_off_the_top_or_the_left_prints_as_a_negative_number() {
    let (grid, outside) = (Grid::filled(2, 3, 0), Pos::new(0, 0) + Offset::new(-1, -2));
    assert_eq!(outside.to_string(), "(row -1, col -2)");
    assert_eq!(panic_message(|| grid[outside]), "(row -1, col -2) is outside the 2x3 grid");
    let error = grid.view(Rect::new(outside, 1, 1)).unwrap_err().to_string();
    assert_eq!(error, "the 1x1 rectangle at (row -1, col -2) reaches outside the 2x3 grid");
}

#[test]
fn turns_rotate_the_offset() {
    for (index, direction) in Direction::EIGHT.into_iter().enumerate() {
        let Offset { rows, cols } = direction.into();
        assert_eq!(Offset::from(direction.turn_right()), Offset::new(cols, -rows));
        assert_eq!(Offset::from(direction.turn_left()), Offset::new(-cols, rows));
        assert_eq!(Offset::from(direction.reverse()), Offset::new(-rows, -cols));
        let between = Offset::new((rows + cols).signum(), (cols - rows).signum());
        assert_eq!(Offset::from(direction.veer_right()), between);
        assert_eq!(direction.veer_right().veer_left(), direction);
        assert_eq!(direction.veer_right(), Direction::EIGHT[(index + 1) % 8]);
    }
    assert_eq!(Offset::from(Direction::Up), Offset::new(-1, 0));
    assert!(Direction::EIGHT.into_iter().step_by(2).eq(Direction::FOUR));
}

#[test]
fn a_ray_is_repeated_steps() {
    for grid in small_grids() {
        for pos in probes(grid.height(), grid.width()) {
            for direction in Direction::EIGHT {
                let start = grid.contains(pos).then_some(pos);
                let next = |&pos: &Pos| step(size(&grid), pos, direction.into(), false);
                let expected: Vec<_> = successors(start, next).collect();
                assert_yields(|| grid.ray(pos, direction), &expected);
            }
        }
    }
}

#[test]
fn distances_are_those_of_an_open_grid() {
    let (open, start) = (Grid::filled(5, 7, ()), Pos::new(1, 4));
    let [walk, king] =
        [Adjacency::FOUR, Adjacency::EIGHT].map(|by| open.distances([start], by, |(), ()| true));
    for pos in open.positions() {
        assert_eq!(walk.get(pos), Some(start.manhattan_distance(pos)));
        assert_eq!(king.get(pos), Some(start.chebyshev_distance(pos)));
    }
}

#[test]
fn a_rectangle_contains_its_positions_only() {
    let rect = Rect::new(Pos::new(1, 2), 2, 1);
    let inside: Vec<_> = positions(6, 6).into_iter().filter(|&pos| rect.contains(pos)).collect();
    assert_eq!(inside, [Pos::new(1, 2), Pos::new(2, 2)]);
}

#[test]
fn a_rectangle_yields_what_it_contains_and_is_enclosed_by_itself() {
    for (height, width) in small_grids().map(|grid| size(&grid)) {
        let rect = Rect::new(Pos::new(1, 2), height, width);
        let inside: Vec<_> =
            positions(8, 8).into_iter().filter(|&pos| rect.contains(pos)).collect();
        assert_yields(|| rect.positions(), &inside);
        assert_eq!(Rect::enclosing(rect.positions().rev()), (!inside.is_empty()).then_some(rect));
    }
    let scattered = [Pos::new(4, 7), Pos::new(2, 9), Pos::new(5, 8), Pos::new(3, 6)];
    assert_eq!(Rect::enclosing(scattered), Some(Rect::new(Pos::new(2, 6), 4, 4)));
}

#[test]
fn a_rectangle_may_hang_over_any_edge() {
    let grid = Grid::filled(4, 6, ());
    for centre in grid.positions() {
        let window = Rect::new(centre - Offset::new(2, 2), 5, 5);
        let around = |rows| (-2..=2).map(move |cols| centre + Offset::new(rows, cols));
        let expected: Vec<_> = (-2..=2).flat_map(around).collect();
        assert_yields(|| window.positions(), &expected);
        assert_eq!(Rect::enclosing(window.positions()), Some(window));
        for pos in Rect::new(centre - Offset::new(4, 4), 9, 9).positions() {
            assert_eq!(window.contains(pos), expected.contains(&pos));
            assert_eq!(window.contains(pos), pos.chebyshev_distance(centre) <= 2);
        }
        assert!(grid.view(window).is_err());
    }
}

#[test]
fn an_endless_rectangle_never_wraps() {
    let (origin, far) = (Pos::new(0, 0), Pos::new(usize::MAX / 2, usize::MAX / 2));
    let endless = Rect::new(Pos::new(5, 5), usize::MAX, usize::MAX);
    assert!(endless.contains(far) && !endless.contains(origin));
    assert!(!endless.contains(origin + Direction::UpLeft));
    assert_yields(|| Rect::new(far, 5, 5).positions(), &[far]);
    assert_eq!(Rect::enclosing([far, far + Direction::Down]), None);
    assert!(panic_message(|| Rect::new(origin, usize::MAX, 2).positions()).contains("too large"));
}

#[test]
fn directions_have_characters_and_numbers() {
    for (direction, spellings) in Direction::FOUR.into_iter().zip(["^Uu", ">Rr", "vVDd", "<Ll"]) {
        let accepted = ('\0'..='\u{2fff}').filter(|&c| Direction::from_char(c) == Some(direction));
        assert_eq!(accepted.collect::<BTreeSet<_>>(), spellings.chars().collect());
    }
    assert!(Direction::EIGHT.into_iter().map(|direction| direction as usize).eq(0..8));
}
