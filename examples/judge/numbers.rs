//! Reads numbers.

use std::{hint::select_unpredictable, ops::RangeInclusive};

use super::{END, Reader};
use crate::common::Result;

impl Reader {
    /// Reads a number in `range`. An error calls it `what`.
    #[expect(clippy::inline_always, reason = "a call costs as much as the parsing")]
    #[inline(always)]
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        // Nearly all numbers are at most one space or line end, and then one or two digits.
        let (gap, line_ends, [first, second, third]) = match *self.text.buffered() {
            [gap @ (b'\n' | b' '), a, b, c, _, ..] => (1, usize::from(gap == b'\n'), [a, b, c]),
            [b'\r', b'\n', a, b, c, ..] => (2, 1, [a, b, c]),
            [a, b, c, _, _, ..] => (0, 0, [a, b, c]),
            _ => return self.any_number(what, *range.start(), *range.end()),
        };
        let [high, low] = [first, second].map(|byte| usize::from(byte).wrapping_sub(b'0'.into()));
        let number = select_unpredictable(low < 10, high.wrapping_mul(10).wrapping_add(low), high);
        let after = select_unpredictable(low < 10, third, second);
        let is_plain = high < 10 && (after == b'\n' || after == b' ' || after == b'\r');
        if is_plain && range.contains(&number) {
            self.text.advance(gap + 1 + usize::from(low < 10), line_ends);
            return Ok(number);
        }
        self.any_number(what, *range.start(), *range.end())
    }

    /// The slow path for numbers.
    #[cold]
    fn any_number(&mut self, what: &str, min: usize, max: usize) -> Result<usize> {
        let token = self.token()?;
        let number = token.as_ref().and_then(|token| token.parse().ok());
        number.filter(|number| (min..=max).contains(number)).ok_or_else(|| {
            let found = token.map_or(END.into(), |token| format!("{token:?}"));
            self.error(format_args!("{what} ({min} to {max})"), found)
        })
    }
}
