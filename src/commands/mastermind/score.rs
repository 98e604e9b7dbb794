//! `enigmi mastermind score`

use enigmi_api::mastermind::ScoreRequest;

use crate::prelude::*;

impl Command for ScoreRequest {
    type Flags = ();
    const EXAMPLES: &str = "Example:\n  enigmi mastermind score 84542 47236";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        let score = output::run(self, context)?;
        console.print_either(&score.reply, &score)
    }
}
