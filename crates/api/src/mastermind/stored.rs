//! What a file holds already, so that a shell can tell whether replacing it would lose work.

use enigmi_formats::words::counted;
use enigmi_mastermind::{Rules, Strategy, Summary};

use super::strategies;
use crate::context::Context;
use crate::input::Input;

/// A whole strategy that was saved earlier.
#[derive(Debug)]
pub struct StoredStrategy(Summary);

impl StoredStrategy {
    /// `None` unless the file has a whole strategy for just these rules, in any notation.
    pub fn read(file: Input, rules: &Rules) -> Option<Self> {
        let strategy = strategies::read_beside(file, rules, &Context::default()).ok()?;
        if strategy.rules() != rules {
            return None;
        }
        strategy.verify().ok().map(Self)
    }

    /// How it is better than another strategy for the same rules, if it is: by its total, or else by its worst game.
    pub fn lead_over(&self, other: &Strategy) -> Option<String> {
        let own = &self.0;
        let Ok(other) = other.verify() else {
            return Some("a whole strategy, and this one has gaps".to_owned());
        };
        if own.total() < other.total() {
            let total = counted(own.total(), "guess");
            return Some(format!(
                "a better strategy, with {total} against {}",
                other.total()
            ));
        }
        let is_shallower = own.total() == other.total() && own.worst() < other.worst();
        is_shallower.then(|| {
            format!(
                "a better strategy, with a worst game of {} against {}",
                own.worst(),
                other.worst()
            )
        })
    }
}

/// How a stored certificate is better than another, if it claims more about the same rules and scope.
pub fn lead_of_certificate(stored: &str, other: &str) -> Option<String> {
    let (subject, bound) = claim_of(stored)?;
    let (other_subject, other_bound) = claim_of(other)?;
    // The one claim that is no number says that no strategy fits, which no bound surpasses.
    let height = |bound: &str| bound.parse().unwrap_or(u64::MAX);
    let is_better = subject == other_subject && height(bound) > height(other_bound);
    is_better.then(|| format!("a certificate that claims more, {bound} against {other_bound}"))
}

/// The lines above the claim, and its bound.
fn claim_of(certificate: &str) -> Option<(&str, &str)> {
    let (subject, rest) = certificate.split_once("\nclaim ")?;
    Some((subject, rest.split_whitespace().next()?))
}
