//! Nim arithmetic: the field on the integers below 2^64 whose sum is XOR.

use std::ops::{Add, Mul};

/// A Sprague-Grundy value. `+` is the nim sum and `*` the nim product.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The nimber whose product with this one is 1. Zero has none.
    pub fn inverse(self) -> Option<Self> {
        // The other nimbers form a group of order 2^64 - 1, so this is the power 2 + 4 + ... + 2^63.
        let squares = std::iter::successors(Some(self * self), |&power| Some(power * power));
        (self.0 != 0).then(|| squares.take(63).fold(Self(1), Mul::mul))
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "the nim sum is XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Mul for Nimber {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(product(self.0, other.0, 64))
    }
}

/// Splits both at `F = 2^(bits/2)`, where `F * F = F + F/2`.
fn product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let low_bits = (1 << half) - 1;
    let low = product(a & low_bits, b & low_bits, half);
    let high = product(a >> half, b >> half, half);
    let mixed = product((a ^ a >> half) & low_bits, (b ^ b >> half) & low_bits, half);
    (mixed ^ low) << half ^ low ^ product(high, 1 << (half - 1), half)
}
