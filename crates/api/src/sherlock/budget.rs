//! Which budget a request asks about.

use enigmi_sherlock::Curve;

use crate::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Budget {
    /// The instance's own.
    Stated,
    Given(u64),
    /// The least that matches so many instants.
    ForTarget(u64),
}

impl Budget {
    pub fn new(budget: Option<u64>, target: Option<u64>) -> Result<Self> {
        match (budget, target) {
            (None, None) => Ok(Self::Stated),
            (Some(budget), None) => Ok(Self::Given(budget)),
            (None, Some(target)) => Ok(Self::ForTarget(target)),
            (Some(_), Some(_)) => {
                let cause = "a budget and a target do not go together";
                Err(Error::usage("target", cause))
            }
        }
    }

    pub fn settle(self, stated: Option<u64>, curve: &Curve) -> Result<u64> {
        match self {
            Self::Stated => stated.ok_or_else(|| {
                Error::usage("budget", "only a file states how many disguises there are")
                    .with_help(phrase!("give a " budget ", or a " target " of instants to match"))
            }),
            Self::Given(budget) => Ok(budget),
            Self::ForTarget(target) => curve.budget_for(target).ok_or_else(|| {
                let instants = curve.instants();
                let cause = format!("no plan matches {target} instants: there are only {instants}");
                Error::new(Kind::Impossible, cause).in_field("target")
            }),
        }
    }
}
