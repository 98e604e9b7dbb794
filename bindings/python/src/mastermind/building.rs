//! Building strategies, proving them optimal, and checking such a proof.

use std::path::{Path, PathBuf};

use enigmi_api::Operation;
use enigmi_api::mastermind::{
    BuildRequest, CheckRequest, CompareRequest, Contender, ForecastRequest, MergeRequest,
    OpeningsRequest, Report,
};
use enigmi_disk::{OutputFile, Results, StateFolder, limit, with_rescue};
use enigmi_mastermind::Share;

use super::{choice, rules, strategy};
use crate::arguments::{Argument, Arguments};
use crate::failure::{Result, bad};
use crate::files::File;
use crate::task::Task;

pub fn build(call: &Arguments<'_>) -> Result<Task> {
    let mut request = BuildRequest::default();
    request.rules = rules::chosen(call)?;
    request.method = call.required("strategy")?.choice()?;
    request.objective = call.required("objective")?.choice()?;
    request.scope = choice::scope(call)?;
    request.scope.max_guesses = choice::cap(call)?;
    request.budget = choice::budget(call)?;
    request.part = call.optional("part", share)?;
    request.parts = call.optional("parts", Argument::positive)?;
    request.state = call
        .optional("state", Argument::path)?
        .as_deref()
        .map(StateFolder::at);

    let lists = call.paths_read.take();
    request.from = call.optional("start_from", |file| strategy::input(file, call))?;
    let from = call.paths_read.take().pop();
    let (results, certify) = claim(call, &lists, from.as_deref())?;
    request.certify = certify;
    request.earlier = request.part.and_then(|_| results.earlier());
    Ok(saved(request, results))
}

/// `(2, 8)` or `"2/8"`.
fn share(argument: &Argument<'_>) -> Result<Share> {
    if argument.as_text().is_some() {
        return argument.parsed();
    }
    let [number, count] = &argument.items("a pair such as (2, 8)")?[..] else {
        return Err(bad(argument.name, "it is a pair such as (2, 8)"));
    };
    Share::new(number.whole()?, count.whole()?).map_err(|error| bad(argument.name, error))
}

pub fn merge(call: &Arguments<'_>) -> Result<Task> {
    let mut request = MergeRequest::default();
    for part in call
        .required("parts")?
        .items("strategies, files or folders")?
    {
        match part.path() {
            Ok(path) if path.is_dir() => request.states.push(StateFolder::at(&path)),
            _ => request.files.push(strategy::input(&part, call)?),
        }
    }
    request.allow_missing = call.flag("allow_missing")?;
    request.budget = choice::budget(call)?;
    let (results, certify) = claim(call, &call.paths_read.take(), None)?;
    request.certify = certify;
    Ok(saved(request, results))
}

/// Also says whether a certificate is wanted.
fn claim(call: &Arguments<'_>, inputs: &[PathBuf], from: Option<&Path>) -> Result<(Results, bool)> {
    let output = call.optional("output", Argument::path)?;
    let certificate = call.optional("certificate", Argument::path)?;
    let inputs = Vec::from_iter(inputs.iter().map(PathBuf::as_path));
    let results = Results::claim(&output, &certificate, &inputs, from, call.flag("force")?)?;
    Ok((results, certificate.is_some()))
}

fn saved(request: impl Operation<Output = Report> + Send + 'static, mut results: Results) -> Task {
    let write = |file: &mut OutputFile, text: &str| {
        file.write(text).map_err(|error| with_rescue(error, text))
    };
    Task::long(move |context| {
        let outcome = results.saving_meanwhile(context, || request.run(context));
        strategy::answer(results.save(outcome, context, write)?, context)
    })
}

pub fn compare(call: &Arguments<'_>) -> Result<Task> {
    let mut request = CompareRequest::default();
    request.rules = rules::chosen(call)?;
    request.scope = choice::scope(call)?;
    request.budget = choice::budget(call)?;
    for one in call
        .required("strategies")?
        .items("names, strategies or files")?
    {
        request.contenders.push(match strategy::method(&one)? {
            Some(method) => Contender::Method(method),
            None => Contender::File(strategy::input(&one, call)?),
        });
    }
    Ok(Task::drawn(request, |comparison| Ok(comparison.to_svg())))
}

pub fn openings(call: &Arguments<'_>) -> Result<Task> {
    let mut request = OpeningsRequest::default();
    request.rules = rules::chosen(call)?;
    request.method = call.optional("strategy", Argument::choice)?;
    request.scope = choice::scope(call)?;
    request.scope.max_guesses = choice::cap(call)?;
    request.budget = choice::budget(call)?;
    request.top = call.optional("top", Argument::positive)?;
    Ok(Task::plain(request))
}

pub fn forecast(call: &Arguments<'_>) -> Result<Task> {
    let mut request = ForecastRequest::default();
    request.rules = rules::chosen(call)?;
    request.scope = choice::scope(call)?;
    request.scope.max_guesses = choice::cap(call)?;
    request.budget = choice::budget(call)?;
    request.from = call.optional("start_from", |file| strategy::input(file, call))?;
    Ok(Task::plain(request))
}

pub fn check(call: &Arguments<'_>) -> Result<Task> {
    let mut request = CheckRequest::default();
    request.file = File::of(&call.required("certificate")?, call)?.input(limit::CERTIFICATE);
    Ok(Task::plain(request))
}
