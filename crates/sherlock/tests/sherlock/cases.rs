//! Generated data sets against the known wrong ideas.

use std::convert::Infallible;

use enigmi_sherlock::{Case, Challenge, Curve, Evenings, Generator, Letters, Persona, Sizes};

fn right(case: &Case) -> u64 {
    Curve::of(&case.evenings()).at(case.budget)
}

fn each_evening(case: &Case) -> Vec<Curve> {
    case.evenings()
        .iter()
        .map(|evening| Curve::of(&Evenings::from_iter([evening.personas()])))
        .collect()
}

/// Gives each disguise in turn to the evening that gains most from it.
fn greedy(case: &Case) -> u64 {
    let curves = each_evening(case);
    let mut given = vec![0; curves.len()];
    for _ in 0..case.budget {
        let gain = |&evening: &usize| {
            curves[evening].at(given[evening] + 1) - curves[evening].at(given[evening])
        };
        let best = (0..curves.len()).max_by_key(gain).unwrap();
        given[best] += 1;
    }
    curves
        .iter()
        .zip(given)
        .map(|(curve, given)| curve.at(given))
        .sum()
}

/// Takes the curve to be its concave hull, whose edges are one or two wide.
fn lagrangian(case: &Case) -> u64 {
    let curve = Curve::of(&case.evenings());
    let Some(before) = case.budget.checked_sub(1) else {
        return 0;
    };
    let between = (curve.at(before) + curve.at(case.budget + 1)) / 2;
    between.max(right(case))
}

/// Stops at the last point of the hull within the budget.
fn lagrangian_rounded_down(case: &Case) -> u64 {
    let is_on_hull = lagrangian(case) == right(case);
    let budget = if is_on_hull {
        case.budget
    } else {
        case.budget - 1
    };
    Curve::of(&case.evenings()).at(budget)
}

fn overnight(case: &Case) -> u64 {
    let joined: Vec<Persona> = case
        .evenings()
        .iter()
        .flat_map(|evening| evening.personas())
        .collect();
    Curve::of(&Evenings::from_iter([joined])).at(case.budget)
}

fn one_on_every_evening(case: &Case) -> u64 {
    let evenings = case.evenings();
    let budget = case.budget.max(evenings.len() as u64);
    Curve::of(&evenings).at(budget)
}

#[test]
fn a_data_set_keeps_to_the_course_s_limits() {
    for seed in 0..10 {
        let cases = Generator::new(seed).data_set();
        assert_eq!(cases.len(), 20);
        assert_eq!(cases, Generator::new(seed).data_set());
        for (index, case) in cases.iter().enumerate() {
            let evenings = case.evenings();
            assert!(evenings.len() <= 300);
            assert!(evenings.instants() / evenings.len() <= 300);
            assert!(case.budget <= 1000);

            let changes_once_at_most = |curve: &Curve| curve.full_budget() <= 2;
            let is_easy = each_evening(case).iter().all(changes_once_at_most);
            assert_eq!(is_easy, index < 6, "seed {seed}, case {index}");
        }
    }
}

#[test]
fn a_data_set_defeats_each_wrong_idea() {
    type Idea = fn(&Case) -> u64;
    let ideas: [(Idea, usize); 5] = [
        (greedy, 8),
        (lagrangian, 7),
        (lagrangian_rounded_down, 7),
        (overnight, 10),
        (one_on_every_evening, 3),
    ];
    for seed in 0..10 {
        let cases = Generator::new(seed).data_set();
        for (index, (idea, least_lost)) in ideas.into_iter().enumerate() {
            let lost = cases
                .iter()
                .filter(|case| idea(case) != right(case))
                .count();
            assert!(
                lost >= least_lost,
                "seed {seed}: idea {index} loses only {lost} cases"
            );
        }
    }
}

#[test]
fn stress_cases_expose_each_wrong_idea_and_shrink_to_a_few_instants() {
    for (idea, most_instants) in [
        (greedy as fn(&Case) -> u64, 14),
        (lagrangian, 8),
        (overnight, 2),
        (one_on_every_evening, 1),
    ] {
        let fails = |case: &Case| idea(case) != right(case);
        let found = Generator::new(1)
            .stress_cases()
            .take(500)
            .find(fails)
            .unwrap();
        let Ok(small) = found.shrink(|case| Ok::<_, Infallible>(fails(case)));
        assert!(fails(&small), "{small}");
        assert!(small.evenings().instants() <= most_instants, "{small}");
    }
}

fn challenge(case: &Case) -> Challenge {
    let evenings = case.evenings();
    Challenge::of(&evenings, &Curve::of(&evenings), case.budget)
}

#[test]
fn other_sizes_keep_the_mix() {
    for sizes in [
        Sizes::new(50, 50, 2500),
        Sizes::new(10, 20, 30),
        Sizes::new(300, 300, 20),
        Sizes::new(1000, 400, 5000),
    ] {
        for seed in 0..3 {
            let cases = Generator::new(seed).within(sizes).data_set();
            assert!(cases.iter().all(|case| sizes.allow(case.sizes())));
            assert_eq!(cases[10].sizes(), sizes);
            assert!(
                cases[..6]
                    .iter()
                    .all(|case| challenge(case) == Challenge::Easy)
            );
            let is_scarce = |case: &Case| case.budget < case.sizes().evenings as u64;
            assert!(cases[6..9].iter().all(is_scarce));
            let is_trap = |case: &Case| challenge(case) == Challenge::Trap;
            assert!(cases[11..].iter().all(is_trap), "{sizes:?}, seed {seed}");
            let lost = cases.iter().filter(|case| greedy(case) != right(case));
            assert!(lost.count() >= 6, "{sizes:?}, seed {seed}");
        }
    }
}

#[test]
fn no_case_passes_its_limits_however_odd_they_are() {
    for sizes in [
        Sizes::new(1, 1, 0),
        Sizes::new(2, 500, 1),
        Sizes::new(40, 3, u64::MAX),
    ] {
        let generator = Generator::new(1).within(sizes);
        let stress = generator.clone().stress_cases().take(200);
        for case in generator.clone().data_set().into_iter().chain(stress) {
            assert!(sizes.allow(case.sizes()), "{case}");
        }
    }
}

#[test]
fn the_samples_defeat_the_ideas_that_they_are_for() {
    let samples = Case::samples();
    assert_eq!(Vec::from_iter(samples.iter().map(right)), [2, 1, 11]);
    assert_eq!((overnight(&samples[1]), greedy(&samples[2])), (2, 10));
    assert_eq!(Letters::Digits.spell(&samples[0]), "1 3 1\n010\n");
}
