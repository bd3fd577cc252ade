//! `analyse` refuses what does not determine a board, and names the line and the cause.

use crate::run::{Ran, command, feed};

const FIVE: &[&str] = &["--mines", "5"];

#[track_caller]
fn assert_refused(args: &[&str], input: &str, cause: &str) {
    let ran = feed(command("analyse").args(args), input);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""), "{input:?}");
    assert!(ran.stderr.starts_with(&format!("error: {cause}")), "{input:?}: {ran:?}");
}

#[test]
fn a_blank_that_cannot_be_a_zero() {
    for (input, line, pos) in [
        ("1,X,X\nX,X,X\nX,,X", 3, "(row 2, col 1)"),
        ("|X|X|X|\n|X| |X|", 2, "(row 1, col 1)"),
        ("#1 ##", 1, "(row 0, col 2)"),
        ("X X X\nX   X\nX X X", 2, "(row 1, col 1)"),
        ("1 #   #\n1 #   #", 1, "(row 0, col 2)"),
        ("  0 1 2\n0 X X X\n1 X   X", 3, "(row 1, col 1)"),
        (r#"[["E","E"],["","E"]]"#, 1, "(row 1, col 0)"),
    ] {
        let cause = format!("line {line}: the blank at {pos} is no zero, since it touches an");
        assert_refused(FIVE, input, &cause);
    }
    let cause = "line 2: the blank at (row 1, col 1) is no zero, since a number beside it lacks";
    assert_refused(FIVE, "1111X\n1 11X\n1111X", cause);
}

#[test]
fn a_row_of_another_length() {
    for (input, line, length, other_line, width) in [
        ("--1XX\n\n--2X\n", 3, 4, 1, 5),
        ("XXXXX\nXXXX\n", 2, 4, 1, 5),
        ("XXX\nXXXX\nXXXX\n", 1, 3, 2, 4),
        ("1,X,X\n1,X\n", 2, 2, 1, 3),
    ] {
        let cause = format!(
            "line {line}: the row has a length of {length}, but the row on line {other_line} has \
             {width}"
        );
        assert_refused(FIVE, input, &cause);
    }
}

#[test]
fn lines_that_could_be_read_in_two_ways() {
    for (args, input, cause) in [
        (FIVE, "##\n\n11\n\n11\n\n##", "line 4: this blank line could be spacing or a row of"),
        (FIVE, "#\t#\n\n1\t1\n\n1\t1\n\n#\t#", "line 4: this blank line could be spacing"),
        (FIVE, "X10 01X\n110 011", "line 1: a space among packed cells may be a missing cell"),
        (FIVE, "--\n##\n#1\n##\n--", "line 1: this looks like a ruled line"),
        (FIVE, "XXX\n1XX\nXXX\n___", "line 4: this looks like"),
        (FIVE, "#####\n#X1X#\n#####", "line 1: this looks like a ruled line"),
        (&["--mines=2"], "2 2\nX X\nX X", "line 1: this could be a header or a row"),
        (&[], "11\nXX", "line 1: this could be a header or a row"),
    ] {
        assert_refused(args, input, cause);
    }
}

#[test]
fn characters_that_are_not_cells() {
    for (input, cause) in [
        ("--1XX\n--2X%\n", "line 2, column 5: '%' is not a cell"),
        ("ZZ1X\nXXXX\n", "line 1, column 1: 'Z' is not a cell"),
        ("lO1XX\nXXXXX\n", "line 1, column 1: 'l' is not a cell"),
        ("  A B C\n1 X X X\n", "line 1, column 3: 'A' is not a cell"),
        (">XXX\n11XX\n", "line 1, column 1: '>' is not a cell"),
        ("1X\nand later\n1X\n", "line 2, column 1: 'a' is not a cell"),
        ("1,X\nXX,X\n", "line 2: a field has several cells"),
    ] {
        assert_refused(FIVE, input, cause);
    }
}

#[test]
fn a_row_with_text_beside_it() {
    for (input, place) in [
        ("22 <- which is safe?\nXX\nXX", "line 1, column 4"),
        ("Look at this 1XX:\n1XX\nXXX", "line 1, column 1"),
        ("```\nXXX\n1XX\nXXX```", "line 4, column 4"),
        ("1,X\n\nX,X\n\nX,X // not sure", "line 5, column 5"),
        ("  0 1\n0 1 X\n1 X X <- here", "line 3, column 7"),
        ("X X X X\n1 2 2 1\n0 0 0 0\nX X 1 <- here", "line 4, column 7"),
        ("col 0 1 2 3\n0 X X X X\n1 X 2 X X", "line 1, column 1"),
        ("  0 1 2\n0 X 1\n1 1 1\n2       <- empty", "line 4, column 9"),
        ("11 is my top row\nX21\nXXX", "line 1, column 4"),
        ("> XXX1-\n  XX11-\n  XXX1-\n  XXX1-", "line 1, column 1"),
        ("Mines left: 5\n> XXX1-\n  XX11-\n  XXX1-", "line 2, column 1"),
        ("  0 1\n0 1 X\n> 1 X X\nMines left: 5", "line 3: expected the row label 1"),
    ] {
        assert_refused(FIVE, input, place);
    }
}

#[test]
fn two_boards() {
    for gap in ["", "     ", ",,,,"] {
        let input = format!("--1XX\n--2XX\n{gap}\n--1XX\n--2XX");
        assert_refused(FIVE, &input, "line 4: a second board seems to start here");
    }
    for input in ["1X\nXX\n\n1X\nXX", "XX\nXX\n  \nXX\n", "X,X\nX,X\n,\nX,X\n"] {
        assert_refused(FIVE, input, "line 4: a second board seems to start here");
    }
}

#[test]
fn an_underline_that_could_be_a_board_of_its_own() {
    let ran = feed(command("analyse").args(FIVE), "Game 4\n-----\n\n--1XX\n--2XX\n112XX");
    let cause = "line 4: a second board seems to start here, after the one that ends on line 2; \
                 delete either line if it is not a row";
    assert!(ran.status == Some(1) && ran.stderr.contains(cause), "{ran:?}");
}

#[test]
fn a_hidden_cell_that_could_be_a_zero() {
    let one = &["--mines=1"];
    assert_refused(one, "? 1 _ _\n? 1 _ _", "line 1: '_' could be a hidden cell or a zero");
    for input in ["_ 1 _ _\n_ 1 _ _", "? 1 _ _\n? 1 _ ?", "M1E\n11E", "?1__\n?1__\n11__\n01__"] {
        let ran = feed(command("analyse").args(one), input);
        assert!(!ran.stderr.contains("or a zero"), "{input:?}: {ran:?}");
    }
}

#[test]
fn labels_that_are_not_read() {
    for input in ["1: X 1 -\n2: X 1 -", "  A B C\n1 X 1 -\n2 X 1 -", "  1 2 3\na X 1 -\nb X 1 -"] {
        let ran = feed(command("analyse").args(FIVE), input);
        assert!(ran.stderr.contains("labels; delete those of both the rows and the"), "{ran:?}");
    }
}

#[test]
fn row_labels_without_column_labels() {
    let mentions_labels = |input| {
        let ran = feed(command("analyse").arg("--mines=2"), input);
        assert_eq!(ran.status, Some(1), "{input:?}");
        ran.stderr.contains("the first column counts up, so it may be row labels")
    };
    for input in [
        "1 X X X\n2 X X X\n3 1 2 X",
        "0,X,X,X\n1,X,X,X\n2,1,2,X",
        "1 XXX\n2 XXX\n3 12X",
        "0 X 1\n1 1 1   1 1\n2       1 X",
    ] {
        assert!(mentions_labels(input), "{input:?}");
    }
    assert!(!mentions_labels("1 X X X\n1 X X X\n3 1 2 X"));
}

#[test]
fn text_below_a_top_row_of_digits() {
    for text in ["  1111\nand later\n112XXX\nXXXXXX", "0011\nand later\n112X\nXXXX"] {
        let ran = feed(command("analyse").args(FIVE), text);
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""), "{text:?}");
    }
}

#[test]
fn bad_json_and_labels() {
    for (input, cause) in [
        ("\n[[\"E\",\n\"E\"", "bad JSON: EOF while parsing a list at line 3 column 3"),
        (r#"[["E"],[10]]"#, "line 1: row 1 of the JSON has \"10\", which is not a cell"),
        (r#"["EE","E"]"#, "line 1: row 1 of the JSON has a length of 1, but row 0 has 2"),
        ("[\"1X\"]\nXX", "line 2: there is more than the JSON"),
        ("  0 1\n0 X X\n2 X X\n", "line 3: expected the row label 1"),
        ("  1 2\n1 X X\n3 X X\n", "line 3: expected the row label 2"),
        ("  0 1 2\n0 X X X\n1  X X\n", "line 3: the cells do not match the labels on line 1"),
        ("     0 1 2 3\n0 | | |1|X|1|\n", "line 2: the cells do not match the labels on line 1"),
        ("0 1 2\n0 1 X X\n1   X\n", "line 3: the cells do not match the labels on line 1"),
    ] {
        assert_refused(FIVE, input, cause);
    }
}

#[test]
fn a_size_or_a_total_that_is_missing_or_wrong() {
    for (args, input, cause) in [
        (&[][..], "1X", "the number of mines is missing; give --mines N"),
        (&[], r#"["1","1","X"]"#, "the number of mines is missing"),
        (&[], "  1 2 3\n1 0 1 X\n2 0 1 X\n", "the number of mines is missing"),
        (FIVE, "", "found no position in the input"),
        (FIVE, "4\nXXX\nXXX\n", "line 1: the header says a total of 4, but 5 was given"),
        (FIVE, "2x1x1\nHH\n", "line 1: the header says a total of 1, but 5 was given"),
        (FIVE, "1X\nMines left: 1\n", "--mines says 5, but the input says 1"),
        (FIVE, "4 2\nXXXX\nXXXX\n", "line 1: the header says 2 wide and 4 high, but the rows"),
        (&[], "1x2x1\nHH\n", "line 1: the header says 1 wide and 2 high, but the rows are 2"),
        (FIVE, "XX\nMines left: 1\n1X\nMines left: 1\n", "line 2: a second board follows"),
        (FIVE, "1X\n", "wrong number of mines: no layout that fits the numbers has a total of 5"),
        (FIVE, "2X\n", "no layout fits the number at (row 0, col 0) together with"),
    ] {
        assert_refused(args, input, cause);
    }
}

#[test]
fn bad_flags() {
    assert_refused(&["--hidden", " "], "", "expected characters other than spaces, commas and");
    assert_refused(&["--mines"], "", "expected --mines as a whole number, found \"\"");
    assert_refused(&["--odds"], "", "unknown flag --odds; try --help");
}

#[test]
fn input_past_a_limit() {
    let with = |input: String| feed(command("analyse").args(FIVE), input);
    let huge = with("X".repeat(2_000) + &"\nX".repeat(2_000));
    assert_eq!(huge, Ran::failure("", "expected at most 1000000 cells, found 2001 by 2000"));
    let empty = with("\n".repeat(8_000_001));
    assert_eq!(empty, Ran::failure("", "standard input is over the limit of 8000000 bytes"));
}
