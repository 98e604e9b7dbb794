//! Replaces an incumbent that is too deep with one that fits, or proves that there is none.

use enigmi_job::Stopped;

use crate::engine::interface::Engine;
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::engine::trees::cost_of;
use crate::proof::fitter::Fitter;
use crate::proof::journal::Journal;
use crate::proof::trail::Trail;
use crate::search::incumbent::{Incumbent, Place};
use crate::search::settings::Settings;

pub(super) fn fit<E: Engine>(
    engine: &E,
    incumbent: &Incumbent,
    settings: Settings,
    journal: Option<&Journal>,
) -> Result<(), Stopped> {
    let secrets = engine.all_secrets()?;
    let left = settings.guesses_left();
    let fitter = Fitter::new(
        engine,
        settings.constraints.consistent,
        settings.cache_bytes,
        journal,
    )?;
    fitter.recall(left)?;
    let opening = settings.constraints.opening.map(|code| engine.guess(code));
    match fitter.tree(&secrets, opening, &Trail::start(left))? {
        Some(root) => {
            let cost = cost_of(engine, &root, &secrets, left);
            incumbent.offer(engine, &Place::root(&secrets, left), root, cost);
        }
        None => incumbent.raise_lower_bound(IMPOSSIBLE),
    }
    Ok(())
}
