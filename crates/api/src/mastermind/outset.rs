//! The strategy that a search sets out from: none, a file's, or what a killed part had saved.

use enigmi_formats::words::counted;
use enigmi_mastermind::{Search, Share, Strategy};

use super::choice::RulesChoice;
use super::gaps;
use super::rules::check_few_guesses;
use super::scope::Scope;
use super::search;
use super::strategies;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::input::Input;

pub(super) fn search_from(
    file: Option<Input>,
    chosen: &RulesChoice,
    scope: &Scope,
    context: &Context,
) -> Result<Search> {
    let Some(file) = file else {
        let rules = chosen.resolve(context)?;
        return search::start(&rules, scope.constraints(&rules)?, context);
    };
    let name = file.name(strategies::ROLE);
    let start = strategies::read(file, chosen, context)?;
    check_few_guesses(start.rules())?;
    let constraints = scope.constraints(start.rules())?;
    let refuse = |cause: String| {
        Error::bad_input(format!("cannot continue from {name}: {cause}")).in_field("from")
    };
    let job = context.begin("Preparing");
    let whole = gaps::fill(start, job)?.map_err(|error| refuse(error.to_string()))?;
    let search = Search::try_resume(whole.strategy, constraints, job)?;
    let search = search.map_err(|error| refuse(error.to_string()))?;
    if whole.gaps > 0 {
        let gaps = counted(whole.gaps, "gap");
        let secrets = counted(whole.secrets, "secret");
        context.note(format_args!("{name}: filled {gaps}, for {secrets}"));
    }
    Ok(search)
}

/// If a file holds an unfinished run of the same part, the search takes whatever is better there.
pub(super) fn keep_progress(
    mut search: Search,
    share: Share,
    file: Input,
    context: &Context,
) -> Result<Search> {
    let name = file.name(strategies::ROLE);
    let saved = Strategy::from_json(file.into_source(strategies::ROLE)?.text()).ok();
    let is_this_part = |saved: &Strategy| {
        saved
            .part()
            .is_some_and(|part| part.share == share && !part.finished)
    };
    let Some(saved) = saved.filter(is_this_part) else {
        return Ok(search);
    };
    let job = context.begin("Preparing");
    let Ok(merged) = Strategy::try_merge(&[search.best(), saved], job)? else {
        return Ok(search);
    };
    search
        .try_offer(&merged.strategy, job)?
        .map_err(Error::bad_input)?;
    context.note(format_args!("going on from the unfinished part in {name}"));
    Ok(search)
}
