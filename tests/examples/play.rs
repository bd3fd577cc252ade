//! The `play` example.

use crate::run::{Ran, command, feed};

/// The reply to each command, in the game that `examples/README.md` shows.
fn replies(commands: &str) -> Vec<String> {
    let ran = feed(command("play").args(["5x8x6", "3"]), commands);
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    ran.stdout.split("\n> ").skip(1).map(String::from).collect()
}

#[test]
fn the_readme_shows_a_real_game_without_colour() {
    let replies = replies("reveal 2 2\nhint\n");
    let shown = format!("> reveal 2 2\n{}\n> hint\n{}\n", replies[0], replies[1]);
    assert!(include_str!("../../examples/README.md").replace('\r', "").contains(&shown), "{shown}");
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_can_be_undone() {
    let replies = replies("r 2 2\nf 0 2\nc 1 2\nr 0 1\nu\n");
    assert!(replies[2].contains(" 0  *  #  !  @  1") && replies[2].contains("You lost"));
    assert_eq!(replies[3], "error: the game is over: you lost");
    assert_eq!(replies[4], replies[1]);
}

#[test]
fn a_bad_command_is_answered_and_the_game_goes_on() {
    let replies = replies("r 5 0\nr x 0\nu\ndig\nQUIT\nr 2 2\n");
    assert_eq!(replies[0], "error: (row 5, col 0) is outside the 5x8 board");
    assert_eq!(replies[1], "error: expected a row as a whole number, found \"x\"");
    assert_eq!(replies[2], "That changes nothing.");
    assert!(replies[3].starts_with("Commands: "));
    assert_eq!(replies[4..], ["\n"]);
}

#[test]
fn revealing_a_flag_says_why_nothing_opens() {
    assert!(replies("f 0 0\nr 0 0\n")[1].starts_with("That cell has a flag."));
}

#[test]
fn a_bad_level_is_refused() {
    let with = |level| feed(command("play").arg(level), "");
    assert_eq!(with("easy"), Ran::failure("", "expected a level, found \"easy\"; try --help"));
    assert_eq!(
        with("2x2x4"),
        Ran::failure("", "the mine count is 4, but must be less than the cell count, 4")
    );
    let error = "the mine count is 8, but the start allows at most 0";
    assert_eq!(with("3x3x8"), Ran::failure("", error));
    let error = "expected at most 100 rows and columns, found 101x1x1";
    assert_eq!(with("101x1x1"), Ran::failure("", error));
}

#[test]
fn commands_and_levels_are_read_as_people_type_them() {
    let plain = replies("reveal 2 2\nquit\n");
    for commands in ["2 2\nexit\n", "r 2,2\r\nEXIT\r\n", "R (row 2, col 2)\nq\n"] {
        assert_eq!(replies(commands), plain);
    }
    let with = |level| feed(command("play").args([level, "1"]), "4 4\n");
    assert_eq!((with("Expert"), with("9X9X10")), (with("expert"), with("beginner")));
}

#[test]
fn the_expert_board_fits_80_columns() {
    let ran = feed(command("play").args(["expert", "1"]), "15 29\n");
    assert!(ran.stdout.lines().all(|line| line.len() <= 80) && ran.stdout.contains("- -"));
}

#[test]
fn a_hint_moves_on_once_its_mine_is_flagged() {
    let replies = replies("2 2\nh\nf 0 3\nh\n");
    assert!(replies[1].ends_with("so (row 0, col 3) is a mine."));
    assert!(replies[3].ends_with("so (row 4, col 0) is a mine."));
}

#[test]
fn a_won_board_shows_flags_and_how_to_repeat_it() {
    let ran = feed(command("play").args(["1x5x1", "0"]), "0 0\n0 4\n");
    let end = " 0  -  -  1  F  1\nYou won.\n3BV solved: 2 of 2\n\
               Level 1x5x1, seed 0, first cell (row 0, col 0).\n\
               For the same board, run `play 1x5x1 0` and reveal 0 0.\n";
    assert!(ran.stdout.contains(end), "{}", ran.stdout);
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |no_color| {
        let mut play = command("play");
        play.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        feed(&mut play, "4 4\n").stdout.contains('\x1b')
    };
    assert_eq!((is_coloured(""), is_coloured("1")), (true, false));
}
