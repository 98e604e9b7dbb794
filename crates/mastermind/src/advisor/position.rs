//! The work behind advice, for the secrets that some turns leave.

use enigmi_job::Stopped;
use rayon::prelude::*;

use crate::advisor::advice::{Advice, Appraisal};
use crate::advisor::budget;
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition};
use crate::engine::trees::cost_of;
use crate::lookahead::Racer;
use crate::model::node::Node;

const CACHE_BYTES: usize = 64 << 20;
/// How hard to look for a guess that has no look-ahead.
const GUESS_BREADTH: usize = 4;
/// How hard to look for the best guess that could be the secret.
const CANDIDATE_BREADTH: usize = 32;

pub(super) struct Position<'a, E: Engine> {
    engine: &'a E,
    secrets: Vec<E::Secret>,
    /// Where the game stands in the built-in strategy, if it has kept to it.
    booked: Option<&'a Node>,
    /// `None` if the secrets are too many.
    look_ahead: Option<LookAhead<'a, E>>,
}

struct LookAhead<'a, E: Engine> {
    racer: Racer<'a, E>,
    effort: u8,
}

impl<'a, E: Engine> Position<'a, E> {
    /// The engine's secrets are the ones left, of which there must be one.
    pub fn new(engine: &'a E, booked: Option<&'a Node>) -> Result<Self, Stopped> {
        let secrets = engine.all_secrets()?;
        let mut look_ahead = None;
        if let Some(effort) = budget::effort_for(engine, secrets.len()) {
            let racer = Racer::new(engine, false, secrets.len(), CACHE_BYTES)?;
            look_ahead = Some(LookAhead { racer, effort });
        }
        Ok(Self {
            engine,
            secrets,
            booked,
            look_ahead,
        })
    }

    pub fn advise(&self) -> Result<Advice, Stopped> {
        let best = self.appraise(self.best_guess()?)?;
        let mut advice = Advice {
            best,
            best_candidate: None,
        };
        if best.can_win {
            return Ok(advice);
        }
        let rival = self.appraise(self.engine.quick_guess(
            &self.secrets,
            true,
            CANDIDATE_BREADTH,
        )?)?;
        let is_as_good =
            best.expected_guesses.is_some() && rival.expected_guesses <= best.expected_guesses;
        if is_as_good && self.booked.is_none() {
            advice.best = rival;
        } else {
            advice.best_candidate = Some(rival);
        }
        Ok(advice)
    }

    fn best_guess(&self) -> Result<E::Guess, Stopped> {
        if self.secrets.len() <= 2 {
            return Ok(self.engine.as_guess(self.secrets[0]));
        }
        if let Some(node) = self.booked {
            return Ok(self.engine.guess(node.guess));
        }
        match &self.look_ahead {
            Some(LookAhead { racer, effort }) => racer.choose(&self.secrets, *effort),
            None => self.engine.quick_guess(&self.secrets, false, GUESS_BREADTH),
        }
    }

    pub fn appraise(&self, guess: E::Guess) -> Result<Appraisal, Stopped> {
        let partition = self.engine.partition(&self.secrets, guess);
        let mut sizes = Vec::from_iter(partition.parts().map(|(_, part)| part.len()));
        if partition.wins() {
            sizes.push(1);
        }
        let total = self.total_after(guess)?;
        Ok(Appraisal {
            guess: self.engine.code(guess),
            can_win: partition.wins(),
            parts: sizes.len(),
            largest: sizes.into_iter().max().unwrap_or(0),
            expected_guesses: total.map(|total| total as f64 / self.secrets.len() as f64),
        })
    }

    /// The guesses for all the secrets, with good play after this one.
    fn total_after(&self, guess: E::Guess) -> Result<Option<u64>, Stopped> {
        let unlimited = GuessesLeft::new(None);
        if let Some(node) = self.booked
            && self.engine.guess(node.guess) == guess
        {
            return Ok(Some(cost_of(self.engine, node, &self.secrets, unlimited)));
        }
        let Some(LookAhead { racer, effort }) = &self.look_ahead else {
            return Ok(None);
        };
        let partition = self.engine.partition(&self.secrets, guess);
        let parts = Vec::from_iter(partition.parts().map(|(_, part)| part));
        let steps = |part: &[E::Secret]| budget::steps(self.engine, part.len(), *effort);
        self.engine
            .job()
            .expect(parts.iter().map(|part| steps(part)).sum());
        let solve = |part| {
            let choice = racer.solve(part, *effort, unlimited)?;
            self.engine.job().advance(steps(part));
            Ok(choice.cost)
        };
        let below: Result<u64, Stopped> = parts.into_par_iter().with_max_len(1).map(solve).sum();
        Ok(Some(self.secrets.len() as u64 + below?))
    }
}
