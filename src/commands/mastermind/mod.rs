//! `enigmi mastermind ...`

mod api;
mod assist;
mod build;
mod compare;
mod contest;
mod entry;
mod export;
mod generate;
mod merge;
mod outlook;
mod play;
mod referee;
mod rules;
mod score;
mod search;
mod strategies;
mod summary;
mod verify;

use enigmi_job::Job;

use crate::error::Result;
use crate::output::Console;
pub use api::ROUTES;

#[derive(clap::Subcommand)]
pub enum Command {
    Score(score::Score),
    Contest(contest::Contest),
    Next(assist::Next),
    Assist(assist::Assist),
    Play(play::Play),
    Build(build::Build),
    Verify(verify::Verify),
    Export(export::Export),
    Compare(compare::Compare),
    Merge(merge::Merge),
    Generate(generate::Generate),
    Referee(referee::Referee),
}

impl Command {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        match self {
            Self::Score(command) => command.run(console),
            Self::Contest(command) => command.run(console, job),
            Self::Next(command) => command.run(console, job),
            Self::Assist(command) => command.run(console, job),
            Self::Play(command) => command.run(console, job),
            Self::Build(command) => command.run(console, job),
            Self::Verify(command) => command.run(console, job),
            Self::Compare(command) => command.run(console, job),
            Self::Merge(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Referee(command) => command.run(console, job),
            Self::Export(command) => command.run(console, job),
        }
    }
}
