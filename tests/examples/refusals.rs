//! Bad input is refused by line, with what was expected and what was found.

use crate::run::{ANNOTATE, GAME, KAMEN, Ran, SOLVERS, run};

#[track_caller]
fn assert_refused(solver: &str, input: &str, line: usize, expected: &str, found: &str) {
    let error = format!("line {line}: expected {expected}, found {found}");
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(run(solver, input.replace('\n', line_end)), Ran::failure("", &error));
    }
}

const END: &str = "the end of the input";

#[test]
fn bad_sizes() {
    let rows = "the number of rows (0 to 100000000)";
    for solver in SOLVERS {
        assert_refused(solver, "-1 2\n", 1, rows, "\"-1\"");
        assert_refused(solver, "\n18446744073709551617 1\n", 2, rows, "\"18446744073709551617\"");
        assert_refused(solver, "0 3\n", 1, "at least one row and one column", "0 by 3");
        assert_refused(solver, "3 0\n", 1, "at least one row and one column", "3 by 0");
        assert_refused(solver, "10001 10000\n", 1, "at most 100000000 cells", "10001 by 10000");
        assert_refused(solver, "10000 10000", 1, "row 1 of 10000", END);
    }
}

#[test]
fn prose_without_a_size() {
    let error = "error: line 2: expected a size in rows and columns, found no size, only text\n";
    for solver in SOLVERS {
        let ran = run(solver, "See the\nother file");
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""));
        assert!(ran.stderr.ends_with(error), "{ran:?}");
    }
}

#[test]
fn bad_rows() {
    for solver in SOLVERS {
        assert_refused(solver, "2 3\n...\n..\n0\n", 3, "a length of 3 for row 2", "2");
        assert_refused(solver, "2 3\n....\n...\n0\n", 2, "a length of 3 for row 1", "4");
        assert_refused(solver, "2 3\n...", 2, "row 2 of 2", END);
    }
    assert_refused(KAMEN, "2 2\n..\n.*\n0\n", 3, "'.', 'X' or 'O' in row 2, column 2", "'*'");
    assert_refused(GAME, "1 2\né-\n0\n", 2, "'*', '.' or '-' in row 1, column 1", "'é'");
}

#[test]
fn a_row_that_a_space_cuts_short_says_so() {
    let found = "1 and then a space; write the cells of a row with no spaces between them";
    for solver in SOLVERS {
        assert_refused(solver, "1 2\n. .\n0\n", 2, "a length of 2 for row 1", found);
        assert_refused(solver, "1 2\n.\t .\n0\n", 2, "a length of 2 for row 1", found);
        // No cell follows these spaces, so they are not the cause.
        assert_refused(solver, "2 2\n. \n..\n0\n", 2, "a length of 2 for row 1", "1");
        assert_refused(solver, "1 2 . 0\n", 1, "a length of 2 for row 1", "1");
    }
}

#[test]
fn bad_clicks() {
    assert_refused(GAME, "1 2\n--\n1\n2 1\n", 4, "the row of a click (1 to 1)", "\"2\"");
    assert_refused(GAME, "1 2\n--\n2\n1 1\n1 0\n", 5, "the column of a click (1 to 2)", "\"0\"");
    assert_refused(GAME, "1 2\n*-\n999999999\n1 1", 4, "the row of a click (1 to 1)", END);
}

#[test]
fn bad_throws() {
    assert_refused(KAMEN, "", 1, "a board", "none");
    assert_refused(KAMEN, "1 2\n..\n1\n3\n", 4, "a column (1 to 2)", "\"3\"");
    assert_refused(KAMEN, "1 2\n..\n2\n1", 4, "a column (1 to 2)", END);
    let open = "a column that is open at the top";
    assert_refused(KAMEN, "1 2\n..\n9\n2\n2\n1\n1\n1\n", 5, open, "2, which is blocked");
    let end = "the end of the input after the throws, which number 1";
    assert_refused(KAMEN, "1 2\n..\n1\n1\n2\n", 5, end, "\"2\"");
}

#[test]
fn earlier_cases_are_printed_whole_and_the_bad_one_not_at_all() {
    let error = "line 5: expected a length of 2 for row 2, found 1";
    assert_eq!(run(ANNOTATE, "1 1\n*\n2 2\n..\n.\n"), Ran::failure("Campo #1:\n*\n", error));

    let input = "1 1\n-\n0\n".repeat(50_000) + "1 1\n-\n1\n1 2\n";
    let error = "line 150004: expected the column of a click (1 to 1), found \"2\"";
    assert_eq!(run(GAME, input), Ran::failure(&"X\n".repeat(50_000), error));
}
