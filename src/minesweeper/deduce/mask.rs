//! Sets of cells around a centre, as bits.
//!
//! ```text
//!  0  1  2  .  .      Rows are five bits apart, so a mask can be shifted to any centre
//!  5  6  7  .  .      within two cells, and what falls off a side lands on the unused bits.
//! 10 11 12            The centre is bit 6.
//! ```

use core::ops::{BitAnd, BitOr, Sub};

use crate::minesweeper::bits::set_bits;

/// An index into the padded board of a [`Knowledge`](super::Knowledge).
pub(crate) type CellId = usize;

const ROW_BITS: usize = 5;
const LAST_BIT: usize = 12;

/// Some of the eight cells around a centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mask(u16);

impl Mask {
    pub const EMPTY: Self = Self(0);

    /// The chosen neighbours, which are given in reading order.
    pub fn of(chosen: [bool; 8]) -> Self {
        let bits = Side::ALL.into_iter().zip(chosen);
        Self(bits.fold(0, |mask, (side, chosen)| mask | u16::from(chosen) << side.0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[expect(clippy::cast_possible_truncation, reason = "at most eight")]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn sides(self) -> impl Iterator<Item = Side> + Clone {
        set_bits(self.0.into()).map(Side)
    }

    /// The cells that are also in `other`, whose centre is `rows` down and `cols` to the right.
    pub fn shared_with(self, other: Self, rows: isize, cols: isize) -> Self {
        let shift = LAST_BIT.wrapping_add_signed(rows * ROW_BITS.cast_signed() + cols);
        #[expect(clippy::cast_possible_truncation, reason = "drops cells that are out of reach")]
        let shifted = (u64::from(other.0) << shift >> LAST_BIT) as u16;
        self & Self(shifted)
    }

    /// Takes away `other`, whose centre is reached by going back over `second` and then `first`.
    pub fn without(self, other: Self, first: Side, second: Side) -> Self {
        #[expect(clippy::cast_possible_truncation, reason = "drops cells that are out of reach")]
        let shifted = (u32::from(other.0) << LAST_BIT >> (first.0 + second.0)) as u16;
        self - Self(shifted)
    }

    /// A name for this set that is the same from each `side` of a common centre.
    pub fn seen_from(self, side: Side) -> u32 {
        u32::from(self.0) << side.0
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Mask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// One of the eight cells around a centre, as its bit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side(usize);

impl Side {
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(5), Self(7), Self(10), Self(11), Self(12)];

    pub fn opposite(self) -> Self {
        Self(LAST_BIT - self.0)
    }

    /// The cell on this side of `centre`, on a board whose rows are `stride` apart.
    pub fn of(self, centre: CellId, stride: usize) -> CellId {
        centre + self.0 / ROW_BITS * stride + self.0 % ROW_BITS - stride - 1
    }
}

impl From<Side> for Mask {
    fn from(side: Side) -> Self {
        Self(1 << side.0)
    }
}

/// A mask at its place on the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellSet {
    pub centre: CellId,
    pub mask: Mask,
    pub stride: usize,
}

impl CellSet {
    pub fn len(self) -> usize {
        self.mask.len().into()
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = CellId> + Clone {
        self.mask.sides().map(move |side| side.of(self.centre, self.stride))
    }
}
