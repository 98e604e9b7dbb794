//! A result says only what was checked, and never depends on luck.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Folder, PROGRAM, Ran, feed, run};

const SMALL: &str = "--pegs 2 --colors 3";

#[test]
fn a_claim_to_be_proven_is_not_copied() {
    let folder = Folder::new();
    folder
        .run(&format!(
            "mastermind build {SMALL} --strategy first -o s.json"
        ))
        .ok();
    let mut file: Value = serde_json::from_str(&folder.read("s.json")).unwrap();
    file["proven"] = json!({"opening": null, "consistent": false, "max_guesses": null});
    folder.write("forged.json", file.to_string());
    assert!(
        folder
            .run("mastermind verify forged.json")
            .err
            .contains("the file says")
    );
    for command in ["export forged.json", "merge forged.json -o -"] {
        let copy = folder.run(&format!("mastermind {command}")).ok();
        assert_eq!(copy, folder.read("s.json"));
    }
}

#[test]
fn verify_fails_on_a_wrong_count() {
    let outline = run(&format!("mastermind export {SMALL} --format text")).ok();
    let wrong = outline.replacen("(1 left)", "(7 left)", 1);
    let ran = feed("mastermind verify - --json", &wrong);
    assert!(
        ran.status == 1 && ran.out.contains("check-failed"),
        "{ran:?}"
    );
    assert!(
        ran.err.contains("finds all 9 secrets in 21 guesses"),
        "{ran:?}"
    );
    assert_eq!(
        feed("mastermind export - --format text", &wrong).ok(),
        outline
    );
}

#[test]
fn json_is_read_inside_a_fence() {
    let file = include_str!("../fixtures/version-1.json");
    for fenced in [
        format!("```json\n{file}\n```\n"),
        format!("Mine:\n```\n{file}\n```\nIt is good.\n"),
    ] {
        assert_eq!(
            feed("mastermind verify - --json", fenced).json()["total"],
            21
        );
    }
}

#[test]
fn a_slow_pipe_is_waited_for() {
    let mut command = Command::new(PROGRAM);
    command.args([
        "mastermind",
        "next",
        "--pegs",
        "4",
        "--colors",
        "6",
        "--json",
    ]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    std::thread::sleep(Duration::from_secs(2));
    writeln!(child.stdin.take().unwrap(), "1122=1-0").unwrap();
    assert_eq!(
        Ran::from(child.wait_with_output().unwrap()).json()["remaining"],
        256
    );
}

#[test]
fn an_integer_past_two_to_the_53_is_a_string() {
    let move_at = |column: u64| {
        let board = format!("size {column} 1\n{column} 1\n");
        feed("flip analyze --across turtles --json --explain", board).json()
    };
    let far = move_at(999_999_999_999_999_999);
    let column = "999999999999999999";
    assert_eq!(far["moves"][0]["columns"], json!([[column, column]]));
    assert_eq!(far["terms"][0]["column"], column);
    assert_eq!(move_at(1 << 53)["terms"][0]["column"], 1_u64 << 53);
}

#[test]
fn a_marking_needs_a_sound_data_set() {
    for (file, contents, cause) in [
        (
            "output/output1.txt",
            "1\n",
            "says 1, but the optimum of the case input1.txt is 2",
        ),
        ("output/output2.txt", "1\n", "input2.txt, which is missing"),
        ("input/Input2.TXT", "1 1 1\nJ\n", "may be a case"),
        ("extra/1.in", "1 1 1\nJ\n", "may be a case"),
    ] {
        let folder = Folder::new();
        folder
            .write("input/input0.txt", "1 1 1\nJ\n")
            .write("input/input1.txt", "1 2 1\nJJ\n");
        folder.write(file, contents);
        folder
            .run("sherlock grade . --stdio -- echo 1")
            .refused(&[cause]);
    }
}

#[test]
fn a_file_is_written_in_the_format_that_its_name_says() {
    let folder = Folder::new();
    for (name, start) in [("s.c", "/*"), ("s.gv", "//"), ("s.json", "{"), ("s", "{")] {
        folder
            .run(&format!("mastermind export {SMALL} -o {name}"))
            .ok();
        assert!(folder.read(name).starts_with(start), "{name}");
    }
    folder
        .run(&format!("mastermind build {SMALL} -o s.c"))
        .refused(&["saved as JSON"]);
}
