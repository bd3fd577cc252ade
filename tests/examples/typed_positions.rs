//! Random positions, typed out in the ways that people type them, must give the clean answer.
//! With a slip in them, they must be refused.

use std::ops::Range;

use gridpuzzle::{
    Grid, Offset, Pos,
    minesweeper::{Count, Game, Tile, solver},
};
use proptest::{
    bool::weighted,
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    proptests::seeded,
    run::{Ran, command, feed},
};

const ZERO: Tile = Tile::Open(Count::Zero);

#[derive(Clone, Debug)]
pub struct Position {
    pub view: Grid<Tile>,
    pub mines: usize,
}

impl Position {
    fn rows(&self) -> Vec<Vec<Tile>> {
        self.view.rows().map(<[Tile]>::to_vec).collect()
    }

    fn has_zeros(&self) -> bool {
        self.view.as_slice().contains(&ZERO)
    }

    fn clean_answer(&self) -> Ran {
        let mines = format!("--mines={}", self.mines);
        feed(command("analyse").arg(mines), self.view.to_string())
    }
}

/// It is at least four cells wide, so no row looks like a header.
fn position() -> impl Strategy<Value = Position> {
    position_of_width(4..13)
}

/// A game after a few safe clicks.
pub fn position_of_width(widths: Range<usize>) -> impl Strategy<Value = Position> {
    let layout = (3..10_usize, widths).prop_flat_map(|(height, width)| {
        let cells = vec(weighted(0.17), height * width);
        cells.prop_map(move |cells| Grid::from_vec(height, width, cells).unwrap())
    });
    (layout, vec(any::<Index>(), 1..6)).prop_filter_map("no game", |(layout, clicks)| {
        let safe: Vec<_> = layout.find_all(|&is_mine| !is_mine).collect();
        let mines = layout.count(|&is_mine| is_mine);
        if safe.is_empty() || mines == 0 {
            return None;
        }
        let mut game = Game::new(&layout);
        for click in clicks {
            // A game that is already won refuses the click.
            game.reveal(*click.get(&safe)).ok();
        }
        Some(Position { view: game.view().clone(), mines })
    })
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    /// Cells with this text between them, and at the ends of the row that the frame says.
    Gap(&'static str, Frame),
    /// Cells with `gap` between them, and with row and column labels that start at `first_label`.
    /// `label_gap` follows the label of each row.
    Labels {
        first_label: usize,
        label_gap: &'static str,
        gap: &'static str,
    },
    JsonStrings,
    JsonArrays,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Frame {
    None,
    Left,
    Right,
    BothSides,
}

#[derive(Clone, Copy, Debug)]
enum Indent {
    None,
    Even,
    LostOnFirstLine,
}

/// Where the number of mines is given.
#[derive(Clone, Copy, Debug)]
enum Total {
    Flag,
    FlagAndSizeLine,
    CountLine,
    SizeLine,
    MineFile,
    Counter,
}

#[derive(Clone, Debug)]
struct Style {
    zero: char,
    hidden: char,
    layout: Layout,
    indent: Indent,
    total: Total,
    title: Option<&'static str>,
    has_code_fence: bool,
    has_caption: bool,
    line_end: &'static str,
}

fn style(zeros: &'static [char]) -> impl Strategy<Value = Style> {
    let gaps = select(&["", "", " ", " ", "  ", ",", "; ", "\t", "|", " | "]);
    let frames = select(&[Frame::None, Frame::None, Frame::Left, Frame::Right, Frame::BothSides]);
    let label_gaps = select(&[(" ", " "), (",", ","), (" ", ","), (" ", "|"), (" | ", " | ")]);
    let layout = prop_oneof![
        6 => (gaps, frames).prop_map(|(gap, frame)| Layout::Gap(gap, frame)),
        2 => (0..2_usize, label_gaps).prop_map(|(first_label, (label_gap, gap))| {
            Layout::Labels { first_label, label_gap, gap }
        }),
        1 => select(&[Layout::JsonStrings, Layout::JsonArrays]),
    ];
    let total = select(&[
        Total::Flag,
        Total::FlagAndSizeLine,
        Total::CountLine,
        Total::SizeLine,
        Total::MineFile,
        Total::Counter,
    ]);
    let title = select(&["Board 3", "My game, move 12:", r#"Level ["easy"]"#, "# Help me"]);
    let cells = (select(zeros), select(&['X', '#', '?', 'h', 'E', '_']));
    let indent = select(&[Indent::None, Indent::Even, Indent::LostOnFirstLine]);
    let around =
        (proptest::option::of(title), weighted(0.2), weighted(0.2), select(&["\n", "\r\n"]));
    (cells, layout, indent, total, around).prop_map(
        |(
            (zero, hidden),
            layout,
            indent,
            total,
            (title, has_code_fence, has_caption, line_end),
        )| Style {
            zero,
            hidden,
            layout,
            indent,
            total,
            title,
            has_code_fence,
            has_caption,
            line_end,
        },
    )
}

fn written_zeros() -> impl Strategy<Value = Style> {
    style(&['-', '.', '0', 'B'])
}

/// Where zeros are blank, an indent or a frame on the left could be zeros too. So there is none,
/// except for a closed frame of bars.
fn blank_zeros() -> impl Strategy<Value = Style> {
    let has_certain_origin = |style: &Style| match style.layout {
        Layout::Gap(gap, frame) => {
            matches!((gap, frame), (_, Frame::None | Frame::Right) | ("|", Frame::BothSides))
        }
        _ => true,
    };
    let styles = style(&[' ']).prop_map(|style| Style { indent: Indent::None, ..style });
    styles.prop_filter("an ambiguous frame", has_certain_origin)
}

impl Style {
    /// Runs `analyse` on `rows`. Any header describes `position`, whatever slip the rows have.
    fn analyse(&self, position: &Position, rows: &[Vec<Tile>]) -> Ran {
        let Position { view, mines } = position;
        let (height, width) = (view.height(), view.width());
        let mut lines = self.board_lines(rows, width);
        let indented_from = match self.indent {
            Indent::None => lines.len(),
            Indent::Even => 0,
            Indent::LostOnFirstLine => 1,
        };
        for line in &mut lines[indented_from..] {
            line.insert_str(0, "    ");
        }
        match self.total {
            Total::Flag => {}
            Total::FlagAndSizeLine => lines.insert(0, format!("{height} {width}")),
            Total::CountLine => lines.insert(0, mines.to_string()),
            Total::SizeLine => lines.insert(0, format!("{height} {width} {mines}")),
            Total::MineFile => lines.insert(0, format!("{width}x{height}x{mines}")),
            Total::Counter => lines.push(format!("Mines left: {mines}")),
        }
        if self.has_code_fence {
            lines.insert(0, "```text".into());
            lines.push("```".into());
        }
        if let Some(title) = self.title {
            lines.insert(0, title.into());
        }
        lines.extend(self.has_caption.then(|| "What should I click?".into()));
        let needs_flag = matches!(self.total, Total::Flag | Total::FlagAndSizeLine);
        let flag = needs_flag.then(|| format!("--mines={mines}"));
        feed(command("analyse").args(flag), lines.join(self.line_end))
    }

    fn board_lines(&self, rows: &[Vec<Tile>], width: usize) -> Vec<String> {
        let cells = || rows.iter().map(|row| self.spell(row));
        match self.layout {
            Layout::Gap(gap, frame) => {
                let left = if matches!(frame, Frame::Left | Frame::BothSides) { gap } else { "" };
                let right = if matches!(frame, Frame::Right | Frame::BothSides) { gap } else { "" };
                cells().map(|row| [left, &row.join(gap), right].concat()).collect()
            }
            Layout::Labels { first_label, label_gap, gap } => {
                let columns = Vec::from_fn(width, |col| ((first_label + col) % 10).to_string());
                let rows = (first_label..).zip(cells());
                let mut lines = vec![format!(" {label_gap}{}", columns.join(gap))];
                lines.extend(
                    rows.map(|(label, row)| format!("{label}{label_gap}{}", row.join(gap))),
                );
                lines
            }
            Layout::JsonStrings => {
                let strings: Vec<_> = cells().map(|row| row.concat()).collect();
                serde_json::to_string_pretty(&strings).unwrap().lines().map(String::from).collect()
            }
            Layout::JsonArrays => {
                vec![serde_json::to_string(&cells().collect::<Vec<_>>()).unwrap()]
            }
        }
    }

    fn spell(&self, row: &[Tile]) -> Vec<String> {
        let spell_one = |&tile| match tile {
            ZERO => self.zero.to_string(),
            Tile::Hidden => self.hidden.to_string(),
            number => number.to_string(),
        };
        row.iter().map(spell_one).collect()
    }
}

/// The place and the odds of each hidden cell in an answer.
fn odds(answer: &str) -> Vec<(Pos, &str)> {
    let mut odds = Vec::new();
    for (row, line) in answer.lines().skip(1).take_while(|line| !line.is_empty()).enumerate() {
        let cells = line.split_whitespace().skip(1).enumerate();
        odds.extend(
            cells.filter(|(_, cell)| cell.len() > 1).map(|(col, c)| (Pos::new(row, col), c)),
        );
    }
    odds
}

/// The odds in an answer, with positions that count from its first hidden cell.
fn relative_odds(answer: &str) -> Vec<(Offset, &str)> {
    let odds = odds(answer);
    odds.iter().map(|&(pos, chance)| (pos - odds[0].0, chance)).collect()
}

#[track_caller]
fn assert_same_odds_or_origin_note(ran: &Ran, clean: &Ran) {
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    assert_eq!(relative_odds(&ran.stdout), relative_odds(&clean.stdout));
    assert!(odds(&ran.stdout) == odds(&clean.stdout) || ran.stderr.contains("the margin is blank"));
}

fn is_refused(ran: &Ran) -> bool {
    ran.status == Some(1) && ran.stdout.is_empty()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn written_zeros_give_the_clean_answer(
        position in position().prop_filter("no zeros", Position::has_zeros),
        style in written_zeros(),
    ) {
        let ran = style.analyse(&position, &position.rows());
        prop_assert_eq!((ran.status, ran.stdout), (Some(0), position.clean_answer().stdout));
    }

    /// Columns of zeros on the right are dropped, so only the hidden cells are compared.
    #[test]
    fn blank_zeros_give_the_clean_odds(position in position(), style in blank_zeros()) {
        let (ran, clean) = (style.analyse(&position, &position.rows()), position.clean_answer());
        prop_assert_eq!(ran.status, Some(0), "{}", ran.stderr);
        // Zeros in both outer columns, or a closing bar, make unframed bars look like a frame.
        let has_zeros_left = position.view.rows().all(|row| row[0] == ZERO);
        if has_zeros_left && matches!(style.layout, Layout::Gap("|" | " | ", _)) {
            assert_same_odds_or_origin_note(&ran, &clean);
        } else {
            prop_assert_eq!(odds(&ran.stdout), odds(&clean.stdout));
        }
    }

    #[test]
    fn a_frame_beside_blank_zeros_shifts_the_coordinates_only_with_a_note(
        position in position(),
        style in style(&[' ']),
    ) {
        let style = Style { indent: Indent::None, total: Total::Flag, ..style };
        let ran = style.analyse(&position, &position.rows());
        assert_same_odds_or_origin_note(&ran, &position.clean_answer());
    }

    #[test]
    fn an_indent_on_a_board_without_zeros_moves_no_cell_in_silence(
        position in position().prop_filter("has zeros", |position| !position.has_zeros()),
        style in written_zeros(),
    ) {
        let (ran, clean) = (style.analyse(&position, &position.rows()), position.clean_answer());
        prop_assert_eq!(ran.status, Some(0), "{}", ran.stderr);
        prop_assert!(ran.stdout == clean.stdout || ran.stderr.contains("the margin is blank"));
    }

    #[test]
    fn a_wrong_number_is_refused(
        position in position(),
        style in prop_oneof![written_zeros(), blank_zeros()],
        which: Index,
        digit in select(&['1', '2', '3', '4', '8']),
    ) {
        let numbers = position.view.find_all(|&tile| tile != ZERO && tile != Tile::Hidden);
        let mut view = position.view.clone();
        view[*which.get(&numbers.collect::<Vec<_>>())] = digit.try_into().unwrap();
        // Some wrong numbers make another possible position, which nothing could detect.
        prop_assume!(solver::probabilities(&view, position.mines).is_err());
        let spoiled = Position { view, ..position };
        let ran = style.analyse(&spoiled, &spoiled.rows());
        prop_assert!(is_refused(&ran), "{:?}", ran);
    }

    #[test]
    fn a_missing_or_doubled_cell_is_refused(
        position in position().prop_filter("few zeros", |p| p.view.count(|&t| t == ZERO) > 1),
        style in written_zeros(),
        (row, col) in any::<(Index, Index)>(),
        is_missing: bool,
    ) {
        let mut rows = position.rows();
        let row = row.get_mut(&mut rows);
        let col = col.index(row.len());
        if is_missing {
            row.remove(col);
        } else {
            row.insert(col, row[col]);
        }
        let ran = style.analyse(&position, &rows);
        prop_assert!(is_refused(&ran), "{:?}", ran);
    }

    /// A zero stands in for the emptied cell, since blank zeros are spelled in the same way.
    #[test]
    fn a_blank_beside_an_unopened_cell_is_refused(
        position in position(),
        style in blank_zeros(),
        which: Index,
    ) {
        let view = &position.view;
        let is_inner = |&pos: &Pos| view.neighbours8(pos).len() == 8;
        let touches_hidden = |&pos: &Pos| view.neighbours8(pos).any(|at| view[at] == Tile::Hidden);
        let candidates: Vec<_> = view.positions().filter(is_inner).filter(touches_hidden).collect();
        prop_assume!(!candidates.is_empty());
        let (mut rows, emptied) = (position.rows(), which.get(&candidates));
        rows[emptied.row][emptied.col] = ZERO;
        // A top row that is left with one digit is a valid header, above a smaller board.
        let nonzero_count = |row: &Vec<Tile>| row.iter().filter(|&&tile| tile != ZERO).count();
        prop_assume!(rows.iter().map(nonzero_count).find(|&count| count > 0) != Some(1));
        let ran = style.analyse(&position, &rows);
        prop_assert!(is_refused(&ran), "{:?}", ran);
    }

    /// Where zeros are blank, a short row may just have been trimmed, unless it ends in hidden
    /// cells.
    #[test]
    fn a_missing_hidden_cell_is_not_made_up_with_a_zero(
        position in position(),
        style in blank_zeros(),
        which: Index,
    ) {
        let mut rows = position.rows();
        let mut candidates: Vec<_> =
            rows.iter_mut().filter(|row| row.ends_with(&[Tile::Hidden; 2])).collect();
        prop_assume!(!candidates.is_empty());
        which.get_mut(&mut candidates).pop();
        let ran = style.analyse(&position, &rows);
        prop_assert!(is_refused(&ran), "{:?}", ran);
    }
}
