//! The rules of an exported tree come back with it, or are asked for.

use crate::Folder;

const FORMATS: [&str; 2] = ["text", "dot"];

/// Builds `built.json`, and exports it as `tree`.
fn exported(rules: &str, export: &str) -> Folder {
    let folder = Folder::new();
    folder.write("words", "batch catch hatch latch match patch watch");
    folder.write("others", "blimp clomp whelp");
    folder.write("one", "xx");
    folder
        .run(&format!(
            "mastermind build {rules} --strategy first -o built.json"
        ))
        .ok();
    folder
        .run(&format!("mastermind export built.json {export} -o tree"))
        .ok();
    folder
}

fn rules_of(folder: &Folder, file: &str) -> serde_json::Value {
    folder.run(&format!("mastermind export {file}")).json()["rules"].clone()
}

#[test]
fn a_cut_tree_that_hides_symbols_asks_for_them() {
    for format in FORMATS {
        let folder = exported(
            "--pegs 3 --symbols RGBY",
            &format!("--format {format} --depth 2"),
        );
        let build = "mastermind build --from tree --strategy optimal --json";
        for flags in ["", "--colors 4", "--pegs 3 --colors 4"] {
            let ran = folder.run(&format!("mastermind verify tree {flags}"));
            ran.refused(&["64 secrets", "4 colours", "--symbols"]);
        }
        assert_eq!(folder.run(build).status, 2);
        assert_eq!(
            folder.run(&format!("{build} --symbols RGBY")).json()["secrets"],
            64
        );
    }
}

#[test]
fn assumed_rules_must_give_the_count_at_the_root() {
    for (tree, parts) in [
        (
            "batch (7 left)\n  BGGGG: catch (6 left) ...\n",
            ["7 secrets", "--possible"],
        ),
        (
            "red red (9 left)\n  0-0: blue blue (4 left) ...\n",
            ["3 colours", "--symbols"],
        ),
    ] {
        crate::feed("mastermind verify -", tree).refused(&parts);
    }
}

#[test]
fn rules_without_lists_come_back_even_from_a_cut_tree() {
    for rules in [
        "--pegs 3 --colors 4 --possible no-repeats",
        "--pegs 3 --colors 4 --possible no-repeats --allowed none",
        "--pegs 3 --symbols red,green,blue,black --replies black",
    ] {
        for format in FORMATS {
            let folder = exported(rules, &format!("--format {format} --depth 2"));
            assert!(rules_of(&folder, "tree").is_object());
            assert_eq!(rules_of(&folder, "tree"), rules_of(&folder, "built.json"));
        }
    }
}

#[test]
fn a_whole_tree_brings_its_list() {
    for rules in [
        "--possible words --allowed none --replies slots",
        "--possible one --symbols xo",
    ] {
        for format in FORMATS {
            let folder = exported(rules, &format!("--format {format}"));
            assert_eq!(rules_of(&folder, "tree"), rules_of(&folder, "built.json"));
        }
    }
}

#[test]
fn lists_that_a_tree_does_not_show_are_asked_for() {
    let lists = "--possible words --allowed others";
    let folder = exported(lists, "--format text --depth 2");
    folder
        .run("mastermind verify tree")
        .refused(&["7 secrets", "--possible"]);
    folder
        .run("mastermind verify tree --possible words")
        .refused(&["10 guesses", "--allowed"]);
    assert_eq!(
        rules_of(&folder, &format!("tree {lists}")),
        rules_of(&folder, "built.json")
    );

    let whole = exported(lists, "--format text").run("mastermind verify tree");
    assert!(
        whole.err.contains("only those that it plays are allowed"),
        "{whole:?}"
    );
}

#[test]
fn the_released_rules_get_no_comment() {
    let folder = exported("--pegs 2 --colors 2 --no-repeats", "--format text");
    assert_eq!(folder.read("tree"), "12 (2 left)\n  0-2: 21 (1 left)\n");
}
