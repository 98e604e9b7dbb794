//! How one evening becomes steps, for a person to follow.

use crate::pace::Pace;
use crate::steps::{Event, Stepper};
use crate::{Evening, Job, Step};

/// The merges and steps of one evening.
///
/// ```
/// use enigmi_sherlock::{Evenings, Step, Working};
///
/// let evenings: Evenings = "JJJHJJHHHH".parse()?;
/// let working = Working::of(&evenings.iter().next().unwrap());
/// assert_eq!(working.runs, [3, 1, 2, 4]);
/// assert_eq!(working.merges, [[3, 1, 2]]);
/// assert_eq!(working.remaining, [4, 4]);
/// assert_eq!(working.steps, [Step::Single(5), Step::Single(4), Step::Double(0, 1)]);
/// # Ok::<(), enigmi_sherlock::UnknownLetter>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Working {
    /// The length of each run of equal instants.
    pub runs: Vec<u64>,
    /// Each three runs `x, y, z` that became one of `x - y + z`, in order.
    pub merges: Vec<[u64; 3]>,
    /// The runs that are left.
    pub remaining: Vec<u64>,
    /// Those of the remaining runs, and then one for each merge.
    pub steps: Vec<Step>,
}

impl Working {
    /// Takes time and memory in proportion to the evening.
    pub fn of(evening: &Evening<'_>) -> Self {
        let mut working = Self::default();
        let mut stepper = Stepper::default();
        Job::run_to_the_end(|job| {
            let mut pace = Pace::start(job)?;
            stepper.merge_runs(evening, &mut pace, |event| working.follow(event))?;
            let merged = working.merges.iter().map(|[_, inner, _]| inner).sum();
            stepper.remaining_steps(merged, &mut pace, |step| working.steps.push(step))
        });
        let offers = working
            .merges
            .iter()
            .map(|&[_, inner, _]| Step::Double(0, inner));
        working.steps.extend(offers);
        working
    }

    fn follow(&mut self, event: Event) {
        match (event, &self.remaining[..]) {
            (Event::Run(run), _) => {
                self.runs.push(run);
                self.remaining.push(run);
            }
            (Event::Merge(_), &[.., before, inner, after]) => {
                self.merges.push([before, inner, after]);
                self.remaining.truncate(self.remaining.len() - 3);
                self.remaining.push(before - inner + after);
            }
            (Event::Merge(_), _) => unreachable!("a merge takes three runs"),
        }
    }
}
