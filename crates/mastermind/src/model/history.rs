//! What the turns of a game imply: the codes left, and where a wrong reply may lie if there are none.
//!
//! No code fits a turn from other rules.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use enigmi_job::{Job, Stopped};

use crate::model::code::Code;
use crate::model::pool::Pool;
use crate::model::reply::{Replies, Reply};
use crate::model::space::Space;
use crate::model::turn::Turn;

/// Turns that no secret could have produced. Rows count from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflict {
    /// Rows that cannot all be right, although any fewer of them can.
    pub rows: Vec<usize>,
    /// Every change of one reply that makes the whole history possible, the likeliest slips first.
    pub corrections: Vec<Correction>,
}

/// Another reply for one row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Correction {
    /// The row.
    pub row: usize,
    /// What it would have to be.
    pub reply: Reply,
    /// The codes that would then be left.
    pub remaining: usize,
}

/// Some turns under some rules.
pub(crate) struct History<'a> {
    space: Space,
    secrets: &'a Pool,
    turns: &'a [Turn],
    /// For each row, whether its guess is from other rules.
    foreign: Vec<bool>,
}

impl<'a> History<'a> {
    pub fn new(space: Space, secrets: &'a Pool, turns: &'a [Turn]) -> Self {
        let foreign = turns.iter().map(|turn| !space.allows(turn.guess));
        Self {
            space,
            secrets,
            turns,
            foreign: foreign.collect(),
        }
    }

    #[inline]
    fn fits(&self, code: Code, row: usize) -> bool {
        let Turn { guess, reply } = self.turns[row];
        !self.foreign[row] && self.space.score(code, guess) == reply
    }

    /// The rows that a code does not fit.
    fn misfits(&self, code: Code) -> impl Iterator<Item = usize> {
        (0..self.turns.len()).filter(move |&row| !self.fits(code, row))
    }

    pub fn remaining(&self, job: &Job) -> Result<Vec<Code>, Stopped> {
        let mut codes = Vec::new();
        self.secrets.for_each(job, |code| {
            if self.misfits(code).next().is_none() {
                codes.push(code);
            }
        })?;
        Ok(codes)
    }

    pub fn remaining_after_each(&self, job: &Job) -> Result<Vec<usize>, Stopped> {
        let mut counts = vec![0; self.turns.len()];
        self.secrets.for_each(job, |code| {
            let survived = self.misfits(code).next().unwrap_or(self.turns.len());
            for count in &mut counts[..survived] {
                *count += 1;
            }
        })?;
        Ok(counts)
    }

    pub fn most_evasive_reply(&self, guess: Code, job: &Job) -> Result<Reply, Stopped> {
        let mut sizes = BTreeMap::<Reply, usize>::new();
        self.secrets.for_each(job, |code| {
            if code != guess && self.misfits(code).next().is_none() {
                *sizes.entry(self.space.score(code, guess)).or_default() += 1;
            }
        })?;
        let largest = sizes.into_iter().min_by_key(|&(_, size)| Reverse(size));
        Ok(largest.map_or(self.space.win(), |(reply, _)| reply))
    }

    pub fn conflict(&self, job: &Job) -> Result<Option<Conflict>, Stopped> {
        let Some(corrections) = self.corrections(job)? else {
            return Ok(None);
        };
        let rows = self.fewest_conflicting_rows(&corrections, job)?;
        Ok(Some(Conflict { rows, corrections }))
    }

    /// `None` if some code fits every row.
    fn corrections(&self, job: &Job) -> Result<Option<Vec<Correction>>, Stopped> {
        let mut codes_left = BTreeMap::<(usize, Reply), usize>::new();
        let walked = self.secrets.walk(job, |code| {
            let mut misfits = self.misfits(code);
            let Some(row) = misfits.next() else {
                return ControlFlow::Break(());
            };
            if misfits.next().is_none() && !self.foreign[row] {
                let reply = self.space.score(code, self.turns[row].guess);
                *codes_left.entry((row, reply)).or_default() += 1;
            }
            ControlFlow::Continue(())
        })?;
        if walked.is_break() {
            return Ok(None);
        }

        let mut corrections = Vec::new();
        for ((row, reply), remaining) in codes_left {
            corrections.push(Correction {
                row,
                reply,
                remaining,
            });
        }
        corrections.sort_by_key(|fix| {
            let typed = self.turns[fix.row].reply;
            // Nobody miscounts a win.
            let doubts_a_win = typed == self.space.win();
            (doubts_a_win, slip(typed, fix.reply), Reverse(fix.remaining))
        });
        Ok(Some(corrections))
    }

    /// A row that can be corrected is in every conflict. Each other row goes if the rest still conflict.
    fn fewest_conflicting_rows(
        &self,
        corrections: &[Correction],
        job: &Job,
    ) -> Result<Vec<usize>, Stopped> {
        if let Some(row) = self.foreign.iter().position(|&foreign| foreign) {
            return Ok(vec![row]);
        }
        let mut rows = Vec::from_iter(0..self.turns.len());
        for row in (0..self.turns.len()).rev() {
            if corrections.iter().any(|fix| fix.row == row) {
                continue;
            }
            let mut others = rows.clone();
            others.retain(|&other| other != row);
            if !self.some_code_fits(&others, job)? {
                rows = others;
            }
        }
        Ok(rows)
    }

    fn some_code_fits(&self, rows: &[usize], job: &Job) -> Result<bool, Stopped> {
        let walked = self.secrets.walk(job, |code| {
            if rows.iter().all(|&row| self.fits(code, row)) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(walked.is_break())
    }
}

/// How far one reply is from another. Swapping the two numbers, or one key for the other colour, is a single slip.
fn slip(typed: Reply, meant: Reply) -> u8 {
    if typed.kind() == Replies::Slots {
        let pairs = typed.marks().zip(meant.marks());
        return pairs.filter(|(typed, meant)| typed != meant).count() as u8;
    }
    let is_swapped = typed.black == meant.white && typed.white == meant.black;
    if is_swapped {
        return 1;
    }
    let blacks = typed.black.abs_diff(meant.black);
    let whites = typed.white.abs_diff(meant.white);
    let keys = (typed.black + typed.white).abs_diff(meant.black + meant.white);
    blacks.max(whites).max(keys)
}
