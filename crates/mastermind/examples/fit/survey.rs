//! What the guesses of some entropy strategies do to their sets, and what the parts go on to cost.

use enigmi_mastermind::{Code, Constraints, Job, Node, OneStep, Rules, WorkError};

use crate::curves::class_of;

/// One tree has few large parts, so several openings are played.
const OPENINGS: usize = 3;
/// A smaller group has too few secrets to show how many parts it could fill.
const SMALLEST_GROUP: usize = 8;

/// A part of three secrets or more. Smaller ones always cost the same.
pub struct Part {
    /// Of its reply.
    pub class: usize,
    pub size: usize,
    pub cost: u64,
}

/// The groups of secrets that share one number of pegs with a guess, summed up.
#[derive(Clone, Default)]
struct Groups {
    secrets: f64,
    /// What their blacks tell.
    bits: f64,
}

pub struct Survey {
    pub parts: Vec<Part>,
    by_shared: Vec<Groups>,
}

impl Survey {
    pub fn of(rules: &Rules) -> Result<Self, WorkError> {
        let job = Job::new();
        let secrets = Vec::from_iter(rules.secrets());
        let mut survey = Self {
            parts: Vec::new(),
            by_shared: vec![Groups::default(); rules.pegs() + 1],
        };
        // The last kinds have the most colours, as good openings do.
        let openings = rules.kinds_of_opening(&job)?;
        for opening in openings.into_iter().rev().take(OPENINGS) {
            let constraints = Constraints::new().opening(Some(opening));
            let strategy = OneStep::Entropy.build(rules, constraints, &job)?;
            survey.walk(rules, strategy.root(), &secrets);
        }
        Ok(survey)
    }

    /// Records a subtree, and returns its cost.
    fn walk(&mut self, rules: &Rules, node: &Node, secrets: &[Code]) -> u64 {
        let mut total = secrets.len() as u64;
        let mut sizes_by_shared = vec![Vec::new(); rules.pegs() + 1];
        for (reply, part) in rules
            .split(secrets, node.guess())
            .expect("the strategy is for these rules")
        {
            let size = part.len();
            let shared = reply.black() + reply.white();
            sizes_by_shared[shared].push(size);
            let Some(next) = node.after(reply) else {
                continue;
            };
            let cost = self.walk(rules, next, &part);
            total += cost;
            if size > 2 {
                let class = class_of(rules.pegs(), shared, reply.black());
                self.parts.push(Part { class, size, cost });
            }
        }
        for (groups, sizes) in self.by_shared.iter_mut().zip(sizes_by_shared) {
            groups.add(&sizes);
        }
        total
    }

    /// For each number of shared pegs, the equal parts that would tell as much as a group's real ones. Where no group
    /// was seen, the number before stands in.
    pub fn parts_by_shared(&self) -> Vec<f64> {
        let mut all = Vec::new();
        let mut parts = 1.0;
        for groups in &self.by_shared {
            if groups.secrets > 0.0 {
                parts = (groups.bits / groups.secrets).exp2();
            }
            all.push(parts);
        }
        all
    }
}

impl Groups {
    /// Adds a group by the sizes of its parts.
    fn add(&mut self, sizes: &[usize]) {
        let secrets: usize = sizes.iter().sum();
        if secrets < SMALLEST_GROUP {
            return;
        }
        self.secrets += secrets as f64;
        for &size in sizes {
            let rarity = secrets as f64 / size as f64;
            self.bits += size as f64 * rarity.log2();
        }
    }
}
