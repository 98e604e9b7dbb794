//! Steps counted by what two disguises gain at their slope, which takes the place of sorting them.
//!
//! Doubling the slope makes it a whole number for single and double steps alike, so it can index an array, as in a
//! counting sort. A step then costs constant time. The few very steep steps go into a tree instead.
//!
//! ```text
//! JJHHJJ / JJJJJH     steps           5    4    1 and (0, 2)
//!                     gain of two     10   8    2
//!                     disguises       1    1    3
//! ```

use std::collections::BTreeMap;

use crate::Step;

/// The steps of one slope.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SameSlope {
    pub disguises: u64,
    pub has_singles: bool,
    pub best_first: u64,
}

#[derive(Debug, Default)]
pub(super) struct Slopes {
    gentle: Vec<SameSlope>,
    /// A steep step stands for thousands of instants, so the tree's logarithm is never felt.
    steep: BTreeMap<u64, SameSlope>,
}

impl Slopes {
    const STEEP: u64 = 4096;

    /// `times` must not be zero.
    #[inline]
    pub fn add(&mut self, step: Step, times: u64) {
        let disguises = step.disguises();
        let gain_of_two = step.gain_of_two();
        let steps = match self.gentle.get_mut(gain_of_two as usize) {
            Some(steps) => steps,
            None => self.make_room(gain_of_two),
        };
        steps.disguises += times * disguises;
        steps.has_singles |= disguises == 1;
        steps.best_first = steps.best_first.max(step.first_gain());
    }

    #[cold]
    fn make_room(&mut self, gain_of_two: u64) -> &mut SameSlope {
        if gain_of_two >= Self::STEEP {
            return self.steep.entry(gain_of_two).or_default();
        }
        self.gentle
            .resize(gain_of_two as usize + 1, SameSlope::default());
        &mut self.gentle[gain_of_two as usize]
    }

    pub fn steepest_first(self) -> impl Iterator<Item = (u64, SameSlope)> {
        let gentle = self
            .gentle
            .into_iter()
            .enumerate()
            .map(|(gain, steps)| (gain as u64, steps));
        gentle
            .chain(self.steep)
            .rev()
            .filter(|(_, steps)| steps.disguises > 0)
    }
}
