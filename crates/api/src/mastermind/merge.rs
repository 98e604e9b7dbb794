//! Joining the parts of a search or a proof.

use std::sync::Arc;

use enigmi_formats::words::counted;
use enigmi_mastermind::{Share, Strategy};

use super::choice::RulesChoice;
use super::join::Join;
use super::report::Report;
use super::search::Budget;
use super::state::{SEARCH_PART, State};
use super::strategies;
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::input::Input;
use crate::operation::Operation;
use crate::store::Store;

const MOST_PARTS_NAMED: usize = 8;

/// Asks for the best strategy that can be pieced together from several with one opening, or for the proof that the
/// parts in a state add up to.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct MergeRequest {
    /// Strategy files, whole or parts.
    pub files: Vec<Input>,
    /// The states of parts. A proof goes on in the first.
    pub states: Vec<Arc<dyn Store>>,
    /// Go ahead even if a part is missing.
    pub allow_missing: bool,
    /// For closing the gaps in a proof.
    pub budget: Budget,
    /// Leave a certificate of the proof for [`Context::take_certificate`].
    pub certify: bool,
}

/// Strategies, and what messages call them.
#[derive(Default)]
struct Parts {
    names: Vec<String>,
    strategies: Vec<Strategy>,
}

impl Operation for MergeRequest {
    type Output = Report;

    fn run(mut self, context: &Context) -> Result<Report> {
        let mut states: Vec<State> = Vec::new();
        for store in std::mem::take(&mut self.states) {
            states.push(State::existing(store, states.first())?);
        }
        let round_of = |state: &State| match state.round()? {
            Some(round) => Ok(Some(round)),
            None => state.round_without_plan(),
        };
        let round = states.first().map(round_of).transpose()?;
        match round.flatten() {
            Some(round) => {
                let join = Join {
                    states: &states,
                    round,
                    budget: self.budget,
                    certify: self.certify,
                };
                self.join_proof(join, context)
            }
            None => self.merge_strategies(&states, context),
        }
    }
}

impl MergeRequest {
    fn join_proof(self, join: Join<'_>, context: &Context) -> Result<Report> {
        if let Some(file) = self.files.first() {
            let name = file.name(strategies::ROLE);
            let cause = format!("{name} is no state, and a proof is joined from its states alone");
            return Err(Error::new(Kind::Usage, cause));
        }
        let (missing, longest) = join.take_stock()?;
        let complaint = match join.round.number {
            1 => "no run has finished part".to_owned(),
            round => format!("under the plan of round {round}, no run has finished part"),
        };
        self.refuse_missing(&missing, &complaint, context)?;
        join.run(longest, context)
    }

    fn merge_strategies(mut self, states: &[State], context: &Context) -> Result<Report> {
        if self.certify {
            let help = "run each part with `strategy` optimal and `state`, and merge that folder";
            let error = Error::new(Kind::Usage, "only the parts of a proof give a certificate");
            return Err(error.in_field("certificate").with_help(help));
        }
        let mut parts = Parts::default();
        for state in states {
            parts.add_those_of(state)?;
        }
        for file in std::mem::take(&mut self.files) {
            parts.add_file(file, context)?;
        }
        let Parts { names, strategies } = parts;
        let merged = Strategy::try_merge(&strategies, context.begin("Merging"))?;
        let merged = merged.map_err(|error| match error.index() {
            Some(index) => Error::bad_input(format!("cannot merge {}: {error}", names[index])),
            None => Error::bad_input(error),
        })?;

        self.refuse_missing(&merged.missing, "no file holds part", context)?;
        for (name, strategy) in names.iter().zip(&strategies) {
            if let Some(part) = strategy.part().filter(|part| !part.finished) {
                context.note(format_args!(
                    "{name} holds part {}, whose search did not finish",
                    part.share
                ));
            }
        }
        let report = Report::replay(Arc::new(merged.strategy), context.begin("Replaying"))?;
        let caps = strategies
            .iter()
            .filter_map(|part| part.part()?.max_guesses);
        if let Some(cap) = caps.min().filter(|&cap| report.worst > cap.into()) {
            let worst = counted(report.worst, "guess");
            let cause =
                format!("the parts were to keep within {cap}, but together they need {worst}");
            let error = Error::new(Kind::Unsettled, cause).in_field("max_guesses");
            return Err(error.with_help("give the parts more time, or a higher `max_guesses`"));
        }
        Ok(report)
    }

    fn refuse_missing(&self, missing: &[Share], complaint: &str, context: &Context) -> Result {
        if missing.is_empty() {
            return Ok(());
        }
        let (named, others) = missing.split_at(missing.len().min(MOST_PARTS_NAMED));
        let mut shares = Vec::from_iter(named.iter().map(Share::to_string));
        if !others.is_empty() {
            shares.push(format!("{} more", others.len()));
        }
        let cause = format!("{complaint} {}", shares.join(" or "));
        if !self.allow_missing {
            return Err(
                Error::bad_input(cause).with_help("run what is missing, or pass `allow_missing`")
            );
        }
        context.note(cause);
        Ok(())
    }
}

impl Parts {
    fn add_file(&mut self, file: Input, context: &Context) -> Result {
        self.names.push(file.name(strategies::ROLE));
        self.strategies.push(match self.strategies.first() {
            Some(first) => strategies::read_beside(file, first.rules(), context)?,
            None => strategies::read(file, &RulesChoice::default(), context)?,
        });
        Ok(())
    }

    fn add_those_of(&mut self, state: &State) -> Result {
        let names = state.tracks(SEARCH_PART)?;
        if names.is_empty() {
            let cause = format!("no part has been run in {}", state.name());
            return Err(Error::bad_input(cause)
                .with_help("to go on with its work, run the same build again"));
        }
        for name in names {
            let record = state.record(&name)?.unwrap_or_default();
            let Some(checkpoint) = record.search else {
                continue;
            };
            let mut strategy = checkpoint.strategy().clone();
            if record.finished {
                strategy.finish_part();
            }
            self.names.push(state.name_of_track(&name));
            self.strategies.push(strategy);
        }
        Ok(())
    }
}
