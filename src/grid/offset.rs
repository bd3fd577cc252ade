//! The signed offsets between positions, and their arithmetic.

use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A move from one position to another, given as a signed number of rows and of columns.
///
/// You can add another offset or a [`Direction`](crate::Direction) to an offset, or subtract one
/// from it. You can also negate an offset, or multiply it by an `isize`. None of these operations
/// panics. On overflow they use modular arithmetic, as [`isize::wrapping_add`] does.
///
/// With the `serde` feature, an offset is saved as a struct with the fields `rows` and `cols`.
///
/// ```
/// use gridpuzzle::{Direction, Offset};
///
/// assert_eq!(Offset::from(Direction::UpRight), Offset::new(-1, 1));
///
/// let knight = Direction::Up * 2 + Direction::Right;
/// assert_eq!((knight * 3, -knight), (Offset::new(-6, 3), Offset::new(2, -1)));
/// ```
///
/// Unlike a [`Pos`](crate::Pos), an offset can be negative. That makes it the right type for
/// coordinates on an endless plane:
///
/// ```
/// use gridpuzzle::{Direction, Offset};
///
/// let mut walker = Offset::default();
/// for direction in "^^<".chars().filter_map(Direction::from_char) {
///     walker += direction;
/// }
/// assert_eq!(walker, Offset::new(-2, -1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// The number of rows to move down. A negative number moves up.
    pub rows: isize,
    /// The number of columns to move right. A negative number moves left.
    pub cols: isize,
}

impl Offset {
    /// Creates the offset that moves down by `rows` and right by `cols`.
    #[inline]
    #[must_use]
    pub const fn new(rows: isize, cols: isize) -> Self {
        Self { rows, cols }
    }
}

/// `offset + other` is the move `offset` followed by the move `other`.
impl<By: Into<Offset>> Add<By> for Offset {
    type Output = Self;

    #[inline]
    fn add(self, other: By) -> Self {
        let Self { rows, cols } = other.into();
        Self::new(self.rows.wrapping_add(rows), self.cols.wrapping_add(cols))
    }
}

/// `offset += other` is the same as `offset = offset + other`.
impl<By: Into<Offset>> AddAssign<By> for Offset {
    #[inline]
    fn add_assign(&mut self, other: By) {
        *self = *self + other;
    }
}

/// `offset - other` is the move `offset` followed by the opposite of the move `other`.
impl<By: Into<Offset>> Sub<By> for Offset {
    type Output = Self;

    #[inline]
    fn sub(self, other: By) -> Self {
        let Self { rows, cols } = other.into();
        Self::new(self.rows.wrapping_sub(rows), self.cols.wrapping_sub(cols))
    }
}

/// `offset -= other` is the same as `offset = offset - other`.
impl<By: Into<Offset>> SubAssign<By> for Offset {
    #[inline]
    fn sub_assign(&mut self, other: By) {
        *self = *self - other;
    }
}

/// `-offset` is the move of the same length in the opposite direction.
impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(self.rows.wrapping_neg(), self.cols.wrapping_neg())
    }
}

/// `offset * n` is the move `offset` repeated `n` times.
impl Mul<isize> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: isize) -> Self {
        Self::new(self.rows.wrapping_mul(times), self.cols.wrapping_mul(times))
    }
}
