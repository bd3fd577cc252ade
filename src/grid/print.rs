//! Writing a grid as text, with one line for each row.

use alloc::string::String;
use core::fmt::{self, Write};

use super::{Grid, Rows};

/// Writes each row on its own line, with nothing between the cells.
///
/// The rows are separated by `\n`, and there is no `\n` after the last row. Format options, such as
/// a width, apply to each cell. A grid with no cells is written as an empty string.
///
/// ```
/// # use gridpuzzle::Grid;
/// let grid = Grid::from_rows([[1, 20], [300, 4]])?;
/// assert_eq!(format!("{grid:4}"), "   1  20\n 300   4");
/// # Ok::<(), gridpuzzle::ShapeError>(())
/// ```
///
/// A `u8` is written as a number, even if it was parsed from a character. To write the characters,
/// convert the cells first:
///
/// ```
/// # use gridpuzzle::Grid;
/// let bytes: Grid<u8> = "#.".parse()?;
/// assert_eq!(bytes.to_string(), "3546");
/// assert_eq!(bytes.map(|&byte| char::from(byte)).to_string(), "#.");
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self.rows(), f)
    }
}

/// Writes the size of the grid, and then each row on its own line.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug("Grid", self.rows(), f)
    }
}

pub(super) fn display<T: fmt::Display>(
    rows: Rows<'_, T>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let mut line = Line(String::new());
    for (index, row) in rows.take_while(|row| !row.is_empty()).enumerate() {
        if index > 0 {
            f.write_char('\n')?;
        }
        let row = fmt::from_fn(|f| row.iter().try_for_each(|cell| cell.fmt(f)));
        if has_options(f) {
            // Only `f` itself can pass options on to the cells.
            fmt::Display::fmt(&row, f)?;
        } else {
            // A write to a stream costs far more than one to a string.
            line.0.clear();
            write!(line, "{row}")?;
            f.write_str(&line.0)?;
        }
    }
    Ok(())
}

fn has_options(f: &fmt::Formatter<'_>) -> bool {
    let flags = [f.alternate(), f.sign_plus(), f.sign_minus(), f.sign_aware_zero_pad()];
    flags.contains(&true) || f.width().is_some() || f.precision().is_some() || f.align().is_some()
}

/// The text of one row. Appending a character to it is faster than appending to a plain `String`.
struct Line(String);

impl Line {
    #[inline(never)]
    fn push(&mut self, c: char) -> fmt::Result {
        self.0.write_char(c)
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text)
    }

    /// The rare case is in a separate function, so that the usual case needs no stack frame.
    fn write_char(&mut self, c: char) -> fmt::Result {
        let is_usual = c.is_ascii() && self.0.capacity() - self.0.len() > 0;
        if is_usual { self.0.write_char(c) } else { self.push(c) }
    }
}

pub(super) fn debug<T: fmt::Debug>(
    name: &str,
    rows: Rows<'_, T>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(f, "{name} {} [", rows.shape)?;
    if rows.shape.cell_count() > 0 {
        for row in rows {
            write!(f, "\n    {row:?},")?;
        }
        f.write_str("\n")?;
    }
    f.write_str("]")
}
