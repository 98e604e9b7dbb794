//! How one guess splits a set of secrets.
//!
//! Replies are numbered by black plus white, and then by black. A counting sort on that number takes two passes over
//! the secrets, and keeps each part in order.
//!
//! ```text
//! guess 12, secrets 11 13 21 23 33     reply     0-0   0-1   1-0     0-2
//!                                      number    0     1     2       3
//!                                      part      33    23    11 13   21
//! ```

use fearless_simd::{Level, dispatch};

use crate::engine::interface;
use crate::engine::palettes::entry::{Entry, REPLIES, winning_reply};
use crate::model::reply::Reply;

/// The size of each part, by reply number.
#[inline]
pub(super) fn sizes(level: Level, pegs: usize, secrets: &[Entry], guess: Entry) -> [u32; REPLIES] {
    let mut sizes = [0; REPLIES];
    // Dispatched for the population count instruction.
    dispatch!(level, _ => for secret in secrets {
        sizes[secret.reply(&guess, pegs)] += 1;
    });
    sizes
}

/// The reply that each number stands for.
const REPLY_OF_NUMBER: [Reply; REPLIES] = {
    let mut replies = [Reply::NOTHING; REPLIES];
    let mut number = 1;
    while number < REPLIES {
        let Reply { black, white, .. } = replies[number - 1];
        replies[number] = match white {
            0 => Reply::counting(0, black + 1),
            _ => Reply::counting(black + 1, white - 1),
        };
        number += 1;
    }
    replies
};

/// A set of secrets, regrouped by reply. Each part stays sorted.
pub(crate) struct Partition {
    secrets: Vec<Entry>,
    /// By reply number, where its part ends.
    ends: [u32; REPLIES],
    win: usize,
}

impl Partition {
    /// A counting sort.
    pub(super) fn new(level: Level, pegs: usize, secrets: &[Entry], guess: Entry) -> Self {
        let win = winning_reply(pegs);
        // Each end begins at the start of its part, and moves on as the part is filled.
        let mut ends = sizes(level, pegs, secrets, guess);
        let mut start = 0;
        for end in &mut ends[..=win] {
            let size = *end;
            *end = start;
            start += size;
        }
        let mut sorted = secrets.to_vec();
        dispatch!(level, _ => for secret in secrets {
            let end = &mut ends[secret.reply(&guess, pegs)];
            sorted[*end as usize] = *secret;
            *end += 1;
        });
        Self {
            secrets: sorted,
            ends,
            win,
        }
    }
}

impl interface::Partition<Entry> for Partition {
    fn wins(&self) -> bool {
        self.ends[self.win] > self.ends[self.win - 1]
    }

    fn parts<'a>(&'a self) -> impl Iterator<Item = (Reply, &'a [Entry])>
    where
        Entry: 'a,
    {
        let ends = REPLY_OF_NUMBER.iter().zip(&self.ends[..self.win]);
        let mut start = 0;
        ends.filter_map(move |(&reply, &end)| {
            let part = start..end as usize;
            start = part.end;
            (!part.is_empty()).then(|| (reply, &self.secrets[part]))
        })
    }
}
