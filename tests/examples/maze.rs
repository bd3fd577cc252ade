//! The `maze` example.

use std::{fs, path::Path};

use crate::run::{Ran, command, feed, run};

const NOT_A_CELL: &str = "is not a cell; correct it, or delete the line if it is not a row; the \
                          wall is '#', the floor is '.', the start is 'S' and the end is 'E'; \
                          to name other characters, give --cells CHARS";

fn solve(name: &str, maze: &str) -> Ran {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join(name), maze).unwrap();
    feed(command("maze").current_dir(folder).arg(name), "")
}

#[test]
fn the_way_is_drawn() {
    assert_eq!(solve("bend", "S#E\r\n. .\r\n"), Ran::success("S#E\n***\nSteps: 4\n"));
    assert!(run("maze", "").stdout.ends_with("Steps: 40\n"));
}

#[test]
fn a_maze_without_a_way_is_refused() {
    assert_eq!(solve("shut", "S#E"), Ran::failure("", "shut: there is no way from S to E"));
    let error = "ends: expected one E in the maze, found 2";
    assert_eq!(solve("ends", "ESE"), Ran::failure("", error));
}

fn piped(maze: impl AsRef<[u8]>) -> Ran {
    feed(command("maze").arg("-"), maze)
}

#[test]
fn the_way_a_maze_was_saved_does_not_matter() {
    let solved = Ran::success("#####\nS**E \n#####\nSteps: 3\n");
    for maze in [
        "#####\nS  E \n#####",
        "#####\nS  E\n#####\n\x1a",
        "\u{feff}#####\rs \u{a0}e\r#####",
        "  \r\n#####  \r\nS  E\t\r\n##### \r\n       \r\n",
    ] {
        assert_eq!(piped(maze), solved, "{maze:?}");
    }
    let utf_16 = "\u{feff}#####\r\nS  E\r\n#####".encode_utf16();
    let big_endian: Vec<u8> = utf_16.clone().flat_map(u16::to_be_bytes).collect();
    let with_end_mark: Vec<u8> = utf_16.chain([0x1a]).flat_map(u16::to_le_bytes).collect();
    assert_eq!(piped(big_endian), solved);
    assert_eq!(piped(with_end_mark), solved);
}

#[track_caller]
fn assert_refused(maze: &str, cause: &str) {
    let ran = piped(maze);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""), "{maze:?}");
    assert!(ran.stderr.starts_with(&format!("error: standard input: {cause}")), "{ran:?}");
}

#[test]
fn spaces_at_an_open_edge_are_floor_if_they_complete_a_rectangle() {
    assert_eq!(piped("S#E\n   \n"), Ran::success("S#E\n***\nSteps: 4\n"));
    assert_eq!(piped("S  \n## \nE  "), Ran::success("S**\n##*\nE**\nSteps: 6\n"));
    assert_refused("S  \n#\nE \n", "there is no way from S to E");
}

#[test]
fn text_around_the_maze_is_skipped_and_a_foreign_character_is_located() {
    let title = "note: line 1 is skipped as a title\n";
    let notes = format!("{title}note: line 6 is skipped as a caption\n");
    let ran = piped("# Maze 2\n\n```\nSE\n```\nDrawn on the train");
    assert_eq!(ran, Ran { stderr: notes, ..Ran::success("SE\nSteps: 1\n") });
    let error = format!("error: standard input: line 3, column 2: '%' {NOT_A_CELL}\n");
    assert_eq!(piped("Maze 2\nS\n.%E").stderr, format!("{title}{error}"));
    assert_refused("#AB.#\nS...E", "line 1, column 2: 'A' is not a cell");
}

#[test]
fn a_row_with_text_beside_it_is_refused() {
    for (maze, place) in [
        ("... <- is this\n  the way?\nS#E\n.#.\n...", "line 1, column 5"),
        (".....\n.###.\nS###E\n.... <- this way?", "line 4, column 6"),
        ("# here\n#S#E#\n# # #\n#   #", "line 1, column 3"),
        ("```\n...\n.#.\nS#E\n...```", "line 5, column 4"),
        (". . . // not sure\n\nS # E\n\n. # .\n\n. . .", "line 1, column 7"),
    ] {
        assert_refused(maze, place);
    }
    let ran = with_cells("1023", "213\n000 <- this way");
    assert!(ran.stderr.starts_with("error: standard input: line 2, column 5"), "{ran:?}");
    let ran = with_cells("1023", "000\nand later\n213\n000");
    assert!(ran.stderr.contains("line 2, column 1: 'a' is not a cell"), "{ran:?}");
}

#[test]
fn a_title_may_be_mostly_made_of_the_letters_of_cells() {
    for title in ["Test 1", "Seed 42", "Use these", "# Maze 2", "## Easy", "Here it is..."] {
        let ran = piped(format!("{title}\nS...\n###E"));
        assert_eq!(ran.stdout, "S***\n###E\nSteps: 4\n", "{title}: {ran:?}");
        assert_eq!(ran.stderr, "note: line 1 is skipped as a title\n");
    }
}

#[test]
fn an_empty_line_sets_a_title_apart_from_the_maze() {
    let cause = "line 1, column 1: 'W' is not a cell, but the line could hold a row; if it does, \
                 leave only the row, and if not, put";
    assert_refused("Well...\nS..\n##E", &format!("{cause} an empty line between"));
    assert_refused("Well...\n\nS..\n\n##E", &format!("{cause} two empty lines between"));
    assert_eq!(piped("Well...\n\n\nS..\n\n##E").status, Some(0));
    for empty in ["", " ", "\u{a0}", "\u{a0}\u{a0}", "\t"] {
        assert_eq!(piped(format!("Well...\n{empty}\nS..\n##E")).stdout, "S**\n##E\nSteps: 3\n");
    }
}

#[test]
fn text_between_rows_is_refused_with_the_lines_of_both() {
    let ran = piped("S..\n##E\n\nThe end\n---");
    let cause =
        "line 4, column 1: 'T' is not a cell, but the line is between the rows on lines 2 and 5";
    assert!(ran.status == Some(1) && ran.stderr.contains(cause), "{ran:?}");
}

#[test]
fn a_legend_beside_a_maze_of_spaces_is_skipped() {
    for text in ["See below", "S = start, E = end", "Start: S, End: E", "e.g. this"] {
        let ran = piped(format!("{text}\n#####\n#S E#\n#####\n{text}"));
        assert_eq!(ran.stdout, "#####\n#S*E#\n#####\nSteps: 2\n", "{text}: {ran:?}");
    }
}

#[test]
fn a_lone_cell_is_no_outer_wall() {
    assert_eq!(piped("S  \n # \n  E").stdout.lines().last(), Some("Steps: 4"));
}

#[test]
fn gaps_between_cells_are_no_floor() {
    let shut = Ran::failure("", "standard input: there is no way from S to E");
    for gap in [" ", "  ", "\u{a0}"] {
        assert_eq!(piped("S . .\n# # #\nE . .".replace(' ', gap)), shut);
        let open = piped("S . .\n# # .\nE . .".replace(' ', gap));
        assert_eq!(open, Ran::success("S**\n##*\nE**\nSteps: 6\n"));
    }
    let walled = piped("# # # # #\n# S   E #\n# # # # #");
    assert_eq!(walled, Ran::success("#####\n#S*E#\n#####\nSteps: 2\n"));
}

#[test]
fn white_space_means_nothing_if_the_floor_is_visible() {
    for maze in [
        "  S..\n  ##.\n  E..",
        "S.. \n##. \nE.. ",
        "\tS..\n\t\t##.\nE..",
        "S.. \n ##.\nE.. ",
        "   \nS..\n\n##.\n   \nE..",
        "S . .\n # #  .\nE . .",
    ] {
        assert_eq!(piped(maze), Ran::success("S**\n##*\nE**\nSteps: 6\n"), "{maze:?}");
    }
    assert_refused(
        "S..\n##\nE..",
        "line 2: the row has a length of 2, but the row on line 1 has 3",
    );
    assert_refused("S . .\n#   #\nE . .", "line 2: the row has a length of 2");
}

#[test]
fn a_packed_rectangle_may_mix_spaces_with_its_floor() {
    assert_eq!(piped("S. \n## \nE.."), Ran::success("S**\n##*\nE**\nSteps: 6\n"));
    assert_eq!(piped("  S. .E  "), Ran::success("S***E\nSteps: 4\n"));
}

#[test]
fn the_spaces_around_a_walled_maze_are_no_short_cut() {
    let rows = ["#####", "S   #", "### #", "E   #", "#####"];
    let solved = Ran::success("#####\nS***#\n###*#\nE***#\n#####\nSteps: 8\n");
    for (before, after) in [("    ", "\n"), ("\t", "\n"), ("", "\n\n"), ("  ", " \n  \n")] {
        assert_eq!(piped(rows.map(|row| [before, row, after].concat()).concat()), solved);
    }
    let mirrored = rows.map(|row| row.chars().rev().chain([' ', '\n']).collect::<String>());
    assert!(piped(mirrored.concat()).stdout.ends_with("Steps: 8\n"));
    assert_refused(" S\n #\n E", "there is no way from S to E; a shared indent and other spaces");
}

#[test]
fn spaces_that_could_be_floor_or_layout_are_refused() {
    for (maze, cause) in [
        ("S#E\n\n###", "line 2: an empty line could be a row of floor"),
        ("S  #\n\n###\n\nE  #", "line 2: an empty line could be a row of floor"),
        ("###\n#S#\n\n#E#\n###", "line 3: an empty line could be a row of floor"),
        ("S\n# # #\nE", "line 1: the spaces between the cells could be floor"),
        (
            "S   # #\n#   #   #\n# #   # #\n  #     E",
            "line 1: the spaces between the cells could be",
        ),
        ("####\n  S  E\n  ####", "line 2: the indent differs from that of line 1"),
        ("\tS \n\t\tE", "line 2: a tab could be any number of cells"),
    ] {
        assert_refused(maze, cause);
    }
}

#[test]
fn a_size_is_skipped_like_a_title() {
    let solved = Ran::success("S*E\nSteps: 2\n");
    let noted = Ran { stderr: "note: line 1 is skipped as a title\n".into(), ..solved };
    for size in ["1 3", "1\t3 ", "1x3", "1, 3", "3", "Level 42"] {
        assert_eq!(piped(format!("{size}\nS.E")), noted, "{size:?}");
    }
    for top in ["1 3\nLevel 2", "Level 2\n1 3", "1 3\n```"] {
        assert_eq!(piped(format!("{top}\nS.E")).stdout, noted.stdout, "{top:?}");
    }
    assert!(piped("0101\n0S0E").stderr.contains("line 2, column 1: '0' is not a cell"));
}

#[test]
fn a_small_file_that_pads_to_a_huge_maze_is_refused() {
    let error = "standard input: line 1: padding 30001 rows to the 30000 cells of this one would \
                 pass the limit of 100000000 cells of fill";
    let maze = format!("SE{}#{}", " ".repeat(29_997), "\n#".repeat(30_000));
    assert_eq!(piped(maze), Ran::failure("", error));
}

#[test]
fn the_built_in_maze_is_only_for_empty_input() {
    assert_eq!(run("maze", "SE"), Ran::success("SE\nSteps: 1\n"));
    assert_eq!(run("maze", "").stderr, "note: the input is empty, so this is the built-in maze\n");
    assert_refused("", "found no maze");
}

fn with_cells(cells: &str, maze: &str) -> Ran {
    feed(command("maze").args(["--cells", cells, "-"]), maze)
}

#[test]
fn a_maze_is_drawn_back_in_its_own_characters() {
    for (cells, maze, solved) in [
        ("#.AB", "a#B\n...", "A#B\n***"),
        ("# AB", "A#B\n   ", "A#B\n***"),
        ("█·sg", "S█g\n···", "s█g\n***"),
        ("xXSE", "SxE\nXXX", "SxE\n***"),
        ("*.SE", "S*E\n...", "S*E\n+++"),
    ] {
        assert_eq!(with_cells(cells, maze), Ran::success(&format!("{solved}\nSteps: 4\n")));
    }
}

#[test]
fn a_size_is_told_from_a_row_of_digits() {
    assert_eq!(with_cells("1023", "2 0\n1 0\n3 0"), Ran::success("2*\n1*\n3*\nSteps: 4\n"));
    let note = "note: line 1 is skipped as a title\n";
    let solved = Ran { stderr: note.into(), ..Ran::success("213\n***\nSteps: 4\n") };
    assert_eq!(with_cells("1023", "2 3\n2 1 3\n0 0 0"), solved);
    let ran = with_cells("1023", "0 0 0 1\n2 0 0 0 3");
    assert!(ran.stderr.contains("line 1: the row has a length of 4"), "{ran:?}");
}

#[test]
fn a_row_of_walls_counts_even_if_they_look_like_separators() {
    let ran = with_cells("|.SE", "|||||\nmy maze\n|S.E|\n|||||");
    assert!(ran.stderr.contains("is between the rows on lines 1 and 3"), "{ran:?}");
}

#[test]
fn errors_name_the_characters_that_were_given() {
    let error = "standard input: there is no way from A to B";
    assert_eq!(with_cells("#.AB", "A#B"), Ran::failure("", error));
    let error = "standard input: expected one A in the maze, found 2";
    assert_eq!(with_cells("#.AB", "A.A.B"), Ran::failure("", error));
    let valid = "the wall is '1', the floor is '0', the start is 'A' and the end is 'B'";
    assert!(with_cells("10AB", "A.B").stderr.contains(valid));
}

#[test]
fn bad_cells_are_refused() {
    for (cells, expected) in [
        ("#.S", "four characters (the wall, the floor, the start and the end)"),
        ("#.SS", "four different characters"),
        (" .SE", "visible characters for the wall, the start and the end"),
    ] {
        let error = format!("expected {expected} after --cells, found {cells:?}");
        assert_eq!(with_cells(cells, "S.E"), Ran::failure("", &error));
    }
    let error = "--cells needs a maze; give a FILE, or - for standard input";
    assert_eq!(feed(command("maze").arg("--cells=#.AB"), ""), Ran::failure("", error));
}
