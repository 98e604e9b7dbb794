//! The arguments that choose a game, and how it is laid out.

use enigmi_api::flip::{BoardGame, Combination, Numbering};
use enigmi_flip::Rule;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Argument, Arguments};
use crate::failure::{Result, bad};

/// A rule whose moves a Python function has listed.
#[pyclass(frozen, module = "enigmi._native")]
pub struct OwnRule(Rule);

#[pymethods]
impl OwnRule {
    #[new]
    fn new(arguments: &Bound<'_, PyDict>) -> Result<Self> {
        let call = Arguments::new(arguments)?;
        let name = call.required("name")?.text()?;
        let longest = call.required("longest")?.positive()?;
        let function = call.required("moves_at")?;

        let mut failure = None;
        let rule = Rule::from_fn(&name, longest, |last| {
            if failure.is_some() {
                return Vec::new();
            }
            moves_at(&function, last).unwrap_or_else(|error| {
                failure = Some(error);
                Vec::new()
            })
        });
        match failure {
            Some(failure) => Err(failure),
            None => rule.map(Self).map_err(|error| bad("rule", error)),
        }
    }
}

fn moves_at(function: &Argument<'_>, last: usize) -> Result<Vec<Vec<usize>>> {
    const EXPECTED: &str = "a function that gives a list of lists of coins";
    let coins = |one: &Argument<'_>| one.items(EXPECTED)?.iter().map(Argument::whole).collect();
    let moves = function.with(function.value.call1((last,))?);
    moves.items(EXPECTED)?.iter().map(coins).collect()
}

pub fn rule(argument: &Argument<'_>) -> Result<Rule> {
    match argument.handle::<OwnRule>() {
        Some(own) => Ok(own.get().0.clone()),
        None => argument.parsed(),
    }
}

/// How the rules combine, the rule across and the rule down, as a request has them.
pub fn rules(call: &Arguments<'_>) -> Result<(Combination, Option<Rule>, Option<Rule>)> {
    let product = call.optional("product", Argument::choice)?;
    let across = call.optional("across", rule)?;
    let down = call.optional("down", rule)?;
    let Some(game) = call.optional("game", Argument::choice::<BoardGame>)? else {
        return Ok((product.unwrap_or_default(), across, down));
    };
    if product.is_some() || across.is_some() || down.is_some() {
        return Err(bad(
            "game",
            "it sets across, down and product, so leave those out",
        ));
    }
    let (product, across, down) = game.rules();
    Ok((product, Some(across), Some(down)))
}

pub fn numbering(call: &Arguments<'_>) -> Result<Numbering> {
    let origin = call.optional("origin", Argument::choice)?;
    Ok(Numbering::new(
        origin.unwrap_or_default(),
        call.flag("from_zero")?,
    ))
}
