//! Strategy files, good and bad.

use crate::common::{code, rules};
use enigmi_mastermind::{Constraints, Job, OneStep, Search, Strategy};

/// As version 0.1.0 wrote it.
const RELEASED: &str = r#"{"format": "enigmi-strategy", "version": 1,
"rules": {"pegs": 2, "colors": 3, "repeats": true, "symbols": "RGB"},
"part": {"share":"1/1","finished":true,"consistent":false,"max_guesses":null},
"root": {"guess": "RG", "replies": {
 "0-0": {"guess": "BB"},
 "0-1": {"guess": "GB", "replies": {
  "0-1": {"guess": "BR"}}},
 "0-2": {"guess": "GR"},
 "1-0": {"guess": "RB", "replies": {
  "0-0": {"guess": "GG"},
  "0-1": {"guess": "BG"},
  "1-0": {"guess": "RR"}}}}}}
"#;

const TWO_BY_TWO: &str = r#"{"root": {"guess": "11", "replies": {
  "0-0": {"guess": "22"},
  "1-0": {"guess": "12", "replies": {"0-2": {"guess": "21"}}}}},
"rules": {"pegs": 2, "colors": 2}, "version": 1, "format": "enigmi-strategy"}"#;

fn with_claim(claim: &str) -> String {
    TWO_BY_TWO.replace("\"version\"", &format!("\"proven\": {claim}, \"version\""))
}

#[test]
fn a_released_file_is_written_back_as_it_was_but_for_its_version() {
    let strategy: Strategy = RELEASED.parse().unwrap();
    assert_eq!(
        strategy.to_string(),
        RELEASED.replace(r#""version": 1"#, r#""version": 2"#)
    );
}

#[test]
fn a_file_reads_back_whatever_its_symbols() {
    let rules = rules("3x5 (\"\\é<#), no repeats");
    let built = OneStep::Entropy.build(&rules, Constraints::new(), &Job::new());
    let strategy = built.unwrap();
    assert_eq!(Strategy::from_json(&strategy.to_json()), Ok(strategy));
}

#[test]
fn keys_come_in_any_order() {
    let strategy = Strategy::from_json(TWO_BY_TWO).unwrap();
    assert_eq!(strategy.verify().unwrap().histogram(), [1, 2, 1]);
}

#[test]
fn serde_reads_and_writes_the_same_document() {
    let claimed = with_claim(r#"{"opening": null, "consistent": true, "max_guesses": 3}"#);
    for text in [RELEASED, TWO_BY_TWO, &claimed] {
        let file = Strategy::from_json(text).unwrap().to_json();
        let strategy: Strategy = serde_json::from_str(text).unwrap();
        assert_eq!(strategy.to_json(), file);
        let document: serde_json::Value = file.parse().unwrap();
        assert_eq!(serde_json::to_value(&strategy).unwrap(), document);
    }
}

#[test]
fn a_proof_is_saved_with_its_scope() {
    let rules = rules("3x3");
    let constraints = Constraints::new().opening(Some(code(&rules, "111")));
    let search = Search::try_new(&rules, constraints, &Job::new()).unwrap();
    search.prove(&Job::new()).unwrap();
    let file = search.best().to_json();
    let scope = r#""proven": {"opening": "111", "consistent": false, "max_guesses": null},"#;
    assert_eq!(file.lines().nth(2), Some(scope));
    let strategy = Strategy::from_json(&file).unwrap();
    assert_eq!(strategy.proven_within(), Some(constraints));
}

#[test]
fn a_claim_that_is_no_scope_is_ignored() {
    let deep = "[".repeat(500) + &"]".repeat(500);
    for claim in [
        "true",
        "null",
        "1e999",
        "[null, false, null]",
        &deep,
        r#"1, "proven": 2"#,
        r#"{"consistent": false}"#,
        r#"{"opening": "22", "consistent": false, "max_guesses": null}"#,
        r#"{"opening": "999", "consistent": false, "max_guesses": null}"#,
        r#"{"opening": null, "consistent": false, "max_guesses": null, "by": "me"}"#,
    ] {
        let strategy = Strategy::from_json(&with_claim(claim)).unwrap();
        assert_eq!(strategy.proven_within(), None, "{claim}");
    }
}

#[test]
fn verify_names_the_first_secret_that_is_missed() {
    let with_gaps = TWO_BY_TWO.replace("\"21\"", "\"22\"").replace("0-0", "0-1");
    let strategy = Strategy::from_json(&with_gaps).unwrap();
    let message = strategy.verify().unwrap_err().to_string();
    assert_eq!(
        message,
        "the strategy fails on the secret 21: it has no guess after 11=1-0 12=0-2 22=1-0"
    );
}

#[test]
fn faults_are_placed_and_named() {
    let way_down = r#"{"guess": "11", "replies": {"0-0": "#.repeat(9999);
    let deep = way_down + r#"{"guess": "22"}"# + &"}}".repeat(9999);
    for (from, to, line, cause) in [
        ("\"22\"", "\"23\"", 2, "'3' is not one of the symbols 12"),
        ("\"21\"", "21", 3, "expected a string"),
        ("0-2", "1-2", 3, "more than the 2 pegs"),
        ("1-0", "0-0", 3, "listed twice"),
        (
            "\"12\", \"replies\"",
            "\"12\", \"replys\"",
            3,
            "unknown field `replys`",
        ),
        ("\"pegs\": 2", "\"pegs\": 20", 4, "2 to 8 pegs"),
        ("\"version\": 1", "\"version\": 3", 4, "newer enigmi"),
        ("enigmi-strategy\"}", "enigmi", 4, "ends before"),
        ("enigmi-strategy", "other", 4, "the format is \"other\""),
        ("{\"guess\": \"22\"}", &deep, 2, "63 guesses deep"),
    ] {
        let text = TWO_BY_TWO.replace(from, to);
        let error = Strategy::from_json(&text).unwrap_err();
        assert_eq!(error.line, line, "{from}: {error}");
        assert!(error.cause.contains(cause), "{from}: {error}");
    }
}

#[test]
fn serde_refuses_the_same_faults() {
    for (from, to, cause) in [
        ("BB", "BX", "bad guess"),
        ("0-2", "0-1", "listed twice"),
        ("\"version\": 1", "\"version\": 3", "newer enigmi"),
        ("\"format\"", "\"form\"", "missing field `format`"),
        ("\"part\"", "\"version\": 1, \"part\"", "duplicate field"),
    ] {
        let error = serde_json::from_str::<Strategy>(&RELEASED.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(cause), "{from}: {error}");
    }
}
