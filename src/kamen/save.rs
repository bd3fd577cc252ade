//! The serde form of a board. It holds only what a player could write down.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Board, Cell};
use crate::{Grid, save_format::omits_empty_lists, save_version};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct Saved<Throws> {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    start: Grid<Cell>,
    throws: Throws,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    save_version::read(deserializer, "board", VERSION)
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let throws: Vec<usize> = self.throws().collect();
        Saved { version: VERSION, start: self.start(), throws }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // In most formats, a save with no list has lost it.
        let (start, throws) = if omits_empty_lists::<D::Error>() {
            let saved = Saved::<Option<Vec<usize>>>::deserialize(deserializer)?;
            (saved.start, saved.throws.unwrap_or_default())
        } else {
            let saved = Saved::<Vec<usize>>::deserialize(deserializer)?;
            (saved.start, saved.throws)
        };
        let mut board = Self::new(start);
        for (number, col) in (1_usize..).zip(throws) {
            let refused = |error| D::Error::custom(format_args!("throw {number}: {error}"));
            board.drop_stone(col).map_err(refused)?;
        }
        Ok(board)
    }
}
