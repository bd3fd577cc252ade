//! A first or last row with text beside it is refused, and never skipped as a title or a caption.

use crate::run::{command, feed};

const ANALYSE: (&str, &str) = ("analyse", "--mines=5");
const MAZE: (&str, &str) = ("maze", "-");

/// The program, its input, and the place that the error must name.
const CASES: &[((&str, &str), &str, &str)] = &[
    (ANALYSE, "1X\nXX <- which is safe?", "line 2, column 4"),
    (ANALYSE, "11\nXX <- which is safe?", "line 2, column 4"),
    (ANALYSE, "XXX (look here)\n1XX\nXXX", "line 1, column 5"),
    (ANALYSE, "Look at this: XXX\n1XX\nXXX", "line 1, column 1"),
    (ANALYSE, "```XXX\n1XX\nXXX\n```", "line 1, column 1"),
    (ANALYSE, "XXXX\nX211\nX1 <- here", "line 3, column 4"),
    (ANALYSE, "XXXXX\nXX211\n111 stuck here", "line 3, column 5"),
    (ANALYSE, "XXXX\n112X\n  11 look", "line 3, column 6"),
    (ANALYSE, "XXX\nX21\nLook: 1 1", "line 3, column 1"),
    (ANALYSE, "Look at this 00111:\n001XX\n001XX", "line 1, column 1"),
    (ANALYSE, "XXXXX\nXX211\nHere: 111", "line 3, column 3"),
    (ANALYSE, "XXXXX\nXX211\n```111", "line 3, column 1"),
    (ANALYSE, "My board   1XX\n  2XX\n112XX\nXXXXX", "line 1, column 2"),
    (MAZE, "...  <- the way?\nS#E\n.#.\n...", "line 1, column 6"),
    (MAZE, "...\n.#.\nS#E\n... (look here)", "line 4, column 5"),
    (MAZE, "Look at this: ...\nS#E\n.#.\n...", "line 1, column 1"),
    (MAZE, "```...\nS#E\n.#.\n...\n```", "line 1, column 1"),
    (MAZE, "S#E\n # \n # \n#   <- here", "line 4, column 5"),
    (MAZE, "# is a wall\n#####\n#S E#\n#####", "line 1, column 3"),
    (ANALYSE, "1 3 flags\nX\nX", "line 1, column 6"),
    // The row has a mark that no other row has.
    (ANALYSE, "XX3X\n12XX\n 1?X <- this one", "line 3, column 6"),
    (ANALYSE, "XX3X\n12XX\n 1!X <- this one", "line 3, column 6"),
    (ANALYSE, "XX3X\n12XX\n 1*X <- this one", "line 3, column 6"),
    (ANALYSE, "XX3X\n12XX\n 1fX <- this one", "line 3, column 6"),
    (ANALYSE, "XX3X\n12XX\n 1#X <- this one", "line 3, column 6"),
    (ANALYSE, "?1 <- this one\nX211\nXXXX", "line 1, column 4"),
    (ANALYSE, "01XX\n01XX\n1?X <- a cell is lost", "line 3, column 5"),
    // The number is the next label.
    (ANALYSE, "  0 1\n0 X X\n1 1 1\n2 has only zeros", "line 4, column 4"),
    // The label is mistyped.
    (ANALYSE, "  0 1 2 3\n0 X X X X\n1 X 2 1 1\n1 X 1     <- here", "line 4, column 11"),
    // The line of commas is a row of zeros, and two rows beyond it have a mine.
    (ANALYSE, "X,1 <- is this\n1,1 the one\n,\n1,1\nX,X", "line 1, column 5"),
    (ANALYSE, "X,X\n1,1\n,\n1,1,<- here\nF,1,<- flagged", "line 4, column 5"),
    // The top line is a header or the labels, and the rows are double-spaced.
    (ANALYSE, "  0 1 2 3\n0 1 X X X\n\n1 X X 2 X <- here", "line 4, column 11"),
    (ANALYSE, "2 3 5\nX X X\n\nX X X <- here", "line 4, column 7"),
];

#[test]
fn each_is_refused_at_its_line() {
    for &((example, argument), input, place) in CASES {
        let ran = feed(command(example).arg(argument), input);
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""), "{input:?}");
        assert!(ran.stderr.contains(&format!(" {place}: ")), "{input:?}: {ran:?}");
    }
}
