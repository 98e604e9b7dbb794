//! The palettes of one game, and the scoring of sets of its secrets.

use enigmi_job::{Job, Stopped};
use fearless_simd::{Level, dispatch};

use crate::engine::interface::{Candidate, LARGE_SET};
use crate::engine::palettes::entry::{Entry, REPLIES, winning_reply};
use crate::engine::palettes::orders::{self, Order};
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::palette::{self, Block, Palette, Shape};
use crate::engine::palettes::partition::{self, Partition};
use crate::model::code::Code;
use crate::model::space::Space;

pub(crate) struct Catalogue {
    pub space: Space,
    pub job: Job,
    /// Lowest first.
    pub palettes: Vec<Palette>,
    shapes: Vec<Shape>,
    pub(super) peg_orders: Vec<Order>,
}

impl Catalogue {
    pub fn new(space: Space, job: &Job) -> Self {
        let (palettes, shapes) = palette::all(space);
        Self {
            space,
            job: job.clone(),
            palettes,
            shapes,
            peg_orders: orders::peg_orders(space.pegs),
        }
    }

    #[inline(always)]
    pub fn pegs(&self) -> usize {
        self.space.pegs
    }

    pub fn code_count(&self) -> usize {
        self.space.code_count() as usize
    }

    #[inline(always)]
    pub fn level(&self) -> Level {
        self.job.vectors().level()
    }

    /// The number of the winning reply.
    #[inline(always)]
    pub fn win(&self) -> usize {
        winning_reply(self.pegs())
    }

    /// How many replies can occur: all numbers up to the win but that of one white beside all other pegs black.
    pub fn reply_count(&self) -> usize {
        self.win()
    }

    /// Looks at the job before a pass over a large set.
    #[inline]
    pub fn check_if_large(&self, size: usize) -> Result<(), Stopped> {
        if size >= LARGE_SET {
            self.job.check()?;
        }
        Ok(())
    }

    /// The arrangements of a palette, a vector at a time.
    #[inline(always)]
    pub fn blocks(&self, palette: &Palette) -> &[Block] {
        &self.shapes[palette.shape].blocks
    }

    #[inline]
    pub fn entry(&self, code: Packed) -> Entry {
        Entry::new(self.space, code)
    }

    pub fn entries(&self, codes: impl IntoIterator<Item = Code>) -> Result<Vec<Entry>, Stopped> {
        let mut entries = Vec::new();
        for code in codes {
            entries.push(self.entry(Packed::of(code)));
            if entries.len().is_multiple_of(LARGE_SET) {
                self.job.check()?;
            }
        }
        Ok(entries)
    }

    /// The size of each part, by reply number.
    pub fn sizes(&self, secrets: &[Entry], guess: Packed) -> [u32; REPLIES] {
        partition::sizes(self.level(), self.pegs(), secrets, self.entry(guess))
    }

    pub fn partition(&self, secrets: &[Entry], guess: Packed) -> Partition {
        Partition::new(self.level(), self.pegs(), secrets, self.entry(guess))
    }

    /// Whether the guess earns more than one reply.
    pub fn splits(&self, secrets: &[Entry], guess: Packed) -> bool {
        let guess = self.entry(guess);
        let reply = |secret: &Entry| secret.reply(&guess, self.pegs());
        let first = reply(&secrets[0]);
        secrets[1..].iter().any(|secret| reply(secret) != first)
    }

    /// The lowest of the secrets that earn the most different replies as a guess.
    pub fn best_candidate(&self, secrets: &[Entry]) -> Candidate<Packed> {
        let mut best = Candidate {
            guess: secrets[0].code,
            parts: 0,
        };
        dispatch!(self.level(), _ => for guess in secrets {
            let mut replies = 0_u64;
            for secret in secrets {
                replies |= 1 << secret.reply(guess, self.pegs());
            }
            let parts = replies.count_ones() as usize;
            if parts > best.parts {
                best = Candidate { guess: guess.code, parts };
                if parts == secrets.len() {
                    break;
                }
            }
        });
        best
    }
}
