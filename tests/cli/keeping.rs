//! Nothing that was made is lost: not to a worse result, a failed write, or our own advice.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::{Folder, PROGRAM, Ran};

const BUILD: &str = "mastermind build --pegs 4 --colors 6";

fn total(folder: &Folder, file: &str) -> Value {
    folder
        .run(&format!("mastermind verify {file} --json"))
        .json()["total"]
        .take()
}

fn names(folder: &Folder, inner: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(inner)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_better_strategy_is_replaced_only_on_request() {
    let folder = Folder::new();
    folder
        .run(&format!("{BUILD} --strategy optimal -o best.json"))
        .ok();
    let best = folder.read("best.json");
    for (command, aside) in [
        (format!("{BUILD} --strategy first"), "best-2.json"),
        ("mastermind export best-2.json".to_owned(), "best-3.json"),
        ("mastermind merge best-2.json".to_owned(), "best-4.json"),
    ] {
        let ran = folder.run(&format!("{command} -o best.json"));
        ran.refused(&["5625 guesses against 7471", aside, "--force"]);
        assert_eq!(total(&folder, aside), 7471);
    }
    // This one saves as it goes.
    let search = folder.run(&format!(
        "{BUILD} --strategy search --opening 1111 --time 2s -o best.json"
    ));
    search.refused(&["best-5.json"]);
    let cut =
        folder.run("mastermind export --pegs 4 --colors 6 --format text --depth 2 -o best.json");
    cut.refused(&["holds a whole strategy"]);
    assert_eq!(folder.read("best.json"), best);

    folder
        .run(&format!("{BUILD} --strategy first -o best.json --force"))
        .ok();
    assert_eq!(total(&folder, "best.json"), 7471);
    folder
        .run(&format!("{BUILD} --strategy knuth -o best.json"))
        .ok();
    assert_eq!(total(&folder, "best.json"), 5801);
}

#[test]
fn so_is_a_certificate_that_claims_more() {
    let folder = Folder::new();
    let prove = format!("{BUILD} --strategy optimal --certificate c");
    folder.run(&prove).ok();
    let whole = folder.read("c");
    folder
        .run(&format!("{prove} --time 1ms"))
        .refused(&["claims more, 5625 against", "c-2"]);
    folder
        .run(&format!("{prove} --opening 1122"))
        .refused(&["about more strategies"]);
    folder
        .run(&format!("{BUILD} -o c"))
        .refused(&["holds a certificate"]);
    assert_eq!(folder.read("c"), whole);
    assert_eq!(
        folder.run("mastermind check c-2 --json").json()["valid"],
        true
    );
}

/// No file may grow past so many blocks of 512 bytes.
fn run_with_small_files(folder: &Folder, blocks: u32, arguments: &str) -> Ran {
    let mut shell = Command::new("sh");
    let script = format!("ulimit -S -f {blocks}; exec \"$0\" {arguments}");
    shell
        .current_dir(folder.path(""))
        .args(["-c", &script, PROGRAM]);
    shell.output().unwrap().into()
}

#[test]
fn a_data_set_appears_whole_or_not_at_all() {
    let folder = Folder::new();
    for target in ["cases", "."] {
        let generate = format!("sherlock generate --seed 1 --dataset {target}");
        run_with_small_files(&folder, 8, &generate).refused(&["cannot write"]);
        assert_eq!(names(&folder, ""), [""; 0]);
    }
    for target in ["cases", "."] {
        folder
            .run(&format!("sherlock generate --seed 1 --dataset {target}"))
            .ok();
        assert_eq!(names(&folder, &format!("{target}/input")).len(), 20);
    }
}

#[test]
fn so_does_a_report_and_the_rerun_works() {
    for has_notes in [false, true] {
        let folder = Folder::new();
        folder.write("cases/1.in", "1 1 1\nJ\n");
        let grade = |answer| {
            format!("sherlock grade cases --stdio --pass-mark 0 --report marks -- echo {answer}")
        };
        folder.run(&grade(1)).ok();
        if has_notes {
            folder.write("marks/notes.txt", "mine");
        }
        let report = || (names(&folder, "marks"), folder.read("marks/marks.csv"));
        let first = report();

        // The marks fit in one block, and the pages do not.
        let failed = run_with_small_files(&folder, 1, &grade(2));
        assert!(
            failed.status == 2 && failed.err.contains("cannot write marks"),
            "{failed:?}"
        );
        assert_eq!(report(), first);
        folder.run(&grade(2)).ok();
        assert_eq!(report().0, first.0);
        assert!(report().1.contains("wrong-answer"));
        assert_eq!(names(&folder, ""), ["cases", "marks"]);
    }
}

const PROVE: &str = "mastermind build --pegs 3 --colors 7 --strategy optimal";

fn proof_in_two_parts() -> Folder {
    let folder = Folder::new();
    for part in 1..=2 {
        folder
            .run(&format!("{PROVE} --state s --part {part}/2"))
            .ok();
    }
    folder
}

fn assert_merges(folder: &Folder) {
    folder.run("mastermind merge s --certificate c").ok();
    assert_eq!(
        folder.run("mastermind check c --json").json()["optimal"],
        true
    );
}

#[test]
fn a_foreign_or_cut_task_is_named_and_can_be_written_anew() {
    let other = Folder::new();
    other.run(&format!("{PROVE} --opening 111 --state s")).ok();
    for task in [
        other.read("s/task.json"),
        other.read("s/task.json")[..30].to_owned(),
    ] {
        let folder = proof_in_two_parts();
        folder.write("s/task.json", task);
        let rerun = format!("{PROVE} --state s --part 1/2");
        for command in ["mastermind merge s", &rerun] {
            folder
                .run(command)
                .refused(&["error: s/task.json is", "delete task.json, and run a build"]);
        }
        fs::remove_file(folder.path("s/task.json")).unwrap();
        folder.run(&rerun).ok();
        assert_merges(&folder);
    }
}

#[test]
fn a_cut_plan_is_named_and_can_be_deleted() {
    let folder = proof_in_two_parts();
    folder.write("s/plan.json", &folder.read("s/plan.json")[..50]);
    folder.run("mastermind merge s").refused(&[
        "s/plan.json is damaged",
        "delete it, and run the same command",
    ]);
    fs::remove_file(folder.path("s/plan.json")).unwrap();
    assert_merges(&folder);
}
