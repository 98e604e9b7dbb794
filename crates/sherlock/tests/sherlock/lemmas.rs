//! Each claim of `docs/sherlock-proof.md`, on every small case. Curves come from the plain dynamic programme, which
//! the first test holds to the rules themselves.

use enigmi_sherlock::{Curve, Evenings, Persona, Step, Working, plain};

/// Every list of runs with up to so many instants.
fn all_runs(longest: u64) -> Vec<Vec<u64>> {
    let mut all = Vec::new();
    let mut of_length = vec![vec![1]];
    for _ in 0..longest {
        all.extend(of_length.clone());
        let grow = |runs: &Vec<u64>| {
            let mut longer_last = runs.clone();
            longer_last[runs.len() - 1] += 1;
            [longer_last, [&runs[..], &[1]].concat()]
        };
        of_length = of_length.iter().flat_map(grow).collect();
    }
    all
}

fn hosts(runs: &[u64]) -> Vec<Persona> {
    let personas = [Persona::Jekyll, Persona::Hyde].into_iter().cycle();
    let instants = |(&run, persona)| std::iter::repeat_n(persona, run as usize);
    runs.iter().zip(personas).flat_map(instants).collect()
}

fn evening(runs: &[u64]) -> Evenings {
    Evenings::from_iter([hosts(runs)])
}

/// Far enough past the last gain for every lemma.
const BUDGET: usize = 20;

fn curve(runs: &[u64]) -> Vec<u64> {
    plain::curve(&evening(runs), BUDGET)
}

/// Entry `k` is the gain of disguise `k + 1`.
fn gains(curve: &[u64]) -> Vec<u64> {
    curve.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn steps(curve: &[u64]) -> Vec<Step> {
    let gains = gains(curve);
    let mut rest = &gains[..];
    let mut steps = Vec::new();
    while let [first, second, ..] = *rest
        && first + second > 0
    {
        steps.push(if first < second {
            Step::Double(first, second)
        } else {
            Step::Single(first)
        });
        rest = &rest[1 + usize::from(first < second)..];
    }
    steps
}

/// The best way to share each budget between two curves.
fn shared(one: &[u64], other: &[u64]) -> Vec<u64> {
    let best = |budget: usize| {
        (0..=budget)
            .map(|own| one[own] + other[budget - own])
            .max()
            .unwrap()
    };
    (0..=BUDGET).map(best).collect()
}

/// The curve that some steps of falling slope draw.
fn drawn(steps: &[Step]) -> Vec<u64> {
    let mut curve = vec![0];
    for &step in steps {
        let reached = curve[curve.len() - 1];
        curve.push(reached + step.first_gain());
        if let Step::Double(first, second) = step {
            curve.push(reached + first + second);
        }
    }
    curve.resize(BUDGET + 1, curve[curve.len() - 1]);
    curve
}

#[test]
fn the_plain_programme_follows_the_rules() {
    for runs in all_runs(7) {
        let hosts = hosts(&runs);
        let mut best = vec![0; BUDGET + 1];
        // At each instant: nothing, or the disguise for one of the two.
        for mut choices in 0..3_u32.pow(hosts.len() as u32) {
            let mut previous = None;
            let mut disguises = 0;
            let mut matched = 0;
            for &host in &hosts {
                let worn = [None, Some(Persona::Jekyll), Some(Persona::Hyde)][choices as usize % 3];
                choices /= 3;
                disguises += usize::from(worn.is_some() && worn != previous);
                matched += u64::from(worn == Some(host));
                previous = worn;
            }
            best[disguises..]
                .iter_mut()
                .for_each(|best| *best = matched.max(*best));
        }
        assert_eq!(best, curve(&runs), "{runs:?}");
    }
}

#[test]
fn lemma_1_a_best_plan_gives_up_runs_that_do_not_touch() {
    for runs in all_runs(12) {
        let count = runs.len();
        let mut best = vec![0; BUDGET + 1];
        for given_up in (0..1_usize << count).filter(|set| set & (set >> 1) == 0) {
            let is_kept = |index: &usize| given_up & (1 << index) == 0;
            let matched: u64 = (0..count).filter(is_kept).map(|index| runs[index]).sum();
            let changes = (1..count)
                .filter(|index| is_kept(index) && is_kept(&(index - 1)))
                .count();
            best[changes + 1..]
                .iter_mut()
                .for_each(|best| *best = matched.max(*best));
        }
        assert_eq!(best, curve(&runs), "{runs:?}");
    }
}

#[test]
fn lemma_2_two_plans_can_swap_their_ends() {
    const LENGTH: u32 = 9;
    let disguises = |plan: u32| 1 + ((plan ^ (plan >> 1)) % (1 << (LENGTH - 1))).count_ones();
    for few in 0..1 << LENGTH {
        for many in (0..1 << LENGTH).filter(|&many| disguises(many) >= disguises(few) + 2) {
            let moves_one_or_two = |cut: u32| {
                let swapped = (few ^ many) % (1 << cut);
                let after = [few, many].map(|plan| disguises(plan ^ swapped));
                [1, 2]
                    .iter()
                    .any(|moved| after == [disguises(few) + moved, disguises(many) - moved])
            };
            assert!((0..LENGTH).any(moves_one_or_two), "{few:b} {many:b}");
        }
    }
}

#[test]
fn lemma_2_gains_fall_on_every_second_disguise() {
    for runs in all_runs(16) {
        let gains = gains(&curve(&runs));
        assert!(
            gains.windows(3).all(|three| three[0] >= three[2]),
            "{runs:?}"
        );
    }
}

#[test]
fn lemma_3_steps_fall_and_those_of_one_slope_are_alike() {
    for runs in all_runs(16) {
        let curve = curve(&runs);
        let steps = steps(&curve);
        assert_eq!(drawn(&steps), curve);
        for pair in steps.windows(2) {
            let [one, next] = [pair[0], pair[1]];
            assert!(one.first_gain() >= next.first_gain(), "{runs:?}");
            assert!(one.last_gain() >= next.last_gain(), "{runs:?}");
            assert!(
                one.gain_of_two() > next.gain_of_two() || one == next,
                "{runs:?}"
            );
        }
    }
}

#[test]
fn lemma_4_any_short_inner_run_can_be_merged() {
    for runs in all_runs(14) {
        let whole = curve(&runs);
        for (at, three) in runs.windows(3).enumerate() {
            let [x, y, z] = [three[0], three[1], three[2]];
            if y > x.min(z) {
                continue;
            }
            let merged = curve(&[&runs[..at], &[x - y + z], &runs[at + 3..]].concat());
            for k in 1..=BUDGET {
                let with_y = if k >= 3 { merged[k - 2] + 2 * y } else { 0 };
                assert_eq!(whole[k], with_y.max(merged[k] + y), "{runs:?} at {at}");
            }
        }
    }
}

#[test]
fn lemma_5_an_evening_is_its_remainder_and_its_offers() {
    for runs in all_runs(14) {
        let working = Working::of(&evening(&runs).iter().next().unwrap());
        let remaining = &working.remaining;
        assert!(
            remaining
                .windows(3)
                .all(|three| three[1] > three[0].min(three[2]))
        );
        assert!((remaining.len() as u64).pow(2) <= 4 * runs.iter().sum::<u64>());

        let merged: u64 = working.merges.iter().map(|[_, inner, _]| inner).sum();
        let mut remainder = curve(remaining);
        remainder[1..]
            .iter_mut()
            .for_each(|matched| *matched += merged);
        let (own_steps, offers) = working
            .steps
            .split_at(working.steps.len() - working.merges.len());
        assert_eq!(own_steps, steps(&remainder));
        let together = offers.iter().fold(remainder, |so_far, &offer| {
            shared(&so_far, &drawn(&[offer]))
        });
        assert_eq!(together, curve(&runs), "{runs:?}");
    }
}

#[test]
fn lemma_6_the_cheapest_wrong_parity_is_beside_a_free_budget() {
    for runs in all_runs(12) {
        let curve = curve(&runs);
        let steps = steps(&curve);
        // Prices and losses are doubled, to keep them whole.
        for price in 1..=24 {
            let worth = |k: usize| 2 * curve[k] as i64 - (price * k as u64) as i64;
            let best = (0..=BUDGET).map(worth).max().unwrap();
            let loss = |k: usize| best - worth(k);
            let disguises = |least: u64| -> usize {
                let steep = steps.iter().filter(|step| step.gain_of_two() >= least);
                steep.map(|step| step.disguises() as usize).sum()
            };
            let [a, b] = [disguises(price + 1), disguises(price)];
            let has_singles = steps.contains(&Step::Single(price / 2)) && price % 2 == 0;
            let free = (a..=b).step_by(if has_singles { 1 } else { 2 });
            assert!(
                (0..=BUDGET).filter(|&k| loss(k) == 0).eq(free),
                "{runs:?} at {price}"
            );
            if !has_singles {
                let cheapest = (0..=BUDGET).filter(|k| k % 2 != a % 2).map(loss).min();
                let beside = b.checked_sub(1).into_iter().chain([a + 1]).map(loss).min();
                assert_eq!(cheapest, beside, "{runs:?} at {price}");
            }
        }
    }
}

#[test]
fn the_theorem_holds_for_any_three_small_curves() {
    let mut different = all_runs(9);
    different.sort_by_cached_key(|runs| curve(runs));
    different.dedup_by_key(|runs| curve(runs));
    let curves: Vec<_> = different
        .iter()
        .map(|runs| (hosts(runs), curve(runs)))
        .collect();
    for (index, (first, first_curve)) in curves.iter().enumerate() {
        for (index, (second, second_curve)) in curves[..=index].iter().enumerate() {
            let two = shared(first_curve, second_curve);
            for (third, third_curve) in &curves[..=index] {
                let evenings = Evenings::from_iter([first, second, third].map(Vec::clone));
                let curve = Curve::of(&evenings);
                let found = (0..=BUDGET as u64).map(|budget| curve.at(budget));
                assert!(found.eq(shared(&two, third_curve)), "{evenings}");
            }
        }
    }
}
