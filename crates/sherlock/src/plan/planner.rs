//! The disguises of each evening, given its budget.
//!
//! An inner run that is no longer than its neighbours is merged into them, and becomes an *offer*: two more disguises
//! would win it back. A dynamic programme solves the runs that remain, in time quadratic in their number. The budget is
//! then split in the best way between those runs and the offers.
//!
//! ```text
//! JJJ H JJ HHHH     the lone H is an offer of 1, and two runs remain: JJJHJJ and HHHH
//! budget 4          1 disguise for the runs, and the offer      5 + 1 = 6
//!                   2 disguises for the runs, and the offer     9 + 1 = 10, which is best
//! ```

use super::offers::Offers;
use super::packed::Packed;
use super::stint::Stint;
use crate::pace::Pace;
use crate::steps::{Event, Stepper};
use crate::{Evening, Evenings, Job, Persona, Stopped};

pub(super) fn stints(
    evenings: &Evenings,
    budgets: impl Iterator<Item = usize>,
    job: &Job,
) -> Result<Packed, Stopped> {
    let mut pace = Pace::start(job)?;
    let mut planner = Planner::default();
    for (index, (evening, budget)) in evenings.iter().zip(budgets).enumerate() {
        if budget == 0 {
            pace.step()?;
        } else {
            planner.plan(index + 1, &evening, budget, &mut pace)?;
        }
    }
    pace.finish(evenings.instants());
    Ok(planner.stints)
}

/// Keeps its buffers from one evening to the next.
#[derive(Default)]
struct Planner {
    stepper: Stepper,
    offers: Offers,
    /// Where each run on the stack starts.
    starts: Vec<usize>,
    /// A bit for each remaining run and number of earlier disguises: whether a best plan changes disguise there.
    changes: Vec<u64>,
    /// A bit for each instant after which a disguise comes off.
    boundaries: Vec<u64>,
    stints: Packed,
}

impl Planner {
    fn plan(
        &mut self,
        number: usize,
        evening: &Evening<'_>,
        budget: usize,
        pace: &mut Pace<'_>,
    ) -> Result<(), Stopped> {
        self.solve(evening, pace)?;
        let disguises = self.disguises_for_remaining_runs(budget);

        let length = evening.personas().len();
        clear(&mut self.boundaries, length + 1);
        mark(&mut self.boundaries, length);
        self.mark_offers(evening, (budget - disguises) / 2, pace)?;
        let pleases_first_run = self.mark_changes(disguises);

        let host = evening.personas().next().unwrap_or(Persona::Jekyll);
        let first = if pleases_first_run {
            host
        } else {
            host.other()
        };
        self.cut_stints(number, first, pace)
    }

    /// Finds the offers and the remaining runs, and where a best plan for those changes disguise.
    fn solve(&mut self, evening: &Evening<'_>, pace: &mut Pace<'_>) -> Result<(), Stopped> {
        self.offers.clear();
        self.stepper.merge_runs(evening, pace, |event| {
            if let Event::Merge(gain) = event {
                self.offers.add(gain);
            }
        })?;

        let runs = self.stepper.runs.len();
        clear(&mut self.changes, runs * runs);
        let mut index = 0;
        self.stepper.solve_remaining_runs(pace, |kept, changed| {
            for (kept, changed) in kept.iter().zip(changed) {
                if changed > kept {
                    mark(&mut self.changes, index);
                }
                index += 1;
            }
        })
    }

    /// The rest of the budget goes to the best offers. Ties go to the remaining runs, which the offers lie inside.
    fn disguises_for_remaining_runs(&self, budget: usize) -> usize {
        let value = |&disguises: &usize| {
            self.stepper.value(disguises) + self.offers.gain_of_best((budget - disguises) / 2)
        };
        let most = budget.min(self.stepper.runs.len());
        (1..=most).max_by_key(value).unwrap_or(1)
    }

    /// Merges the runs again, and marks both ends of the best `count` offers.
    fn mark_offers(
        &mut self,
        evening: &Evening<'_>,
        count: usize,
        pace: &mut Pace<'_>,
    ) -> Result<(), Stopped> {
        let mut picker = self.offers.best(count);
        let mut length = 0;
        self.starts.clear();
        self.stepper.merge_runs(evening, pace, |event| match event {
            Event::Run(run) => {
                self.starts.push(length);
                length += run as usize;
            }
            Event::Merge(gain) => {
                let kept = self.starts.len() - 2;
                if picker.takes(gain) {
                    mark(&mut self.boundaries, self.starts[kept]);
                    mark(&mut self.boundaries, self.starts[kept + 1]);
                }
                self.starts.truncate(kept);
            }
        })
    }

    /// Follows a best plan for the remaining runs back from the last, and says whether it pleases the first.
    fn mark_changes(&mut self, disguises: usize) -> bool {
        let runs = self.starts.len();
        let mut earlier = disguises - 1;
        let mut pleasing = self.stepper.pleases_last_run(disguises);
        for run in (1..runs).rev() {
            if pleasing && earlier > 0 && is_marked(&self.changes, run * (runs - 1) + earlier - 1) {
                mark(&mut self.boundaries, self.starts[run]);
                earlier -= 1;
            } else {
                pleasing = !pleasing;
            }
        }
        pleasing
    }

    fn cut_stints(
        &mut self,
        evening: usize,
        mut disguise: Persona,
        pace: &mut Pace<'_>,
    ) -> Result<(), Stopped> {
        let mut start = 1;
        for (index, mut word) in self.boundaries.iter().copied().enumerate() {
            pace.step()?;
            while word != 0 {
                let end = 64 * index + word.trailing_zeros() as usize;
                self.stints.push(Stint {
                    evening,
                    start,
                    end,
                    disguise,
                });
                start = end + 1;
                disguise = disguise.other();
                word &= word - 1;
            }
        }
        Ok(())
    }
}

fn mark(bits: &mut [u64], index: usize) {
    bits[index / 64] |= 1 << (index % 64);
}

fn is_marked(bits: &[u64], index: usize) -> bool {
    bits[index / 64] & (1 << (index % 64)) != 0
}

/// Makes room for so many bits, none of them marked.
fn clear(bits: &mut Vec<u64>, count: usize) {
    bits.clear();
    bits.resize(count.div_ceil(64), 0);
}
