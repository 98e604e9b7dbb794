//! One search or proof on several machines, each of which takes a share.
//!
//! Work is dealt out by the longest-processing-time rule: the heaviest item that is left goes to the lightest share.
//! That takes `O(n log n)`, and every machine gets the same result, so the machines need not talk to each other.
//!
//! ```text
//! weights 7 5 4 3 1     share 1/2 gets 7 and 3, and share 2/2 gets 5, 4 and 1
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Share `I` of `N`, written `I/N` and counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Share {
    index: u16,
    count: u16,
}

/// Text that is no share.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a part is I/N with 1 <= I <= N <= {}, such as 2/4", Share::MOST)]
pub struct ShareError;

impl Share {
    const MOST: u16 = 10_000;
    pub(crate) const WHOLE: Self = Self { index: 1, count: 1 };

    /// Share `number` of `count`.
    pub fn new(number: u16, count: u16) -> Result<Self, ShareError> {
        if number == 0 || number > count || count > Self::MOST {
            return Err(ShareError);
        }
        Ok(Self {
            index: number,
            count,
        })
    }

    /// Which share it is, from 1.
    pub fn number(self) -> u16 {
        self.index
    }

    /// How many shares there are.
    pub fn count(self) -> u16 {
        self.count
    }

    /// Every share of the same search.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |index| Self { index, ..self })
    }

    /// The items of every share, heaviest first. Each in turn goes to the share with the lightest load.
    pub(crate) fn deal<T>(self, mut items: Vec<T>, weight: impl Fn(&T) -> u64) -> Vec<Vec<T>> {
        let count = usize::from(self.count);
        let mut hands = Vec::from_iter((0..count).map(|_| Vec::new()));
        let mut loads = BinaryHeap::from_iter((0..count).map(|share| Reverse((0_u64, share))));
        items.sort_by_key(|item| Reverse(weight(item)));
        for item in items {
            if let Some(mut lightest) = loads.peek_mut() {
                let Reverse((load, share)) = &mut *lightest;
                *load = load.saturating_add(weight(&item));
                hands[*share].push(item);
            }
        }
        hands
    }

    /// The items that are dealt to this share.
    pub(crate) fn select<T>(self, items: Vec<T>, weight: impl Fn(&T) -> u64) -> Vec<T> {
        let own = usize::from(self.index) - 1;
        self.deal(items, weight).swap_remove(own)
    }
}

impl FromStr for Share {
    type Err = ShareError;

    fn from_str(text: &str) -> Result<Self, ShareError> {
        let (index, count) = text.split_once('/').ok_or(ShareError)?;
        let index = index.trim().parse().map_err(|_| ShareError)?;
        let count = count.trim().parse().map_err(|_| ShareError)?;
        Self::new(index, count)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// The mark on a whole strategy of which only a share was worked on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// Which share.
    pub share: Share,
    /// Whether its search ran to the end of its budget.
    pub finished: bool,
    pub(crate) consistent: bool,
    /// The cap on guesses that its search had.
    pub max_guesses: Option<u8>,
}
