//! Products of polynomials over two elements, modulo `x^64 + x^4 + x^3 + x + 1`.
//!
//! Each bit is a coefficient, so this is long multiplication with XOR in place of addition. It takes one instruction
//! where the processor has `pclmulqdq`, and 16 look-ups elsewhere. A few shifts then fold the upper 64 bits back in.
//!
//! ```text
//! 11 * 11     = 110 ^ 11 = 101      (x + 1)^2 = x^2 + 1, since nothing carries
//! x^63 * x    = 11011               x^64 folds back as x^4 + x^3 + x + 1
//! ```

#[inline(always)]
pub(super) fn product(a: u64, b: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("pclmulqdq") {
        #[expect(
            unsafe_code,
            reason = "no safe wrapper reaches this instruction, and it is several times faster"
        )]
        // SAFETY: the function needs nothing but the instruction, which was just detected.
        return reduce(unsafe { multiply_in_hardware(a, b) });
    }
    reduce(multiply(a, b))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "pclmulqdq")]
fn multiply_in_hardware(a: u64, b: u64) -> u128 {
    use std::arch::x86_64::{
        _mm_clmulepi64_si128, _mm_cvtsi64_si128, _mm_cvtsi128_si64, _mm_unpackhi_epi64,
    };
    let full = _mm_clmulepi64_si128::<0>(_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
    let low = _mm_cvtsi128_si64(full) as u64;
    let high = _mm_cvtsi128_si64(_mm_unpackhi_epi64(full, full)) as u64;
    u128::from(high) << 64 | u128::from(low)
}

/// Long multiplication, four bits at a time.
fn multiply(a: u64, b: u64) -> u128 {
    let mut multiples = [0; 16];
    for digit in 1..16 {
        let doubled = multiples[digit / 2] << 1;
        let if_odd = if digit % 2 == 1 { a } else { 0 };
        multiples[digit] = doubled ^ u128::from(if_odd);
    }
    let mut sum = 0;
    for place in (0..16).rev() {
        let digit = (b >> (4 * place)) & 15;
        sum = (sum << 4) ^ multiples[digit as usize];
    }
    sum
}

#[inline]
fn reduce(full: u128) -> u64 {
    let high = (full >> 64) as u64;
    let high = high ^ (high >> 60) ^ (high >> 61) ^ (high >> 63);
    full as u64 ^ high ^ (high << 1) ^ (high << 3) ^ (high << 4)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{basis, plain};
    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn hardware_and_portable_products_match_the_definition(a: u64, b: u64) {
            let p = basis::to_polynomial(a);
            let q = basis::to_polynomial(b);
            prop_assert_eq!(basis::from_polynomial(product(p, q)), plain::product(a, b, 64));
            prop_assert_eq!(reduce(multiply(p, q)), product(p, q));
        }
    }
}
