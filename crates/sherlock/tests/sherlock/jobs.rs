//! Curves and plans heed their job and report their progress.

use enigmi_sherlock::{Curve, Evenings, Job, Persona, Plan, Stopped};

/// A job that is cancelled on its `look`th check, counted from 1.
fn cancelled_on(look: usize) -> Job {
    let mut looks = 0;
    Job::new().with_watcher(move |job| {
        looks += 1;
        if looks == look {
            job.cancel();
        }
    })
}

fn restless(evenings: usize, instants: usize) -> Evenings {
    let evening = [Persona::Jekyll, Persona::Hyde]
        .into_iter()
        .cycle()
        .take(instants);
    std::iter::repeat_n(evening, evenings).collect()
}

#[test]
fn a_job_cancelled_beforehand_stops_everything() {
    let job = Job::new();
    job.cancel();
    let evenings = restless(1, 3);
    let curve = Curve::of(&evenings);
    assert_eq!(Curve::try_of(&evenings, &job).err(), Some(Stopped));
    assert_eq!(Plan::try_best(&evenings, 2, &job), Err(Stopped));
    assert_eq!(Plan::from_curve(&evenings, &curve, 2, &job), Err(Stopped));
}

#[test]
fn one_long_evening_and_many_short_ones_are_stopped_midway() {
    for evenings in [restless(1, 1_000_000), restless(100_000, 1)] {
        let job = cancelled_on(2);
        assert_eq!(Curve::try_of(&evenings, &job).err(), Some(Stopped));
        let (done, expected) = job.progress();
        assert!(0 < done && done < expected, "{done} of {expected}");
    }
}

#[test]
fn a_plan_stops_at_any_look_and_otherwise_reports_all_its_work() {
    let evenings = restless(3, 200_000);
    let budget = 20_000;
    let mut stopped_in_pass = [false; 3];
    for look in 1.. {
        let job = cancelled_on(look);
        let plan = Plan::try_best(&evenings, budget, &job);
        let (done, expected) = job.progress();
        assert_eq!(plan.is_err(), job.is_cancelled());
        if let Ok(plan) = plan {
            assert_eq!(plan, Plan::best(&evenings, budget));
            assert_eq!(done, expected);
            break;
        }
        stopped_in_pass[done as usize / evenings.instants()] = true;
    }
    assert_eq!(stopped_in_pass, [true; 3]);
}

#[test]
fn a_known_curve_saves_a_pass_and_a_wrong_one_does_no_harm() {
    let evenings: Evenings = "JJHHJJ/JJJJJH".parse().unwrap();
    let others: Evenings = "JHJHJH/JJJJJH".parse().unwrap();
    for (curve, passes) in [(Curve::of(&evenings), 2), (Curve::of(&others), 3)] {
        let job = Job::new();
        let plan = Plan::from_curve(&evenings, &curve, 4, &job);
        assert_eq!(plan, Ok(Plan::best(&evenings, 4)));
        assert_eq!(job.progress(), (12 * passes, 12 * passes));
    }
}
