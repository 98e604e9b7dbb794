//! How well a case that was drawn as a trap works as one.

use std::collections::BinaryHeap;

use super::case::Case;
use super::challenge::is_trap;
use crate::{Curve, Evening, Evenings};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TrapStrength {
    None,
    /// It defeats Lagrangian rounding.
    Some,
    /// It defeats greedy choice too, whether ties go to the first evening or to the last.
    Full,
}

pub(super) fn trap_strength(case: &Case) -> TrapStrength {
    let evenings = case.evenings();
    let curve = Curve::of(&evenings);
    if !is_trap(&curve, case.budget) {
        return TrapStrength::None;
    }
    let alone = |evening: Evening<'_>| Curve::of(&Evenings::from_iter([evening.personas()]));
    let mut curves = Vec::from_iter(evenings.iter().map(alone));
    let last_first = greedy(&curves, case.budget);
    curves.reverse();
    let first_first = greedy(&curves, case.budget);
    if last_first.max(first_first) < curve.at(case.budget) {
        TrapStrength::Full
    } else {
        TrapStrength::Some
    }
}

/// Gives each disguise in turn to the evening that gains most from it, and to the last among equals.
fn greedy(curves: &[Curve], budget: u64) -> u64 {
    let offer = |evening: usize, given: u64| {
        let gain = curves[evening].at(given + 1) - curves[evening].at(given);
        (gain, evening, given)
    };
    let mut offers = BinaryHeap::from_iter((0..curves.len()).map(|evening| offer(evening, 0)));
    let mut matched = 0;
    for _ in 0..budget {
        if let Some((gain, evening, given)) = offers.pop() {
            matched += gain;
            offers.push(offer(evening, given + 1));
        }
    }
    matched
}
