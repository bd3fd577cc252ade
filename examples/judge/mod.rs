//! Reads the input of a judge solver as sizes, grids and numbers.
//!
//! A *token* is a run of characters without white space. Each number and each row is one token.
//!
//! Numbers and rows each have a fast path for plain ASCII that is already in the buffer. A fast
//! path consumes nothing unless it succeeds, so only the slow paths need to report errors.

mod mines;
mod numbers;
mod rows;
mod text;
mod titles;

use std::{fmt::Display, iter::from_fn};

use text::Text;

use crate::common::{Args, Error, Input, Result, note};

const MAX_CELLS: usize = 100_000_000;
/// A number must be shorter than this. An error quotes or counts no more of a token than this.
const MAX_TOKEN_CHARS: usize = 40;
const END: &str = "the end of the input";

pub struct Reader {
    text: Text,
    /// The grid that is being read.
    cells: Vec<u8>,
}

impl Reader {
    pub fn open(args: &Args) -> Result<Self> {
        let note_title = |line| note(format_args!("line {line} is skipped as a title"));
        Self::new(Input::open(args)?, note_title)
    }

    /// Starts reading, and skips any titles. `on_title` is called with the line number of each.
    pub fn new(input: Input, on_title: impl Fn(usize)) -> Result<Self> {
        let mut reader = Self { text: Text::new(input), cells: Vec::new() };
        reader.skip_titles(on_title)?;
        Ok(reader)
    }

    /// Makes an error about the line that is being read.
    #[cold]
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        format!("line {}: expected {expected}, found {found}", self.text.line).into()
    }

    /// Reads the height and width of the next case. Returns `None` at `0 0` or the end of the
    /// input.
    pub fn size(&mut self) -> Result<Option<(usize, usize)>> {
        if self.text.skip_space()?.is_none() {
            return Ok(None);
        }
        let height = self.number("the number of rows", 0..=MAX_CELLS)?;
        let width = self.number("the number of columns", 0..=MAX_CELLS)?;
        let expected = match height.saturating_mul(width) {
            0 if height == width => return Ok(None),
            0 => "at least one row and one column",
            1..=MAX_CELLS => return Ok(Some((height, width))),
            _ => &format!("at most {MAX_CELLS} cells"),
        };
        Err(self.error(expected, format_args!("{height} by {width}")))
    }

    /// Fails unless the input ends here. `after` names what was read last, for the error. At a
    /// terminal, this looks only at what has already been typed.
    #[allow(dead_code, reason = "only some formats hold a single case")]
    pub fn end(&mut self, after: impl Display) -> Result {
        self.text.input.take_if(|input| input.is_typed);
        self.token()?.map_or(Ok(()), |token| {
            Err(self.error(format_args!("{END} after {after}"), format_args!("{token:?}")))
        })
    }

    /// Reads the next token, and cuts it short with an ellipsis if it is too long.
    fn token(&mut self) -> Result<Option<String>> {
        self.text.skip_space()?;
        let chars = from_fn(|| self.text.next_in_token().transpose()).take(MAX_TOKEN_CHARS);
        let token: String = chars.collect::<Result<_>>()?;
        let ellipsis = if token.chars().count() == MAX_TOKEN_CHARS { "..." } else { "" };
        Ok((!token.is_empty()).then(|| token + ellipsis))
    }
}
