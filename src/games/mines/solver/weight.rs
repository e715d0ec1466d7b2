//! A number of layouts: as precise as an `f64`, but with no upper limit.
//!
//! Weights are only added and multiplied and are never fractions, so nothing cancels or
//! underflows: a weight is zero exactly when there is no layout. Certainties rest on that.

use std::ops::{Add, AddAssign, Mul};

/// 2^480, so that the product of two mantissas is still finite.
const BASE: f64 = f64::from_bits((1023 + 480) << 52);

/// `mantissa` × [`BASE`]^`exponent`. With an exponent, the mantissa is at least 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weight {
    mantissa: f64,
    exponent: u32,
}

impl Weight {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    fn new(mantissa: f64, exponent: u32) -> Self {
        if mantissa >= BASE {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        } else if exponent > 0 && mantissa < 1.0 {
            let exponent = if mantissa == 0.0 { 0 } else { exponent - 1 };
            Self { mantissa: mantissa * BASE, exponent }
        } else {
            Self { mantissa, exponent }
        }
    }

    /// The ways to choose `chosen` of `all`.
    pub fn choices(all: usize, chosen: usize) -> Self {
        match all.checked_sub(chosen) {
            Some(rest) => {
                (0..chosen.min(rest)).fold(Self::ONE, |ways, k| ways.next_choices(all, k))
            }
            None => Self::ZERO,
        }
    }

    /// From the ways to choose `chosen` of `all`, the ways to choose one more.
    pub fn next_choices(self, all: usize, chosen: usize) -> Self {
        let factor = all.saturating_sub(chosen) as f64 / (chosen + 1) as f64;
        Self::new(self.mantissa * factor, self.exponent)
    }

    pub fn times(self, factor: usize) -> Self {
        Self::new(self.mantissa * factor as f64, self.exponent)
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The quotient, which is 0 or infinite when an `f64` cannot hold it.
    pub fn over(self, other: Self) -> f64 {
        let quotient = self.mantissa / other.mantissa;
        let step = if self.exponent > other.exponent { BASE } else { 1.0 / BASE };
        (0..self.exponent.abs_diff(other.exponent).min(5)).fold(quotient, |value, _| value * step)
    }

    /// The chance of `self` against `other`: exactly 0 or 1 only if one of them is zero.
    pub fn against(self, other: Self) -> f64 {
        match (self.is_zero(), other.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.over(self + other).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
        }
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.exponent == other.exponent {
            return Self::new(self.mantissa + other.mantissa, self.exponent);
        }
        let (high, low) =
            if self.exponent > other.exponent { (self, other) } else { (other, self) };
        match high.exponent - low.exponent {
            1 => Self::new(high.mantissa + low.mantissa / BASE, high.exponent),
            _ => high,
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}
