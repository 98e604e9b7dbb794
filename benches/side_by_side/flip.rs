//! Coin-turning games and nim arithmetic.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use enigmi_flip::{Board, Coins, Job, Nimber, Position, Product, Rule, Vectors, plain};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::measure::{self, Table};

const NIM_PRODUCTS: u64 = 20_000_000;
const PLAIN_NIM_PRODUCTS: u64 = 10_000;

fn flipping_rules() -> [Rule; 2] {
    ["squares", "triangles"].map(|name| name.parse().expect("a rule"))
}

/// The values across and down, by the plain twin.
fn plain_values(length: usize) -> [Vec<Nimber>; 2] {
    flipping_rules().map(|rule| plain::values(&rule, length).expect("within the limit"))
}

/// W(size) beside the plain twin, and on each set of vectors.
fn count_table(size: usize, sets: &[Vectors]) -> Table {
    let command = format!("flip count {size}");
    let table = Table::new(&format!("W({size})"), &command, None);
    for vectors in sets {
        let run = measure::enigmi(&format!("{command} --vectors {vectors}"), 1, None);
        table.rival(&format!("enigmi on {vectors}, 1 thread"), &run);
    }
    let [across, down] = flipping_rules();
    let plain_count = || plain::winning_moves((&across, size), (&down, size)).expect("strips");
    table.rival("plain", &measure::closure(plain_count));
    table
}

pub fn large_count() {
    count_table(10_000_000, &[]);
}

/// Many sizes at once, and moves from the middle of a long list.
pub fn lists() {
    const SIZES: usize = 10_000;
    let table = Table::new(
        "W(1) to W(10^4)",
        &format!("flip count 1..{SIZES} --b-file"),
        None,
    );
    let [across, down] = flipping_rules();
    let job = Job::new();
    let row = |size: usize| {
        let position = Position::white(size, size);
        let board = Board::new(Product::Tartan, &across, &down, (size, size), &job)?;
        let count = board.try_analyze(&position, &Job::new())?.count(&job)?;
        Ok::<_, enigmi_flip::Error>(format!("{size} {count}\n"))
    };
    let one_by_one = measure::closure(|| (1..=SIZES).flat_map(row).collect::<String>());
    assert!(one_by_one.output.starts_with(&table.one_thread.output));
    table.row("a loop over the library", &one_by_one);

    let table = Table::new(
        "A random move on 10^6 by 10^6",
        "flip moves 1e6 --random --seed 1 --json",
        None,
    );
    let skipped = &table.one_thread.json()["skipped"];
    let command = format!(
        "flip moves 1e6 --skip {} --limit 1 --json",
        skipped.as_str().expect("digits")
    );
    table.rival(
        "the same by --skip, 2 threads",
        &measure::enigmi(&command, 2, None),
    );
}

pub fn count(peers: &[PathBuf]) {
    let table = count_table(1_000_000, &Vectors::available());
    assert_eq!(table.one_thread.output, "3996390106631");
    for peer in peers {
        let name = peer.file_name().unwrap_or_default().display();
        for threads in ["1", "2"] {
            let mut command = Command::new(peer);
            command.env("RAYON_NUM_THREADS", threads);
            command.env("OMP_NUM_THREADS", threads);
            let run = measure::program(&mut command, None);
            table.rival(&format!("{name}, up to {threads}"), &run);
        }
    }
}

pub fn analyze() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    analyze_grid(&mut random);
    analyze_rectangles(&mut random);
}

fn analyze_grid(random: &mut ChaCha8Rng) {
    let [across, down] = plain_values(1000);
    let mut grid = String::new();
    let mut value = Nimber::ZERO;
    for &row in down.iter().rev() {
        for &column in &across {
            if random.random() {
                grid.push('W');
                value += plain::product(column, row);
            } else {
                grid.push('B');
            }
        }
        grid.push('\n');
    }
    let file = saved(&grid);
    let input = Some(file.path());
    let title = "Random 1000x1000: value and one move";
    let table = Table::new(title, "flip analyze --no-count --json", input);
    assert_eq!(table.one_thread.json()["value"], value.to_string());

    let counted = measure::enigmi("flip analyze --count --json", 2, input);
    table.row("enigmi, counting too", &counted);
    // Under this rule no move fits, so there is next to nothing to do but read.
    let read = measure::enigmi("flip analyze --down lengths:2000 --json", 2, input);
    table.row("enigmi, reading alone", &read);
}

fn analyze_rectangles(random: &mut ChaCha8Rng) {
    let mut list = "size 1e6 1e6\n".to_owned();
    for _ in 0..100_000 {
        let left = random.random_range(1..990_000);
        let bottom = random.random_range(1..990_000);
        let right = left + random.random_range(0..5000);
        let top = bottom + random.random_range(0..5000);
        writeln!(list, "{left}-{right} {bottom}-{top}").expect("a string");
    }
    let file = saved(&list);
    let input = Some(file.path());
    let title = "10^5 rectangles on 10^6 by 10^6: value and one move";
    let table = Table::new(title, "flip analyze --no-count --json", input);
    let counted = measure::enigmi("flip analyze --count --limit 1 --json", 2, input);
    table.row("enigmi, counting too", &counted);

    // Playing the move must leave value 0: the move's own value, by the plain twins, is the position's.
    let result = table.one_thread.json();
    let first_move = &result["moves"][0];
    let [across, down] = plain_values(1_000_000);
    let columns = strip_value(&first_move["columns"], &across);
    let rows = strip_value(&first_move["rows"], &down);
    assert_eq!(result["value"], plain::product(columns, rows).to_string());
}

fn strip_value(coins: &Value, values: &[Nimber]) -> Nimber {
    let coins: Coins = serde_json::from_value(coins.clone()).expect("coins");
    coins.positions().map(|position| values[position - 1]).sum()
}

fn saved(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, text).expect("room on the disk");
    file
}

/// The XOR of `count` products of successive pairs of Marsaglia's xorshift (13, 7, 17), from the seed 1.
fn checksum(count: u64, product: impl Fn(Nimber, Nimber) -> Nimber) -> Nimber {
    let mut state = 1_u64;
    let mut next = || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        Nimber(state)
    };
    (0..count).map(|_| product(next(), next())).sum()
}

pub fn nim(peer: Option<&Path>) {
    println!("\n64-bit nim product");
    let ours = measure::closure(|| checksum(std::hint::black_box(NIM_PRODUCTS), |a, b| a * b));
    let each = ours.seconds / NIM_PRODUCTS as f64;
    let row = |name: &str, seconds: f64| {
        println!("{name:34}{:10.1} ns{:12.2}", seconds * 1e9, seconds / each)
    };
    row("enigmi", each);

    let plain = measure::closure(|| checksum(PLAIN_NIM_PRODUCTS, plain::product));
    let expected = checksum(PLAIN_NIM_PRODUCTS, |a, b| a * b);
    assert_eq!(plain.output, expected.to_string());
    row("plain", plain.seconds / PLAIN_NIM_PRODUCTS as f64);
    if let Some(peer) = peer {
        let theirs = measure::program(Command::new(peer).arg(NIM_PRODUCTS.to_string()), None);
        assert_eq!(theirs.output, ours.output);
        row("peer", theirs.seconds / NIM_PRODUCTS as f64);
    }
}
