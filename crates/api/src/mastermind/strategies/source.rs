//! Where an operation's strategy comes from: a method, a file, or the default for the rules.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use enigmi_mastermind::driver::Budget;
use enigmi_mastermind::{Constraints, Rules, Strategy};

use super::method::Method;
use super::report::Report;
use super::{notation, search};
use crate::mastermind::rules::RulesChoice;
use crate::mastermind::rules::describe::check_few_guesses;
use crate::prelude::*;

const DEFAULTS_KEPT: usize = 4;
/// A larger strategy is not worth its memory.
const MOST_CODES_KEPT: u64 = 120_000;

pub(crate) fn make(
    method: Method,
    rules: &Rules,
    constraints: Constraints,
    budget: Budget,
    context: &Context,
) -> Result<Report> {
    check_few_guesses(rules)?;
    let Some(one_step) = method.one_step() else {
        let search = search::start(rules, constraints, context)?;
        let ending = search::driver(budget, context).least_total(search, method.goal(), None)?;
        return search::conclude(ending, false, context);
    };
    let job = context.begin(format!("Building {method}"));
    let strategy = one_step.build(rules, constraints, job)?;
    let mut report = Report::replay(strategy, context)?;
    report.proven = Some(false);
    check_cap(method, &report, constraints)?;
    Ok(report)
}

/// A rule of one step does not plan for the cap, and may miss it.
fn check_cap(method: Method, report: &Report, constraints: Constraints) -> Result {
    match constraints.guess_limit() {
        Some(cap) if report.worst > cap.into() => {
            let needed = counted(report.worst, "guess");
            let opening = &report.opening;
            let cause = format!("after {opening}, {method} needs {needed}, not {cap}");
            let error = Error::new(Kind::Unsettled, cause);
            let help = phrase!("only " strategy " search and " strategy " optimal try to keep to " max_guesses);
            Err(error.in_field("max_guesses").with_help(help))
        }
        _ => Ok(()),
    }
}

/// A strategy from a brief budget, for an operation that goes on to use it and so is stopped by its job. Where the
/// guesses are too many to go through, it makes do with the secrets.
pub(crate) fn make_to_play(
    method: Method,
    rules: &Rules,
    constraints: Constraints,
    context: &Context,
) -> Result<Arc<Strategy>> {
    if rules.has_few_guesses() {
        let budget = Budget::default().or_brief(rules);
        let report = make(method, rules, constraints, budget, context)?;
        context.job().check()?;
        return Ok(report.strategy);
    }
    context.note("no guesses are listed, so they are drawn from the list of possible words");
    let opening = constraints.fixed_opening();
    let mut variant = rules.variant();
    variant.allowed = Some(Vec::from_iter(opening.map(|code| rules.spell_short(code))));
    let narrowed = Rules::of(&variant).map_err(Error::bad_input)?;
    let made = make_to_play(method, &narrowed, constraints, context)?;
    let strategy = Strategy::from_root(rules, made.root().clone()).map_err(Error::bad_input)?;
    Ok(Arc::new(strategy))
}

pub(crate) fn read_or_default(
    file: Option<Input>,
    chosen: &RulesChoice,
    context: &Context,
) -> Result<Arc<Strategy>> {
    if let Some(file) = file {
        return Ok(Arc::new(notation::read(file, chosen, context)?));
    }
    let rules = chosen.resolve_unweighted(context)?;
    if let Some(built_in) = Strategy::built_in_for(&rules) {
        return Ok(Arc::new(built_in));
    }
    context.note("no file was named and these rules have no built-in strategy, so this one is from a brief search");
    default_for(&rules, context)
}

/// The built-in strategy where it applies, and otherwise a brief search. The last few are kept, since one can take
/// seconds to make.
pub(crate) fn default_for(rules: &Rules, context: &Context) -> Result<Arc<Strategy>> {
    static KEPT: Mutex<VecDeque<Arc<Strategy>>> = Mutex::new(VecDeque::new());
    let lock = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    // Equal rules may still spell their words differently.
    let is_for_these = |kept: &Rules| {
        kept == rules && (!rules.lists_secrets() || kept.variant() == rules.variant())
    };
    if let Some(strategy) = lock().iter().find(|kept| is_for_these(kept.rules())) {
        return Ok(strategy.clone());
    }
    let strategy = match Strategy::built_in_for(rules) {
        Some(built_in) => Arc::new(built_in),
        None => make_to_play(Method::Search, rules, Constraints::new(), context)?,
    };
    if rules.code_count() <= MOST_CODES_KEPT {
        let mut kept = lock();
        kept.truncate(DEFAULTS_KEPT - 1);
        kept.push_front(strategy.clone());
    }
    Ok(strategy)
}
