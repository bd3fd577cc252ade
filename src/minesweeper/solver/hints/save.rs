//! The serde form of a hint.

use alloc::string::{String, ToString};

use serde::{Serialize, Serializer};

use super::{Hint, Rule};
use crate::Pos;

#[derive(Serialize)]
#[serde(rename = "Hint")]
struct SavedHint<'a> {
    rule: Rule,
    numbers: &'a [Pos],
    safe: &'a [Pos],
    mines: &'a [Pos],
    text: String,
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (numbers, safe, mines) = (self.numbers(), self.safe(), self.mines());
        SavedHint { rule: self.rule(), numbers, safe, mines, text: self.to_string() }
            .serialize(serializer)
    }
}
