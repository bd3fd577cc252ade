//! The version field of a save.

use serde::{Deserialize, Deserializer, de::Error};

/// Reads the version of a saved `what`, and refuses any but `newest`. This is done on the spot,
/// because the other fields of another version need not be the ones expected.
pub(crate) fn read<'de, D: Deserializer<'de>>(
    deserializer: D,
    what: &str,
    newest: u32,
) -> Result<u32, D::Error> {
    let version = u32::deserialize(deserializer)?;
    if version != newest {
        return Err(D::Error::custom(format_args!(
            "the saved {what} has version {version}, but {newest} is the newest"
        )));
    }
    Ok(version)
}
