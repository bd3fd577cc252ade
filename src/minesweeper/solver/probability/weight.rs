//! Numbers of layouts, and the chances that they give.

use core::ops::{Add, AddAssign, Div, Mul};

use super::wide_float::WideFloat;

/// With no more unknown cells than this, every count of layouts fits in an `f64`.
pub(crate) const MAX_CELLS_FOR_F64: usize = 1_000;

/// A number of layouts: an `f64` where that is enough, since it is quicker, or a [`WideFloat`].
///
/// Nothing is subtracted and nothing underflows, so a weight is zero only if it counts no layout.
pub(crate) trait Weight:
    Copy + PartialEq + Add<Output = Self> + AddAssign + Mul<Output = Self> + Div<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn from_count(count: usize) -> Self;

    /// The nearest `f64`, which may be zero or infinite.
    fn to_f64(self) -> f64;

    fn widen(self) -> WideFloat;
}

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline]
    #[expect(clippy::cast_precision_loss, reason = "counts of cells are far below 2^53")]
    fn from_count(count: usize) -> Self {
        // Processors convert a signed number in one instruction.
        count.cast_signed() as f64
    }

    fn to_f64(self) -> f64 {
        self
    }

    fn widen(self) -> WideFloat {
        WideFloat::new(self)
    }
}

impl Weight for WideFloat {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    fn from_count(count: usize) -> Self {
        Self::normalised(f64::from_count(count), 0)
    }

    fn widen(self) -> Self {
        self
    }

    fn to_f64(self) -> f64 {
        self.to_f64()
    }
}

/// How often interchangeable cells are mined and safe, summed apart so that zero is exact.
pub(super) struct Tally<W> {
    mined: W,
    safe: W,
}

impl<W: Weight> Tally<W> {
    pub const NONE: Self = Self { mined: W::ZERO, safe: W::ZERO };

    /// Counts `layouts` that have the given numbers of `mines` and of `safe` cells.
    pub fn add(&mut self, layouts: W, mines: usize, safe: usize) {
        self.mined += layouts * W::from_count(mines);
        self.safe += layouts * W::from_count(safe);
    }

    /// The chance of a mine in each cell. It is 0.0 or 1.0 only if that is certain.
    pub fn chance(&self) -> f64 {
        if self.mined == W::ZERO {
            0.0
        } else if self.safe == W::ZERO {
            1.0
        } else {
            let chance = (self.mined / (self.mined + self.safe)).to_f64();
            chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
        }
    }
}

/// A binomial coefficient. The next one asked for is usually a few steps away.
pub(super) struct Binomial<W> {
    all: usize,
    chosen: usize,
    value: W,
}

impl<W: Weight> Binomial<W> {
    pub fn new() -> Self {
        Self { all: 0, chosen: 0, value: W::ONE }
    }

    /// The ways to choose `chosen` things of `all`, which is no fewer.
    pub fn choose(&mut self, all: usize, chosen: usize) -> W {
        if self.chosen == 0 {
            self.all = all;
        }
        while self.all < all {
            self.all += 1;
            self.scale(self.all, self.all - self.chosen);
        }
        while self.chosen < chosen {
            self.scale(self.all - self.chosen, self.chosen + 1);
            self.chosen += 1;
        }
        while self.chosen > chosen {
            self.chosen -= 1;
            self.scale(self.chosen + 1, self.all - self.chosen);
        }
        while self.all > all {
            self.scale(self.all - self.chosen, self.all);
            self.all -= 1;
        }
        self.value
    }

    fn scale(&mut self, numerator: usize, denominator: usize) {
        self.value = self.value * W::from_count(numerator) / W::from_count(denominator);
    }
}

#[cfg(test)]
mod tests {
    use super::{Binomial, Tally, WideFloat};
    use crate::minesweeper::solver::probability::verdict;

    fn choose(all: usize, chosen: usize) -> WideFloat {
        Binomial::new().choose(all, chosen)
    }

    #[test]
    fn binomials_keep_pascals_rule_far_beyond_f64() {
        let mut walking = Binomial::<WideFloat>::new();
        for (all, chosen) in [(260, 130), (5, 2), (90_000, 18_000), (2_000, 700)] {
            let sum = walking.choose(all - 1, chosen) + walking.choose(all - 1, chosen - 1);
            let ratio = (sum / choose(all, chosen)).to_f64();
            assert!((ratio - 1.0).abs() < 1e-12, "{all} choose {chosen}: {ratio}");
        }
    }

    #[test]
    fn a_tiny_weight_is_not_zero() {
        let (zero, one) = (WideFloat::ZERO, WideFloat::ONE);
        let tiny = one / choose(9_000, 4_000);
        assert!(tiny.to_f64() == 0.0 && tiny * tiny != zero);
        assert_eq!((tiny + zero, zero + tiny), (tiny, tiny));
        assert_eq!((tiny * zero, tiny + one), (zero, one));
    }

    #[test]
    fn rounding_never_makes_a_certainty() {
        let (few, many) = (WideFloat::ONE, choose(9_000, 4_000));
        assert_eq!(verdict(Tally { mined: few, safe: many }.chance()), None);
        assert_eq!(verdict(Tally { mined: many, safe: few }.chance()), None);
    }
}
