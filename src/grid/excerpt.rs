//! A short piece of text, stored inline so that an error that quotes it can still be `Copy`.

use core::fmt;

const MAX_BYTES: usize = 24;

/// The text of an invalid cell, as an error quotes it.
///
/// [`ParseGridError::BadField`](crate::ParseGridError::BadField) holds an `Excerpt`. Print the
/// excerpt to get the text. Long text is cut short and ends with `...`.
///
/// ```
/// use gridpuzzle::{Grid, ParseGridError};
///
/// let parsed = Grid::parse_fields("1,two", ',', |field| field.parse::<u8>().ok());
/// let Err(ParseGridError::BadField { found, .. }) = parsed else { panic!() };
/// assert_eq!(found.to_string(), "two");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    bytes: [u8; MAX_BYTES],
    len: usize,
}

impl Excerpt {
    pub(super) fn new(text: &str) -> Self {
        let mut excerpt = Self { bytes: [0; MAX_BYTES], len: 0 };
        if text.len() <= MAX_BYTES {
            excerpt.push(text);
        } else {
            excerpt.push(&text[..text.floor_char_boundary(MAX_BYTES - "...".len())]);
            excerpt.push("...");
        }
        excerpt
    }

    fn push(&mut self, text: &str) {
        self.bytes[self.len..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).expect("only whole characters are pushed")
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
