//! The nim product from its definition.
//!
//! Each factor is split into halves and multiplied out as in Karatsuba's method, which takes four products of half the
//! width. That is slow, but it can run at compile time, where it builds the tables of the fast product.
//!
//! ```text
//! F = 4, F * F = F + 2     5 * 9 = (F + 1)(2F + 1) = 2(F + 2) + 3F + 1 = F + 2 = 6      since 2 * 2 = 3
//! ```

/// Splits both factors at `F = 2^(bits/2)`, whose product with anything smaller is the ordinary one, and whose square
/// is `F + F/2`.
pub(crate) const fn product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let low_bits = (1 << half) - 1;
    let low = product(a & low_bits, b & low_bits, half);
    let high = product(a >> half, b >> half, half);
    let a_halves = (a ^ (a >> half)) & low_bits;
    let b_halves = (b ^ (b >> half)) & low_bits;
    let mixed = product(a_halves, b_halves, half);
    let upper = mixed ^ low;
    let lower = low ^ product(high, 1 << (half - 1), half);
    (upper << half) ^ lower
}
