//! The serde form, which saved files depend on.

use gridpuzzle::{Pos, kamen::Board};
use proptest::prelude::*;
use serde_json::{Value, from_str, from_value, json, to_string, to_value};

use crate::{
    common::seeded,
    model::{Checked, grids, moves},
};

/// Written by version 0.1.0. Every later one must open it.
const SAVED: &str = include_str!("board-v1.json");

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn saving_and_resuming_changes_nothing(
        cells in grids(0..140_usize, 0..6_usize),
        (before, after) in (moves(40), moves(40)),
    ) {
        let mut checked = Checked::new(cells);
        checked.play(&before);
        checked.board = from_str(&to_string(&checked.board).unwrap()).unwrap();
        checked.play(&after);
    }
}

#[test]
fn the_first_version_opens_whole() {
    let mut board: Board = from_str(SAVED).unwrap();
    assert_eq!(to_value(&board).unwrap(), from_str::<Value>(SAVED).unwrap());
    assert_eq!(board.grid().to_string(), "....\nOO..\nOX.O");
    assert_eq!([board.undo(), board.undo()], [Some(Pos::new(1, 0)), Some(Pos::new(2, 0))]);
}

#[test]
fn an_inconsistent_save_is_refused() {
    let refusal = |pointer, value| {
        let mut saved: Value = from_str(SAVED).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        from_value::<Board>(saved).unwrap_err().to_string()
    };
    assert_eq!(refusal("/version", json!(2)), "the saved board has version 2, but 1 is the newest");
    assert_eq!(refusal("/throws/2", json!(4)), "throw 3: column 4 is outside a board of width 4");
    assert_eq!(refusal("/start/cells/1", json!("X")), "throw 1: column 1 is blocked at the top");
    assert_eq!(refusal("/start/cells/1", json!("?")), "'?' is not a valid cell");
    assert_eq!(refusal("/start/height", json!(2)), "a 2x4 grid cannot be made of 12 cells");
}

#[test]
fn a_save_that_has_lost_its_throws_is_refused() {
    let mut saved: Value = from_str(SAVED).unwrap();
    saved.as_object_mut().unwrap().remove("throws");
    assert_eq!(from_value::<Board>(saved).unwrap_err().to_string(), "missing field `throws`");
}

#[test]
fn a_later_version_is_named_whatever_its_fields() {
    for saved in [r#"{"version": 2, "log": []}"#, r#"{"log": [], "version": 2}"#] {
        let error = from_str::<Board>(saved).unwrap_err().to_string();
        assert!(error.starts_with("the saved board has version 2, but 1 is the newest"), "{error}");
    }
}
