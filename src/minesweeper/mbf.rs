//! Reads and writes MBF, the file format in which Minesweeper players share boards.
//!
//! An MBF file holds a *layout*: the size of a board and the positions of its mines. In this crate,
//! a layout is a `Grid<bool>` in which `true` is a mine. The file has a header of four bytes,
//! followed by a list of the mines:
//!
//! | Size in bytes | Meaning |
//! |---|---|
//! | 1 | The width of the board |
//! | 1 | The height of the board |
//! | 2 | The number of mines, big-endian |
//! | 2 for each mine | The mine's column and then its row, both counted from zero |
//!
//! Web tools export the same bytes as hexadecimal text. [`decode`] reads both forms.
//!
//! ```
//! use gridpuzzle::{Grid, minesweeper::mbf};
//!
//! let mines = Grid::parse_with("..*\n...", |c| Some(c == '*'))?;
//! let file = mbf::encode(&mines)?;
//! assert_eq!(file, [3, 2, 0, 1, 2, 0]);
//! assert_eq!(mbf::decode(&file)?, mines);
//! assert_eq!(mbf::decode(b"03 02 00 01 02 00")?, mines);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::{vec, vec::Vec};

use crate::{Grid, Pos};

const HEADER_LEN: usize = 4;

/// The reason why [`decode`] could not read an MBF file.
///
/// Offsets are counted in bytes, starting from zero. If the file is hexadecimal text, offsets and
/// lengths refer to the decoded bytes, so two digits count as one byte. The exception is
/// [`BadHex`](Self::BadHex), whose offset refers to the text itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The file is too short to hold a header, or its length does not match the number of mines in
    /// its header.
    #[error("invalid MBF: expected a length of {expected} bytes, found {found}")]
    Length {
        /// The length that the file should have, given its number of mines. If the header is
        /// incomplete, this is the length of a header.
        expected: usize,
        /// The actual length of the file.
        found: usize,
    },
    /// A mine is outside the board.
    #[error(
        "invalid MBF at byte {offset}: the mine at {pos} is outside the {height}x{width} board"
    )]
    Outside {
        /// The offset of the mine's entry in the file.
        offset: usize,
        /// The position that the file gives for the mine.
        pos: Pos,
        /// The height of the board.
        height: usize,
        /// The width of the board.
        width: usize,
    },
    /// A mine is listed twice.
    #[error("invalid MBF at byte {offset}: the mine at {pos} is listed twice")]
    Repeated {
        /// The offset of the mine's second entry in the file.
        offset: usize,
        /// The position of the mine on the board.
        pos: Pos,
    },
    /// The file is text, but it is not valid hexadecimal. Either it has a character that is not a
    /// hexadecimal digit or white space, or it has an odd number of digits.
    #[error("invalid MBF text at byte {offset}: expected a hex digit, two for each byte")]
    BadHex {
        /// The offset of the invalid character in the text. If the error is an odd number of
        /// digits, this is the length of the text.
        offset: usize,
    },
}

/// The reason why [`encode`] could not write a board as an MBF file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EncodeError {
    /// The board has more than 255 rows or more than 255 columns.
    #[error("a {height}x{width} board is larger than the 255x255 that MBF holds")]
    TooLarge {
        /// The height of the board.
        height: usize,
        /// The width of the board.
        width: usize,
    },
}

/// Reads an MBF file, and returns a grid in which `true` is a mine.
///
/// The file may be binary, or it may hold the same bytes as hexadecimal text. In text, each byte is
/// two digits in upper or lower case, and all white space is ignored. The file may list the mines
/// in any order.
///
/// # Errors
///
/// Returns an error in these cases:
///
/// - The file has the wrong length.
/// - A mine is outside the board, or is listed twice.
/// - The file is text, but it is not valid hexadecimal.
#[doc(alias = "read")]
pub fn decode(bytes: &[u8]) -> Result<Grid<bool>, DecodeError> {
    decode_binary(bytes).or_else(|error| match str::from_utf8(bytes) {
        Ok(text) if text.chars().all(|c| c.is_whitespace() || !c.is_control()) => {
            decode_binary(&from_hex(text)?)
        }
        _ => Err(error),
    })
}

fn from_hex(text: &str) -> Result<Vec<u8>, DecodeError> {
    let mut digits = Vec::new();
    for (offset, c) in text.char_indices().filter(|&(_, c)| !c.is_whitespace() && c != '\u{feff}') {
        let digit = c.to_digit(16).and_then(|digit| u8::try_from(digit).ok());
        digits.push(digit.ok_or(DecodeError::BadHex { offset })?);
    }
    match digits.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|[high, low]| 16 * high + low).collect()),
        _ => Err(DecodeError::BadHex { offset: text.len() }),
    }
}

fn decode_binary(file: &[u8]) -> Result<Grid<bool>, DecodeError> {
    let wrong_length = |expected| DecodeError::Length { expected, found: file.len() };
    let (&[width, height, high, low], list) =
        file.split_first_chunk().ok_or(wrong_length(HEADER_LEN))?;
    let list_len = 2 * usize::from(u16::from_be_bytes([high, low]));
    if list.len() != list_len {
        return Err(wrong_length(HEADER_LEN + list_len));
    }
    let (height, width) = (height.into(), width.into());
    let mut mines = Grid::filled(height, width, false);
    for (offset, &[col, row]) in (HEADER_LEN..).step_by(2).zip(list.as_chunks().0) {
        let pos = Pos::new(row.into(), col.into());
        match mines.get_mut(pos) {
            None => return Err(DecodeError::Outside { offset, pos, height, width }),
            Some(true) => return Err(DecodeError::Repeated { offset, pos }),
            Some(mine) => *mine = true,
        }
    }
    Ok(mines)
}

/// Returns the bytes of an MBF file for a grid in which `true` is a mine.
///
/// The file lists the mines row by row, and from left to right within a row.
///
/// # Errors
///
/// Returns an error if the board has more than 255 rows or more than 255 columns.
#[doc(alias = "write")]
pub fn encode(mines: &Grid<bool>) -> Result<Vec<u8>, EncodeError> {
    let (height, width) = (mines.height(), mines.width());
    let byte = |n: usize| u8::try_from(n).map_err(|_| EncodeError::TooLarge { height, width });
    let count = mines.count(|&mine| mine);
    let mut file = vec![byte(width)?, byte(height)?, byte(count / 256)?, byte(count % 256)?];
    for pos in mines.find_all(|&mine| mine) {
        file.extend([byte(pos.col)?, byte(pos.row)?]);
    }
    Ok(file)
}
