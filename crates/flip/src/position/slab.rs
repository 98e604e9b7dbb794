//! The form in which every kind of position hands over its white coins.

use std::ops::{Add, Range, RangeInclusive};

use crate::Stopped;
use crate::pace::{Pace, STEPS_PER_LOOK};

/// Something to add up over white coins, such as counts or nimbers.
pub(crate) trait Weight: Copy + Default + Add<Output = Self> {}

impl<W: Copy + Default + Add<Output = W>> Weight for W {}

/// Consecutive rows with the same white columns.
pub(crate) struct Slab<'a, W> {
    pub rows: RangeInclusive<usize>,
    /// The sum of the weights of the white columns.
    pub weight: W,
    /// Lists those columns, rising.
    pub columns: &'a dyn Fn() -> Vec<RangeInclusive<usize>>,
}

impl<W> Slab<'_, W> {
    pub fn height(&self) -> u64 {
        (self.rows.end() + 1 - self.rows.start()) as u64
    }

    /// The white columns one by one, rising.
    pub fn each_column(&self) -> impl Iterator<Item = usize> + Clone + use<W> {
        (self.columns)().into_iter().flatten()
    }
}

/// The sum of the weights of some columns.
#[inline]
pub(super) fn weigh<W: Weight>(
    mut columns: Range<usize>,
    weight_of: impl Fn(usize) -> W,
    pace: &Pace<'_>,
) -> Result<W, Stopped> {
    let mut total = W::default();
    while !columns.is_empty() {
        let count = columns.len().min(STEPS_PER_LOOK);
        pace.spend(count)?;
        let chunk = columns.start..columns.start + count;
        total = chunk.map(&weight_of).fold(total, W::add);
        columns.start += count;
    }
    Ok(total)
}
