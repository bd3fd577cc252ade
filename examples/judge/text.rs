//! Reads the input character by character, one piece at a time, and counts its lines.

use crate::common::{Input, Result};

pub struct Text {
    /// `None` once there is nothing more to wait for.
    pub input: Option<Input>,
    piece: String,
    /// How many bytes of `piece` have been taken.
    start: usize,
    /// The line of the next character.
    pub line: usize,
}

impl Text {
    pub fn new(input: Input) -> Self {
        Self { input: Some(input), piece: String::new(), start: 0, line: 1 }
    }

    /// The bytes that have arrived and are not yet taken.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.piece.as_bytes()[self.start..]
    }

    /// Takes `bytes` bytes from the buffer. `line_ends` is the number of line ends among them.
    #[inline]
    pub fn advance(&mut self, bytes: usize, line_ends: usize) {
        self.start += bytes;
        self.line += line_ends;
    }

    /// Takes all white space, and returns the character after it.
    pub fn skip_space(&mut self) -> Result<Option<char>> {
        let mut previous = None;
        while let Some(c) = self.next_if(is_space)? {
            self.line += usize::from(c == '\r' || (c == '\n' && previous != Some('\r')));
            previous = Some(c);
        }
        self.peek()
    }

    /// Takes the white space before the end of this line, and returns the character after it.
    #[cold]
    pub fn skip_space_in_line(&mut self) -> Result<Option<char>> {
        while self.next_if(|c| is_space(c) && c != '\r' && c != '\n')?.is_some() {}
        self.peek()
    }

    /// Takes the next character, unless the token has ended.
    #[inline]
    pub fn next_in_token(&mut self) -> Result<Option<char>> {
        self.next_if(|c| !is_space(c))
    }

    /// Takes the next character if it is `wanted`.
    #[inline]
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        let next = self.peek()?.filter(|&c| wanted(c));
        self.start += next.map_or(0, char::len_utf8);
        Ok(next)
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<char>> {
        if self.start == self.piece.len() {
            self.refill()?;
        }
        Ok(self.piece[self.start..].chars().next())
    }

    #[cold]
    fn refill(&mut self) -> Result {
        if let Some(input) = &mut self.input {
            self.start = 0;
            input.read_piece(&mut self.piece)?;
        }
        Ok(())
    }
}

/// Files that were joined together can have a byte-order mark in the middle.
#[inline]
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}
