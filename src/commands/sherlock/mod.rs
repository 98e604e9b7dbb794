//! `enigmi sherlock ...`

mod solve;

use crate::error::Result;
use crate::output::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result {
        match self {
            Self::Solve(command) => command.run(console),
        }
    }
}
