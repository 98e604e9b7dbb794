//! Nim arithmetic: the field on the integers below 2^64 whose sum is XOR.

mod basis;
mod carryless;
pub(crate) mod lowering;
pub(crate) mod plain;

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{ParseError, bits};

/// A Sprague-Grundy value. `+` is the nim sum and `*` the nim product. It is serialised as a string of decimal
/// digits, since many readers of JSON round a number above 2^53.
///
/// ```
/// use enigmi_flip::Nimber;
///
/// assert_eq!(Nimber(5) + Nimber(6), Nimber(3));
/// assert_eq!(Nimber(24) * Nimber(17), Nimber(128));
/// assert_eq!(Nimber(6).checked_div(Nimber(5)), Some(Nimber(9)));
/// ```
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The value of a lost position.
    pub const ZERO: Self = Self(0);

    /// The nimbers below 2^(2^k) form a field. This is the 2^k of the smallest that holds this one.
    pub(crate) fn field_bits(self) -> u32 {
        let bits = u64::BITS - self.0.leading_zeros();
        bits.next_power_of_two()
    }

    /// The nimber whose product with this one is 1. Zero has none.
    pub fn inverse(self) -> Option<Self> {
        if self == Self::ZERO {
            return None;
        }
        // A small nimber lies in a small field, and so needs only a small power.
        let order = bits::lowest(self.field_bits() as usize);
        Some(self.pow(order - 1))
    }

    /// The quotient, unless `divisor` is zero.
    pub fn checked_div(self, divisor: Self) -> Option<Self> {
        Some(self * divisor.inverse()?)
    }

    /// The product of `exponent` copies.
    #[must_use]
    pub fn pow(self, exponent: u64) -> Self {
        let Some(top_bit) = exponent.checked_ilog2() else {
            return Self(1);
        };
        let base = basis::to_polynomial(self.0);
        let mut power = base;
        for bit in (0..top_bit).rev() {
            power = carryless::product(power, power);
            if bits::contains(exponent, bit) {
                power = carryless::product(power, base);
            }
        }
        Self(basis::from_polynomial(power))
    }

    /// The one nimber whose square this is.
    #[must_use]
    pub fn sqrt(self) -> Self {
        self.pow(1 << 63)
    }
}

impl Add for Nimber {
    type Output = Self;

    #[inline]
    #[expect(clippy::suspicious_arithmetic_impl, reason = "the nim sum is XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl AddAssign for Nimber {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let a = basis::to_polynomial(self.0);
        let b = basis::to_polynomial(other.0);
        Self(basis::from_polynomial(carryless::product(a, b)))
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Nimber {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const ERROR: ParseError = ParseError::expected("a whole number from 0 to 2^64 - 1");
        text.trim().parse().map(Self).map_err(|_| ERROR)
    }
}
