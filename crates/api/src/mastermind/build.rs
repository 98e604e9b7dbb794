//! Building a strategy for every secret.

use std::sync::Arc;

use enigmi_mastermind::Share;

use super::choice::RulesChoice;
use super::method::Method;
use super::objective::Objective;
use super::report::Report;
use super::scope::Scope;
use super::search::{self, Budget};
use super::state::State;
use super::state::task::Task;
use super::{outset, spread, strategies, worst};
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::input::Input;
use crate::operation::Operation;
use crate::store::Store;

/// Asks for a strategy. Cancelling a search or a proof ends it early, with the best strategy so far.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct BuildRequest {
    /// The rules.
    pub rules: RulesChoice,
    /// How to choose each guess.
    pub method: Method,
    /// What a search makes least.
    pub objective: Objective,
    /// What the strategy must keep to.
    pub scope: Scope,
    /// When a search ends.
    pub budget: Budget,
    /// A strategy file to continue from.
    pub from: Option<Input>,
    /// Work on only this share: of the subtrees, or with `state` and [`Method::Optimal`] of the proof.
    pub part: Option<Share>,
    /// What the file for this part's result holds now. An unfinished run of the same part is not thrown away.
    pub earlier: Option<Input>,
    /// Where to keep the progress, and to go on from. The shell calls [`Context::save_state`] meanwhile.
    pub state: Option<Arc<dyn Store>>,
    /// Only plan the proof in `state`, in so many parts.
    pub parts: Option<u16>,
    /// Leave a certificate of the proof, finished or not, for [`Context::take_certificate`].
    pub certify: bool,
}

impl Operation for BuildRequest {
    type Output = Report;

    fn run(self, context: &Context) -> Result<Report> {
        self.refuse_clashes()?;
        if self.method.searches() {
            self.search(context)
        } else {
            self.build_in_one_step(context)
        }
    }
}

impl BuildRequest {
    fn build_in_one_step(self, context: &Context) -> Result<Report> {
        self.refuse_search_options()?;
        let rules = self.rules.resolve(context)?;
        let constraints = self.scope.constraints(&rules)?;
        strategies::make(self.method, &rules, constraints, &self.budget, context)
    }

    fn refuse_clashes(&self) -> Result {
        let refuse = |field, cause, help| {
            Err(Error::new(Kind::Usage, cause)
                .in_field(field)
                .with_help(help))
        };
        let is_proof = self.method == Method::Optimal;
        let is_in_parts = self.part.is_some() || self.parts.is_some();
        if self.objective == Objective::Worst && is_in_parts {
            let help = "give every part the same `max_guesses` instead";
            return refuse(
                "part",
                "a part does not know the worst case of the whole",
                help,
            );
        }
        if self.certify && !is_proof {
            return refuse(
                "certificate",
                "only a proof has a certificate",
                "add `strategy` optimal",
            );
        }
        if self.certify && is_in_parts {
            let help = "give the parts a `state`, and ask for the certificate when you merge that";
            return refuse("certificate", "a part proves nothing about the whole", help);
        }
        if self.parts.is_some() && (!is_proof || self.state.is_none() || self.part.is_some()) {
            let help = "give `strategy` optimal and `state`, and leave out `part`";
            return refuse(
                "parts",
                "only a whole proof with a state is planned in parts",
                help,
            );
        }
        Ok(())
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
        let help = format!("leave out `{field}`, or add `strategy` search or `strategy` optimal");
        Err(Error::new(Kind::Usage, cause)
            .in_field(field)
            .with_help(help))
    }

    fn search(mut self, context: &Context) -> Result<Report> {
        let mut search = outset::search_from(self.from.take(), &self.rules, &self.scope, context)?;
        let task = Task {
            rules: search.rules().clone(),
            scope: Scope::of(search.rules(), search.constraints()),
            objective: self.objective,
        };
        let state = self.state.take().map(|store| State::for_task(store, task));
        let state = state.transpose()?;
        let budget = &self.budget;

        match (&state, self.part, self.parts) {
            (Some(state), _, Some(count)) => {
                let shares = Share::new(1, count).map_err(Error::bad_input)?;
                return spread::plan(search, shares, budget, state, context);
            }
            (Some(state), Some(share), _) if self.method == Method::Optimal => {
                return spread::prove_part(search, share, budget, state, context);
            }
            (_, Some(share), _) => search = search.with_share(share),
            (_, None, _) => {}
        }
        if let (None, Some(share), Some(file)) = (&state, self.part, self.earlier) {
            search = outset::keep_progress(search, share, file, context)?;
        }
        let state = state.as_ref();
        if self.objective == Objective::Worst {
            return worst::run(search, self.method, budget, self.certify, state, context);
        }
        if self.certify {
            search = search.with_certificate();
        }
        search::run(search, self.method, budget, state, context)
    }
}
