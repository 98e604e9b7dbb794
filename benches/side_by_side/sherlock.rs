//! Sherlock's disguises: against the usual programmes, and as the input grows.

use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::Command;

use enigmi_job::Vectors;
use fearless_simd::dispatch;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::NamedTempFile;

use crate::measure::{self, Table};

pub fn run(peer: Option<&Path>) {
    against_rivals(peer);
    plans_and_curves();
    the_longest_plan();
    large_input();
}

fn against_rivals(peer: Option<&Path>) {
    const BUDGET: usize = 100_000;
    let file = random_instance(1000, 1000, BUDGET);
    let input = Some(file.path());
    let table = Table::new("Random 1000x1000, T = 100000", "sherlock solve", input);

    let text = std::fs::read_to_string(&file).expect("just written");
    let level = Vectors::default().level();
    let usual = measure::closure(|| dispatch!(level, _ => runs_by_budget(&text, BUDGET)));
    table.rival("runs x T, vectorised", &usual);
    if let Some(peer) = peer {
        let theirs = measure::program(&mut Command::new(peer), input);
        table.rival("peer", &theirs);
    }
}

fn plans_and_curves() {
    let file = random_instance(1, 10_000_000, 1_000_000);
    let input = Some(file.path());
    let best = measure::enigmi("sherlock solve", 1, input).output;
    let opening = format!("{{\"matched\":{best},");
    for view in ["plan", "curve"] {
        let title = format!("The {view} of 10^7 instants");
        let command = format!("sherlock solve --{view} --json");
        let table = Table::new(&title, &command, input);
        assert!(table.one_thread.output.starts_with(&opening));
    }
}

/// Every instant takes a disguise of its own.
fn the_longest_plan() {
    const INSTANTS: usize = 30_000_000;
    let file = NamedTempFile::new().expect("a temporary file");
    let mut out = BufWriter::new(file.as_file());
    writeln!(out, "1 {INSTANTS} {INSTANTS}").expect("room on the disk");
    for _ in 0..INSTANTS / 2 {
        out.write_all(b"JH").expect("room on the disk");
    }
    out.flush().expect("room on the disk");
    let command = "sherlock solve --plan --csv";
    Table::new(
        "The plan of 30 MB of alternating letters",
        command,
        Some(file.path()),
    );
}

fn large_input() {
    const COMMAND: &str = "sherlock solve";
    for (count, length) in [
        (1, 100_000_000),
        (10_000, 10_000),
        (10_000_000, 10),
        (100_000_000, 1),
        (1, 1_000_000_000),
    ] {
        let budget = count * length / 10;
        let file = random_instance(count, length, budget);
        let table = Table::new(
            &format!("Random {count}x{length}"),
            COMMAND,
            Some(file.path()),
        );
        let matched: usize = table.one_thread.output.parse().expect("a number");
        assert_eq!(matched, by_multiplier(file.path(), budget));
    }
}

fn random_instance(count: usize, length: usize, budget: usize) -> NamedTempFile {
    let file = NamedTempFile::new().expect("a temporary file");
    write_instance(file.as_file(), count, length, budget).expect("room on the disk");
    file
}

fn write_instance(file: &File, count: usize, length: usize, budget: usize) -> std::io::Result<()> {
    let mut out = BufWriter::new(file);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    writeln!(out, "{count} {length} {budget}")?;
    for _ in 0..count {
        for _ in 0..length {
            let digit = b'0' + u8::from(random.random::<bool>());
            out.write_all(&[digit])?;
        }
        writeln!(out)?;
    }
    out.flush()
}

/// The best of the usual programmes: one pass over the budgets for each run, in vector lanes.
#[inline(always)]
fn runs_by_budget(text: &str, budget: usize) -> i32 {
    let mut best = vec![0; budget + 1];
    for evening in text.lines().skip(1) {
        let mut pleasing: Vec<i32> = [0].iter().chain(&best[..budget]).copied().collect();
        let mut displeasing = pleasing.clone();
        for run in evening.as_bytes().chunk_by(|a, b| a == b) {
            std::mem::swap(&mut pleasing, &mut displeasing);
            for (kept, &changed) in pleasing[1..].iter_mut().zip(&displeasing) {
                *kept = changed.max(*kept) + run.len() as i32;
            }
        }
        for (best, (a, b)) in best.iter_mut().zip(pleasing.into_iter().zip(displeasing)) {
            *best = a.max(b).max(*best);
        }
    }
    best[budget]
}

/// The Lagrangian bound, read a byte at a time to keep this process small. On random input this large it is exact:
/// some half-integer price of a disguise makes it tight.
fn by_multiplier(path: &Path, budget: usize) -> usize {
    const PRICES: usize = 24;
    const NO_DISGUISE: [[i32; PRICES]; 2] = [[i32::MIN; PRICES]; 2];
    let file = File::open(path).expect("just written");
    let bytes = BufReader::new(file).bytes().map_while(Result::ok);
    let mut best = [0_i32; PRICES];
    let mut wearing = NO_DISGUISE;
    for byte in bytes.skip_while(|&byte| byte != b'\n') {
        if byte == b'\n' {
            wearing = NO_DISGUISE;
            continue;
        }
        let before = best;
        for (digit, values) in (b'0'..).zip(&mut wearing) {
            // Doubled, to keep the prices whole.
            let gain = 2 * i32::from(digit == byte);
            for price in 0..PRICES {
                let changed = before[price] - price as i32;
                values[price] = values[price].max(changed) + gain;
                best[price] = best[price].max(values[price]);
            }
        }
    }
    (0..PRICES)
        .map(|price| (best[price] as usize + price * budget) / 2)
        .min()
        .expect("some prices")
}
