//! Rows as people write them, on the command line, in a file and in a dialogue.

use std::process::Command;

use serde_json::json;

use crate::server::Server;
use crate::{Folder, PROGRAM, Ran, feed, run};

const BULLS: &str = "mastermind next --pegs 4 --no-repeats";
const HISTORY: &str = "1234 2 0\n5678 0 0\n1290 0 2\n";
const NAMES: &str = "--pegs 4 --symbols red,green,blue,yellow,black,white";

/// Opens with 11, which the usual advice would not, and has nothing after 0-0.
const STRATEGY: &str = r#"{"format": "enigmi-strategy", "version": 1,
"rules": {"pegs": 2, "colors": 2, "repeats": true, "symbols": "12"},
"root": {"guess": "11", "replies": {"1-0": {"guess": "21", "replies": {"0-2": {"guess": "12"}}}}}}"#;

#[track_caller]
fn assert_in_order(text: &str, landmarks: &[&str]) {
    let mut rest = text;
    for landmark in landmarks {
        let found = rest.split_once(landmark);
        rest = found
            .unwrap_or_else(|| panic!("{landmark:?} is not in its place in {text}"))
            .1;
    }
}

#[test]
fn rows_are_shown_back_apart_from_the_guess() {
    let ran = run("mastermind next --pegs 4 --colors 6 1,1,1,1=XXX 1222:1A0B 3411=2b1w");
    assert_in_order(
        &ran.err,
        &["1. 1111  3-0", "2. 1222  1-0", "3. 3411  2-1  1 left"],
    );
    assert_eq!(ran.ok(), "1311\n");
    run(&format!("{BULLS} 1234 1A2B")).refused(&["row 1", "quotes"]);
}

#[test]
fn rows_come_from_a_pipe_or_a_redirected_file() {
    assert_eq!(
        feed(&format!("{BULLS} --all -"), HISTORY).ok(),
        "0934\n9034\n"
    );
    assert_eq!(
        feed(&format!("{BULLS} - 0934=2A2B"), HISTORY).ok(),
        "9034\n"
    );

    let folder = Folder::new();
    folder.write("history.txt", HISTORY);
    let file = std::fs::File::open(folder.path("history.txt")).unwrap();
    let output = Command::new(PROGRAM)
        .args(BULLS.split(' '))
        .arg("--json")
        .stdin(file)
        .output();
    assert_eq!(Ran::from(output.unwrap()).json()["remaining"], 2);

    folder
        .run(&format!("{BULLS} history.txt"))
        .refused(&["next - < FILE"]);
    feed(&format!("{BULLS} -"), "1234 2 0\n5678 2B\n").refused(&["line 2, column 6", "2-0", "0-2"]);
    feed(&format!("{BULLS} --strategy - -"), HISTORY)
        .refused(&["standard input cannot serve twice"]);
}

#[test]
fn all_the_codes_left_are_listed_on_request() {
    let listed = run("mastermind next --pegs 4 --colors 6 1122=1-0 --all").ok();
    assert_eq!(listed.lines().count(), 256);

    let server = Server::start(&Folder::new());
    let request =
        json!({ "rules": { "pegs": 4, "colors": 6 }, "history": "1 1 2 2 X", "all": true });
    let (_, outlook) = server.call("mastermind/next", &request);
    assert_eq!(outlook["codes"], json!(Vec::from_iter(listed.lines())));
}

#[test]
fn a_strategy_is_followed_until_the_game_leaves_it_or_it_has_a_gap() {
    let folder = Folder::new();
    folder.write("plan.json", STRATEGY);
    let next = |rows: &str| {
        folder.run(&format!(
            "mastermind next --strategy plan.json --json {rows}"
        ))
    };

    let opening = next("").json();
    assert!(
        opening["guess"] == "11" && opening["expected_guesses"].is_null(),
        "{opening}"
    );
    let second = next("11=1-0").json();
    assert!(
        second["guess"] == "21" && second["expected_guesses"] == 1.5,
        "{second}"
    );
    assert_eq!(second["from_strategy"], true);
    for (rows, note) in [
        ("11=0-0", "no guess after the reply 0-0 in row 1"),
        ("12=1-0", "left plan.json at row 1, where that plays 11"),
    ] {
        let ran = next(rows);
        assert!(ran.err.contains(note), "{ran:?}");
        assert_eq!(ran.json()["from_strategy"], false);
    }
    folder
        .run("mastermind next --strategy plan.json --pegs 3")
        .refused(&["other rules"]);

    let session = folder
        .feed(
            "mastermind assist --strategy plan.json",
            "X\nrules 2x3\nundo\n",
        )
        .ok();
    assert_in_order(
        &session,
        &[
            "Play 11",
            "Play 21",
            "for other rules",
            "9 codes",
            "Play 21",
        ],
    );
}

#[test]
fn assist_changes_the_rules_and_takes_that_back() {
    let typed = "1 black\nrules\nrules chess\nrules classic\nred red blue green 1A2B\n\
                 rules 3x4 --no-repeats\nundo\nundo\nundo\n";
    let session = feed("mastermind assist --pegs 3 --colors 3", typed).ok();
    let landmarks = [
        "contest, classic, super, bulls",
        "1-0",
        "Bulls and Cows",
        "\"chess\" is neither",
        "1296 codes left",
        "1. RRBG  1-2",
        "24 codes left",
        "(RBGYOP)",
        "1. RRBG  1-2",
        "1296 codes left",
        "3 pegs, 3 colours",
        "1-0",
    ];
    assert_in_order(&session, &landmarks);
}

#[test]
fn play_and_contest_read_names() {
    let secret = run(&format!("mastermind generate {NAMES} --seed 5 --count 1")).ok();
    let session = feed(
        &format!("mastermind play {NAMES} --seed 5"),
        format!("r, r, bla, w\n{secret}"),
    )
    .ok();
    assert_in_order(&session, &["1. red red black white", "Found in 2 guesses"]);

    let contest = feed(
        &format!("mastermind contest {NAMES} --strategy knuth --json"),
        &secret,
    )
    .json();
    assert_eq!(contest["games"][0]["secret"], secret.trim());
}

#[test]
fn colour_adds_nothing_to_the_text() {
    let arguments = format!("mastermind next {NAMES} RRKW=1-2");
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments.split(' '))
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR");
    let coloured = Ran::from(command.output().unwrap()).err;
    assert!(coloured.contains("\u{1b}[48;5;203mred"), "{coloured:?}");
    assert_eq!(
        anstream::adapter::strip_str(&coloured).to_string(),
        run(&arguments).err
    );
}
