//! The contest for other people's programs, from the kit to the results.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::judging::failed;
use crate::search::{compile, compile_entry};
use crate::{Folder, Ran, run};

/// For two pegs of 12. It plays one game and ends, as a bot for an online judge does.
const ONE_GAME: &str =
    "for guess in 11 12 21 22; do echo $guess; read black white; [ $black = 2 ] && break; done";

#[test]
fn the_referee_ranks_entries_and_the_c_entry_scores_as_contest_does() {
    let folder = Folder::new();
    folder
        .run("mastermind generate --seed 7 --count 20 -o secrets.txt")
        .ok();
    assert_eq!(
        folder.read("secrets.txt"),
        run("mastermind generate --seed 7 --count 20").ok()
    );
    compile_entry(&folder, "");
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/player.rs");
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2024", "-o"])
            .arg(folder.path("player"))
            .arg(example)
            .status()
            .unwrap()
            .success()
    );

    let entries = folder
        .judge(
            "mastermind referee secrets.txt --log log.txt --json",
            &["./player", "--", "entry"],
        )
        .json();
    let (entries, contest) = (
        &entries["entries"],
        folder.run("mastermind contest secrets.txt --json").json(),
    );
    assert_eq!(
        (
            &entries[0]["rank"],
            &entries[1]["rank"],
            &entries[0]["verdict"]
        ),
        (&json!(2), &json!(1), &json!("ok"))
    );
    assert_eq!(
        (&entries[1]["total"], &entries[1]["games"]),
        (&contest["total"], &contest["games"])
    );
    assert!(
        folder
            .read("log.txt")
            .starts_with("# entry: ./player\n# game 1\n< 00000\n> ")
    );
}

#[test]
fn the_referee_names_each_fault() {
    let folder = Folder::new();
    folder.write("secrets.txt", "12345\n");
    let players = [
        ("echo 123", "bad-guess"),
        ("while echo 00000; do read reply; done", "too-many-guesses"),
        ("yes 00000", "not-reading"),
        ("read reply", "stalled"),
        ("cat secrets.txt", "crashed"),
    ];
    let words = Vec::from_iter(
        players
            .iter()
            .flat_map(|(body, _)| ["sh", "-c", body, "--"])
            .chain(["./missing"]),
    );
    let entries = failed(folder.judge("mastermind referee secrets.txt --idle 1s --json", &words));
    let verdicts = entries["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["verdict"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(verdicts),
        Vec::from_iter(
            players
                .map(|(_, verdict)| verdict)
                .into_iter()
                .chain(["not-started"])
        )
    );
}

#[test]
fn the_kit_s_sample_and_our_own_entry_both_complete_the_skeleton() {
    let folder = Folder::new();
    folder.run("mastermind kit .").ok();
    folder.run("mastermind export --format c -o ours.c").ok();
    let total = |strategy: &str| {
        let contest = format!("mastermind contest practice.txt --json {strategy}");
        folder.run(&contest).json()["total"].clone()
    };
    let totals = [total("--strategy first"), total("")];
    for (entry, total) in ["entry.c", "ours.c"].iter().zip(&totals) {
        compile(&folder, &["skeleton.c", entry]);
        let alone = Command::new(folder.path("entry"))
            .arg(folder.path("practice.txt"))
            .output();
        let alone = Ran::from(alone.unwrap()).ok();
        assert!(
            alone.ends_with(&format!("Total: {total} guesses for 100 secrets\n")),
            "{alone}"
        );
    }
    let referee = "mastermind referee practice.txt --ansi --json";
    let standings = folder.judge(referee, &["entry.c", "--", "ours.c"]).json();
    let entries = &standings["entries"];
    assert_eq!(
        [&entries[0]["total"], &entries[1]["total"]],
        totals.each_ref()
    );
    assert_eq!(standings["par"]["total"], totals[1]);
    assert_eq!(entries[1]["over_par"]["guesses"], 0);
    assert_eq!(standings["leads"][0]["ahead"], "ours");
    assert_eq!(standings["leads"][0]["within_luck"], false);

    let edited = folder.read("entry.c") + "// mine\n";
    folder
        .write("entry.c", &edited)
        .run("mastermind kit .")
        .refused(&["entry.c exists already"]);
    assert_eq!(folder.read("entry.c"), edited);
    let refused = failed(folder.judge(referee, &["entry.c"]));
    assert_eq!(refused["entries"][0]["verdict"], "compile-error");
}

#[test]
fn our_entry_is_small_and_within_the_limits_of_ansi_c() {
    let entry = run("mastermind export --format c").ok();
    assert!(entry.len() < 110_000, "{}", entry.len());
    assert!(entry.lines().all(|line| line.len() <= 509));
    let rows_per_array = entry
        .split("};")
        .map(|array| array.matches("\",\n").count());
    assert!(rows_per_array.max().unwrap() * 8 <= 32767);
}

#[test]
fn all_secrets_give_the_strategy_s_own_total_under_any_rules() {
    let folder = Folder::new();
    folder.write("words", "abba\nbaby\nbaba\nyaya\nabyy\n");
    for (number, rules) in [
        "--pegs 3 --colors 4",
        "--pegs 3 --colors 5 --no-repeats",
        "--pegs 3 --colors 4 --possible no-leading-zero,no-repeats --replies black",
        "--possible words --replies slots",
    ]
    .iter()
    .enumerate()
    {
        let built = folder
            .run(&format!(
                "mastermind build {rules} --strategy knuth -o s.json --json"
            ))
            .json();
        folder
            .run("mastermind export s.json --format c -o ours.c")
            .ok();
        folder
            .run(&format!("mastermind kit kit{number} {rules}"))
            .ok();
        let referee = format!("mastermind referee --all --ansi {rules} --json");
        let standings = folder
            .judge(&referee, &["ours.c", "--", &format!("kit{number}")])
            .json();
        let ours = &standings["entries"][0];
        assert_eq!(
            (&ours["total"], &ours["margin"]),
            (&built["total"], &json!(0.0)),
            "{rules}"
        );
        assert_eq!(
            (&standings["secrets"], &standings["exhaustive"]),
            (&built["secrets"], &json!(true))
        );
    }
}

#[test]
fn a_strategy_that_wastes_a_guess_is_exported_as_it_is() {
    let folder = Folder::new();
    let outline = "11\n  0-0: 12\n    1-0: 22\n  1-0: 12\n    0-2: 21\n";
    folder.write("tree", outline).write("secrets", "22\n");
    compile_entry(&folder, "tree --pegs 2 --colors 2");
    let played = Command::new(folder.path("entry"))
        .arg(folder.path("secrets"))
        .output();
    assert!(
        Ran::from(played.unwrap())
            .ok()
            .starts_with("22: 11=0-0 12=1-0 22=2-0\n")
    );
}

#[test]
fn a_bot_that_plays_one_game_needs_a_restart() {
    let folder = Folder::new();
    folder
        .write("secrets.txt", "12\n21\n")
        .script("bot", ONE_GAME);
    let referee = "mastermind referee secrets.txt --pegs 2 --colors 2 --json";
    let entry = &failed(folder.judge(referee, &["./bot"]))["entries"][0];
    assert!(
        entry["detail"].as_str().unwrap().contains("--restart"),
        "{entry}"
    );
    let standings = folder
        .judge(&format!("{referee} --restart"), &["./bot"])
        .json();
    assert_eq!(standings["entries"][0]["total"], 5);
}

#[test]
fn rounds_give_everyone_the_same_secrets_and_a_lead_its_margin() {
    let folder = Folder::new();
    let endless = |order: &str| {
        format!(
            "while :; do {}; done",
            ONE_GAME.replace("11 12 21 22", order)
        )
        .replace("read black white;", "read black white || exit;")
    };
    folder
        .script("a/bot", &endless("11 12 21 22"))
        .script("b/bot", &endless("22 21 12 11"));
    let referee = "mastermind referee --pegs 2 --colors 2 --rounds 3 --count 5 --seed 1";
    let bots = ["a/bot", "--", "b/bot"];
    let standings = folder.judge(&format!("{referee} --json"), &bots).json();
    let [one, other] = [0, 1].map(|place| &standings["entries"][place]);
    assert_eq!(
        (&one["name"], &other["name"]),
        (&json!("a/bot"), &json!("b/bot"))
    );
    for round in 0..3 {
        // On the same secret the two take five guesses together.
        let total = |entry: &serde_json::Value| entry["round_totals"][round].as_u64().unwrap();
        assert_eq!(total(one) + total(other), 25);
    }

    let named = format!("{referee} --name =Ada --name <b>Ben --report out");
    let text = folder.judge(&named, &bots).ok();
    assert!(
        text.starts_with("Rank") && text.contains("within luck") && text.contains("par:"),
        "{text}"
    );
    assert!(folder.read("out/results.csv").contains("\"'=Ada\",\"ok\""));
    let page = folder.read("out/index.html");
    assert!(page.contains("&lt;b&gt;Ben") && !page.contains("<b>"));
    folder
        .judge(&format!("{referee} --name Ada"), &bots)
        .refused(&["1 name for 2 programs"]);
    folder
        .judge("mastermind referee --rounds 0", &bots)
        .refused(&[]);
}

#[test]
fn a_main_in_a_readme_or_a_script_does_not_make_a_function_a_program() {
    let folder = Folder::new();
    folder.run("mastermind kit kit").ok();
    folder.write("ada/entry.c", folder.read("kit/entry.c"));
    folder.write("ada/README.txt", "It has no int main(void) {}");
    folder.write("secrets.txt", "12345");
    let standings = folder
        .run("mastermind referee secrets.txt --json -- ada")
        .json();
    assert_eq!(standings["entries"][0]["verdict"], "ok");
}
