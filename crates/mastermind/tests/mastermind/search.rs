//! The anytime search, its shares, and the built-in strategy.

use crate::common::{cancelled, code, on_threads, rules, total};
use enigmi_mastermind::{
    Constraints, Job, MergeError, OneStep, Search, SearchError, Stopped, Strategy, Vectors,
};

fn searched(search: Search, work: u64, job: &Job) -> Strategy {
    search.improve(work, job).unwrap();
    let strategy = search.best();
    assert_eq!(total(&strategy), search.total());
    strategy
}

#[test]
fn the_built_in_strategy_finds_every_secret_and_beats_the_record() {
    let summary = Strategy::built_in().verify().unwrap();
    assert_eq!(summary.secrets(), 100_000);
    assert_eq!(summary.total(), 603_435);
    assert_eq!(summary.worst(), 8);
}

#[test]
fn work_gives_one_result_on_any_vectors_threads_and_memory() {
    let search = || Search::try_new(&rules("5x6"), Constraints::new(), &Job::new()).unwrap();
    let expected = searched(search(), 11, &Job::new());
    for (threads, vectors) in (1..).zip(Vectors::available()) {
        let found = on_threads(threads, || {
            let Err(SearchError::TooLittleMemory(least)) = search().with_memory(0) else {
                panic!("no search runs in no memory")
            };
            let cramped = search().with_memory(least).unwrap();
            searched(cramped, 11, &Job::new().with_vectors(vectors))
        });
        assert!(found == expected, "{threads} threads on {vectors}");
    }
}

#[test]
fn more_work_is_never_worse_and_soon_beats_every_one_step_rule() {
    let job = Job::new();
    let free = Constraints::new();
    for rules in ["4x7", "4x8, no repeats", "6x3", "2x12", "8x2"].map(rules) {
        let total_after = |work| {
            total(&searched(
                Search::try_new(&rules, free, &Job::new()).unwrap(),
                work,
                &job,
            ))
        };
        let totals = [0, 1, 5, 31].map(total_after);
        assert!(totals.is_sorted_by(|a, b| a >= b), "{rules}: {totals:?}");
        for kind in [OneStep::MostParts, OneStep::Entropy] {
            let one_step = kind.build(&rules, free, &job).unwrap();
            assert!(totals[3] <= total(&one_step), "{rules}");
        }
    }
}

#[test]
fn a_game_of_few_replies_comes_within_a_thousandth_of_its_optimum() {
    const OPTIMUM: u64 = 10_076;
    let search = Search::try_new(&rules("3x12"), Constraints::new(), &Job::new()).unwrap();
    let found = total(&searched(search, 255, &Job::new()));
    assert!(found - OPTIMUM <= OPTIMUM / 1000, "{found}");
}

#[test]
fn a_guess_that_breaks_the_cap_at_low_effort_stays_in_the_race() {
    let capped = Constraints::new().max_guesses(Some(5));
    let search = Search::try_new(&rules("4x6"), capped, &Job::new()).unwrap();
    assert_eq!(total(&searched(search, 63, &Job::new())), 5626);
}

#[test]
fn a_resumed_search_loses_nothing() {
    let job = Job::new();
    let free = Constraints::new();
    let good = searched(
        Search::try_new(&rules("4x7"), free, &Job::new()).unwrap(),
        63,
        &job,
    );
    let resumed = Search::resume(good.clone(), free, &Job::new()).unwrap();
    assert!(total(&searched(resumed, 1, &job)) <= total(&good));

    let refusal = Search::resume(good, free.consistent(true), &Job::new()).unwrap_err();
    assert_eq!(refusal, SearchError::Inconsistent);
}

#[test]
fn a_stopped_search_holds_a_whole_strategy() {
    let search = Search::try_new(&rules("4x7"), Constraints::new(), &Job::new()).unwrap();
    assert_eq!(search.improve(63, &cancelled()), Err(Stopped));
    assert_eq!(total(&search.best()), search.total());
}

#[test]
fn constraints_hold() {
    let rules = rules("4x6");
    let opening = code(&rules, "1122");
    let capped = Constraints::new()
        .opening(Some(opening))
        .max_guesses(Some(5));
    assert_eq!(capped.fixed_opening(), Some(opening));
    assert_eq!(capped.guess_limit(), Some(5));
    let strategy = searched(
        Search::try_new(&rules, capped, &Job::new()).unwrap(),
        15,
        &Job::new(),
    );
    assert_eq!(strategy.root().guess(), opening);
    assert_eq!(strategy.verify().unwrap().worst(), 5);

    let consistent = Constraints::new().consistent(true);
    assert!(consistent.is_consistent() && !capped.is_consistent());
    let strategy = searched(
        Search::try_new(&rules, consistent, &Job::new()).unwrap(),
        15,
        &Job::new(),
    );
    assert!(Search::resume(strategy, consistent, &Job::new()).is_ok());
}

#[test]
fn merged_shares_equal_one_search() {
    let rules = rules("4x7");
    let job = Job::new();
    let search = |opening| {
        let constraints = Constraints::new().opening(Some(code(&rules, opening)));
        Search::try_new(&rules, constraints, &Job::new()).unwrap()
    };
    let part = |opening, share: &str| {
        let search = search(opening).with_share(share.parse().unwrap());
        let file = searched(search, 7, &job).to_json();
        Strategy::from_json(&file).unwrap()
    };
    let parts = ["1/3", "2/3", "3/3"].map(|share| part("1123", share));
    let merged = Strategy::merge(&parts, &Job::new()).unwrap();
    let alone = searched(search("1123"), 7, &job);
    assert_eq!(total(&merged.strategy), total(&alone));
    assert_eq!(merged.missing, []);

    let incomplete = Strategy::merge(&parts[..2], &Job::new()).unwrap();
    assert_eq!(incomplete.missing, ["3/3".parse().unwrap()]);

    let with = |other| Strategy::merge(&[parts[0].clone(), other], &Job::new()).unwrap_err();
    let other_opening = SearchError::OtherOpening("1234".into());
    assert_eq!(with(part("1123", "2/4")), MergeError::OtherSearch(1));
    assert_eq!(
        with(part("1234", "2/3")),
        MergeError::Unfit(1, other_opening)
    );
    assert_eq!(with(Strategy::built_in()), MergeError::OtherRules(1));
}
