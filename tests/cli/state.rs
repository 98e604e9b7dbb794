//! `--state`: work that is killed and goes on, and proofs in parts.

use serde_json::{Value, json};

use crate::Folder;
use crate::search::start_endless_search;

const PROOF: &str = "mastermind build --pegs 4 --colors 6 --strategy optimal --json";

fn record(folder: &Folder, file: &str) -> Value {
    serde_json::from_str(&folder.read(file)).unwrap()
}

#[track_caller]
fn assert_certified(folder: &Folder, file: &str, optimum: u64) {
    let checked = folder
        .run(&format!("mastermind check {file} --json"))
        .json();
    assert_eq!(
        (&checked["optimal"], &checked["total"]),
        (&json!(true), &json!(optimum))
    );
}

fn run_parts(folder: &Folder, state: impl Fn(u16) -> String, numbers: &[u16], count: u16) {
    for &number in numbers {
        let line = format!(
            "{PROOF} --work 1 --state {} --part {number}/{count}",
            state(number)
        );
        assert_eq!(folder.run(&line).json()["proven"], false);
    }
}

fn shared(_: u16) -> String {
    "s".to_owned()
}

#[test]
fn a_killed_search_goes_on_with_the_rest_of_its_time_and_keeps_others_out() {
    let folder = Folder::new();
    let mut child = start_endless_search(&folder, "--strategy search --state s", "best.json");
    while !folder.path("s/whole.json").exists() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let again = "mastermind build --colors 7 --strategy search --state s --json";
    let refusal = folder.run(&format!("{again} --work 1"));
    assert!(
        refusal.status == 2 && refusal.err.contains("another run"),
        "{refusal:?}"
    );
    child.kill().unwrap();
    child.wait().unwrap();

    let killed = record(&folder, "s/whole.json");
    assert_ne!(killed["spent"], json!({"secs": 0, "nanos": 0}));
    folder.write("killed.json", killed["search"]["strategy"].to_string());
    let saved = folder.run("mastermind verify killed.json --json").json();
    let resumed = folder.run(&format!("{again} --time 1ms")).json();
    assert_eq!(resumed["total"], saved["total"]);
    assert_eq!(
        record(&folder, "s/whole.json")["spent"],
        json!({"secs": 0, "nanos": 0})
    );
}

#[test]
fn a_finished_proof_gives_its_certificate_later_whatever_a_crash_left_behind() {
    let folder = Folder::new();
    let first = folder.run(&format!("{PROOF} --state s")).json();
    let log = folder.read("s/whole.log");
    folder.write("s/whole.log", log.clone() + "least:9999 1111 11");
    let second = folder
        .run(&format!("{PROOF} --state s --certificate c"))
        .json();
    assert_eq!(first, second);
    assert_certified(&folder, "c", 5625);

    let words = PROOF.replace("--json", "--state s");
    folder.write("s/whole.log", &log[..log.len() / 2]);
    folder
        .run(&words)
        .refused(&["whole.log is damaged", "delete", "whole.json"]);
    folder.write("s/whole.log", log.replacen("least:", "exact:", 1));
    folder.run(&words).refused(&["checksum"]);
    std::fs::remove_file(folder.path("s/whole.json")).unwrap();
    folder.run(&format!("{words} --certificate c")).ok();
    assert_certified(&folder, "c", 5625);
}

#[test]
fn a_state_of_version_1_goes_on() {
    let folder = Folder::new();
    let files: Value = serde_json::from_str(include_str!("../fixtures/state-1.json")).unwrap();
    std::fs::create_dir(folder.path("s")).unwrap();
    for (name, contents) in files.as_object().unwrap() {
        folder.write(&format!("s/{name}"), contents.as_str().unwrap());
    }
    folder.run("mastermind merge s").refused(&["part 2/2"]);
    folder
        .run("mastermind build --pegs 2 --colors 6 --strategy optimal --state s --part 2/2")
        .ok();
    folder.run("mastermind merge s --certificate c").ok();
    assert_certified(&folder, "c", 132);
}

#[test]
fn a_state_is_for_one_task() {
    let folder = Folder::new();
    let build = |flags: &str| folder.run(&format!("mastermind build --pegs 3 --state s {flags}"));
    build("--colors 4").refused(&["do not apply"]);
    assert!(!folder.path("s").exists());
    build("--colors 4 --strategy search --work 1").ok();
    build("--colors 5 --strategy optimal").refused(&["other work", "4 colours"]);
    build("--colors 4 --strategy optimal --consistent").refused(&["no restriction"]);
    build("--colors 4 --strategy optimal --objective worst").refused(&["objective total"]);
    assert!(
        build("--colors 4 --strategy optimal")
            .ok()
            .contains("proven")
    );
    folder
        .run("mastermind merge s")
        .refused(&["no part has been run"]);
    folder.run("mastermind merge .").refused(&["no state"]);

    folder.write(
        "s/task.json",
        folder
            .read("s/task.json")
            .replace("\"version\":1", "\"version\":2"),
    );
    build("--colors 4 --strategy optimal").refused(&["version 2"]);
    folder.write("file", "");
    folder
        .run("mastermind build --colors 3 --strategy optimal --state file")
        .refused(&["not a folder"]);
}

#[test]
fn the_least_worst_case_keeps_a_track_for_each_cap() {
    let folder = Folder::new();
    let line = format!("{PROOF} --objective worst --state s --certificate c");
    for _ in 0..2 {
        let report = folder.run(&line).json();
        assert_eq!(
            (&report["least_worst"], &report["proven"]),
            (&json!(5), &json!(true))
        );
        assert_certified(&folder, "c", 5626);
    }
    assert_eq!(
        record(&folder, "s/within-4.json")["search"]["lower_bound"],
        Value::Null
    );
}

#[test]
fn parts_merge_into_one_certificate() {
    let folder = Folder::new();
    run_parts(&folder, shared, &[3, 1], 3);
    folder
        .run("mastermind merge s")
        .refused(&["no run has finished part 2/3"]);
    let other_count = PROOF.replace("--json", "--state s --part 2/4");
    folder
        .run(&other_count)
        .refused(&["planned in 3 parts", "--parts"]);
    let cut_short = folder.run(&format!("{PROOF} --state s --part 2/3 --time 1ns"));
    assert_eq!(cut_short.status, 130);
    folder.run("mastermind merge s").refused(&["part 2/3"]);

    run_parts(&folder, shared, &[2, 1], 3);
    let merged = folder
        .run("mastermind merge s --certificate c -o best.json --json")
        .json();
    assert_eq!(
        (&merged["proven"], &merged["lower_bound"]),
        (&json!(true), &json!(5625))
    );
    assert_certified(&folder, "c", 5625);
    assert!(folder.read("best.json").contains("proven"));
    folder
        .run("mastermind merge s best.json")
        .refused(&["best.json is no state"]);
    folder
        .run("mastermind merge best.json --certificate d")
        .refused(&["only the parts of a proof"]);
}

#[test]
fn parts_need_no_shared_folder() {
    let folder = Folder::new();
    run_parts(&folder, |number| format!("s{number}"), &[1, 2], 2);
    folder.run("mastermind merge s1 s2 --certificate c").ok();
    assert_certified(&folder, "c", 5625);
    // The first folder now holds all that its lower bound rests on.
    folder
        .run(&format!("{PROOF} --state s1 --certificate d"))
        .ok();
    assert_certified(&folder, "d", 5625);
}

#[test]
fn files_from_the_state_of_other_work_are_refused() {
    let folder = Folder::new();
    run_parts(&folder, shared, &[1, 2], 2);
    folder
        .run(&format!("{PROOF} --consistent --state other --part 2/2"))
        .ok();
    for name in ["proof-2-of-2.json", "whole.json", "plan.json"] {
        let own = folder.read(&format!("s/{name}"));
        folder.write(&format!("s/{name}"), folder.read(&format!("other/{name}")));
        folder
            .run("mastermind merge s")
            .refused(&[name, "state of other work"]);
        folder.write(&format!("s/{name}"), own);
    }
}

#[test]
fn a_saved_bound_above_the_total_is_damage() {
    let folder = Folder::new();
    let line = PROOF.replace("--json", "--state s");
    folder.run(&line).ok();
    let mut whole = record(&folder, "s/whole.json");
    whole["search"]["lower_bound"] = json!(5626);
    folder.write("s/whole.json", whole.to_string());
    folder.run(&line).refused(&["damaged", "lower bound"]);
}

#[test]
fn rounds_come_to_an_end_however_short_the_merge() {
    let folder = Folder::new();
    let is_proven_after_a_round = |_| {
        run_parts(&folder, shared, &[1, 2], 2);
        folder.run("mastermind merge s --time 1ns").status == 0
    };
    assert!((0..10).any(is_proven_after_a_round));
}

#[test]
fn what_a_merge_has_no_time_for_is_another_round() {
    let folder = Folder::new();
    let planned = folder.run(&format!("{PROOF} --work 1 --state s --parts 40"));
    assert!(
        planned.status == 0 && planned.err.contains("in 40 parts"),
        "{planned:?}"
    );
    folder
        .run("mastermind merge s")
        .refused(&["1/40 or 2/40", "or 32 more"]);
    folder
        .run(&format!("{PROOF} --work 1 --state s --parts 3"))
        .ok();
    run_parts(&folder, shared, &[2], 3);
    folder
        .run("mastermind merge s --allow-missing --time 1ns")
        .refused(&["round 3", "every part again"]);
    folder
        .run("mastermind merge s")
        .refused(&["round 3", "1/3 or 2/3 or 3/3"]);
    run_parts(&folder, shared, &[1, 2, 3], 3);
    folder.run("mastermind merge s --certificate c").ok();
    assert_certified(&folder, "c", 5625);
}

#[test]
fn parts_and_their_merge_say_that_nothing_fits() {
    let folder = Folder::new();
    for part in ["1/3", "2/3"] {
        let flags = format!("--max-guesses 4 --state s --part {part}");
        let line = PROOF.replace("--json", &flags);
        folder.run(&line).refused(&["no strategy", "proven"]);
    }
    folder
        .run("mastermind merge s --certificate c")
        .refused(&["no strategy", "proven"]);
    assert!(
        folder
            .run("mastermind check c")
            .ok()
            .contains("no strategy fits")
    );
}

#[test]
fn a_merge_tells_of_a_cap_that_the_parts_did_not_meet() {
    let folder = Folder::new();
    let search = "mastermind build --pegs 4 --colors 6 --strategy search --work 1 --max-guesses 4";
    folder.run(&format!("{search} --state s --part 1/1")).ok();
    let merged = folder.run("mastermind merge s");
    assert!(merged.err.contains("to keep within 4"), "{merged:?}");
}

#[test]
fn the_parts_of_a_search_merge_from_their_state() {
    let folder = Folder::new();
    let search = "mastermind build --colors 5 --strategy search --work 7 --opening 11223 --json";
    for part in ["1/2", "2/2"] {
        folder
            .run(&format!("{search} --state s --part {part}"))
            .ok();
    }
    let merged = folder.run("mastermind merge s --json");
    assert_eq!(merged.err, "");
    assert_eq!(merged.json()["total"], folder.run(search).json()["total"]);
}

#[test]
fn a_part_that_is_run_again_never_makes_its_file_worse() {
    let folder = Folder::new();
    let mut child = start_endless_search(&folder, "--strategy search --part 1/2", "1.json");
    child.kill().unwrap();
    child.wait().unwrap();
    let killed = folder.run("mastermind verify 1.json --json").json();
    let again = "mastermind build --colors 7 --strategy search --work 0 --part 1/2 -o 1.json";
    folder.run(again).refused(&["holds a better strategy"]);
    let kept = folder.run("mastermind verify 1.json --json").json();
    assert_eq!(kept["total"], killed["total"]);
}

#[test]
fn a_forecast_names_what_it_is_for() {
    let forecast = Folder::new()
        .run("mastermind forecast --pegs 3 --colors 5 --consistent --json")
        .json();
    assert_eq!(forecast["scope"]["consistent"], true);
    assert!(forecast["samples"].as_u64() > Some(1) && forecast["seconds"].as_f64() > Some(0.0));
    Folder::new()
        .run("mastermind forecast --colors 7 --work 1 --time 1ns")
        .refused(&["--time"]);
}
