//! How long a line each rule can have, known before any work is done.

use super::kind::{ANY, Kind};
use super::lengths::{Family, Lengths};

pub(super) const LONGEST_LINE: usize = 100_000_000;
/// For rules whose values take a few steps each.
const LONG_LINE: usize = 10_000_000;
/// For rules under which the moves of a coin grow in step with its position.
const SHORT_LINE: usize = 100_000;
/// The moves that a rule with no shortcut may look at.
const MOST_MOVES: u64 = 2_000_000_000;
/// The strips that listed lengths may have. The sparse families may have more: they stay on the vector path.
const MOST_STRIPS: u64 = 100_000_000_000;

pub(super) fn longest_line(kind: &Kind) -> usize {
    match *kind {
        Kind::Strips(ref lengths) => longest_for_strips(lengths),
        Kind::Subsets { most: ANY, .. } => 64,
        // These keep the values under 2^26, and the work to a few seconds.
        Kind::Subsets {
            most, span: ANY, ..
        } => match most {
            ..=3 => LONG_LINE,
            4..=5 => 800,
            6..=7 => 150,
            8 => 64,
            9 => 60,
            10..=11 => 40,
            _ => 28,
        },
        Kind::Subsets { .. } | Kind::Patterns(_) => longest_move_by_move(kind, LONG_LINE),
        Kind::Subtract(ref distances) => longest_move_by_move(kind, longest_for_strips(distances)),
        Kind::Union(ref clauses) => {
            let ceiling = clauses.iter().map(longest_line).min();
            longest_move_by_move(kind, ceiling.unwrap_or(LONG_LINE))
        }
        Kind::Own(ref moves) => moves.longest(),
        Kind::Grunt => SHORT_LINE,
        Kind::Sym | Kind::Sympler => 48,
        Kind::Turnips => LONG_LINE,
    }
}

fn longest_move_by_move(kind: &Kind, ceiling: usize) -> usize {
    let mut fits: usize = 1;
    let mut too_long = ceiling.min(LONG_LINE) + 1;
    while too_long - fits > 1 {
        let length = fits.midpoint(too_long);
        let moves = most_moves(kind, length).saturating_mul(length as u64);
        if moves <= MOST_MOVES {
            fits = length;
        } else {
            too_long = length;
        }
    }
    fits
}

fn longest_for_strips(lengths: &Lengths) -> usize {
    if lengths.is_everything() {
        return LONG_LINE;
    }
    let mut listed: u64 = 1;
    for range in &lengths.ranges {
        let members = range.end() - range.start() + 1;
        listed = listed.saturating_add(members as u64);
    }
    let mut longest = (MOST_STRIPS / listed).min(LONGEST_LINE as u64) as usize;
    for family in &lengths.families {
        let for_family = match family {
            Family::Odd | Family::Even => SHORT_LINE,
            Family::Primes => 1_000_000,
            _ => LONGEST_LINE,
        };
        longest = longest.min(for_family);
    }
    longest.max(SHORT_LINE)
}

/// The number of moves whose last coin is at a position within the limit, or `u64::MAX` if it is more. No earlier
/// coin has more. For a union and for a function it is only a bound.
pub(crate) fn most_moves(kind: &Kind, position: usize) -> u64 {
    let Some(earlier) = position.checked_sub(1) else {
        return 0;
    };
    match *kind {
        Kind::Strips(_) if kind.is_ruler() => position as u64,
        Kind::Strips(ref lengths) | Kind::Subtract(ref lengths) => {
            let longest = position.min(longest_for_strips(lengths));
            lengths.up_to(longest).len() as u64
        }
        Kind::Subsets { fewest, most, span } => {
            let in_reach = earlier.min(span - 1);
            subsets_of(in_reach, fewest - 1, most - 1)
        }
        Kind::Grunt => position.saturating_sub(2) as u64 / 2,
        Kind::Turnips => earlier as u64 / 2,
        Kind::Sym => symmetric_moves(earlier),
        Kind::Sympler => 2_u64.saturating_pow((earlier / 2).min(64) as u32),
        Kind::Patterns(ref patterns) => {
            let fits = |pattern: &&Vec<usize>| pattern.last().is_none_or(|&far| far < position);
            patterns.iter().filter(fits).count() as u64
        }
        Kind::Own(ref moves) => moves.most as u64,
        Kind::Union(ref clauses) => {
            let of_clauses = clauses.iter().map(|clause| most_moves(clause, position));
            of_clauses.fold(0, u64::saturating_add)
        }
    }
}

/// The coin alone, and for each first coin any of the mirrored pairs between the two.
fn symmetric_moves(earlier: usize) -> u64 {
    let mut moves: u64 = 1;
    for between in 0..earlier {
        let pairs = between.div_ceil(2) as u32;
        moves = moves.saturating_add(2_u64.saturating_pow(pairs));
        if moves == u64::MAX {
            break;
        }
    }
    moves
}

/// The subsets of `items` with `fewest` to `most` members, or `u64::MAX` if there are more.
pub(crate) fn subsets_of(items: usize, fewest: usize, most: usize) -> u64 {
    let mut total: u128 = 0;
    let mut of_size: u128 = 1;
    for size in 0..=most.min(items) {
        if size >= fewest {
            total += of_size;
        }
        if total >= u64::MAX.into() {
            return u64::MAX;
        }
        let Some(ordered) = of_size.checked_mul((items - size) as u128) else {
            return u64::MAX;
        };
        of_size = ordered / (size as u128 + 1);
    }
    total as u64
}
