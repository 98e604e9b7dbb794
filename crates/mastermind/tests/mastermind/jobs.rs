//! Long work looks at its job, and reports its progress.

use crate::common::{cancelled, code, rules, turns};
use enigmi_mastermind::{Advisor, Constraints, Job, OneStep, Search, Strategy};

/// The work counts off all that it announces, and can be stopped before it starts and once it is under way.
fn assert_watched<T, E>(name: &str, work: impl Fn(&Job) -> Result<T, E>) {
    let job = Job::new();
    assert!(work(&job).is_ok(), "{name}");
    let (done, expected) = job.progress();
    assert!(done > 0 && done == expected, "{name}: {done} of {expected}");
    assert_eq!(job.stage(), "", "{name}");

    assert!(work(&cancelled()).is_err(), "{name}");
    let late = Job::new().with_watcher(|job| {
        if job.progress().0 > 0 {
            job.cancel();
        }
    });
    assert!(work(&late).is_err(), "{name}");
}

#[test]
fn walks_over_the_codes() {
    let rules = rules("5x8");
    let possible = turns(&rules, "11223=1-1");
    let impossible = turns(&rules, "11111=4-0 34567=0-0 22222=2-0");
    let guess = code(&rules, "12345");
    assert_watched("remaining", |job| rules.remaining(&possible, job));
    assert_watched("after each", |job| {
        rules.remaining_after_each(&possible, job)
    });
    assert_watched("conflict", |job| rules.conflict(&impossible, job));
    assert_watched("evasion", |job| {
        rules.most_evasive_reply(&possible, guess, job)
    });
    assert_watched("advice", |job| Advisor::new(&rules, job).advise(&[]));
}

#[test]
fn work_on_whole_strategies() {
    let rules = rules("5x8");
    let consistent = Constraints::new().consistent(true);
    let strategy = Search::try_new(&rules, consistent, &Job::new())
        .unwrap()
        .best();
    let twins = [strategy.clone(), strategy.clone()];
    assert_watched("first", |job| OneStep::First.build(&rules, consistent, job));
    assert_watched("new", |job| Search::try_new(&rules, consistent, job));
    assert_watched("resume", |job| {
        Search::resume(strategy.clone(), consistent, job)
    });
    assert_watched("verify", |job| strategy.replay(job));
    assert_watched("merge", |job| Strategy::merge(&twins, job));
}
