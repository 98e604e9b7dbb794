//! The winning first moves on all-white boards of many sizes.

use std::ops::RangeInclusive;

use enigmi_flip::{Board, Rule};
use schemars::JsonSchema;
use serde::Serialize;

use super::setup::{Combination, Setup};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::numbers::Decimal;
use crate::operation::Operation;

/// Asks how many first moves win on each of a range of all-white boards.
#[derive(Debug)]
#[non_exhaustive]
pub struct CountsRequest {
    /// Their widths, from 1.
    pub sizes: RangeInclusive<usize>,
    /// The height of them all. Without this, they are square.
    pub height: Option<usize>,
    /// Which columns a move may turn.
    pub across: Option<Rule>,
    /// Which rows a move may turn.
    pub down: Option<Rule>,
    /// How the two rules combine.
    pub product: Combination,
}

impl CountsRequest {
    /// Square boards of the flipping game.
    pub fn new(sizes: RangeInclusive<usize>) -> Self {
        Self {
            sizes,
            height: None,
            across: None,
            down: None,
            product: Combination::default(),
        }
    }
}

/// How many moves win at each size.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Counts {
    /// From the smallest.
    pub counts: Vec<SizeCount>,
}

/// One board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SizeCount {
    /// Its width.
    pub size: usize,
    /// The moves that leave a value of 0.
    pub winning_moves: Decimal<u128>,
}

impl Operation for CountsRequest {
    type Output = Counts;

    fn run(self, context: &Context) -> Result<Counts> {
        if *self.sizes.start() == 0 {
            return Err(Error::bad_input("sizes count from 1").in_field("sizes"));
        }
        let Setup {
            product,
            across,
            down,
        } = Setup::new(self.product, self.across, self.down);
        let job = context.begin("Counting");
        let counts = Board::count_each(
            product,
            &across,
            &down,
            self.sizes.clone(),
            self.height,
            job,
        )?;
        let counts = self.sizes.zip(counts).map(|(size, count)| SizeCount {
            size,
            winning_moves: Decimal(count),
        });
        Ok(Counts {
            counts: counts.collect(),
        })
    }
}
