//! A proof that is checked in parts: their certificates, the record of their claims, and the top certificate.

use serde_json::json;

use crate::Folder;

const GAME: &str = "--pegs 4 --colors 6";
const PARTS: u16 = 3;

fn prove_and_check(folder: &Folder, flags: &str, state: &str, part: u16) {
    let build = format!("mastermind build --strategy optimal --work 1 {flags} --state {state}");
    folder
        .run(&format!(
            "{build} --part {part}/{PARTS} --certificate part.cert"
        ))
        .ok();
    let checked = folder
        .run(&format!(
            "mastermind check part.cert --state {state} --json"
        ))
        .json();
    assert_eq!(checked["part"], format!("{part}/{PARTS}"));
    assert_eq!(
        (&checked["lower_bound"], &checked["optimal"]),
        (&json!(null), &json!(false))
    );
}

/// Only what would be published.
fn clone_state(folder: &Folder, from: &str, to: &str) {
    for file in ["task.json", "plan.json", "record.txt"] {
        folder.write(
            &format!("{to}/{file}"),
            folder.read(&format!("{from}/{file}")),
        );
    }
}

#[track_caller]
fn assert_joined(folder: &Folder, states: &str, optimum: u64) {
    folder
        .run(&format!(
            "mastermind merge {states} --certificate top.cert --force"
        ))
        .ok();
    let first = states.split(' ').next().unwrap();
    let checked = folder
        .run(&format!("mastermind check top.cert --state {first} --json"))
        .json();
    assert_eq!(
        (&checked["optimal"], &checked["total"]),
        (&json!(true), &json!(optimum))
    );
    assert!(checked["assumed"].as_u64().unwrap() > 0);
}

#[test]
fn a_run_goes_on_from_its_plan_and_its_record() {
    let folder = Folder::new();
    prove_and_check(&folder, GAME, "first", 2);
    clone_state(&folder, "first", "second");
    folder
        .run("mastermind merge second")
        .refused(&["1/3 or 3/3"]);
    for part in [1, 3, 3] {
        prove_and_check(&folder, GAME, "second", part);
    }
    let record = folder.read("second/record.txt");
    assert!((3..=4).contains(&record.matches("checked").count()));
    clone_state(&folder, "second", "third");
    assert_joined(&folder, "third", 5625);

    folder
        .run("mastermind check top.cert")
        .refused(&["rests on the claims", "--state"]);
    let without_the_others = folder.run("mastermind check top.cert --state first");
    assert_eq!(without_the_others.status, 1);
    assert!(without_the_others.err.contains("no checked part claims"));
}

#[test]
fn records_join_under_any_constraints_and_across_folders() {
    for (flags, optimum) in [
        ("--pegs 4 --colors 6 --max-guesses 5", 5626),
        ("--pegs 4 --colors 6 --consistent", 5660),
        ("--pegs 4 --colors 6 --opening 1123", 5625),
        ("--pegs 3 --colors 8 --replies slots", 1960),
    ] {
        let folder = Folder::new();

        for (part, state) in [(1, "a"), (2, "b"), (3, "b")] {
            prove_and_check(&folder, flags, state, part);
        }
        clone_state(&folder, "b", "c");
        assert_joined(&folder, "a c", optimum);
    }
}

#[test]
fn the_record_of_one_opening_spares_the_whole_game_that_work() {
    let folder = Folder::new();
    for part in 1..=PARTS {
        prove_and_check(&folder, &format!("{GAME} --opening 1234"), "one", part);
    }
    folder.write("all/record.txt", folder.read("one/record.txt"));
    for part in 1..=PARTS {
        prove_and_check(&folder, GAME, "all", part);
    }
    assert_joined(&folder, "all", 5625);

    let claims_after_it = |state: &str| {
        let record = folder.read(&format!("{state}/record.txt"));
        let claims = record.split([';', '\n']);
        claims
            .filter(|claim| claim.split_whitespace().nth(2) == Some("1234"))
            .count()
    };
    assert!(claims_after_it("all") * 10 < claims_after_it("one"));
}

#[test]
fn only_a_valid_part_of_the_same_game_is_recorded() {
    let folder = Folder::new();
    prove_and_check(&folder, GAME, "s", 1);
    let record = folder.read("s/record.txt");
    folder.write(
        "forged.cert",
        folder
            .read("part.cert")
            .replacen("\nclaim ", "\nclaim 9", 1),
    );
    assert_eq!(
        folder.run("mastermind check forged.cert --state s").status,
        1
    );
    prove_and_check(&folder, "--pegs 4 --colors 5", "other", 1);
    folder
        .run("mastermind check part.cert --state s")
        .refused(&["not a record of this"]);
    assert_eq!(folder.read("s/record.txt"), record);

    // Half a line, as a kill leaves it, is neither believed nor kept.
    folder.write("s/record.txt", format!("{record}checked 2/3 ; 9"));
    folder.run("mastermind merge s").refused(&["2/3 or 3/3"]);
    prove_and_check(&folder, GAME, "s", 3);
    assert!(!folder.read("s/record.txt").contains("checked 2/3"));

    folder.write("s/record.txt", folder.read("other/record.txt"));
    folder
        .run("mastermind merge s")
        .refused(&["record.txt", "a record for other rules"]);
}

#[test]
fn a_part_never_replaces_the_certificate_of_a_whole_proof() {
    let folder = Folder::new();
    let build = format!("mastermind build --strategy optimal {GAME} --certificate c");
    folder.run(&build).ok();
    let whole = folder.read("c");
    let part = folder.run(&format!("{build} --state s --part 1/2"));
    assert!(part.err.contains("a whole proof"), "{part:?}");
    assert_eq!(folder.read("c"), whole);
}
