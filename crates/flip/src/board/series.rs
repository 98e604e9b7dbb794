//! The winning moves of many all-white tartan boards at once.
//!
//! A smaller board has the values of a larger one, cut short. So each side keeps a count of its moves by their sum,
//! and adds the moves of one more coin for the next size. A size then costs one nim product for each sum of one side.

use std::ops::RangeInclusive;

use super::tartan::{DIVISION_STEPS, PRODUCT_STEPS, Tartan};
use crate::error::MOST_SIZES;
use crate::line::histogram::Histogram;
use crate::pace::Pace;
use crate::{Error, Job, Nimber, Stopped};

pub(super) struct Series {
    pub widths: RangeInclusive<usize>,
    /// Without it, each board is square.
    pub height: Option<usize>,
}

impl Series {
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let size = |width| (width, self.height.unwrap_or(width));
        self.widths.clone().map(size)
    }

    /// The range must not be empty.
    fn size_count(&self) -> u64 {
        (self.widths.end() - self.widths.start()) as u64 + 1
    }

    pub fn check_count(&self) -> Result<(), Error> {
        if self.size_count() > MOST_SIZES as u64 {
            return Err(Error::TooManySizes);
        }
        Ok(())
    }

    /// Whether a histogram of the largest board costs less than the least that counting each size by itself could.
    pub fn is_worth_sharing(&self, board: &Tartan) -> bool {
        let (Some(across), Some(down)) =
            (Histogram::cost(&board.across), Histogram::cost(&board.down))
        else {
            return false;
        };
        let counting =
            [&board.across, &board.down].map(|line| line.outline().counting_cost(1, false));
        let divisions = board.across.value_mask.min(board.down.value_mask);
        let alone = counting[0]
            .saturating_add(counting[1])
            .saturating_add(divisions * DIVISION_STEPS as u64);
        across.saturating_add(down) <= alone.saturating_mul(self.size_count())
    }

    /// `board` is the largest, and worth sharing.
    pub fn count(&self, board: &Tartan, job: &Job) -> Result<Vec<u128>, Stopped> {
        let pace = Pace::new(job, self.size_count());
        let walks_across = board.across.value_mask <= board.down.value_mask;
        let mut inverses = Vec::new();
        for sum in 1..=board.across.value_mask.min(board.down.value_mask) {
            pace.spend(DIVISION_STEPS)?;
            inverses.extend(Nimber(sum).inverse());
        }

        let mut across = Histogram::new(&board.across);
        let mut down = Histogram::new(&board.down);
        let mut counts = Vec::new();
        for (width, height) in self.sizes() {
            across.grow_to(width, &pace)?;
            down.grow_to(height, &pace)?;
            pace.spend(1 + inverses.len() * PRODUCT_STEPS)?;
            let value = Nimber(board.across.prefix(width)) * Nimber(board.down.prefix(height));
            counts.push(match value {
                Nimber::ZERO => 0,
                _ if walks_across => moves_worth(value, &across, &down, &inverses),
                _ => moves_worth(value, &down, &across, &inverses),
            });
            pace.advance(1);
        }
        pace.finish();
        Ok(counts)
    }
}

/// `inverses` are those of the sums of `walked`, from 1.
fn moves_worth(
    value: Nimber,
    walked: &Histogram<'_>,
    other: &Histogram<'_>,
    inverses: &[Nimber],
) -> u128 {
    let mut count = 0;
    for (sum, &inverse) in (1..).zip(inverses) {
        let moves = walked.moves_with(sum);
        if moves > 0 {
            let partners = other.moves_with((value * inverse).0);
            count += u128::from(moves) * u128::from(partners);
        }
    }
    count
}
