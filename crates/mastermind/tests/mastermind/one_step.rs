//! The one-step strategies against published totals and their plain twin.
//!
//! Totals are M. Magruder's (github.com/mikemag/Mastermind), but for the entropy and no-repeats rows, which come from
//! a separate scalar program. The histogram of `first` is that of S. Tatham's Guess.

use crate::common::{cancelled, code, rules};
use enigmi_mastermind::OneStep::{self, Entropy, ExpectedSize, First, Knuth, MostParts};
use enigmi_mastermind::{Constraints, Job, Rules, Stopped, Vectors, plain};

#[test]
fn published_totals() {
    for (size, kind, opening, total, worst) in [
        ("4x6", First, None, 7471, 9),
        ("4x6", Knuth, None, 5801, 5),
        ("4x6", MostParts, None, 5668, 6),
        ("4x6", ExpectedSize, None, 5696, 6),
        ("4x6", Entropy, None, 5722, 6),
        ("4x7", Knuth, None, 11613, 6),
        ("4x10", Knuth, None, 58103, 7),
        ("4x10, no repeats", Knuth, None, 27139, 7),
        ("5x8", Knuth, Some("11223"), 183775, 7),
        ("5x8", MostParts, Some("11223"), 181834, 8),
        ("5x10", Knuth, Some("01234"), 626555, 8),
        ("5x10", Entropy, Some("00123"), 610601, 8),
    ] {
        let rules = rules(size);
        let constraints = Constraints::new().opening(opening.map(|text| code(&rules, text)));
        let strategy = kind.build(&rules, constraints, &Job::new()).unwrap();
        let summary = strategy.verify().unwrap();
        assert_eq!(summary.total(), total, "{kind} at {rules}");
        assert_eq!(summary.worst(), worst, "{kind} at {rules}");
        if kind == First {
            assert_eq!(summary.histogram(), [1, 4, 25, 108, 305, 602, 196, 49, 6]);
        }
    }
}

#[test]
fn every_vector_level_builds_the_plain_tree() {
    let with_repeats = ["2x2", "2x16", "3x9", "4x5", "5x4", "6x3", "7x2", "8x2"].map(rules);
    let without =
        ["2x2", "3x9", "4x6", "5x5", "6x6"].map(|size| rules(&format!("{size}, no repeats")));
    let free = Constraints::new();
    for rules in with_repeats.iter().chain(&without) {
        let odd_opening = rules.nth_code(rules.code_count() * 5 / 7);
        for constraints in [free, free.consistent(true), free.opening(odd_opening)] {
            for &kind in OneStep::ALL {
                compare_with_plain(kind, rules, constraints);
            }
        }
    }
}

fn compare_with_plain(kind: OneStep, rules: &Rules, constraints: Constraints) {
    let expected = plain::one_step(kind, rules, constraints);
    for vectors in Vectors::available() {
        let job = Job::new().with_vectors(vectors);
        let built = kind.build(rules, constraints, &job).unwrap();
        assert!(
            built == expected,
            "{kind} at {rules} with {constraints:?} on {vectors}"
        );
    }
}

#[test]
fn a_cancelled_build_stops() {
    let built = Entropy.build(&rules("4x6"), Constraints::new(), &cancelled());
    assert_eq!(built, Err(Stopped.into()));
}

#[test]
fn each_rule_has_one_name() {
    for &kind in OneStep::ALL {
        assert_eq!(kind.to_string().parse(), Ok(kind));
        assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
    }
    assert_eq!(
        "best".parse::<OneStep>().unwrap_err().to_string(),
        "the one-step rules are first, knuth, most-parts, expected-size, entropy"
    );
}
