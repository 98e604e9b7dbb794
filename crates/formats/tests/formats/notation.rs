//! Guesses, replies, rows and files of rows, as people write them.

use enigmi_formats::mastermind::{
    read_guess, read_history, read_secrets, read_turn, read_turn_or_reply, tints,
};
use enigmi_formats::{ReadError, Source};
use enigmi_mastermind::{Rules, Turn};

const CLASSIC: &str = "4x6";
const BLACK: &str = "4x6, black pegs only";
const SLOTS: &str = "5x10, a mark for each slot";
const LETTERS: &str = "4 pegs, 6 colours (RGBYOP)";
const NAMES: &str = "4 pegs, 6 colours (red,green,blue,yellow,black,white)";

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn spell(rules: &Rules, turn: Turn) -> String {
    format!("{}={}", rules.spell_short(turn.guess), turn.reply)
}

/// The row as it was understood, or else the complaint.
fn row(game: &str, text: &str) -> String {
    let rules = rules(game);
    read_turn(&rules, text).map_or_else(|error| error.to_string(), |turn| spell(&rules, turn))
}

/// The same for a line typed while the lowest code is on offer.
fn entry(game: &str, text: &str) -> String {
    let rules = rules(game);
    let turn = read_turn_or_reply(&rules, text, rules.nth_code(0));
    turn.map_or_else(|error| error.to_string(), |turn| spell(&rules, turn))
}

fn history(game: &str, text: &str) -> Result<String, ReadError> {
    let rules = rules(game);
    let turns = read_history(&Source::new("file", text), &rules)?;
    Ok(Vec::from_iter(turns.into_iter().map(|turn| spell(&rules, turn))).join(" "))
}

/// Each of the `forms`, which have `|` between them, means `reply` in a row and alone.
#[track_caller]
fn assert_forms(game: &str, reply: &str, forms: &str) {
    let rules = rules(game);
    let guess = rules.spell(rules.nth_code(0).unwrap());
    let expected = format!("{guess}={reply}");
    for form in forms.split('|') {
        assert_eq!(entry(game, form), expected, "{form}");
        for joint in ["=", " ", ": ", ", ", "\t", " -> ", " => "] {
            let text = format!("{guess}{joint}{form}");
            assert_eq!(row(game, &text), expected, "{text}");
        }
    }
}

#[test]
fn replies_in_black_and_white() {
    assert_forms(
        CLASSIC,
        "1-2",
        "1-2|1 2|1,2|1/2|1–2|(1,2)|[1, 2]|12|+1 -2|-2 +1|+1-2",
    );
    assert_forms(
        CLASSIC,
        "1-2",
        "1A2B|2b1a|１Ａ２Ｂ|1b2w|2W 1B|B1W2|1B2C|1 bull 2 cows",
    );
    assert_forms(
        CLASSIC,
        "1-2",
        "1 black 2 white|2 Whites, 1 Black|black: 1, white: 2",
    );
    assert_forms(
        CLASSIC,
        "1-2",
        "one black peg and two white pegs|1 in place, 2 out of place",
    );
    assert_forms(
        CLASSIC,
        "1-2",
        "XOO|oxo-|bww|B W W|●○○|⚫️⚪️⚪️|+--|black white white",
    );
    assert_forms(CLASSIC, "2-1", "2 bulls and 1 cow|1 white 2 black|BBC");
    assert_forms(
        CLASSIC,
        "2-0",
        "2 black|2 exact|2A|2 bulls|2 red|+2|bb|XX--|2 black, no white",
    );
    assert_forms(CLASSIC, "0-2", "2 white|2w|2C|-2|OO|02");
    assert_forms(CLASSIC, "0-0", "none|Nothing|0|00|0A0B|0B|....|no pegs");
    assert_forms(CLASSIC, "4-0", "4A0B|XXXX|win");
}

#[test]
fn replies_in_black_alone_and_by_slots() {
    assert_forms(BLACK, "2", "2|2 black|two|2 exact|XX|2B|(2)|2-0");
    assert_forms(BLACK, "0", "0|none");
    assert!(row(BLACK, "1122 1 black 2 white").contains("one number"));
    assert_forms(
        SLOTS,
        "GYBBG",
        "GYBBG|gy..g|gy--g|G Y B B G|21002|[2, 1, 0, 0, 2]",
    );
    assert_forms(
        SLOTS,
        "GYBBG",
        "🟩🟨⬛⬜🟩|🟧🟦⬛️⬛️🟧|green yellow grey gray green",
    );
    assert_forms(SLOTS, "BBYBB", "..y..|--y--|- - y - -");
    assert_forms(SLOTS, "BBBBB", "none");
    assert!(row(SLOTS, "12345 GYB").contains("5 letters"));
    assert!(row(SLOTS, "12345 1A2B").contains("a mark for each peg"));
}

#[test]
fn two_readings_are_both_named() {
    let both = "could be 2-0 (2 black, 0 white) or 0-2 (0 black, 2 white)";
    assert!(row(CLASSIC, "1122 2B").contains(both));
    assert!(entry(CLASSIC, "2b").contains(both));
    assert!(row(CLASSIC, "1122 --").contains("0-2 (0 black, 2 white) or 0-0"));
    assert!(row(CLASSIC, "1122 - +").contains("1122=1-1 or 1122=1-0"));
    assert!(entry(NAMES, "BBWW").contains("the reply 2-2 or a guess without its reply"));
}

#[test]
fn guesses_apart_in_brackets_and_by_name() {
    for (game, text, expected) in [
        (CLASSIC, "1 1 2 2 1 2", "1122=1-2"),
        (CLASSIC, "1 1 2 2 12", "1122=1-2"),
        (CLASSIC, "1,1,2,2,1,2", "1122=1-2"),
        (CLASSIC, "1-1-2-2 - 1 black", "1122=1-0"),
        (CLASSIC, "([1, 1, 2, 2], (1, 2))", "1122=1-2"),
        (CLASSIC, "1122(1,2)", "1122=1-2"),
        (CLASSIC, "1122->XO", "1122=1-1"),
        ("4x12", "1A2B 1A2B", "1A2B=1-2"),
        (LETTERS, "red Red blue gr, 1 black 2 white", "RRBG=1-2"),
        (LETTERS, "['pink', 'R', 'orange', 'y'] bw", "PROY=1-1"),
        (NAMES, "red red blue green, 1 black 2 white", "RRBG=1-2"),
        (NAMES, "black white black white 2 white", "KWKW=0-2"),
        (NAMES, "r w bla blu black white", "RWKB=1-1"),
        (NAMES, "rrkw bw", "RRKW=1-1"),
        ("3 pegs, 4 colours (=:,-)", "=,-=1,0", "=,-=1-0"),
        ("3 pegs, 4 colours (=:,-)", "=,- 1A0B", "=,-=1-0"),
    ] {
        assert_eq!(row(game, text), expected, "{text}");
    }
    let rules = rules(LETTERS);
    for text in ["RRBG", "rr bg", "[R, R, B, G]", "red red blue green"] {
        assert_eq!(
            read_guess(&rules, text).map(|code| rules.spell(code)),
            Ok("RRBG".to_owned())
        );
    }
}

#[test]
fn the_complaint_is_about_the_faulty_half() {
    for (game, text, cause) in [
        (CLASSIC, "1122", "needs its reply"),
        (CLASSIC, "1122 1", "\"1\" is no reply"),
        (CLASSIC, "1122 - 2", "is no reply"),
        (CLASSIC, "1122 1A2C", "is no reply"),
        (CLASSIC, "1122 1 black 2 black", "is no reply"),
        (CLASSIC, "1122 3 black 2 white", "more than the 4 pegs"),
        (CLASSIC, "112 1 2", "this has 3"),
        (CLASSIC, "1 1 2 2 3=1-0", "this has 5"),
        (CLASSIC, "1192 XO", "'9' is not one of"),
        (
            CLASSIC,
            "red red blue green 1-0",
            "\"red\" is not one of the symbols",
        ),
        (
            LETTERS,
            "red black red red 1-0",
            "\"black\" is not one of the colours",
        ),
        (LETTERS, "pink purple red red 1-0", "cannot both be P"),
        (NAMES, "red bl red red 1-0", "could be blue or black"),
        (NAMES, "red red blue, black white", "this has 3"),
    ] {
        let complaint = row(game, text);
        assert!(complaint.contains(cause), "{text}: {complaint}");
    }
}

#[test]
fn files_of_rows() {
    for text in [
        "1122 1 0\n1344 0 1\n",
        "\u{feff}Monday's game\r\n\r\n1122=1-0 # a fair start\r\n1344 1 white\r\n",
        "guess,black,white\n\"1122\",1,0\n=\"1344\",0,1\n,,\n",
        "turn;guess;reply\n1;1122;1A0B\n2;1344;0A1B",
        "white,black,guess,remark\n0.0,1.0,1122,\"so, so\"\n1,0,1344,",
        "```\nguess white black\n1122 0 1\n1344 1 0\n```",
        "\"guess\",\"reply\"\n\"1122\",\"1,0\"\n\"1344\",\"0,1\"",
        "1. 1 1 2 2 X\n2) 1 3 4 4 O",
    ] {
        assert_eq!(
            history(CLASSIC, text).as_deref(),
            Ok("1122=1-0 1344=0-1"),
            "{text:?}"
        );
    }
    assert_eq!(history(CLASSIC, "# nothing yet\n\n").as_deref(), Ok(""));
    for (text, line, column) in [
        ("1122 1 0\n1394 0 1", 2, 3),
        ("1122 1 0\n\n1344  2B", 3, 7),
        ("l122 1 0\n1344 0 1", 1, 1),
        ("1 1 1 2 2 1 0", 1, 9),
        ("guess,white,black\n1122 0 1", 2, 1),
        ("guess,black,white\n1122,1,", 2, 8),
        ("nothing like a game", 1, 1),
    ] {
        let place = history(CLASSIC, text).unwrap_err().place;
        assert_eq!((place.line, place.column), (line, column), "{text:?}");
    }
}

#[test]
fn secrets_by_name() {
    for game in [NAMES, LETTERS] {
        let rules = rules(game);
        let read = |text: &str| read_secrets(&Source::new("file", text), &rules, false);
        let expected = ["RRBG", "YGGR"].map(|code| rules.parse_secret(code).unwrap());
        for text in [
            "red red blue green\nyellow green green red\n",
            "Secrets\nRed,Red,Blue,Green\nYGGR",
            "id,secret\n1,red red blue green\n2,yel gre gre r",
            "secret,,,\nred,red,blue,green\nyellow,green,green,red",
            "1. red red blue green\n2. yellow green green red",
        ] {
            assert_eq!(read(text).as_deref(), Ok(&expected[..]), "{text:?}");
        }
        let place = read("red red bleu green\nred red red red")
            .unwrap_err()
            .place;
        assert_eq!((place.line, place.column), (1, 9));
    }
}

#[test]
fn a_colour_beside_a_code_is_a_label() {
    let rules = rules(LETTERS);
    let secrets = read_secrets(
        &Source::new("file", "yellow,RRBG\norange,RRBG"),
        &rules,
        false,
    );
    assert_eq!(secrets, Ok(vec![rules.parse_secret("RRBG").unwrap(); 2]));
}

#[test]
fn a_colour_looks_like_its_name_in_any_order() {
    let named = tints(&rules(NAMES));
    let lettered = tints(&rules("4 pegs, 3 colours (KBR)"));
    assert_eq!(lettered, [named[4], named[2], named[0]]);
    assert!(named[4].is_dark() && !named[5].is_dark());
}
