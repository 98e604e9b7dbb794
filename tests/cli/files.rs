//! Files as people save them, and output that never destroys anything.

use crate::{Folder, feed};

/// The same lines, saved in every way that must not matter.
fn variants(lines: &[&str]) -> Vec<Vec<u8>> {
    let clean = lines.join("\n") + "\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        lines.join("\r\n"),
        lines.join("\r"),
        lines.join(" \t\n\n"),
        lines.join(",,\n;;\n"),
        format!("\u{feff}{clean}"),
        format!("# made for the second round\n{clean}# end\n"),
        format!("Second round, 2026\n\n{clean}"),
        format!("sep=;\n{clean}"),
        format!("```text\n{clean}```\n"),
        clean.to_lowercase(),
        clean.replace(' ', "\t"),
        clean.replace(' ', ";"),
        format!("\"{}\"", lines.join("\"\n\"").replace(' ', "\",\"")),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        [b"\xc7\xe0\xe4\xe0\xf7\xe0\n# \xff\n", clean.as_bytes()].concat(),
        [b"Serate di luned\xec\n", clean.as_bytes()].concat(),
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain(encoded)
        .collect()
}

pub fn assert_variants_agree(command: &str, clean: &[&str], others: &[&[&str]]) {
    let expected = feed(command, clean.join("\n")).ok();
    for variant in others
        .iter()
        .chain([&clean])
        .flat_map(|lines| variants(lines))
    {
        assert_eq!(
            feed(command, &variant).ok(),
            expected,
            "{:?}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn instances() {
    let others: [&[&str]; 2] = [
        &["N M T", "2 3 2", "J H J", "H H J"],
        &["2 3 2", "010", "110"],
    ];
    assert_variants_agree("sherlock solve", &["2 3 2", "JHJ", "HHJ"], &others);
}

#[test]
fn secrets() {
    let command = "mastermind contest --pegs 3 --colors 11";
    let others: [&[&str]; 3] = [
        &["secret", "=\"00A\"", "'123"],
        &["00A 123"],
        &["0 0 A", "1 2 3"],
    ];
    assert_variants_agree(command, &["00A", "123"], &others);
    assert_eq!(
        feed(&format!("{command} --pad-zeros"), "A\n123").ok(),
        feed(command, "00A\n123").ok()
    );
}

#[test]
fn boards() {
    let others: [&[&str]; 4] = [
        &["T T H", "H H T"],
        &["0 0 1", "1 1 0"],
        &["size 3 2", "3 2", "1-2 1"],
        &["3x2", "3 2", "1..2 1"],
    ];
    assert_variants_agree("flip analyze", &["BBW", "WWB"], &others);
}

#[test]
fn a_board_may_have_a_spreadsheet_s_headings() {
    for text in ["A,B,C\nB,B,W\nW,W,B", "size,3,2\ncolumn,row\n3,2\n1-2,1"] {
        assert_eq!(
            feed("flip analyze", text).ok(),
            feed("flip analyze", "BBW\nWWB").ok()
        );
    }
}

#[test]
fn output_never_replaces_the_input_and_is_checked_first() {
    let folder = Folder::new();
    folder.run("mastermind build --pegs 2 -o s.json").ok();
    let saved = folder.read("s.json");
    folder
        .run("mastermind export s.json -o ./s.json")
        .refused(&["also the input"]);
    folder
        .run("mastermind build --pegs 7 --colors 8 -o missing/s.json")
        .refused(&["folder does not exist"]);
    folder
        .run("mastermind build --pegs 2 -o .")
        .refused(&["it is a folder"]);
    assert_eq!(folder.read("s.json"), saved);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_version_1_strategy_file_still_opens() {
    let file = include_str!("../fixtures/version-1.json");
    assert_eq!(feed("mastermind verify - --json", file).json()["total"], 21);
    let as_written_now = file.replace(r#""version": 1"#, r#""version": 2"#);
    assert_eq!(feed("mastermind export -", file).ok(), as_written_now);
}

#[test]
fn every_command_has_an_example_and_a_place_in_the_man_page() {
    let man = feed("man", "").ok();
    let commands = Vec::from_iter(
        man.lines()
            .filter_map(|line| line.strip_prefix(".SH \"ENIGMI ")?.strip_suffix('"')),
    );
    assert!(commands.len() >= 32, "{commands:?}");
    for command in commands.iter().map(|command| command.to_lowercase()) {
        let help = feed(&format!("{command} --help"), "").ok();
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, examples)| examples.contains(&format!("enigmi {command}"))),
            "{command}"
        );
    }
    assert!(feed("completions bash", "").ok().contains("--max-guesses"));
}
