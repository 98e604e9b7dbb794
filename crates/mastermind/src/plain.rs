//! The plain twins of the strategy builders: every guess against every secret, one pair at a time.

use std::collections::BTreeMap;

use crate::one_step::Costs;
use crate::{Code, Constraints, Node, OneStep, Reply, Rules, Strategy};

/// The strategy that [`OneStep::build`] makes, with no vectors, symmetry, bounds or threads.
pub fn one_step(kind: OneStep, rules: &Rules, constraints: Constraints) -> Strategy {
    let codes: Vec<Code> = rules.codes().collect();
    let costs = Costs::new(kind, codes.len());
    let choose = |secrets: &[Code]| {
        let rank = |&guess: &Code| {
            let mut sizes = [[0; 9]; 9];
            for &secret in secrets {
                let reply = rules.score(secret, guess);
                sizes[reply.black()][reply.white()] += 1;
            }
            (costs.of(sizes.as_flattened()), sizes[rules.pegs()][0] == 0, guess)
        };
        match secrets {
            _ if kind == OneStep::First || secrets.len() == 1 => secrets[0],
            _ if constraints.consistent => secrets.iter().map(rank).min().map_or(secrets[0], |best| best.2),
            _ => codes.iter().map(rank).min().map_or(secrets[0], |best| best.2),
        }
    };
    let opening = constraints.opening_under(rules).unwrap_or_else(|| choose(&codes));
    Strategy { rules: rules.clone(), root: grow(rules, &codes, opening, &choose) }
}

fn grow(rules: &Rules, secrets: &[Code], guess: Code, choose: &impl Fn(&[Code]) -> Code) -> Node {
    let next = |(reply, part): (Reply, Vec<Code>)| (reply, grow(rules, &part, choose(&part), choose));
    Node::new(guess, split(rules, secrets, guess).into_iter().map(next).collect())
}

/// The secrets that give each reply but the win.
fn split(rules: &Rules, secrets: &[Code], guess: Code) -> BTreeMap<Reply, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(rules.score(secret, guess)).or_default().push(secret);
    }
    parts
}
