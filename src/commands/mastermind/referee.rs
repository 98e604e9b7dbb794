//! `enigmi mastermind referee`

use enigmi_api::mastermind::{RefereeRequest, Standings};

use super::standings;
use crate::commands::folder;
use crate::interrupt;
use crate::output::OutputFolder;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// Keep every line sent and received in this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Write results.csv and index.html here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

impl Command for RefereeRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "\
An entry in C without a main is built with the skeleton of `kit`. Any other prints a guess on a line and reads a line \
`BLACK WHITE`, or under other --replies one such as `2` or `GYBBB`. After a win the next game begins, and the end of \
its input ends the match.

Examples:
  enigmi mastermind referee examples/secrets.txt -- entry.c -- python3 rival.py
  enigmi mastermind referee --rounds 10 --report results -- ada.c -- ben.c
  enigmi mastermind referee --all -- entry.c";

    fn perform(mut self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        if self.file.is_none() && !self.all && self.rounds.is_none() {
            console.will_read(self.file.insert(Input::file("-")), "file")?;
        }
        let log = console.output_file(&flags.log)?;
        let open = |path: &PathBuf| OutputFolder::for_report(path, &Standings::REPORT_FILES);
        let report = flags.report.as_ref().map(open).transpose()?;
        self.tools
            .hidden
            .extend(flags.report.iter().chain(&flags.log).cloned());
        self.with_transcripts = log.is_some();
        let with_games = !self.is_drawn() && report.is_none();

        let interruptible = interrupt::cancel_on_any_signal(context)?;
        let standings = output::run(self, context)?;
        drop(interruptible);

        let entries = &standings.entries;
        let saved = report.map(|folder| folder.write(&standings.report()));
        if let Some(mut log) = log {
            let transcripts = entries.iter().map(|entry| entry.transcript.as_str());
            console.save(&mut log, &String::from_iter(transcripts))?;
        }
        console.show(&standings, |console, it| {
            standings::print(console, it, with_games)
        })?;
        if let (Some(saved), Some(path)) = (saved, &flags.report) {
            saved?;
            folder::announce_report(path);
        }
        let failed = entries
            .iter()
            .filter(|entry| !entry.verdict.is_ok())
            .count();
        if failed > 0 {
            let cause = format!("{failed} of {} did not finish the contest", entries.len());
            return Err(Error::new(Kind::CheckFailed, cause));
        }
        Ok(())
    }
}
