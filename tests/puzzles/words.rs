//! A word search, in all eight directions.

use gridpuzzle::{Direction, Grid, Pos};

const LETTERS: &str = "
GRIDXD
RRXXIX
IXIRXL
DXGDXL
XXXXXE
DIRGXC";

fn search(word: &str) -> Vec<(Pos, Direction)> {
    let letters: Grid<char> = LETTERS.parse().unwrap();
    let spells = |&(start, direction): &(Pos, Direction)| {
        letters.ray(start, direction).take(word.len()).map(|pos| letters[pos]).eq(word.chars())
    };
    let starts = letters.find_all(|&letter| word.starts_with(letter));
    starts.flat_map(|pos| Direction::EIGHT.map(|way| (pos, way))).filter(spells).collect()
}

#[test]
fn words_run_in_any_direction() {
    let expected = [
        (Pos::new(0, 0), Direction::Right),
        (Pos::new(0, 0), Direction::DownRight),
        (Pos::new(0, 0), Direction::Down),
        (Pos::new(3, 2), Direction::UpRight),
        (Pos::new(5, 3), Direction::Left),
    ];
    assert_eq!(search("GRID"), expected);
    assert_eq!(search("CELL"), [(Pos::new(5, 5), Direction::Up)]);
}

#[test]
fn words_do_not_run_over_an_edge() {
    assert_eq!(search("XDRR"), []);
    assert_eq!(search("GRIDXDS"), []);
}
