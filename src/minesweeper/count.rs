//! The number on a safe cell.

use core::fmt;

/// How many of the eight cells around a safe cell are mines.
///
/// ```
/// use gridpuzzle::minesweeper::Count;
///
/// assert_eq!(Count::new(3), Some(Count::Three));
/// assert_eq!(Count::Three.get(), 3);
/// assert_eq!(Count::new(9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each variant is its own description")]
pub enum Count {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

impl Count {
    /// Converts a number of mines to a `Count`. Returns `None` if `mine_count` is more than 8.
    #[inline]
    #[must_use]
    pub const fn new(mine_count: u8) -> Option<Self> {
        Some(match mine_count {
            0 => Self::Zero,
            1 => Self::One,
            2 => Self::Two,
            3 => Self::Three,
            4 => Self::Four,
            5 => Self::Five,
            6 => Self::Six,
            7 => Self::Seven,
            8 => Self::Eight,
            _ => return None,
        })
    }

    /// Returns the count as an integer from 0 to 8.
    #[inline]
    #[must_use]
    pub const fn get(self) -> u8 {
        self as u8
    }

    #[inline]
    pub(super) fn digit(self) -> u8 {
        b'0' + self.get()
    }

    #[inline]
    pub(super) fn from_digit(digit: char) -> Option<Self> {
        Self::new(u8::try_from(digit.to_digit(10)?).ok()?)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
