//! The contest as an interactive problem for Kattis.

use std::time::Duration;

use enigmi_formats::mastermind::{Problem, c_entry};
use enigmi_mastermind::{Code, Game, Secret, Strategy};

use super::choice::RulesChoice;
use super::contest::{CONTEST_SECRETS, CONTEST_TIME, MAX_GUESSES};
use super::generate::random_rounds;
use super::report::Report;
use super::strategies;
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::folder::{Folder, check_kattis_name, uuid_for};
use crate::operation::Operation;

const SAMPLE_GAMES: usize = 2;
/// Each is two files.
const MOST_TESTS: usize = 1000;
/// The interactor counts in an `int`.
const LARGEST_LIMIT: u64 = 1_000_000_000;

/// Asks for a statement, tests, validators, a model solution and a wrong one.
#[derive(Debug)]
#[non_exhaustive]
pub struct PackageRequest {
    /// The rules.
    pub rules: RulesChoice,
    /// That of the folder, which Kattis takes for the problem's short name.
    pub name: String,
    /// How many tests.
    pub rounds: usize,
    /// The secrets in each.
    pub count: usize,
    /// The same seed gives the same secrets.
    pub seed: u64,
    /// The processor time for one test.
    pub time: Duration,
    /// For one game.
    pub max_guesses: usize,
    /// For all games of a test. With this a submission passes or fails, and without it the total is its score.
    pub max_total: Option<u64>,
}

impl Default for PackageRequest {
    fn default() -> Self {
        Self {
            rules: RulesChoice::default(),
            name: "mastermind".to_owned(),
            rounds: 10,
            count: CONTEST_SECRETS,
            seed: 0,
            time: CONTEST_TIME,
            max_guesses: MAX_GUESSES,
            max_total: None,
        }
    }
}

impl Operation for PackageRequest {
    type Output = Folder;

    fn run(self, context: &Context) -> Result<Folder> {
        let rules = self.rules.resolve(context)?;
        if !Problem::can_pose(&rules) {
            let cause =
                "a package can pose only black and white replies, with any code as the secret";
            let help = "it takes `pegs`, `colors`, `repeats`, and `symbols` that are single ASCII letters or digits";
            return Err(Error::new(Kind::Usage, cause).with_help(help));
        }
        if self.rounds > MOST_TESTS {
            let cause = format!("a package has {MOST_TESTS} tests at most");
            return Err(Error::too_large(cause).in_field("rounds"));
        }
        let mut problem = Problem::default();
        problem.uuid = uuid_for("mastermind", &self.name, self.seed);
        problem.tests = random_rounds(&rules, self.seed, self.rounds, self.count)?;
        let strategy = strategies::default_for(&rules, context)?;
        let report = Report::replay(strategy, context.begin("Writing"))?;
        // The sample is public, so it must tell nothing of the seed.
        let shown = &random_rounds(
            &rules,
            u64::from_be_bytes(*b"a sample"),
            1,
            SAMPLE_GAMES.min(self.count),
        )?[0];
        problem.sample = play(&report.strategy, shown)?;
        for secrets in problem.tests.iter().chain([shown]) {
            self.check_model(&play(&report.strategy, secrets)?)?;
        }
        problem.model = c_entry(&report.strategy, &report.totals);
        problem.rules = rules;
        problem.time = self.time;
        problem.max_guesses = self.max_guesses.min(LARGEST_LIMIT as usize);
        problem.max_total = self.max_total.map(|most| most.min(LARGEST_LIMIT));
        check_kattis_name(&self.name, context);
        Ok(problem.for_kattis().into())
    }
}

impl PackageRequest {
    /// A judge refuses a problem whose model solution fails.
    fn check_model(&self, games: &[Game]) -> Result {
        let lengths = || games.iter().map(|game| game.turns.len());
        let longest = lengths().fold(0, usize::max);
        if longest > self.max_guesses {
            let cause =
                format!("the model solution takes {longest} guesses for one of these secrets");
            return Err(Error::new(Kind::Usage, cause)
                .in_field("max_guesses")
                .with_help("raise `max_guesses`"));
        }
        let total = lengths().sum::<usize>() as u64;
        if self.max_total.is_some_and(|most| total > most) {
            let cause = format!("the model solution takes {total} guesses in one of these tests");
            return Err(Error::new(Kind::Usage, cause)
                .in_field("max_total")
                .with_help("raise `max_total`"));
        }
        Ok(())
    }
}

fn play(strategy: &Strategy, secrets: &[Code]) -> Result<Vec<Game>> {
    let solve = |&secret| {
        strategy
            .solve(Secret::new(secret))
            .map_err(Error::bad_input)
    };
    secrets.iter().map(solve).collect()
}
