//! `enigmi mastermind build`

use enigmi_api::mastermind::{BuildRequest, Method};
use enigmi_disk::Saving;

use super::report;
use crate::prelude::*;

impl Command for BuildRequest {
    type Flags = Saving;
    const EXAMPLES: &str = "\
Examples:
  enigmi mastermind build --pegs 4 --colors 6 --strategy knuth -o knuth.json
  enigmi mastermind build --pegs 4 --colors 6 --strategy optimal --objective worst
  enigmi mastermind build --colors 8 --strategy search --time 30s -o best.json
  enigmi mastermind build --colors 6 --strategy optimal --state 5x6 --certificate 5x6.cert";

    fn perform(self, flags: Saving, console: &mut Console, context: &Context) -> Result {
        if self.part.is_some() && flags.output.is_none() && self.state.is_none() {
            return Err(Error::usage(
                "part",
                "a part's work would be lost without --output or --state",
            ));
        }
        let method = self.method;
        let report = report::save(self, &flags, method.searches(), console, context)?;
        // Ctrl-C is a proper end for a search. A script must see that a part or a proof needs another run.
        let is_unproven = method == Method::Optimal && report.proven != Some(true);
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
