//! The guesses of a game with black and white replies, by *palette*: their symbols, without their order.
//!
//! Black plus white is the number of pegs that two palettes *share*. The secrets that share `t` pegs with a palette
//! give any arrangement of it `t + 1` replies at most, one for each number of blacks. That puts a *ceiling* on the
//! reach of all its arrangements.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u8x64};

use crate::certificate::{Certificate, Code, MAX_PEGS, Replies, Set};
use crate::score::LANES;

/// The table of shared pegs grows as the square of this.
const MOST_PALETTES: usize = 1 << 14;
/// Most palettes have few arrangements, so their blocks are narrow.
pub const NARROW: usize = 32;

/// Some guesses, peg by peg. The first fills the lanes that are left over.
pub type Arrangements = [[u8; NARROW]; MAX_PEGS];

pub struct Palettes<'a> {
    pub pegs: usize,
    /// A set's guesses are then its secrets, so only its own palettes count.
    pub consistent: bool,
    level: Level,
    secrets: &'a [Code],
    pub all: Vec<Palette>,
    of_secret: Vec<u16>,
}

pub struct Palette {
    /// Its symbols in rising order.
    pub sorted: Code,
    /// Those that may be guessed.
    pub arrangements: Vec<Code>,
    pub blocks: Vec<Arrangements>,
    /// The pegs that it shares with each palette, once that is needed. Lanes that are left over share none.
    shared: OnceLock<Vec<u8>>,
}

/// The secrets of a set that have one palette.
#[derive(Clone, Copy)]
pub struct Kind<'p> {
    palette: u16,
    pub count: usize,
    /// The pegs that they share with each palette.
    pub shared: &'p [u8],
}

pub fn sorted(mut code: Code, pegs: usize) -> Code {
    code[..pegs].sort_unstable();
    code
}

impl<'a> Palettes<'a> {
    /// `None` for a game that they do not suit. A byte has a bit for each number of blacks up to seven.
    pub fn new(certificate: &'a Certificate, level: Level) -> Option<Self> {
        let rules = &certificate.rules;
        let pegs = rules.pegs;
        if rules.replies != Replies::BlackWhite || pegs > 7 {
            return None;
        }
        let mut by_symbols: BTreeMap<Code, Vec<Code>> = BTreeMap::new();
        let consistent = certificate.constraints.consistent;
        for &guess in if consistent {
            &rules.secrets
        } else {
            &certificate.guesses
        } {
            by_symbols
                .entry(sorted(guess, pegs))
                .or_default()
                .push(guess);
        }
        if by_symbols.len() > MOST_PALETTES {
            return None;
        }
        let all = Vec::from_iter(by_symbols.into_iter().map(Palette::new));
        // Every secret may be guessed, so its palette is among them.
        let place = |&code: &Code| all.partition_point(|it| it.sorted < sorted(code, pegs)) as u16;
        Some(Self {
            pegs,
            consistent,
            level,
            secrets: &rules.secrets,
            of_secret: rules.secrets.iter().map(place).collect(),
            all,
        })
    }

    /// The pegs that a secret shares with each palette.
    pub fn shared(&self, secret: u32) -> &[u8] {
        let own = &self.all[usize::from(self.of_secret[secret as usize])];
        own.shared.get_or_init(|| {
            let with = |other: &Palette| {
                count_shared(&own.sorted[..self.pegs], &other.sorted[..self.pegs])
            };
            let mut shared = Vec::from_iter(self.all.iter().map(with));
            shared.resize(self.all.len().next_multiple_of(LANES), 0);
            shared
        })
    }

    pub fn kinds(&self, set: &Set) -> Vec<Kind<'_>> {
        let mut kinds: Vec<Kind> = Vec::with_capacity(set.len().min(64));
        // By the low byte of a palette, the place of the latest such kind. It spares most searches.
        let mut hints = [u16::MAX; 256];
        for &secret in set {
            let palette = self.of_secret[secret as usize];
            let hint = &mut hints[usize::from(palette as u8)];
            let place = match kinds.get(usize::from(*hint)) {
                None => None,
                Some(kind) if kind.palette == palette => Some(usize::from(*hint)),
                Some(_) => kinds.iter().rposition(|kind| kind.palette == palette),
            };
            *hint = place.unwrap_or(kinds.len()) as u16;
            match place {
                Some(place) => kinds[place].count += 1,
                None => kinds.push(Kind {
                    palette,
                    count: 1,
                    shared: self.shared(secret),
                }),
            }
        }
        kinds
    }

    /// The most replies that the secrets can give which share so many pegs, the win among them.
    pub fn replies(&self, shared: usize) -> usize {
        // With every peg shared, all but one cannot be black.
        self.pegs.min(shared + 1)
    }

    /// No guess reaches further in the secrets of some kinds, given that none reaches beyond `most`.
    pub fn ceiling(&self, kinds: &[Kind], most: usize) -> usize {
        let size: usize = kinds.iter().map(|kind| kind.count).sum();
        let most = most.min(size + 1);
        let mut highest = 0;
        for kind in kinds {
            highest = highest.max(self.ceiling_of(kind.palette.into(), kinds));
            if highest >= most {
                return most;
            }
        }
        if self.consistent {
            return highest;
        }
        // No secret shares every peg with any other palette.
        let most_of_others = most.min(size).min(self.pegs * (self.pegs + 1) / 2);
        dispatch!(self.level, simd => for start in (0..self.all.len()).step_by(LANES) {
            if highest >= most_of_others {
                break;
            }
            highest = highest.max(self.ceilings_from(simd, start, kinds).reduce_max().into());
        });
        highest.min(most)
    }

    /// A win counts twice.
    fn ceiling_of(&self, palette: usize, kinds: &[Kind]) -> usize {
        let mut sizes = [0; MAX_PEGS];
        for kind in kinds {
            sizes[usize::from(kind.shared[palette]) % MAX_PEGS] += kind.count;
        }
        let replies = (0..=self.pegs).map(|shared| sizes[shared].min(self.replies(shared)));
        replies.sum::<usize>() + sizes[self.pegs].min(1)
    }

    /// The same for 64 palettes.
    #[inline(always)]
    fn ceilings_from<S: Simd>(&self, simd: S, start: usize, kinds: &[Kind]) -> u8x64<S> {
        let zero = u8x64::splat(simd, 0);
        let mut sizes = [zero; MAX_PEGS];
        for kind in kinds {
            let count = u8x64::splat(simd, kind.count.min(MAX_PEGS) as u8);
            let shared = u8x64::from_slice(simd, &kind.shared[start..][..LANES]);
            for (pegs, size) in (0_u8..).zip(&mut sizes[..=self.pegs]) {
                *size = size.saturating_add(shared.simd_eq(pegs).to_vector().to_bytes() & count);
            }
        }
        let mut ceilings = sizes[self.pegs].min(1);
        for (shared, size) in sizes[..=self.pegs].iter().enumerate() {
            ceilings += size.min(self.replies(shared) as u8);
        }
        ceilings
    }

    /// Tries the palettes with the highest ceilings first, until no ceiling that is left beats the best reach. It is
    /// not for consistent guesses.
    pub fn best_reach(&self, set: &Set) -> usize {
        let kinds = self.kinds(set);
        let mut best = 0;
        dispatch!(self.level, simd => {
            let mut blocks = Vec::with_capacity(self.all.len().div_ceil(LANES));
            let mut hope = 0;
            for start in (0..self.all.len()).step_by(LANES) {
                let ceilings = self.ceilings_from(simd, start, &kinds);
                hope = hope.max(ceilings.reduce_max());
                blocks.push((start, ceilings));
            }
            while best < hope {
                for &(start, ceilings) in &blocks {
                    let mut lanes = ceilings.simd_eq(hope).to_bitmask();
                    while lanes != 0 && best < hope {
                        best = best.max(self.reach_of(simd, start + lanes.trailing_zeros() as usize, set));
                        lanes &= lanes - 1;
                    }
                }
                hope -= 1;
            }
        });
        best.into()
    }

    /// The best reach of any arrangement of a palette.
    #[inline(always)]
    fn reach_of<S: Simd>(&self, simd: S, palette: usize, set: &Set) -> u8 {
        let mut best = 0;
        for block in self.all.get(palette).map_or(&[][..], |it| &it.blocks) {
            // By the pegs shared, a bit for each number of blacks that occurs.
            let mut seen = [u8x32::splat(simd, 0); MAX_PEGS];
            for &secret in set {
                let mut bit = u8x32::splat(simd, 1);
                for (&lanes, symbol) in block[..self.pegs].iter().zip(self.secrets[secret as usize])
                {
                    let is_black = u8x32::simd_from(simd, lanes).simd_eq(symbol);
                    bit += is_black.to_vector().to_bytes() & bit;
                }
                seen[usize::from(self.shared(secret)[palette])] |= bit;
            }
            let mut reaches = (seen[self.pegs] & (1 << self.pegs)).min(1);
            for bits in &seen[..=self.pegs] {
                reaches += bits.count_ones();
            }
            best = best.max(reaches.reduce_max());
        }
        best
    }
}

impl Palette {
    fn new((sorted, arrangements): (Code, Vec<Code>)) -> Self {
        let block = |codes: &[Code]| {
            std::array::from_fn(|peg| {
                std::array::from_fn(|lane| codes.get(lane).unwrap_or(&codes[0])[peg])
            })
        };
        Self {
            sorted,
            blocks: arrangements.chunks(NARROW).map(block).collect(),
            arrangements,
            shared: OnceLock::new(),
        }
    }
}

fn count_shared(symbols: &[u8], others: &[u8]) -> u8 {
    let times = |alike: &[u8]| {
        others
            .iter()
            .filter(|&&other| other == alike[0])
            .count()
            .min(alike.len())
    };
    symbols.chunk_by(u8::eq).map(times).sum::<usize>() as u8
}
