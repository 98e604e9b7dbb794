//! The ways to make a grid of instants smaller.

use std::ops::Range;

use crate::Persona;

/// Evenings of one length. There is at least one, of at least one instant.
pub(super) type Grid = Vec<Vec<Persona>>;

/// Up to this many instants, evenings may lose different instants.
const SMALL_GRID: usize = 24;

/// Large cuts first, so that a large case takes few steps.
pub(super) fn smaller_grids(grid: &Grid) -> impl Iterator<Item = Grid> {
    let fewer_evenings = cuts(grid.len()).map(|cut| without(grid, &cut));
    let fewer_instants = cuts(grid[0].len()).map(|cut| {
        let shorten = |row: &Vec<Persona>| without(row, &cut);
        grid.iter().map(shorten).collect()
    });
    fewer_evenings
        .chain(fewer_instants)
        .chain(uneven_cuts(grid))
}

/// Half of `size`, half of that, and so on down to 1.
pub(super) fn halvings(size: u64) -> impl Iterator<Item = u64> {
    let halve = |&cut: &u64| (cut > 1).then_some(cut / 2);
    std::iter::successors(Some(size.div_ceil(2)), halve)
}

/// The ranges that can go from a list of this size, leaving something.
fn cuts(size: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = halvings(size as u64).map(|length| length as usize);
    lengths
        .filter(move |&length| length < size)
        .flat_map(move |length| {
            let starts = (0..=size - length).step_by(length);
            starts.map(move |start| start..start + length)
        })
}

/// One evening loses one instant, and all the rest another.
fn uneven_cuts(grid: &Grid) -> Vec<Grid> {
    let evenings = grid.len();
    let instants = grid[0].len();
    if evenings == 1 || instants == 1 || evenings * instants > SMALL_GRID {
        return Vec::new();
    }
    let mut grids = Vec::new();
    for usual in 0..instants {
        for odd in 0..instants {
            for odd_evening in 0..evenings {
                let mut smaller = grid.clone();
                for (evening, row) in smaller.iter_mut().enumerate() {
                    row.remove(if evening == odd_evening { odd } else { usual });
                }
                grids.push(smaller);
            }
        }
    }
    grids
}

fn without<T: Clone>(items: &[T], cut: &Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}
