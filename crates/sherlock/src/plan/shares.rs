//! A best budget for each evening.
//!
//! One pass gives each evening its steps that are steeper than the slope at which the budget runs out, and those at
//! that slope while they fit. If one disguise is left and the next step is a double, the better of two repairs is made:
//! add the best single disguise, or take the double and drop the disguise that loses least.
//!
//! ```text
//! JJJHHHJJJ / JJJJJH     steps 6, (0, 3) and 5, 1       a budget of 3 takes the 6 and the 5, and has one left
//!                        add the 1                      11 + 1 = 12, so the budgets are 1 and 2
//!                        take (0, 3) and drop the 5     11 + 3 - 5 = 9
//! ```

use std::cmp::Reverse;

use super::numbers::Numbers;
use crate::pace::Pace;
use crate::steps::{Step, Stepper};
use crate::{Curve, Evenings, Job, Stopped};

pub(super) struct Budgets {
    /// The disguises of the steps that each evening takes whole.
    whole_steps: Numbers,
    /// The index of an evening, and the disguises that it has more or fewer than that.
    corrections: Vec<(usize, isize)>,
}

impl Budgets {
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.whole_steps.iter().enumerate().map(|(index, budget)| {
            let own = self
                .corrections
                .iter()
                .filter(|&&(evening, _)| evening == index);
            budget.saturating_add_signed(own.map(|&(_, change)| change).sum())
        })
    }
}

pub(super) fn share_out(
    evenings: &Evenings,
    curve: &Curve,
    budget: u64,
    job: &Job,
) -> Result<Budgets, Stopped> {
    let (last_slope, spare) = curve.last_slope(budget);
    let mut margin = Margin {
        last_slope,
        spare,
        best_gain: None,
        least_loss: None,
        next_double: None,
    };
    let mut pace = Pace::start(job)?;
    let mut stepper = Stepper::default();
    let mut whole_steps = Numbers::default();
    for (index, evening) in evenings.iter().enumerate() {
        let mut taken = 0;
        stepper.steps(&evening, &mut pace, |step| {
            taken += margin.offer(step, index)
        })?;
        whole_steps.push(taken);
    }
    pace.finish(evenings.instants());
    Ok(Budgets {
        whole_steps,
        corrections: margin.last_disguise(),
    })
}

/// The steps on either side of where the budget runs out, each with the index of its evening.
struct Margin {
    last_slope: u64,
    /// The disguises still to give to steps at the last slope.
    spare: u64,
    /// Of one disguise, among the steps not taken.
    best_gain: Option<(u64, usize)>,
    /// Of one disguise, among the steps taken.
    least_loss: Option<(Reverse<u64>, usize)>,
    /// A step at the last slope that was not taken.
    next_double: Option<usize>,
}

impl Margin {
    /// The disguises that the step takes, or zero if the budget does not reach it.
    #[inline]
    fn offer(&mut self, step: Step, evening: usize) -> usize {
        let disguises = step.disguises();
        let slope = step.gain_of_two();
        let at_last_slope = slope == self.last_slope;
        let is_taken = slope > self.last_slope || (at_last_slope && disguises <= self.spare);
        if !is_taken {
            self.best_gain = self.best_gain.max(Some((step.first_gain(), evening)));
            if at_last_slope {
                self.next_double.get_or_insert(evening);
            }
            return 0;
        }
        if at_last_slope {
            self.spare -= disguises;
        }
        let loss = step.last_gain();
        self.least_loss = self.least_loss.max(Some((Reverse(loss), evening)));
        disguises as usize
    }

    /// Where the budget ends in the middle of a double step: adds one disguise, or takes that step and drops one.
    fn last_disguise(&self) -> Vec<(usize, isize)> {
        if self.spare != 1 {
            return Vec::new();
        }
        let (Some((gain, adding)), Some(doubling)) = (self.best_gain, self.next_double) else {
            return Vec::new();
        };
        match self.least_loss {
            Some((Reverse(loss), dropping)) if gain + loss < self.last_slope => {
                vec![(doubling, 2), (dropping, -1)]
            }
            _ => vec![(adding, 1)],
        }
    }
}
