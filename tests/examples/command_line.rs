//! Arguments, and output that cannot be written.

use std::{fs, io, path::Path};

use crate::run::{ANNOTATE, KAMEN, Ran, SOLVERS, command, feed, run, sample};

/// The examples that read a file, each of which has a sample.
fn readers() -> impl Iterator<Item = &'static str> {
    SOLVERS.into_iter().chain(["analyse", "maze"])
}

#[test]
fn a_file_or_a_dash_gives_the_same_as_standard_input() {
    for solver in SOLVERS {
        let input = fs::read(sample(solver)).unwrap();
        assert_eq!(feed(command(solver).arg(sample(solver)), ""), run(solver, &input));
        assert_eq!(feed(command(solver).arg("-"), &input), run(solver, &input));
    }
}

#[test]
fn whatever_follows_two_dashes_is_no_flag() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for example in readers() {
        let expected = feed(command(example).arg(sample(example)), "");
        fs::copy(sample(example), folder.join("--help")).unwrap();
        assert_eq!(feed(command(example).current_dir(folder).args(["--", "--help"]), ""), expected);
    }
    let play = |args: &[&str]| feed(command("play").args(args), "2 2\n");
    assert_eq!(play(&["--", "5x8x6", "3"]), play(&["5x8x6", "3"]));
}

#[test]
fn a_line_end_may_follow_the_dos_end_mark() {
    for example in readers() {
        let text = fs::read_to_string(sample(example)).unwrap();
        let expected = feed(command(example).arg("-"), &text);
        for end in ["\x1a\n", "\x1a\r\n"] {
            assert_eq!(feed(command(example).arg("-"), text.clone() + end), expected);
        }
    }
    let play = |commands| feed(command("play").args(["5x8x6", "3"]), commands);
    assert_eq!(play("2 2\x1a\r\n"), play("2 2\n"));
}

#[test]
fn every_example_explains_itself() {
    for example in SOLVERS.into_iter().chain(["analyse", "maze", "play"]) {
        let ran = feed(command(example).arg("--help"), "");
        assert_eq!(ran.status, Some(0));
        assert!(ran.stdout.starts_with(&format!("Usage: {example} ")), "{ran:?}");
    }
}

#[test]
fn the_value_of_a_flag_is_never_a_flag() {
    let with = |args: &[&str], text| feed(command("analyse").args(args), text);
    assert_eq!(with(&["--hidden", "-h", "--mines=1"], "1-"), with(&["--mines=1"], "1X"));
    assert_eq!(with(&["--odds", "-h"], ""), with(&["--help"], ""));
}

#[test]
fn bad_arguments_are_refused() {
    let with = |args: &[&str]| feed(command(KAMEN).args(args), "");
    assert_eq!(with(&["--english"]), Ran::failure("", "unknown flag --english; try --help"));
    assert_eq!(with(&["a", "b"]), Ran::failure("", "more than one input file; try --help"));
    for flag in ["--english=yes", "-e"] {
        let error = format!("unknown flag {flag}; try --help");
        assert_eq!(feed(command(ANNOTATE).arg(flag), ""), Ran::failure("", &error));
    }
    let missing = with(&["no such file"]);
    assert_eq!(missing.status, Some(1));
    assert!(missing.stderr.starts_with("error: cannot open no such file: "), "{missing:?}");
}

#[test]
fn the_last_value_of_a_flag_counts_in_either_form() {
    let with = |args: &[&str]| feed(command("analyse").args(args), "1X");
    assert_eq!(with(&["--mines=7", "-", "--mines", "1"]).status, Some(0));
    assert_eq!(with(&["--mines", "7", "--mines=1"]), with(&["--mines", "1"]));
}

#[test]
fn a_note_that_cannot_be_written_costs_no_output() {
    for example in readers() {
        let text = fs::read_to_string(sample(example)).unwrap();
        let (_, closed) = io::pipe().unwrap();
        let ran = feed(command(example).arg("-").stderr(closed), format!("A title\n{text}"));
        assert_eq!(ran, feed(command(example).arg("-"), text));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for solver in readers() {
        let (_, closed) = io::pipe().unwrap();
        assert_eq!(feed(command(solver).arg(sample(solver)).stdout(closed), ""), Ran::success(""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    for solver in readers() {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let ran = feed(command(solver).arg(sample(solver)).stdout(full), "");
        assert_eq!(ran.status, Some(1));
        assert!(ran.stderr.starts_with("error: cannot write the output: "), "{ran:?}");
    }
}
