//! Several workers on one search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use crate::common::{on_threads, rules, total};
use enigmi_mastermind::{Constraints, Job, OneStep, Search};

type Work = fn(&Search, &Job);

const WORKS: [Work; 3] = [
    |search, job| search.improve(7, job).unwrap(),
    |search, job| search.prove(job).unwrap(),
    |search, job| search.prove_gradually(job).unwrap(),
];

fn assert_sound(search: &Search, optimum: u64) {
    assert_eq!(search.total(), total(&search.best()));
    search.prove(&Job::new()).unwrap();
    assert!(search.is_proven());
    assert_eq!(search.total(), optimum);
    assert_eq!(total(&search.best()), optimum);
}

/// The second worker does all its work while the first waits at one look at its job, so each order is repeatable.
#[test]
fn a_worker_may_be_overtaken_at_any_point() {
    let free = Constraints::new();
    // Its opening is sure to be replaced, and with that every path that the first worker holds.
    let poor = OneStep::First
        .build(&rules("4x5"), free, &Job::new())
        .unwrap();
    for first in WORKS {
        for second in WORKS {
            for pause in [1, 2, 3, 5, 8, 13, 21, 34, 55, 89] {
                let search = Arc::new(Search::resume(poor.clone(), free, &Job::new()).unwrap());
                let shared = search.clone();
                let mut looks = 0;
                let job = Job::new().with_watcher(move |_| {
                    looks += 1;
                    if looks == pause {
                        second(&shared, &Job::new());
                    }
                });
                on_threads(1, || first(&search, &job));
                assert_sound(&search, 2463);
            }
        }
    }
}

#[test]
fn readers_see_only_true_claims_while_threads_work() {
    for first in WORKS {
        for second in WORKS {
            let search = Search::try_new(&rules("4x5"), Constraints::new(), &Job::new()).unwrap();
            let is_over = AtomicBool::new(false);
            thread::scope(|scope| {
                scope.spawn(|| read_until(&search, &is_over));
                let workers = [first, second].map(|work| {
                    let search = &search;
                    scope.spawn(move || work(search, &Job::new()))
                });
                let outcomes = workers.map(|worker| worker.join());
                is_over.store(true, Relaxed);
                assert!(outcomes.iter().all(Result::is_ok));
            });
            assert_sound(&search, 2463);
        }
    }
}

fn read_until(search: &Search, is_over: &AtomicBool) {
    let mut bound = 0;
    while !is_over.load(Relaxed) {
        let before = search.total();
        let best = search.best();
        let after = search.total();
        assert!((after..=before).contains(&total(&best)));
        assert!(best.proven_within().is_none() || total(&best) == 2463);

        let later_bound = search.lower_bound();
        assert!((bound..=2463).contains(&later_bound));
        bound = later_bound;
    }
}

#[test]
fn two_threads_that_improve_leave_a_true_total() {
    for _ in 0..40 {
        let search = Search::try_new(&rules("4x6"), Constraints::new(), &Job::new()).unwrap();
        thread::scope(|scope| {
            scope.spawn(|| search.improve(7, &Job::new()).unwrap());
            scope.spawn(|| search.improve(7, &Job::new()).unwrap());
        });
        assert_eq!(search.total(), total(&search.best()));
    }
}
