//! Boards as books and judges print them, and pairs of nimbers.

use enigmi_flip::Position;
use enigmi_formats::flip::{Numbering, Origin, map_pairs, read_board};
use enigmi_formats::{ReadError, Source};

fn read(text: &str, numbering: Numbering) -> Result<Position, ReadError> {
    read_board(&Source::new("file", text), numbering)
}

fn whites(text: &str, numbering: Numbering) -> Vec<(usize, usize)> {
    read(text, numbering).unwrap().white_coins(100).unwrap()
}

#[test]
fn a_drawing_counts_from_any_corner_and_a_list_from_zero() {
    for (origin, coin) in [
        (Origin::BottomLeft, (1, 2)),
        (Origin::TopLeft, (1, 1)),
        (Origin::BottomRight, (3, 2)),
        (Origin::TopRight, (3, 1)),
    ] {
        assert_eq!(whites("HTT\nTTT", Numbering::new(origin, false)), [coin]);
        assert_eq!(
            whites("size 3 2\n0-1 1", Numbering::new(origin, true)),
            [(1, 2), (2, 2)]
        );
    }
    let past_the_end = read("size 3 2\n3 1", Numbering::new(Origin::default(), true));
    assert!(
        past_the_end
            .unwrap_err()
            .cause
            .contains("columns are 0 to 2")
    );
    let zero = read("size 3 2\n0 1", Numbering::default()).unwrap_err();
    assert!(zero.help.unwrap().to_string().contains("from_zero"));
}

#[test]
fn a_size_may_stand_above_a_drawing() {
    let ten = format!("10 10\n{}1000000000", "0000000000\n".repeat(9));
    for (text, coins) in [
        ("2 3\nHTT\nTTH", &[(3, 1), (1, 2)][..]),
        ("3 2\n1 0 0\n0 0 1", &[(3, 1), (1, 2)]),
        ("size 3 2\nWBB\nBBW", &[(3, 1), (1, 2)]),
        ("3x2\n100\n001", &[(3, 1), (1, 2)]),
        ("2 2\n1 0\n0 1", &[(2, 1), (1, 2)]),
        ("2\n10\n01", &[(2, 1), (1, 2)]),
        ("4\nTTHT", &[(3, 1)]),
        ("1 1\nH", &[(1, 1)]),
        (&ten, &[(1, 1)]),
        // These have no size line.
        ("1 2 3 4\nT H T T", &[(2, 1)]),
        ("T H T T\n1 2 3 4", &[(2, 1)]),
        ("W\nW", &[(1, 1), (1, 2)]),
        ("1 1\n1 1", &[(1, 1), (2, 1), (1, 2), (2, 2)]),
        ("10 01\n00 00", &[(1, 2), (4, 2)]),
    ] {
        assert_eq!(whites(text, Numbering::default()), coins, "{text}");
    }
}

#[test]
fn a_wrong_size_and_two_readings_are_refused() {
    for (text, cause) in [
        ("2 4\nHTH\nTTH", "which has 2 rows of 3 coins"),
        ("3 3\nHTH\nTTH", "not the size"),
        ("size 2 3\nHTH\nTTH", "not the size"),
        ("3\nHTH\nTTH", "not the size"),
        ("10\n101", "this row has 3 coins"),
        ("10 10\n11 11", "could be a drawing, or the coordinates"),
        ("10,1\n1,11", "could be a drawing, or the coordinates"),
        ("1 2\n1 1", "could be a drawing, or the coordinates"),
        ("3 5\n2 4", "has no size"),
        ("1\n1", "could be the size of the board, or a white coin"),
        ("3 5", "has no size"),
    ] {
        let error = read(text, Numbering::default()).unwrap_err();
        assert!(error.cause.contains(cause), "{text}: {error}");
    }
}

#[test]
fn pairs_come_with_or_without_their_number() {
    let products = |text: &str| map_pairs(&Source::new("file", text), |a, b| Ok((a * b).0));
    for text in ["2\n2 3\n8 8\n", "2 3\n8 8", "a,b\r\n2,3\r\n8,8\r\n"] {
        assert_eq!(products(text), Ok(vec![1, 13]));
    }
    for (text, line, cause) in [
        ("", 1, "no numbers"),
        ("3\n2 3\n8 8\n", 3, "ends after 2 pairs"),
        ("1\n2 3\n8 8\n", 3, "more follows"),
        ("2 3\n1,000\n", 2, "one number"),
        ("2 3\n8\n", 2, "two numbers"),
        ("2 3\n8 -8\n", 2, "negative"),
    ] {
        let error = products(text).unwrap_err();
        assert!(
            error.place.line == line && error.cause.contains(cause),
            "{error}"
        );
    }
}
