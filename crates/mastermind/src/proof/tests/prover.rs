//! What the prover leaves out, what it answers, and what it enters in its journal.

use std::collections::BTreeSet;

use enigmi_job::{Job, Stopped};

use super::{MEMORY, codes, kinds, on_engine, plain_reach, rules, some_sets};
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition};
use crate::engine::setup::{Setup, with_engine};
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::model::certificate::{Certificate, Subject};
use crate::model::claim::Claim;
use crate::model::code::Code;
use crate::model::constraints::Constraints;
use crate::model::findings::Verdict;
use crate::model::rules::Rules;
use crate::model::share::Share;
use crate::plain;
use crate::proof::cost::Cost;
use crate::proof::fitter::Fitter;
use crate::proof::journal::Journal;
use crate::proof::prover::Prover;
use crate::proof::threads::Threads;
use crate::proof::trail::Trail;

fn plain_optimum(rules: &Rules, secrets: &[Code], constraints: Constraints) -> u64 {
    let mut variant = rules.variant();
    variant.possible = Some(secrets.iter().map(|&code| rules.spell(code)).collect());
    plain::optimum(&Rules::of(&variant).unwrap(), constraints).unwrap_or(IMPOSSIBLE)
}

/// Games and constraints whose sets the plain twin solves quickly.
fn small_cases() -> Vec<(Rules, Constraints)> {
    let free = Constraints::new();
    let all = [
        free,
        free.consistent(true),
        free.max_guesses(Some(3)),
        free.max_guesses(Some(4)),
    ];
    let games = ["3x4", "2x7", "4x3", "3x3, black pegs only"].map(rules);
    let cases = |rules: Rules| all.map(|constraints| (rules.clone(), constraints));
    games.into_iter().flat_map(cases).collect()
}

#[test]
fn every_guess_that_is_left_out_costs_at_least_the_limit() -> Result<(), Stopped> {
    for (rules, constraints) in small_cases() {
        let left = GuessesLeft::new(constraints.max_guesses);
        on_engine!(&rules, &Job::new(), |engine| {
            let prover = Prover::new(engine, constraints.consistent, MEMORY, None)?;
            for secrets in some_sets(engine, &rules)
                .iter()
                .filter(|set| set.len() < 30)
            {
                let plain = codes(engine, secrets);
                let kinds = kinds(&rules, &plain, &engine.symmetries(secrets)?);
                let limit = left
                    .hopeless(plain.len())
                    .min(plain_optimum(&rules, &plain, constraints) + 2);
                let options = prover.options(secrets, limit, left)?;
                let kept = Vec::from_iter(
                    options
                        .iter()
                        .map(|option| &kinds[&engine.code(option.guess)]),
                );

                let mut seen = BTreeSet::from_iter(kept);
                for (&guess, kind) in &kinds {
                    let is_permitted = !constraints.consistent || plain.contains(&guess);
                    if is_permitted && seen.insert(kind) {
                        let cost = plain_optimum(&rules, &plain, constraints.opening(Some(guess)));
                        assert!(
                            cost >= limit,
                            "{guess:?} for {plain:?} in {rules}, {constraints:?}"
                        );
                    }
                }
            }
        });
    }
    Ok(())
}

/// The sets here are too large for the plain twin, and have hundreds of options.
#[test]
fn a_large_set_keeps_every_guess_that_glances_do_not_refute() -> Result<(), Stopped> {
    let rules = rules("4x5");
    let left = GuessesLeft::new(None);
    let guesses = Vec::from_iter(rules.codes());
    let mut most_kept = 0;
    on_engine!(&rules, &Job::new(), |engine| {
        let prover = Prover::new(engine, false, MEMORY, None)?;
        for secrets in some_sets(engine, &rules)
            .iter()
            .filter(|set| set.len() > 64)
        {
            let kinds = kinds(
                &rules,
                &codes(engine, secrets),
                &engine.symmetries(secrets)?,
            );
            let mut by_glances = Vec::new();
            for (&guess, kind) in kinds.iter().filter(|(_, kind)| kind.len() > 1) {
                let mut least = secrets.len() as u64;
                for (_, part) in engine.partition(secrets, engine.guess(guess)).parts() {
                    // A glance leaves out the reach of a large part, but the sieve has its ceiling.
                    let most = if part.len() > 64 {
                        plain_reach(&rules, &codes(engine, part), &guesses)
                    } else {
                        usize::MAX
                    };
                    let by_reach =
                        prover
                            .bounds
                            .size_bounds
                            .with_reach(part.len(), left.next(), most);
                    least += prover
                        .bounds
                        .glance(part, left.next())?
                        .least()
                        .max(by_reach);
                }
                by_glances.push((least, kind));
            }
            by_glances.sort();
            let limit = by_glances[by_glances.len() * 3 / 4].0;

            let options = prover.options(secrets, limit, left)?;
            let kind_of = |guess| &kinds[&engine.code(guess)];
            let kept = BTreeSet::from_iter(options.iter().map(|option| kind_of(option.guess)));
            let mut open = by_glances.iter().filter(|(least, _)| *least < limit);
            assert!(
                open.all(|(_, kind)| kept.contains(kind)),
                "{}",
                secrets.len()
            );
            most_kept = most_kept.max(kept.len());
        }
    });
    assert!(most_kept > 100, "{most_kept}");
    Ok(())
}

#[test]
fn an_answer_under_any_limit_is_the_cost_or_a_true_bound() -> Result<(), Stopped> {
    for (rules, constraints) in small_cases() {
        let trail_left = GuessesLeft::new(constraints.max_guesses);
        on_engine!(&rules, &Job::new(), |engine| {
            let trail = &Trail::start(trail_left);
            for secrets in some_sets(engine, &rules) {
                let truth = plain_optimum(&rules, &codes(engine, &secrets), constraints);
                let highest = truth.min(trail.left.hopeless(secrets.len())) + 1;
                let prover = Prover::new(engine, constraints.consistent, MEMORY, None)?;
                for limit in highest.saturating_sub(8)..=highest {
                    match prover.solve(&secrets, limit, IMPOSSIBLE, trail, Threads::Here)? {
                        Cost::Exactly(cost) => assert_eq!(cost, truth, "{rules} {constraints:?}"),
                        Cost::AtLeast(bound) => {
                            assert!((limit..=truth).contains(&bound), "{rules} {constraints:?}")
                        }
                    }
                }
            }
        });
    }
    Ok(())
}

#[test]
fn all_that_a_journal_holds_is_true() -> Result<(), Stopped> {
    let mut checked = 0;
    for (rules, constraints) in small_cases() {
        let left = GuessesLeft::new(constraints.max_guesses);
        on_engine!(&rules, &Job::new(), |engine| {
            let journal = Journal::default();
            let secrets = engine.all_secrets()?;
            let trail = &Trail::start(left);
            let prover = Prover::new(engine, constraints.consistent, MEMORY, Some(&journal))?;
            prover.solve(&secrets, IMPOSSIBLE, IMPOSSIBLE, trail, Threads::Below)?;
            Fitter::new(engine, constraints.consistent, MEMORY, Some(&journal))?
                .tree(&secrets, None, trail)?;

            journal.recall(engine, left, |secrets, trail, verdicts| {
                let cap = constraints.max_guesses.map(|_| trail.left.guesses());
                let truth = plain_optimum(
                    &rules,
                    &codes(engine, secrets),
                    constraints.max_guesses(cap),
                );
                for &verdict in verdicts {
                    let is_true = match verdict {
                        Verdict::AtLeast(bound) => u64::from(bound) <= truth,
                        Verdict::Exactly(cost) => u64::from(cost) == truth,
                        Verdict::NoneFits => truth == IMPOSSIBLE,
                        Verdict::FitsWith(_) => truth < IMPOSSIBLE,
                    };
                    assert!(
                        is_true,
                        "{verdict:?} against {truth} in {rules}, {constraints:?}"
                    );
                    checked += 1;
                }
                Ok(())
            })?;
        });
    }
    assert!(checked > 100, "{checked}");
    Ok(())
}

#[test]
fn a_set_that_costs_just_what_was_assumed_gets_no_lemma() -> Result<(), Stopped> {
    const OPTIMUM: u32 = 905;
    let left = GuessesLeft::new(None);
    let rules = rules("4x4");
    on_engine!(&rules, &Job::new(), |engine| {
        let secrets = engine.all_secrets()?;
        let trail = &Trail::start(left);
        for (assumed, needs_lemma) in [(OPTIMUM, false), (OPTIMUM - 1, true)] {
            let mut journal = Journal::default();
            journal.assumed.push(Claim {
                bound: Some(assumed),
                route: trail.route(engine, &secrets),
                next: None,
            });
            let mut prover = Prover::new(engine, false, MEMORY, Some(&journal))?;
            prover.recall(left)?;
            let cost = prover.solve(&secrets, IMPOSSIBLE, IMPOSSIBLE, trail, Threads::Here)?;
            assert_eq!(cost, Cost::Exactly(OPTIMUM.into()));

            let certificate = Certificate {
                rules: rules.clone(),
                constraints: Constraints::new(),
                subject: Subject::Part(Share::new(1, 1).unwrap(), Vec::new()),
                lemmas: journal.lemmas(engine, left)?,
            };
            let text = certificate.to_string();
            assert_eq!(text.contains(&format!("\n{OPTIMUM} ")), needs_lemma);
        }
    });
    Ok(())
}
