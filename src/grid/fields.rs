//! Reading a grid from text that has a separator between its cells.

use alloc::vec::Vec;

use super::{Excerpt, Grid, ParseGridError, lines};

impl<T> Grid<T> {
    /// Reads a grid from text that has `separator` between the cells of each row.
    ///
    /// Each line is split at the separators into *fields*, and the white space around each field is
    /// trimmed. The closure `parse_cell` converts a field to a cell, or returns `None` to reject
    /// it.
    ///
    /// - A `separator` of `' '` matches any run of white space.
    /// - If `parse_cell` accepts empty fields, they are cells wherever they are. A line such as
    ///   `,,` is then a row.
    /// - If `parse_cell` rejects empty fields, those at the end of a line are dropped without an
    ///   error. A line such as `,,` then counts as empty.
    /// - Line endings, a byte-order mark and empty lines are treated as in
    ///   [`parse_with`](Self::parse_with).
    ///
    /// This method does not guess the format, and it treats quotation marks as ordinary characters.
    /// To read quoted fields, use a CSV crate.
    ///
    /// # Errors
    ///
    /// Returns an error for the first problem in the text. That is either a field that `parse_cell`
    /// rejects, or a row with a different length from the first row.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::Grid;
    ///
    /// let number = |field: &str| field.parse::<u32>().ok();
    /// let puzzle = Grid::parse_fields(" 1  0 12\n 7  3  4", ' ', number)?;
    /// assert_eq!(puzzle.as_slice(), [1, 0, 12, 7, 3, 4]);
    ///
    /// let error = Grid::parse_fields("131;673\n201;96", ',', number).unwrap_err();
    /// assert_eq!(
    ///     error.to_string(),
    ///     r#"line 1, column 1: "131;673" is not a valid cell (the separator is ',')"#
    /// );
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[doc(alias("csv", "tsv", "delimited", "split"))]
    pub fn parse_fields(
        text: &str,
        separator: char,
        mut parse_cell: impl FnMut(&str) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        Self::from_lines(lines::numbered(text), |line, text, cells| {
            append_fields(line, text, separator, &mut parse_cell, cells)
        })
    }
}

fn append_fields<T>(
    line: usize,
    text: &str,
    separator: char,
    mut cell: impl FnMut(&str) -> Option<T>,
    cells: &mut Vec<T>,
) -> Result<(), ParseGridError> {
    if !text.contains(separator) && text.trim().is_empty() {
        return Ok(());
    }
    let is_spaced = separator == ' ';
    let parts = text.split(|c: char| c == separator || (is_spaced && c.is_whitespace()));
    for field in parts.map(str::trim).filter(|field| !(is_spaced && field.is_empty())) {
        let Some(cell) = cell(field) else {
            let range = text.substr_range(field).expect("field is a substring of text");
            let (before, rest) = text.split_at(range.start);
            if is_blank(rest, separator) {
                break;
            }
            let (column, found) = (before.chars().count() + 1, Excerpt::new(field));
            return Err(ParseGridError::BadField { line, column, found, separator });
        };
        cells.push(cell);
    }
    Ok(())
}

fn is_blank(text: &str, separator: char) -> bool {
    text.chars().all(|c| c == separator || c.is_whitespace())
}
