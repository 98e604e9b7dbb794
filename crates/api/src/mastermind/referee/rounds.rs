//! One entry's match: every round, until it fails.

use enigmi_judge::{Error, Fault, Job, Limits, Program, Usage};
use enigmi_mastermind::{Code, Rules};

use super::remote::{Remote, Transcript};
use super::standings::Entry;
use crate::judging::Verdict;
use crate::mastermind::contest::PlayedGame;

/// Of more secrets, the games would take gigabytes to keep.
const MOST_GAMES_KEPT: usize = 200_000;

pub(super) struct Match<'a> {
    pub rules: &'a Rules,
    pub rounds: &'a [Vec<Code>],
    pub max_guesses: usize,
    pub restart: bool,
    /// Its progress is in games.
    pub job: &'a Job,
}

/// An entry in the middle of its match.
pub(super) struct Contestant<'a> {
    pub program: &'a Program,
    /// For one round.
    pub limits: Limits,
    pub entry: &'a mut Entry,
    pub transcript: &'a mut Transcript,
}

impl Match<'_> {
    pub fn secrets(&self) -> usize {
        self.rounds.iter().map(Vec::len).sum()
    }

    pub fn play(&self, contestant: &mut Contestant) -> Result<(), Error> {
        let mut used = Usage::default();
        for (number, secrets) in (1..).zip(self.rounds) {
            if self.rounds.len() > 1 {
                contestant
                    .transcript
                    .add('#', format_args!("round {number}"));
            }
            used = used.and_then(self.play_round(contestant, secrets)?);
            let entry = &mut *contestant.entry;
            entry.spent = used.into();
            if !entry.verdict.is_ok() {
                break;
            }
            let lengths = entry.lengths.iter().rev().take(secrets.len());
            entry.round_totals.push(lengths.sum::<usize>() as u64);
        }
        Ok(())
    }

    /// With restarts, the processes of a round share its processor time, and each has the whole wall time.
    fn play_round(&self, contestant: &mut Contestant, secrets: &[Code]) -> Result<Usage, Error> {
        let per_process = if self.restart { 1 } else { secrets.len() };
        let mut used = Usage::default();
        for secrets in secrets.chunks(per_process) {
            let mut left = contestant.limits;
            left.wall_time = Some(left.wall_cap());
            left.time = left.time.saturating_sub(used.processor_time);
            used = used.and_then(self.play_process(contestant, secrets, left)?);
            if !contestant.entry.verdict.is_ok() {
                break;
            }
        }
        Ok(used)
    }

    fn play_process(
        &self,
        contestant: &mut Contestant,
        secrets: &[Code],
        limits: Limits,
    ) -> Result<Usage, Error> {
        let entry = &mut *contestant.entry;
        let mut remote = Remote {
            rules: self.rules,
            max_guesses: self.max_guesses,
            dialogue: contestant.program.converse(limits, self.job)?,
            transcript: contestant.transcript,
            verdict: Verdict::OK,
            error: None,
        };
        let keeps_games = self.secrets() <= MOST_GAMES_KEPT;
        for (place, &secret) in secrets.iter().enumerate() {
            let number = entry.lengths.len() + 1;
            remote.transcript.add('#', format_args!("game {number}"));
            let game = remote.play(secret)?;
            self.job.advance(1);
            entry.lengths.push(game.turns.len());
            let verdict = &mut remote.verdict;
            if keeps_games || !verdict.is_ok() {
                entry.games.push(PlayedGame::of(self.rules, &game));
            }
            if verdict.name == Fault::QuitEarly.name() && place == 1 {
                verdict.detail += "; if it plays one game and ends, pass --restart";
            }
            if !verdict.is_ok() {
                verdict.detail = format!("in game {number}, {}", verdict.detail);
                break;
            }
        }
        if remote.verdict.is_ok()
            && let Err(fault) = remote.dialogue.finish()
        {
            remote.verdict = fault.into();
        }
        entry.verdict = remote.verdict.after(remote.dialogue.denial());
        entry.stderr = remote.dialogue.last_words();
        Ok(remote.dialogue.usage())
    }
}
