//! Problems for real judges. `.ci/course` also passes the Kattis ones through that judge's own verifier.
#![cfg(unix)]

use std::io::Write;
use std::process::{Command, Stdio};

use crate::Folder;
use crate::search::compile;

const SIZES: &str = "--seed 1 --evenings 20 --instants 40 --budget 60";

/// The status of the program that was last compiled.
fn status_on(folder: &Folder, arguments: &[&str], input: &str) -> i32 {
    let mut command = Command::new(folder.path("entry"));
    command
        .current_dir(folder.path(""))
        .args(arguments)
        .stdin(Stdio::piped());
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait().unwrap().code().unwrap()
}

#[test]
fn only_the_model_solution_gets_full_marks() {
    let folder = Folder::new();
    folder
        .run(&format!("sherlock package kattis --letters 01 {SIZES}"))
        .ok();
    folder
        .run(&format!("sherlock package cms --format cms {SIZES}"))
        .ok();
    for (grade, model, wrong) in [
        (
            "kattis --stdio",
            "kattis/submissions/accepted/model.c",
            "kattis/submissions/wrong_answer/",
        ),
        ("cms", "cms/sol/solution.c", "cms/sol/wrong_"),
    ] {
        let wrong = ["greedy", "overnight", "runs"].map(|name| format!("-- {wrong}{name}.c"));
        let command = format!(
            "sherlock grade {grade} --strict --time 60s --pass-mark 0 --json -- {model} {}",
            wrong.join(" ")
        );
        let marks = folder.run(&command).json();
        assert_eq!(marks["students"][0]["score"], 100);
        for place in 1..=3 {
            let cases = marks["students"][place]["cases"].as_array().unwrap();
            let count = |verdict| {
                cases
                    .iter()
                    .filter(|case| case["verdict"] == verdict)
                    .count()
            };
            assert!(
                count("wrong-answer") >= 5 && count("wrong-answer") + count("ok") == cases.len()
            );
        }
    }
}

#[test]
fn the_validator_holds_a_case_to_the_statement() {
    let folder = Folder::new();
    folder.run(&format!("sherlock package p {SIZES}")).ok();
    assert!(
        folder
            .read("p/problem_statement/problem.en.tex")
            .contains(r"$1 \le N \le 20$")
    );
    compile(&folder, &["p/input_validators/validator.c"]);
    for number in 1..=20 {
        let case = folder.read(&format!("p/data/secret/{number:02}.in"));
        assert_eq!(status_on(&folder, &[], &case), 42);
    }
    for case in [
        "",
        "1 1 61\nJ\n",
        "0 1 1\n",
        "01 1 1\nJ\n",
        "1 1 1\n0\n",
        "1 1 1\nJ",
        "1 1 1\r\nJ\r\n",
        "1 1 1\nJ\n\n",
    ] {
        assert_eq!(status_on(&folder, &[], case), 43, "{case:?}");
    }
}

/// What `get_task` of CMS's `italy_yaml` loader reads.
#[test]
fn a_cms_task_has_all_that_its_loader_needs() {
    let folder = Folder::new();
    folder
        .run(&format!(
            "sherlock package holmes --format cms --time 2500ms --memory 256MiB {SIZES}"
        ))
        .ok();
    let settings = folder.read("holmes/task.yaml");
    for line in [
        "name: \"holmes\"",
        "primary_language: en",
        "time_limit: 2.500",
        "memory_limit: 256",
        "infile: \"input.txt\"",
        "n_input: 20",
        "token_mode: disabled",
    ] {
        assert!(settings.lines().any(|found| found == line), "{line}");
    }
    assert!(
        folder.path("holmes/input/input0.txt").exists()
            && folder.path("holmes/output/output19.txt").exists()
    );
    let statement = std::fs::read(folder.path("holmes/statement/statement.pdf")).unwrap();
    let statement = String::from_utf8_lossy(&statement);
    assert!(
        statement.starts_with("%PDF") && statement.contains("T<=60") && !statement.contains('@')
    );
    // The loader would then take the task for another kind.
    assert!(!folder.path("holmes/sol/grader.c").exists() && !folder.path("holmes/check").exists());
}

#[test]
fn the_interactor_counts_guesses_and_refuses_what_the_statement_does() {
    let folder = Folder::new();
    folder
        .run("mastermind package p --pegs 2 --colors 3 --no-repeats --max-guesses 4 --seed 1")
        .ok();
    compile(&folder, &["p/output_validators/interactor/interactor.c"]);
    folder.write("test", "12\n31\n");
    let verdict = |guesses: &str| status_on(&folder, &["test", "answer", "."], guesses);
    for guesses in ["21 12 31", "21 12 31 12"] {
        assert_eq!(
            (verdict(guesses), folder.read("score.txt")),
            (42, "3\n".to_owned())
        );
    }
    for guesses in [
        "12",
        "11 12 31",
        "14 12 31",
        "21 21 21 21 12 31",
        "12 31 done",
    ] {
        assert_eq!(verdict(guesses), 43, "{guesses}");
    }
}

#[test]
fn a_package_that_could_not_work_is_refused() {
    let folder = Folder::new();
    folder.write("used/old.in", "");
    for (command, cause) in [
        ("sherlock package p --instants 5", "no limit may be lower"),
        ("sherlock package p --instants 3000 --budget 9000", "--time"),
        ("sherlock package used", "old.in is already there"),
        ("mastermind package p --replies black", "black and white"),
        ("mastermind package p --max-total 500", "--max-total"),
    ] {
        folder.run(&format!("{command} --seed 1")).refused(&[cause]);
    }
    assert!(!folder.path("p").exists());
}
