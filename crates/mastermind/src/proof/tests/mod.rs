//! Each step that a proof rests on, against plain code. Whole proofs hide a step that drops good guesses, as long as
//! the best one is among the first.

mod engines;
mod prover;

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::interface::{Engine, Partition};
use crate::model::certificate::Relabelling;
use crate::model::code::Code;
use crate::model::rules::Rules;

const MEMORY: usize = 1 << 26;

type Split = BTreeSet<Vec<Code>>;

macro_rules! on_engine {
    ($rules:expr, $job:expr, |$engine:ident| $body:expr) => {
        with_engine!(Setup::new($rules, $job)?, $job, |$engine| $body)
    };
}
use on_engine;

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn codes<E: Engine>(engine: &E, secrets: &[E::Secret]) -> Vec<Code> {
    let code = |&secret| engine.code(engine.as_guess(secret));
    secrets.iter().map(code).collect()
}

/// Sets of every size that games reach, and one whose pegs and colours all look alike though few can be swapped.
fn some_sets<E: Engine>(engine: &E, rules: &Rules) -> Vec<Vec<E::Secret>> {
    let all = engine.all_secrets().unwrap();
    let parts = |secrets: &[E::Secret], guess: u64| {
        let guess = engine.guess(rules.nth_code(guess % rules.code_count()).unwrap());
        let partition = engine.partition(secrets, guess);
        Vec::from_iter(partition.parts().map(|(_, part)| part.to_vec()))
    };
    let mut sets = parts(&all, 7);
    let largest = sets.iter().max_by_key(|set| set.len()).unwrap().clone();
    sets.extend(parts(&largest, 101));

    let is_in_lattice = |&secret: &E::Secret| {
        let colors = rules.colors_of(engine.code(engine.as_guess(secret)));
        let terms = colors
            .zip([1, 2, 1, 1, 1, 1])
            .map(|(color, factor)| color * factor);
        terms.sum::<usize>() % rules.colors() == 1
    };
    sets.push(all.iter().copied().filter(is_in_lattice).collect());
    sets.push(all);
    sets.retain(|set| set.len() > 2);
    sets
}

fn split(rules: &Rules, secrets: &[Code], guess: Code) -> Split {
    rules.space().split(secrets, guess).into_values().collect()
}

fn relabel(code: Code, symmetry: &Relabelling) -> Code {
    let color = |peg: usize| symmetry.colors[usize::from(code.color(symmetry.order[peg].into()))];
    Code::from_colors((0..code.pegs()).map(color))
}

/// Each guess's kind, named by the least split that any guess of that kind makes.
fn kinds(rules: &Rules, secrets: &[Code], symmetries: &[Relabelling]) -> BTreeMap<Code, Split> {
    let mut kinds = BTreeMap::new();
    for guess in rules.codes() {
        if kinds.contains_key(&guess) {
            continue;
        }
        let mut orbit = BTreeSet::from([guess]);
        let mut unvisited = vec![guess];
        while let Some(code) = unvisited.pop() {
            let images = symmetries.iter().map(|symmetry| relabel(code, symmetry));
            unvisited.extend(images.filter(|&image| orbit.insert(image)));
        }
        let name = orbit
            .iter()
            .map(|&code| split(rules, secrets, code))
            .min()
            .unwrap();
        kinds.extend(orbit.into_iter().map(|code| (code, name.clone())));
    }
    kinds
}

fn plain_reach(rules: &Rules, secrets: &[Code], guesses: &[Code]) -> usize {
    let reach = |&guess: &Code| {
        let replies = secrets
            .iter()
            .map(|&secret| rules.score(secret, guess).unwrap());
        BTreeSet::from_iter(replies).len() + usize::from(secrets.contains(&guess))
    };
    guesses.iter().map(reach).max().unwrap()
}
