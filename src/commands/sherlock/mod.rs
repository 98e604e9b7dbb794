//! `enigmi sherlock ...`

mod api;
mod drawing;
mod generate;
mod grade;
mod solve;
mod stress;
mod trial;

use enigmi_job::Job;

use crate::error::Result;
use crate::output::Console;
pub use api::ROUTES;

/// The files of the course's convention.
const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Generate(generate::Generate),
    Grade(grade::Grade),
    Stress(stress::Stress),
}

impl Command {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        match self {
            Self::Solve(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Grade(command) => command.run(console, job),
            Self::Stress(command) => command.run(console, job),
        }
    }
}
