//! Which disguises to wear, and when.

use enigmi_draw::TooLargeToDraw;
use enigmi_formats::sherlock::plan_csv;
use enigmi_sherlock::{Curve, Evenings, Letters, Plan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::budget::Budget;
use super::reading::{self, Held};
use crate::context::Context;
use crate::error::Result;
use crate::input::Input;
use crate::operation::Operation;

/// Asks for a best plan with the fewest disguises.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct PlanRequest {
    /// A line `N M T`, then N evenings of M letters.
    pub text: Input,
    /// Evenings to take instead of the text.
    #[serde(skip)]
    pub held: Option<Held>,
    /// Use this many disguises instead of T.
    pub budget: Option<u64>,
    /// Use the fewest disguises that match this many instants.
    pub target: Option<u64>,
    /// It is going to be drawn, so refuse at once what is too large for that.
    #[serde(skip)]
    pub for_picture: bool,
}

/// A best plan.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BestPlan {
    /// The instants matched.
    pub matched: u64,
    /// The disguises worn.
    pub used: usize,
    /// Each of them, in order.
    pub plan: Stints,
    /// Those of the file: `JH`, or `01` with 0 for J. The plan has J and H either way.
    #[schemars(with = "String")]
    pub letters: Letters,
    /// What it was made for.
    #[serde(skip)]
    pub evenings: Evenings,
}

/// A plan, which becomes a list only as it is written: it can have millions of stints.
#[derive(Debug, JsonSchema)]
#[schemars(inline, with = "Vec<Stint>")]
pub struct Stints(pub Plan);

/// One disguise, from its first instant to its last. All count from 1.
#[derive(Serialize, JsonSchema)]
struct Stint {
    /// The evening on which it is worn.
    evening: usize,
    /// Its first instant.
    start: usize,
    /// Its last instant.
    end: usize,
    /// `J` or `H`.
    disguise: char,
}

impl Serialize for Stints {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|stint| Stint {
            evening: stint.evening,
            start: stint.start,
            end: stint.end,
            disguise: stint.disguise.letter(),
        }))
    }
}

impl Operation for PlanRequest {
    type Output = BestPlan;

    fn run(self, context: &Context) -> Result<BestPlan> {
        let asked = Budget::new(self.budget, self.target)?;
        let (Held { evenings, letters }, stated) =
            reading::hold_either(self.text, self.held, context)?;
        if self.for_picture {
            TooLargeToDraw::check(&evenings)?;
        }
        let curve = Curve::try_of(&evenings, context.begin("Solving"))?;
        let budget = asked.settle(stated, &curve)?;
        let plan = Plan::try_from_curve(&evenings, &curve, budget, context.begin("Planning"))?;
        Ok(BestPlan::new(evenings, plan, letters))
    }
}

impl BestPlan {
    pub(super) fn new(evenings: Evenings, plan: Plan, letters: Letters) -> Self {
        Self {
            matched: plan.matched(),
            used: plan.iter().len(),
            plan: Stints(plan),
            letters,
            evenings,
        }
    }

    /// A bar for each evening.
    pub fn to_svg(&self) -> Result<String> {
        Ok(enigmi_draw::plan(
            &self.evenings,
            &self.plan.0,
            self.letters,
        )?)
    }
}

/// Asks for a picture of a best plan.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct PictureRequest {
    /// A line `N M T`, then N evenings of M letters.
    pub text: Input,
    /// Use this many disguises instead of T.
    pub budget: Option<u64>,
}

/// A drawing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Picture {
    /// A whole SVG file.
    pub svg: String,
}

impl Operation for PictureRequest {
    type Output = Picture;

    fn run(self, context: &Context) -> Result<Picture> {
        let request = PlanRequest {
            text: self.text,
            budget: self.budget,
            for_picture: true,
            ..PlanRequest::default()
        };
        let svg = request.run(context)?.to_svg()?;
        Ok(Picture { svg })
    }
}

/// Asks for a best plan as CSV.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct CsvRequest {
    /// A line `N M T`, then N evenings of M letters.
    pub text: Input,
    /// Use this many disguises instead of T.
    pub budget: Option<u64>,
}

impl Operation for CsvRequest {
    type Output = Text;

    fn run(self, context: &Context) -> Result<Text> {
        let request = PlanRequest {
            text: self.text,
            budget: self.budget,
            ..PlanRequest::default()
        };
        let text = plan_csv(&request.run(context)?.plan.0).to_string();
        Ok(Text { text })
    }
}

/// The contents of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Text {
    /// All of it.
    pub text: String,
}
