//! Presets, hard mode, and the review of a game.

use serde_json::json;

use crate::{Folder, feed, run};

const GAME: &str = "adieu=BBGBB print=YGGBB crimp=GGGGG";

#[test]
fn a_preset_serves_every_command_and_other_flags_change_it() {
    let advice = run("mastermind next --rules wordle slate=BBGBB churn=BBYBY --json").json();
    assert_eq!(advice["guess"], "guano");
    let secrets = |flags| {
        run(&format!(
            "mastermind build --strategy first --json --rules {flags}"
        ))
        .json()["secrets"]
            .clone()
    };
    for (flags, count) in [
        ("classic", 1296),
        ("classic --colors 7", 2401),
        ("bulls --pegs 3", 720),
        ("3x4", 64),
        ("mini-nerdle", 206),
    ] {
        assert_eq!(secrets(flags), count, "{flags}");
    }
    // Stored links rely on the word of each seed.
    assert_eq!(
        run("mastermind generate --rules wordle --seed 1 --count 2").ok(),
        "fuzzy\ninfix\n"
    );
    assert_eq!(
        run("mastermind next --rules mini-nerdle 4*7=28=⬛⬛⬛🟪⬛⬛ --json").json()["rows"][0]["reply"],
        "BBBYBB"
    );
    run("mastermind next --rules worlde").refused(&["wordle, nerdle"]);

    let folder = Folder::new();
    folder
        .run("mastermind build --rules mini-nerdle --hard -o s.json")
        .ok();
    folder
        .run("mastermind verify s.json --rules mini-nerdle")
        .ok();
    folder
        .run("mastermind verify s.json --rules primel")
        .refused(&["other rules", "--rules"]);
}

#[test]
fn any_two_words_can_be_scored() {
    for flags in [
        "--replies slots",
        "--replies slots --symbols a-z",
        "--rules wordle",
    ] {
        assert_eq!(
            run(&format!("mastermind score {flags} abbey BOBBY")).ok(),
            "YBGBG\n"
        );
        run(&format!("mastermind score {flags} abbey bob")).refused(&["bad guess \"bob\""]);
    }
}

#[test]
fn hard_mode_binds_every_command() {
    let folder = Folder::new();
    folder
        .write("secrets", "bat cat fat hat mat")
        .write("more", "chm");
    let run = |command: &str, input: &str| {
        folder.feed(
            &format!("mastermind {command} --possible secrets --allowed more --replies slots"),
            input,
        )
    };
    let breach = "the green a must stay in place 2";
    assert_eq!(run("next bat=BGG", "").ok(), "chm\n");
    assert_eq!(run("next bat=BGG --hard", "").ok(), "cat\n");
    run("next bat=BGG chm=BBB --hard", "").refused(&["row 2, chm", breach]);
    run("review bat=BGG chm=BBB --hard", "").refused(&["row 2, chm", breach]);
    assert!(
        run("play --hard --adversary", "bat\nchm\n")
            .ok()
            .contains(breach)
    );
    assert!(
        run("assist --hard", "bat BGG\nchm BBB\n")
            .ok()
            .contains(breach)
    );

    let best = "build --strategy optimal --opening bat --json";
    assert_eq!(
        run(&format!("{best} -o usual.json"), "").json()["total"],
        13
    );
    assert_eq!(
        run(&format!("{best} --hard -o hard.json"), "").json()["total"],
        15
    );
    assert!(
        folder
            .run("mastermind verify hard.json")
            .ok()
            .contains("hard mode")
    );
    let replay = folder.run("mastermind verify usual.json --hard");
    assert!(
        replay.status == 1 && replay.err.contains(breach),
        "{replay:?}"
    );
    assert_eq!(
        folder
            .run("mastermind next --strategy usual.json --hard bat=BGG")
            .ok(),
        "cat\n"
    );
    run("build --strategy optimal --hard --certificate c", "").refused(&["cannot cover hard mode"]);
    crate::run("mastermind next --hard").refused(&["--replies slots"]);

    let entry = r#"#include <stdio.h>
        int main(void) { puts("bat\nchm"); fflush(stdout); while (getchar() != EOF) {} return 0; }"#;
    folder.write("entry.c", entry);
    folder.write("one", "cat\n");
    let referee = "mastermind referee one --json --possible secrets --allowed more --replies slots --hard -- entry.c";
    assert!(folder.run(referee).out.contains(breach));
}

#[test]
fn a_review_takes_rows_or_a_shared_grid() {
    let review = "mastermind review --rules wordle --hard --json";
    let rows = run(&format!("{review} {GAME}")).json()["rows"].clone();
    assert_eq!(
        (&rows[1]["guess"], &rows[1]["reply"], &rows[0]["remaining"]),
        (&json!("print"), &json!("YGGBB"), &json!(11505))
    );
    assert_eq!(
        rows[2]["comment"],
        "crimp takes 0.33 more guesses than crisp, on average."
    );

    let grid = "Wordle 1,234 3/6*\n\n⬛⬛🟩⬛⬛\n🟨🟩🟩⬜\u{fe0f}⬛\n🟩🟩🟩🟩🟩\n\
        https://example.org/wordle\n";
    assert_eq!(
        feed(&format!("{review} adieu print crimp"), grid).json()["rows"],
        rows
    );
    assert_eq!(
        feed(
            review,
            "⬛⬛🟧⬛⬛ ||ADIEU||\n🟦🟧🟧⬛⬛ >!print!<\n🟧🟧🟧🟧🟧crimp"
        )
        .json()["rows"],
        rows
    );
    assert!(feed(review, grid).err.contains("needs the guess of each"));
    assert!(
        feed(&format!("{review} adieu print"), grid)
            .err
            .contains("3 rows, and comes with 2 words")
    );

    let unlisted = run("mastermind review --rules wordle crane=GYBBY cyber=GGGGG");
    assert!(
        unlisted.err.contains("cyber is not in the list") && unlisted.status == 0,
        "{unlisted:?}"
    );
}

#[test]
fn the_dialogues_end_with_the_review() {
    for (command, input) in [
        ("assist", "12 1-0\n13 2-0\n"),
        ("play --adversary", "12\ngive up\n"),
    ] {
        let out = feed(&format!("mastermind {command} --rules 2x3"), input).ok();
        assert!(
            out.contains("Skill  Luck") && out.contains("1. 12 cost nothing"),
            "{out}"
        );
    }
}
