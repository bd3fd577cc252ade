//! The serde forms, which saved files depend on.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Clue, Count, Game, Level, Move, Start, Status, annotate, solver},
};
use proptest::prelude::*;
use serde_json::{Value, from_str, from_value, json, to_string, to_value};

use crate::{
    common::seeded,
    model::{Checked, layouts, moves},
};

/// Written by version 0.1.0. Every later one must open them.
const FROM_LEVEL: &str = include_str!("level-game-v1.json");
const FROM_LAYOUT: &str = include_str!("layout-game-v1.json");

fn resumed(game: &Game) -> Game {
    from_str(&to_string(game).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saving_and_resuming_changes_nothing(mines in layouts(), before in moves(40), after in moves(40)) {
        let mut checked = Checked::new(&mines);
        checked.play(&before);
        checked.game = resumed(&checked.game);
        checked.play(&after);
    }
}

#[test]
fn a_game_saved_before_its_first_reveal_is_still_unlaid() {
    let mut game = Game::from_level(Level::EXPERT, Start::NoGuess, u64::MAX);
    game.toggle_flag(Pos::new(0, 0)).unwrap();
    assert_eq!(resumed(&game).reveal(Pos::new(5, 20)), game.reveal(Pos::new(5, 20)));
}

#[test]
fn the_first_version_opens_whole() {
    for (saved, view, status, undone) in [
        (FROM_LEVEL, "--1FX\n-123X\n-1XXX", Status::Playing, "--1FX\n-12XX\n-1XXX"),
        (FROM_LAYOUT, "X*1", Status::Lost, "XX1"),
    ] {
        let mut game: Game = from_str(saved).unwrap();
        assert_eq!(to_value(&game).unwrap(), from_str::<Value>(saved).unwrap());
        assert_eq!((game.view().to_string().as_str(), game.status()), (view, status));
        assert!(game.undo());
        assert_eq!(game.view().to_string(), undone);
    }
}

#[test]
fn a_loaded_game_knows_its_source_and_can_be_given_up() {
    let (level, start, seed) = (Level::new(3, 5, 3).unwrap(), Start::Opening, 7);
    let mut game: Game = from_str(FROM_LEVEL).unwrap();
    let mines = level.generate(start, Pos::new(0, 0), seed).unwrap();
    assert_eq!(game.seeded(), Some((level, start, seed)));
    assert_eq!(game.clone().into_solution(), Some(annotate(&mines)));

    while game.undo() {}
    let game = resumed(&game);
    assert_eq!((game.seeded(), game.into_solution()), (Some((level, start, seed)), None));

    let game: Game = from_str(FROM_LAYOUT).unwrap();
    assert_eq!((game.seeded(), game.into_solution()), (None, "1*1".parse().ok()));
}

#[test]
fn the_small_forms_are_fixed() {
    let values = (
        [Start::Safe, Start::Opening, Start::NoGuess],
        [Status::Playing, Status::Won, Status::Lost],
        [Clue::Mine, Clue::Safe(Count::Zero)],
    );
    let saved = json!([["Safe", "Opening", "NoGuess"], ["Playing", "Won", "Lost"], ["*", "0"]]);
    assert_eq!(to_value(values).unwrap(), saved);
    assert_eq!(from_value(saved).ok(), Some(values));
}

#[test]
fn an_inconsistent_save_is_refused() {
    let refusal = |pointer, value| {
        let mut saved: Value = from_str(FROM_LEVEL).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        from_value::<Game>(saved).unwrap_err().to_string()
    };
    assert_eq!(refusal("/version", json!(2)), "the saved game has version 2, but 1 is the newest");
    assert_eq!(
        refusal("/view/cells/2", json!("4")),
        "the view has '4' at (row 0, col 2), but the moves lead to '1'"
    );
    assert_eq!(
        refusal("/moves/0/Reveal/row", json!(3)),
        "move 1: (row 3, col 0) is outside the 3x5 board"
    );
    assert_eq!(refusal("/moves/2/Chord/col", json!(0)), "move 3 changes nothing");
    assert_eq!(
        refusal("/source/Level/level/height", json!(100_000_000)),
        "the view is 3x5, but the board is 100000000x5"
    );
    assert_eq!(
        refusal("/source/Level/level/mines", json!(15)),
        "the mine count is 15, but must be less than the cell count, 15"
    );
}

#[test]
fn a_move_after_the_end_names_the_status() {
    for (col, status) in [(0, "Lost"), (1, "Won")] {
        let mut game = Game::new(&Grid::from_fn(1, 2, |pos| pos.col == 0));
        game.reveal(Pos::new(0, col)).unwrap();
        let mut saved = serde_json::to_value(&game).unwrap();
        saved["moves"] = json!([saved["moves"][0], saved["moves"][0]]);
        let error = serde_json::from_value::<Game>(saved).unwrap_err();
        assert_eq!(error.to_string(), format!("move 2: the game is over, with status {status}"));
    }
}

#[test]
fn a_later_version_is_named_whatever_its_fields() {
    for saved in [r#"{"version": 2, "log": []}"#, r#"{"log": [], "version": 2}"#] {
        let error = from_str::<Game>(saved).unwrap_err().to_string();
        assert!(error.starts_with("the saved game has version 2, but 1 is the newest"), "{error}");
    }
}

#[test]
fn a_no_guess_game_of_the_first_version_opens_whole() {
    let saved = include_str!("no-guess-game-v1.json");
    let game: Game = from_str(saved).unwrap();
    let with_quoted_seed = saved.replace(&u64::MAX.to_string(), &format!("\"{}\"", u64::MAX));
    assert_eq!(to_value(&game).unwrap(), from_str::<Value>(&with_quoted_seed).unwrap());
    assert_eq!(game.view().to_string(), "---1XX\n-113XX\n-1XXXX\n-1XXXF");
}

#[test]
fn moves_keep_the_form_that_they_have_in_a_save() {
    let saved: Value = from_str(FROM_LEVEL).unwrap();
    let moves: Vec<Move> = from_value(saved["moves"].clone()).unwrap();
    assert!(from_str::<Game>(FROM_LEVEL).unwrap().moves().eq(moves.iter().copied()));
    assert_eq!(to_value(moves).unwrap(), saved["moves"]);
}

#[test]
fn outcomes_and_hints_can_be_sent() {
    let at = |col: usize| json!({"row": 0, "col": col});
    let mut game = Game::new(&Grid::parse_with("..*.", |c| Some(c == '*')).unwrap());
    let moves = [Move::Reveal(Pos::new(0, 0)), Move::ToggleFlag(Pos::new(0, 3))];
    let outcomes = [moves[0], moves[0], moves[1]].map(|action| game.play(action).unwrap());
    let sent = json!([{"Opened": [at(0), at(1)]}, "Unchanged", {"Flagged": at(3)}]);
    assert_eq!(to_value(outcomes).unwrap(), sent);

    let hint = solver::next_hint(game.view(), 1).unwrap().unwrap();
    let text = hint.to_string();
    let sent =
        json!({"rule": "Single", "numbers": [at(1)], "safe": [], "mines": [at(2)], "text": text});
    assert_eq!(to_value(hint).unwrap(), sent);
}

#[test]
fn a_seed_that_javascript_would_round_is_saved_as_a_string() {
    let safe = (1_u64 << 53) - 1;
    for (seed, spelling) in [(safe, json!(safe)), (safe + 1, json!("9007199254740992"))] {
        let game = Game::from_level(Level::BEGINNER, Start::Safe, seed);
        let mut saved = to_value(&game).unwrap();
        assert_eq!(saved["source"]["Level"]["seed"], spelling);
        let mut load = |seed| {
            saved["source"]["Level"]["seed"] = seed;
            from_value::<Game>(saved.clone()).ok()?.seeded()
        };
        assert_eq!([json!(seed), json!(seed.to_string())].map(&mut load), [game.seeded(); 2]);
        assert_eq!([json!(-1), json!(1e19), json!("seven")].map(load), [None; 3]);
    }
}
