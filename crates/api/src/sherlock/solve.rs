//! The optimum for one budget, and for all.

use enigmi_sherlock::{Curve, Letters};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::budget::Budget;
use super::reading::{self, Held};
use crate::context::Context;
use crate::error::Result;
use crate::input::Input;
use crate::numbers::Decimal;
use crate::operation::Operation;

/// Asks for the most instants that the disguises can match.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct SolveRequest {
    /// A line `N M T`, then N evenings of M letters.
    pub text: Input,
    /// Evenings to take instead of the text.
    pub held: Option<Held>,
    /// Use this many disguises instead of T.
    pub budget: Option<u64>,
    /// Use the fewest disguises that match this many instants.
    pub target: Option<u64>,
}

/// The answer to an instance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Optimum {
    /// The instants matched.
    pub matched: u64,
    /// The disguises that a target takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub used: Option<u64>,
}

impl Operation for SolveRequest {
    type Output = Optimum;

    fn run(self, context: &Context) -> Result<Optimum> {
        let asked = Budget::new(self.budget, self.target)?;
        let (curve, stated) = reading::solve_either(self.text, self.held, context)?;
        let budget = asked.settle(stated, &curve)?;
        Ok(Optimum {
            matched: curve.at(budget),
            used: self.target.map(|_| budget),
        })
    }
}

/// Asks for the optimum with every budget.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct CurveRequest {
    /// A line `N M T`, then N evenings of M letters.
    pub text: Input,
    /// Evenings to take instead of the text.
    pub held: Option<Held>,
    /// Mark this many disguises instead of T. Where neither is given, the fewest that match everything are marked.
    pub budget: Option<u64>,
    /// Mark the fewest disguises that match this many instants.
    pub target: Option<u64>,
}

/// The optimum with every budget.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WholeCurve {
    /// The instants matched with the budget that is marked.
    pub matched: u64,
    /// With 0, 1, 2, ... disguises.
    pub curve: Optima,
    #[serde(skip)]
    budget: u64,
}

/// A curve, which becomes a list of numbers only as it is written: it can have millions.
#[derive(Debug, JsonSchema)]
#[schemars(inline, with = "Vec<u64>")]
pub struct Optima(pub Curve);

impl Serialize for Optima {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.values())
    }
}

impl Operation for CurveRequest {
    type Output = WholeCurve;

    fn run(self, context: &Context) -> Result<WholeCurve> {
        let asked = Budget::new(self.budget, self.target)?;
        let (curve, stated) = reading::solve_either(self.text, self.held, context)?;
        let budget = asked.settle(stated.or(Some(curve.full_budget())), &curve)?;
        Ok(WholeCurve {
            matched: curve.at(budget),
            curve: Optima(curve),
            budget,
        })
    }
}

impl WholeCurve {
    /// A chart of it.
    pub fn to_svg(&self) -> String {
        enigmi_draw::curve(&self.curve.0, self.budget)
    }
}

/// Asks how an instance is understood.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct ReadRequest {
    /// A line `N M T`, then N evenings of M letters.
    pub text: Input,
    /// Use this many disguises instead of T.
    pub budget: Option<u64>,
}

/// An instance in its plain form, with its curve.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reading {
    /// Each in the letters `J` and `H`.
    pub evenings: Vec<String>,
    /// The disguises, but no more than can be of use.
    pub budget: u64,
    /// T, as the text has it.
    pub stated_budget: Decimal<u64>,
    /// Those of the text: `JH`, or `01` with 0 for J.
    #[schemars(with = "String")]
    pub letters: Letters,
    /// The optimum with 0, 1, 2, ... disguises.
    pub curve: Optima,
}

impl Operation for ReadRequest {
    type Output = Reading;

    fn run(self, context: &Context) -> Result<Reading> {
        let (instance, letters) = reading::hold(self.text, context)?;
        let evenings = instance.evenings;
        let curve = Curve::try_of(&evenings, context.begin("Solving"))?;
        let budget = self.budget.unwrap_or(instance.budget);
        Ok(Reading {
            evenings: evenings.iter().map(|evening| evening.to_string()).collect(),
            budget: budget.min(curve.full_budget()),
            stated_budget: Decimal(instance.budget),
            letters,
            curve: Optima(curve),
        })
    }
}
