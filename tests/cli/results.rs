//! Each record in `results/` is replayed in full, and is the one that its table gives.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::{Folder, feed};

fn results() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("results")
}

#[test]
fn every_record_replays_to_the_total_in_the_table() {
    let folder = results();
    let table = std::fs::read_to_string(folder.join("README.md")).unwrap();
    let mut replayed = 0;
    for entry in folder.read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".txt") {
            continue;
        }
        let strategy = std::fs::read(folder.join(&name)).unwrap();
        let report = feed("mastermind verify - --json", strategy).json();
        let row = format!("]({name}) | {} | {} |", report["total"], report["worst"]);
        assert!(table.contains(&row), "{row}");
        replayed += 1;
    }
    let runs = table.matches("/record.txt) | ").count();
    assert_eq!(replayed + runs, table.matches(".txt) | ").count());
}

#[test]
fn every_run_has_checked_as_many_parts_as_the_table_says() {
    let folder = results();
    let table = std::fs::read_to_string(folder.join("README.md")).unwrap();
    let mut runs = 0;
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let Ok(record) = std::fs::read_to_string(entry.path().join("record.txt")) else {
            continue;
        };
        let checked = record
            .lines()
            .filter_map(|line| line.strip_prefix("checked "));
        let parts = BTreeSet::from_iter(checked.map(|line| line.split(' ').next().unwrap()));
        let (_, planned) = parts.first().unwrap().split_once('/').unwrap();
        let name = entry.file_name().into_string().unwrap();
        let row = format!("]({name}/record.txt) | {} of {planned} |", parts.len());
        assert!(table.contains(&row), "{row}");
        runs += 1;
    }
    assert_eq!(runs, table.matches("/record.txt) | ").count());
}

#[test]
fn the_records_of_super_mastermind_certify_its_strategy() {
    let read = |name: &str| std::fs::read(results().join(name)).unwrap();
    assert!(read("5x8/record-11223.txt") == read("5x8-11223/record.txt"));
    let clone = Folder::new();
    for name in ["task.json", "record.txt", "record-11223.txt", "top.cert"] {
        clone.write(name, read(&format!("5x8/{name}")));
    }

    let checked = clone
        .run("mastermind check top.cert --state . --json")
        .json();
    let replayed = feed("mastermind verify - --json", read("5x8.txt")).json();
    assert_eq!(checked["optimal"], true);
    assert_eq!(checked["lower_bound"], 178292);
    assert_eq!(replayed["total"], checked["lower_bound"]);
}
