//! `enigmi mastermind referee`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use enigmi_api::judging::Submission;
use enigmi_api::mastermind::{CONTEST_SECRETS, Draw, MAX_GUESSES, RefereeRequest, Standings};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_formats::{number, quantity};

use super::options::{RulesArgs, SecretsArgs};
use super::standings;
use crate::commands::folder;
use crate::commands::judging::{IN_SANDBOX, ToolArgs};
use crate::commands::seed::SeedArgs;
use crate::input::{self, limit};
use crate::interrupt;
use crate::output::{self, Console, OutputFile, OutputFolder};

/// Run the contest for other programs, and rank them
#[derive(clap::Args)]
#[command(after_help = format!("\
An entry in C without a main is built with the skeleton of `kit`. Any other prints a guess on a line and reads a line \
`BLACK WHITE`, or under other --replies one such as `2` or `GYBBB`. After a win the next game begins, and the end of \
its input ends the match. {IN_SANDBOX}

Examples:
  enigmi mastermind referee examples/secrets.txt -- entry.c -- python3 rival.py
  enigmi mastermind referee --rounds 10 --report results -- ada.c -- ben.c
  enigmi mastermind referee --all -- entry.c"))]
pub struct Referee {
    #[command(flatten)]
    secrets: SecretsArgs,

    /// Play this many rounds: the file if one is named, and random ones
    #[arg(long, value_name = "N", value_parser = number::size)]
    rounds: Option<usize>,

    /// The secrets in a round, without a file
    #[arg(long, value_name = "K", value_parser = number::size, default_value_t = CONTEST_SECRETS)]
    #[arg(requires = "rounds", conflicts_with_all = ["file", "all"])]
    count: usize,

    /// Play every secret once, which leaves no luck
    #[arg(long, conflicts_with_all = ["file", "rounds"])]
    all: bool,

    #[command(flatten)]
    seed: SeedArgs,

    /// Start an entry anew for each secret, for bots that play one game and end
    #[arg(long)]
    restart: bool,

    /// An entry's name; give one for each, in order [default: its file's]
    #[arg(long, value_name = "NAME")]
    name: Vec<String>,

    /// The processor time for one round of one entry [default: 15m, and with --all that for each 100 secrets]
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration)]
    time: Option<Duration>,

    /// The most guesses in one game
    #[arg(long, value_name = "K", value_parser = number::size, default_value_t = MAX_GUESSES)]
    max_guesses: usize,

    /// How long an entry may sleep before it guesses
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration, default_value = "10s")]
    idle: Duration,

    /// The memory for one entry
    #[arg(long, value_name = "SIZE", value_parser = quantity::bytes, default_value = "2GiB")]
    memory: u64,

    /// Refuse C that is not ANSI C, as the contest did
    #[arg(long)]
    ansi: bool,

    /// Keep every line sent and received in this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    /// Write results.csv and index.html here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,

    /// A source, or a program and its arguments; another `--` starts the next entry
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    programs: Vec<OsString>,

    #[command(flatten)]
    tools: ToolArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Referee {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        // Any word of a command may name a file that must not be overwritten.
        let inputs = self
            .programs
            .iter()
            .map(Path::new)
            .chain(self.secrets_file());
        let log = OutputFile::optional(&self.log, inputs.chain(self.rules.files()))?;
        let open = |path: &PathBuf| OutputFolder::for_report(path, &Standings::REPORT_FILES);
        let report = self.report.as_ref().map(open).transpose()?;
        let request = self.request(context)?;
        let interruptible = interrupt::cancel_on_any_signal(context.job())?;
        let standings = output::run(request, context)?;
        drop(interruptible);

        let entries = &standings.entries;
        let saved = report.map(|folder| folder.write(&standings.report()));
        if let Some(mut log) = log {
            let transcripts = entries.iter().map(|entry| entry.transcript.as_str());
            console.save(&mut log, &String::from_iter(transcripts))?;
        }
        if console.json {
            console.print_json(&standings)?;
        } else {
            let with_games = !self.is_drawn() && self.report.is_none();
            standings::print(console, &standings, with_games)?;
        }
        if let (Some(saved), Some(path)) = (saved, &self.report) {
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

    /// Rounds alone do not read standard input.
    fn secrets_file(&self) -> Option<&Path> {
        let is_read = self.secrets.is_named() || !(self.all || self.rounds.is_some());
        is_read.then(|| self.secrets.path())
    }

    /// Whether anything is left to the seed.
    fn is_drawn(&self) -> bool {
        self.secrets_file().is_none() || self.rounds.is_some_and(|rounds| rounds > 1)
    }

    fn draw(&self) -> Result<Draw> {
        let rounds = self.rounds.unwrap_or(1);
        Ok(match self.secrets_file() {
            Some(path) => Draw::File {
                text: input::read_now(path, limit::SECRETS)?,
                pad_zeros: self.secrets.pad_zeros,
                rounds,
            },
            None if self.all => Draw::All,
            None => Draw::Random {
                rounds,
                count: self.count,
            },
        })
    }

    fn request(&self, context: &Context) -> Result<RefereeRequest> {
        let rules = self
            .rules
            .choice_beside("the secrets", self.secrets_file())?;
        // Bad rules are refused before anyone types secrets.
        rules.resolve(context)?;
        let mut request = RefereeRequest::new(self.draw()?);
        request.rules = rules;
        if self.is_drawn() {
            request.seed = self.seed.seed();
        }
        let commands = self.programs.split(|word| word == "--");
        request.submissions = commands
            .map(|words| Submission::Typed(words.to_vec()))
            .collect();
        request.names = self.name.clone();
        let behind_dash = |path| {
            if input::is_stdin(path) {
                Path::new("/dev/stdin")
            } else {
                path
            }
        };
        let outputs = self.report.iter().chain(&self.log).map(PathBuf::as_path);
        request.tools = self
            .tools
            .tools(outputs.chain(self.secrets_file().map(behind_dash)))?;
        request.ansi = self.ansi;
        request.limits = self.tools.limits(self.memory);
        request.limits.idle = self.idle;
        request.time = self.time;
        request.max_guesses = self.max_guesses;
        request.restart = self.restart;
        request.with_transcripts = self.log.is_some();
        Ok(request)
    }
}
