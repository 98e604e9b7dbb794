//! Values along a line. The tables are from CGSuite's tests, T. Ferguson's *Game Theory* and the OEIS.

use std::ops::ControlFlow::Continue;

use enigmi_flip::{Error, Job, Line, Nimber, Rule, RuleError, plain};

fn line(rule: &str, length: usize) -> Line {
    Line::new(&rule.parse().unwrap(), length, &Job::new()).unwrap()
}

fn values(rule: &str, length: usize) -> Vec<Nimber> {
    line(rule, length).values().collect()
}

#[test]
fn published_tables() {
    for row in [
        "turtles 1 2 3 4 5 6",
        "twins 0 1 2 3 4 5",
        "mock-turtles 1 2 4 7 8 11 13 14 16 19 21 22 25 26 28 31",
        "moebius 1 2 4 8 16 31 32 64 103 128 171 213 256 301 342 439 475 494 512 558",
        "mogul 1 2 4 8 16 32 64 127 128 256 512 911 1024 1459 1749 1897 2048 2518 2787 2874",
        "motley 1 2 4 8 16",
        "triplets 0 0 1 2 4 7 8 11 13 14 16 19",
        "ruler 1 2 1 4 1 2 1 8 1 2 1 4 1 2 1 16",
        "turning-turtles 1 2 3 4 5 6",
        "subtract:1,3,4 1 0 1 2 3 2 0 1 0 1 2 3 2 0",
        "subtract:squares 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0",
        "sympler 1 0 0 0 0 0 0 0 0 0",
        "at-most:8 1 2 4 8 16 32 64 128 255 256 512 1024 2048 3855 4096 8192 13107 16384 21845 27306 32768 38506 \
         65536 71576 92115 101470 131072 138406 172589 240014 262144 272069 380556 524288 536169 679601 847140 \
         1048576 1072054 1258879 1397519 2005450 2097152 2121415 2496892 2738813 3993667 4194304 4241896 4617503 \
         5821704 7559873 8388608 8439273 8861366 11119275 11973252 13280789 16777216 16844349 17102035 19984054 \
         21979742",
        "grunt 0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3",
    ] {
        let (rule, table) = row.split_once(' ').unwrap();
        let expected: Vec<Nimber> = table
            .split(' ')
            .map(|value| value.parse().unwrap())
            .collect();
        assert_eq!(values(rule, expected.len()), expected, "{rule}");
    }
}

#[test]
fn shortcuts_match_the_general_method() {
    let others = [
        "at-most:1",
        "exactly:1",
        "at-most:6",
        "exactly:5",
        "exactly:16",
        "at-most:16",
        "exactly:3,span:7",
        "lengths:2-",
        "squares+primes",
        "ruler+turtles+subtract:2-9",
        "sym+patterns:x.xx,xxx+turnips",
    ];
    let named = Rule::catalogue().map(|(rule, _)| rule);
    let others = others.map(|text| text.parse().unwrap());
    for rule in named.chain(others) {
        let length = (1..=rule.limit().min(1500))
            .take_while(|&length| rule.moves_at(length) < 300_000)
            .last()
            .unwrap();
        let line = Line::new(&rule, length, &Job::new()).unwrap();
        let expected = plain::values(&rule, length).unwrap();
        assert!(line.values().eq(expected), "{rule}");

        let mut moves = 0;
        _ = line.options(length, |_, _| {
            moves += 1;
            Continue::<()>(())
        });
        assert_eq!(moves, rule.moves_at(length), "{rule}");
    }
    assert_eq!(Rule::catalogue().count(), 28);
}

#[test]
fn a_period_is_reported_only_once_proven_and_then_holds() {
    for rule in [
        "lengths:1,3,4",
        "lengths:2",
        "lengths:2,5,9",
        "lengths:1-6",
        "at-most:3,span:5",
        "exactly:2,span:4",
        "at-most:1",
        "subtract:1,3,4",
        "subtract:2,4,7",
        "patterns:xx.x,x..x",
        "lengths:3+subtract:2",
    ] {
        let periods: Vec<_> = (0..300)
            .filter_map(|length| line(rule, length).period(&Job::new()).unwrap())
            .collect();
        let period = periods[0];
        assert!(periods.iter().all(|&other| other == period), "{rule}");

        let values = values(rule, 3000);
        let repeats = |start: usize, length: usize| {
            let tail = &values[start - 1..];
            tail.starts_with(&tail[length..])
        };
        assert!(repeats(period.start, period.length), "{rule}");
        if period.start > 1 {
            assert!(!repeats(period.start - 1, period.length), "{rule}");
        }
        for shorter in 1..period.length {
            assert!(!repeats(1000, shorter), "{rule}");
        }
    }
    // Both look periodic at first.
    assert_eq!(line("grunt", 13).period(&Job::new()).unwrap(), None);
    assert_eq!(line("lengths:1,50", 40).period(&Job::new()).unwrap(), None);
}

#[test]
fn limits_are_refused_at_once_and_values_never_wrap() {
    assert_eq!(line("motley", 64).values().last().unwrap().0, 1 << 63);
    for (rule, _) in Rule::catalogue() {
        let line = Line::new(&rule, rule.limit() + 1, &Job::new());
        assert!(matches!(line, Err(Error::TooLong { .. })), "{rule}");
    }
}

#[test]
fn rules_are_read_as_typed_and_mistakes_are_named() {
    assert_eq!(
        " Mock Turtles".parse::<Rule>().unwrap().to_string(),
        "mock-turtles"
    );
    let untidy = values("lengths: 4, 1, 3-4, squares", 50);
    assert_eq!(untidy, values("lengths:1,3,4,9,16,25,36,49", 50));
    for (typo, meant) in [
        ("sqares", "squares"),
        ("mobius", "moebius"),
        ("length:1,2", "lengths:1,3-5"),
        ("atmost:3", "at-most:4"),
    ] {
        assert_eq!(
            typo.parse::<Rule>(),
            Err(RuleError::Unknown {
                name: typo.into(),
                suggestion: Some(meant)
            })
        );
    }
    for bad in [
        "",
        "lengths:",
        "lengths:0",
        "lengths:5-3",
        "at-most:0",
        "exactly:17",
        "exactly:3,span:2",
        "at-most:2,5",
        "ruler:3",
        "patterns:",
        "patterns:xx.",
        "patterns:x,,x",
        "patterns:xox",
        "subtract:0",
        "twins+",
        "+twins",
        "twins+rulr",
        "rugs",
    ] {
        assert!(bad.parse::<Rule>().is_err(), "{bad}");
    }
}

#[test]
fn a_subtraction_game_has_its_period() {
    let period = line("subtract:1,3,4", 32)
        .period(&Job::new())
        .unwrap()
        .unwrap();
    assert_eq!((period.start, period.length), (1, 7));
}

#[test]
fn one_game_under_several_names() {
    for names in [
        ["lengths:1,3", "patterns:x,XXX"],
        ["lengths:1,3", "lengths:+1 + lengths:3"],
        ["turtles", "twins+lengths:1"],
        ["exactly:2,span:3", "patterns:..xx+patterns:x·x,xx"],
        ["ruler", "odd+even"],
    ] {
        let [one, other] = names.map(|name| name.parse::<Rule>().unwrap());
        assert_eq!(one.moves_at(40), other.moves_at(40), "{other}");
        assert_eq!(values(names[0], 200), values(names[1], 200), "{other}");
    }
    let strips: Rule = "squares+cubes".parse().unwrap();
    assert_eq!(strips.limit(), Rule::LONGEST_LINE);
}

#[test]
fn a_rule_from_a_function_is_checked_once() {
    let twins = |last: usize| (1..last).chain(1..last).map(|other| [other]).collect();
    let own = Rule::from_fn("my twins", 30, twins).unwrap();
    assert_eq!(
        (own.to_string().as_str(), own.limit(), own.moves_at(9)),
        ("my twins", 30, 8)
    );
    let line = Line::new(&own, 30, &Job::new()).unwrap();
    assert!(line.values().eq(values("twins", 30)));
    assert!(Line::new(&own, 31, &Job::new()).is_err());

    for (others, coin) in [(vec![0], 0), (vec![3], 3), (vec![1, 1], 1)] {
        let moves_at = |last| Vec::from_iter((last == 3).then(|| others.clone()));
        assert_eq!(
            Rule::from_fn("bad", 5, moves_at),
            Err(RuleError::Move { last: 3, coin })
        );
    }
    let endless = Rule::from_fn("long", usize::MAX, |last| vec![1..last, 0..0]);
    assert!(matches!(endless, Err(RuleError::TooManyMoves(_))));
    assert_eq!(
        Rule::from_fn("twins", 5, twins),
        Err(RuleError::NameTaken("twins".into()))
    );
}
