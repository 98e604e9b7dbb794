//! Building the entries, playing them on the same secrets, and ranking them.

use std::time::Duration;

use enigmi_formats::mastermind::{SKELETON_MACRO, SKELETON_MARK, c_skeleton};
use enigmi_formats::words::counted;
use enigmi_judge::{Language, Limits};
use enigmi_mastermind::{Code, Rules, Secret, Strategy};

use super::draw::Draw;
use super::luck::Luck;
use super::remote::Transcript;
use super::rounds::{Contestant, Match};
use super::standings::{Entry, Par, Standings, rank};
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::judging::{Entrant, Submission, Tools, Verdict, unique};
use crate::mastermind::choice::RulesChoice;
use crate::mastermind::contest::{CONTEST_SECRETS, CONTEST_TIME, MAX_GUESSES};
use crate::mastermind::strategies;
use crate::operation::Operation;

/// What a player may print in a game, where that comes to more than the usual limit.
const BYTES_PER_GAME: u64 = 1024;
/// For a larger game, making a strategy would take longer than most contests.
const MOST_CODES_FOR_PAR: u64 = 300_000;
const ANSI_BUILD: &str = "cc -std=c89 -pedantic-errors -O2 -o {program} {sources} -lm";

/// Asks each program to find the same secrets.
#[derive(Debug)]
#[non_exhaustive]
pub struct RefereeRequest {
    /// The rules.
    pub rules: RulesChoice,
    /// The secrets.
    pub draw: Draw,
    /// The same seed gives the same random rounds, and the same order of all the secrets.
    pub seed: u64,
    /// The entries. One in C without a `main` is built with the kit's skeleton.
    pub submissions: Vec<Submission>,
    /// One for each entry, or none to name them after their files.
    pub names: Vec<String>,
    /// For sources.
    pub tools: Tools,
    /// Refuse C that is not ANSI C.
    pub ansi: bool,
    /// For one round of one entry, but for the processor time.
    pub limits: Limits,
    /// The processor time for that. Without this it is 15 minutes, and that for each 100 if all secrets are played.
    pub time: Option<Duration>,
    /// The most guesses in one game.
    pub max_guesses: usize,
    /// Start each entry anew for each secret.
    pub restart: bool,
    /// Keep every line sent and received.
    pub with_transcripts: bool,
}

impl RefereeRequest {
    /// Under the contest's own rules and limits, with no entries yet.
    pub fn new(draw: Draw) -> Self {
        let mut limits = Limits::default();
        limits.memory = 2 << 30;
        Self {
            rules: RulesChoice::default(),
            draw,
            seed: 0,
            submissions: Vec::new(),
            names: Vec::new(),
            tools: Tools::default(),
            ansi: false,
            limits,
            time: None,
            max_guesses: MAX_GUESSES,
            restart: false,
            with_transcripts: false,
        }
    }

    fn blank_entries(&self) -> Result<Vec<Entry>> {
        let refuse = |cause: String| Err(Error::new(Kind::Usage, cause).in_field("name"));
        let names = match self.names.len() {
            0 => unique(&Vec::from_iter(
                self.submissions.iter().map(Submission::names),
            )),
            count if count == self.submissions.len() => self.names.clone(),
            count => {
                let programs = counted(self.submissions.len(), "program");
                return refuse(format!("{} for {programs}", counted(count, "name")));
            }
        };
        for (place, name) in names.iter().enumerate() {
            if names[..place].contains(name) {
                return refuse(format!("two entries are named {name}"));
            }
        }
        let programs = self.submissions.iter().map(Submission::label);
        Ok(names
            .into_iter()
            .zip(programs)
            .map(|(name, program)| Entry::new(name, program))
            .collect())
    }

    fn require_ansi(&mut self) -> Result {
        if self.tools.chain.is_set(Language::C) {
            let error = Error::new(Kind::Usage, "C has a build command already");
            return Err(error
                .in_field("ansi")
                .with_help("leave out `ansi`, or `build` for C"));
        }
        let command = ANSI_BUILD.parse().map_err(Error::bad_input)?;
        self.tools.chain.build_with(Language::C, command);
        Ok(())
    }

    fn limits_for(&self, rules: &Rules) -> Limits {
        let mut limits = self.limits;
        limits.time = self.time.unwrap_or(match self.draw {
            Draw::All => {
                CONTEST_TIME * rules.secret_count().div_ceil(CONTEST_SECRETS as u64) as u32
            }
            _ => CONTEST_TIME,
        });
        limits
    }
}

impl Operation for RefereeRequest {
    type Output = Standings;

    fn run(mut self, context: &Context) -> Result<Standings> {
        let rules = self.rules.resolve(context)?;
        let mut entries = self.blank_entries()?;
        if self.ansi {
            self.require_ansi()?;
        }
        let entrants = self.tools.read(&self.submissions, &[])?.into_iter();
        let entrants = Vec::from_iter(entrants.map(|entrant| with_skeleton(entrant, &rules)));
        self.tools.check(&entrants)?;
        let mut limits = self.limits_for(&rules);
        let rounds = self.draw.rounds(&rules, self.seed, context)?;
        limits.output = limits.output.max(rounds[0].len() as u64 * BYTES_PER_GAME);

        // All are built before any plays, so that a broken compiler stops the contest early.
        let job = context.begin("Building");
        let prepare = |entrant| self.tools.prepare(entrant, limits, job);
        let readies: Vec<_> = entrants.iter().map(prepare).collect::<Result<_>>()?;
        let par = par_lengths(&rules, &rounds, context)?;

        let contest = Match {
            rules: &rules,
            rounds: &rounds,
            max_guesses: self.max_guesses,
            restart: self.restart,
            job: context.begin("Playing"),
        };
        job.expect((entries.len() * contest.secrets()) as u64);
        for (entry, ready) in entries.iter_mut().zip(readies) {
            let mut transcript = Transcript(self.with_transcripts.then(String::new));
            transcript.add('#', format_args!("entry: {}", entry.program));
            entry.compiler_message = ready.compiler_message;
            let played = ready.program.map(|program| {
                contest.play(&mut Contestant {
                    program: &program,
                    limits: ready.limits,
                    entry,
                    transcript: &mut transcript,
                })
            });
            match played {
                Err(unbuilt) => entry.verdict = unbuilt,
                // One entry that cannot start must not void the others' matches.
                Ok(Err(error @ enigmi_judge::Error::Start { .. })) if entrants.len() > 1 => {
                    entry.verdict =
                        Verdict::new("not-started", "it could not be started").in_detail(error);
                }
                Ok(outcome) => outcome?,
            }
            let Verdict { name, detail, .. } = &entry.verdict;
            transcript.add('#', format_args!("verdict: {name} {detail}"));
            entry.transcript = transcript.0.unwrap_or_default();
        }

        let exhaustive = is_every_secret(&rules, &rounds);
        let luck = if exhaustive { Luck::None } else { Luck::Sample };
        let is_built_in = || Strategy::built_in_for(&rules).is_some();
        Ok(Standings {
            leads: rank(&mut entries, par.as_deref(), luck),
            entries,
            secrets: contest.secrets(),
            rounds: rounds.len(),
            exhaustive,
            par: par.map(|lengths| Par::of(&lengths, luck, is_built_in())),
        })
    }
}

/// An entry as the contest posed it is one function. Our own has a `main` too, which gives way.
fn with_skeleton(entrant: Entrant, rules: &Rules) -> Entrant {
    let Entrant::Source(source, sandbox) = entrant else {
        return entrant;
    };
    // A folder may hold the kit's copy of the skeleton beside the entry.
    let source = source.without_files_that_mention(SKELETON_MARK);
    let is_function = !source.has_main() || source.mentions(SKELETON_MACRO);
    if source.language() != Some(Language::C) || !is_function {
        return Entrant::Source(source, sandbox);
    }
    Entrant::Source(
        source.completing(c_skeleton(rules), SKELETON_MACRO),
        sandbox,
    )
}

/// The guesses that our own strategy takes for each secret.
fn par_lengths(
    rules: &Rules,
    rounds: &[Vec<Code>],
    context: &Context,
) -> Result<Option<Vec<usize>>> {
    let codes = rules.tried_count();
    if codes > MOST_CODES_FOR_PAR {
        return Ok(None);
    }
    let strategy = strategies::default_for(rules, context)?;
    let length = |&secret: &Code| {
        strategy
            .solve(Secret::new(secret))
            .map(|game| game.turns.len())
    };
    let lengths: Result<_, _> = rounds.iter().flatten().map(length).collect();
    lengths.map(Some).map_err(Error::bad_input)
}

fn is_every_secret(rules: &Rules, rounds: &[Vec<Code>]) -> bool {
    let mut secrets = rounds.concat();
    secrets.sort_unstable();
    let is_once_each = secrets.windows(2).all(|pair| pair[0] != pair[1]);
    is_once_each && secrets.len() as u64 == rules.secret_count()
}
