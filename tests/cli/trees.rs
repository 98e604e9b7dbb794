//! Strategies in other notations, through the commands that take a file.

use serde_json::Value;

use crate::Folder;

const BRACES: &str = "{AA:{00:BB,10:{AB:{02:BA}}}}";
const IRVING: &str = "4 (11: 0, 0, 1; 2 (12); 1)";

#[test]
fn every_command_reads_a_tree_whatever_its_name() {
    let folder = Folder::new();
    folder
        .write("braces.json", BRACES)
        .write("irving.yml", IRVING);
    let ran = folder.run("mastermind verify braces.json --json");
    assert!(
        ran.err.contains("assuming 2 pegs and the colours AB"),
        "{ran:?}"
    );
    assert_eq!(ran.json()["total"], 8);
    let contest = folder.feed(
        "mastermind contest --strategy braces.json --symbols xy --json",
        "yx\nyy",
    );
    assert_eq!(contest.json()["total"], 5);
    assert_eq!(
        folder
            .run("mastermind export irving.yml --format braces")
            .ok()
            .trim(),
        BRACES
    );
    assert_eq!(
        folder
            .run("mastermind merge irving.yml braces.json --json")
            .json()["total"],
        8
    );
}

#[test]
fn flags_overrule_the_file() {
    let folder = Folder::new();
    folder.write("tree", IRVING);
    assert_eq!(
        folder.run("mastermind verify tree --pegs 2 --colors 2").err,
        ""
    );
    let ran = folder.run("mastermind verify tree --colors 3");
    assert!(
        ran.status == 1
            && ran
                .err
                .contains("counts 4 secrets here, but the replay finds 9"),
        "{ran:?}"
    );
    folder
        .run("mastermind verify tree --pegs 3")
        .refused(&["tree, line 1, column 4", "3 symbols"]);
}

#[test]
fn a_word_tree_is_held_to_its_lists() {
    let folder = Folder::new();
    folder.write("tree", "ba YY1 ab GG2\n   BB1 cc GG2\n");
    folder
        .write("two", "ab\ncc")
        .write("three", "ab\ncc\nac")
        .write("guesses", "ba");
    let ran = folder
        .run("mastermind verify tree --possible two --allowed guesses --replies slots --json");
    assert_eq!(ran.json()["total"], 4);
    assert_eq!(
        folder.run("mastermind verify tree --possible three").status,
        1
    );
    folder.write("more", "ba\nzz");
    assert_eq!(
        folder
            .run("mastermind verify tree --allowed more --json")
            .json()["total"],
        4
    );
    let ran = folder.run("mastermind verify tree --possible two --allowed none");
    ran.refused(&["line 1, column 1", "not in the list"]);
}

#[test]
fn build_fills_the_gaps_of_a_tree() {
    let folder = Folder::new();
    folder.write("top", "1123\n  0-0: 4455\n");
    let from = "mastermind build --from top --colors 6 --json";
    let ran = folder.run(&format!("{from} --strategy search --work 0 -o whole.json"));
    assert!(ran.err.contains("gaps, for 1294 secrets"), "{ran:?}");
    assert_eq!(ran.json()["secrets"], 1296);
    let outline = folder
        .run("mastermind export whole.json --format text --depth 2")
        .ok();
    assert!(
        outline.starts_with("1123 (1296 left)\n  0-0: 4455"),
        "{outline}"
    );

    let capped = folder.run(&format!("{from} --strategy optimal --max-guesses 5"));
    assert_eq!(capped.json()["total"], 5626);
    let consistent = folder.run(&format!("{from} --strategy optimal --consistent"));
    assert_eq!(consistent.json()["total"], 5660);
    folder
        .run("mastermind build --from top --strategy search --opening 1111")
        .refused(&["another opening"]);
}

#[test]
fn compare_takes_files_beside_names() {
    let folder = Folder::new();
    folder
        .write("irving", IRVING)
        .write("a,b", BRACES)
        .write("gap", "{AA:{00:BB}}");
    folder
        .run("mastermind build --pegs 2 --symbols xy -o own.json")
        .ok();
    folder
        .run("mastermind build --pegs 2 --colors 3 -o other.json")
        .ok();
    let ran =
        folder.run("mastermind compare --strategy first,irving,own.json --strategy a,b --json");
    let rows = ran.json()["strategies"].take();
    let rows = rows.as_array().unwrap();
    let names: Vec<&Value> = rows.iter().map(|row| &row["strategy"]).collect();
    assert_eq!(names, ["first", "irving", "own.json", "a,b"]);
    assert!(rows.iter().all(|row| row["total"] == 8), "{rows:?}");

    for (arguments, message) in [
        (
            "irving,other.json",
            "cannot compare other.json: it is for 2 pegs, 3 colours",
        ),
        (
            "irving,gap",
            "cannot compare gap: the strategy fails on the secret 12",
        ),
        ("knuht", "neither a file nor the name"),
        ("-,-", "standard input"),
        ("irving --svg irving", "irving"),
    ] {
        folder
            .run(&format!("mastermind compare --strategy={arguments}"))
            .refused(&[message]);
    }
    assert_eq!(folder.read("irving"), IRVING);
}

#[cfg(unix)]
#[test]
fn a_file_s_name_stays_text() {
    let folder = Folder::new();
    let name = "<b>&\u{1b}[31m";
    folder.write(name, IRVING);
    let ran = folder.run(&format!("mastermind compare --strategy {name} --svg h.svg"));
    assert!(!ran.err.contains('\u{1b}'), "{ran:?}");
    assert!(ran.ok().contains("<b>&\u{fffd}[31m"));
    assert!(
        folder
            .read("h.svg")
            .contains("&lt;b&gt;&amp;\u{fffd}[31m: 8")
    );
}

#[cfg(unix)]
#[test]
fn the_c_entry_plays_every_variant() {
    use enigmi_mastermind::{Constraints, OneStep, Replies, Rules, Variant, plain};

    let named = Variant {
        pegs: Some(3),
        symbols: Some("red,green,blue,black".into()),
        ..Variant::default()
    };
    let mut listed = Variant::default();
    let words = "abbey hobby lobby vexed fjord glyph quick swamp crêpe";
    listed.possible = Some(words.split(' ').map(String::from).collect());
    listed.allowed = Some(vec!["bobby".into()]);

    let folder = Folder::new();
    for replies in [Replies::BlackWhite, Replies::Black, Replies::Slots] {
        for mut variant in [named.clone(), listed.clone()] {
            variant.replies = replies;
            let rules = Rules::of(&variant).unwrap();
            let strategy = plain::one_step(OneStep::Knuth, &rules, Constraints::new());
            let total = strategy.verify().unwrap().total();
            let secrets: Vec<String> = rules
                .secrets()
                .map(|code| rules.spell_short(code))
                .collect();
            folder
                .write("strategy.json", strategy.to_json())
                .write("secrets.txt", secrets.join("\n"));
            crate::search::compile_entry(&folder, "strategy.json");

            let mut entry = std::process::Command::new(folder.path("entry"));
            let alone =
                crate::Ran::from(entry.arg(folder.path("secrets.txt")).output().unwrap()).ok();
            assert!(
                alone.contains(&format!("Total: {total} guesses")),
                "{rules}: {alone}"
            );

            folder.write("allowed.txt", "bobby");
            let game = match &variant.symbols {
                Some(symbols) => format!("--pegs 3 --symbols {symbols}"),
                None => "--possible secrets.txt --allowed allowed.txt".to_owned(),
            };
            let replies = serde_json::to_value(replies).unwrap();
            let replies = replies.as_str().unwrap();
            let ran = folder.run(&format!(
                "mastermind referee secrets.txt {game} --replies {replies} --json -- ./entry"
            ));
            assert_eq!(ran.json()["entries"][0]["total"], total, "{rules}");
        }
    }
}

#[test]
fn the_compact_form_is_read_back_and_a_slip_in_it_has_a_place() {
    let folder = Folder::new();
    for rules in [
        "--colors 4",
        "--colors 4 --replies slots",
        "--symbols red,blue,black --possible no-leading-zero",
    ] {
        let built = folder
            .run(&format!(
                "mastermind build --pegs 3 {rules} -o s.json --json"
            ))
            .json();
        folder
            .run("mastermind export s.json --format compact -o s.txt")
            .ok();
        let read = folder.run("mastermind verify s.txt --json").json();
        assert_eq!(read["histogram"], built["histogram"]);
    }

    let verify = |text: &str| folder.feed("mastermind verify -", text);
    let heading = "enigmi-compact 1: 2 pegs, 3 colours (123)\n";
    assert!(
        verify(&format!("{heading}12 13"))
            .ok()
            .contains("21 guesses")
    );
    verify(&format!("{heading}12")).refused(&["end before every secret"]);
    verify(&format!("{heading}12 13\n23"))
        .refused(&["line 3, column 1", "found before this guess"]);
    verify(&format!("{heading}12 14")).refused(&["line 2, column 4"]);
    verify(&format!("{heading}{}", "11 ".repeat(70))).refused(&["longer than 63"]);
    verify(&heading.replace(" 1:", " 2:")).refused(&["only version 1"]);

    folder.write("words", "ab\nba\ncc\n");
    folder
        .run("mastermind export --possible words --format compact")
        .refused(&["lists"]);
}
