//! `enigmi flip rules`

use std::io::Write;
use std::ops::ControlFlow::Continue;

use enigmi_flip::{Coins, Job, Line, Rule};
use serde_json::json;

use super::game::coins_as_json;
use crate::error::Result;
use crate::output::Console;
use crate::output::style::{FAINT, STRONG};

const EXAMPLE_LENGTH: usize = 10;

/// List the rules for a line, each with an example move
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi flip rules")]
pub struct Rules {}

impl Rules {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        let entries = Rule::catalogue().map(|(rule, sentence)| Ok((example(&rule, job)?, rule, sentence)));
        let entries: Vec<_> = entries.collect::<Result<_>>()?;
        if console.json {
            let entries = entries.iter().map(|(example, rule, sentence)| {
                json!({ "rule": rule.to_string(), "turns": sentence, "example": example.as_ref().map(coins_as_json), "limit": rule.limit() })
            });
            return console.print_json(&json!({ "rules": Vec::from_iter(entries) }));
        }
        writeln!(console, "{STRONG}{:18}{:12}{:>10}  A move turns{STRONG:#}", "Rule", "Example", "Limit")?;
        for (example, rule, sentence) in &entries {
            let turned = |coin| if example.as_ref().is_some_and(|coins| coins.contains(coin)) { 'x' } else { '·' };
            writeln!(
                console,
                "{rule:18}{:12}{:10}  {sentence}",
                String::from_iter((1..=EXAMPLE_LENGTH).map(turned)),
                rule.limit()
            )?;
        }
        Ok(writeln!(
            console,
            "\n{FAINT}The last coin turned must go from white to black. The limit is the longest line.{FAINT:#}"
        )?)
    }
}

/// A move with as many coins as fit with gaps, from the middle of those.
fn example(rule: &Rule, job: &Job) -> Result<Option<Coins>> {
    let mut moves = Vec::new();
    _ = Line::new(rule, EXAMPLE_LENGTH, job)?.options(EXAMPLE_LENGTH, |coins, _| {
        moves.push(coins);
        Continue::<()>(())
    });
    let showiness = |coins: &Coins| (coins.ranges().len(), coins.positions().count() % EXAMPLE_LENGTH);
    let best = moves.iter().map(showiness).max();
    moves.retain(|coins| Some(showiness(coins)) == best);
    Ok(moves.get(moves.len() / 2).cloned())
}
