//! The `analyse` example.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Clue, Level, Start, Tile, annotate},
};

use crate::run::{Ran, command, feed, sample};

const POSITION: &str = "--1XX\n--2XX\n112XX\nXXXXX\n";

fn analyse(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    feed(command("analyse").args(args), input)
}

fn with_mines(input: impl AsRef<[u8]>) -> Ran {
    analyse(&["--mines", "5"], input)
}

#[test]
fn the_readme_shows_the_sample_without_colour() {
    let ran = feed(command("analyse").arg(sample("analyse")), "");
    assert!(ran.stdout.ends_with("\nBest move: (row 3, col 2)\n"), "{ran:?}");
    let readme = include_str!("../../examples/README.md").replace('\r', "");
    assert!(readme.contains(&ran.stdout), "{}", ran.stdout);
}

#[test]
fn every_spelling_gives_the_same_report() {
    let clean = with_mines(POSITION);
    assert!(clean.stdout.ends_with("\nBest move: (row 3, col 2)\n"), "{clean:?}");
    for text in [
        "..1#?\r\n0B2HE\r\n112xF\r\nfhe#?",
        "\u{feff}\n  --1XX  \r  --2XX\r  112XX \r  XXXXX\r\r",
        "  1XX\n  2XX\n112XX\nXXXXX\n",
        "   \n    1XX \n\n    2XX\n\n  112XX  \n\n  XXXXX\n  \n",
        "0\u{a0}0 1 # #\n0 0 2 # #\n1 1 2 # #\n# # # # #\n",
        "|-|-|1|#|#|\n|-|-|2|#|#|\n|1|1|2|#|#|\n|#|#|#|#|#|\n",
        "|   |   | 1 | # | # |\n|   |   | 2 | # | # |\n| 1 | 1 | 2 | # | # |\n| # | # | # | # | # |",
        "- - 1 X X\n    - - 2 X X\n    1 1 2 X X\n    X X X X X\n",
        "  |   | 1 | X | X\n  |   | 2 | X | X\n1 | 1 | 2 | X | X\nX | X | X | X | X\n",
        "||1|X|X\n||2|X|X\n1|1|2|X|X\nX|X|X|X|X\n",
        "  0|1|2|3|4\n0  | |1|X|X\n1  | |2|X|X\n2 1|1|2|X|X\n3 X|X|X|X|X\n",
        ",,,,\n,,1,X,X\n,,2,X,X\n1,1,2,X,X,\nX,X,X,X,X\n,,,,\n",
        "\t\t1\tX\tX\n\t\t2\tX\tX\n1\t1\t2\tX\tX\nX\tX\tX\tX\tX\n",
        "0,0,1,?,?\n0;0;2;?;?\n1\t1\t2\t?\t?\n?, ?, ?, ?, ?\n,,,,\n",
        "    1 X X\n    2 X X\n1 1 2 X X\nX X X X X\n",
        "       1  X  X\n       2  X  X\n 1  1  2  X  X\n X  X  X  X  X\n",
        ",,1,X,X\n\n,,2,X,X\n\n1,1,2,X,X\n\nX,X,X,X,X\n",
        "|  1XX|\n|  2XX|\n|112XX|\n|XXXXX|\n",
        "\"\",\"\",\"1\",\"#\",\"#\"\n,,2,#,#\n1,1,2,#,#\n#,#,#,#,#\n",
        "  0 1 2 3 4\n\n0     1 X X\n\n1     2 X X\n\n2 1 1 2 X X\n\n3 X X X X X\n",
        ",0,1,2,3,4\n0,,,1,X,X\n1,,,2,X,X\n2,1,1,2,X,X\n3,X,X,X,X,X\n",
        "--1M_\n--2m!\n112__\nMMM!!\n",
        "```text\n--1XX\n--2XX\n112XX\nXXXXX\n```\n",
        r#"["--1XX", "--2XX", "112XX", "XXXXX"]"#,
        r#" [["B","B","1","E","M"],["","0","2","E","E"],[1,1,2,"E","E"],["E","E","E","E","E"]];"#,
        "```json\n[\n  \"--1XX\",\n  \"--2XX\",\n  \"112XX\",\n  \"XXXXX\"\n]\n```",
        "5\n  1XX\n  2XX\n112XX\nXXXXX\n",
        "5x4x5\n001HH\n002HH\n112HH\nHHHHH\n",
        "    0  1  2  3  4\n 0  -  -  1  #  #\n 1  -  -  2  #  #\n 2  1  1  2  #  #\n 3  #  #  #  #  #\n",
    ] {
        assert_eq!(with_mines(text), clean, "{text:?}");
    }
    let utf_16 = "\u{feff}".encode_utf16().chain(POSITION.encode_utf16());
    assert_eq!(with_mines(utf_16.flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
    assert_eq!(analyse(&["-"], format!("5X4X5\n{POSITION}")), clean);
    assert_eq!(analyse(&[], format!("5\n{POSITION}")), clean);
    let noted = Ran { stderr: "note: line 1 is skipped as a title\n".into(), ..clean };
    for title in ["My game", "Help me", "Example", "Game [1]", "# Puzzle 2", r#"Board ["easy"]"#] {
        assert_eq!(with_mines(format!("{title}\n\n{POSITION}")), noted, "{title}");
        let json = r#"["--1XX", "--2XX", "112XX", "XXXXX"]"#;
        assert_eq!(with_mines(format!("{title}\n{json}")), noted, "{title}");
    }
    assert_eq!(with_mines([b"A\xf1o 2\n", POSITION.as_bytes()].concat()), noted);
    assert_eq!(analyse(&[], format!("Example\n05x04x5\n{POSITION}")), noted);
    let leetcode = r#"Input: board = ["BB1EE","BB2EE","112EE","EEEEE"], click = [3,0]"#;
    assert_eq!(with_mines(leetcode), noted);
    let noted = Ran { stderr: "note: line 6 is skipped as a caption\n".into(), ..noted };
    assert_eq!(with_mines(format!("{POSITION}\nThanks for looking!")), noted);
}

#[test]
fn any_characters_can_be_named_as_hidden() {
    let clean = analyse(&[], format!("5x4x5\n{POSITION}"));
    for (hidden, mark) in [(".", "."), ("-", "-"), ("oU", "u"), ("■", "■"), ("5", "5"), (">", ">")]
    {
        for gap in ["", " ", ","] {
            let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
            let rows: Vec<_> = POSITION.replace('-', "0").lines().map(cells).collect();
            let text = format!("5x4x5\n{}", rows.join("\n").replace('X', mark));
            assert_eq!(analyse(&["--hidden", hidden], &text), clean, "{text}");
        }
    }
    assert_eq!(analyse(&["--mines=5", "--hidden=|"], POSITION.replace('X', "|")), clean);
    let json = r#"["001--", "002--", "112--", "-----"]"#;
    assert_eq!(analyse(&["--mines=5", "--hidden=-"], json), clean);
    for text in ["1..\n...", "---\n---", "1U\nUU", "UU1\nUU1", "OU1\nUO1", "1 -\n-", r#"["1U"]"#] {
        let ran = analyse(&["--mines", "1"], text);
        assert!(ran.status == Some(1) && ran.stderr.ends_with("give --hidden CHARS\n"), "{ran:?}");
    }
}

#[test]
fn the_hidden_flag_is_not_suggested_for_a_board_that_has_hidden_cells() {
    for text in ["│0│1│#│", "1X%", "2X", "1X1X1", r#"["1X%"]"#] {
        let ran = analyse(&["--mines", "1"], text);
        assert!(ran.status == Some(1) && !ran.stderr.contains("--hidden"), "{ran:?}");
    }
}

#[test]
fn a_blank_among_spaced_out_cells_is_a_zero() {
    let with = |text| analyse(&["--mines", "2"], text);
    assert!(with("# 1   1 # 1 #").stdout.ends_with("Best move: (row 0, col 6)\n"));
    assert_eq!(with("# #\n1 1\n\n1 1\n# #"), with("##\n11\n00\n11\n##"));
    assert_eq!(with("  # 1 #\n  # # #"), with("#1#\n###"));
}

#[test]
fn a_blank_margin_that_could_be_zeros_gets_a_note_on_the_coordinates() {
    let with = |text| analyse(&["--mines", "2"], text);
    for (text, read_as, line, pos) in [
        ("   \n1 1\n# #\n# #", "00\n11\n##\n##", 2, Pos::new(1, 0)),
        ("\n11\n##\n##", "11\n##\n##", 2, Pos::new(0, 0)),
        (" 1##\n 1##", "01##\n01##", 1, Pos::new(0, 1)),
        ("  1 # #\n  1 # #", "01##\n01##", 1, Pos::new(0, 1)),
        ("  | 1 | # | #\n  | 1 | # | #", "01##\n01##", 1, Pos::new(0, 1)),
        ("  | 1 | # | # |\n  | 1 | # | # |", "1##\n1##", 1, Pos::new(0, 0)),
        ("    |1|#|#\n    |1|#|#", "1##\n1##", 1, Pos::new(0, 0)),
        ("| | \n|1|1\n|#|#\n|#|#", "00\n11\n##\n##", 2, Pos::new(1, 0)),
        ("|1|#|#\n|1|#|#", "1##\n1##", 1, Pos::new(0, 0)),
    ] {
        let note =
            format!("the margin is blank, and the first cell on line {line} counts as {pos}");
        let expected = Ran { stderr: format!("note: {note}\n"), ..with(read_as) };
        assert_eq!((expected.status, with(text)), (Some(0), expected), "{text:?}");
    }
}

#[test]
fn a_row_that_starts_with_a_blank_field_keeps_its_columns() {
    let rows = ["     1XX", "     111", "        ", "111     ", "XX1     "];
    let lines = rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" | "));
    let ran = analyse(&["--mines=2"], lines.join("\n"));
    assert!(ran.stdout.ends_with("Best move: (row 0, col 7)\n"), "{ran:?}");
    assert_eq!(ran, analyse(&["--mines=2"], rows.join("\n").replace(' ', "0")));
}

#[test]
fn a_header_or_labels_tell_outer_columns_of_zeros_from_a_frame() {
    let clean = analyse(&["--mines=1"], "01110\n01X10");
    for text in [
        "5x2x1\n |1|1|1| \n |1|X|1| ",
        "5x2x1\n    | |1|1|1| \n    | |1|X|1| ",
        "5x2x1\n| ,1,1,1, |\n| ,1,X,1, |",
        "  0|1|2|3|4\n0  |1|1|1| \n1  |1|X|1| ",
        "  0,1,2,3,4\n0 ,1,1,1,\n1 ,1,X,1,",
        "\t0\t1\t2\t3\t4\n0 \t \t1\t1\t1\n1 \t \t1\tX\t1",
        "|| 0 | 1 | 2 | 3 | 4 |\n| 0 | | 1 | 1 | 1 | |\n| 1 | | 1 | X | 1 | |",
        "  0 1 2 3 4\n 0 | |1|1|1| |\n 1 | |1|X|1| |",
    ] {
        let ran = analyse(&["--mines=1"], text);
        assert_eq!((ran.status, &ran.stdout), (Some(0), &clean.stdout), "{text}");
    }
}

#[test]
fn spaces_that_cannot_be_zeros_mean_nothing() {
    let with = |text| analyse(&["--mines", "2"], text);
    for (text, read_as) in [
        ("# # #\n  # 2 #\n  # # #", "###\n#2#\n###"),
        ("#  # #\n# 2  #\n# # #", "###\n#2#\n###"),
        ("1#1\n    111\n    111\n    1#1", "1#1\n111\n111\n1#1"),
        ("###\n\n#2#\n  \n###", "###\n#2#\n###"),
    ] {
        assert_eq!((with(text).status, with(text)), (Some(0), with(read_as)), "{text:?}");
    }
}

#[test]
fn labels_fix_the_place_of_blank_rows_and_columns() {
    let text = "   0  1  2  3\n0\n1     1  1  1\n2     1  X  X\n";
    let clean = analyse(&["--mines=1"], "0000\n0111\n01XX");
    assert_eq!((clean.status, analyse(&["--mines=1"], text)), (Some(0), clean));
}

#[test]
fn a_bar_may_follow_the_label_of_a_row_with_blank_zeros() {
    let text = "    0 1 2\n0 | X X X\n1 | X 2 1\n2 | X 1  ";
    let clean = analyse(&["--mines=2"], "XXX\nX21\nX10");
    assert_eq!((clean.status, analyse(&["--mines=2"], text)), (Some(0), clean));
}

#[test]
fn a_title_or_a_caption_may_have_a_few_cells_in_it() {
    let clean = with_mines(POSITION).stdout;
    for board in [POSITION.into(), POSITION.replace('-', "0"), POSITION.replace('-', " ")] {
        for text in [
            "X = hidden",
            "1. First try",
            "Flags: 0/10",
            "Me: stuck",
            "12 mines",
            "## Easy one",
            "> Can you help\n>",
            "Thanks :-)",
            "**Input:**",
            "Help me",
            "Puzzle #1",
            "Stuck on level 3!",
            "A 16x8 game",
        ] {
            assert_eq!(with_mines(format!("{text}\n{board}")).stdout, clean, "{text}");
            assert_eq!(with_mines(format!("{board}{text}")).stdout, clean, "{text}");
        }
    }
}

#[test]
fn a_title_that_cannot_be_a_row_is_skipped_above_a_narrow_board() {
    for (title, board) in [
        ("Level 2!", "01X\n01X\n01X"),
        ("**Puzzle 2**", "01XX\n01XX\n01XX"),
        ("Custom 12x12, 20 mines", "0001XXXX\n0001XXXX\n0001XXXX"),
        ("12 moves", "X\nX\n1\nX"),
    ] {
        let ran = analyse(&["--mines=1"], format!("{title}\n{board}"));
        let clean = analyse(&["--mines=1"], board);
        assert_eq!((ran.status, ran.stdout), (Some(0), clean.stdout), "{title}");
    }
}

#[test]
fn a_number_beside_a_labelled_board_is_no_row_unless_it_is_the_next_label() {
    let board = "  0 1 2\n0 X X X\n1 X 2 X\n2 X X X\n3 X X X\n";
    let clean = with_mines(board);
    assert_eq!(clean.status, Some(0));
    for text in ["5 mines", "11 moves", "12 mines in all"] {
        assert_eq!(with_mines(format!("{text}\n{board}")).stdout, clean.stdout, "{text}");
        assert_eq!(with_mines(format!("{board}{text}")).stdout, clean.stdout, "{text}");
    }
    assert_eq!(with_mines(format!("4 flags, time: 123\n{board}")).stdout, clean.stdout);
}

#[test]
fn an_empty_row_of_a_sheet_sets_text_apart() {
    let (clean, board) = (with_mines(POSITION).stdout, ",,1,X,X\n,,2,X,X\n1,1,2,X,X\nX,X,X,X,X");
    for text in ["Played 2026-03-12,,,,", "Played 2026-03-12,,,,\nTime: 123,,,,"] {
        for empty in [",,,,", "\t\t\t\t", "\"\",\"\",\"\",\"\",\"\"", "\u{a0}"] {
            let ran = with_mines(format!("{text}\n{empty}\n{board}\n{empty}\n{text}"));
            assert_eq!(ran.stdout, clean, "{text}, {empty}: {ran:?}");
        }
    }
}

#[test]
fn two_rows_are_not_double_spaced_if_the_first_is_only_numbers() {
    let with = |text: &str| analyse(&["--mines=2"], text);
    let (board, date) = ("1 1 2 1 1\nX X X X X", "Played 2026-03-12");
    let ran = with(&format!("{date}\n\n{board}\n\n{date}"));
    assert_eq!((ran.status, ran.stdout), (Some(0), with(board).stdout));
}

#[test]
fn a_date_is_no_row_on_a_board_that_writes_its_zeros_as_dashes() {
    let ran = with_mines(format!("Date: 2024-05-12\n{POSITION}"));
    assert_eq!((ran.status, ran.stdout), (Some(0), with_mines(POSITION).stdout));
}

#[test]
fn three_digits_are_no_row_on_a_board_that_writes_its_zeros() {
    let screens = feed(command("play").args(["intermediate", "3"]), "4 4\n").stdout;
    let screen = screens.rsplit("\n> ").nth(1).unwrap().trim_start_matches('\n');
    for board in [screen, "001XX\n002XX\n112XX\nXXXXX\nMines left: 5"] {
        let ran = analyse(&[], format!("Time: 123\n{board}"));
        assert_eq!((ran.status, ran.stdout), (Some(0), analyse(&[], board).stdout), "{board}");
    }
}

#[test]
fn a_header_may_stand_above_or_below_a_title_or_a_fence() {
    let clean = with_mines(POSITION).stdout;
    for top in ["5\nMy game", "4 5 5\n```", "5x4x5\nLevel 3\n```", "My game, move 12:\n5"] {
        for board in [POSITION, r#"["--1XX", "--2XX", "112XX", "XXXXX"]"#] {
            let ran = analyse(&[], format!("{top}\n{board}"));
            assert_eq!(ran.stdout, clean, "{top:?}: {ran:?}");
        }
    }
}

#[test]
fn a_stray_line_below_the_board_costs_no_row_of_zeros() {
    let with = |text| analyse(&["--mines", "2"], text);
    assert_eq!(with("##\n11\n  \n11\n##\n  \n"), with("##\n11\n00\n11\n##"));
}

#[test]
fn a_first_line_of_digits_is_whichever_of_a_header_and_a_row_fits() {
    for (args, text, mines, read_as) in [
        (&[][..], "3\n1X\nXX\nXX", "3", "1X\nXX\nXX"),
        (&[], "2 3 2\nX X X\nX X X", "2", "XXX\nXXX"),
        (&["--mines=1"], "11\nXX", "1", "[\"11\", \"XX\"]"),
        (&["--mines=2"], "2 2\nX X", "2", "[\"22\", \"XX\"]"),
        (&["--mines=2"], "1x2x1\n1xxx1", "2", "1#2#1\n1###1"),
        (&[], "2x3x2\n2 2\nX X\nX X", "2", "22\nXX\nXX"),
    ] {
        let clean = analyse(&["--mines", mines], read_as);
        assert_eq!((clean.status, analyse(args, text)), (Some(0), clean), "{text:?}");
    }
}

#[test]
fn labels_from_1_get_a_note() {
    let note = "note: the labels on line 1 count from 1, but the answer counts from 0\n";
    let expected = Ran { stderr: note.into(), ..analyse(&["--mines=1"], "01##\n01##") };
    assert_eq!(analyse(&["--mines=1"], "  1 2 3 4\n1 0 1 # #\n2 0 1 # #"), expected);
}

#[test]
fn the_labels_of_a_spreadsheet_may_grow_to_two_digits() {
    let clean = analyse(&["--mines=3"], "1XX\n".to_owned() + &"XXX\n".repeat(11));
    let rows: Vec<_> = (1..12).map(|label| format!("{label},X,X,X")).collect();
    let sheet = format!(",0,1,2\n0,1,X,X\n{}", rows.join("\n"));
    for separator in [",", "\t", " | "] {
        let ran = analyse(&["--mines=3"], sheet.replace(',', separator));
        assert_eq!((ran.status, &ran.stdout), (Some(0), &clean.stdout), "{separator:?}");
    }
}

#[test]
fn the_samples_in_the_table_of_layouts_are_the_same_board() {
    let readme = include_str!("../../examples/README.md");
    let table = readme.lines().skip_while(|line| !line.starts_with("| Layout |")).skip(2);
    let samples: Vec<_> = table
        .take_while(|line| line.starts_with('|'))
        .map(|line| line.trim_end_matches(" |").rsplit(" | ").next().unwrap())
        .map(|sample| sample.replace("<br>", "\n").replace(['`', '\\'], "").replace('␣', " "))
        .collect();
    assert_eq!(samples.len(), 6);
    let clean = analyse(&["--mines=2"], "X101X\n11011");
    for sample in samples {
        assert_eq!(analyse(&["--mines=2"], &sample), clean, "{sample}");
    }
    assert_eq!(clean.status, Some(0));
}

#[test]
fn hints_that_take_too_long_are_left_out() {
    let level = Level::new(11, 200, 733).unwrap();
    let clues = annotate(&level.generate(Start::Safe, Pos::new(0, 0), 1).unwrap());
    let chequered = Grid::from_fn(11, 200, |pos| match clues[pos] {
        Clue::Safe(count) if (pos.row + pos.col) % 2 == 0 => Tile::Open(count),
        _ => Tile::Hidden,
    });
    let ran = analyse(&["--mines", "733"], chequered.to_string());
    assert!(ran.stderr.starts_with("note: the hints are left out: "), "{}", ran.stderr);
    let (odds, rest) = ran.stdout.split_once("\n\n").unwrap();
    assert!(odds.contains(" safe") && rest.starts_with("Best move: (row "), "{rest}");
    assert_eq!(ran.status, Some(0));
}

#[test]
fn zeros_that_an_editor_trimmed_come_back() {
    let whole = analyse(&[], "5x4x1\n00000\n11000\nH1000\n11000\n");
    assert!(whole.stdout.ends_with("Best move: none, since every safe cell is open\n"));
    assert_eq!(analyse(&[], "5x4x1\n     \n11\nH1\n11\n"), whole);
}

#[test]
fn a_screen_of_play_needs_no_total() {
    for level in ["5x8x6", "expert"] {
        let screens = feed(command("play").args([level, "3"]), "2 2\nf 4 7\n").stdout;
        let screen = screens.rsplit("\n> ").nth(1).unwrap();
        let total = if level == "expert" { "--mines=99" } else { "--mines=6" };
        let ran = analyse(&[], format!("> f 4 7\n{screen}\n> "));
        assert!(ran.stdout.contains(" safe ") && ran == analyse(&[total], screen), "{ran:?}");
    }
}
