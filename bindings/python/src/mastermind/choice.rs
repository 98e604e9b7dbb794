//! The keywords that choose the rules, the constraints and the budget.

use enigmi_api::mastermind::{Budget, Codes, Preset, RulesChoice, Scope};
use enigmi_disk::limit;
use enigmi_formats::words::quoted;

use super::values;
use crate::arguments::{Argument, Arguments};
use crate::failure::{Result, bad};
use crate::files::File;

/// The longest game that a strategy can hold.
pub const MOST_GUESSES: u8 = 63;

/// Whatever the keywords set, and the rest as in `base`.
pub fn rules_over(mut base: RulesChoice, call: &Arguments<'_>) -> Result<RulesChoice> {
    let list = |argument: &Argument<'_>| codes(argument, call);
    base.pegs = call.optional("pegs", Argument::whole)?.or(base.pegs);
    base.colors = call.optional("colors", Argument::whole)?.or(base.colors);
    base.repeats = call.optional("repeats", Argument::flag)?.or(base.repeats);
    base.symbols = call.optional("symbols", symbols)?.or(base.symbols);
    base.possible = call.optional("possible", list)?.or(base.possible);
    base.allowed = call.optional("allowed", list)?.or(base.allowed);
    base.replies = call.optional("replies", Argument::choice)?.or(base.replies);
    Ok(base)
}

pub fn preset(argument: &Argument<'_>) -> Result<RulesChoice> {
    let name = argument
        .as_text()
        .ok_or_else(|| argument.is_not("a Rules or the name of a game"))?;
    let Some(preset) = Preset::named(&name) else {
        let keys = Vec::from_iter(Preset::ALL.iter().map(|preset| preset.key));
        return Err(bad(
            argument.name,
            format!("{} is none of {}", quoted(&name), keys.join(", ")),
        ));
    };
    Ok(preset.choice())
}

fn symbols(argument: &Argument<'_>) -> Result<String> {
    if let Some(text) = argument.as_text() {
        return Ok(text);
    }
    let names = values::words(argument, "a string or a list of names")?;
    let has_names = names.iter().any(|name| name.chars().count() > 1);
    Ok(names.join(if has_names { "," } else { "" }))
}

fn codes(argument: &Argument<'_>, call: &Arguments<'_>) -> Result<Codes> {
    let file = match argument.as_text() {
        Some(text) if let Some(named) = Codes::named(&text) => return Ok(named),
        Some(_) => Some(File::of(argument, call)?),
        None => File::unmistakable(argument, call)?,
    };
    match file {
        Some(file) => Ok(Codes::file(file.name(), file.load(limit::SECRETS)?)),
        None => values::codes(argument).map(Codes::Listed),
    }
}

pub fn scope(call: &Arguments<'_>) -> Result<Scope> {
    let mut scope = Scope::default();
    scope.opening = call.optional("opening", values::code)?;
    scope.consistent = call.flag("consistent")?;
    scope.max_guesses = call.optional("max_guesses", |cap| cap.within(1..=MOST_GUESSES))?;
    Ok(scope)
}

pub fn budget(call: &Arguments<'_>) -> Result<Budget> {
    let mut budget = Budget::default();
    budget.time = call.optional("time", Argument::duration)?;
    budget.work = call.optional("work", Argument::whole)?;
    budget.memory = call.optional("memory", Argument::memory)?;
    Ok(budget)
}
