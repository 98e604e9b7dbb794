//! Joining the parts of a search or a proof.

use enigmi_mastermind::driver::{DriverError, Join, State};
use enigmi_mastermind::{MergeError, Share, Strategy};

use super::report::Report;
use super::search::BudgetChoice;
use super::{notation, search};
use crate::files::StateFolder;
use crate::mastermind::rules::RulesChoice;
use crate::prelude::*;

const MOST_PARTS_NAMED: usize = 8;

/// Join strategies with one opening, keeping the better subtrees, or join the parts of a proof.
///
/// The parts of a proof may leave some of it undone. The merge works on that for the time given, or else for as long as
/// the slowest part took, a minute at least. Any rest is planned as another round.
#[derive(Debug, Default, Args, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MergeRequest {
    /// Strategies, whole or parts, or the folders that were the state of a build. A proof goes on in the first.
    #[arg(required = true, value_name = "FILES")]
    #[schemars(extend("form" = Form::StrategyPart))]
    pub parts: Vec<Input>,
    /// Go ahead even if a part is missing.
    #[arg(long)]
    pub allow_missing: bool,
    /// Give the report a certificate of the proof.
    #[arg(skip)]
    #[serde(skip)]
    pub certify: bool,
    /// When a search ends.
    #[command(flatten)]
    #[serde(flatten)]
    pub budget: BudgetChoice,
}

impl Operation for MergeRequest {
    type Output = Report;
    const PICTURE: Option<Draw<Report>> = Some(|it| Ok(it.to_svg()));

    fn work(mut self, context: &Context) -> Result<Report> {
        let mut states: Vec<State> = Vec::new();
        let mut files = Vec::new();
        for part in std::mem::take(&mut self.parts) {
            match part.path().filter(|path| path.is_dir()) {
                Some(folder) => {
                    states.push(State::existing(StateFolder::at(folder), states.first())?)
                }
                None => files.push(part),
            }
        }
        let Some(join) = Join::of(&states)? else {
            return self.merge_strategies(&states, files, context);
        };
        if let Some(file) = files.first() {
            let name = file.name_as(notation::ROLE);
            let cause = format!("{name} is no state, and a proof is joined from its states alone");
            return Err(Error::misuse(cause));
        }
        if self.certify {
            search::check_certifiable(states[0].rules())?;
        }
        let complaint = match join.round() {
            1 => "no run has finished part".to_owned(),
            round => format!("under the plan of round {round}, no run has finished part"),
        };
        self.refuse_missing(&join.missing()?, &complaint, context)?;
        let ending = join.run(search::driver(self.budget.into(), context));
        let ending = ending.map_err(|error| match error {
            DriverError::AnotherRound(_) if states.len() > 1 => {
                let first = states[0].name();
                let help = format!(
                    "give each part a copy of {first}, run every part again, and then merge"
                );
                Error::from(error).with_help(help)
            }
            _ => error.into(),
        })?;
        search::conclude(ending, self.certify, context)
    }
}

impl MergeRequest {
    fn merge_strategies(
        self,
        states: &[State],
        files: Vec<Input>,
        context: &Context,
    ) -> Result<Report> {
        if self.certify {
            let help = phrase!("run each part with " strategy " optimal and " state ", and merge that folder");
            let error = Error::misuse("only the parts of a proof give a certificate");
            return Err(error.in_field("certificate").with_help(help));
        }
        let mut parts: Vec<(String, Strategy)> = Vec::new();
        for state in states {
            parts.extend(state.parts_of_search()?);
        }
        for file in files {
            let name = file.name_as(notation::ROLE);
            let strategy = match parts.first() {
                Some((_, first)) => notation::read_beside(file, first.rules(), context)?,
                None => notation::read(file, &RulesChoice::default(), context)?,
            };
            parts.push((name, strategy));
        }
        let (names, strategies): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let merged = Strategy::merge(&strategies, context.begin("Merging"));
        let merged = merged.map_err(|error| match (error.index(), error) {
            (_, MergeError::Stopped(stopped)) => stopped.into(),
            (Some(index), error) => {
                Error::bad_input(format!("cannot merge {}: {error}", names[index]))
            }
            (None, error) => Error::bad_input(error),
        })?;
        self.refuse_missing(&merged.missing, "no file holds part", context)?;
        for (name, strategy) in names.iter().zip(&strategies) {
            if let Some(part) = strategy.part().filter(|part| !part.finished) {
                let share = part.share;
                context.note(format!(
                    "{name} holds part {share}, whose search did not finish"
                ));
            }
        }
        let report = Report::replay(merged.strategy, context)?;
        let caps = strategies
            .iter()
            .filter_map(|part| part.part()?.max_guesses);
        if let Some(cap) = caps.min().filter(|&cap| report.worst > cap.into()) {
            let worst = counted(report.worst, "guess");
            let cause =
                format!("the parts were to keep within {cap}, but together they need {worst}");
            let error = Error::new(Kind::Unsettled, cause).in_field("max_guesses");
            return Err(
                error.with_help(phrase!("give the parts more time, or a higher " max_guesses))
            );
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
            return Err(Error::bad_input(cause)
                .with_help(phrase!("run what is missing, or pass " allow_missing)));
        }
        context.note(cause);
        Ok(())
    }
}
