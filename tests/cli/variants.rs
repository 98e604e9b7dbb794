//! Every command under other secrets, guesses and replies; the worst case; the openings.

use serde_json::{Value, json};

use crate::{Folder, run};

const WORDS: &str = "--possible secrets.txt --allowed guesses.txt --replies slots";

fn with_words() -> Folder {
    let folder = Folder::new();
    folder.write(
        "secrets.txt",
        "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n",
    );
    folder.write("guesses.txt", "blimp\nclomp\nwhelp\n");
    folder
}

#[test]
fn a_word_list_goes_through_every_command() {
    let folder = with_words();
    let ask = |command: &str| {
        folder
            .run(&format!("mastermind {command} {WORDS} --json"))
            .json()
    };
    let built = ask("build --strategy optimal -o s.json");
    assert_eq!(
        (&built["total"], &built["proven"]),
        (&json!(17), &json!(true))
    );
    assert_eq!(ask("verify s.json")["total"], 17);
    assert_eq!(ask("contest secrets.txt --strategy s.json")["total"], 17);
    assert_eq!(
        ask("build --strategy search --work 1 --from s.json")["total"],
        17
    );
    assert_eq!(ask("score match blimp")["marks"], "BBBYB");
    assert_eq!(ask("next blimp=BBBYB")["guess"], "match");
    assert_eq!(ask("openings")["openings"][0]["total"], 17);

    let generated = ask("generate --seed 1 --count 50");
    let mut secrets = generated["secrets"].as_array().unwrap().iter();
    assert!(secrets.all(|secret| secret.as_str().unwrap().ends_with("atch")));
    let played = folder
        .feed(
            &format!("mastermind play {WORDS} --adversary"),
            "chomp\nblimp\n",
        )
        .ok();
    assert!(
        played.contains("not in the list") && played.contains("BBBBB"),
        "{played}"
    );

    std::fs::remove_file(folder.path("secrets.txt")).unwrap();
    assert_eq!(
        folder.run("mastermind verify s.json --json").json()["total"],
        17
    );
}

#[test]
fn a_version_2_strategy_file_opens() {
    let file = include_str!("../fixtures/version-2.json");
    assert_eq!(
        crate::feed("mastermind verify - --json", file).json()["total"],
        17
    );
    let unclaimed = file
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("\"proven\""));
    assert_eq!(
        crate::feed("mastermind export -", file).ok(),
        String::from_iter(unclaimed)
    );
}

#[test]
fn lists_are_read_as_people_save_them() {
    let secrets = |list: &str| {
        let folder = Folder::new();
        folder.write("list", list);
        folder
            .run("mastermind build --possible list --allowed none --json")
            .json()["secrets"]
            .clone()
    };
    for list in [
        "café\nCAFE\nface\nface\n",
        "words\r\ncafe\u{301}\r\ncafe\r\nface",
        "# three\ncafé, cafe; face",
        "[\"café\", \"cafe\",\n \"face\"]",
        "c a f é\nc a f e\nf a c e",
    ] {
        assert_eq!(secrets(list), 3, "{list:?}");
    }
}

#[test]
fn bad_lists_and_flags_that_disagree_are_refused() {
    let folder = with_words();
    folder.write("odd.txt", "batch\ncatch\nhutches\nmatch\n");
    folder.write("long.txt", "strange\nmonthly\n");
    folder
        .run(&format!("mastermind build {WORDS} -o s.json"))
        .ok();
    for (command, parts) in [
        (
            "build --possible odd.txt",
            &["odd.txt, line 3", "5 symbols"][..],
        ),
        ("build --possible long.txt", &["--allowed none"]),
        ("build --allowed guesses.txt", &["--possible"]),
        ("build --possible no-zero", &["no-leading-zero"]),
        (
            "build --possible secrets.txt -o secrets.txt",
            &["also the input"],
        ),
        (
            "verify s.json --replies black",
            &["other rules", "--replies"],
        ),
        (
            "verify s.json --allowed none",
            &["other rules", "--allowed"],
        ),
        (
            "score --possible no-leading-zero 01234 01234",
            &["cannot be the secret"],
        ),
    ] {
        folder.run(&format!("mastermind {command}")).refused(parts);
    }
}

#[test]
fn the_contest_without_leading_zeros_has_its_own_built_in() {
    let rules = "--possible no-leading-zero";
    let report = run(&format!("mastermind verify {rules} --json")).json();
    assert!(report["mean"].as_f64().unwrap() < 6.0, "{report}");
    assert_eq!(
        run(&format!("mastermind next {rules}")).ok().trim(),
        report["opening"]
    );
    crate::feed(&format!("mastermind contest {rules}"), "12345\n01234")
        .refused(&["line 2", "cannot be the secret"]);
}

#[test]
fn the_least_worst_case_comes_before_the_total() {
    let worst = "mastermind build --pegs 4 --colors 6 --objective worst";
    let figures = |report: Value| {
        ["worst", "least_worst", "total", "proven"].map(|field| report[field].clone())
    };
    let proof = run(&format!("{worst} --strategy optimal --json")).json();
    assert_eq!(json!(figures(proof)), json!([5, 5, 5626, true]));

    let opened = run(&format!("{worst} --strategy optimal --opening 1111")).ok();
    assert!(
        opened.contains("Worst    6, proven the least among strategies that open with 1111"),
        "{opened}"
    );
    let searched = run(&format!("{worst} --strategy search --work 15")).ok();
    assert!(
        searched.contains("Worst    5, not proven: the least is at least 4"),
        "{searched}"
    );

    run(&format!("{worst} --strategy optimal --max-guesses 4")).refused(&["no strategy", "proven"]);
    run(&format!("{worst} --strategy knuth")).refused(&["--objective"]);
}

#[test]
fn openings_are_ranked_one_of_each_kind() {
    let ranking = run("mastermind openings --pegs 4 --colors 6 --json").json();
    let openings = ranking["openings"].as_array().unwrap();
    let guesses = Vec::from_iter(openings.iter().map(|opening| &opening["guess"]));
    assert_eq!(
        json!(guesses),
        json!(["1123", "1234", "1122", "1112", "1111"])
    );
    assert_eq!(openings[0]["total"], 5625);
    assert!(openings.iter().all(|opening| opening["proven"] == true));

    let capped = run("mastermind openings --pegs 4 --colors 6 --max-guesses 5 --json");
    assert!(capped.err.contains("open with 1111"), "{capped:?}");
    assert_eq!(capped.json()["openings"][0]["total"], 5626);
    run("mastermind openings --pegs 3 --colors 4 --max-guesses 3")
        .refused(&["no strategy", "proven"]);
}
