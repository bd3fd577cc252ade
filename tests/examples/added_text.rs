//! Whatever text is added to a known board, the answer is that board's or a refusal. Text that
//! cannot hold a row is skipped.

use gridpuzzle::{Grid, Pos, minesweeper::Tile};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    proptests::seeded,
    run::{Ran, command, feed},
    typed_mazes::maze,
    typed_positions::{Position, position_of_width},
};

const WORDS: &[&str] = &["here", "Look at this", "is this the way", "Level", "stuck", "not sure"];
const MARKS: &[&str] =
    &["", "", "<-", ">", "#", "##", "//", "```", ":", "?", "...", "(", "3", "12", "2024-05-12"];

/// Words between two marks. Many of its characters are cells, but it is never a row.
fn text() -> impl Strategy<Value = String> {
    (select(MARKS), select(WORDS), select(MARKS))
        .prop_map(|(before, words, after)| format!("{before} {words} {after}").trim().to_owned())
}

#[derive(Clone, Debug)]
enum Addition {
    BeforeRow(String),
    AfterRow(String),
    LineAbove(String),
    LineBelow(String),
}

/// The first and the last row are the most easily lost.
#[derive(Clone, Debug)]
enum Row {
    First,
    Last,
    Any(Index),
}

fn beside_row() -> impl Strategy<Value = Addition> {
    prop_oneof![
        select(&["> ", "```"]).prop_map(|mark| Addition::BeforeRow(mark.into())),
        text().prop_map(|text| Addition::BeforeRow(text + " ")),
        text().prop_map(|text| Addition::AfterRow(format!(" {text}"))),
    ]
}

fn additions() -> impl Strategy<Value = Vec<(Row, Addition)>> {
    let addition = prop_oneof![
        3 => beside_row(),
        1 => text().prop_map(Addition::LineAbove),
        1 => text().prop_map(Addition::LineBelow),
    ];
    // A line that starts a code fence would cut the board in two.
    let addition = addition.prop_filter("a fence", |addition| match addition {
        Addition::LineAbove(text) | Addition::LineBelow(text) => !text.starts_with('`'),
        _ => true,
    });
    let row = prop_oneof![Just(Row::First), Just(Row::Last), any::<Index>().prop_map(Row::Any)];
    vec((row, addition), 1..4)
}

fn with_additions(rows: &[String], additions: &[(Row, Addition)]) -> String {
    let mut lines: Vec<_> =
        rows.iter().map(|row| (String::new(), row.clone(), String::new())).collect();
    for (row, addition) in additions {
        let (above, row, below) = match row {
            Row::First => &mut lines[0],
            Row::Last => &mut lines[rows.len() - 1],
            Row::Any(index) => index.get_mut(&mut lines),
        };
        match addition {
            Addition::BeforeRow(text) => row.insert_str(0, text),
            Addition::AfterRow(text) => row.push_str(text),
            Addition::LineAbove(text) => above.extend([text, "\n"]),
            Addition::LineBelow(text) => below.extend([text, "\n"]),
        }
    }
    lines.into_iter().map(|(above, row, below)| above + &row + "\n" + &below).collect()
}

/// The rows of `board`, with `gap` between the cells.
fn rows(board: &Grid<char>, gap: &str) -> Vec<String> {
    board.rows().map(|row| row.iter().map(char::to_string).collect::<Vec<_>>().join(gap)).collect()
}

fn check(
    run: impl Fn(&str) -> Ran,
    rows: &[String],
    additions: &[(Row, Addition)],
) -> Result<(), TestCaseError> {
    // A blank row with text on it is only a line of text.
    prop_assume!(rows.iter().all(|row| row.contains(|c| c != ' ' && c != ',')));
    let paste = with_additions(rows, additions);
    let (ran, clean) = (run(&paste), run(&rows.join("\n")));
    let is_refused = ran.status == Some(1) && !ran.stderr.contains("there is no way");
    prop_assert!(
        is_refused || (ran.status, &ran.stdout) == (clean.status, &clean.stdout),
        "{paste}{ran:?}"
    );
    Ok(())
}

/// How a position is typed.
#[derive(Clone, Debug)]
struct Spelling {
    zero: char,
    hidden: char,
    gap: &'static str,
}

fn spelling() -> impl Strategy<Value = Spelling> {
    // Half of the boards leave their zeros blank, since their short rows are the most easily lost.
    let zero = prop_oneof![select(&['-', '0', '.', 'B', 'b']), Just(' ')];
    let hidden = select("XxHhEeMmFf#?_!".chars().collect::<Vec<_>>());
    (zero, hidden, select(&["", " ", ","])).prop_map(|(zero, hidden, gap)| Spelling {
        zero,
        hidden,
        gap,
    })
}

impl Spelling {
    fn of(&self, position: &Position) -> Grid<char> {
        position.view.map(|&tile| match char::from(tile) {
            '-' => self.zero,
            'X' => self.hidden,
            number => number,
        })
    }
}

fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![position_of_width(1..4), position_of_width(4..13)]
}

fn check_position(
    mines: usize,
    board: &Grid<char>,
    gap: &str,
    additions: &[(Row, Addition)],
) -> Result<(), TestCaseError> {
    let run = |text: &str| feed(command("analyse").arg(format!("--mines={mines}")), text);
    check(run, &rows(board, gap), additions)
}

/// Text to put above or below a board: any text set apart by two empty lines, or directly beside it
/// a line that has no cell outside its words.
fn harmless_lines() -> impl Strategy<Value = Vec<String>> {
    let adjacent = select(&["Look at this", "not sure", "What now, please", "Thanks (again)"]);
    let distant = (text(), select(&["Look: S.#", "stuck at X1 1X", "Time: 123", "Well..."]))
        .prop_map(|(first, second)| [first + " today", second.into()]);
    (proptest::option::of(distant), proptest::option::of(adjacent)).prop_map(
        |(distant, adjacent)| {
            let distant =
                distant.into_iter().flat_map(|[a, b]| [a, b, String::new(), String::new()]);
            distant.chain(adjacent.map(String::from)).collect()
        },
    )
}

/// `above` and `below` both start with the line that is furthest from the board.
fn check_skipped(
    run: impl Fn(&str) -> Ran,
    rows: &[String],
    [above, mut below]: [Vec<String>; 2],
) -> Result<(), TestCaseError> {
    let clean = run(&rows.join("\n"));
    prop_assume!(clean.status == Some(0));
    below.reverse();
    let paste = [&above, rows, &below].concat().join("\n");
    let ran = run(&paste);
    prop_assert_eq!((ran.status, ran.stdout), (Some(0), clean.stdout), "{}\n{}", paste, ran.stderr);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn harmless_text_around_a_maze_is_skipped(
        maze in maze(),
        (floor, gap) in select(&[('.', ""), ('.', " "), (' ', "")]),
        lines in [harmless_lines(), harmless_lines()],
    ) {
        let run = |text: &str| feed(command("maze").arg("-"), text);
        let rows = rows(&maze.map(|&cell| if cell == '.' { floor } else { cell }), gap);
        check_skipped(run, &rows, lines)?;
    }

    #[test]
    fn harmless_text_around_a_position_is_skipped(
        position in position_of_width(4..13),
        spelling in spelling(),
        lines in [harmless_lines(), harmless_lines()],
    ) {
        let mines = format!("--mines={}", position.mines);
        let run = |text: &str| feed(command("analyse").arg(&mines), text);
        check_skipped(run, &rows(&spelling.of(&position), spelling.gap), lines)?;
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn to_a_maze(
        maze in maze(),
        (floor, gap) in select(&[('.', ""), ('.', " "), (' ', "")]),
        additions in additions(),
    ) {
        let run = |text: &str| feed(command("maze").arg("-"), text);
        let rows = rows(&maze.map(|&cell| if cell == '.' { floor } else { cell }), gap);
        check(run, &rows, &additions)?;
    }

    #[test]
    fn to_a_position(position in positions(), spelling in spelling(), additions in additions()) {
        check_position(position.mines, &spelling.of(&position), spelling.gap, &additions)?;
    }

    #[test]
    fn to_the_only_row_with_a_mark(
        position in positions(),
        spelling in spelling(),
        mark in select("?!*_fxhem".chars().collect::<Vec<_>>()),
        is_first in any::<bool>(),
        place in any::<Index>(),
        remark in beside_row(),
    ) {
        let (row, edge) =
            if is_first { (0, Row::First) } else { (position.view.height() - 1, Row::Last) };
        let mut board = spelling.of(&position);
        let hidden = position.view.find_all(|&tile| tile == Tile::Hidden);
        let hidden: Vec<Pos> = hidden.filter(|pos| pos.row == row).collect();
        if !hidden.is_empty() {
            board[*place.get(&hidden)] = mark;
        }
        check_position(position.mines, &board, spelling.gap, &[(edge, remark)])?;
    }
}
