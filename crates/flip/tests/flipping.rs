//! The flipping game against published counts, its plain twin, and a search of the whole game.

use enigmi_flip::{Board, Job, Line, Nimber, Rule, plain};
use enigmi_job::Vectors;

fn board(width: u64, height: u64, job: &Job) -> Board {
    Board::new((&Rule::Squares, width), (&Rule::Triangles, height), job).unwrap()
}

fn count(width: u64, height: u64, job: &Job) -> u128 {
    board(width, height, job).winning_moves(job).unwrap().count()
}

#[test]
fn published_counts() {
    let published = [(1, 1), (2, 0), (3, 12), (4, 0), (5, 8), (10, 0), (100, 31395), (1000, 1869203)];
    for (size, expected) in published.into_iter().chain([(10_000, 2477885152), (1_000_000, 3996390106631)]) {
        assert_eq!(count(size, size, &Job::new()), expected, "W({size})");
    }
    assert_eq!(board(1_000_000, 1_000_000, &Job::new()).value(), Nimber(6303));
}

#[test]
fn every_vector_level_matches_the_plain_twin() {
    for (width, height) in [(100_000, 100_000), (255, 256), (257, 31), (33, 4097), (30_011, 7), (0, 5)] {
        let expected = plain::winning_moves((&Rule::Squares, width), (&Rule::Triangles, height));
        let values = plain::values(&Rule::Triangles, height);
        for vectors in Vectors::available() {
            let job = Job::new().with_vectors(vectors);
            assert_eq!(count(width as u64, height as u64, &job), expected, "{width}x{height} on {vectors}");
            assert!(Line::new(&Rule::Triangles, height as u64, &job).unwrap().values().eq(values.iter().copied()));
        }
    }
}

/// The winning first moves as sets of disks, by solving every position. It knows no theory.
fn search_whole_game(width: usize, height: usize) -> Vec<u32> {
    let mut rectangles = Vec::new();
    for (right, top) in (1..=width).flat_map(|right| (1..=height).map(move |top| (right, top))) {
        for (wide, tall) in [1, 4, 9, 16].into_iter().flat_map(|wide| [1, 3, 6, 10, 15].map(|tall| (wide, tall))) {
            if wide <= right && tall <= top {
                rectangles.push(disks(width, right + 1 - wide..=right, top + 1 - tall..=top));
            }
        }
    }
    // A move clears its highest bit, so it always leads to a smaller number.
    let mut wins = vec![false; 1 << (width * height)];
    for position in 0..wins.len() as u32 {
        wins[position as usize] =
            rectangles.iter().any(|&flip| position ^ flip < position && !wins[(position ^ flip) as usize]);
    }
    rectangles.retain(|&flip| !wins[(wins.len() - 1) ^ flip as usize]);
    rectangles.sort();
    rectangles
}

fn disks(width: usize, columns: std::ops::RangeInclusive<usize>, rows: std::ops::RangeInclusive<usize>) -> u32 {
    rows.flat_map(|row| columns.clone().map(move |column| 1 << ((row - 1) * width + column - 1))).sum()
}

#[test]
fn small_boards_match_a_search_of_the_whole_game() {
    let job = Job::new();
    for (width, height) in (1..=18).flat_map(|width| (1..=18 / width).map(move |height| (width, height))) {
        let board = board(width as u64, height as u64, &job);
        let winning = board.winning_moves(&job).unwrap();
        let mut listed: Vec<u32> = winning.iter().map(|flip| disks(width, flip.columns, flip.rows)).collect();
        listed.sort();
        assert_eq!(listed, search_whole_game(width, height), "{width}x{height}");
        assert_eq!(winning.count(), listed.len() as u128);
    }
}
