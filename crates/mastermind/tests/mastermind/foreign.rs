//! Codes and replies that were made under other rules.

use crate::common::{code, rules, turns};
use enigmi_mastermind::{
    Advisor, Code, Constraints, FnPlayer, ForeignCode, Job, Node, OneStep, Rules, Search, Secret,
    Strategy, StrategyError, Turn,
};

/// Rules, a code that is not theirs, and why.
fn cases() -> Vec<(Rules, Code, ForeignCode)> {
    let length = |found| ForeignCode::Length { pegs: 4, found };
    let color = ForeignCode::Color { peg: 2, colors: 6 };
    let repeat = ForeignCode::Repeat { peg: 1 };
    let case = |own, other, text, why| (rules(own), code(&rules(other), text), why);
    vec![
        case("4x6", "5x10", "98765", length(5)),
        case("4x6", "5x10", "01230", length(5)),
        case("4x6", "3x6", "123", length(3)),
        case("4x6", "4x16", "01FF", color),
        case("4x6, no repeats", "4x6", "1123", repeat),
    ]
}

#[test]
fn a_code_stays_valid_with_more_colours() {
    let small = rules("4x6");
    let large = rules("4x7");
    assert!(small.codes().all(|code| large.allows(code)));
    assert_eq!(code(&small, "1236"), code(&large, "1236"));
}

#[test]
fn it_is_not_scored() {
    for (rules, foreign, why) in cases() {
        let own = code(&rules, "1234");
        assert_eq!(rules.check(foreign), Err(why));
        assert!(!rules.allows(foreign));
        assert_eq!(rules.score(own, foreign), Err(why));
        assert_eq!(rules.score(foreign, own), Err(why));
        assert_eq!(rules.score(foreign, foreign), Err(why));
        assert_eq!(rules.split(&[own], foreign), Err(why));
        assert_eq!(rules.split(&[foreign], own), Err(why));
        assert_eq!(rules.spell(foreign).chars().count(), foreign.pegs());
    }
}

#[test]
fn no_code_fits_a_turn_with_it() {
    for (rules, foreign, why) in cases() {
        let own = code(&rules, "1234");
        let mut turns = turns(&rules, "1234=1-1");
        let left = rules.remaining(&turns, &Job::new()).unwrap().len();
        let reply = rules.reply(0, 0).unwrap();
        turns.push(Turn {
            guess: foreign,
            reply,
        });

        assert_eq!(rules.remaining(&turns, &Job::new()).unwrap(), []);
        assert_eq!(
            rules.remaining_after_each(&turns, &Job::new()).unwrap(),
            [left, 0]
        );
        let job = Job::new();
        assert_eq!(rules.most_evasive_reply(&turns, own, &job), Err(why.into()));
        assert_eq!(
            rules.most_evasive_reply(&[], foreign, &job),
            Err(why.into())
        );
        let conflict = rules.conflict(&turns, &Job::new()).unwrap().unwrap();
        assert_eq!(conflict.rows, [1]);
        assert_eq!(conflict.corrections, []);

        let advisor = Advisor::new(&rules, &Job::new());
        assert_eq!(advisor.advise(&turns), Err(why.into()));
        assert_eq!(advisor.appraise(&turns, own), Err(why.into()));
        assert_eq!(advisor.appraise(&[], foreign), Err(why.into()));
    }
}

#[test]
fn it_ends_a_game() {
    for (rules, foreign, why) in cases() {
        let own = code(&rules, "1234");
        let mut stubborn = FnPlayer::new(|_| Some(foreign));
        for secret in [own, foreign] {
            assert_eq!(Secret::new(secret).play(&rules, &mut stubborn), Err(why));
        }
        let recorded = Strategy::from_player(&rules, &mut stubborn, 9, &Job::new());
        assert_eq!(recorded, Err(why.into()));
        assert_eq!(
            Strategy::from_root(&rules, Node::leaf(foreign)),
            Err(why.into())
        );

        let strategy = Search::try_new(&rules, Constraints::new(), &Job::new())
            .unwrap()
            .best();
        let failure = strategy.solve(Secret::new(foreign)).unwrap_err();
        assert!(failure.to_string().ends_with(&why.to_string()));
    }
}

#[test]
fn it_is_no_opening() {
    for (rules, foreign, why) in cases() {
        let fixed = Constraints::new().opening(Some(foreign));
        assert_eq!(fixed.check(&rules), Err(why));
        assert_eq!(
            Search::try_new(&rules, fixed, &Job::new()).err(),
            Some(why.into())
        );
        let build = |constraints| OneStep::Knuth.build(&rules, constraints, &Job::new());
        assert_eq!(build(fixed), Err(why.into()));
        let strategy = build(Constraints::new()).unwrap();
        assert_eq!(
            Search::resume(strategy, fixed, &Job::new()).err(),
            Some(why.into())
        );
    }
}

#[test]
fn a_reply_from_other_rules_is_refused() {
    let rules = rules("4x6");
    let guess = code(&rules, "1234");
    for text in ["5-0", "3-1", "0-8"] {
        let reply = text.parse().unwrap();
        let why = ForeignCode::Reply { pegs: 4, reply };
        let turns = [Turn { guess, reply }];
        assert_eq!(rules.check_turns(&turns), Err(why));
        assert_eq!(
            rules.conflict(&turns, &Job::new()).unwrap().unwrap().rows,
            [0]
        );
        assert_eq!(
            rules.most_evasive_reply(&turns, guess, &Job::new()),
            Err(why.into())
        );
        assert_eq!(
            Advisor::new(&rules, &Job::new()).advise(&turns),
            Err(why.into())
        );
        let root = Node::new(guess, [(reply, Node::leaf(guess))]);
        assert_eq!(
            Strategy::from_root(&rules, root),
            Err(StrategyError::Foreign(why))
        );
    }
}
