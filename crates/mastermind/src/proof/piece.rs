//! A proof in pieces that can be done in any order, on any machine.
//!
//! The piece for a set splits into one for each guess that the sieve lets through. The piece for a guess splits into
//! one for each open part, with a target such that the targets together refute the guess.
//!
//! The prover sets each target once it knows how the earlier parts came out, but here all are set in advance. A part
//! can fall short where its upper bound was loose, so the targets hold a reserve. If that is not enough, the proof is
//! left with a gap. It is never wrong, since only what was proven is passed on.

use std::sync::Arc;

use enigmi_job::Stopped;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition};
use crate::engine::options::Contender;
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::engine::trees::cost_of;
use crate::model::node::Node;
use crate::model::plan::Task;
use crate::proof::cost::Cost;
use crate::proof::part_bounds::PartBounds;
use crate::proof::prover::Prover;
use crate::proof::threads::{MANY_GUESSES, Threads};
use crate::proof::trail::Trail;

/// The reserve is one guess for so many secrets. That is about how loose the upper bounds are.
const SECRETS_PER_RESERVE: usize = 128;
const UPPER_BOUND_EFFORT: u8 = 4;

/// To show that a set costs at least `limit`, or else to find what it costs.
pub(crate) struct Piece<'t, E: Engine> {
    pub secrets: Arc<[E::Secret]>,
    path: Arc<[E::Guess]>,
    /// Only with this guess next.
    pub guess: Option<E::Guess>,
    limit: u64,
    upper: u64,
    /// What the best strategy so far does with the set, if it gets there.
    incumbent: Option<&'t Node>,
    /// The likely work, in nanoseconds or so.
    pub weight: f64,
    /// It is one of many openings. Splitting them all would be most of the proof.
    pub is_atomic: bool,
}

impl<'t, E: Engine> Piece<'t, E> {
    /// To show that no tree beats one of some cost.
    pub fn whole(
        secrets: Vec<E::Secret>,
        opening: Option<E::Guess>,
        incumbent: &'t Node,
        cost: u64,
    ) -> Self {
        Self {
            secrets: secrets.into(),
            path: Arc::new([]),
            guess: opening,
            limit: cost,
            upper: cost,
            incumbent: Some(incumbent),
            weight: 1.0,
            is_atomic: false,
        }
    }

    /// Whether it comes before the second guess. Weights say little about such pieces.
    pub fn is_at_the_top(&self) -> bool {
        self.path.len() + usize::from(self.guess.is_some()) < 2 && !self.is_atomic
    }
}

/// Cuts up and does the pieces of one proof.
pub(crate) struct Cutter<'p, 'a, E: Engine> {
    pub prover: &'p Prover<'a, E>,
    /// The guesses that all the secrets have.
    pub left: GuessesLeft,
}

impl<E: Engine> Cutter<'_, '_, E> {
    /// The pieces that between them do the work of one. There are none if it needs no search.
    pub fn split<'t>(&self, piece: &Piece<'t, E>) -> Result<Vec<Piece<'t, E>>, Stopped> {
        let left = self.on_trail(piece, |trail| trail.left);
        match piece.guess {
            None => self.split_by_guess(piece, left),
            Some(guess) => self.split_by_part(piece, guess, left.next()),
        }
    }

    fn split_by_guess<'t>(
        &self,
        piece: &Piece<'t, E>,
        left: GuessesLeft,
    ) -> Result<Vec<Piece<'t, E>>, Stopped> {
        let Prover {
            engine,
            bounds,
            assumed,
            ..
        } = self.prover;
        let secrets = &piece.secrets;
        let known = bounds.glance(secrets, left)?;
        if known.is_exact() || known.least() >= piece.limit {
            return Ok(Vec::new());
        }
        let options = self.prover.options(secrets, piece.limit, left)?;
        let Some(likeliest) = options.first() else {
            return Ok(Vec::new());
        };
        let is_open = |option: &Contender<E::Guess>| {
            assumed.least(secrets, left, Some(option.guess)) < piece.limit
        };
        if piece.path.is_empty() && options.len() >= MANY_GUESSES {
            let opening = |(rank, option): (usize, &Contender<E::Guess>)| Piece {
                secrets: secrets.clone(),
                path: piece.path.clone(),
                guess: Some(option.guess),
                weight: weight_of_opening(rank),
                is_atomic: true,
                ..*piece
            };
            let open = options
                .iter()
                .enumerate()
                .filter(|(_, option)| is_open(option));
            return Ok(open.map(opening).collect());
        }

        // The likeliest guess is taken to cost the upper bound, and the others more in proportion.
        let size = secrets.len();
        let guesses_per_unit =
            piece.upper.saturating_sub(2 * size as u64) as f64 / likeliest.estimate.max(1) as f64;
        let own_slack = piece.upper.saturating_sub(piece.limit) as f64;

        let mut pieces = Vec::new();
        for option in options.iter().filter(|option| is_open(option)) {
            engine.job().check()?;
            let partition = engine.partition(secrets, option.guess);
            let part_bounds = PartBounds::open(bounds, size, &partition, piece.limit, left.next())?;
            if part_bounds.is_refuted() {
                continue;
            }
            let open_parts = part_bounds.parts.iter().filter(|part| part.is_open());
            let sizes = open_parts.map(|part| part.secrets.len());
            let missing = piece.limit.saturating_sub(part_bounds.least());
            let slack =
                own_slack + (option.estimate - likeliest.estimate) as f64 * guesses_per_unit;
            pieces.push(Piece {
                secrets: secrets.clone(),
                path: piece.path.clone(),
                guess: Some(option.guess),
                weight: weight_of(sizes, size, missing, slack),
                ..*piece
            });
        }
        Ok(pieces)
    }

    /// Each part has `left` guesses.
    fn split_by_part<'t>(
        &self,
        piece: &Piece<'t, E>,
        guess: E::Guess,
        left: GuessesLeft,
    ) -> Result<Vec<Piece<'t, E>>, Stopped> {
        let Prover { engine, bounds, .. } = self.prover;
        let size = piece.secrets.len();
        let partition = engine.partition(&piece.secrets, guess);
        let mut part_bounds = PartBounds::open(bounds, size, &partition, piece.limit, left)?;
        if part_bounds.is_refuted() {
            return Ok(Vec::new());
        }
        part_bounds.parts.sort_by_key(|part| part.secrets.len());

        let playing = piece
            .incumbent
            .filter(|node| node.guess == engine.code(guess));
        let incumbent_of = |secrets: &[E::Secret]| {
            let (reply, _) = partition
                .parts()
                .find(|&(_, part)| std::ptr::eq(part, secrets))?;
            playing?.after(reply)
        };
        for part in part_bounds.parts.iter_mut().filter(|part| part.is_open()) {
            part.upper = self.upper_bound(part.secrets, incumbent_of(part.secrets), left)?;
        }

        let earlier_targets = self.earlier_targets(&part_bounds, left);
        part_bounds.raise_limit((size / SECRETS_PER_RESERVE) as u64);

        let path: Arc<[E::Guess]> = [&piece.path[..], &[guess]].concat().into();
        let mut pieces = Vec::new();
        for index in 0..part_bounds.parts.len() {
            let part = &part_bounds.parts[index];
            if !part.is_open() {
                continue;
            }
            let target = match &earlier_targets {
                Some(targets) => targets[index],
                None => part_bounds.target(index),
            };
            if target <= part.known.least() {
                continue;
            }
            let size = part.secrets.len();
            let missing = target - part.known.least();
            let slack = (part.upper - target) as f64;
            pieces.push(Piece {
                secrets: part.secrets.into(),
                path: path.clone(),
                guess: None,
                limit: target,
                upper: part.upper,
                incumbent: incumbent_of(part.secrets),
                weight: weight_of([size].into_iter(), size, missing, slack),
                is_atomic: false,
            });
            part_bounds.learn(index, Cost::AtLeast(target));
        }
        // Those weights only compare the parts with each other.
        let claims: f64 = pieces.iter().map(|part| part.weight).sum();
        for part in &mut pieces {
            part.weight *= piece.weight / claims;
        }
        Ok(pieces)
    }

    /// The targets that the recorded claims on the parts' guesses were made for, if they are enough to refute the
    /// guess. With any higher ones, all that work would have to be done again.
    fn earlier_targets(
        &self,
        part_bounds: &PartBounds<'_, E::Secret>,
        left: GuessesLeft,
    ) -> Option<Vec<u64>> {
        let mut targets = Vec::new();
        let mut gain = 0;
        for part in &part_bounds.parts {
            let claimed = self.prover.assumed.lowest_of_guesses(part.secrets, left);
            let target = claimed.unwrap_or(0).min(part.upper).max(part.known.least());
            gain += target - part.known.least();
            targets.push(target);
        }
        (gain >= part_bounds.missing()).then_some(targets)
    }

    fn upper_bound(
        &self,
        secrets: &[E::Secret],
        incumbent: Option<&Node>,
        left: GuessesLeft,
    ) -> Result<u64, Stopped> {
        let Prover { engine, racer, .. } = self.prover;
        let found = racer.solve(secrets, UPPER_BOUND_EFFORT, left)?.cost;
        let held = incumbent.map_or(IMPOSSIBLE, |node| cost_of(*engine, node, secrets, left));
        Ok(found.min(held).min(IMPOSSIBLE))
    }

    /// Does all its work.
    pub fn prove(&self, piece: &Piece<'_, E>) -> Result<Cost, Stopped> {
        let Piece { limit, upper, .. } = *piece;
        let secrets = &piece.secrets;
        self.on_trail(piece, |trail| match piece.guess {
            Some(guess) => self
                .prover
                .play(secrets, guess, limit, trail, Threads::Taken),
            None => self
                .prover
                .solve(secrets, limit, upper, trail, Threads::Taken),
        })
    }

    /// The form in which it is stored.
    pub fn task(&self, piece: &Piece<'_, E>) -> Task {
        let engine = self.prover.engine;
        Task {
            route: self.on_trail(piece, |trail| trail.route(engine, &piece.secrets)),
            guess: piece.guess.map(|guess| engine.code(guess)),
            limit: piece.limit as u32,
            upper: piece.upper as u32,
        }
    }

    fn on_trail<T>(&self, piece: &Piece<'_, E>, work: impl FnOnce(&Trail<'_, E::Guess>) -> T) -> T {
        Trail::start(self.left).along(&piece.path, work)
    }
}

/// The likely work of raising a guess's parts by `missing` in all, where they are expected to exceed that by `slack`.
/// The shape of this rule is from timing some thousands of pieces of 4x9, 4x10 and 5x6.
fn weight_of(sizes: impl Iterator<Item = usize>, size: usize, missing: u64, slack: f64) -> f64 {
    let bulk: f64 = sizes.map(|size| (size as f64).powi(4)).sum();
    // A part can have an upper bound that stands for no strategy at all.
    let missing = (missing as f64).min(2.0 * size as f64);
    let ease = slack.min(size as f64) + size as f64 / 25.0;
    1.0 + bulk * missing / ease.powi(2)
}

/// The likely work of one of many openings. The few likeliest come near the limit, and take the longest.
fn weight_of_opening(rank: usize) -> f64 {
    1e7 * (1.0 + 1000.0 / (rank + 10) as f64)
}
