//! Completing a strategy that has gaps, so that a search can start from it.
//!
//! A gap is filled by always guessing the lowest code left. That is quick, and keeps to a demand for consistent
//! guesses. Making it short, and fitting it under a cap, is the search's work.

use enigmi_job::Job;

use crate::model::assemble::StrategyError;
use crate::model::code::Code;
use crate::model::node::Node;
use crate::model::rules::Rules;
use crate::model::strategy::Strategy;

/// A strategy for every secret.
#[derive(Debug)]
pub struct Completed {
    /// It keeps every guess that it had.
    pub strategy: Strategy,
    /// How many replies had no guess after them.
    pub gaps: usize,
    /// How many secrets led there.
    pub secrets: usize,
}

pub(crate) fn fill(strategy: Strategy, job: &Job) -> Result<Completed, StrategyError> {
    // A whole one is passed on as it is, with the mark of its part.
    if strategy.replay(job).is_ok() {
        return Ok(Completed {
            strategy,
            gaps: 0,
            secrets: 0,
        });
    }
    let rules = strategy.rules();
    let mut filler = Filler {
        rules,
        job,
        gaps: 0,
        secrets: 0,
    };
    let root = filler.complete(strategy.root(), &Vec::from_iter(rules.secrets()))?;
    Ok(Completed {
        strategy: Strategy::from_root(rules, root)?,
        gaps: filler.gaps,
        secrets: filler.secrets,
    })
}

struct Filler<'a> {
    rules: &'a Rules,
    job: &'a Job,
    gaps: usize,
    secrets: usize,
}

impl Filler<'_> {
    fn complete(&mut self, node: &Node, secrets: &[Code]) -> Result<Node, StrategyError> {
        self.job.check()?;
        let mut children = Vec::new();
        for (reply, part) in self.rules.split(secrets, node.guess())? {
            let child = match node.after(reply) {
                Some(child) => self.complete(child, &part)?,
                None => {
                    self.gaps += 1;
                    self.secrets += part.len();
                    self.lowest_first(&part)?
                }
            };
            children.push((reply, child));
        }
        Ok(Node::new(node.guess(), children))
    }

    fn lowest_first(&self, secrets: &[Code]) -> Result<Node, StrategyError> {
        self.job.check()?;
        let guess = secrets[0];
        let mut children = Vec::new();
        for (reply, part) in self.rules.split(secrets, guess)? {
            children.push((reply, self.lowest_first(&part)?));
        }
        Ok(Node::new(guess, children))
    }
}
