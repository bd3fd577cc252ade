//! Decides whether a line could hold one more row of a position.

use crate::{
    labels::is_label,
    paste::{
        Notation, RowPattern,
        lines::{Line, SEPARATORS, is_gap},
        words::{is_numbers, runs_outside_words},
    },
    screen::Screen,
};

impl Notation for Screen<'_> {
    fn is_cell(&self, c: char) -> bool {
        self.alphabet.is_cell(c)
    }

    fn is_empty_cell(&self, c: char) -> bool {
        self.alphabet.is_zero(c)
    }

    fn has_labels(&self) -> bool {
        self.labels.is_some()
    }

    fn could_hold_row(&self, Line { number, text }: Line, pattern: &RowPattern) -> bool {
        let has_whole_row = pattern.has_whole_row(text, |run| match run {
            // In a position that is two cells wide, both numbers of a row count the same mines.
            // If it is one cell wide, either digit can be the row if they stand apart.
            [a @ '0'..='9', b @ '0'..='9'] if a != b => {
                pattern.cell_count == 1 && !text.contains(&format!("{a}{b}"))
            }
            _ => run.len() >= pattern.cell_count,
        });
        let Some(labels) = self.labels else {
            return has_whole_row || self.has_short_row(text, pattern);
        };
        let labelled = text.trim_start_matches(is_gap);
        let cells = labelled.trim_start_matches(char::is_numeric);
        // The next label alone is a row of blank zeros.
        let is_next_row = pattern.has_blanks && is_label(labelled.trim_suffix(cells), labels.next);
        number > labels.line && (is_next_row || has_whole_row || self.has_short_row(cells, pattern))
    }

    fn could_be_blank_row(&self, Line { text, .. }: Line, pattern: &RowPattern) -> bool {
        pattern.has_blanks && (text.chars().count() >= pattern.length || text.contains(SEPARATORS))
    }

    /// One row beyond a row of zeros is all zeros too. It takes two rows there to hide a mine.
    fn can_skip_beyond_blank_row(&self, lines: &[Line]) -> bool {
        let is_cell = |c| self.is_cell(c);
        let mut runs = lines.iter().flat_map(|line| runs_outside_words(line.text, is_cell));
        lines.len() < 2 || !runs.any(|run| run.contains(|c| self.is_unopened(c)))
    }
}

impl Screen<'_> {
    /// Looks outside the words for a row that has blanks, or has lost one cell.
    ///
    /// One of its cells may be a *mark* that no other row has, such as `?` or `f`. Prose has these
    /// characters too. So a mark counts only with an unopened cell that the board has, or with the
    /// 1 or 2 at which blank zeros would start.
    fn has_short_row(&self, text: &str, pattern: &RowPattern) -> bool {
        let is_plain = |c| pattern.is_plain_cell(c);
        // Two digits are a row only as `11`, beside a mine at the edge.
        let is_row =
            |run: String| run == "11" || run.chars().count() > 1 + usize::from(is_numbers(&run));
        // No number on an edge is above 5, so `16x8` is no row.
        let is_plain_or_mark = |c| (is_plain(c) || self.is_unopened(c)) && !matches!(c, '6'..='8');
        let confirms_mark = |c| match c {
            '1' | '2' => pattern.has_blanks,
            _ => self.is_unopened(c) && pattern.characters.contains(&c),
        };
        pattern.long_runs(text, is_plain).any(is_row)
            || pattern.long_runs(text, is_plain_or_mark).any(|run| {
                // A `#` that the board lacks starts a heading or a number, as in `Puzzle #1`.
                let run = run.trim_start_matches(|c| c == '#' && !is_plain(c));
                run.contains(|c| !is_plain(c)) && run.contains(confirms_mark)
            })
    }

    /// A digit in text is a number, even if `--hidden` names it.
    fn is_unopened(&self, c: char) -> bool {
        self.alphabet.is_unopened(c) && !c.is_ascii_digit()
    }
}
