//! Other secrets, other guesses and other replies, against the plain twins and the reference optima.

use crate::common::{on_threads, rules, total, turns};
use enigmi_mastermind::{
    Advisor, CodeError, Constraints, Filter, Job, OneStep, Replies, Rules, RulesError, Search,
    Strategy, Variant, plain,
};

const SECRETS: &str = "bat cat hat mat pat rat sat tab tap tar art arc car cap map ham";
const OTHERS: &str = "chm prs bah tat aaa smb";

fn words(text: &str) -> Option<Vec<String>> {
    Some(text.split_whitespace().map(String::from).collect())
}

fn listed(replies: Replies, possible: &str, allowed: Option<&str>) -> Result<Rules, RulesError> {
    let variant = Variant {
        replies,
        possible: words(possible),
        allowed: allowed.and_then(words),
        ..Variant::default()
    };
    Rules::of(&variant)
}

/// Every way of replying, with every way of choosing secrets and guesses.
fn small_games() -> Vec<Rules> {
    let mut games = Vec::new();
    for replies in [Replies::BlackWhite, Replies::Black, Replies::Slots] {
        for secrets in [
            "2x4",
            "3x3",
            "3x3, no leading zero in the secret",
            "3x4, no leading zero in the secret, no repeats in the secret",
            "3x4, no repeats, no leading zero in the secret",
            "4x2",
        ] {
            let mut variant: Variant = secrets.parse().unwrap();
            variant.replies = replies;
            games.push(Rules::of(&variant).unwrap());
            variant.allowed = words("");
            games.push(Rules::of(&variant).unwrap());
        }
        for (possible, allowed) in [
            (SECRETS, Some(OTHERS)),
            (SECRETS, Some("")),
            ("ab ba bc", None),
            ("ab", Some("")),
        ] {
            games.push(listed(replies, possible, allowed).unwrap());
        }
        let long = "aaaaab aaaaba aaabaa aabaaa abaaaa baaaaa aaaabb aaaaac caaaab";
        games.push(listed(replies, long, Some("abcabc")).unwrap());
    }
    games.dedup();
    games
}

fn optimum(rules: &Rules, constraints: Constraints) -> Option<u64> {
    let search = Search::try_new(rules, constraints, &Job::new()).unwrap();
    search.prove(&Job::new()).unwrap();
    search.is_proven().then(|| total(&search.best()))
}

fn fits(rules: &Rules, constraints: Constraints) -> bool {
    let search = Search::try_new(rules, constraints, &Job::new()).unwrap();
    search.fit(&Job::new()).unwrap();
    assert_ne!(search.fits(), search.lower_bound() == u64::MAX);
    let again = Search::resume(search.best(), constraints, &Job::new()).unwrap();
    assert_eq!(again.fits(), search.fits());
    search.fits()
}

#[test]
fn proofs_and_fits_match_brute_force() {
    let free = Constraints::new();
    for rules in small_games() {
        for uncapped in [
            free,
            free.consistent(true),
            free.opening(rules.nth_secret(0)),
        ] {
            for cap in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
                let constraints = uncapped.max_guesses(cap);
                let expected = plain::optimum(&rules, constraints);
                assert_eq!(
                    optimum(&rules, constraints),
                    expected,
                    "{rules} {constraints:?}"
                );
                assert_eq!(
                    fits(&rules, constraints),
                    expected.is_some(),
                    "{rules} {constraints:?}"
                );
            }
        }
    }
}

#[test]
fn the_fitter_agrees_with_the_prover_on_larger_games() {
    for (game, least_worst) in [
        ("4x4", 4),
        ("4x6", 5),
        ("5x4", 5),
        ("3x7", 6),
        ("4x5, a mark for each slot", 4),
    ] {
        let capped = |cap| Constraints::new().max_guesses(Some(cap));
        assert!(fits(&rules(game), capped(least_worst)), "{game}");
        assert!(!fits(&rules(game), capped(least_worst - 1)), "{game}");
        assert_eq!(
            optimum(&rules(game), capped(least_worst - 1)),
            None,
            "{game}"
        );
    }
}

#[test]
fn one_step_rules_match_their_plain_twins() {
    let larger = [
        "4x4, a mark for each slot",
        "4x4, black pegs only",
        "4x5, no leading zero in the secret",
    ];
    for rules in small_games().into_iter().chain(larger.map(rules)) {
        for &rule in OneStep::ALL {
            for constraints in [Constraints::new(), Constraints::new().consistent(true)] {
                let built = rule.build(&rules, constraints, &Job::new()).unwrap();
                assert!(
                    built == plain::one_step(rule, &rules, constraints),
                    "{rule} on {rules}"
                );
            }
        }
    }
}

/// From a separate plain solver.
#[test]
fn reference_optima() {
    for (game, expected) in [
        ("4x6, no repeats in the secret", 1435),
        ("4x5, no leading zero in the secret", 1910),
        ("3x6, black pegs only", 1280),
        ("4x4, black pegs only", 1301),
        ("4x5, a mark for each slot", 1888),
        ("4x6, a mark for each slot", 4211),
    ] {
        let search = Search::try_new(&rules(game), Constraints::new(), &Job::new()).unwrap();
        search.improve(15, &Job::new()).unwrap();
        search.prove(&Job::new()).unwrap();
        assert!(search.is_proven(), "{game}");
        assert_eq!(total(&search.best()), expected, "{game}");
    }
}

/// With a seventeenth colour that no code has, the table engine plays a game that the palettes also can.
#[test]
fn the_two_engines_agree() {
    let classic = rules("4x5");
    let mut variant = classic.variant();
    variant.colors = None;
    variant.symbols = Some("12345abcdefghijkl".to_owned());
    variant.possible = Some(classic.codes().map(|code| classic.spell(code)).collect());
    variant.allowed = words("");
    assert_eq!(
        optimum(&Rules::of(&variant).unwrap(), Constraints::new()),
        Some(2463)
    );
}

#[test]
fn a_search_does_not_depend_on_its_threads() {
    let best = || {
        let search = Search::try_new(
            &rules("5x4, a mark for each slot"),
            Constraints::new().max_guesses(Some(4)),
            &Job::new(),
        )
        .unwrap();
        search.improve(7, &Job::new()).unwrap();
        search.best()
    };
    assert!(on_threads(1, best) == on_threads(3, best));
}

#[test]
fn spare_matches_go_to_the_leftmost_pegs() {
    let rules = listed(
        Replies::Slots,
        "abbey erase crane",
        Some("speed eerie bobby"),
    )
    .unwrap();
    for (secret, guess, marks) in [
        ("abbey", "bobby", "YBGBG"),
        ("erase", "speed", "YBYYB"),
        ("crane", "eerie", "BBYBG"),
        ("abbey", "eerie", "YBBBB"),
    ] {
        let reply = rules
            .score(
                rules.parse_secret(secret).unwrap(),
                rules.parse_code(guess).unwrap(),
            )
            .unwrap();
        assert_eq!(reply.to_string(), marks);
        assert_eq!(marks.parse(), Ok(reply));
    }
    assert_eq!(rules.parse_secret("bobby"), Err(CodeError::NotPossible));
    assert_eq!(rules.parse_code("sober"), Err(CodeError::NotAllowed));
    assert!(rules.parse_reply("GGGGY").is_err() && rules.parse_reply("1-2").is_err());
}

#[test]
fn advice_keeps_to_the_possible_secrets() {
    let rules = rules("4x10, no repeats, no leading zero in the secret");
    let rows = turns(&rules, "1234=2-0 5678=0-0 1290=0-2");
    let advice = Advisor::new(&rules, &Job::new())
        .advise(&rows)
        .unwrap()
        .unwrap();
    assert_eq!(rules.spell(advice.best.guess), "9034");
    assert_eq!(rules.remaining(&rows, &Job::new()).unwrap().len(), 1);

    let distinct = crate::common::rules("4x10, no repeats in the secret");
    assert_eq!(
        distinct
            .remaining(&turns(&distinct, "1111=1-0"), &Job::new())
            .unwrap()
            .len(),
        2016
    );
}

#[test]
fn with_too_many_guesses_nothing_is_proven() {
    let rules = listed(
        Replies::Slots,
        "batched catched hatched latched matched patched",
        None,
    )
    .unwrap();
    assert!(!rules.has_few_guesses());
    let search =
        Search::try_new(&rules, Constraints::new().max_guesses(Some(3)), &Job::new()).unwrap();
    search.fit(&Job::new()).unwrap();
    search.prove(&Job::new()).unwrap();
    // The secrets alone take six guesses, but a guess such as this takes two.
    assert!(search.lower_bound() <= 12);
    let opening = Constraints::new().opening(rules.parse_code("cblmphd").ok());
    assert_eq!(
        total(
            &Search::try_new(&rules, opening, &Job::new())
                .unwrap()
                .best()
        ),
        12
    );
}

#[test]
fn a_file_holds_any_rules_with_their_lists() {
    let named = rules("3x3 (red,green,grey)");
    for rules in small_games().into_iter().chain([named]) {
        let strategy = OneStep::First
            .build(&rules, Constraints::new(), &Job::new())
            .unwrap();
        let file = strategy.to_json();
        assert!(file.contains("\"version\": 2,"), "{rules}");
        assert_eq!(Strategy::from_json(&file).as_ref(), Ok(&strategy), "{file}");
    }
}

#[test]
fn a_list_gives_its_pegs_and_symbols_and_names_its_odd_word() {
    let rules = listed(Replies::Slots, "ёжик Ёлка кожа", Some("")).unwrap();
    assert_eq!(
        (rules.pegs(), String::from_iter(rules.symbols())),
        (4, "ажиклоё".to_owned())
    );
    let greek = listed(Replies::Slots, "λόγος ΛΌΓΟΣ νόμος", Some("")).unwrap();
    assert_eq!(greek.secret_count(), 2);
    assert!(greek.parse_secret("ΝΌΜΟΣ").is_ok());
    assert_eq!(
        listed(Replies::Slots, "aaa", None).unwrap().secret_count(),
        1
    );
    let error = listed(Replies::Slots, "ab abc cab", None).unwrap_err();
    assert!(
        matches!(error, RulesError::Possible { index: 0, .. }),
        "{error}"
    );
}

#[test]
fn colours_may_have_names_and_a_comma_may_still_be_a_symbol() {
    let named = rules("3x4 (red,blue,black,green)");
    assert_eq!(String::from_iter(named.symbols()), "RBKG");
    for text in ["black red blue", "KRB", "bla, r, BLU", "k r blue"] {
        assert_eq!(
            named.spell(named.parse_code(text).unwrap()),
            "black red blue"
        );
    }
    assert_eq!(
        named.parse_code("bl red red").unwrap_err().to_string(),
        "\"bl\" could be blue or black"
    );
    assert_eq!(rules("2x3 (a,b)").symbols(), ['a', ',', 'b']);
    assert_eq!(rules("2x3 (a,b,c)").symbols(), ['a', 'b', 'c']);
}

#[test]
fn the_kinds_of_opening() {
    let kinds = |game: &str| {
        let rules = rules(game);
        let lowest = rules.kinds_of_opening(&Job::new()).unwrap();
        Vec::from_iter(lowest.into_iter().map(|code| rules.spell(code))).join(" ")
    };
    assert_eq!(kinds("4x6"), "1111 1112 1122 1123 1234");
    assert_eq!(kinds("4x10, no repeats"), "0123");
    assert_eq!(kinds("8x2"), "11111111 11111112 11111122 11111222 11112222");
    assert_eq!(
        kinds("2x10, no leading zero in the secret"),
        "00 01 10 11 12"
    );
}

#[test]
fn the_built_in_for_no_leading_zero() {
    let variant = Variant {
        filters: vec![Filter::NoLeadingZero],
        ..Variant::default()
    };
    let strategy = Strategy::built_in_for(&Rules::of(&variant).unwrap()).unwrap();
    let summary = strategy.verify().unwrap();
    assert_eq!(
        (summary.secrets(), summary.total(), summary.worst()),
        (90000, 537821, 8)
    );
    assert_eq!(
        Strategy::built_in_for(&rules("5x10, black pegs only")),
        None
    );
}
