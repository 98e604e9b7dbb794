//! What a proof has found out about sets of secrets, in a form that can be stored. A line is a verdict and a route:
//!
//! ```text
//! least:21 11 12      the secrets that answer 12 as 11 does take at least 21 more guesses
//! exact:81 11         all the secrets take 81 at best
//! none 11 12          they cannot be found in the guesses left
//! fits:13 11 12       they can, if 13 is next
//! ```

use crate::model::code::Code;
use crate::model::route::Route;
use crate::model::rules::Rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    AtLeast(u32),
    Exactly(u32),
    NoneFits,
    FitsWith(Code),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Finding {
    pub route: Route,
    pub verdict: Verdict,
}

/// Things that a proof has found out. They hold only under the rules and the constraints of the
/// [`Search`](crate::Search) that found them, and another search takes them on trust.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Findings(pub(crate) Vec<Finding>);

/// A line that is not as it was written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line} makes no sense under these rules")]
pub struct DamagedLine {
    /// Counted from 1.
    pub line: usize,
}

impl Findings {
    /// Reads what [`to_text`](Findings::to_text) wrote, or several such texts end to end.
    pub fn from_text(rules: &Rules, text: &str) -> Result<Self, DamagedLine> {
        let read = |(text, line)| Finding::parse(rules, text).ok_or(DamagedLine { line });
        let findings: Result<_, _> = text.lines().zip(1..).map(read).collect();
        findings.map(Self)
    }

    /// A line for each.
    pub fn to_text(&self, rules: &Rules) -> String {
        self.0.iter().map(|finding| finding.spell(rules)).collect()
    }

    /// Adds others that hold under the same rules and constraints.
    pub fn append(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Finding {
    fn spell(&self, rules: &Rules) -> String {
        let route = self.route.spell(rules);
        match self.verdict {
            Verdict::AtLeast(cost) => format!("least:{cost} {route}\n"),
            Verdict::Exactly(cost) => format!("exact:{cost} {route}\n"),
            Verdict::NoneFits => format!("none {route}\n"),
            Verdict::FitsWith(guess) => format!("fits:{} {route}\n", rules.spell_short(guess)),
        }
    }

    fn parse(rules: &Rules, line: &str) -> Option<Self> {
        let (verdict, route) = line.split_once(' ')?;
        let verdict = match verdict.split_once(':') {
            Some(("least", cost)) => Verdict::AtLeast(cost.parse().ok()?),
            Some(("exact", cost)) => Verdict::Exactly(cost.parse().ok()?),
            Some(("fits", guess)) => Verdict::FitsWith(rules.parse_code(guess).ok()?),
            None if verdict == "none" => Verdict::NoneFits,
            _ => return None,
        };
        let route = Route::parse(rules, route)?;
        Some(Self { route, verdict })
    }
}
