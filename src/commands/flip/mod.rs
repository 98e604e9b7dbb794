//! `enigmi flip ...`

mod analyze;
mod api;
mod count;
mod drawing;
mod game;
mod nim;
mod play;
mod rules;
mod values;

use enigmi_job::Job;

use crate::error::Result;
use crate::output::Console;
pub use api::ROUTES;

#[derive(clap::Subcommand)]
pub enum Command {
    Count(count::Count),
    Moves(count::Moves),
    Analyze(analyze::Analyze),
    Play(play::Play),
    Values(values::Values),
    Rules(rules::Rules),
    /// Calculate with nimbers below 2^64
    #[command(subcommand, after_help = "Example:\n  enigmi flip nim mul 24 17")]
    Nim(nim::Operation),
}

impl Command {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        match self {
            Self::Count(command) => command.run(console, job),
            Self::Moves(command) => command.run(console, job),
            Self::Analyze(command) => command.run(console, job),
            Self::Play(command) => command.run(console, job),
            Self::Values(command) => command.run(console, job),
            Self::Rules(command) => command.run(console),
            Self::Nim(command) => command.run(console),
        }
    }
}
