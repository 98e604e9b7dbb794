//! `enigmi mastermind merge`

use std::path::Path;

use enigmi_api::mastermind::MergeRequest;
use enigmi_disk::Saving;

use super::report;
use crate::prelude::*;

impl Command for MergeRequest {
    type Flags = Saving;
    const EXAMPLES: &str = "\
Examples:
  enigmi mastermind merge part-1.json part-2.json -o best.json
  enigmi mastermind merge proof -o optimal.json --certificate optimal.cert";

    fn perform(self, flags: Saving, console: &mut Console, context: &Context) -> Result {
        let is_long = self
            .parts
            .iter()
            .all(|part| part.path().is_some_and(Path::is_dir));
        let merged = report::save(self, &flags, is_long, console, context)?;
        if merged.proven == Some(false) {
            return Err(Error::new(Kind::Interrupted, "the proof was interrupted"));
        }
        Ok(())
    }
}
