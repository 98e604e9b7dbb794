//! The exact search against published optima and its plain twin. The larger games are in the benchmark.
//!
//! 4x6 is from Koyama and Lai (1993), 4x7 from Ville (2013), 4x6 with consistent guesses from
//! github.com/supermastermind/playonline, and the others from mmstrat.

use crate::common::{cancelled, code, on_threads, rules, total};
use enigmi_mastermind::{Constraints, Job, Rules, Search, SearchError, Strategy, Vectors, plain};

/// The proven total, after a replay. With no head start from `improve`, the exact search must find it by itself.
fn optimum(rules: &Rules, constraints: Constraints, job: &Job) -> Option<u64> {
    let search = Search::try_new(rules, constraints, &Job::new()).unwrap();
    search.prove(job).unwrap();
    let best = search.best();
    if search.lower_bound() == u64::MAX {
        assert_eq!(best.proven_within(), None);
        return None;
    }
    assert!(search.is_proven());
    assert_eq!(best.proven_within(), Some(constraints));
    assert_eq!(total(&best), search.total());
    assert!(
        Search::resume(best, constraints, &Job::new())
            .unwrap()
            .fits()
    );
    Some(search.total())
}

#[test]
fn published_optima() {
    let free = Constraints::new();
    for (size, constraints, expected) in [
        ("3x6", free, Some(854)),
        ("4x4", free, Some(905)),
        ("4x5", free, Some(2463)),
        ("4x6", free, Some(5625)),
        ("4x6", free.max_guesses(Some(5)), Some(5626)),
        ("4x6", free.max_guesses(Some(4)), None),
        ("4x6", free.consistent(true), Some(5660)),
        ("4x7", free, Some(11228)),
    ] {
        let found = optimum(&rules(size), constraints, &Job::new());
        assert_eq!(found, expected, "{size} {constraints:?}");
    }
}

#[test]
fn small_games_match_the_plain_twin_under_every_constraint() {
    let with_repeats = [
        "2x2", "2x5", "2x8", "3x3", "3x4", "4x2", "4x3", "5x2", "6x2",
    ];
    let without = ["2x7, no repeats", "3x5, no repeats", "4x4, no repeats"];
    let free = Constraints::new();
    for rules in with_repeats.into_iter().chain(without).map(rules) {
        for uncapped in [free, free.consistent(true), free.opening(rules.nth_code(0))] {
            for cap in [None, Some(1), Some(3), Some(4), Some(5)] {
                let constraints = uncapped.max_guesses(cap);
                let expected = plain::optimum(&rules, constraints);
                for vectors in Vectors::available() {
                    let found = optimum(&rules, constraints, &Job::new().with_vectors(vectors));
                    assert_eq!(found, expected, "{rules} {constraints:?} on {vectors}");
                }
            }
        }
    }
}

#[test]
fn the_tree_depends_on_neither_threads_nor_memory_nor_the_way_there() {
    let search = || Search::try_new(&rules("4x5"), Constraints::new(), &Job::new()).unwrap();
    let roomy = search();
    roomy.prove(&Job::new()).unwrap();
    on_threads(3, || {
        let Err(SearchError::TooLittleMemory(least)) = search().with_memory(0) else {
            panic!("no search runs in no memory")
        };
        let cramped = search().with_memory(least).unwrap();
        cramped.prove_gradually(&Job::new()).unwrap();
        assert!(cramped.is_proven());
        assert!(cramped.best() == roomy.best());
    });
}

#[test]
fn a_stopped_proof_claims_nothing() {
    let search = Search::try_new(&rules("4x6"), Constraints::new(), &Job::new()).unwrap();
    assert!(search.prove_gradually(&cancelled()).is_err());
    assert!(!search.is_proven());
    assert_eq!(search.best().proven_within(), None);
    assert!((1296..5625).contains(&search.lower_bound()));
}

#[test]
fn merging_and_resuming_drop_the_proof_and_equality_ignores_it() {
    let search = Search::try_new(&rules("3x4"), Constraints::new(), &Job::new()).unwrap();
    search.prove(&Job::new()).unwrap();
    let proven = search.best();
    let merged = Strategy::merge(std::slice::from_ref(&proven), &Job::new()).unwrap();
    let resumed = Search::resume(proven.clone(), Constraints::new(), &Job::new()).unwrap();
    for unproven in [merged.strategy, resumed.best()] {
        assert_eq!(unproven.proven_within(), None);
        assert_eq!(unproven, proven);
    }
}

#[test]
fn proven_shares_merge_into_the_optimum() {
    let rules = rules("4x6");
    let constraints = Constraints::new().opening(Some(code(&rules, "1123")));
    let parts = ["1/2", "2/2"].map(|share| {
        let search = Search::try_new(&rules, constraints, &Job::new())
            .unwrap()
            .with_share(share.parse().unwrap());
        search.prove(&Job::new()).unwrap();
        search.best()
    });
    assert!(parts.iter().all(|part| part.proven_within().is_none()));
    let merged = Strategy::merge(&parts, &Job::new()).unwrap();
    assert_eq!(total(&merged.strategy), 5625);
}
