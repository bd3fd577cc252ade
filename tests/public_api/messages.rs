//! The wording of every error and panic. Unlike the rest of this suite, it may change.

use std::panic::{UnwindSafe, catch_unwind};

use gridpuzzle::{
    Adjacency, Grid, Offset, Pos, Rect,
    kamen::{Board, Cell},
    minesweeper::{
        Game, Level, Start, mbf,
        solver::{self, Solver},
    },
};

const ORIGIN: Pos = Pos::new(0, 0);
const OUTSIDE: Pos = Pos::new(5, 6);

#[track_caller]
fn format_error<T>(result: Result<T, impl ToString>) -> String {
    result.err().expect("the call fails").to_string()
}

#[track_caller]
fn catch_message<T>(call: impl FnOnce() -> T + UnwindSafe) -> String {
    *catch_unwind(call).err().expect("the call panics").downcast().unwrap()
}

/// Each row is a call that fails, and its message.
macro_rules! assert_messages {
    ($($call:expr => $expected:expr,)*) => {
        $(assert_eq!(format_error($call), $expected);)*
    };
}

#[test]
fn errors() {
    let mut grid = Grid::filled(1, 2, 0);
    let long_text = "a".repeat(30_000) + &"\na".repeat(20_000);
    let offsets = Vec::from_iter((1..=128).map(|cols| Offset::new(0, cols)));
    let mut board = Board::new("X".parse().unwrap());
    let level = Level::new(2, 3, 1).unwrap();
    let view = |text: &str| text.parse().unwrap();
    assert_messages! {
        Grid::from_vec(1, 2, vec![0; 3]) => "a 1x2 grid cannot be made of 3 cells",
        Grid::from_rows([vec![0], vec![]]) => "row 1 has 0 cells, but the first row has 1",
        grid.zip_with(&grid.transposed(), |a, b| a + b) =>
            "a 1x2 grid cannot be combined with a 2x1 one",
        grid.view(Rect::new(OUTSIDE, 3, 4)) =>
            "the 3x4 rectangle at (row 5, col 6) reaches outside the 1x2 grid",

        grid.swap(ORIGIN, OUTSIDE) => "(row 5, col 6) is outside the 1x2 grid",
        grid.remove_row(4) => "row 4 is outside a grid of height 1",
        grid.remove_col(4) => "column 4 is outside a grid of width 2",
        grid.insert_row(0, [0]) => "expected 2 cells to insert, found 1",
        grid.insert_row(0, [0; 3]) => "expected 2 cells to insert, found more",

        Cell::try_from('?') => "'?' is not a valid cell",
        ".?".parse::<Grid<Cell>>() => "line 1, column 2: '?' is not a valid cell",
        "..\n.".parse::<Grid<Cell>>() => "line 2: expected 2 cells like the first row, found 1",
        Grid::parse_fields("1,x", ',', |field| field.parse::<u8>().ok()) =>
            "line 1, column 3: \"x\" is not a valid cell (the separator is ',')",
        Grid::parse_padded(&long_text, ' ', Some) =>
            "line 1: padding 20001 rows to the 30000 cells of this one would pass the limit of \
             100000000 cells of fill",
        "1".parse::<Grid<u32>>() =>
            "`parse` would fill a grid of integers with character codes; to read digits, use \
             `Grid::parse_with(text, |c| c.to_digit(10))`, and for longer numbers \
             `Grid::parse_fields`",

        Adjacency::new(&offsets[..49]) =>
            "an adjacency holds at most 48 offsets, but 49 were given",
        Adjacency::new(&offsets[127..]) => "offset (0, 128) reaches further than 127 cells",
        Adjacency::new(&[offsets[0]; 2]) => "offset (0, 1) is given twice",

        board.drop_stone(0) => "column 0 is blocked at the top",
        board.drop_stone(4) => "column 4 is outside a board of width 1",

        Level::new(usize::MAX, 2, 0) =>
            format!("a {}x2 board has more than isize::MAX cells", usize::MAX),
        Level::new(1, 2, 3) => "the mine count is 3, but must be less than the cell count, 2",
        level.generate(Start::Safe, OUTSIDE, 0) => "(row 5, col 6) is outside the 2x3 board",
        Level::new(2, 3, 4).unwrap().generate(Start::Opening, ORIGIN, 0) =>
            "the mine count is 4, but the start allows at most 2",
        level.generate(Start::NoGuess, ORIGIN, 0) =>
            "found no layout with a mine count of 1 that can be cleared without a guess",
        Game::from_level(level, Start::Safe, 0).reveal(OUTSIDE) =>
            "(row 5, col 6) is outside the 2x3 board",
        Game::from_level(level, Start::NoGuess, 0).reveal(ORIGIN) =>
            "found no layout with a mine count of 1 that can be cleared without a guess",
        Game::new(&Grid::filled(1, 1, true)).reveal(ORIGIN) =>
            "the game is over: it has already been won or lost",

        mbf::encode(&Grid::filled(1, 256, false)) =>
            "a 1x256 board is larger than the 255x255 that MBF holds",
        mbf::decode(&[3, 2, 0]) => "invalid MBF: expected a length of 4 bytes, found 3",
        mbf::decode(&[2, 1, 0, 1, 6, 5]) =>
            "invalid MBF at byte 4: the mine at (row 5, col 6) is outside the 1x2 board",
        mbf::decode(&[2, 1, 0, 2, 1, 0, 1, 0]) =>
            "invalid MBF at byte 6: the mine at (row 0, col 1) is listed twice",
        mbf::decode(b"03 0g") =>
            "invalid MBF text at byte 4: expected a hex digit, two for each byte",

        solver::hints(&view("2X"), 1) =>
            "no layout fits the number at (row 0, col 0) together with the rest of the board",
        solver::hints(&view("1X"), 3) =>
            "total_mines is 3, but no layout with that many mines fits the numbers",
        Solver::new().with_work_limit(0).probabilities(&view("X1X"), 1) =>
            "the position is too hard: it takes more than max_steps (0) to solve, or the solver \
             would have to track more than 32 numbers at once",
        solver::best_move(&view("1X"), 1) => "no hidden cell can be safe",
    }
}

#[test]
fn panics() {
    const MAX: usize = usize::MAX;
    for (message, expected) in [
        (
            catch_message(|| Grid::filled(1, 2, 0)[OUTSIDE]),
            "(row 5, col 6) is outside the 1x2 grid".into(),
        ),
        (
            catch_message(|| Grid::filled(MAX, 2, 0)),
            format!("a {MAX}x2 grid is too large to allocate"),
        ),
        (
            catch_message(|| Grid::filled(MAX, 0, 0).insert_row(0, [])),
            format!("the grid is too large: height is {MAX}, and cannot grow by 1"),
        ),
        (
            catch_message(|| Grid::filled(0, MAX, 0).insert_col(0, [])),
            format!("the grid is too large: width is {MAX}, and cannot grow by 1"),
        ),
        (
            catch_message(|| Rect::new(ORIGIN, MAX / 2, 3).positions()),
            format!("the area is too large: height {} times width 3 overflows usize", MAX / 2),
        ),
    ] {
        assert_eq!(message, expected);
    }
}
