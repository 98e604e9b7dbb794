//! Playing with words and names: guesses that look like commands, letters that no list has, and likely slips.

use serde_json::json;

use crate::{Folder, feed, run};

const COMMANDS: &str = "--possible commands --allowed none --replies slots";
const WORDS: &str = "--possible words --allowed none --replies slots";

fn with_lists() -> Folder {
    let folder = Folder::new();
    folder.write("commands", "undo quit hint help");
    folder.write("words", "batch catch hatch latch match patch watch");
    folder
}

#[test]
fn in_assist_a_whole_row_is_a_row() {
    let assist = |lines| {
        with_lists()
            .feed(&format!("mastermind assist {COMMANDS}"), lines)
            .ok()
    };
    let said = assist("help BBBB\nundo YBBB\n");
    assert!(said.contains("1. help  BBBB  2 left"), "{said}");
    assert!(said.contains("2. undo  YBBB  1 left"), "{said}");

    let said = assist("help BBBB\nnew x\nundo 1\n:drop 1\ndrop BBBB\n");
    assert_eq!(said.matches("takes nothing after it").count(), 2, "{said}");
    assert!(said.contains("1. drop  BBBB  2 left"), "{said}");
}

#[test]
fn in_play_a_listed_command_is_a_guess_unless_it_is_forced() {
    let play = format!("mastermind play {COMMANDS} --adversary");
    let said = with_lists()
        .feed(&play, "quit\n:undo\n/hint\nhint\n:quit\nhelp\n")
        .ok();
    for part in ["put : or /", "1. quit", "4 codes left", "1. hint"] {
        assert!(said.contains(part), "{part} is not in {said}");
    }
    assert!(said.ends_with(":quit\n"), "{said}");
}

#[test]
fn a_row_may_have_letters_that_no_list_has() {
    let folder = with_lists();
    folder.write("russian", "кот кит рот");
    folder
        .run(&format!("mastermind build {WORDS} -o s.json"))
        .ok();
    for (arguments, history, left) in [
        (format!("{WORDS} quick=BBBGB"), "", 7),
        (format!("{WORDS} -"), "quick BBBGB\nnymph BBYBG\n", 1),
        ("--strategy s.json quick=BBBGB".to_owned(), "", 7),
        (
            "--possible russian --allowed none --replies slots дом=BGB".to_owned(),
            "",
            2,
        ),
    ] {
        let outlook = folder.feed(&format!("mastermind next --json {arguments}"), history);
        assert_eq!(outlook.json()["remaining"], left, "{arguments}");
    }
    let said = folder
        .feed(&format!("mastermind assist {WORDS}"), "quick BBBGB\n")
        .ok();
    assert!(said.contains("1. quick  BBBGB  7 left"), "{said}");

    // Here every code may be guessed, so another letter would make another game.
    folder
        .run("mastermind next --possible commands --replies slots jazz=BBBB")
        .refused(&["--symbols"]);
}

#[test]
fn a_search_in_place_of_a_file_is_noted() {
    for command in ["verify", "export"] {
        let ran = run(&format!("mastermind {command} --pegs 2 --colors 3"));
        assert!(ran.err.contains("no built-in strategy"), "{ran:?}");
    }
}

#[test]
fn a_contest_is_played_without_a_list_of_guesses() {
    let folder = Folder::new();
    folder.write("long", "strange monthly");
    folder.write("secrets", "strange\nmonthly\n");
    for (flags, total) in [("", 3), ("--strategy first", 3), ("--opening sssssss", 4)] {
        let contest = folder.run(&format!(
            "mastermind contest secrets --possible long --json {flags}"
        ));
        assert_eq!(contest.json()["total"], total, "{flags}");
    }
    let advice = folder.run("mastermind next --possible long");
    assert!(
        advice.err.contains("drawn from the list of possible words"),
        "{advice:?}"
    );
}

#[cfg(unix)]
#[test]
fn the_c_entry_reads_names_and_letters() {
    let folder = Folder::new();
    folder
        .run("mastermind build --pegs 2 --symbols red,blue,black --strategy first -o s.json")
        .ok();
    crate::search::compile_entry(&folder, "s.json");
    let play = |secrets: &str| {
        folder.write("secrets", secrets);
        let output = std::process::Command::new(folder.path("entry"))
            .arg(folder.path("secrets"))
            .output();
        crate::Ran::from(output.unwrap())
    };
    let games = "RR: RR=2-0\nBB: RR=0-0 BB=2-0\nRR: RR=2-0\nTotal: 4 guesses for 3 secrets\n";
    assert_eq!(play("\u{feff}red red\r\n\nblue, blue\nRR").ok(), games);
    play("red\nred\n").refused(&["secret 1", "2 whole names or letters"]);
}

#[test]
fn likely_slips_are_named() {
    let folder = with_lists();
    folder
        .run("mastermind next --possible words --allowed none crane=BYBBG")
        .refused(&["--replies slots"]);
    run("mastermind next --pegs 4 --possible no-leading-zero 0123=4-0")
        .refused(&["The rules exclude 0123"]);
    for command in ["next --allowed -", "contest", "verify -", "assist", "play"] {
        feed(&format!("mastermind {command} --possible -"), "ab\nba\n")
            .refused(&["cannot serve twice"]);
    }
}

#[test]
fn a_column_of_frequencies_is_skipped() {
    for list in [
        "crane 12345\nslate 23456\n",
        "word,count\ncrane,10\nslate,0.5\n",
        "Common words\n\nword,count\ncrane,10\nslate,0.5\n",
        "1. crane\n2. slate",
    ] {
        let ran = feed("mastermind next --possible - --allowed none --all", list);
        assert!(ran.err.contains("column of words"), "{ran:?}");
        assert_eq!(ran.ok(), "crane\nslate\n");
    }
}

#[test]
fn results_say_no_more_than_is_so() {
    let score = run("mastermind score --replies black --json 12345 12354");
    assert_eq!(score.json(), json!({"black": 3}));
    let report = feed("mastermind build --possible -", "ab").ok();
    assert!(report.contains("1 guess for 1 secret\n"), "{report}");
}
