//! The tartan product for a few white coins on a board too large for tables. Each coin is dealt with by itself.
//!
//! A coin's two factors come from a closed form or a proven period, so a position takes one nim product for each white
//! coin to value, however large the board. Counting the winning moves takes a division for each sum on the side with
//! the smaller values, and a count of moves for each such sum and white coin.
//!
//! ```text
//! ruler by ruler     column 10^12 is worth 2^12, the highest power of two that divides it, and row 2 is worth 2
//!                    so the coin where they cross is worth the nim product 4096 * 2 = 8192
//! ```

use super::moves::Move;
use super::tartan::{DIVISION_STEPS, MOST_DIVISIONS};
use crate::error::MOST_FAR_COINS;
use crate::line::FarLine;
use crate::nimber::lowering::factors_lowering;
use crate::pace::Pace;
use crate::{Error, Job, Nimber, Position, Rule, Stopped};

#[derive(Debug, Clone)]
pub(super) struct Sparse {
    across: FarLine,
    down: FarLine,
    /// A rule whose limit the board passes.
    stretched: Rule,
}

/// A white coin, with a sum across and a sum down whose product is the position's value.
#[derive(Clone, Copy)]
struct Candidate {
    column: usize,
    row: usize,
    across: u64,
    down: u64,
}

impl Sparse {
    /// Both sides must be possible, and `stretched` is the rule of one that is past its limit.
    pub fn new(
        across: &Rule,
        down: &Rule,
        stretched: &Rule,
        position: &Position,
        job: &Job,
    ) -> Result<Self, Error> {
        check_few(stretched, position)?;
        let (width, height) = position.size();
        Ok(Self {
            across: FarLine::new(across, width, job)?,
            down: FarLine::new(down, height, job)?,
            stretched: stretched.clone(),
        })
    }

    /// Every other method that takes a position needs this to hold.
    pub fn check(&self, position: &Position) -> Result<(), Error> {
        check_few(&self.stretched, position)
    }

    pub fn factors_at(&self, column: usize, row: usize) -> (Nimber, Nimber) {
        let across = Nimber(self.across.value(column));
        (across, Nimber(self.down.value(row)))
    }

    pub fn value_at(&self, column: usize, row: usize) -> Nimber {
        let (across, down) = self.factors_at(column, row);
        across * down
    }

    pub fn value(&self, position: &Position) -> Nimber {
        let coins = whites(position).into_iter();
        coins.map(|(column, row)| self.value_at(column, row)).sum()
    }

    /// As in Nim, some white coin's value is lowered by adding the position's.
    pub fn winning_move(
        &self,
        position: &Position,
        value: Nimber,
        job: &Job,
    ) -> Result<Option<Move>, Stopped> {
        let pace = Pace::new(job, 0);
        for (column, row) in whites(position) {
            let (a, b) = self.factors_at(column, row);
            if let Some((across, down)) = factors_lowering(a, b, value) {
                let columns = self.across.first_with_sum(column, across.0, &pace)?;
                let rows = self.down.first_with_sum(row, down.0, &pace)?;
                let both = columns.zip(rows);
                return Ok(both.map(|(columns, rows)| Move::new(columns, rows)));
            }
        }
        Ok(None)
    }

    /// Each sum on the side with the smaller values takes a division.
    fn divisions(&self) -> u64 {
        self.across.value_mask.min(self.down.value_mask)
    }

    pub fn is_listable(&self) -> bool {
        self.divisions() <= MOST_DIVISIONS
    }

    /// Roughly the steps of counting.
    pub fn cost(&self, position: &Position) -> u64 {
        if !self.is_listable() {
            return u64::MAX;
        }
        let for_each_coin = self
            .across
            .counting_cost()
            .saturating_add(self.down.counting_cost());
        let for_all_coins = for_each_coin.saturating_mul(whites(position).len() as u64);
        let for_each_sum = for_all_coins.saturating_add(DIVISION_STEPS as u64);
        for_each_sum.saturating_mul(self.divisions())
    }

    pub fn count(&self, position: &Position, value: Nimber, job: &Job) -> Result<u128, Error> {
        let mut count: u128 = 0;
        self.each_candidate(position, value, job, |coin, pace| {
            let across = self.across.count_with_sum(coin.column, coin.across, pace)?;
            let down = self.down.count_with_sum(coin.row, coin.down, pace)?;
            let moves = u128::from(across) * u128::from(down);
            count = count.checked_add(moves).ok_or(Error::TooManyToCount)?;
            Ok::<(), Error>(())
        })?;
        Ok(count)
    }

    pub fn winning_moves<E: From<Stopped>>(
        &self,
        position: &Position,
        value: Nimber,
        job: &Job,
        mut visit: impl FnMut(Move) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each_candidate(position, value, job, |coin, pace| {
            // The rows alone can have too many moves to go through in vain.
            if self
                .across
                .first_with_sum(coin.column, coin.across, pace)?
                .is_none()
            {
                return Ok(());
            }
            self.down
                .moves_with_sum(coin.row, coin.down, pace, &mut |rows| {
                    let mut cross = |columns| visit(Move::new(columns, rows.clone()));
                    self.across
                        .moves_with_sum(coin.column, coin.across, pace, &mut cross)
                })
        })
    }

    fn each_candidate<E: From<Stopped>>(
        &self,
        position: &Position,
        value: Nimber,
        job: &Job,
        mut visit: impl FnMut(Candidate, &Pace<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let coins = whites(position);
        let pace = Pace::new(job, self.divisions());
        let walks_across = self.across.value_mask <= self.down.value_mask;
        for sum in 1..=self.divisions() {
            pace.spend(DIVISION_STEPS)?;
            pace.advance(1);
            let other = value.checked_div(Nimber(sum)).unwrap_or_default().0;
            let (across, down) = if walks_across {
                (sum, other)
            } else {
                (other, sum)
            };
            if across > self.across.value_mask || down > self.down.value_mask {
                continue;
            }
            for &(column, row) in &coins {
                let candidate = Candidate {
                    column,
                    row,
                    across,
                    down,
                };
                visit(candidate, &pace)?;
            }
        }
        pace.finish();
        Ok(())
    }
}

fn check_few(stretched: &Rule, position: &Position) -> Result<(), Error> {
    match position.white_coins(MOST_FAR_COINS) {
        Some(_) => Ok(()),
        None => Err(Error::TooManyFarCoins {
            rule: stretched.clone(),
            limit: stretched.limit(),
        }),
    }
}

fn whites(position: &Position) -> Vec<(usize, usize)> {
    position.white_coins(MOST_FAR_COINS).unwrap_or_default()
}
