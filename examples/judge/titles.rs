//! Skips the titles above the first size.

use super::Reader;
use crate::common::Result;

const MAX_TITLE_CHARS: usize = 100_000;

impl Reader {
    pub(super) fn skip_titles(&mut self, on_title: impl Fn(usize)) -> Result {
        let mut title_chars = 0;
        // A size starts with a digit, so the first character is enough to recognise a title. Any
        // character that is not ASCII counts as a letter, since its encoding may be unknown.
        while self.text.skip_space()?.is_some_and(|c| c.is_ascii_alphabetic() || !c.is_ascii()) {
            while self.text.next_if(|c| c != '\r' && c != '\n')?.is_some() {
                title_chars += 1;
                if title_chars > MAX_TITLE_CHARS {
                    let found = format!("a title of over {MAX_TITLE_CHARS} characters");
                    return Err(self.error("the number of rows", found));
                }
            }
            on_title(self.text.line);
        }
        if title_chars > 0 && self.text.skip_space()?.is_none() {
            return Err(self.error("a size in rows and columns", "no size, only text"));
        }
        Ok(())
    }
}
