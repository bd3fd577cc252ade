//! The serde form of a seed.
//!
//! JavaScript reads every JSON number as an `f64`, which would round a large seed and so change the
//! board. Text formats therefore write such a seed as a string.

use core::fmt;

use serde::{
    Deserializer, Serializer,
    de::{Error, Unexpected, Visitor},
};

use crate::save_format::lacks_deserialize_any;

/// JavaScript's `Number.MAX_SAFE_INTEGER`. No other whole number rounds to it or to a smaller one.
const MAX_SAFE_INTEGER: u64 = (1 << f64::MANTISSA_DIGITS) - 1;

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    if takes_strings::<S::Error>(serializer.is_human_readable()) && *seed > MAX_SAFE_INTEGER {
        serializer.collect_str(seed)
    } else {
        serializer.serialize_u64(*seed)
    }
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    if takes_strings::<D::Error>(deserializer.is_human_readable()) {
        deserializer.deserialize_any(SeedVisitor)
    } else {
        deserializer.deserialize_u64(SeedVisitor)
    }
}

/// Whether a format can read a seed in both spellings, which takes `deserialize_any`.
fn takes_strings<FormatError>(is_human_readable: bool) -> bool {
    is_human_readable && !lacks_deserialize_any::<FormatError>()
}

struct SeedVisitor;

impl Visitor<'_> for SeedVisitor {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a seed from 0 to 2^64 - 1, as a number or a string")
    }

    fn visit_u64<E: Error>(self, seed: u64) -> Result<u64, E> {
        Ok(seed)
    }

    /// Some formats, such as TOML, have only signed integers.
    fn visit_i64<E: Error>(self, seed: i64) -> Result<u64, E> {
        seed.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
    }

    fn visit_str<E: Error>(self, seed: &str) -> Result<u64, E> {
        seed.parse().map_err(|_| E::invalid_value(Unexpected::Str(seed), &self))
    }
}
