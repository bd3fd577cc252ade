//! The serde form of a game. It holds only what a player could write down.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize};

use super::{Game, Outcome, moves::Move};
use crate::{
    Grid,
    minesweeper::{Level, Start, Status, Tile},
    save_version,
};

pub(super) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
pub(super) struct SavedGame<'a> {
    #[serde(deserialize_with = "known_version")]
    pub version: u32,
    pub source: Source,
    /// XML leaves out an empty list. A save that has lost its moves does not match its view.
    #[serde(default)]
    pub moves: Vec<Move>,
    pub view: Cow<'a, Grid<Tile>>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Source {
    Mines(Grid<bool>),
    Level {
        level: Level,
        start: Start,
        #[serde(with = "super::seed")]
        seed: u64,
    },
}

pub(super) fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    save_version::read(deserializer, "game", VERSION)
}

impl SavedGame<'_> {
    pub fn replay(self) -> Result<Game, String> {
        let Self { source, moves, view, .. } = self;
        // Check the size against the view, whose cells have already been loaded. A save that claims
        // a huge level then fails before any memory is allocated for that level.
        let (height, width) = match &source {
            Source::Mines(mines) => (mines.height(), mines.width()),
            Source::Level { level, .. } => (level.height(), level.width()),
        };
        if (view.height(), view.width()) != (height, width) {
            let (rows, cols) = (view.height(), view.width());
            return Err(format!("the view is {rows}x{cols}, but the board is {height}x{width}"));
        }
        let mut game = match source {
            Source::Mines(mines) => Game::new(&mines),
            Source::Level { level, start, seed } => Game::from_level(level, start, seed),
        };
        for (number, action) in (1_usize..).zip(moves) {
            if let status @ (Status::Won | Status::Lost) = game.status() {
                return Err(format!("move {number}: the game is over, with status {status:?}"));
            }
            let outcome = game.play(action);
            if outcome.map_err(|error| format!("move {number}: {error}"))? == Outcome::Unchanged {
                return Err(format!("move {number} changes nothing"));
            }
        }
        match view.positions().find(|&pos| view[pos] != game.view[pos]) {
            Some(pos) => Err(format!(
                "the view has '{}' at {pos}, but the moves lead to '{}'",
                view[pos], game.view[pos]
            )),
            None => Ok(game),
        }
    }
}
