//! What each one-step rule minimises, in integers, so that equal partitions compare equal on every machine.

use crate::OneStep;

const LOG_FRACTION_BITS: u32 = 32;

/// The cost of a partition under one rule.
pub(crate) struct Costs {
    pub kind: OneStep,
    of_size: Vec<u64>,
}

impl Costs {
    /// For parts of up to `largest` secrets.
    pub fn new(kind: OneStep, largest: usize) -> Self {
        let sizes = 0..=largest as u64;
        let of_size = match kind {
            OneStep::First | OneStep::Knuth => sizes.collect(),
            OneStep::MostParts => sizes.map(|size| size.saturating_sub(1)).collect(),
            OneStep::ExpectedSize => sizes.map(|size| size * size.saturating_sub(1) / 2).collect(),
            OneStep::Entropy => sizes.zip(logarithms(largest)).map(|(size, log)| size * log).collect(),
        };
        Self { kind, of_size }
    }

    pub fn of_size(&self, size: usize) -> u64 {
        self.of_size[size]
    }

    /// The cost of parts with these sizes.
    pub fn of(&self, sizes: &[u32]) -> u64 {
        sizes.iter().fold(0, |cost, &size| self.with(cost, size, 1))
    }

    /// `cost` with `count` more parts of one size.
    #[inline]
    pub fn with(&self, cost: u64, size: u32, count: u32) -> u64 {
        match self.kind {
            _ if count == 0 => cost,
            OneStep::Knuth => cost.max(size.into()),
            _ => cost + u64::from(count) * self.of_size[size as usize],
        }
    }

    /// How many low bits to drop from a cost so that a part of 15 secrets costs less than 256.
    pub fn coarsening(&self) -> u32 {
        if self.kind == OneStep::Entropy { LOG_FRACTION_BITS - 2 } else { 0 }
    }
}

/// Base 2 logarithms in fixed point. Each is the sum of those of its prime factors, so products that are equal have
/// exactly equal logarithms: parts of 4, 1, 1, 1, 1 tie with parts of 2, 2, 2, 2.
pub(crate) fn logarithms(largest: usize) -> Vec<u64> {
    let mut logs = vec![0; largest + 1];
    for prime in 2..=largest {
        if logs[prime] == 0 {
            let log = logarithm(prime as u64);
            for power in std::iter::successors(Some(prime), |power| power.checked_mul(prime).filter(|&p| p <= largest))
            {
                logs.iter_mut().step_by(power).skip(1).for_each(|sum| *sum += log);
            }
        }
    }
    logs
}

/// Squaring a number doubles its logarithm, which brings out one bit at a time.
fn logarithm(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = u128::from(number) << (62 - log);
    for _ in 0..LOG_FRACTION_BITS {
        mantissa = (mantissa * mantissa) >> 62;
        let bit = mantissa >> 63;
        mantissa >>= bit;
        log = log << 1 | bit as u64;
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_close_and_add_exactly() {
        let logs = logarithms(5000);
        for (number, &log) in logs.iter().enumerate().skip(1) {
            assert!((log as f64 / 2_f64.powi(32) - (number as f64).log2()).abs() < 1e-8, "{number}");
        }
        assert_eq!(logs[63 * 75], logs[45] + logs[105]);
    }
}
