//! How a game's pegs look and how its replies are written, for a shell that draws a board.

use enigmi_formats::mastermind::{reply_examples, tints};

use super::choice::RulesChoice;
use crate::prelude::*;

/// Asks how to show a game.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct LegendRequest {
    /// The rules.
    pub rules: RulesChoice,
}

/// How to show a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Legend {
    /// One for each colour, lowest first.
    pub pegs: Vec<Peg>,
    /// Some ways to write a reply.
    pub reply_examples: String,
}

/// One colour.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Peg {
    /// One character.
    pub symbol: String,
    /// If the colours have names, codes are spelt with those, and with spaces between them.
    pub name: Option<String>,
    /// Such as `#ff6b61`. The letters of an alphabet have none.
    pub color: Option<String>,
    /// Whether text on it should be white.
    pub dark: bool,
}

impl Operation for LegendRequest {
    type Output = Legend;

    fn work(self, context: &Context) -> Result<Legend> {
        let rules = self.rules.resolve(context)?;
        let tints = tints(&rules);
        let peg = |(color, symbol): (usize, &char)| Peg {
            symbol: symbol.to_string(),
            name: rules.names().get(color).cloned(),
            color: tints.get(color).map(|tint| tint.hex()),
            dark: tints.get(color).is_some_and(|tint| tint.is_dark()),
        };
        Ok(Legend {
            pegs: rules.symbols().iter().enumerate().map(peg).collect(),
            reply_examples: reply_examples(&rules),
        })
    }
}
