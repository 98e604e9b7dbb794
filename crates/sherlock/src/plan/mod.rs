//! Which disguise to wear when.
//!
//! The curve says at which slope the budget runs out. A second pass over the steps turns that into a budget for each
//! evening, and a third solves each evening again, this time noting where the merged runs that it takes began and
//! ended.

mod numbers;
mod offers;
mod packed;
mod planner;
mod shares;
mod stint;

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Curve, Evenings, Job, ParseError, Stopped};
use packed::Packed;
pub use packed::Stints;
pub use stint::Stint;

/// A best plan with as few disguises as any. An evening is either covered whole or left out.
///
/// ```
/// use enigmi_sherlock::Plan;
///
/// let plan = Plan::best(&"JJHHJJ/JJJ".parse()?, 3);
/// assert_eq!(plan.to_string(), "matched 7\n1,1,6,J\n2,1,3,J\n"); // a third disguise would gain nothing
/// # Ok::<(), enigmi_sherlock::UnknownLetter>(())
/// ```
///
/// A plan that is parsed or deserialised is checked for its shape. Only the evenings could show that it is a best one.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Plan {
    matched: u64,
    packed: Packed,
    /// Made only for those who ask for a slice.
    listed: OnceLock<Vec<Stint>>,
}

impl Plan {
    fn new(matched: u64, packed: Packed) -> Self {
        Self {
            matched,
            packed,
            listed: OnceLock::new(),
        }
    }

    /// Takes time `O(n log n)` at most, in the number of instants.
    pub fn best(evenings: &Evenings, budget: u64) -> Self {
        Job::run_to_the_end(|job| Self::try_best(evenings, budget, job))
    }

    /// [`Plan::best`] under a job.
    pub fn try_best(evenings: &Evenings, budget: u64, job: &Job) -> Result<Self, Stopped> {
        job.expect(2 * evenings.instants() as u64);
        let curve = Curve::try_of(evenings, job)?;
        Self::along(evenings, &curve, budget, job)
    }

    /// [`Plan::try_best`] for a caller who has the curve of these evenings, which saves one pass of three. The curve
    /// of other evenings saves nothing, and does no harm.
    pub fn from_curve(
        evenings: &Evenings,
        curve: &Curve,
        budget: u64,
        job: &Job,
    ) -> Result<Self, Stopped> {
        if !curve.is_of(evenings) {
            return Self::try_best(evenings, budget, job);
        }
        job.expect(2 * evenings.instants() as u64);
        Self::along(evenings, curve, budget, job)
    }

    /// The caller announces the work of the two passes.
    fn along(evenings: &Evenings, curve: &Curve, budget: u64, job: &Job) -> Result<Self, Stopped> {
        let matched = curve.at(budget);
        let fewest = curve.budget_for(matched).unwrap_or(budget);
        let budgets = shares::share_out(evenings, curve, fewest, job)?;
        let packed = planner::stints(evenings, budgets.iter(), job)?;
        Ok(Self::new(matched, packed))
    }

    /// The instants at which the disguise pleases the host.
    pub fn matched(&self) -> u64 {
        self.matched
    }

    /// The disguises in order of time. The list is made at the first call, and takes 32 bytes for each.
    pub fn stints(&self) -> &[Stint] {
        self.listed.get_or_init(|| self.iter().collect())
    }

    /// The same, with no list.
    pub fn iter(&self) -> Stints<'_> {
        self.packed.iter()
    }
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.matched == other.matched && self.packed == other.packed
    }
}

impl Eq for Plan {}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan")
            .field("matched", &self.matched)
            .field("stints", &self.stints())
            .finish()
    }
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Plan", 2)?;
        fields.serialize_field("matched", &self.matched)?;
        fields.serialize_field("stints", &self.packed)?;
        fields.end()
    }
}

#[derive(Deserialize)]
#[serde(rename = "Plan", deny_unknown_fields)]
struct Unchecked {
    matched: u64,
    stints: Vec<Stint>,
}

impl TryFrom<Unchecked> for Plan {
    type Error = ParseError;

    fn try_from(Unchecked { matched, stints }: Unchecked) -> Result<Self, ParseError> {
        let mut previous = None;
        let mut covered: u64 = 0;
        let mut packed = Packed::default();
        for stint in &stints {
            if !may_follow(previous, stint) {
                return Err(ParseError::expected(
                    "disguises in order of time, which take turns to cover each evening from its start",
                ));
            }
            covered = covered.saturating_add((stint.end - stint.start + 1) as u64);
            previous = Some(stint);
            packed.push(*stint);
        }
        if matched < stints.len() as u64 || matched > covered {
            return Err(ParseError::expected(
                "a matched instant for each disguise, and no more than they cover",
            ));
        }
        Ok(Self::new(matched, packed))
    }
}

fn may_follow(previous: Option<&Stint>, next: &Stint) -> bool {
    match previous {
        Some(previous) if previous.evening == next.evening => {
            previous.end == next.start - 1 && previous.disguise != next.disguise
        }
        Some(previous) => previous.evening < next.evening && next.start == 1,
        None => next.start == 1,
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "matched {}", self.matched)?;
        for stint in self.iter() {
            writeln!(f, "{stint}")?;
        }
        Ok(())
    }
}

impl FromStr for Plan {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const BAD_HEAD: ParseError = ParseError::expected("a first line such as `matched 7`");
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let head = lines.next().ok_or(BAD_HEAD)?;
        let matched = head.strip_prefix("matched ").ok_or(BAD_HEAD)?;
        Self::try_from(Unchecked {
            matched: matched.trim().parse().map_err(|_| BAD_HEAD)?,
            stints: lines.map(str::parse).collect::<Result<_, _>>()?,
        })
    }
}
