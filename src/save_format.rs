//! Recognises the serde formats that need special care.
//!
//! Serde cannot ask a format what it supports. So these functions go by the name of the format's
//! error type, which stays the same inside a nested deserializer.

use core::any::type_name;

/// XML writes nothing for an empty list.
pub(crate) fn omits_empty_lists<Error>() -> bool {
    is_from::<Error>(&["serde_xml_rs", "quick_xml"])
}

/// These formats say that they are human-readable, but must be told the type of each value.
pub(crate) fn lacks_deserialize_any<Error>() -> bool {
    is_from::<Error>(&["serde_xml_rs", "serde_json_core", "serde_xdr"])
}

pub(crate) fn is_xdr<Error>() -> bool {
    is_from::<Error>(&["serde_xdr"])
}

fn is_from<Error>(crates: &[&str]) -> bool {
    crates.iter().any(|name| type_name::<Error>().contains(name))
}
