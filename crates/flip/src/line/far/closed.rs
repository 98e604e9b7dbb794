//! The rules with a closed form, and their moves with a given sum.
//!
//! A closed form can be run backwards, from a value to the coins that have it, so no table is needed. In Mock Turtles
//! the values are the *odious* numbers, which have an odd count of set bits. The other coins of a move are therefore
//! one coin if their sum is odious, and two if it is any other number but 0. Such pairs are counted in constant time.
//!
//! ```text
//! position   1 2 3 4 5      beside coin 5, a sum of 7 is coin 4 alone,
//! value      1 2 4 7 8      and a sum of 3 is coins 1 and 2, or coins 3 and 4
//! ```

use super::turnips::Gaps;
use crate::line::formulas::{odious, ruler, turnip};
use crate::line::search::ruler_strip_start;
use crate::pace::Pace;
use crate::rule::{ANY, Kind};
use crate::{Coins, Stopped, bits};

#[derive(Debug, Clone, Copy)]
pub(super) enum Closed {
    Ruler,
    Turtles,
    Twins,
    MockTurtles,
    Triplets,
    Turnips,
}

impl Closed {
    pub fn of(kind: &Kind) -> Option<Self> {
        match *kind {
            _ if kind.is_ruler() => Some(Self::Ruler),
            Kind::Turnips => Some(Self::Turnips),
            Kind::Subsets {
                fewest,
                most,
                span: ANY,
            } => match (fewest, most) {
                (1, 2) => Some(Self::Turtles),
                (2, 2) => Some(Self::Twins),
                (1, 3) => Some(Self::MockTurtles),
                (3, 3) => Some(Self::Triplets),
                _ => None,
            },
            _ => None,
        }
    }

    /// The coins at the start that have no move. They are worth nothing, so they pad the moves of the rule that
    /// allows fewer coins.
    fn idle(self) -> usize {
        match self {
            Self::Twins => 1,
            Self::Triplets => 2,
            _ => 0,
        }
    }

    /// Counted from 0 at the first coin that is not idle.
    fn index(self, position: usize) -> Option<u64> {
        Some(position.checked_sub(self.idle() + 1)? as u64)
    }

    fn position(self, index: u64) -> usize {
        index as usize + self.idle() + 1
    }

    pub fn value(self, position: usize) -> u64 {
        self.index(position).map_or(0, |index| match self {
            Self::Ruler => ruler(index),
            Self::Turtles | Self::Twins => index + 1,
            Self::MockTurtles | Self::Triplets => odious(index),
            Self::Turnips => turnip(index),
        })
    }

    pub fn value_mask(self, length: usize) -> u64 {
        bits::filled(match self {
            Self::Ruler => length as u64,
            Self::Turnips => odious(length.max(1).ilog(3).into()),
            _ => self.value(length),
        })
    }

    /// Roughly the steps of counting the moves with one sum.
    pub fn counting_cost(self) -> u64 {
        match self {
            Self::Turnips => 100_000,
            _ => 50,
        }
    }

    /// The number of moves with this sum, where they can be too many to visit.
    pub fn count_of_many(self, last: usize, sum: u64) -> Option<u64> {
        let others = sum ^ self.value(last);
        match self {
            Self::Turnips => Some(Gaps::new(last, others).count()),
            Self::MockTurtles | Self::Triplets => {
                Some(count_with_bit(self.index(last)?, higher_coins_bit(others)?))
            }
            _ => None,
        }
    }

    pub fn moves_with_sum<E: From<Stopped>>(
        self,
        last: usize,
        sum: u64,
        pace: &Pace<'_>,
        visit: &mut impl FnMut(Coins) -> Result<(), E>,
    ) -> Result<(), E> {
        pace.spend(1)?;
        let others = sum ^ self.value(last);
        let Some(index) = self.index(last) else {
            return Ok(());
        };
        let mut turn = |coins: &[usize]| {
            pace.spend(1)?;
            visit(Coins::of(&[coins, &[last]].concat()))
        };
        match self {
            Self::Ruler => {
                let gray_code = last ^ (last >> 1);
                let first = ruler_strip_start(last, gray_code as u64, sum);
                first.map_or(Ok(()), |first| visit(Coins::strip(first, last)))
            }
            Self::Turnips => {
                Gaps::new(last, others).each(|gap| turn(&[last - 2 * gap, last - gap]))
            }
            Self::Turtles if others == 0 => turn(&[]),
            Self::Turtles | Self::Twins if others <= index => {
                turn(&[others as usize + self.idle()])
            }
            Self::Turtles | Self::Twins => Ok(()),
            Self::MockTurtles | Self::Triplets => self.odious_moves(index, others, turn),
        }
    }

    /// Nothing is worth 0, one coin an odious number, and two coins any other. The coin worth `v` has index `v / 2`.
    fn odious_moves<E>(
        self,
        index: u64,
        others: u64,
        mut turn: impl FnMut(&[usize]) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_padded = matches!(self, Self::Triplets);
        if others == 0 {
            return turn(if is_padded { &[1, 2] } else { &[] });
        }
        let Some(bit) = higher_coins_bit(others) else {
            if others / 2 >= index {
                return Ok(());
            }
            let coin = self.position(others / 2);
            if is_padded {
                turn(&[1, coin])?;
                return turn(&[2, coin]);
            }
            return turn(&[coin]);
        };
        let mut higher = bit;
        while higher < index {
            let lower = higher ^ (others / 2);
            turn(&[self.position(lower), self.position(higher)])?;
            higher = (higher + 1) | bit;
        }
        Ok(())
    }
}

/// If two odious numbers can have this sum: the bit that the index of the higher one has, and the other lacks.
fn higher_coins_bit(sum: u64) -> Option<u64> {
    let takes_two = sum != 0 && sum.count_ones().is_multiple_of(2);
    takes_two.then(|| 1 << (sum / 2).ilog2())
}

/// How many numbers below `end` have a bit, given as its value.
fn count_with_bit(end: u64, bit: u64) -> u64 {
    let cycle = 2 * bit;
    end / cycle * bit + (end % cycle).saturating_sub(bit)
}
