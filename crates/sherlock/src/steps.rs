//! One evening's curve as a set of steps, in time linear in its length (parts 2 and 3 of the crate's argument).
//!
//! ```text
//! JJJ H JJ HHHH     runs 3 1 2 4
//!     ^             the 1 is no longer than its neighbours: a double step of (0, 1), and 3 - 1 + 2 = 4 remains
//! 4 4               its curve is 4, 8; the merged 1 is matched whichever disguise covers it, so 5, 9
//!                   steps: 5, 4, (0, 1)
//! ```

use crate::Evening;

/// One or two more disguises, and the instants that each gains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Single(u64),
    /// The first gain is less than the second.
    Double(u64, u64),
}

/// Finds steps, keeping its buffers from one evening to the next.
#[derive(Debug, Default)]
pub(crate) struct Stepper {
    runs: Vec<u64>,
    /// Entry `k`: the best value with `k + 1` disguises or fewer, the last of which pleases the latest run.
    pleasing: Vec<u64>,
    /// The same where the last disguise pleases the other persona.
    displeasing: Vec<u64>,
}

impl Stepper {
    /// Calls `emit` with each step of the evening.
    #[inline]
    pub fn steps(&mut self, evening: &Evening<'_>, mut emit: impl FnMut(Step)) {
        let mut merged = 0;
        self.runs.clear();
        evening.for_each_run(|mut after| {
            while let [.., before, inner] = self.runs[..]
                && inner <= before.min(after)
            {
                emit(Step::Double(0, inner));
                merged += inner;
                after += before - inner;
                self.runs.truncate(self.runs.len() - 2);
            }
            self.runs.push(after);
        });

        self.solve_remaining_runs();
        let value = |k: usize| merged + self.pleasing[k].max(self.displeasing[k]);
        let (mut used, mut reached) = (0, 0);
        while used < self.runs.len() {
            let first = value(used) - reached;
            let second = if used + 1 < self.runs.len() { value(used + 1) - value(used) } else { 0 };
            emit(if first < second { Step::Double(first, second) } else { Step::Single(first) });
            used += 1 + usize::from(first < second);
            reached = value(used - 1);
        }
    }

    fn solve_remaining_runs(&mut self) {
        for values in [&mut self.pleasing, &mut self.displeasing] {
            values.clear();
            values.resize(self.runs.len(), 0);
        }
        for &run in &self.runs {
            std::mem::swap(&mut self.pleasing, &mut self.displeasing);
            self.pleasing[0] += run;
            for (kept, &changed) in self.pleasing[1..].iter_mut().zip(&self.displeasing) {
                *kept = changed.max(*kept) + run;
            }
        }
    }
}
