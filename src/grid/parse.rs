//! Reading a grid from text in which each character is a cell and each line is a row.

use alloc::vec::Vec;
use core::{any::type_name, iter::zip, str::FromStr};

use self::ParseGridError::{BadCell, IntegerCells, RaggedRow, TooMuchPadding};
use super::{Excerpt, Grid, lines, shape::Shape};

/// The most cells that padding may add. Without a limit, the size of a grid could grow as the
/// square of the length of its text.
const MAX_PADDING: usize = 100_000_000;
/// A batch of larger cells would gain nothing, and could overflow the stack.
const MAX_BATCHED_CELL_BYTES: usize = 16;

/// The reason why text could not be read as a grid.
///
/// Lines and columns are counted from one, as in a text editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// A character is not a valid cell.
    #[error("line {line}, column {column}: {found:?} is not a valid cell")]
    BadCell {
        /// The number of the line that has the error.
        line: usize,
        /// The column of the invalid character, counted in characters.
        column: usize,
        /// The invalid character.
        found: char,
    },
    /// A row has a different length from the first row.
    #[error("line {line}: expected {expected} cells like the first row, found {found}")]
    RaggedRow {
        /// The number of the line that has the error.
        line: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// [`Grid::parse_fields`] found a field that is not a valid cell. A field is the text of one
    /// cell, between separators.
    #[error(
        "line {line}, column {column}: {found:?} is not a valid cell (the separator is {separator:?})"
    )]
    #[non_exhaustive]
    BadField {
        /// The number of the line that has the error.
        line: usize,
        /// The column at which the field starts, counted in characters.
        column: usize,
        /// The text of the field, shortened if it is long.
        found: Excerpt,
        /// The separator that was passed to `parse_fields`.
        separator: char,
    },
    /// [`Grid::parse_padded`] would have to add more than 100,000,000 cells to the short rows.
    #[error(
        "line {line}: padding {height} rows to the {width} cells of this one would pass the limit \
         of {MAX_PADDING} cells of fill"
    )]
    #[non_exhaustive]
    TooMuchPadding {
        /// The number of the line that has the longest row. If several tie, this is the first.
        line: usize,
        /// The number of rows.
        height: usize,
        /// The length of the longest row.
        width: usize,
    },
    /// [`str::parse`] was asked for a grid of integers that are wider than a byte.
    #[error(
        "`parse` would fill a grid of integers with character codes; to read digits, use \
         `Grid::parse_with(text, |c| c.to_digit(10))`, and for longer numbers `Grid::parse_fields`"
    )]
    IntegerCells,
}

/// The error for a character that is not a valid cell.
///
/// You can use it as the error type when you implement `TryFrom<char>` for your own cells:
///
/// ```
/// use gridpuzzle::{Grid, ParseCellError};
///
/// struct Light(bool);
///
/// impl TryFrom<char> for Light {
///     type Error = ParseCellError;
///
///     fn try_from(c: char) -> Result<Self, ParseCellError> {
///         match c {
///             '#' | '.' => Ok(Light(c == '#')),
///             _ => Err(ParseCellError::new(c)),
///         }
///     }
/// }
///
/// assert!("#.\n.#".parse::<Grid<Light>>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a valid cell")]
#[non_exhaustive]
pub struct ParseCellError {
    /// The invalid character.
    pub found: char,
}

impl ParseCellError {
    /// Creates the error for the invalid character `found`.
    #[inline]
    #[must_use]
    pub const fn new(found: char) -> Self {
        Self { found }
    }
}

impl<T> Grid<T> {
    /// Reads a grid from text in which each character is a cell and each line is a row.
    ///
    /// The closure `parse_cell` converts a character to a cell, or returns `None` to reject it.
    ///
    /// - Lines may end in LF, CRLF or CR.
    /// - A byte-order mark is skipped, and so are empty lines above and below the grid.
    /// - If `parse_cell` rejects white space at the end of a line, that white space is dropped
    ///   without an error.
    /// - If `parse_cell` accepts spaces, they are cells wherever they are. A line of spaces is then
    ///   a row.
    /// - Text with no rows gives a 0×0 grid.
    ///
    /// If some lines may be shorter than others, use [`parse_padded`](Self::parse_padded). If a
    /// cell may take more than one character, use [`parse_fields`](Self::parse_fields). If the text
    /// has characters that are not cells, such as the lines between the boxes of a sudoku, see the
    /// example at [`from_rows`](Self::from_rows).
    ///
    /// # Errors
    ///
    /// Returns an error for the first problem in the text. That is either a character that
    /// `parse_cell` rejects, or a row with a different length from the first row.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::Grid;
    ///
    /// let heights = Grid::parse_with("\n219 \r\n398\r\n", |c| c.to_digit(10))?;
    /// assert_eq!(heights.as_slice(), [2, 1, 9, 3, 9, 8]);
    ///
    /// let error = Grid::parse_with("219\n3x8", |c| c.to_digit(10)).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 2: 'x' is not a valid cell");
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    pub fn parse_with(
        text: &str,
        mut parse_cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        Self::from_lines(lines::numbered(text), |line, text, cells| {
            append_chars(line, text, &mut parse_cell, cells)
        })
    }

    /// Reads a grid from text whose lines may differ in length.
    ///
    /// This works like [`parse_with`](Self::parse_with), except that it adds copies of `fill` to
    /// the end of each row until the row is as long as the longest one. That is useful when an
    /// editor has trimmed the spaces from the ends of lines. An empty line between two rows becomes
    /// a whole row of `fill`.
    ///
    /// # Errors
    ///
    /// Returns [`BadCell`] for the first character that `parse_cell` rejects.
    ///
    /// Returns [`TooMuchPadding`] if more than 100,000,000 copies of `fill` would be needed. This
    /// is checked before any memory is allocated for them. A text of only 30 KB can exceed the
    /// limit, if it has one long line and many short ones.
    ///
    /// # Panics
    ///
    /// Panics if the size of the padded grid in bytes overflows, as described for
    /// [`filled`](Self::filled).
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::Grid;
    ///
    /// let sokoban = Grid::parse_padded("####\n#@ ###\n######", ' ', Some)?;
    /// assert_eq!(sokoban.to_string(), "####  \n#@ ###\n######");
    /// # Ok::<(), gridpuzzle::ParseGridError>(())
    /// ```
    #[track_caller]
    #[doc(alias("ragged", "jagged"))]
    pub fn parse_padded(
        text: &str,
        fill: T,
        mut parse_cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError>
    where
        T: Clone,
    {
        let (mut found, mut row_lens) = (Vec::new(), Vec::new());
        let (mut rows, mut width, mut longest_line) = (0, 0, 0);
        for (line, text) in lines::numbered(text) {
            let start = found.len();
            append_chars(line, text, &mut parse_cell, &mut found)?;
            let len = found.len() - start;
            // An empty line is a row only between two others.
            rows += usize::from(!found.is_empty());
            if len > 0 {
                row_lens.resize(rows - 1, 0);
                row_lens.push(len);
            }
            if len > width {
                (width, longest_line) = (len, line);
            }
        }
        let height = row_lens.len();
        if height.saturating_mul(width) - found.len() > MAX_PADDING {
            return Err(TooMuchPadding { line: longest_line, height, width });
        }
        let mut found = found.into_iter();
        Ok(Self::by_rows(Shape { height, width }, |row, cells| {
            cells.extend(found.by_ref().take(row_lens[row]));
            cells.resize((row + 1) * width, fill.clone());
        }))
    }

    /// Calls `append` to add the cells of each line, and checks that all rows have the same length.
    pub(super) fn from_lines<'a>(
        lines: impl Iterator<Item = (usize, &'a str)>,
        mut append: impl FnMut(usize, &str, &mut Vec<T>) -> Result<(), ParseGridError>,
    ) -> Result<Self, ParseGridError> {
        let Self { mut shape, mut cells } = Self::default();
        // An empty line after the first row is an error only if another row follows.
        let mut gap = None;
        for (line, text) in lines {
            let (start, expected) = (cells.len(), shape.width);
            let appended = append(line, text, &mut cells).map(|()| cells.len() - start);
            match (appended, gap) {
                (Ok(0), _) => gap = gap.or((shape.height > 0).then_some(line)),
                (_, Some(line)) => return Err(RaggedRow { line, expected, found: 0 }),
                (Ok(found), None) if shape.height > 0 && found != expected => {
                    return Err(RaggedRow { line, expected, found });
                }
                (found, None) => shape = Shape { height: shape.height + 1, width: found? },
            }
        }
        Ok(Self { shape, cells })
    }
}

fn append_chars<T>(
    line: usize,
    text: &str,
    mut cell: impl FnMut(char) -> Option<T>,
    cells: &mut Vec<T>,
) -> Result<(), ParseGridError> {
    let (start, mut taken) = (cells.len(), 0);
    if size_of::<T>() <= MAX_BATCHED_CELL_BYTES && text.is_ascii() {
        append_ascii(text.as_bytes(), cell, cells);
        taken = cells.len() - start;
    } else {
        // Not `extend`, whose adapters each keep copies of the cell in a debug build.
        for c in text.chars() {
            let Some(converted) = cell(c) else { break };
            cells.push(converted);
            taken += c.len_utf8();
        }
    }
    let refused = &text[taken..];
    match refused.chars().next() {
        Some(found) if !refused.trim_start().is_empty() => {
            Err(BadCell { line, column: cells.len() - start + 1, found })
        }
        _ => Ok(()),
    }
}

/// Stops at the first refusal. Cells are added in batches, which vectorise if none can be refused.
fn append_ascii<T>(text: &[u8], mut cell: impl FnMut(char) -> Option<T>, cells: &mut Vec<T>) {
    let (batches, rest) = text.as_chunks::<16>();
    for bytes in batches {
        let mut batch = [const { None }; 16];
        for (slot, &byte) in zip(&mut batch, bytes) {
            let Some(converted) = cell(char::from(byte)) else {
                return cells.extend(batch.into_iter().flatten());
            };
            *slot = Some(converted);
        }
        cells.extend(batch.iter_mut().map(|slot| slot.take().expect("every slot was filled")));
    }
    cells.extend(rest.iter().copied().map(char::from).map_while(cell));
}

/// Reads text as [`Grid::parse_with`] does, and converts each character with `TryFrom<char>`.
///
/// A `Grid<u8>` holds the code of each character. For ASCII that is its byte, such as `b'#'`, but
/// `é` gives 233, and a character above U+00FF is an error. Wider integers give
/// [`ParseGridError::IntegerCells`]. To read digits or numbers, use [`Grid::parse_with`] or
/// [`Grid::parse_fields`]:
///
/// ```
/// use gridpuzzle::Grid;
///
/// let bytes: Grid<u8> = "12\n34".parse()?;
/// assert_eq!(bytes.as_slice(), b"1234");
/// assert_eq!("é".parse::<Grid<u8>>()?.as_slice(), [233]);
/// assert!("█".parse::<Grid<u8>>().is_err());
///
/// let digits = Grid::parse_with("12\n34", |c| c.to_digit(10))?;
/// assert_eq!(digits.as_slice(), [1, 2, 3, 4]);
///
/// let numbers = Grid::parse_fields("12\n34", ' ', |field| field.parse::<u32>().ok())?;
/// assert_eq!(numbers.as_slice(), [12, 34]);
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
///
/// A `Grid<u8>` also prints its cells as numbers, so one that was parsed from `#.` prints as
/// `3546`. To print the characters, use `grid.map(|&byte| char::from(byte))`.
impl<T: TryFrom<char>> FromStr for Grid<T> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        // `TypeId` would need `T: 'static`. The name of a user's type has its path in front.
        let wide_integers = [
            type_name::<u16>(),
            type_name::<u32>(),
            type_name::<u64>(),
            type_name::<u128>(),
            type_name::<usize>(),
        ];
        if wide_integers.contains(&type_name::<T>()) {
            return Err(IntegerCells);
        }
        Self::parse_with(text, |c| T::try_from(c).ok())
    }
}
