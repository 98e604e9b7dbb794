//! Leaves out the guesses that the sizes of their parts refute, which is nearly all of them.
//!
//! No guess reaches further in a part than in any set that holds it. So a ceiling for the lemma's set, or for the
//! *group* that shares some number of pegs with a palette, gives a reach bound for each part inside it.

use fearless_simd::{dispatch, prelude::*, u8x32};
use foldhash::{HashSet, HashSetExt};

use crate::bounds::{Bounds, with_reach};
use crate::certificate::{Code, MAX_PEGS};
use crate::error::Result;
use crate::game::Splitter;
use crate::goal::Goal;
use crate::palettes::{Arrangements, Kind, NARROW, Palettes, sorted};
use crate::symmetry::new_orbit;

/// The ceiling of a smaller group seldom lies below the size of any of its parts.
const SMALLEST_WITH_CEILING: usize = 12;

/// By the pegs shared.
type ByGroup<T> = [T; MAX_PEGS];

pub struct Sifted {
    /// Every permitted guess is refuted, or in an orbit with one that is refuted or among these. They are in order.
    pub guesses: Vec<Code>,
    /// No guess reaches further in the set.
    pub reach: usize,
}

pub fn sift(game: &Splitter, bounds: &Bounds, goal: &Goal) -> Result<Sifted> {
    if let Some(palettes) = &game.palettes {
        return Sieve::new(palettes, bounds, goal).sift(game);
    }
    if game.certificate.constraints.consistent {
        let (guesses, reach) = (goal.codes.clone(), usize::MAX);
        return Ok(Sifted { guesses, reach });
    }
    let left = bounds.left_after(goal.played);
    let reaches = game.reaches(goal.set).flatten().map(usize::from);
    let mut sifted = Sifted {
        guesses: Vec::new(),
        reach: 0,
    };
    for (&guess, reach) in game.certificate.guesses.iter().zip(reaches) {
        game.job.check()?;
        sifted.reach = sifted.reach.max(reach);
        if with_reach(reach, goal.set.len(), left) < goal.target {
            sifted.guesses.push(guess);
        }
    }
    Ok(sifted)
}

struct Sieve<'a> {
    palettes: &'a Palettes<'a>,
    bounds: &'a Bounds<'a>,
    goal: &'a Goal<'a>,
    kinds: Vec<Kind<'a>>,
    /// The ceiling of the whole set.
    reach: usize,
    /// By that reach or a lower one, once it is needed, and then by size: the bound of a part.
    part_bounds: Vec<Vec<u64>>,
    /// For each secret, the pegs that it shares with each palette.
    shared: Vec<&'a [u8]>,
    /// Those of one palette.
    groups: ByGroup<Vec<Code>>,
}

impl<'a> Sieve<'a> {
    fn new(palettes: &'a Palettes<'a>, bounds: &'a Bounds<'a>, goal: &'a Goal<'a>) -> Self {
        let kinds = palettes.kinds(goal.set);
        let reach = palettes.ceiling(&kinds, usize::MAX);
        Self {
            palettes,
            bounds,
            goal,
            kinds,
            reach,
            part_bounds: vec![Vec::new(); reach + 1],
            shared: goal
                .set
                .iter()
                .map(|&secret| palettes.shared(secret))
                .collect(),
            groups: ByGroup::default(),
        }
    }

    fn sift(mut self, game: &Splitter) -> Result<Sifted> {
        let pegs = self.palettes.pegs;
        let size = self.goal.set.len();
        let mut group_sizes = vec![[0_u32; MAX_PEGS]; self.palettes.all.len()];
        for kind in &self.kinds {
            for (sizes, &shared) in group_sizes.iter_mut().zip(kind.shared) {
                sizes[usize::from(shared) % MAX_PEGS] += kind.count as u32;
            }
        }
        self.prepare(self.reach);
        let spreads_of =
            |shared| Vec::from_iter((0..=size).map(|size| self.spread(shared, size, self.reach)));
        let spreads = Vec::from_iter((0..=pegs).map(spreads_of));

        let mut guesses = Vec::new();
        let mut seen = HashSet::new();
        for (palette, sizes) in group_sizes.iter().enumerate() {
            if self.palettes.consistent && sizes[pegs] == 0 {
                continue;
            }
            let below = spreads
                .iter()
                .zip(sizes)
                .map(|(spreads, &size)| spreads[size as usize]);
            if size as u64 + below.sum::<u64>() >= self.goal.target {
                continue;
            }
            game.job.check()?;
            // Each arrangement of a palette's image is in an orbit with one of its own.
            let lowest = self.palettes.all[palette].sorted;
            if !new_orbit(lowest, &self.goal.symmetries, &mut seen, |code| {
                sorted(code, pegs)
            })
            .is_empty()
                && let Some(reaches) = self.group_reaches(palette, sizes)
            {
                dispatch!(game.job.vectors().level(), simd => match pegs {
                    4 => self.sift_arrangements(simd, 4, palette, &reaches, &mut guesses),
                    5 => self.sift_arrangements(simd, 5, palette, &reaches, &mut guesses),
                    _ => self.sift_arrangements(simd, pegs, palette, &reaches, &mut guesses),
                });
            }
        }
        guesses.retain(|&guess| game.permits(guess, &self.goal.codes));
        guesses.sort_unstable();
        let reach = self.reach;
        Ok(Sifted { guesses, reach })
    }

    fn prepare(&mut self, reach: usize) {
        if self.part_bounds[reach].is_empty() {
            let left = self.bounds.left_after(self.goal.played + 1);
            let bound = |size| self.bounds.by_ceiling(size, reach, left);
            self.part_bounds[reach] = (0..=self.goal.set.len()).map(bound).collect();
        }
    }

    /// The least that the parts of a group cost. A part's bound grows ever faster with its size, so no way to cut the
    /// group does better than the most even one.
    fn spread(&self, shared: usize, size: usize, reach: usize) -> u64 {
        let wins = usize::from(shared == self.palettes.pegs);
        let size = size.saturating_sub(wins) as u32;
        let parts = (self.palettes.replies(shared) - wins) as u32;
        let (each, larger) = ((size / parts) as usize, size % parts);
        let bounds = &self.part_bounds[reach];
        let of_larger = u64::from(larger) * bounds[each + usize::from(larger > 0)];
        u64::from(parts - larger) * bounds[each] + of_larger
    }

    /// The ceiling of each group of a palette, unless they refute all its arrangements.
    fn group_reaches(&mut self, palette: usize, sizes: &ByGroup<u32>) -> Option<ByGroup<usize>> {
        let mut reaches = [self.reach; MAX_PEGS];
        let mut sum = self.goal.set.len() as u64;
        let mut group = Vec::with_capacity(self.kinds.len());
        for shared in 0..=self.palettes.pegs {
            let size = sizes[shared] as usize;
            if size >= SMALLEST_WITH_CEILING {
                group.clear();
                group.extend(
                    self.kinds
                        .iter()
                        .filter(|kind| usize::from(kind.shared[palette]) == shared),
                );
                reaches[shared] = self.palettes.ceiling(&group, self.reach);
                self.prepare(reaches[shared]);
            }
            sum += self.spread(shared, size, reaches[shared]);
        }
        (sum < self.goal.target).then_some(reaches)
    }

    /// Adds those that the sizes of their parts do not refute. It is inlined so that `pegs` may be a constant.
    #[inline(always)]
    fn sift_arrangements<S: Simd>(
        &mut self,
        simd: S,
        pegs: usize,
        palette: usize,
        reaches: &ByGroup<usize>,
        open: &mut Vec<Code>,
    ) {
        self.groups.iter_mut().for_each(Vec::clear);
        for (&code, shared) in self.goal.codes.iter().zip(&self.shared) {
            self.groups[usize::from(shared[palette])].push(code);
        }
        let palette = &self.palettes.all[palette];
        for (block, guesses) in palette
            .blocks
            .iter()
            .zip(palette.arrangements.chunks(NARROW))
        {
            let mut sums = [self.goal.set.len() as u64; NARROW];
            for (shared, group) in self.groups[..=pegs].iter().enumerate() {
                let bounds = &self.part_bounds[reaches[shared]][..];
                let sizes = sizes_by_blacks(simd, pegs, block, group);
                for sizes in &sizes[..pegs.min(shared + 1)] {
                    for (sum, &size) in sums[..guesses.len()].iter_mut().zip(sizes) {
                        *sum += bounds[size as usize];
                    }
                }
            }
            let is_open = |&(_, sum): &(&Code, u64)| sum < self.goal.target;
            open.extend(
                guesses
                    .iter()
                    .zip(sums)
                    .filter(is_open)
                    .map(|(guess, _)| guess),
            );
        }
    }
}

/// For each number of blacks short of a win, how many secrets give each guess of a block so many.
#[inline(always)]
fn sizes_by_blacks<S: Simd>(
    simd: S,
    pegs: usize,
    block: &Arrangements,
    secrets: &[Code],
) -> [[u32; NARROW]; MAX_PEGS] {
    let zero = u8x32::splat(simd, 0);
    let mut sizes = [[0; NARROW]; MAX_PEGS];
    for secrets in secrets.chunks(u8::MAX.into()) {
        let mut counts = [zero; MAX_PEGS];
        for secret in secrets {
            // A true lane is -1.
            let mut blacks = zero;
            for (&lanes, &symbol) in block[..pegs].iter().zip(secret) {
                blacks -= u8x32::simd_from(simd, lanes)
                    .simd_eq(symbol)
                    .to_vector()
                    .to_bytes();
            }
            for (number, count) in (0_u8..).zip(&mut counts[..pegs]) {
                *count -= blacks.simd_eq(number).to_vector().to_bytes();
            }
        }
        for (sizes, counts) in sizes[..pegs].iter_mut().zip(counts) {
            for (size, &count) in sizes.iter_mut().zip(counts.as_slice()) {
                *size += u32::from(count);
            }
        }
    }
    sizes
}
