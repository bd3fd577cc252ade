//! Loads a game from `serde-xdr`, in which versions 0.2.0 and 0.2.1 wrote a large seed as a string.
//!
//! XDR is a stream of 32-bit words with no types, so the two spellings must be told apart by hand:
//!
//! ```text
//! a number    high half | low half | number of moves | moves...
//! a string    length    | 4 digits | 4 digits | 8 to 12 more digits | number of moves | moves...
//! ```
//!
//! The third word decides. As a number of moves, four digits would be over 800 million.

use alloc::vec::Vec;
use core::{fmt, str};

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use super::saved_game::{SavedGame, Source, known_version};
use crate::{
    Grid,
    minesweeper::{Level, Start},
};

const MAX_SEED_DIGITS: usize = 20;

#[derive(Deserialize)]
struct Version(#[serde(deserialize_with = "known_version")] u32);

/// A [`Source`] whose seed has not been decoded.
#[derive(Deserialize)]
enum RawSource {
    Mines(Grid<bool>),
    Level { level: Level, start: Start, words: [u32; 3] },
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<SavedGame<'static>, D::Error> {
    // A tuple has no length in the stream, so the visitor can take as many items as it needs. This
    // relies on `serde-xdr` never checking for items left over.
    input.deserialize_tuple(u32::MAX as usize, GameVisitor)
}

struct GameVisitor;

impl<'de> Visitor<'de> for GameVisitor {
    type Value = SavedGame<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let Version(version) = next(&mut items)?;
        let (source, move_count) = match next(&mut items)? {
            RawSource::Mines(mines) => (Source::Mines(mines), next(&mut items)?),
            RawSource::Level { level, start, words } => {
                let (seed, move_count) = seed_and_move_count(words, &mut items)?;
                (Source::Level { level, start, seed }, move_count)
            }
        };
        let moves = (0..move_count).map(|_| next(&mut items)).collect::<Result<_, _>>()?;
        Ok(SavedGame { version, source, moves, view: next(&mut items)? })
    }
}

fn seed_and_move_count<'de, A: SeqAccess<'de>>(
    [first, second, third]: [u32; 3],
    items: &mut A,
) -> Result<(u64, u32), A::Error> {
    if !third.to_be_bytes().iter().all(u8::is_ascii_digit) {
        return Ok((u64::from(first) << 32 | u64::from(second), third));
    }
    let len = first as usize;
    let mut digits: Vec<u8> = [second, third].into_iter().flat_map(u32::to_be_bytes).collect();
    while digits.len() < len.min(MAX_SEED_DIGITS) {
        digits.extend(next::<u32, A>(items)?.to_be_bytes());
    }
    let seed = digits.get(..len).and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
    Ok((seed.ok_or_else(|| A::Error::custom("the seed is not a number"))?, next(items)?))
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(items: &mut A) -> Result<T, A::Error> {
    items.next_element()?.ok_or_else(|| A::Error::custom("the saved game ends too soon"))
}
