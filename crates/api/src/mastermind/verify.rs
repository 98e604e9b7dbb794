//! Checking a strategy against every secret.

use std::sync::Arc;

use enigmi_mastermind::Strategy;

use super::choice::RulesChoice;
use super::report::Report;
use super::scope::Scope;
use super::strategies::{self, Claimed};
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::input::Input;
use crate::operation::Operation;

/// Asks whether a strategy finds every secret, and in how many guesses. One that does not is an error of the kind
/// [`Kind::CheckFailed`], and so is a file with a count or a mark that is not so.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct VerifyRequest {
    /// A strategy file, in any notation. Without one, the default strategy for the rules.
    pub file: Option<Input>,
    /// What is chosen here must agree with a file that states its rules.
    pub rules: RulesChoice,
}

impl Operation for VerifyRequest {
    type Output = Report;

    fn run(self, context: &Context) -> Result<Report> {
        let Some(file) = self.file else {
            return replay(
                strategies::read_or_default(None, &self.rules, context)?,
                context,
            );
        };
        let Claimed {
            strategy,
            falsehood,
        } = strategies::read_claimed(file, &self.rules, context)?;
        let proven = strategy.proven_within();
        let report = replay(Arc::new(strategy.without_claim()), context)?;
        if let Some(error) = falsehood {
            let Report { total, secrets, .. } = report;
            return Err(error.with_help(format_args!(
                "the strategy itself finds all {secrets} secrets in {total} guesses; \
                 if the rules are right, `enigmi mastermind export` writes it with true counts"
            )));
        }
        if let Some(constraints) = proven {
            let among = Scope::of(report.strategy.rules(), constraints).qualifier();
            context.note(format_args!(
                "the file says that it was proven optimal{among}; a replay does not check that"
            ));
        }
        Ok(report)
    }
}

fn replay(strategy: Arc<Strategy>, context: &Context) -> Result<Report> {
    let totals = strategy.try_verify(context.begin("Replaying"))?;
    let totals = totals.map_err(|failure| {
        let secret = strategy.rules().spell(failure.game().secret);
        Error::new(Kind::CheckFailed, failure).on_secret(secret)
    })?;
    Ok(Report::new(strategy, totals))
}
