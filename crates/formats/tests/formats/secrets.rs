//! Secrets in a table, and cells whose value was lost.

use enigmi_formats::{ReadError, Source, flip, mastermind, sherlock};
use enigmi_mastermind::Rules;

fn read_under(rules: &Rules, text: &str, pad_zeros: bool) -> Result<String, ReadError> {
    let codes = mastermind::read_secrets(&Source::new("file", text), rules, pad_zeros)?;
    let spelt: Vec<String> = codes.into_iter().map(|code| rules.spell(code)).collect();
    Ok(spelt.join(" "))
}

fn read(text: &str) -> Result<String, ReadError> {
    read_under(&Rules::default(), text, false)
}

fn place(error: ReadError) -> (usize, usize) {
    (error.place.line, error.place.column)
}

#[test]
fn the_column_of_codes_is_found() {
    for text in [
        "id,secret\n1,84542\n2,00123\n",
        "Secret;Guesses\r\n84542;5\r\n00123;1\r\n",
        "id\tcode\n10001\t84542\n10002\t00123",
        "0,84542\n1,00123",
        ",secret\n0,84542\n1,00123",
        "set by,secret,remark\n\"Class 2, row 1\",=\"84542\",\nClass 3,00123,an easy one",
        "first,84542\nsecond,00123",
        "1. 84542\n2. 00123",
        "game,p1,p2,p3,p4,p5\n1,8,4,5,4,2\n2,0,0,1,2,3",
        "Round one\nid,secret\n1,84542\n2,00123\n",
    ] {
        assert_eq!(read(text).as_deref(), Ok("84542 00123"), "{text:?}");
    }
}

#[test]
fn the_choice_of_a_column_is_told() {
    let source = Source::new("file", "id,secret\n1,84542");
    mastermind::read_secrets(&source, &Rules::default(), false).unwrap();
    assert_eq!(source.take_notes()[1], "file: read only column 2 of 2");
}

#[test]
fn columns_that_all_hold_codes_are_all_read() {
    let table = "round one,round two\n84542,00123\n71443,55555";
    assert_eq!(read(table).as_deref(), Ok("84542 00123 71443 55555"));
    assert_eq!(read("1 2 3 4 5\n2 2 3 4 5").as_deref(), Ok("12345 22345"));
    assert_eq!(
        read("84542,00123\n71443").as_deref(),
        Ok("84542 00123 71443")
    );
}

#[test]
fn headings_may_be_made_of_symbols() {
    let rules = Rules::new(3, 16).unwrap();
    let table = "id,code\n1,0AF\n2,BEE";
    assert_eq!(read_under(&rules, table, false).as_deref(), Ok("0AF BEE"));
}

#[test]
fn a_damaged_table_is_refused_at_its_fault() {
    for (text, fault) in [
        ("id,secret\n1,84542\n2,123", (3, 3)),
        ("id,secret\n1,84542\n2,", (3, 3)),
        ("id,secret\n1,84542\n2", (3, 1)),
        ("id,secret\n1,84542\n2,00123,71443", (3, 9)),
        ("name,secret\nfirst,8454\nsecond,00123", (2, 7)),
        ("84542,0012x\n71443,5555", (1, 11)),
        ("84542 oops", (1, 7)),
        ("1 2 3 4 5 6\n2 2 3 4 5 6", (1, 1)),
    ] {
        assert_eq!(read(text).map_err(place), Err(fault), "{text:?}");
    }
    let padded = read_under(&Rules::default(), "id,secret\n1,84542\n2,123", true);
    assert_eq!(padded.as_deref(), Ok("84542 00123"));
}

#[test]
fn a_lost_value_is_no_title_and_no_comment() {
    for lost in [
        "#N/A",
        "#REF!",
        "#DIV/0!",
        "#WERT!",
        "#¿NOMBRE?",
        "#NV",
        "Err:502",
        "NaN",
        "NULL",
    ] {
        let error = read(&format!("secret\n{lost}\n10123")).unwrap_err();
        assert_eq!(
            error.cause,
            format!("{lost} stands where a secret was lost")
        );
        assert_eq!(place(error), (2, 1));
        let in_a_table = read(&format!("first,{lost}\nsecond,10123"));
        assert_eq!(in_a_table.map_err(place), Err((1, 7)), "{lost}");

        let board = flip::read_board(
            &Source::new("file", format!("{lost}\nWB")),
            flip::Numbering::default(),
        );
        assert_eq!(board.unwrap_err().place.line, 1, "{lost}");
        let instance = sherlock::read_instance(&Source::new("file", format!("{lost}\n1 1 1\nJ")));
        assert_eq!(instance.unwrap_err().place.line, 1, "{lost}");
    }
    assert_eq!(
        read("None of these repeat\n#1!\n10234").as_deref(),
        Ok("10234")
    );
}
