//! `enigmi flip ...`

mod count;

use enigmi_job::Job;

use crate::error::Result;
use crate::output::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Count(count::Count),
    Moves(count::Moves),
}

impl Command {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        match self {
            Self::Count(command) => command.run(console, job),
            Self::Moves(command) => command.run(console, job),
        }
    }
}
