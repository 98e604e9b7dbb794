//! The optimum for every budget, from the steps of all evenings (the theorem of the proof).
//!
//! ```text
//! JJHHJJ / JJJJJH     steps by slope:   5   4   1   (0, 2)
//!                     on the hull:    0   5   9   10     12      at budgets 0 1 2 3 5
//!                     budget 4:       the better of 10 + 0 and 12 - 1, which drops the step of 1
//! ```

mod builder;
mod erosion;
mod slopes;
mod tally;

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{Evenings, Job, Stopped};
pub use builder::CurveBuilder;
use slopes::Slopes;
use tally::Tally;

/// The most instants that each budget can match. Its size grows as the square root of the input at most.
#[derive(Debug, Clone)]
pub struct Curve {
    edges: Vec<Edge>,
    full_budget: u64,
    instants: u64,
    /// Of the evenings, so that no plan follows the curve of others. Evenings that were never held have none.
    fingerprint: Option<u64>,
}

/// A straight piece of the hull: all the steps of one slope.
#[derive(Debug, Clone, Copy)]
struct Edge {
    budget: u64,
    matched: u64,
    gain_of_two: u64,
    has_singles: bool,
    /// The most that one more disguise gains, over this edge and the later ones.
    best_gain: u64,
    /// The least that one disguise fewer loses, over this edge and the earlier ones.
    least_loss: u64,
}

impl Curve {
    /// Solves the evenings for all budgets at once, in linear time.
    pub fn of(evenings: &Evenings) -> Self {
        Job::run_to_the_end(|job| Self::try_of(evenings, job))
    }

    /// [`Curve::of`] under a job.
    pub fn try_of(evenings: &Evenings, job: &Job) -> Result<Self, Stopped> {
        job.expect(evenings.instants() as u64);
        let mut tally = Tally::default();
        for (span, length) in evenings.stretches() {
            tally.add(evenings.all(), span, length as u64, job)?;
        }
        Ok(Self::from_slopes(
            tally.finish(job)?,
            Some(fingerprint(evenings)),
        ))
    }

    fn from_slopes(slopes: Slopes, fingerprint: Option<u64>) -> Self {
        let mut edges = Vec::new();
        let mut budget = 0;
        let mut matched = 0;
        let mut least_loss = u64::MAX;
        for (gain_of_two, steps) in slopes.steepest_first() {
            least_loss = least_loss.min(gain_of_two - steps.best_first);
            edges.push(Edge {
                budget,
                matched,
                gain_of_two,
                has_singles: steps.has_singles,
                best_gain: steps.best_first,
                least_loss,
            });
            budget += steps.disguises;
            matched += steps.disguises * gain_of_two / 2;
        }
        let mut best_gain = 0;
        for edge in edges.iter_mut().rev() {
            best_gain = edge.best_gain.max(best_gain);
            edge.best_gain = best_gain;
        }
        Self {
            edges,
            full_budget: budget,
            instants: matched,
            fingerprint,
        }
    }

    pub(crate) fn is_of(&self, evenings: &Evenings) -> bool {
        self.fingerprint == Some(fingerprint(evenings))
    }

    /// The most instants that `budget` disguises or fewer can match.
    pub fn at(&self, budget: u64) -> u64 {
        if budget >= self.full_budget {
            return self.instants;
        }
        let edge = self.edge_after(budget);
        let along = budget - edge.budget;
        if along.is_multiple_of(2) || edge.has_singles {
            return edge.matched + along * edge.gain_of_two / 2;
        }
        let before = edge.matched + along / 2 * edge.gain_of_two;
        let one_more = before + edge.best_gain;
        let one_fewer = before + edge.gain_of_two - edge.least_loss;
        one_more.max(one_fewer)
    }

    fn edge_after(&self, budget: u64) -> &Edge {
        let begun = self.edges.partition_point(|edge| edge.budget <= budget);
        &self.edges[begun - 1]
    }

    /// The slope at which a budget runs out, as the gain of two disguises, and how much of the budget is left for it.
    pub(crate) fn last_slope(&self, budget: u64) -> (u64, u64) {
        if budget >= self.full_budget {
            return (0, 0);
        }
        let edge = self.edge_after(budget);
        (edge.gain_of_two, budget - edge.budget)
    }

    /// The least budget that matches `target` instants or more, unless there are not that many.
    pub fn budget_for(&self, target: u64) -> Option<u64> {
        let mut low = 0;
        let mut high = self.full_budget;
        while low < high {
            let middle = low.midpoint(high);
            if self.at(middle) < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        (target <= self.instants).then_some(low)
    }

    /// The fewest disguises that make the instants matched, less `price` for each disguise, as large as can be.
    ///
    /// ```
    /// use enigmi_sherlock::Curve;
    ///
    /// let curve = Curve::of(&"JJJHHHJJJ".parse()?);
    /// assert_eq!([1.0, 1.5, 6.0].map(|price| curve.budget_at_price(price)), [3, 1, 0]);
    /// # Ok::<(), enigmi_sherlock::UnknownLetter>(())
    /// ```
    pub fn budget_at_price(&self, price: f64) -> u64 {
        let unpaid = self
            .edges
            .iter()
            .find(|edge| edge.gain_of_two as f64 <= 2.0 * price);
        unpaid.map_or(self.full_budget, |edge| edge.budget)
    }

    /// The budget after which the gains fall by the largest factor, where a noisy signal's true segments end. The first
    /// disguise always gains most, and the last ones next to nothing, so neither end counts.
    pub fn bend(&self) -> Option<u64> {
        let corners = self
            .edges
            .array_windows()
            .filter(|[_, next]| next.budget > 1);
        let fall = |[edge, next]: &[Edge; 2]| {
            (edge.gain_of_two + 2) as f64 / (next.gain_of_two + 2) as f64
        };
        let sharpest = corners
            .rev()
            .max_by(|one, other| fall(one).total_cmp(&fall(other)));
        sharpest.map(|[_, next]| next.budget)
    }

    /// The optimum for each budget from 0 to the first that matches everything.
    pub fn values(&self) -> impl Iterator<Item = u64> + Clone {
        (0..=self.full_budget).map(|budget| self.at(budget))
    }

    /// The number of instants in all evenings together.
    pub fn instants(&self) -> u64 {
        self.instants
    }

    /// The least budget that matches every instant.
    pub fn full_budget(&self) -> u64 {
        self.full_budget
    }
}

fn fingerprint(evenings: &Evenings) -> u64 {
    let mut hasher = DefaultHasher::new();
    evenings.hash(&mut hasher);
    hasher.finish()
}
