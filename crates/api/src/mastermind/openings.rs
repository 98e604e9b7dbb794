//! Every kind of first guess, ranked by the strategy that follows it.

use enigmi_mastermind::{Code, Constraints, Job, Rules, Search};
use schemars::JsonSchema;
use serde::Serialize;

use super::choice::RulesChoice;
use super::method::Method;
use super::rules::check_few_guesses;
use super::scope::Scope;
use super::search::{self, Budget};
use super::strategies;
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::operation::Operation;

/// With more openings than this, each gets the least search.
const MOST_STUDIED: usize = 64;

/// Asks which first guess is best. Cancelling it leaves those that were tried by then, the likeliest first.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct OpeningsRequest {
    /// The rules.
    pub rules: RulesChoice,
    /// How to go on after each. Without this, small games are proven and others briefly searched.
    pub method: Option<Method>,
    /// What each strategy must keep to. It must not fix the opening.
    pub scope: Scope,
    /// For each opening.
    pub budget: Budget,
    /// Try only this many: those that leave the fewest secrets on average.
    pub top: Option<usize>,
}

/// First guesses, the best first.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Openings {
    /// One of each kind that was tried and for which a strategy was found.
    pub openings: Vec<Opening>,
    /// How many kinds there are.
    pub kinds: usize,
    /// The strategies that `proven` speaks of, besides their opening.
    pub scope: Scope,
    /// The game.
    #[serde(skip)]
    pub rules: Rules,
}

/// One first guess.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Opening {
    /// The lowest of its kind.
    pub guess: String,
    /// The guesses of all games together.
    pub total: u64,
    /// The guesses of the average game.
    pub mean: f64,
    /// The guesses of the longest game of that strategy.
    pub worst: usize,
    /// Whether no strategy with this opening has a smaller total.
    pub proven: bool,
}

impl Operation for OpeningsRequest {
    type Output = Openings;

    fn run(self, context: &Context) -> Result<Openings> {
        if self.scope.opening.is_some() {
            return Err(Error::new(Kind::Usage, "every opening is tried").in_field("opening"));
        }
        let rules = self.rules.resolve(context)?;
        check_few_guesses(&rules)?;
        let constraints = self.scope.constraints(&rules)?;
        let mut guesses =
            rules.try_kinds_of_opening(context.begin("Sorting the guesses into kinds"))?;
        guesses.retain(|&guess| !constraints.is_consistent() || rules.check_secret(guess).is_ok());
        let kinds = guesses.len();
        let mut guesses = likeliest_first(&rules, guesses, context.begin("Weighing the openings"))?;
        guesses.truncate(self.top.unwrap_or(kinds));

        let mut trials = self.trials(&rules, constraints, guesses.len());
        let mut openings = Vec::new();
        let mut impossible = 0;
        for (done, &guess) in guesses.iter().enumerate() {
            let step = format!("Opening {} of {}", done + 1, guesses.len());
            match context.in_step(step, || trials.play(guess, context)) {
                Ok(opening) => openings.push(opening),
                Err(error) if error.kind() == Kind::Interrupted && !openings.is_empty() => break,
                Err(error) if error.kind() == Kind::Impossible => {
                    impossible += 1;
                    context.note(error.cause());
                }
                Err(error) if error.kind() == Kind::Unsettled => context.note(error.cause()),
                Err(error) => return Err(error),
            }
        }
        if openings.is_empty() && impossible == kinds {
            return Err(search::impossible(&self.scope));
        }
        if openings.is_empty() {
            return Err(search::unsettled(Kind::Unsettled, &self.scope));
        }
        openings.sort_by_key(|opening| (opening.total, opening.worst));
        Ok(Openings {
            openings,
            kinds,
            scope: self.scope,
            rules,
        })
    }
}

impl OpeningsRequest {
    fn trials<'a>(&self, rules: &'a Rules, constraints: Constraints, count: usize) -> Trials<'a> {
        let is_small = count <= MOST_STUDIED && search::is_quick_to_prove(rules);
        let method = self.method.unwrap_or(if is_small {
            Method::Optimal
        } else {
            Method::Search
        });
        let mut budget = self.budget;
        if method == Method::Search {
            budget = budget.or_brief(rules);
            if count > MOST_STUDIED && self.budget.time.is_none() {
                budget.work = self.budget.work.or(Some(1));
            }
        }
        Trials {
            rules,
            constraints,
            method,
            budget,
            first: None,
        }
    }
}

struct Trials<'a> {
    rules: &'a Rules,
    constraints: Constraints,
    method: Method,
    budget: Budget,
    /// The others share its tables.
    first: Option<Search>,
}

impl Trials<'_> {
    fn play(&mut self, guess: Code, context: &Context) -> Result<Opening> {
        context.job().check()?;
        let constraints = self.constraints.opening(Some(guess));
        let report = if self.method.searches() {
            let first = match &mut self.first {
                Some(first) => first,
                empty => empty.insert(search::start(self.rules, constraints, context)?),
            };
            let search = first.try_afresh(constraints, context.begin("Preparing"))?;
            search::run(search, self.method, &self.budget, None, context)?
        } else {
            strategies::make(self.method, self.rules, constraints, &self.budget, context)?
        };
        Ok(Opening {
            guess: report.opening,
            total: report.total,
            mean: report.mean,
            worst: report.worst,
            proven: report.proven == Some(true),
        })
    }
}

/// By the secrets that each leaves on average.
fn likeliest_first(rules: &Rules, guesses: Vec<Code>, job: &Job) -> Result<Vec<Code>> {
    let secrets = Vec::from_iter(rules.secrets());
    job.expect(guesses.len() as u64);
    let mut weighed = Vec::new();
    for guess in guesses {
        job.check()?;
        let parts = rules.split(&secrets, guess)?;
        let squares: u64 = parts.values().map(|part| (part.len() as u64).pow(2)).sum();
        weighed.push((squares, guess));
        job.advance(1);
    }
    weighed.sort_unstable();
    Ok(weighed.into_iter().map(|(_, guess)| guess).collect())
}
