//! `enigmi mastermind build`

use std::path::PathBuf;

use enigmi_api::mastermind::{BuildRequest, Method, Objective, Report};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_disk::{Results, StateFolder};
use enigmi_mastermind::Share;

use super::options::{BudgetArgs, CapArgs, ConstraintArgs, ForceArgs, RulesArgs};
use super::report;
use crate::input::{self, limit};
use crate::output::{self, Console};
use crate::{choice, interrupt};

/// Build a strategy for every secret and print its totals
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("destination").args(["output", "state"]).multiple(true)))]
#[command(after_help = "\
Examples:
  enigmi mastermind build --pegs 4 --colors 6 --strategy knuth -o knuth.json
  enigmi mastermind build --pegs 4 --colors 6 --strategy optimal --objective worst
  enigmi mastermind build --colors 8 --strategy search --time 30s -o best.json
  enigmi mastermind build --colors 6 --strategy optimal --state 5x6 --certificate 5x6.cert")]
pub struct Build {
    /// How to choose each guess
    #[arg(long, value_name = "NAME", value_parser = choice::parser::<Method>(), default_value_t)]
    strategy: Method,

    /// What search and optimal make least
    #[arg(long, value_name = "WHAT", value_parser = choice::parser::<Objective>(), default_value_t)]
    objective: Objective,

    #[command(flatten)]
    constraints: ConstraintArgs,

    /// Save the strategy here, or - for standard output; a search saves as it goes
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    replacing: ForceArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    cap: CapArgs,

    /// Continue from a saved strategy, which may also be the output
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Keep the progress in this folder, so that the same command goes on after any stop
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,

    /// Do only share I of N of the work; `merge` joins the files, or for a proof the folder of --state
    #[arg(long, value_name = "I/N", requires = "destination")]
    part: Option<Share>,

    /// Only plan the proof in --state, in so many parts [default: the first part to run does this]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    parts: Option<u16>,

    /// With optimal, also write the strategy and the reasons why none is better; `check` verifies them
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Build {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        // The output is claimed before `--from` is read, so that no other run can improve that file in between.
        let lists = Vec::from_iter(self.rules.files());
        let mut results = Results::claim(
            &self.output,
            &self.certificate,
            &lists,
            self.from.as_deref(),
            self.replacing.force,
        )?;
        let mut request = self.request()?;
        request.earlier = self.part.and_then(|_| results.earlier());
        let outcome = if self.strategy.searches() {
            let _interruptible = interrupt::cancel_on_signal(context.job())?;
            results.saving_meanwhile(context, || output::run(request, context))
        } else {
            output::run(request, context)
        };
        let report = results.save(outcome, context, |file, text| {
            console.save_or_rescue(file, text)
        })?;
        report::print(console, &report)?;
        self.check_finished(&report, context)
    }

    fn request(&self) -> Result<BuildRequest> {
        let mut request = BuildRequest::default();
        request.rules = self
            .rules
            .choice_beside("the strategy", self.from.as_deref())?;
        request.method = self.strategy;
        request.objective = self.objective;
        request.scope = self.constraints.scope();
        request.scope.max_guesses = self.cap.max_guesses;
        request.budget = self.budget.budget();
        request.part = self.part;
        request.parts = self.parts;
        request.state = self.state.as_deref().map(StateFolder::at);
        request.certify = self.certificate.is_some();
        if let Some(path) = &self.from {
            request.from = Some(input::read_now(path, limit::STRATEGY)?);
        }
        Ok(request)
    }

    /// Ctrl-C is a proper end for a search. A script must see that a part or a proof needs another run.
    fn check_finished(&self, report: &Report, context: &Context) -> Result {
        let is_unproven = self.strategy == Method::Optimal && report.proven != Some(true);
        let cause = match report.strategy.part() {
            Some(part) if !part.finished => format!("part {} is saved but unfinished", part.share),
            None if is_unproven && context.job().is_cancelled() => {
                "the proof was interrupted".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Error::new(Kind::Interrupted, cause))
    }
}
