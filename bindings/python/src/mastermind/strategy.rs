//! A strategy in hand or in a file: following it, replaying it and writing it out.

use std::sync::Arc;

use enigmi_api::mastermind::{ExportRequest, Format, Method, Report, VerifyRequest};
use enigmi_api::{Context, Input, Operation};
use enigmi_disk::{KeepingBest, OutputFile, limit};
use enigmi_mastermind::{self as solver, Player};
use pyo3::prelude::*;

use super::rules::{self, Rules};
use crate::answer::Answer;
use crate::arguments::{Argument, Arguments};
use crate::failure::{Result, bad};
use crate::files::File;
use crate::task::Task;

#[pyclass(frozen, module = "enigmi._native")]
pub struct Strategy {
    pub strategy: Arc<solver::Strategy>,
    rules: Rules,
}

impl Strategy {
    fn of(strategy: Arc<solver::Strategy>) -> Self {
        let rules = Rules::of(strategy.rules());
        Self { strategy, rules }
    }
}

#[pymethods]
impl Strategy {
    /// From its own file, for `pickle`.
    #[new]
    fn new(text: &str) -> Result<Self> {
        let strategy = text.parse().map_err(|error| bad("strategy", error))?;
        Ok(Self::of(Arc::new(strategy)))
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.strategy.to_json(),)
    }

    fn rules(&self) -> Rules {
        Rules::of(&self.rules)
    }

    /// `None` where the game has left it.
    fn guess(&self, turns: Bound<'_, PyAny>) -> Result<Option<String>> {
        let (_, turns) = self.rules.read_turns(turns)?;
        let guess = self.strategy.player().guess(&turns);
        Ok(guess.map(|code| self.rules.spell(code)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.strategy == other.strategy
    }
}

/// A strategy of the package's own, or a file in any notation.
pub fn input(argument: &Argument<'_>, call: &Arguments<'_>) -> Result<Input> {
    let Some(handle) = argument.handle::<Strategy>() else {
        let expected =
            "a file or a Strategy, such as the `strategy` of what `build` or `record` gives";
        return Ok(File::of_expected(argument, call, expected)?.input(limit::STRATEGY));
    };
    let strategy = handle.get().strategy.clone();
    let name = argument.value.getattr("name")?.to_string();
    Ok(Input::deferred(name, move || {
        Ok(strategy.to_json().into_bytes())
    }))
}

/// The way of building that a string names, unless it is a file or a file's text.
pub fn method(argument: &Argument<'_>) -> Result<Option<Method>> {
    match argument.as_text() {
        Some(text) if text.contains('\n') => Ok(None),
        Some(_) if let Ok(method) = argument.choice() => Ok(Some(method)),
        Some(_) => Ok(enigmi_disk::method_named(&argument.path()?)?),
        None => Ok(None),
    }
}

pub fn answer(report: Report, context: &Context) -> enigmi_api::Result<Answer> {
    let strategy = Strategy::of(report.strategy.clone());
    let answer = Answer::drawn(report, |report| Ok(report.to_svg()), context)?;
    Ok(answer.with_handle(strategy))
}

pub fn verify(call: &Arguments<'_>) -> Result<Task> {
    let mut request = VerifyRequest::default();
    request.rules = rules::chosen(call)?;
    request.file = call.optional("strategy", |file| input(file, call))?;
    Ok(Task::long(|context| answer(request.run(context)?, context)))
}

pub fn export(call: &Arguments<'_>) -> Result<Task> {
    let mut request = ExportRequest::default();
    let strategy = call.required("strategy")?;
    let handle = strategy
        .handle::<Strategy>()
        .ok_or_else(|| strategy.is_not("a Strategy"))?;
    request.held = Some(handle.get().strategy.clone());
    let path = call.optional("output", Argument::path)?;
    let named = path.as_deref().and_then(Format::of_file);
    request.format = call
        .optional("format", Argument::choice)?
        .or(named)
        .unwrap_or_default();
    request.depth = call.optional("depth", Argument::positive)?;
    let force = call.flag("force")?;
    let output = OutputFile::optional(&path, [])?.map(|file| KeepingBest::new(file, force));
    Ok(Task::long(|context| {
        let exported = request.run(context)?;
        if let Some(mut output) = output {
            output.save_export(&exported, |file| file.write(&exported.text))?;
        }
        Answer::of(&exported, context)
    }))
}
