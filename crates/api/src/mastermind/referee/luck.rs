//! How much of a total, and of a lead, the draw of the secrets can explain.

use crate::prelude::*;

/// The standard deviations that 19 draws in 20 stay within.
const DEVIATIONS: f64 = 1.96;

/// One player's total against another's, on the same secrets.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Lead {
    /// How many fewer guesses the one took. It is negative if that took more.
    pub guesses: i64,
    /// Between two equally good players, the lead stays within this in 19 draws of 20.
    pub margin: f64,
    /// Whether this one does.
    pub within_luck: bool,
}

/// Whether the secrets are a sample, or all that there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Luck {
    Sample,
    None,
}

impl Luck {
    /// The total that these games' player takes on average is within this of their total, in 19 draws of 20. One
    /// game tells nothing of that.
    pub fn margin(self, lengths: &[usize]) -> Option<f64> {
        if self == Self::None {
            return Some(0.0);
        }
        let games = lengths.len() as f64;
        let mean = lengths.iter().sum::<usize>() as f64 / games;
        let squares: f64 = lengths
            .iter()
            .map(|&length| (length as f64 - mean).powi(2))
            .sum();
        let variance = squares / (games - 1.0);
        (lengths.len() > 1).then(|| DEVIATIONS * (games * variance).sqrt())
    }

    /// Between equals each game's difference is as likely to have either sign, so the variance of their sum is the sum
    /// of their squares.
    pub fn lead(self, one: &[usize], other: &[usize]) -> Lead {
        let differences = || {
            one.iter()
                .zip(other)
                .map(|(&one, &other)| other as i64 - one as i64)
        };
        let guesses: i64 = differences().sum();
        let squares: f64 = differences()
            .map(|difference| (difference as f64).powi(2))
            .sum();
        let margin = match self {
            Self::Sample => DEVIATIONS * squares.sqrt(),
            Self::None => 0.0,
        };
        Lead {
            guesses,
            margin,
            within_luck: self == Self::Sample && guesses.abs() as f64 <= margin,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn luck_passes_the_margins_once_in_twenty_draws() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut draw = || Vec::from_iter((0..100).map(|_| random.random_range(4..=8_usize)));
        let mut false_leads = 0;
        let mut missed_means = 0;
        for _ in 0..4000 {
            let (one, other) = (draw(), draw());
            false_leads += usize::from(!Luck::Sample.lead(&one, &other).within_luck);
            let error = one.iter().sum::<usize>().abs_diff(600) as f64;
            missed_means += usize::from(error > Luck::Sample.margin(&one).unwrap());
        }
        assert!((160..240).contains(&false_leads), "{false_leads}");
        assert!((160..250).contains(&missed_means), "{missed_means}");
    }

    #[test]
    fn few_games_prove_nothing_and_all_games_leave_no_luck() {
        assert!(Luck::Sample.lead(&[1, 1], &[2, 2]).within_luck);
        assert!(!Luck::Sample.lead(&[1; 4], &[2; 4]).within_luck);
        assert_eq!(Luck::Sample.margin(&[5]), None);
        let exact = Luck::None.lead(&[1, 3], &[2, 3]);
        assert_eq!(
            (exact.guesses, exact.margin, exact.within_luck),
            (1, 0.0, false)
        );
    }
}
