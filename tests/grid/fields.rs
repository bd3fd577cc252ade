//! Parsing cells that are parted by a separator.

use gridpuzzle::{Grid, ParseGridError};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    common::seeded,
    model::{grids, nested},
};

fn numbers(text: &str, separator: char) -> Result<Grid<i32>, ParseGridError> {
    Grid::parse_fields(text, separator, |field| field.parse().ok())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_way_a_file_was_saved_does_not_matter(
        grid in grids(5, -200..200_i32).prop_filter("has cells", |grid| !grid.is_empty()),
        separator in select(vec![' ', ',', ';', '\t', '│']),
        before in "\u{feff}?([ ,]{0,3}(\n|\r\n|\r)){0,2}",
        gaps in vec(" ?,[ \u{a0}]{0,2}", 5),
        line_ends in vec("[ ,]{0,2}(\n|\r\n|\r)", 5),
        after in "[ ,\r\n]{0,5}",
    ) {
        let mut text = before;
        for (row, cells) in grid.rows().enumerate() {
            text += if row > 0 { &line_ends[row] } else { "" };
            for (col, cell) in cells.iter().enumerate() {
                text += if col > 0 { &gaps[col] } else { "" };
                text += &cell.to_string();
            }
        }
        let text = (text + &after).replace(',', &separator.to_string());
        prop_assert_eq!(numbers(&text, separator), Ok(grid));
    }
}

#[test]
fn a_space_stands_for_any_run_of_white_space() {
    let grid = numbers(" 1  0\t12\n 7 \t 3  4 ", ' ').unwrap();
    assert_eq!(nested(&grid), [[1, 0, 12], [7, 3, 4]]);
}

#[test]
fn an_empty_field_is_kept_where_it_is_a_cell() {
    for separator in [',', '\t'] {
        let text = "\n,,\n,a,\n,,\nb,,\n,,\n\n".replace(',', &separator.to_string());
        let grid = Grid::parse_fields(&text, separator, |field| Some(field.to_owned())).unwrap();
        let empty = [""; 3];
        assert_eq!(nested(&grid), [empty, ["", "a", ""], empty, ["b", "", ""], empty]);
    }
    assert_eq!(numbers(",\n \n", ','), Ok(Grid::default()));
}

#[test]
fn errors_say_where_and_quote_the_field() {
    let message = |text| numbers(text, ',').unwrap_err().to_string();
    let refusal =
        |place, field| format!("{place}: {field:?} is not a valid cell (the separator is ',')");
    assert_eq!(message("\u{feff}1;2"), refusal("line 1, column 1", "1;2"));
    assert_eq!(message(",\r1,2\r\n3,\u{a0} x "), refusal("line 3, column 5", "x"));
    assert_eq!(message("1,,2"), refusal("line 1, column 3", ""));
    assert_eq!(message("ñññññññññññññ"), refusal("line 1, column 1", "ññññññññññ..."));
    assert_eq!(message("1,2\n3,"), "line 2: expected 2 cells like the first row, found 1");
    assert_eq!(message("1,2\n\n3,4"), "line 2: expected 2 cells like the first row, found 0");
}
