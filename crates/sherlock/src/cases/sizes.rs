//! How large a problem's cases may be.

/// The course's limit on N and on M. The generator's recipes are written for it, and scaled from it.
pub(super) const COURSE_SIDE: usize = 300;
const COURSE_BUDGET: u64 = 1000;
/// Scaling leaves a case at least this large, or there would be no room for what it tests.
const FEWEST_EVENINGS: usize = 4;
const FEWEST_INSTANTS: usize = 18;
/// A side of up to this is not scaled up, so that some cases stay small enough to read.
const READABLE_SIDE: usize = 10;

/// Upper limits. The default is the course's: 300, 300 and 1000.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sizes {
    /// On N. A case has at least one.
    pub evenings: usize,
    /// On M. An evening has at least one.
    pub instants: usize,
    /// On T.
    pub budget: u64,
}

impl Default for Sizes {
    fn default() -> Self {
        Self::new(COURSE_SIDE, COURSE_SIDE, COURSE_BUDGET)
    }
}

impl Sizes {
    /// The limits on N, M and T.
    pub fn new(evenings: usize, instants: usize, budget: u64) -> Self {
        Self {
            evenings,
            instants,
            budget,
        }
    }

    /// Whether a case of the other's sizes keeps to these.
    pub fn allow(self, other: Self) -> bool {
        other.evenings <= self.evenings
            && other.instants <= self.instants
            && other.budget <= self.budget
    }

    /// What so many evenings in the course's case become here.
    pub(super) fn evenings_for(self, in_course: usize) -> usize {
        scaled(in_course, self.evenings, FEWEST_EVENINGS)
    }

    pub(super) fn instants_for(self, in_course: usize) -> usize {
        scaled(in_course, self.instants, FEWEST_INSTANTS)
    }
}

fn scaled(in_course: usize, limit: usize, fewest: usize) -> usize {
    let in_proportion = in_course.saturating_mul(limit).div_ceil(COURSE_SIDE);
    let side = if in_course <= READABLE_SIDE {
        in_proportion.min(in_course)
    } else {
        in_proportion
    };
    side.max(fewest.min(in_course)).min(limit).max(1)
}
