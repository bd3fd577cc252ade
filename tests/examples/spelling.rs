//! However an input is saved, the output is the same; however it is spoiled, nothing panics.

use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    inputs::{any_input, spelled, spoiled},
    proptests::seeded,
    run::{KAMEN, Ran, SOLVERS, run},
};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_spelling_gives_the_same_output((input, bytes) in spelled(any_input())) {
        prop_assert_eq!(run(input.solver, bytes), Ran::success(&input.output));
    }

    #[test]
    fn spoiled_input_is_solved_or_refused_by_line((input, bytes) in spoiled(any_input())) {
        assert_solved_or_refused(&run(input.solver, bytes));
    }

    #[test]
    fn any_bytes_are_solved_or_refused_by_line(
        solver in select(&SOLVERS),
        bytes in vec(any::<u8>(), 0..60),
    ) {
        assert_solved_or_refused(&run(solver, bytes));
    }
}

fn assert_solved_or_refused(ran: &Ran) {
    let error = ran.stderr.lines().find(|line| !line.starts_with("note: "));
    assert_eq!(ran.status, Some(error.is_some().into()), "{ran:?}");
    assert!(error.is_none_or(|error| error.starts_with("error: line ")), "{ran:?}");
}

#[test]
fn titles_are_skipped_with_a_note() {
    let ran = run(KAMEN, "Entrada 1\r\n\r\nÚltimo caso\r\n1 1\r\n.\r\n1\r\n1\r\n");
    let notes = "note: line 1 is skipped as a title\nnote: line 3 is skipped as a title\n";
    assert_eq!(ran, Ran { stderr: notes.into(), ..Ran::success("O\n") });
}

#[test]
fn utf_16_that_is_cut_short_is_refused() {
    let text = "\u{feff}1 12\n............\n1\n12";
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(KAMEN, &bytes), Ran::success("...........O\n"));
    let error = "line 4: expected a column (1 to 12), found \"1\u{fffd}\"";
    assert_eq!(run(KAMEN, &bytes[..bytes.len() - 1]), Ran::failure("", error));
}

#[test]
fn a_title_may_be_in_any_encoding() {
    let ran = run(KAMEN, b"\xdaltimo a\xf1o\n1 1\n.\n0\n");
    let note = "note: line 1 is skipped as a title\n";
    assert_eq!(ran, Ran { stderr: note.into(), ..Ran::success(".\n") });
}

#[test]
fn a_broken_character_is_no_end_mark() {
    assert_eq!(run(KAMEN, b"1 1 . 0\n\xff").status, Some(1));
    assert_eq!(run(KAMEN, "1 1 . 0\n\u{fffd}\n").status, Some(1));
}
