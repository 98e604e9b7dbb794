//! `enigmi mastermind verify`

use enigmi_api::mastermind::VerifyRequest;

use super::report;
use crate::prelude::*;

impl Command for VerifyRequest {
    type Flags = ();
    const EXAMPLES: &str = "\
Examples:
  enigmi mastermind verify knuth.json
  enigmi mastermind verify salet.tree --possible words.txt --replies slots";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        report::print(console, &output::run(self, context)?)
    }
}
