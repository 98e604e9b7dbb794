//! Whether each lemma holds, and then each claim.
//!
//! A lemma leans only on lemmas for smaller sets, and on what is assumed. So if all pass, in whatever order, then all
//! are true.

use std::sync::OnceLock;

use foldhash::{HashSet, HashSetExt};
use rayon::prelude::*;

use crate::bounds::{Bounds, INFINITE, value};
use crate::certificate::{Bound, Code, Lemma, Role, Set};
use crate::error::{Error, Result};
use crate::game::{Split, Splitter};
use crate::goal::Goal;
use crate::score::blocks;
use crate::sets::name_all;
use crate::sieve::sift;
use crate::symmetry::new_orbit;

/// A smaller part seldom has a lemma, and so is first tried by its ceiling.
const LIKELY_TO_HAVE_LEMMA: usize = 48;
/// The ceiling of a smaller part seldom says more than its size.
const SMALLEST_WITH_CEILING: usize = 7;

/// The claim about the whole game, if there is one and everything holds.
pub fn check_all(game: &Splitter) -> Result<Option<Bound>> {
    let certificate = game.certificate;
    let mut named = name_all(game)?;
    let mut seen = HashSet::with_capacity(named.len());
    named.retain(|(lemma, set)| seen.insert((set.clone(), lemma.gist())));
    drop(seen);
    game.job.expect(named.len() as u64 + 1);

    let checker = Checker {
        game,
        bounds: Bounds::new(game, &named),
        faults: vec![OnceLock::new(); certificate.symmetries.len()],
    };
    let failure = named
        .par_iter()
        .find_map_first(|(lemma, set)| checker.lemma(lemma, set).err());
    failure.map_or(Ok(()), Err)?;
    let claim = certificate.claim.as_ref();
    claim.map(|claim| checker.claim(claim)).transpose()
}

struct Checker<'a> {
    game: &'a Splitter<'a>,
    bounds: Bounds<'a>,
    /// What is wrong with each symmetry whatever the set, once a lemma has named it.
    faults: Vec<OnceLock<Option<&'static str>>>,
}

impl Checker<'_> {
    fn lemma(&self, lemma: &Lemma, set: &Set) -> Result {
        self.game.job.check()?;
        if lemma.role != Role::Assumed {
            let goal = self.goal(lemma, set)?;
            match lemma.next {
                _ if self.is_known(&goal, lemma.role) => {}
                Some(guess) if self.is_refuted(guess, &goal, true)? => {}
                Some(guess) => return Err(self.not_refuted(guess, &goal)),
                None => self.refute_every_guess(goal)?,
            }
        }
        self.game.job.advance(1);
        Ok(())
    }

    fn claim(&self, claim: &Lemma) -> Result<Bound> {
        let secrets = self.game.all_secrets();
        let goal = self.goal(claim, &secrets)?;
        let target = goal.target;
        match self.game.certificate.constraints.opening {
            _ if self.is_known(&goal, Role::Claim) => {}
            // No strategy has such an opening, so none is below the claim.
            Some(opening) if !self.game.permits(opening, &goal.codes) => {}
            Some(opening) if self.is_refuted(opening, &goal, false)? => {}
            Some(opening) => return Err(self.not_refuted(opening, &goal)),
            None => self.refute_every_guess(goal)?,
        }
        Ok(match target {
            INFINITE => Bound::NoneFits,
            least => Bound::AtLeast(least),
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
            reach: usize::MAX,
        })
    }

    /// By the set's size, or for a claim also by a lemma. A reach bound needs no test here: it refutes every guess.
    fn is_known(&self, goal: &Goal, role: Role) -> bool {
        let left = self.bounds.left_after(goal.played);
        self.bounds.by_size(goal.set.len(), left) >= goal.target
            || (role == Role::Claim && self.bounds.by_lemmas(goal.set, left) >= goal.target)
    }

    fn refute_every_guess(&self, mut goal: Goal) -> Result {
        let sifted = sift(self.game, &self.bounds, &goal)?;
        goal.reach = sifted.reach;
        let left = self.bounds.left_after(goal.played);
        let assumed = self.bounds.assumed_guesses(goal.set, left, goal.target);
        let mut seen = HashSet::new();
        'orbits: for guess in sifted.guesses {
            let orbit = new_orbit(guess, &goal.symmetries, &mut seen, |code| code);
            for &member in &orbit {
                if self.is_among(&assumed, member, &goal) || self.is_refuted(member, &goal, true)? {
                    continue 'orbits;
                }
            }
            if let Some(&lowest) = orbit.first() {
                return Err(self.not_refuted(lowest, &goal));
            }
        }
        Ok(())
    }

    /// Whether a guess is one of some others, or has the same parts as one.
    fn is_among(&self, others: &[Code], guess: Code, goal: &Goal) -> bool {
        if others.is_empty() {
            return false;
        }
        if others.contains(&guess) {
            return true;
        }
        let split = self.split(guess, goal);
        let mut parts = Vec::from_iter(split.parts());
        parts.sort_unstable();
        let ends = parts
            .iter()
            .flat_map(|part| [part[0], part[part.len() - 1]]);
        let ends = blocks(&self.game.codes(&Vec::from_iter(ends)));
        others.iter().any(|&other| {
            // Most are told apart at once, by the two ends of some part.
            let replies = self.game.replies(other, &ends);
            if replies[..2 * parts.len()]
                .chunks(2)
                .any(|pair| pair[0] != pair[1])
            {
                return false;
            }
            let split = self.split(other, goal);
            let mut others = Vec::from_iter(split.parts());
            others.sort_unstable();
            others == parts
        })
    }

    fn split(&self, guess: Code, goal: &Goal) -> Split {
        let replies = &self.game.replies(guess, &goal.blocks)[..goal.set.len()];
        Split::new(goal.set, replies, self.game.sizes(replies))
    }

    /// Whether the set's size and the bounds of the parts add up to the target. The cheap bounds come first.
    fn is_refuted(&self, guess: Code, goal: &Goal, must_split: bool) -> Result<bool> {
        let Self { game, bounds, .. } = self;
        game.job.check()?;
        let size = goal.set.len();
        let left = bounds.left_after(goal.played + 1);
        let split = self.split(guess, goal);
        let mut sum = size as u64;
        let mut parts = Vec::with_capacity(game.scorer.reply_count.min(size));
        for part in split.parts() {
            // A best strategy wastes no guess. Passing over it also keeps a lemma from leaning on itself.
            if must_split && part.len() == size {
                return Ok(true);
            }
            let known = bounds.by_ceiling(part.len(), goal.reach, left);
            sum += known;
            // The size of one or two secrets gives their exact cost.
            if part.len() > 2 {
                parts.push((part, known));
            }
        }
        // Parts a little larger than the number of replies rise the most.
        let ideal = game.scorer.reply_count * 4 / 3;
        parts.sort_unstable_by_key(|(part, _)| {
            (2 * ideal.saturating_sub(part.len())).max(part.len().saturating_sub(ideal))
        });

        for step in [Step::LikelyLemma, Step::Ceiling, Step::Lemma, Step::Reach] {
            for (part, known) in &mut parts {
                if sum >= goal.target {
                    return Ok(true);
                }
                let bound = self.bound_by(step, part, goal.reach, left)?;
                let gain = bound.saturating_sub(*known);
                *known += gain;
                sum += gain;
            }
        }
        Ok(sum >= goal.target)
    }

    fn bound_by(&self, step: Step, part: &Set, reach: usize, left: u64) -> Result<u64> {
        let is_large = part.len() >= LIKELY_TO_HAVE_LEMMA;
        Ok(match (step, &self.game.palettes) {
            (Step::LikelyLemma, _) if is_large => self.bounds.by_lemmas(part, left),
            (Step::Lemma, _) if !is_large => self.bounds.by_lemmas(part, left),
            (Step::Ceiling, Some(palettes)) if part.len() >= SMALLEST_WITH_CEILING => {
                let ceiling = palettes.ceiling(&palettes.kinds(part), reach);
                self.bounds.by_ceiling(part.len(), ceiling, left)
            }
            (Step::Reach, _) => self.bounds.by_reach(part, left)?,
            _ => 0,
        })
    }

    fn not_refuted(&self, guess: Code, goal: &Goal) -> Error {
        let guess = self.game.certificate.rules.spell(guess);
        Error::at_guess(goal.line, guess, "is not refuted")
    }
}

/// The ways to raise the bound of a part.
#[derive(Clone, Copy)]
enum Step {
    LikelyLemma,
    Ceiling,
    Lemma,
    Reach,
}
