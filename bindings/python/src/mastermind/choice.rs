//! The keywords that choose the rules, the constraints and the budget.

use enigmi_api::mastermind::{Budget, Codes, Preset, RulesChoice, Scope};
use enigmi_disk::limit;
use enigmi_formats::words::quoted;
use enigmi_mastermind::Strategy;

use super::values;
use crate::arguments::{Argument, Arguments};
use crate::failure::{Result, bad};
use crate::files::File;

/// Whatever the keywords set, and the rest as in `base`.
pub fn rules_over(base: RulesChoice, call: &Arguments<'_>) -> Result<RulesChoice> {
    let list = |argument: &Argument<'_>| codes(argument, call);
    let mut choice = RulesChoice::default();
    choice.pegs = call.optional("pegs", Argument::whole)?;
    choice.colors = call.optional("colors", Argument::whole)?;
    choice.repeats = call.optional("repeats", Argument::flag)?;
    choice.symbols = call.optional("symbols", symbols)?;
    choice.possible = call.optional("possible", list)?;
    choice.allowed = call.optional("allowed", list)?;
    choice.replies = call.optional("replies", Argument::choice)?;
    Ok(choice.over(base))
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
    let has_comma = names.iter().any(|name| name == ",");
    Ok(names.join(if has_comma { "" } else { "," }))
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
    Ok(scope)
}

pub fn cap(call: &Arguments<'_>) -> Result<Option<u8>> {
    call.optional("max_guesses", |cap| cap.within(1..=Strategy::MOST_GUESSES))
}

pub fn budget(call: &Arguments<'_>) -> Result<Budget> {
    let mut budget = Budget::default();
    budget.time = call.optional("time", Argument::duration)?;
    budget.work = call.optional("work", Argument::saturating)?;
    budget.memory = call.optional("memory", Argument::memory)?;
    Ok(budget)
}
