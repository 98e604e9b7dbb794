//! Bytes that are not text, the forms of a letter, and symbols as people type them.

use serde_json::json;

use crate::lists::{WORDS, words_of};
use crate::{Folder, feed, run};

const NOT_TEXT: [&str; 2] = ["this is not UTF-8 text", "save the file as UTF-8"];

#[test]
fn bytes_that_are_not_text_are_refused_in_data() {
    let folder = Folder::new();
    folder.write("russian", "книга\nкошка\n");
    let books = b"\xea\xed\xe8\xe3\xe0\n\xea\xee\xf8\xea\xe0\n";
    let unmarked = Vec::from_iter("1 2 1\nJH\n".encode_utf16().flat_map(u16::to_le_bytes));
    for (command, bytes, place) in [
        (
            "mastermind next --possible - --allowed none",
            &books[..],
            "line 1, column 1",
        ),
        (
            "mastermind next --possible -",
            b"uno\na\xf1o\n",
            "line 2, column 2",
        ),
        (
            "mastermind contest --possible russian --allowed none",
            books,
            "line 1, column 1",
        ),
        (
            "mastermind next -",
            b"01234=1-0\n0123\xb5=1-1\n",
            "line 2, column 5",
        ),
        (
            "mastermind verify -",
            b"ab (4 left)\n  0-2: b\xe1\n",
            "line 2, column 9",
        ),
        (
            "mastermind check -",
            b"enigmi-certificate 1\npegs 2\nsymbols a\xf1\n",
            "line 3, column 10",
        ),
        ("sherlock solve", b"1 2 1\nJ\xc8\n", "line 2, column 2"),
        ("sherlock solve", &unmarked, "line 1, column 2"),
        ("flip analyze", b"WB\nW\xc2\n", "line 2, column 2"),
    ] {
        folder
            .feed(command, bytes)
            .refused(&[place, NOT_TEXT[0], NOT_TEXT[1]]);
    }
}

#[test]
fn a_comment_that_is_not_text_hides_no_other_fault() {
    assert_eq!(words_of(b"# fran\xe7ais\nami\nmer\n"), "ami mer");
    feed("mastermind next -", b"01234=9-0 # caf\xe9\n").refused(&["column 7"]);
}

#[test]
fn a_certificate_may_have_a_byte_order_mark() {
    let marked = format!("\u{feff}{}", include_str!("../fixtures/2x5.cert"));
    assert_eq!(
        feed("mastermind check - --json", marked).json()["total"],
        81
    );
}

/// The secret that one winning row names.
fn won_by(list: &str, row: &str) -> serde_json::Value {
    let flags = "mastermind next --json --possible - --allowed none --replies slots";
    let words = flags.split(' ').chain([row]);
    Folder::new().run_words(words, list).json()["guess"].take()
}

#[test]
fn turkish_has_two_letters_i() {
    assert_eq!(words_of("KIR\nKİR\nKAR\n"), "KAR KİR KIR");
    for (list, row, secret) in [
        ("kır\nkir\nkar", "KIR=GGG", "kır"),
        ("kır\nkir\nkar", "KİR=GGG", "kir"),
        ("KIR\nKİR\nKAR", "kir=GGG", "KİR"),
        ("KIR\nKAR", "kır=GGG", "KIR"),
        ("fir\nfar", "FIR=GGG", "fir"),
    ] {
        assert_eq!(won_by(list, row), secret, "{row}");
    }
}

#[test]
fn words_are_printed_as_the_list_spells_them() {
    assert_eq!(words_of("σας\nφως\nνου\n"), "νου σας φως");
    assert_eq!(words_of("crane\nOslo2\nBONDS\n"), "BONDS crane Oslo2");
    assert_eq!(won_by("σας\nφως\nνου", "ΦΩΣ=GGG"), "φως");

    let folder = Folder::new();
    folder.write("list", "σας\nφως\nνου\n");
    folder
        .run(&format!(
            "mastermind build {WORDS} --strategy optimal -o s.json --certificate s.cert"
        ))
        .ok();
    assert_eq!(
        folder.run("mastermind check s.cert --json").json()["optimal"],
        true
    );
    let advice = folder.run("mastermind next --strategy s.json --all");
    assert_eq!(advice.ok(), "νου\nσας\nφως\n");
    // The final sigma is still the same letter.
    let score = folder.run("mastermind score --possible list --replies slots φως σου");
    assert_eq!(score.ok(), "YBB\n");
}

#[test]
fn an_accent_may_follow_its_letter() {
    for row in ["an\u{303}o GGG", "a n\u{303} o = GGG", "AN\u{303}O=GGG"] {
        assert_eq!(won_by("año\nano\nuno", row), "año");
    }
    assert_eq!(won_by("an\u{303}o\nuno", "año GGG"), "año");
    assert_eq!(won_by("ano\nuno", "an\u{303}o GBG"), "ano");
}

#[test]
fn a_symbol_must_be_visible() {
    let certificate = include_str!("../fixtures/2x5.cert");
    for hidden in ['\u{200b}', '\u{202e}', '\u{ad}', '\u{fe0f}', '\u{3164}'] {
        let forged = certificate.replace('5', &hidden.to_string());
        for (ran, cause) in [
            (
                run(&format!("mastermind next --symbols ab{hidden}")),
                "must be visible",
            ),
            (
                run(&format!("mastermind next --symbols red,{hidden}sky")),
                "must be visible",
            ),
            (
                feed(
                    "mastermind next --possible -",
                    format!("abc\na{hidden}c\ncab"),
                ),
                "line 2",
            ),
            (feed("mastermind check -", forged), "visible symbols"),
        ] {
            assert!(!ran.err.contains('\u{202e}'), "{ran:?}");
            ran.refused(&[cause]);
        }
    }
}

#[test]
fn symbols_may_be_two_names_or_ranges() {
    for (symbols, codes) in [
        ("red,sky", 2 * 2),
        ("R,G", 2 * 2),
        ("a-z", 26 * 26),
        ("0-9a-f", 16 * 16),
        ("red,sky --colors 7", 7 * 7),
        ("a-z --colors 3", 3 * 3),
    ] {
        let outlook = run(&format!(
            "mastermind next --json --pegs 2 --symbols {symbols}"
        ));
        assert_eq!(outlook.json()["remaining"], codes, "{symbols}");
    }
    let score = run("mastermind score --pegs 2 --symbols 1-3 --colors 3 12 21");
    assert_eq!(score.ok(), "0-2\n");
    let named = feed(
        "mastermind next --json --symbols red,sky --possible -",
        "red sky\nsky sky\n",
    );
    assert_eq!(named.json()["codes"], json!(["red sky", "sky sky"]));
}

#[test]
fn a_stored_strategy_keeps_its_literal_symbols() {
    for symbols in ["a-c", "a,c"] {
        let [first, second] = ["aa", &symbols[..2]];
        let file = json!({
            "format": "enigmi-strategy", "version": 2,
            "rules": {"pegs": 2, "colors": 3, "symbols": symbols, "possible": [first, second]},
            "root": {"guess": first, "replies": {"1-0": {"guess": second}}},
        });
        let report = feed("mastermind verify -", file.to_string()).ok();
        assert!(
            report.contains(&format!("3 colours ({symbols})")),
            "{report}"
        );
    }
}
