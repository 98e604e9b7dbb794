//! `enigmi mastermind score`

use enigmi_api::mastermind::ScoreRequest;
use enigmi_api::{Context, Operation, Result};

use super::options::RulesArgs;
use crate::output::Console;

/// Print the reply that a guess earns, such as 1-2 for one peg in place and two out of place
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi mastermind score 84542 47236")]
pub struct Score {
    /// The hidden code
    secret: String,
    /// The code played
    guess: String,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Score {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let mut request = ScoreRequest::default();
        request.rules = self.rules.choice()?;
        request.secret = self.secret;
        request.guess = self.guess;
        let score = request.run(context)?;
        console.print_either(&score.reply, &score)
    }
}
