//! The eight directions and their turns.

use core::ops::{Mul, Neg};

use super::Offset;

/// One of the eight directions from a cell to the cells around it. `Up` points towards row 0.
///
/// `direction as usize` gives the index of a direction in [`EIGHT`](Self::EIGHT). `Up` is 0, and
/// the numbers rise clockwise to 7. The directions in [`FOUR`](Self::FOUR) therefore give 0, 2, 4
/// and 6. Divide those numbers by two to index an array of four elements.
///
/// With the `serde` feature, a direction is saved as an enum with the variant names below.
///
/// ```
/// use gridpuzzle::{Direction, Grid, Pos};
///
/// let room: Grid<char> = ".#\n..".parse()?;
/// let (guard, mut facing) = (Pos::new(0, 0), Direction::Right);
/// if room.get(guard + facing) == Some(&'#') {
///     facing = facing.turn_right();
/// }
/// assert_eq!(facing, Direction::Down);
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// North.
    Up,
    /// North-east.
    UpRight,
    /// East.
    Right,
    /// South-east.
    DownRight,
    /// South.
    Down,
    /// South-west.
    DownLeft,
    /// West.
    Left,
    /// North-west.
    UpLeft,
}

impl Direction {
    /// The four horizontal and vertical directions, clockwise from `Up`.
    pub const FOUR: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// All eight directions, clockwise from `Up`.
    pub const EIGHT: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// Returns the direction that a character stands for, or `None` if it stands for no direction.
    ///
    /// The character may be one of the arrows `^`, `v`, `<` and `>`, or one of the initials `U`,
    /// `D`, `L` and `R`. Letters may be in upper or lower case.
    ///
    /// ```
    /// use gridpuzzle::{Direction, Pos};
    ///
    /// let mut moves = ">>v\nDl".chars().filter_map(Direction::from_char);
    /// assert_eq!(moves.try_fold(Pos::new(0, 0), Pos::checked_add), Some(Pos::new(2, 1)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_char(c: char) -> Option<Self> {
        match c.to_ascii_uppercase() {
            '^' | 'U' => Some(Self::Up),
            'V' | 'D' => Some(Self::Down),
            '<' | 'L' => Some(Self::Left),
            '>' | 'R' => Some(Self::Right),
            _ => None,
        }
    }

    /// Returns this direction turned 90° clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        self.clockwise(2)
    }

    /// Returns this direction turned 90° anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        self.clockwise(6)
    }

    /// Returns this direction turned 45° clockwise. For example, `Up` becomes `UpRight`.
    #[inline]
    #[must_use]
    pub const fn veer_right(self) -> Self {
        self.clockwise(1)
    }

    /// Returns this direction turned 45° anticlockwise. For example, `Up` becomes `UpLeft`.
    #[inline]
    #[must_use]
    pub const fn veer_left(self) -> Self {
        self.clockwise(7)
    }

    /// Returns the opposite direction. You can also write `-direction`.
    #[inline]
    #[must_use]
    #[doc(alias = "opposite")]
    pub const fn reverse(self) -> Self {
        self.clockwise(4)
    }

    #[inline]
    const fn clockwise(self, eighths: usize) -> Self {
        Self::EIGHT[(self as usize + eighths) % 8]
    }
}

impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(-1, 0),
            Direction::UpRight => Self::new(-1, 1),
            Direction::Right => Self::new(0, 1),
            Direction::DownRight => Self::new(1, 1),
            Direction::Down => Self::new(1, 0),
            Direction::DownLeft => Self::new(1, -1),
            Direction::Left => Self::new(0, -1),
            Direction::UpLeft => Self::new(-1, -1),
        }
    }
}

/// `-direction` is the opposite direction. It is the same as [`Direction::reverse`].
impl Neg for Direction {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.reverse()
    }
}

/// `direction * n` is the [`Offset`] of `n` steps in that direction.
impl Mul<isize> for Direction {
    type Output = Offset;

    #[inline]
    fn mul(self, times: isize) -> Offset {
        Offset::from(self) * times
    }
}
