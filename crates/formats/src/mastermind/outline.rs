//! The top of a strategy for people to read: as indented text, and as a Graphviz graph.

use enigmi_mastermind::{Code, Job, Node, Reply, Rules, Stopped, Strategy};

use super::notation::rules_comment;
use super::parts::parts_of;
use crate::words::counted;

const GRAPH_HEAD: [&str; 5] = [
    "// A dashed box is a guess that cannot be the secret.",
    "digraph strategy {",
    "  rankdir=LR;",
    "  node [shape=box, fontname=monospace];",
    "  edge [fontname=monospace];",
];

/// The first `depth` guesses of each game, a guess to a line.
pub fn outline(strategy: &Strategy, depth: u64, job: &Job) -> Result<String, Stopped> {
    let mut text = rules_comment(strategy.rules(), "#");
    for step in steps(strategy, depth, job)? {
        text += &"  ".repeat(step.depth);
        if let Some((_, reply)) = step.from {
            text += &format!("{reply}: ");
        }
        let outsider = if step.can_win { "" } else { ", cannot win" };
        let more = step.ellipsis();
        text += &format!("{} ({} left{outsider}){more}\n", step.guess, step.secrets);
    }
    Ok(text)
}

/// The first `depth` guesses of each game, in Graphviz's `dot` language.
pub fn graph(strategy: &Strategy, depth: u64, job: &Job) -> Result<String, Stopped> {
    let mut text = rules_comment(strategy.rules(), "//");
    text += &(GRAPH_HEAD.join("\n") + "\n");
    for (index, step) in steps(strategy, depth, job)?.into_iter().enumerate() {
        let guess = step
            .guess
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;");
        let secrets = counted(step.secrets, "secret");
        let more = step.ellipsis();
        let style = if step.can_win { "" } else { ", style=dashed" };
        text += &format!("  n{index} [label=\"{guess}\\n{secrets}{more}\"{style}];\n");
        if let Some((parent, reply)) = step.from {
            text += &format!("  n{parent} -> n{index} [label=\"{reply}\"];\n");
        }
    }
    Ok(text + "}\n")
}

/// One guess, in depth-first order.
struct Step {
    /// The index of the step before, and the reply that leads here.
    from: Option<(usize, Reply)>,
    depth: usize,
    guess: String,
    secrets: usize,
    can_win: bool,
    /// More follows below the depth limit.
    is_cut: bool,
}

impl Step {
    fn ellipsis(&self) -> &'static str {
        if self.is_cut { " ..." } else { "" }
    }
}

fn steps(strategy: &Strategy, limit: u64, job: &Job) -> Result<Vec<Step>, Stopped> {
    let rules = strategy.rules();
    let secrets: Vec<Code> = rules.secrets().collect();
    job.expect(secrets.len() as u64);
    let mut walk = Walk {
        rules,
        limit,
        job,
        steps: Vec::new(),
    };
    walk.visit(strategy.root(), &secrets, None)?;
    Ok(walk.steps)
}

struct Walk<'a> {
    rules: &'a Rules,
    limit: u64,
    job: &'a Job,
    steps: Vec<Step>,
}

impl Walk<'_> {
    fn visit(
        &mut self,
        node: &Node,
        secrets: &[Code],
        from: Option<(usize, Reply)>,
    ) -> Result<(), Stopped> {
        self.job.check()?;
        let index = self.steps.len();
        let depth = from.map_or(0, |(parent, _)| self.steps[parent].depth + 1);
        let can_win = secrets.contains(&node.guess());
        let is_cut = depth as u64 + 1 == self.limit && node.replies().len() > 0;
        self.steps.push(Step {
            from,
            depth,
            guess: self.rules.spell(node.guess()),
            secrets: secrets.len(),
            can_win,
            is_cut,
        });
        if is_cut {
            self.job.advance(secrets.len() as u64);
            return Ok(());
        }
        self.job.advance(can_win.into());
        for (reply, part) in parts_of(self.rules, secrets, node.guess()) {
            if let Some(next) = node.after(reply) {
                self.visit(next, &part, Some((index, reply)))?;
            }
        }
        Ok(())
    }
}
