//! Sets aside what `play` prints around its board.
//!
//! ```text
//! > flag 0 2        a prompt above the column labels
//!    0  1  2
//! 0  -  1  F
//! Mines left: 0     the counter
//! > hint            a prompt below the counter
//! ```

use crate::{
    alphabet::Alphabet,
    labels::{Labelled, Labels},
    paste::{
        lines::{self, Line},
        words::is_text,
    },
};

pub struct Screen<'a> {
    /// All but the counter, and the prompts that cannot be rows with an arrow at them.
    pub lines: Vec<Line<'a>>,
    pub alphabet: Alphabet<'a>,
    pub labels: Option<Labels>,
    pub mines_left: Option<isize>,
}

pub fn read<'a>(text: &'a str, alphabet: Alphabet<'a>) -> Result<Screen<'a>, String> {
    let (counters, mut lines): (Vec<_>, Vec<_>) =
        lines::numbered(text).partition(|&line| counter(line).is_some());
    if let [first, _, ..] = counters[..] {
        return Err(format!("line {}: a second board follows; give just one", first.number));
    }
    let is_prompt = |line: &Line| line.words().next() == Some(">") && !alphabet.is_cell('>');
    let is_row = |line: &Line| {
        line.is_filled() && !is_prompt(line) && !is_text(line.text, |c| alphabet.is_cell(c))
    };
    let rows: Vec<_> = lines.iter().copied().filter(is_row).collect();
    let labels = Labelled::find(&rows).map(|labelled| labelled.labels());
    let top = if labels.is_some() { rows[0].number } else { 0 };
    let end = counters.iter().find(|end| rows.iter().all(|row| row.number < end.number));
    let inside = top..end.map_or(usize::MAX, |end| end.number);
    let could_be_row = |line: &Line| inside.contains(&line.number) && line.words().count() > 1;
    lines.retain(|line| !is_prompt(line) || could_be_row(line));
    Ok(Screen { lines, alphabet, labels, mines_left: counters.first().copied().and_then(counter) })
}

/// The number on a line such as `Mines left: 3`.
fn counter(line: Line) -> Option<isize> {
    let (label, number) = line.text.split_once(':')?;
    let label = Line { text: label, ..line }.words().map(str::to_lowercase);
    let number = number.trim_matches(lines::is_gap).parse().ok()?;
    label.eq(["mines", "left"]).then_some(number)
}
