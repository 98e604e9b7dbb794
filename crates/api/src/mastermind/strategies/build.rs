//! Building a strategy for every secret.

use std::path::PathBuf;

use enigmi_formats::Phrase;
use enigmi_mastermind::driver::{Objective, State, Task};
use enigmi_mastermind::{Search, Share};

use super::method::Method;
use super::report::Report;
use super::scope::Scope;
use super::search::BudgetChoice;
use super::{search, source};
use crate::files::StateFolder;
use crate::mastermind::rules::RulesChoice;
use crate::options::ready;
use crate::prelude::*;

/// Build a strategy for every secret, and give its totals.
///
/// A search runs for a minute unless you limit it, and a proof runs to its end. If you stop either, you get the best
/// strategy so far.
#[derive(Debug, Default, Args, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BuildRequest {
    /// How to choose each guess.
    #[arg(long = "strategy", value_name = "NAME", value_enum, default_value_t)]
    #[serde(rename = "strategy")]
    pub method: Method,
    /// What `search` and `optimal` minimise.
    #[arg(long, value_name = "WHAT", value_enum, default_value_t)]
    pub objective: Objective,
    /// What a strategy that is made must keep to.
    #[command(flatten)]
    #[serde(flatten)]
    pub scope: Scope,
    /// When a search ends.
    #[command(flatten)]
    #[serde(flatten)]
    pub budget: BudgetChoice,
    /// Continue from a saved strategy, which may also be the output.
    #[arg(long, value_name = "FILE")]
    #[schemars(extend("keyword" = "start_from", "form" = Form::StrategyFile))]
    pub from: Option<Input>,
    /// Save the progress in this folder, so that running the same thing again continues it.
    #[arg(long, value_name = "DIR")]
    #[serde(deserialize_with = "ready::only")]
    #[schemars(extend("form" = Form::Path))]
    pub state: Option<PathBuf>,
    /// Do only part I of N, such as 2/8; `merge` joins the parts afterwards.
    #[arg(long, value_name = "I/N")]
    #[schemars(with = "Option<String>", extend("form" = Form::Part))]
    pub part: Option<Share>,
    /// Plan a proof in this many parts, and do none of them [default: the first part to run makes the plan]
    #[arg(long, value_name = "N")]
    pub parts: Option<u16>,
    /// Give the report a certificate of the proof.
    #[arg(skip)]
    #[serde(skip)]
    pub certify: bool,
    /// The rules.
    #[command(flatten)]
    pub rules: RulesChoice,
}

/// The five jobs that a [`BuildRequest`] can ask for.
enum Work {
    OneStep,
    /// Of the whole strategy, or of one share of its subtrees.
    LeastTotal(Option<Share>),
    LeastWorst,
    /// Only cut a proof into so many parts.
    PlanProof(Share),
    ProvePart(Share),
}

impl Operation for BuildRequest {
    type Output = Report;
    const PICTURE: Option<Draw<Report>> = Some(|it| Ok(it.to_svg()));

    fn work(mut self, context: &Context) -> Result<Report> {
        let driver = search::driver(self.budget.into(), context);
        let goal = self.method.goal();
        let ending = match self.choose_work()? {
            Work::OneStep => {
                let rules = self.rules.resolve_unweighted(context)?;
                let constraints = self.scope.constraints(&rules)?;
                return source::make(self.method, &rules, constraints, driver.budget, context);
            }
            Work::LeastTotal(share) => {
                let (mut search, state) = self.set_out(context)?;
                if let Some(share) = share {
                    search = search.with_share(share);
                }
                if self.certify {
                    search = search.with_certificate();
                }
                driver.least_total(search, goal, state.as_ref())?
            }
            Work::LeastWorst => {
                let (search, state) = self.set_out(context)?;
                if self.certify {
                    context.note(
                        phrase!("the certificate covers only the total; to certify the worst case too, \
                        prove again with " max_guesses " set to one guess fewer"),
                    );
                }
                driver.least_worst(search, goal, self.certify, state.as_ref())?
            }
            Work::PlanProof(shares) => {
                let (search, state) = self.set_out_in_state(context)?;
                let (ending, tasks) = driver.plan(search, shares, &state)?;
                let (tasks, parts) = (counted(tasks, "task"), counted(shares.count(), "part"));
                context.note(format!("{} has a plan of {tasks} in {parts}", state.name()));
                ending
            }
            Work::ProvePart(share) => {
                let (mut search, state) = self.set_out_in_state(context)?;
                if self.certify {
                    search = search.with_certificate();
                }
                let ending = driver.prove_part(search, share, &state)?;
                if ending.is_finished {
                    let name = state.name();
                    context.note(format!(
                        "part {share} is done, and its total is not the result; \
                        when all the parts are done, merge {name}"
                    ));
                }
                ending
            }
        };
        search::conclude(ending, self.certify, context)
    }
}

impl BuildRequest {
    fn choose_work(&self) -> Result<Work> {
        let refuse = |field, cause, help: Phrase| Err(Error::usage(field, cause).with_help(help));
        let is_proof = self.method == Method::Optimal;
        let is_in_parts = self.part.is_some() || self.parts.is_some();
        if self.objective == Objective::Worst && is_in_parts {
            let help = phrase!("give every part the same " max_guesses " instead");
            let cause = "a part does not know the worst case of the whole";
            return refuse("part", cause, help);
        }
        if self.certify && !is_proof {
            let help = phrase!("add " strategy " optimal");
            return refuse("certificate", "only a proof has a certificate", help);
        }
        let is_saved_proof = is_proof && self.state.is_some();
        if self.certify && self.parts.is_some() {
            let help = phrase!("ask for it with each " part ", or when you merge");
            return refuse("certificate", "a plan has no certificate", help);
        }
        if self.certify && self.part.is_some() && !is_saved_proof {
            let help = phrase!("give the parts a " state);
            return refuse(
                "certificate",
                "only a part of a planned proof has a certificate",
                help,
            );
        }
        Ok(match (self.parts, self.part) {
            (Some(count), None) if is_saved_proof => {
                Work::PlanProof(Share::new(1, count).map_err(|error| Error::usage("parts", error))?)
            }
            (Some(_), _) => {
                let help = phrase!("give " strategy " optimal and " state ", and leave out " part);
                let cause = "only a whole proof with a state is planned in parts";
                return refuse("parts", cause, help);
            }
            _ if !self.method.searches() => self.refuse_search_options().map(|()| Work::OneStep)?,
            (None, Some(share)) if is_saved_proof => Work::ProvePart(share),
            (None, share) => match self.objective {
                Objective::Total => Work::LeastTotal(share),
                Objective::Worst => Work::LeastWorst,
            },
        })
    }

    fn refuse_search_options(&self) -> Result {
        let options = [
            ("time", self.budget.time.is_some()),
            ("work", self.budget.work.is_some()),
            ("memory", self.budget.memory.is_some()),
            ("from", self.from.is_some()),
            ("part", self.part.is_some()),
            ("state", self.state.is_some()),
            ("objective", self.objective != Objective::Total),
        ];
        let Some((field, _)) = options.iter().find(|(_, is_given)| *is_given) else {
            return Ok(());
        };
        let cause = format!("the options of a search do not apply to {}", self.method);
        let help =
            phrase!("leave out " [field] ", or add " strategy " search or " strategy " optimal");
        Err(Error::usage(field, cause).with_help(help))
    }

    fn set_out(&mut self, context: &Context) -> Result<(Search, Option<State>)> {
        let search = search::start_from(self.from.take(), &self.rules, &self.scope, context)?;
        if self.certify {
            search::check_certifiable(search.rules())?;
        }
        let task = Task {
            rules: search.rules().clone(),
            constraints: search.constraints(),
            objective: self.objective,
        };
        let open = |folder| State::for_task(StateFolder::at(folder), task);
        Ok((search, self.state.as_deref().map(open).transpose()?))
    }

    fn set_out_in_state(&mut self, context: &Context) -> Result<(Search, State)> {
        let (search, state) = self.set_out(context)?;
        let state = state.expect("this work is chosen only with a state");
        Ok((search, state))
    }
}
