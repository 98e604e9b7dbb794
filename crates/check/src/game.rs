//! How guesses split sets of secrets.

use std::sync::OnceLock;

use enigmi_job::Job;
use fearless_simd::dispatch;

use crate::certificate::{Certificate, Code, Set};
use crate::palettes::Palettes;
use crate::score::{Block, LANES, Lanes, Scorer, blocks, copies};

const MAX_TABLE_BYTES: usize = 1 << 30;

pub struct Splitter<'a> {
    pub certificate: &'a Certificate,
    pub job: &'a Job,
    pub scorer: Scorer,
    /// Where they suit the game. Then the tables are never filled.
    pub palettes: Option<Palettes<'a>>,
    guesses: Vec<Block>,
    /// At most one of these has rows: the narrow one if the replies fit in bytes, and neither in too large a game.
    narrow: Table<u8>,
    wide: Table<u16>,
}

/// Each secret's replies to all the guesses, once they are needed.
type Table<R> = Vec<OnceLock<Vec<[R; LANES]>>>;

/// A set's secrets, sorted by their replies to one guess.
pub struct Split {
    secrets: Vec<u32>,
    /// Where each reply's secrets start. The last reply is the win.
    starts: Vec<usize>,
}

impl<'a> Splitter<'a> {
    pub fn new(certificate: &'a Certificate, job: &'a Job) -> Self {
        let guesses = blocks(&certificate.guesses);
        let secret_count = certificate.rules.secrets.len();
        let scorer = Scorer::new(&certificate.rules);
        let is_narrow = scorer.is_narrow();
        let row_bytes = guesses.len() * LANES * if is_narrow { 1 } else { 2 };
        let fits = secret_count.saturating_mul(row_bytes) <= MAX_TABLE_BYTES;
        let rows = |is_used: bool| if fits && is_used { secret_count } else { 0 };
        Self {
            certificate,
            job,
            scorer,
            palettes: Palettes::new(certificate, job.vectors().level()),
            guesses,
            narrow: vec![OnceLock::new(); rows(is_narrow)],
            wide: vec![OnceLock::new(); rows(!is_narrow)],
        }
    }

    pub fn all_secrets(&self) -> Vec<u32> {
        (0..self.certificate.rules.secrets.len() as u32).collect()
    }

    pub fn code(&self, secret: u32) -> Code {
        self.certificate.rules.secrets[secret as usize]
    }

    pub fn codes(&self, set: &Set) -> Vec<Code> {
        set.iter().map(|&secret| self.code(secret)).collect()
    }

    /// Whether `guess` may be played when the secrets `left` are left.
    pub fn permits(&self, guess: Code, left: &[Code]) -> bool {
        if self.certificate.constraints.consistent {
            left.binary_search(&guess).is_ok()
        } else {
            self.certificate.rules.allows(guess)
        }
    }

    /// Each secret's reply, and then those of the lanes that are left over.
    pub fn replies(&self, guess: Code, secrets: &[Block]) -> Vec<u16> {
        let mut replies = Vec::with_capacity(secrets.len());
        dispatch!(self.job.vectors().level(), _ => {
            let guess = copies(guess);
            for block in secrets {
                replies.push(self.scorer.score(&guess, block));
            }
        });
        replies.into_flattened()
    }

    /// How many of `replies` there are of each kind. The last is the win.
    pub fn sizes(&self, replies: &[u16]) -> Vec<usize> {
        // Neighbours often reply alike, and would wait for each other at one counter.
        const COUNTERS: usize = 4;
        let mut counts = vec![[0u32; COUNTERS]; self.scorer.win + 1];
        for (place, &reply) in replies.iter().enumerate() {
            counts[usize::from(reply)][place % COUNTERS] += 1;
        }
        let size = |counters: &[u32; COUNTERS]| counters.iter().sum::<u32>() as usize;
        counts.iter().map(size).collect()
    }

    /// The reach of each of 64 guesses.
    pub fn reach(&self, guesses: &Block, set: &Set) -> Lanes {
        let mut rows = Vec::with_capacity(set.len());
        dispatch!(self.job.vectors().level(), _ => {
            for &secret in set {
                rows.push(self.scorer.score(guesses, &copies(self.code(secret))));
            }
            self.scorer.reach(rows.len(), |row| &rows[row])
        })
    }

    /// The reach of each of the certificate's guesses, in order, 64 at a time.
    pub fn reaches(&self, set: &Set) -> impl Iterator<Item = Lanes> {
        let narrow = self.rows(&self.narrow, set, |reply| reply as u8);
        let wide = self.rows(&self.wide, set, |reply| reply);
        let level = self.job.vectors().level();
        (0..self.guesses.len()).map(move |block| {
            if !narrow.is_empty() {
                dispatch!(level, _ => self.scorer.reach(narrow.len(), |row| &narrow[row][block]))
            } else if !wide.is_empty() {
                dispatch!(level, _ => self.scorer.reach(wide.len(), |row| &wide[row][block]))
            } else {
                self.reach(&self.guesses[block], set)
            }
        })
    }

    /// Those of a set, if the table has any.
    fn rows<'t, R>(
        &self,
        table: &'t Table<R>,
        set: &Set,
        store: impl Fn(u16) -> R + Copy,
    ) -> Vec<&'t [[R; LANES]]> {
        let fill = |secret: u32| {
            let mut row = Vec::with_capacity(self.guesses.len());
            dispatch!(self.job.vectors().level(), _ => {
                let secret = copies(self.code(secret));
                for guesses in &self.guesses {
                    row.push(self.scorer.score(guesses, &secret).map(store));
                }
            });
            row
        };
        let row =
            |&secret: &u32| Some(&table.get(secret as usize)?.get_or_init(|| fill(secret))[..]);
        set.iter().filter_map(row).collect()
    }
}

impl Split {
    /// A counting sort, which keeps each part in rising order.
    pub fn new(set: &Set, replies: &[u16], sizes: Vec<usize>) -> Self {
        let mut starts = sizes;
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut secrets = vec![0; set.len()];
        for (&secret, &reply) in set.iter().zip(replies).rev() {
            let start = &mut starts[usize::from(reply)];
            *start -= 1;
            secrets[*start] = secret;
        }
        Self { secrets, starts }
    }

    /// The parts, without the win.
    pub fn parts(&self) -> impl Iterator<Item = &Set> {
        let parts = self
            .starts
            .windows(2)
            .map(|ends| &self.secrets[ends[0]..ends[1]]);
        parts.filter(|part| !part.is_empty())
    }
}
