//! A segment tree over intervals of columns, which knows the weight of all covered intervals without visiting them.
//!
//! Each node counts the rectangles that cover it whole. If there are any, its covered weight is its whole weight, and
//! otherwise it is that of its two children. Adding or removing a rectangle touches `O(log n)` nodes.
//!
//! ```text
//! intervals a b c d weigh 3 1 4 2     nodes with a count     covered weight
//! add a to c                          ab, c                  4 + 4 = 8
//! add b to d                          ab, c, b, cd           4 + 6 = 10
//! remove a to c                       b, cd                  1 + 6 = 7
//! ```

use std::ops::Range;

use super::slab::Weight;

const ROOT: usize = 1;

#[derive(Clone, Copy, Default)]
struct Node<W> {
    /// The rectangles that cover all of this node, and not all of its parent.
    covers: i32,
    any_covered: bool,
    whole: W,
    covered: W,
}

/// Node `n` has children `2n` and `2n + 1`.
pub(super) struct SegmentTree<W> {
    nodes: Vec<Node<W>>,
    leaves: usize,
}

impl<W: Weight> SegmentTree<W> {
    /// From the weight of each interval, with none covered.
    pub fn new(weights: &[W]) -> Self {
        let leaves = weights.len().next_power_of_two();
        let mut nodes = vec![Node::<W>::default(); 2 * leaves];
        for (leaf, &weight) in nodes[leaves..].iter_mut().zip(weights) {
            leaf.whole = weight;
        }
        for node in (ROOT..leaves).rev() {
            nodes[node].whole = nodes[2 * node].whole + nodes[2 * node + 1].whole;
        }
        Self { nodes, leaves }
    }

    /// Adds `change` to the number of rectangles over some intervals.
    pub fn cover(&mut self, intervals: &Range<usize>, change: i32) {
        self.cover_under(ROOT, 0..self.leaves, intervals, change);
    }

    /// The weight of the covered intervals, if there are any.
    pub fn covered_weight(&self) -> Option<W> {
        let root = &self.nodes[ROOT];
        root.any_covered.then_some(root.covered)
    }

    /// Visits the covered intervals, rising.
    pub fn each_covered(&self, mut visit: impl FnMut(Range<usize>)) {
        self.each_covered_under(ROOT, 0..self.leaves, &mut visit);
    }

    fn cover_under(
        &mut self,
        node: usize,
        span: Range<usize>,
        intervals: &Range<usize>,
        change: i32,
    ) {
        if intervals.end <= span.start || span.end <= intervals.start {
            return;
        }
        if intervals.start <= span.start && span.end <= intervals.end {
            self.nodes[node].covers += change;
        } else {
            let middle = span.start.midpoint(span.end);
            self.cover_under(2 * node, span.start..middle, intervals, change);
            self.cover_under(2 * node + 1, middle..span.end, intervals, change);
        }
        self.refresh(node);
    }

    #[inline]
    fn refresh(&mut self, node: usize) {
        if self.nodes[node].covers > 0 {
            self.nodes[node].covered = self.nodes[node].whole;
            self.nodes[node].any_covered = true;
        } else if let Some(&[left, right]) = self.nodes.get(2 * node..2 * node + 2) {
            self.nodes[node].covered = left.covered + right.covered;
            self.nodes[node].any_covered = left.any_covered || right.any_covered;
        } else {
            self.nodes[node].covered = W::default();
            self.nodes[node].any_covered = false;
        }
    }

    fn each_covered_under(
        &self,
        node: usize,
        span: Range<usize>,
        visit: &mut impl FnMut(Range<usize>),
    ) {
        if self.nodes[node].covers > 0 {
            visit(span);
        } else if self.nodes[node].any_covered {
            let middle = span.start.midpoint(span.end);
            self.each_covered_under(2 * node, span.start..middle, visit);
            self.each_covered_under(2 * node + 1, middle..span.end, visit);
        }
    }
}
