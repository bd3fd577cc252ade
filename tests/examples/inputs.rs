//! Valid inputs as tokens, with the output that the library gives for them, and ways to spoil them.

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell},
    minesweeper::{Game, annotate},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::run::{ANNOTATE, GAME, KAMEN};

#[derive(Clone, Debug)]
pub struct Input {
    pub solver: &'static str,
    pub tokens: Vec<String>,
    pub output: String,
}

impl Input {
    fn new(solver: &'static str) -> Self {
        Self { solver, tokens: Vec::new(), output: String::new() }
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.tokens.extend(numbers.into_iter().map(|number| number.to_string()));
    }

    fn grid(&mut self, grid: &Grid<char>) {
        self.numbers([grid.height(), grid.width()]);
        self.tokens.extend(grid.rows().map(String::from_iter));
    }

    fn prints(&mut self, lines: &str) {
        self.output.extend([lines, "\n"]);
    }
}

pub fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![kamen(), fields(), games()]
}

/// Some are long or wide enough for numbers of three digits and for several batches of rows.
fn grid(alphabet: &str) -> impl Strategy<Value = Grid<char>> + use<> {
    let cell = select(alphabet.chars().collect::<Vec<_>>());
    let up_to = |height: usize, width: usize| (1..=height, 1..=width);
    let size = prop_oneof![6 => up_to(12, 12), 1 => up_to(300, 2), 1 => up_to(2, 300)];
    size.prop_flat_map(move |(height, width)| {
        let cells = vec(cell.clone(), height * width);
        cells.prop_map(move |cells| Grid::from_vec(height, width, cells).unwrap())
    })
}

fn kamen() -> impl Strategy<Value = Input> {
    (grid("..........XxO"), vec(any::<Index>(), 0..60)).prop_map(|(grid, throws)| {
        let mut board = Board::new(grid.map(|c| Cell::try_from(c.to_ascii_uppercase()).unwrap()));
        let cols = throws.iter().map(|col| col.index(grid.width()));
        let cols: Vec<_> = cols.filter(|&col| board.drop_stone(col).is_ok()).collect();
        let mut input = Input::new(KAMEN);
        input.grid(&grid);
        input.numbers([cols.len()]);
        input.numbers(cols.iter().map(|col| col + 1));
        input.prints(&board.grid().to_string());
        input
    })
}

fn fields() -> impl Strategy<Value = Input> {
    (vec(grid("..-*"), 0..4), any::<bool>()).prop_map(|(fields, has_end)| {
        let mut input = Input::new(ANNOTATE);
        for (number, field) in (1..).zip(fields) {
            let gap = if number > 1 { "\n" } else { "" };
            input.grid(&field);
            input.prints(&format!("{gap}Campo #{number}:"));
            input.prints(&annotate(&field.map(|&c| c == '*')).to_string());
        }
        input.numbers(has_end.then_some([0, 0]).into_iter().flatten());
        input
    })
}

pub fn games() -> impl Strategy<Value = Input> {
    let case = (grid("----------.*"), vec(any::<(Index, Index)>(), 0..12));
    (vec(case, 0..4), any::<bool>()).prop_map(|(cases, has_end)| {
        let mut input = Input::new(GAME);
        for (grid, clicks) in cases {
            let (mut game, mut is_lost) = (Game::new(&grid.map(|&c| c == '*')), false);
            input.grid(&grid);
            input.numbers([clicks.len()]);
            for (row, col) in clicks {
                let click = Pos::new(row.index(grid.height()), col.index(grid.width()));
                input.numbers([click.row + 1, click.col + 1]);
                game.reveal(click).ok();
                is_lost |= grid[click] == '*';
            }
            input.prints(&if is_lost { "GAME OVER".into() } else { game.view().to_string() });
        }
        input.numbers(has_end.then_some([0, 0]).into_iter().flatten());
        input
    })
}

/// The input with its bytes in one of the ways that people save them.
pub fn spelled(input: impl Strategy<Value = Input>) -> impl Strategy<Value = (Input, Vec<u8>)> {
    let gap = select(&["\n", "\r\n", "\r", " ", "\t", " \n", "\n\n", "\u{a0}", "\u{2003}\r\n"]);
    let gaps = prop_oneof![Just(vec!["\n"]), Just(vec!["\r\n"]), vec(gap, 1..8)];
    let end = select(&["", "\n", "\r\n\x1a", "\x1a", " \n\n"]);
    (input, gaps, end, 0..6).prop_map(|(input, gaps, end, encoding)| {
        let mut text = String::new();
        for (token, gap) in input.tokens.iter().zip([""].iter().chain(gaps.iter().cycle())) {
            text.extend([*gap, token]);
        }
        text += end;
        let marked = format!("\u{feff}{text}");
        let bytes = match encoding {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into_bytes(),
            _ => text.into_bytes(),
        };
        (input, bytes)
    })
}

/// A spelled input with a few bytes replaced, added or removed, or with its end cut off.
pub fn spoiled(input: impl Strategy<Value = Input>) -> impl Strategy<Value = (Input, Vec<u8>)> {
    let byte = prop_oneof![any::<u8>(), select(b"0129 \r\n-+*.X")];
    (spelled(input), vec((0..4, any::<Index>(), byte), 1..4)).prop_map(
        |((input, mut bytes), edits)| {
            for (kind, at, byte) in edits {
                let at = at.index(bytes.len() + 1);
                match kind {
                    0 if at < bytes.len() => bytes[at] = byte,
                    1 if at < bytes.len() => _ = bytes.remove(at),
                    2 => bytes.truncate(at),
                    _ => bytes.insert(at, byte),
                }
            }
            (input, bytes)
        },
    )
}
