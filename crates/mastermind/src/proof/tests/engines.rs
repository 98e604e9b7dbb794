//! What an engine tells the prover: the parts of a guess, their reaches, and the guesses that are worth trying.

use std::collections::{BTreeMap, BTreeSet};

use enigmi_job::{Job, Stopped, Vectors};

use super::{
    MEMORY, Split, codes, kinds, on_engine, plain_reach, relabel, rules, some_sets, split,
};
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Splitter, Survey, Surveyor};
use crate::engine::setup::{Setup, with_engine};
use crate::engine::size_bounds::{IMPOSSIBLE, SizeBounds};
use crate::model::code::Code;
use crate::model::rules::Rules;

#[test]
fn a_splitter_finds_the_parts_that_the_plain_scorer_does() -> Result<(), Stopped> {
    for rules in [
        "4x5",
        "2x16",
        "8x2",
        "5x4",
        "4x5, no repeats",
        "3x5, a mark for each slot",
    ]
    .map(rules)
    {
        for vectors in Vectors::available() {
            on_engine!(&rules, &Job::new().with_vectors(vectors), |engine| {
                for secrets in some_sets(engine, &rules) {
                    let plain = codes(engine, &secrets);
                    let surveyor = engine.surveyor(false, MEMORY)?;
                    let mut splitter = survey_all(engine, &surveyor, &secrets)?.splitter();
                    for guess in rules.codes().step_by(23) {
                        let found = parts_of(engine, &mut splitter, guess);
                        assert_eq!(found, split(&rules, &plain, guess), "{rules} on {vectors}");
                    }
                }
            });
        }
    }
    Ok(())
}

fn survey_all<'s, 'a, E: Engine>(
    engine: &E,
    surveyor: &'s E::Surveyor<'a>,
    secrets: &'s [E::Secret],
) -> Result<E::Survey<'s>, Stopped> {
    surveyor.survey(
        secrets,
        IMPOSSIBLE,
        GuessesLeft::new(None),
        engine.full_reach(),
    )
}

#[test]
fn every_reach_is_the_plain_one_and_no_ceiling_is_below_it() -> Result<(), Stopped> {
    let mut lowered = 0;
    for rules in [
        "4x6",
        "5x4",
        "3x9",
        "8x2",
        "4x6, no repeats",
        "4x5, a mark for each slot",
    ]
    .map(rules)
    {
        let guesses = Vec::from_iter(rules.codes());
        let mut truths = BTreeMap::new();
        for vectors in Vectors::available() {
            on_engine!(&rules, &Job::new().with_vectors(vectors), |engine| {
                let mut truth = |part: Vec<Code>| {
                    *truths
                        .entry(part)
                        .or_insert_with_key(|part| plain_reach(&rules, part, &guesses))
                };
                for secrets in some_sets(engine, &rules).iter().rev().take(6) {
                    lowered +=
                        check_reaches(engine, secrets, guesses[guesses.len() / 9], &mut truth)?;
                }
            });
        }
    }
    assert!(lowered > 20, "{lowered}");
    Ok(())
}

/// For each part of one guess. Gives how many ceilings said more than the part's size does.
fn check_reaches<E: Engine>(
    engine: &E,
    secrets: &[E::Secret],
    guess: Code,
    truth: &mut impl FnMut(Vec<Code>) -> usize,
) -> Result<usize, Stopped> {
    let surveyor = engine.surveyor(false, MEMORY)?;
    let most = engine.full_reach();
    let mut splitter = survey_all(engine, &surveyor, secrets)?.splitter();
    let sizes = splitter.split(engine.guess(guess)).to_vec();
    let mut lowered = 0;
    for place in (0..sizes.len()).filter(|&place| sizes[place] > 2) {
        let part = splitter.part(place).to_vec();
        let truth = truth(codes(engine, &part));
        let ceiling = splitter.ceiling(place, most);
        assert!(ceiling >= truth, "{:?}", codes(engine, &part));
        lowered += usize::from(ceiling < most.min(part.len()));
        for found in [
            splitter.best_reach(place, most)?,
            surveyor.best_reach(&part, most)?,
        ] {
            assert!(found == Some(truth) || (found.is_none() && part.len() > 64));
        }
    }
    Ok(lowered)
}

fn parts_of<E: Engine>(engine: &E, splitter: &mut E::Splitter<'_>, guess: Code) -> Split {
    let mut parts = Split::new();
    for (place, size) in splitter
        .split(engine.guess(guess))
        .to_vec()
        .into_iter()
        .enumerate()
    {
        let part = codes(engine, splitter.part(place));
        assert_eq!(part.len(), size as usize);
        parts.extend((size > 0).then_some(part));
    }
    parts
}

#[test]
fn the_options_cover_every_split_under_the_limit() -> Result<(), Stopped> {
    for rules in [
        "4x5",
        "3x7",
        "5x3",
        "4x5, no repeats",
        "3x5, a mark for each slot",
    ]
    .map(rules)
    {
        on_engine!(&rules, &Job::new(), |engine| {
            for secrets in some_sets(engine, &rules) {
                check_options(engine, &rules, &secrets)?;
            }
        });
    }
    Ok(())
}

fn check_options<E: Engine>(
    engine: &E,
    rules: &Rules,
    secrets: &[E::Secret],
) -> Result<(), Stopped> {
    let plain = codes(engine, secrets);
    let size = plain.len();
    let symmetries = engine.symmetries(secrets)?;
    for symmetry in &symmetries {
        let images = BTreeSet::from_iter(plain.iter().map(|&code| relabel(code, symmetry)));
        assert!(
            images.iter().eq(&plain),
            "a false symmetry of {size} in {rules}"
        );
    }
    let kinds = kinds(rules, &plain, &symmetries);

    let mut reaches = BTreeMap::new();
    for (consistent, cap, memory) in [
        (false, None, MEMORY),
        (false, None, 0),
        (false, Some(3), MEMORY),
        (true, None, MEMORY),
    ] {
        let left = GuessesLeft::new(cap);
        let size_bounds = SizeBounds::new(engine.reply_count());
        let least_cost = |split: &Split| {
            let parts = split
                .iter()
                .map(|part| size_bounds.of(part.len(), left.next()));
            size as u64 + parts.sum::<u64>()
        };
        let is_permitted = |guess: &Code| !consistent || plain.contains(guess);
        let permitted = kinds.iter().filter(|(guess, _)| is_permitted(guess));
        let useful = permitted
            .map(|(_, kind)| kind)
            .filter(|kind| !kind.contains(&plain));
        let useful = BTreeSet::from_iter(useful);

        let surveyor = engine.surveyor(consistent, memory)?;
        let shortlister = engine.shortlister(consistent, size)?;
        let lowest = useful.iter().map(|kind| least_cost(kind)).min().unwrap();
        for limit in [
            lowest,
            lowest + 1,
            lowest + 4,
            lowest + 12,
            left.hopeless(size),
        ] {
            let limit = limit.min(left.hopeless(size));
            let mut survey = surveyor.survey(secrets, limit, left, engine.full_reach())?;
            // The first are asked for one level at a time, as a ladder does.
            let mut surveyed = Vec::new();
            for level in lowest..limit.min(lowest + 3) {
                while let Some(guess) = survey.next_below(level)? {
                    surveyed.push(guess);
                }
                assert!(survey.least() >= level);
            }
            surveyed.extend(survey.rest()?);
            let options = surveyor.options(&shortlister, secrets, &surveyed, limit, left)?;
            let guesses = Vec::from_iter(options.iter().map(|option| engine.code(option.guess)));
            assert!(guesses.iter().all(is_permitted));
            let found = BTreeSet::from_iter(guesses.iter().map(|guess| &kinds[guess]));
            let wanted = BTreeSet::from_iter(
                useful
                    .iter()
                    .copied()
                    .filter(|kind| least_cost(kind) < limit),
            );
            let context = format!("{size} of {rules} under {limit}, {consistent} {cap:?} {memory}");
            assert!(found.is_subset(&wanted), "{context}");
            // The reaches of its parts must refute each one that is left out.
            for kind in wanted.difference(&found) {
                let mut least = least_cost(kind);
                for part in kind.iter().filter(|part| part.len() > 2) {
                    if least < limit {
                        let guesses = if consistent {
                            part.clone()
                        } else {
                            rules.codes().collect()
                        };
                        let reach = *reaches
                            .entry((part, consistent))
                            .or_insert_with(|| plain_reach(rules, part, &guesses));
                        least += size_bounds.with_reach(part.len(), left.next(), reach);
                        least -= size_bounds.of(part.len(), left.next());
                    }
                }
                assert!(least >= limit, "{context}");
            }
        }
    }
    Ok(())
}
