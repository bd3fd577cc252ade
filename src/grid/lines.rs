//! Splitting text into lines, whichever line endings it uses.

use core::iter::from_fn;

/// Yields each line with its number, counted from one. A byte-order mark and the line endings (LF,
/// CRLF or CR) are removed.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text.trim_prefix('\u{feff}');
    let lines = from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, end) = rest.split_at(line_len(rest.as_bytes()));
        rest = end.strip_prefix("\r\n").or_else(|| end.get(1..)).unwrap_or_default();
        Some(line)
    });
    (1..).zip(lines)
}

fn line_len(text: &[u8]) -> usize {
    const BLOCK_LEN: usize = 32;
    // A fold into a `u8` vectorises. One into a `bool` does not, and nor does `any`.
    let has_no_line_end = |block: &&[u8; BLOCK_LEN]| {
        block.iter().fold(0, |found, &byte| found | u8::from(ends_line(byte))) == 0
    };
    let prefix_len = BLOCK_LEN * text.as_chunks().0.iter().take_while(has_no_line_end).count();
    prefix_len + text[prefix_len..].iter().take_while(|&&byte| !ends_line(byte)).count()
}

#[inline]
fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
