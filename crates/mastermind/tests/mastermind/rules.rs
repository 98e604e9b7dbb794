//! Codes, replies and the plain scorer.

use crate::common::{code, rules};
use enigmi_mastermind::{CodeError, Reply, ReplyError, Rules, RulesError};

#[test]
fn scores_that_public_programs_have_got_wrong() {
    for (secret, guess, reply) in [
        ("84542", "47236", "0-2"),
        ("84542", "71443", "1-1"),
        ("1234", "1122", "1-1"),
        ("0145", "1123", "1-0"),
        ("6684", "8468", "0-3"),
        ("6684", "8466", "0-4"),
        ("3632", "6326", "0-3"),
    ] {
        let rules = Rules::new(secret.len(), 10).unwrap();
        let secret = code(&rules, secret);
        let guess = code(&rules, guess);
        let reply = rules.parse_reply(reply).unwrap();
        assert_eq!(
            rules.score(secret, guess),
            Ok(reply),
            "{secret:?} {guess:?}"
        );
        assert_eq!(
            rules.score(guess, secret),
            Ok(reply),
            "{secret:?} {guess:?}"
        );
    }
}

#[test]
fn codes_come_in_order_and_read_back() {
    for (size, count, first, last) in [
        ("3x9", 729, "111", "999"),
        ("2x16", 256, "00", "FF"),
        ("4x10, no repeats", 5040, "0123", "9876"),
        ("8x2 (♠#)", 256, "♠♠♠♠♠♠♠♠", "########"),
    ] {
        let rules = rules(size);
        let codes: Vec<_> = rules.codes().collect();
        assert_eq!(codes.len(), count);
        assert_eq!(rules.code_count(), count as u64);
        assert_eq!(rules.spell(codes[0]), first);
        assert_eq!(rules.spell(codes[count - 1]), last);
        assert!(codes.is_sorted_by(|a, b| a < b));
        for (index, &code) in (0..).zip(&codes) {
            assert!(rules.allows(code));
            assert_eq!(rules.nth_code(index), Some(code));
            assert_eq!(rules.parse_code(&rules.spell(code)), Ok(code));
        }
        assert_eq!(rules.nth_code(count as u64), None);
    }
}

#[test]
fn rules_read_back_as_text_and_as_json() {
    let odd = Rules::with_repeats(3, 5, false)
        .unwrap()
        .with_symbols(")(x,\"");
    for rules in [Rules::default(), odd.unwrap()] {
        assert_eq!(rules.to_string().parse().as_ref(), Ok(&rules));
        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    }
    assert_eq!("4x6".parse(), Rules::new(4, 6));
    assert_eq!("9x2".parse::<Rules>(), Err(RulesError::Pegs(9)));
    for text in ["", "4", "4x", "x6", "4x6x2", "4x6 (", "4x6, repeats"] {
        assert_eq!(text.parse::<Rules>(), Err(RulesError::Syntax), "{text}");
    }
    assert!(serde_json::from_str::<Rules>(r#"{"pegs": 9, "colors": 2}"#).is_err());
}

#[test]
fn a_reply_reads_back_without_rules() {
    let reply: Reply = "1-2".parse().unwrap();
    assert_eq!(Ok(reply), Rules::default().reply(1, 2));
    let json = serde_json::to_string(&reply).unwrap();
    assert_eq!(json, r#""1-2""#);
    assert_eq!(serde_json::from_str::<Reply>(&json).unwrap(), reply);
    assert_eq!("300-0".parse::<Reply>(), Err(ReplyError::TooMany(8)));
}

#[test]
fn impossible_rules_are_refused() {
    assert_eq!(Rules::new(9, 2), Err(RulesError::Pegs(9)));
    assert_eq!(Rules::new(4, 17), Err(RulesError::Colors(17)));
    assert_eq!(Rules::new(8, 16), Err(RulesError::TooManyCodes(1 << 32)));
    assert_eq!(
        Rules::with_repeats(4, 3, false),
        Err(RulesError::TooFewColors { pegs: 4, colors: 3 })
    );
    assert_eq!(
        Rules::new(2, 2).unwrap().with_symbols("RR"),
        Err(RulesError::RepeatedSymbol('R'))
    );
    assert_eq!(
        Rules::new(2, 2).unwrap().with_symbols("R "),
        Err(RulesError::InvisibleSymbol(' '))
    );
}

#[test]
fn codes_and_replies_are_read_as_typed() {
    let rules = rules("3x4 (RGBb), no repeats");
    assert_eq!(rules.spell(rules.parse_code("rbB").unwrap()), "RbB");
    assert_eq!(
        rules.parse_code("RGBb"),
        Err(CodeError::Length { pegs: 3, found: 4 })
    );
    assert_eq!(
        rules.parse_code("RGr"),
        Err(CodeError::Repeat {
            peg: 2,
            symbol: 'r'
        })
    );
    for text in ["0-2", "0 2", "0,2", " 0 , 2 "] {
        assert_eq!(rules.parse_reply(text), rules.reply(0, 2));
    }
    assert_eq!(rules.parse_reply("2-2"), Err(ReplyError::TooMany(3)));
    assert_eq!(rules.parse_reply("2-1"), Err(ReplyError::LoneWhite));
    assert_eq!(rules.parse_reply("02"), Err(ReplyError::Syntax));
}
