//! The serde form of a grid.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Grid;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct Saved<Cells> {
    height: usize,
    width: usize,
    /// XML leaves out an empty list. A save that has lost its cells does not match its size.
    #[serde(default)]
    cells: Cells,
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { height: self.height(), width: self.width(), cells: self.as_slice() }
            .serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved::<Vec<T>> { height, width, cells } = Saved::deserialize(deserializer)?;
        Self::from_vec(height, width, cells).map_err(D::Error::custom)
    }
}
