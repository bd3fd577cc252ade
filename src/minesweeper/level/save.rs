//! The serde form of a level.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Level;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level")]
struct SavedLevel {
    height: usize,
    width: usize,
    mines: usize,
}

/// Saves the level as a struct with the fields `height`, `width` and `mines`.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedLevel { height: self.height(), width: self.width(), mines: self.total_mines() }
            .serialize(serializer)
    }
}

/// Loads a level. Loading fails if [`Level::new`] would reject the saved values.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedLevel { height, width, mines } = SavedLevel::deserialize(deserializer)?;
        Self::new(height, width, mines).map_err(D::Error::custom)
    }
}
