//! Whether each lemma holds, and then the claim.
//!
//! A lemma leans only on lemmas for smaller sets. So if all pass, in whatever order, then all are true.

use std::sync::OnceLock;

use foldhash::{HashSet, HashSetExt};
use rayon::prelude::*;

use crate::bounds::{Bounds, INFINITE, value, with_reach};
use crate::certificate::{Bound, Code, Lemma, Symmetry};
use crate::error::{Error, Result};
use crate::game::{Set, Split, Splitter};
use crate::score::{Block, blocks};
use crate::sets::name_all;
use crate::symmetry::new_orbit;

/// The claim, if it holds.
pub fn check_all(game: &Splitter) -> Result<Bound> {
    let certificate = game.certificate;
    game.job.expect(certificate.lemmas.len() as u64 + 1);
    let named = name_all(game)?;
    let bounds = Bounds::new(game, &named);
    let faults = vec![OnceLock::new(); certificate.symmetries.len()];
    let checker = Checker {
        game,
        bounds,
        faults,
    };
    let failure = named
        .par_iter()
        .find_map_first(|(lemma, set)| checker.lemma(lemma, set).err());
    failure.map_or_else(|| checker.claim(), Err)
}

struct Checker<'a> {
    game: &'a Splitter<'a>,
    bounds: Bounds<'a>,
    /// What is wrong with each symmetry whatever the set, once a lemma has named it.
    faults: Vec<OnceLock<Option<&'static str>>>,
}

/// What is to be shown: `set`, after `played` guesses, costs at least `target`.
struct Goal<'a> {
    line: usize,
    set: &'a Set,
    codes: Vec<Code>,
    blocks: Vec<Block>,
    played: usize,
    target: u64,
    symmetries: Vec<&'a Symmetry>,
}

impl Checker<'_> {
    fn lemma(&self, lemma: &Lemma, set: &Set) -> Result {
        self.game.job.check()?;
        let goal = self.goal(lemma, set)?;
        if !self.is_derived(&goal)? {
            self.refute_every_guess(&goal)?;
        }
        self.game.job.advance(1);
        Ok(())
    }

    fn claim(&self) -> Result<Bound> {
        let certificate = self.game.certificate;
        let secrets = self.game.all_secrets();
        let goal = self.goal(&certificate.claim, &secrets)?;
        let has_lemma = self.bounds.by_lemmas(&secrets, self.bounds.left_after(0)) >= goal.target;
        if !has_lemma && !self.is_derived(&goal)? {
            match certificate.constraints.opening {
                // No strategy has such an opening, so none is below the claim.
                Some(opening) if !self.game.permits(opening, &goal.codes) => {}
                Some(opening) if self.is_refuted(opening, &goal, false)? => {}
                Some(opening) => return Err(self.not_refuted(opening, &goal)),
                None => self.refute_every_guess(&goal)?,
            }
        }
        Ok(if goal.target == INFINITE {
            Bound::NoneFits
        } else {
            Bound::AtLeast(goal.target)
        })
    }

    /// Tests the symmetries on the way.
    fn goal<'s>(&'s self, lemma: &Lemma, set: &'s Set) -> Result<Goal<'s>> {
        let certificate = self.game.certificate;
        let line = lemma.line;
        let codes = self.game.codes(set);
        let mut symmetries = Vec::new();
        for &number in &lemma.symmetries {
            self.game.job.check()?;
            let symmetry = &certificate.symmetries[number as usize];
            let fault =
                self.faults[number as usize].get_or_init(|| symmetry.fault(&certificate.rules));
            let moves_the_set =
                || (!symmetry.keeps(&codes)).then_some("does not map the set onto itself");
            if let Some(fault) = fault.or_else(moves_the_set) {
                return Err(Error::invalid(line, format!("symmetry {number} {fault}")));
            }
            symmetries.push(symmetry);
        }
        let played = lemma.guesses.len();
        let target = value(lemma.bound, set.len(), self.bounds.left_after(played));
        Ok(Goal {
            line,
            set,
            blocks: blocks(&codes),
            codes,
            played,
            target,
            symmetries,
        })
    }

    fn is_derived(&self, goal: &Goal) -> Result<bool> {
        let left = self.bounds.left_after(goal.played);
        let by_size = self.bounds.by_size(goal.set.len(), left);
        Ok(by_size >= goal.target || self.bounds.by_reach(goal.set, left)? >= goal.target)
    }

    fn refute_every_guess(&self, goal: &Goal) -> Result {
        let guesses = self.guesses_within_reach(goal);
        let mut seen = HashSet::with_capacity(guesses.len());
        'orbits: for guess in guesses {
            let orbit = new_orbit(guess, &goal.symmetries, &mut seen);
            for &member in &orbit {
                if self.is_refuted(member, goal, true)? {
                    continue 'orbits;
                }
            }
            if !orbit.is_empty() {
                return Err(self.not_refuted(guess, goal));
            }
        }
        Ok(())
    }

    /// The permitted guesses, less some that their reach alone refutes.
    fn guesses_within_reach(&self, goal: &Goal) -> Vec<Code> {
        let certificate = self.game.certificate;
        let size = goal.set.len();
        if certificate.constraints.consistent {
            return goal.codes.clone();
        }
        if !self.bounds.has_reach(size) {
            return certificate.guesses.clone();
        }
        let left = self.bounds.left_after(goal.played);
        let with_reaches = certificate
            .guesses
            .iter()
            .zip(self.game.reaches(goal.set).flatten());
        let open = with_reaches.filter(|&(_, reach)| with_reach(reach, size, left) < goal.target);
        open.map(|(&guess, _)| guess).collect()
    }

    /// Whether the set's size and the bounds of the parts add up to the target. The cheap bounds come first.
    fn is_refuted(&self, guess: Code, goal: &Goal, must_split: bool) -> Result<bool> {
        let Self { game, bounds, .. } = self;
        game.job.check()?;
        let size = goal.set.len();
        let left = bounds.left_after(goal.played + 1);
        let replies = &game.replies(guess, &goal.blocks)[..size];
        let sizes = game.sizes(replies);
        let part_sizes = &sizes[..game.scorer.win];
        // A best strategy wastes no guess. Passing over it also keeps a lemma from leaning on itself.
        if must_split && part_sizes.contains(&size) {
            return Ok(true);
        }
        let mut sum = size as u64
            + part_sizes
                .iter()
                .map(|&size| bounds.by_size(size, left))
                .sum::<u64>();
        if sum >= goal.target {
            return Ok(true);
        }

        let split = Split::new(goal.set, replies, sizes);
        let mut parts = Vec::new();
        // The size of one or two secrets gives their exact cost.
        for part in split.parts().filter(|part| part.len() > 2) {
            let by_size = bounds.by_size(part.len(), left);
            let known = by_size.max(bounds.by_lemmas(part, left));
            sum += known - by_size;
            if sum >= goal.target {
                return Ok(true);
            }
            parts.push((part, known));
        }

        // Parts a little larger than the number of replies rise the most.
        let ideal = game.scorer.reply_count * 4 / 3;
        parts.sort_by_key(|(part, _)| 64 * part.len().max(ideal) / part.len().min(ideal));
        for (part, known) in parts {
            sum += bounds.by_reach(part, left)?.saturating_sub(known);
            if sum >= goal.target {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn not_refuted(&self, guess: Code, goal: &Goal) -> Error {
        Error::at_guess(
            goal.line,
            self.game.certificate.rules.spell(guess),
            "is not refuted",
        )
    }
}
