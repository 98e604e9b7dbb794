//! Rules that have been checked once, and the quick questions that need nothing else.

use std::ops::Deref;

use enigmi_api::mastermind::{self as api, RowReader, RulesChoice};
use enigmi_api::{Error, Kind};
use enigmi_mastermind::{self as solver, Code, Turn};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{choice, values};
use crate::arguments::{Argument, Arguments};
use crate::failure::Result;
use crate::watch::Watch;

#[pyclass(frozen, module = "enigmi._native")]
pub struct Rules {
    choice: RulesChoice,
    rules: solver::Rules,
}

/// The rules of a call: those under `rules`, as its other keywords change them.
pub fn chosen(call: &Arguments<'_>) -> Result<RulesChoice> {
    let base = call.optional("rules", |base| match base.handle::<Rules>() {
        Some(rules) => Ok(rules.get().choice.clone()),
        None => choice::preset(base),
    })?;
    choice::rules_over(base.unwrap_or_default(), call)
}

impl Rules {
    pub fn of(rules: &solver::Rules) -> Self {
        Self {
            choice: RulesChoice::from(rules),
            rules: rules.clone(),
        }
    }

    /// The rows as turns, and the rules that spell them: a row may bring letters that no list has.
    pub fn read_turns(&self, value: Bound<'_, PyAny>) -> Result<(RowReader, Vec<Turn>)> {
        let rows = values::rows(&Argument {
            name: "turns",
            value,
        })?;
        let mut reader = RowReader::new(self.rules.clone(), &self.choice);
        let turns = api::read_turns(&mut reader, &rows)?;
        Ok((reader, turns))
    }

    fn spell_all(&self, codes: impl IntoIterator<Item = Code>) -> Vec<String> {
        codes.into_iter().map(|code| self.spell(code)).collect()
    }
}

impl Deref for Rules {
    type Target = solver::Rules;

    fn deref(&self) -> &solver::Rules {
        &self.rules
    }
}

#[pymethods]
impl Rules {
    #[new]
    fn new(arguments: &Bound<'_, PyDict>) -> Result<Self> {
        let call = Arguments::new(arguments)?;
        let choice = chosen(&call)?;
        call.finish()?;
        let watch = Watch::new(None)?;
        let rules = choice.resolve(&watch.context);
        watch.finish(arguments.py())?;
        Ok(Self {
            rules: rules?,
            choice,
        })
    }

    /// The keywords that give the same rules, and name no file.
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let choice = RulesChoice::from(&self.rules);
        let options = PyDict::new(py);
        options.set_item("pegs", choice.pegs)?;
        options.set_item("colors", choice.colors)?;
        options.set_item("repeats", choice.repeats)?;
        options.set_item("symbols", choice.symbols)?;
        options.set_item("replies", choice.replies.map(|kind| kind.to_string()))?;
        for (name, codes) in [("possible", choice.possible), ("allowed", choice.allowed)] {
            match codes {
                Some(api::Codes::Named(text)) => options.set_item(name, text)?,
                Some(api::Codes::Listed(words)) => options.set_item(name, words)?,
                _ => {}
            }
        }
        Ok(options)
    }

    fn peg_count(&self) -> usize {
        self.pegs()
    }

    fn colors(&self) -> Vec<String> {
        match self.names() {
            [] => self.symbols().iter().map(char::to_string).collect(),
            names => names.to_vec(),
        }
    }

    fn secrets(&self, py: Python<'_>) -> Vec<String> {
        py.detach(|| self.spell_all(self.rules.secrets()))
    }

    fn guesses(&self, py: Python<'_>) -> Result<Vec<String>> {
        if !self.has_few_guesses() {
            let cause = format!("{} guesses are too many to list", self.code_count());
            let error = Error::new(Kind::TooLarge, cause).in_field("allowed");
            return Err(error.with_help("list the guesses with `allowed`").into());
        }
        Ok(py.detach(|| self.spell_all(self.codes())))
    }

    fn score<'py>(
        &self,
        secret: Bound<'py, PyAny>,
        guess: Bound<'py, PyAny>,
    ) -> Result<Bound<'py, PyAny>> {
        let py = secret.py();
        let secret = values::code(&Argument {
            name: "secret",
            value: secret,
        })?;
        let guess = values::code(&Argument {
            name: "guess",
            value: guess,
        })?;
        Ok(values::reply(
            py,
            api::score(&self.rules, &secret, &guess)?,
        )?)
    }

    fn remaining(&self, turns: Bound<'_, PyAny>) -> Result<Vec<String>> {
        let py = turns.py();
        let (reader, turns) = self.read_turns(turns)?;
        Ok(py.detach(|| self.spell_all(reader.rules().remaining(&turns))))
    }

    fn split<'py>(
        &self,
        secrets: Bound<'py, PyAny>,
        guess: Bound<'py, PyAny>,
    ) -> Result<Bound<'py, PyDict>> {
        let py = secrets.py();
        let guess = values::code(&Argument {
            name: "guess",
            value: guess,
        })?;
        let secrets = values::codes(&Argument {
            name: "secrets",
            value: secrets,
        })?;
        let parts = PyDict::new(py);
        for (reply, part) in api::split(&self.rules, secrets, &guess)? {
            parts.set_item(values::reply(py, reply)?, part)?;
        }
        Ok(parts)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.rules == other.rules
    }

    fn __str__(&self) -> String {
        self.rules.to_string()
    }
}
