//! Tilting a tray of round rocks (`O`) and fixed ones (`#`) until its states repeat.

use std::{collections::HashSet, iter::successors};

use gridpuzzle::{Direction, Grid};

const TRAY: &str = "
.O.#..O
O..O.#.
.#O...O
O..#O..
..O..#O";

/// Rolls the rocks to the right end of their stretch of row: `.` sorts before `O`.
fn tilt_right(tray: &mut Grid<char>) {
    for stretch in tray.rows_mut().flat_map(|row| row.split_mut(|&cell| cell == '#')) {
        stretch.sort_unstable();
    }
}

/// Tilts up, left, down and right, by bringing each side to the right in turn.
fn spin(tray: &Grid<char>) -> Grid<char> {
    (0..4).fold(tray.clone(), |tray, _| {
        let mut turned = tray.rotated_right();
        tilt_right(&mut turned);
        turned
    })
}

/// The same spin, with each rock moved one step at a time.
fn spin_slowly(tray: &Grid<char>) -> Grid<char> {
    let mut tray = tray.clone();
    for direction in [Direction::Up, Direction::Left, Direction::Down, Direction::Right] {
        while let Some(rock) = tray
            .positions()
            .find(|&pos| tray[pos] == 'O' && tray.get(pos + direction) == Some(&'.'))
        {
            tray.swap(rock, rock + direction).unwrap();
        }
    }
    tray
}

/// Each state until one comes again.
fn states(spin: fn(&Grid<char>) -> Grid<char>) -> Vec<Grid<char>> {
    let mut seen = HashSet::new();
    let all = successors(TRAY.parse().ok(), |tray| Some(spin(tray)));
    all.take_while(|tray| seen.insert(tray.clone())).collect()
}

#[test]
fn rocks_roll_until_they_are_stopped() {
    let mut tray = TRAY.parse().unwrap();
    tilt_right(&mut tray);
    assert_eq!(tray.to_string(), "..O#..O\n...OO#.\n.#...OO\n..O#..O\n....O#O");
}

#[test]
fn spinning_ends_in_a_cycle() {
    let states = states(spin);
    let again = spin(states.last().unwrap());
    assert_eq!((states.len(), states.iter().position(|tray| *tray == again)), (5, Some(3)));
}

#[test]
fn turning_the_tray_is_the_same_as_rolling_each_rock() {
    assert_eq!(states(spin), states(spin_slowly));
}
