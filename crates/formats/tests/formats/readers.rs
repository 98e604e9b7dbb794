//! Every reader on damaged copies of good input: none may panic, and each refusal must have a place.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::exercise;

const STRATEGY: &str = r#"{"format": "enigmi-strategy", "version": 1,
"rules": {"pegs": 2, "colors": 2, "repeats": true, "symbols": "12"},
"root": {"guess": "12", "replies": {
 "0-2": {"guess": "21"},
 "1-0": {"guess": "11", "replies": {
  "0-0": {"guess": "22"}}}}}}"#;

const TREES: &[&str] = &[
    "{AA:{00:BB,10:{AB:{02:BA}}}}",
    "4 (11: 0, 0, 1; 2A; 1)\nA = (12: 1, 0, 0; 0, 0; 1)",
    "9(12: 1,2(23x),1;4(13*);1)",
    "---\n- '11'\n- --: &a '22'\n  X-:\n    - 12\n    - {OO: 21, XX: 12}\n  OO: *a\n",
    "digraph { root=a; a [label=\"11\\n4 secrets\"]; a -> 22 [label=00] /* é */ a -> 12 -> 21 [label=\"1-0\"] }",
    "11 (4 left)\n  0-0: 22 (1 left)\n  1-0: 12 (2 left, cannot win) ...\n    0-2: 21",
    "enigmi-compact 1: 2 pegs, 3 colours (123)\n12 13",
    "ab BB1 cc GG2\n   GB1 aa GB2 ac GG3\n          GG2\n   GG1",
];

const SPLINTERS: [&[u8]; 30] = [
    b"(",
    b")",
    b";",
    b"[",
    b"*",
    b"\\",
    b"",
    b"\n",
    b"\r",
    b" ",
    b",",
    b"\"",
    b"#",
    b"-",
    b"0",
    b"1",
    b"9",
    b"e",
    b"^",
    b"x",
    b":",
    b"{",
    b"}",
    b"J",
    b"\0",
    b"\x1b",
    b"\xff\xfe",
    "é".as_bytes(),
    "–".as_bytes(),
    b"18446744073709551615",
];

const SECRETS: &[&str] = &[
    "12345\n00123\n",
    "Secrets\n1 2 3 4 5\n=\"00123\"",
    "0#,\né=\"",
    "id,secret\n1,84542\n2,\"00123\"",
    "1. 84542\n2. 00123",
];
const HISTORIES: &[&str] = &[
    "guess,black,white\n1122,1,0\n2. [1, 3, 4, 4] -> 1A2B # close",
    "red red black white, 1 black 2 white\nr blu w w XO--",
    "1122 🟩🟨⬛⬛\n1 2 3 4 - gy..",
    "1122 2\né= +1 -0",
];
const BOARDS: &[&str] = &[
    "WBW\nBBW\n",
    "A title\n0 1\n1 1",
    "size 9 7\n1-4 2\n3..9 5-7",
    "12x3\n2 2",
];
const WORDS: &[&str] = &[
    "2.5e6",
    "10^6",
    "1m 30s",
    "256MB",
    "00123=1-2",
    "1,3-5 2",
    "lengths:1,3-5,7-,primes",
    "exactly:3,span:5",
];

fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, select(&SPLINTERS[..])), 0..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, removed, splinter) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), splinter.iter().copied());
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn secrets(bytes in damaged(SECRETS)) {
        exercise::secrets(&bytes);
    }

    #[test]
    fn histories(bytes in damaged(HISTORIES)) {
        exercise::history(&bytes);
    }

    #[test]
    fn lists(bytes in damaged(&["Word\ncigar\nREBUT\n", "[\"λόγος\", \"ΝΌΜΟΣ\"]", "1 2 3\n3,2,1\n"])) {
        exercise::list(&bytes);
    }

    #[test]
    fn instances(bytes in damaged(&["2 4 3\nJJHJ\nHJJH\n", "N,M,T\n1,3,1e3\n0,1,0"])) {
        exercise::instance(&bytes);
    }

    #[test]
    fn listed_evenings(text in "[012]{0,400}[3é]?[01]{0,9}|[JHjh/ ,\n]{0,99}[01é]?") {
        exercise::evenings(text.as_bytes());
    }

    #[test]
    fn boards(bytes in damaged(BOARDS)) {
        exercise::board(&bytes);
    }

    #[test]
    fn strategies(bytes in damaged(&[STRATEGY])) {
        exercise::strategy(&bytes);
    }

    #[test]
    fn trees(bytes in damaged(TREES)) {
        exercise::strategy(&bytes);
    }

    #[test]
    fn words(bytes in damaged(WORDS)) {
        exercise::words(&bytes);
    }
}
