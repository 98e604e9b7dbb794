//! The sums across and down whose product is a position's value, found by one division each.
//!
//! Nimbers form a field, so each sum but zero has exactly one partner. Only the side with the smaller values is walked,
//! and a pair is kept if the partner is in range on the other side.
//!
//! ```text
//! value 8, sums up to 3 across and up to 7 down     across     1   2   3
//!                                                   partner    8   4   12      only (2, 4) is in range
//! ```

use super::blocks::{Partners, sums_in};
use super::values::Tartan;
use crate::pace::Pace;
use crate::{Nimber, Stopped, bits};

/// The steps that one nim product takes.
pub(crate) const PRODUCT_STEPS: usize = 30;
/// The steps that one nim division takes.
pub(crate) const DIVISION_STEPS: usize = 300;
/// This many divisions take a hundredth of a second.
pub(super) const FEW_SUMS: u64 = 1 << 16;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pair {
    pub across: u64,
    pub down: u64,
}

impl Pair {
    /// The sum by which pairs are in order.
    pub(super) fn walked_sum(self, board: &Tartan) -> u64 {
        if board.across.value_mask <= board.down.value_mask {
            self.across
        } else {
            self.down
        }
    }
}

/// The sum whose product with `sum` is `value`. Neither may be zero.
pub(super) fn partner(value: Nimber, sum: u64, pace: &Pace<'_>) -> Result<u64, Stopped> {
    pace.spend(DIVISION_STEPS)?;
    Ok(value.checked_div(Nimber(sum)).unwrap_or_default().0)
}

/// The number of sums on the side with the smaller values, which is the side that is walked.
pub(super) fn walked_sums(board: &Tartan) -> u64 {
    board.across.value_mask.min(board.down.value_mask)
}

/// Visits the pairs that `partners` allows for a value other than zero, by rising sum on the side that is walked.
/// Each of those sums is a unit of progress.
pub(super) fn each<E: From<Stopped>>(
    board: &Tartan,
    value: Nimber,
    partners: &Partners,
    pace: &Pace<'_>,
    mut visit: impl FnMut(Pair) -> Result<(), E>,
) -> Result<(), E> {
    if board.across.value_mask <= board.down.value_mask {
        walk(value, partners, pace, |across, down| {
            visit(Pair { across, down })
        })
    } else {
        let partners = partners.transposed();
        walk(value, &partners, pace, |down, across| {
            visit(Pair { across, down })
        })
    }
}

/// A block is walked only if its partners have many sums, and then about one division in 2^16 or more gives a pair:
/// where both sides are large, their values are under 2^32. Otherwise its pairs are found from the other side.
fn walk<E: From<Stopped>>(
    value: Nimber,
    partners: &Partners,
    pace: &Pace<'_>,
    mut visit: impl FnMut(u64, u64) -> Result<(), E>,
) -> Result<(), E> {
    for block in 0..u32::BITS {
        let size = 1 << block;
        // Block `k` has `2^k` sums, so a set of blocks is also the number of its sums.
        let other_blocks = partners.of(block);
        if other_blocks < size.min(FEW_SUMS) {
            for (sum, other) in from_other_side(value, block, other_blocks, pace)? {
                visit(sum, other)?;
            }
            pace.advance(size);
            continue;
        }
        for sum in sums_in(block) {
            let other = partner(value, sum, pace)?;
            if bits::contains(other_blocks, other.ilog2()) {
                visit(sum, other)?;
            }
            pace.advance(1);
        }
    }
    Ok(())
}

/// The sums of a block whose partners lie in `other_blocks`, rising, each with its partner.
fn from_other_side(
    value: Nimber,
    block: u32,
    other_blocks: u64,
    pace: &Pace<'_>,
) -> Result<Vec<(u64, u64)>, Stopped> {
    let mut pairs = Vec::new();
    for other in bits::members(other_blocks).flat_map(sums_in) {
        let sum = partner(value, other, pace)?;
        if sum.ilog2() == block {
            pairs.push((sum, other));
        }
    }
    pairs.sort_unstable();
    Ok(pairs)
}
