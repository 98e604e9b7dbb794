//! Curves and plans against known answers and the plain dynamic programme.

use enigmi_sherlock::{Curve, Evenings, Persona, Plan, plain};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn assert_matches_plain(evenings: &Evenings) {
    let curve = Curve::of(evenings);
    let full = curve.full_budget();
    let expected = plain::curve(evenings, full as usize + 2);
    let found: Vec<u64> = (0..=full + 2).map(|budget| curve.at(budget)).collect();
    assert_eq!(found, expected, "{evenings}");

    let fewest_for = |matched: u64| expected.iter().position(|&value| value == matched).unwrap();
    let instants = evenings.instants() as u64;
    assert_eq!(fewest_for(instants), full as usize);
    assert_eq!(curve.budget_for(instants + 1), None);

    let stride = 1 + full as usize / 16;
    for (budget, &best) in expected.iter().enumerate().step_by(stride) {
        let plan = Plan::best(evenings, budget as u64);
        let fewest = fewest_for(best);
        assert_eq!(rescore(evenings, &plan), best, "{evenings} with {budget}");
        assert_eq!(plan.matched(), best, "{evenings} with {budget}");
        assert_eq!(plan.stints().len(), fewest, "{evenings} with {budget}");
        assert_eq!(curve.budget_for(best), Some(fewest as u64));
    }
}

/// Plays the plan out, instant by instant.
fn rescore(evenings: &Evenings, plan: &Plan) -> u64 {
    let hosts: Vec<Vec<Persona>> = evenings
        .iter()
        .map(|evening| evening.personas().collect())
        .collect();
    let stints = plan.stints();
    assert!(stints.is_sorted_by(|a, b| (a.evening, a.end) < (b.evening, b.start)));
    let mut pleased = 0;
    for stint in stints {
        assert!(stint.start <= stint.end);
        let worn = &hosts[stint.evening - 1][stint.start - 1..stint.end];
        pleased += worn.iter().filter(|&&host| host == stint.disguise).count();
    }
    pleased as u64
}

fn persona(bit: usize) -> Persona {
    if bit & 1 == 1 {
        Persona::Hyde
    } else {
        Persona::Jekyll
    }
}

fn from_runs(evenings: &[Vec<usize>]) -> Evenings {
    let mut all = Evenings::new();
    for runs in evenings {
        let instants_of = |(index, &run)| std::iter::repeat_n(persona(index), run);
        all.push(runs.iter().enumerate().flat_map(instants_of));
    }
    all
}

#[test]
fn known_answers_and_traps() {
    let hydes = "HHHHHHHHHHHHHHH/HHHHHHHHHHHHHHH/HHHHHJJJJJHHHHH";
    let easy = format!("JJJJJJJJJJJJJJJ/{hydes}");
    let restless = format!("JHJHJHJHJHJHJHJ/{hydes}");
    for (text, budget, matched) in [
        (easy.as_str(), 6, 60),
        (&easy, 5, 55),
        (&easy, 4, 55),
        (&easy, 2, 30),
        (&easy, 0, 0),
        (&easy, u64::MAX, 60),
        (&restless, 6, 53),
        ("JJHHJJ", 2, 4),
        ("JJHHJJ/JJJJJH", 4, 11),
        ("HHHH/JHHJ", 3, 7),
        ("JHJ", 1, 2),
        ("JJHH", 1, 2),
        ("HHHHHH/JJJJJJ/JJHHJJ", 3, 16),
        ("", 3, 0),
    ] {
        let curve = Curve::of(&text.parse().unwrap());
        assert_eq!(curve.at(budget), matched, "{text} with {budget}");
    }
}

#[test]
fn every_small_instance() {
    for (count, longest) in [(1, 16), (2, 8), (3, 6), (4, 4)] {
        for length in 1..=longest {
            // Swapping J and H within an evening changes nothing, so each starts with J.
            let free = length - 1;
            for bits in 0..1_usize << (count * free) {
                let evening = |index: usize| {
                    let own_bits = bits >> (index * free);
                    let after_a_j = own_bits << 1;
                    (0..length).map(move |at| persona(after_a_j >> at))
                };
                assert_matches_plain(&(0..count).map(evening).collect());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn short_runs_with_many_ties(runs in prop::collection::vec(prop::collection::vec(0..5_usize, 0..40), 0..6)) {
        assert_matches_plain(&from_runs(&runs));
    }

    #[test]
    fn runs_of_many_lengths(runs in prop::collection::vec(prop::collection::vec(1..70_usize, 1..12), 1..7)) {
        assert_matches_plain(&from_runs(&runs));
    }

    #[test]
    fn runs_that_rise_and_fall(mut runs in prop::collection::vec(prop::collection::vec(1..40_usize, 2..14), 1..4)) {
        for evening in &mut runs {
            let peak = evening[0] % evening.len();
            let (rising, falling) = evening.split_at_mut(peak);
            rising.sort();
            falling.sort_by(|a, b| b.cmp(a));
        }
        assert_matches_plain(&from_runs(&runs));
    }

    #[test]
    fn steep_and_gentle_steps(runs in prop::collection::vec(prop::collection::vec(1..5000_usize, 1..5), 1..3)) {
        assert_matches_plain(&from_runs(&runs));
    }
}
