//! Parsing and printing.

use gridpuzzle::{
    Grid,
    ParseGridError::{self, BadCell, RaggedRow},
    Pos, Rect,
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    common::seeded,
    model::{grids, nested, numbered, size},
};

fn letters(text: &str) -> Result<Grid<char>, ParseGridError> {
    Grid::parse_with(text, |c| c.is_alphabetic().then_some(c))
}

fn letter_grids() -> impl Strategy<Value = Grid<char>> {
    grids(6, select(vec!['a', 'b', 'ñ', '字'])).prop_filter("has cells", |grid| !grid.is_empty())
}

/// The documented rules, one after another, for cells that are letters.
fn naive_letters(text: &str) -> Result<Vec<Vec<char>>, ParseGridError> {
    let text = text.trim_prefix('\u{feff}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<Vec<char>> = text.split('\n').map(|l| l.trim_end().chars().collect()).collect();
    let Some(first) = lines.iter().position(|line| !line.is_empty()) else { return Ok(vec![]) };
    let last = lines.iter().rposition(|line| !line.is_empty()).unwrap();
    for (line, row) in (first + 1..).zip(&lines[first..=last]) {
        if let Some((column, &found)) = (1..).zip(row).find(|(_, c)| !c.is_alphabetic()) {
            return Err(BadCell { line, column, found });
        }
        if row.len() != lines[first].len() {
            return Err(RaggedRow { line, expected: lines[first].len(), found: row.len() });
        }
    }
    Ok(lines[first..=last].to_vec())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn printed_grids_parse_back(grid in letter_grids()) {
        let lines: Vec<String> = nested(&grid).into_iter().map(String::from_iter).collect();
        prop_assert_eq!(grid.to_string(), lines.join("\n"));
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
    }

    #[test]
    fn the_way_a_file_was_saved_does_not_matter(
        grid in letter_grids(),
        before in "\u{feff}?([ \t]?(\n|\r\n|\r)){0,2}",
        line_ends in vec("[ \t\u{a0}]{0,2}(\n|\r\n|\r)", 6),
        after in "[ \r\n]{0,3}",
    ) {
        let mut text = before;
        for (index, row) in grid.rows().enumerate() {
            text += if index > 0 { &line_ends[index] } else { "" };
            text.extend(row);
        }
        prop_assert_eq!(letters(&(text + &after)), Ok(grid));
    }

    #[test]
    fn near_grids_are_read_by_the_rules(text in "(añ|añ|añ\n|\n|\r|\r\n| |[a?\t\u{feff}]){0,9}") {
        prop_assert_eq!(letters(&text).map(|grid| nested(&grid)), naive_letters(&text));
    }

    #[test]
    fn long_lines_are_read_by_the_rules(
        text in "([a-z]{70}[ ?ñ]?(\n|\r\n|\r)|[a-z]{0,70}[ ?\r\n]){0,4}",
    ) {
        prop_assert_eq!(letters(&text).map(|grid| nested(&grid)), naive_letters(&text));
    }

    #[test]
    fn padding_is_like_typing_the_fill(text in "\u{feff}?([añ]{0,20} ?(\n|\r\n|\r)){0,6}a?") {
        let lines = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = lines.trim().lines().map(str::trim_end).collect();
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let typed: Vec<String> = lines.iter().map(|line| format!("{line:z<width$}")).collect();
        let padded = Grid::parse_padded(&text, 'z', |c| c.is_alphabetic().then_some(c));
        prop_assert_eq!(padded, letters(&typed.join("\n")));
    }

    #[test]
    fn long_grids_print_cell_by_cell(grid in grids(30, select(vec!["a", "ñ", "", "word"]))) {
        let lines: Vec<String> = nested(&grid).iter().map(|row| row.concat()).collect();
        let expected = if grid.is_empty() { String::new() } else { lines.join("\n") };
        prop_assert_eq!(grid.to_string(), expected);
    }

    #[test]
    fn any_text_is_read_by_the_rules(text in vec(any::<char>(), 0..12).prop_map(String::from_iter)) {
        prop_assert_eq!(letters(&text).map(|grid| nested(&grid)), naive_letters(&text));
    }
}

#[test]
fn text_without_rows_is_the_empty_grid() {
    for text in ["", "\n", "\u{feff}", "\r\n \r\n"] {
        assert_eq!(letters(text), Ok(Grid::default()), "{text:?}");
    }
}

#[test]
fn a_space_is_kept_where_it_is_a_cell() {
    let parse = |text: &str| text.parse::<Grid<char>>();
    assert_eq!(size(&parse("\n  \n# \n  \n\n").unwrap()), (3, 2));
    assert_eq!(parse("##\n## "), Err(RaggedRow { line: 2, expected: 2, found: 3 }));

    let floor = Grid::parse_with("# \t\n #", |c| "# ".contains(c).then_some(c));
    assert_eq!(floor.unwrap().to_string(), "# \n #");
}

#[test]
fn errors_count_lines_and_characters_as_an_editor_does() {
    let message = |text| letters(text).unwrap_err().to_string();
    assert_eq!(message("\u{feff}ñ?"), "line 1, column 2: '?' is not a valid cell");
    assert_eq!(message("\r\n\rabc\na c"), "line 4, column 2: ' ' is not a valid cell");
    assert_eq!(message("ab\r\nabc"), "line 2: expected 2 cells like the first row, found 3");
    assert_eq!(message("ab\n\n\nab"), "line 2: expected 2 cells like the first row, found 0");
}

#[test]
fn the_first_fault_is_the_one_reported() {
    assert_eq!(letters("ab\n\na?"), Err(RaggedRow { line: 2, expected: 2, found: 0 }));
}

#[test]
fn debug_reads_as_a_grid() {
    let grid = numbered(2, 3);
    assert_eq!(format!("{grid:?}"), "Grid 2x3 [\n    [0, 1, 2],\n    [3, 4, 5],\n]");
    assert_eq!(format!("{grid:#?}"), format!("{grid:?}"));
    assert_eq!(format!("{:?}", numbered(0, 5)), "Grid 0x5 []");
    let view = grid.view(Rect::new(Pos::new(1, 1), 1, 2)).unwrap();
    assert_eq!(format!("{view:?}"), "GridView 1x2 [\n    [4, 5],\n]");
}

#[test]
fn each_character_is_converted_once_and_none_after_a_refusal() {
    let (start, mut seen) = ("a".repeat(20), String::new());
    let parsed = Grid::parse_with(&format!("{start}?{start}"), |c| {
        seen.push(c);
        c.is_alphabetic().then_some(c)
    });
    assert_eq!((parsed, seen), (Err(BadCell { line: 1, column: 21, found: '?' }), start + "?"));
}

#[test]
fn short_lines_are_padded() {
    let padded = |text| Grid::parse_padded(text, '-', |c| (c != '?').then_some(c));
    assert_eq!(padded("####\n#@ ###\n######").unwrap().to_string(), "####--\n#@ ###\n######");
    assert_eq!(padded("\u{feff}\n██\n█@█\n\n").unwrap().to_string(), "██-\n█@█");
    assert_eq!(padded("a\n\n b").unwrap().to_string(), "a-\n--\n b");
    assert_eq!(padded("\n\n"), Ok(Grid::default()));
    assert_eq!(padded("\na\n█?"), Err(BadCell { line: 3, column: 2, found: '?' }));
}

#[test]
fn padding_stops_at_its_limit() {
    // Each of the 10,000 short rows lacks 10,000 cells. Cells of no size need no memory.
    let (long, short) = ("a".repeat(10_002), "aa\n".repeat(9_999));
    let padded =
        |first| Grid::parse_padded(&format!("\n{first}\n{long}\n{short}\n"), (), |_| Some(()));
    assert_eq!(size(&padded("aa").unwrap()), (10_001, 10_002));
    assert_eq!(
        padded("a").err().unwrap().to_string(),
        "line 3: padding 10001 rows to the 10002 cells of this one would pass the limit of \
         100000000 cells of fill"
    );
}

#[test]
fn characters_of_any_length_print_in_order() {
    let text = ["abc", "añ字", "def"].map(|cells| cells.repeat(400)).join("\n");
    assert_eq!(text.parse::<Grid<char>>().unwrap().to_string(), text);
}

#[test]
fn format_options_reach_each_cell() {
    let grid = Grid::from_rows([[1.25, -2.0]]).unwrap();
    let printed = [format!("{grid:.0}"), format!("{grid:+}"), format!("{grid:_<5}")];
    assert_eq!(printed, ["1-2", "+1.25-2", "1.25_-2___"]);
}

#[test]
#[expect(clippy::large_stack_arrays, reason = "they are what is tested")]
fn large_cells_do_not_pile_up_on_the_stack() {
    const CELL_BYTES: usize = 1 << 16;
    let parse = || {
        let text = "abcdefghijklmnopq\nñbcdefghijklmnopq";
        let cell = |c: char| Some([u8::from(c.is_ascii()); CELL_BYTES]);
        let whole = Grid::parse_with(text, cell).unwrap();
        let padded = Grid::parse_padded("ab\nñ", [2; CELL_BYTES], cell).unwrap();
        let fields = Grid::parse_fields("a,ñ", ',', |field| cell(field.parse().ok()?)).unwrap();
        [whole, padded, fields].map(|grid| grid.map(|cell| cell[CELL_BYTES - 1]).to_string())
    };
    let parser = std::thread::Builder::new().stack_size(16 * CELL_BYTES).spawn(parse).unwrap();
    assert_eq!(parser.join().unwrap(), ["11111111111111111\n01111111111111111", "11\n02", "10"]);
}

#[test]
fn digits_never_become_character_codes_in_a_wide_integer() {
    fn refusal<T: TryFrom<char>>() -> Option<ParseGridError> {
        "12\n34".parse::<Grid<T>>().err()
    }
    let refusals = [refusal::<u16>(), refusal::<u32>(), refusal::<u64>(), refusal::<u128>()];
    assert_eq!(refusals, [Some(ParseGridError::IntegerCells); 4]);
    assert_eq!([refusal::<u8>(), refusal::<char>(), refusal::<String>()], [None; 3]);
    let message = ParseGridError::IntegerCells.to_string();
    assert!(message.contains("parse_with") && message.contains("to_digit"), "{message}");
}
