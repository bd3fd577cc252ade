//! JSON saves read with `serde-json-core`, which must be told the type of each value.

use gridpuzzle::minesweeper::Game;

/// Written by version 0.1.0.
const GAME: &str = include_str!("../minesweeper/level-game-v1.json");

#[test]
fn an_old_game_opens_whole() {
    let (game, _) = serde_json_core::from_str::<Game>(GAME).unwrap();
    assert!(game.seeded().is_some());
    assert_eq!(game, serde_json::from_str(GAME).unwrap());
}
