//! Floating point with a wide exponent: counts of layouts outgrow an `f64` at about 40×40.

use core::ops::{Add, AddAssign, Div, Mul};

/// 2<sup>256</sup>: a power of two, so that scaling by it is exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// The number `mantissa * BASE.pow(exponent)`, with the precision of an `f64`.
///
/// `mantissa` is at least one and below `BASE`, or else both fields are zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WideFloat {
    mantissa: f64,
    exponent: i32,
}

impl WideFloat {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    /// Takes a finite `value` that is not negative.
    pub fn new(value: f64) -> Self {
        let mut wide = Self { mantissa: value, exponent: 0 };
        while wide.mantissa >= BASE {
            wide = Self { mantissa: wide.mantissa / BASE, exponent: wide.exponent + 1 };
        }
        while wide.mantissa > 0.0 && wide.mantissa < 1.0 {
            wide = Self { mantissa: wide.mantissa * BASE, exponent: wide.exponent - 1 };
        }
        wide
    }

    /// Takes a `mantissa` that is zero, or from one up to `BASE` squared.
    pub(super) fn normalised(mantissa: f64, exponent: i32) -> Self {
        if mantissa >= BASE {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        } else {
            Self { mantissa, exponent: if mantissa == 0.0 { 0 } else { exponent } }
        }
    }

    /// The nearest `f64`, which may be zero or infinite.
    pub fn to_f64(self) -> f64 {
        let factor = if self.exponent < 0 { 1.0 / BASE } else { BASE };
        (0..self.exponent.unsigned_abs().min(6)).fold(self.mantissa, |value, _| value * factor)
    }
}

impl Add for WideFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.exponent == other.exponent {
            return Self::normalised(self.mantissa + other.mantissa, self.exponent);
        }
        let is_larger =
            other == Self::ZERO || (self.exponent > other.exponent && self != Self::ZERO);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        let carried =
            if large.exponent - small.exponent == 1 { small.mantissa / BASE } else { 0.0 };
        Self::normalised(large.mantissa + carried, large.exponent)
    }
}

impl AddAssign for WideFloat {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normalised(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

/// The divisor is not zero.
impl Div for WideFloat {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::normalised(self.mantissa / other.mantissa * BASE, self.exponent - other.exponent - 1)
    }
}
