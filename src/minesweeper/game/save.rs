//! Saves a game as a [`SavedGame`], and loads it with the reader that its format needs.

use alloc::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Game, SeededLevel,
    saved_game::{SavedGame, Source, VERSION},
    xdr,
};
use crate::{minesweeper::Clue, save_format::is_xdr};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let source = match self.seeded {
            Some(SeededLevel { level, start, seed }) => Source::Level { level, start, seed },
            None => Source::Mines(self.clues.map(|&clue| clue == Clue::Mine)),
        };
        let moves = self.moves().collect();
        SavedGame { version: VERSION, source, moves, view: Cow::Borrowed(&self.view) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = if is_xdr::<D::Error>() {
            xdr::deserialize(deserializer)
        } else {
            SavedGame::deserialize(deserializer)
        };
        saved?.replay().map_err(D::Error::custom)
    }
}
