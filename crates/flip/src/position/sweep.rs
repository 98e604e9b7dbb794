//! The union of rectangles, swept from the bottom up in `O(R log R)`, as in Bentley's solution of Klee's problem.
//!
//! The rectangles' sides cut the columns into *intervals*, and a [`SegmentTree`] keeps track of which are covered.

use std::ops::{Range, RangeInclusive};

use super::rectangle::Rectangle;
use super::segment_tree::SegmentTree;
use super::slab::{Slab, Weight, weigh};
use crate::Stopped;
use crate::pace::Pace;

/// The steps of one change to the tree.
const EVENT_STEPS: usize = 200;

#[derive(Debug, Clone)]
pub(super) struct Sweep {
    rectangles: Vec<Rectangle>,
    /// Interval `i` is the columns from `cuts[i]` to just before `cuts[i + 1]`.
    cuts: Vec<usize>,
    /// By row.
    events: Vec<Event>,
}

#[derive(Debug, Clone)]
struct Event {
    row: usize,
    intervals: Range<usize>,
    /// 1 if a rectangle starts at the row, or -1 if it has just ended.
    change: i32,
}

impl Sweep {
    pub fn new(rectangles: Vec<Rectangle>) -> Self {
        let mut cuts = Vec::with_capacity(2 * rectangles.len());
        for block in &rectangles {
            cuts.push(*block.columns.start());
            cuts.push(block.columns.end() + 1);
        }
        cuts.sort_unstable();
        cuts.dedup();

        let interval_at = |column: usize| cuts.partition_point(|&cut| cut < column);
        let mut events = Vec::with_capacity(2 * rectangles.len());
        for block in &rectangles {
            let intervals =
                interval_at(*block.columns.start())..interval_at(block.columns.end() + 1);
            events.push(Event {
                row: *block.rows.start(),
                intervals: intervals.clone(),
                change: 1,
            });
            events.push(Event {
                row: block.rows.end() + 1,
                intervals,
                change: -1,
            });
        }
        events.sort_unstable_by_key(|event| event.row);
        Self {
            rectangles,
            cuts,
            events,
        }
    }

    pub fn rectangles(&self) -> &[Rectangle] {
        &self.rectangles
    }

    /// Roughly the steps of one call of `slabs`, beside those of weighing the columns.
    pub fn cost(&self) -> u64 {
        EVENT_STEPS as u64 * self.events.len() as u64
    }

    pub fn row(&self, row: usize, columns: RangeInclusive<usize>) -> Vec<bool> {
        let first = *columns.start();
        let last = *columns.end();
        let mut whites = vec![false; columns.count()];
        for block in &self.rectangles {
            let from = first.max(*block.columns.start());
            let to = last.min(*block.columns.end());
            if block.rows.contains(&row) && from <= to {
                whites[from - first..=to - first].fill(true);
            }
        }
        whites
    }

    pub fn slabs<W: Weight, E: From<Stopped>>(
        &self,
        weight_of: impl Fn(usize) -> W,
        pace: &Pace<'_>,
        mut visit: impl FnMut(Slab<'_, W>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut weights = Vec::with_capacity(self.cuts.len());
        for interval in self.cuts.windows(2) {
            weights.push(weigh(interval[0]..interval[1], &weight_of, pace)?);
        }
        let mut tree = SegmentTree::new(&weights);
        for (event, next) in self.events.iter().zip(self.events.iter().skip(1)) {
            pace.spend(EVENT_STEPS)?;
            tree.cover(&event.intervals, event.change);
            if next.row > event.row
                && let Some(weight) = tree.covered_weight()
            {
                visit(Slab {
                    rows: event.row..=next.row - 1,
                    weight,
                    columns: &|| self.covered_columns(&tree),
                })?;
            }
        }
        Ok(())
    }

    fn covered_columns<W: Weight>(&self, tree: &SegmentTree<W>) -> Vec<RangeInclusive<usize>> {
        let mut columns = Vec::new();
        tree.each_covered(|intervals| {
            let first = self.cuts[intervals.start];
            let last = self.cuts[intervals.end] - 1;
            columns.push(first..=last);
        });
        columns
    }
}
