//! `enigmi mastermind ...`

mod assist;
mod build;
mod change;
mod check;
mod command;
mod compare;
mod contest;
mod export;
mod forecast;
mod generate;
mod kit;
mod merge;
mod next;
mod openings;
mod options;
mod outlook;
mod package;
mod paint;
mod play;
mod referee;
mod report;
mod score;
mod standings;
mod verify;

use enigmi_api::{Context, Result};

use crate::output::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Score(score::Score),
    Contest(contest::Contest),
    Next(next::Next),
    Assist(assist::Assist),
    Play(play::Play),
    Build(build::Build),
    Verify(verify::Verify),
    Check(check::Check),
    Export(export::Export),
    Compare(compare::Compare),
    Openings(openings::Openings),
    Merge(merge::Merge),
    Forecast(forecast::Forecast),
    Generate(generate::Generate),
    Kit(kit::Kit),
    Referee(referee::Referee),
    Package(package::Package),
}

impl Command {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        match self {
            Self::Score(command) => command.run(console, context),
            Self::Contest(command) => command.run(console, context),
            Self::Next(command) => command.run(console, context),
            Self::Assist(command) => command.run(console, context),
            Self::Play(command) => command.run(console, context),
            Self::Build(command) => command.run(console, context),
            Self::Verify(command) => command.run(console, context),
            Self::Check(command) => command.run(console, context),
            Self::Compare(command) => command.run(console, context),
            Self::Openings(command) => command.run(console, context),
            Self::Merge(command) => command.run(console, context),
            Self::Forecast(command) => command.run(console, context),
            Self::Generate(command) => command.run(console, context),
            Self::Kit(command) => command.run(console, context),
            Self::Package(command) => command.run(console, context),
            Self::Referee(command) => command.run(console, context),
            Self::Export(command) => command.run(console, context),
        }
    }
}
