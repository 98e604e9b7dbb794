//! Advice, conflicts and the adversary.

use crate::common::{code, on_threads, rules, turns};
use enigmi_mastermind::{Advisor, Code, Job, Reply, Rules, Secret, Strategy, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn advised_game(
    rules: &Rules,
    mut turns: Vec<Turn>,
    reply_to: impl Fn(&[Turn], Code) -> Reply,
) -> Vec<Turn> {
    let advisor = Advisor::new(rules, &Job::new());
    while turns.last().is_none_or(|turn| turn.reply != rules.win()) {
        let advice = advisor.advise(&turns).unwrap().unwrap();
        let best = advice.best;
        assert_eq!(
            best.can_win,
            rules
                .remaining(&turns, &Job::new())
                .unwrap()
                .contains(&best.guess)
        );
        assert_eq!(best.can_win, advice.best_candidate.is_none());
        if let Some(rival) = advice.best_candidate {
            assert!(rival.can_win);
            assert!(rival.expected_guesses >= best.expected_guesses);
        }
        let guess = best.guess;
        let reply = reply_to(&turns, guess);
        turns.push(Turn { guess, reply });
    }
    turns
}

#[test]
fn advice_follows_the_built_in_strategy_and_copes_without_it() {
    let rules = Rules::default();
    let secret = code(&rules, "84542");
    let honest = |_: &[Turn], guess| rules.score(secret, guess).unwrap();
    let booked = Strategy::built_in().solve(Secret::new(secret)).unwrap();
    assert_eq!(advised_game(&rules, vec![], honest), booked.turns);

    let odd_start = turns(&rules, "99999=0-0");
    assert!(advised_game(&rules, odd_start, honest).len() <= 9);
}

#[test]
fn the_adversary_holds_out_for_five_guesses_or_more() {
    let rules = rules("4x6");
    let turns = advised_game(&rules, vec![], |turns, guess| {
        rules.most_evasive_reply(turns, guess, &Job::new()).unwrap()
    });
    assert!(turns.len() >= 5);
    assert_eq!(rules.remaining(&turns, &Job::new()).unwrap().len(), 1);
}

#[test]
fn advice_from_a_sample_is_repeatable_and_describes_all_the_codes() {
    let rules = rules("8x6");
    let turns = turns(&rules, "11111111=1-0");
    let advise = || Advisor::new(&rules, &Job::new()).advise(&turns);
    let advice = on_threads(1, advise).unwrap().unwrap();
    assert_eq!(on_threads(3, advise), Ok(Some(advice)));

    let left = rules.remaining(&turns, &Job::new()).unwrap();
    let parts = rules.split(&left, advice.best.guess).unwrap();
    let largest = parts.values().map(Vec::len).max().unwrap();
    assert_eq!(advice.best.largest, largest);
    assert_eq!(
        advice.best.parts,
        parts.len() + usize::from(advice.best.can_win)
    );
    assert!(largest < left.len() / 8, "{largest}");
}

fn check_conflict(rules: &Rules, turns: &[Turn]) {
    let Some(conflict) = rules.conflict(turns, &Job::new()).unwrap() else {
        assert_ne!(rules.remaining(turns, &Job::new()).unwrap(), []);
        return;
    };
    let accused = Vec::from_iter(conflict.rows.iter().map(|&row| turns[row]));
    assert_eq!(rules.remaining(&accused, &Job::new()).unwrap(), []);
    for spared in 0..accused.len() {
        let mut fewer = accused.clone();
        fewer.remove(spared);
        assert_ne!(rules.remaining(&fewer, &Job::new()).unwrap(), []);
    }

    for row in 0..turns.len() {
        for reply in all_replies(rules) {
            let mut mended = turns.to_vec();
            mended[row].reply = reply;
            let mut corrections = conflict.corrections.iter();
            let listed = corrections.find(|fix| fix.row == row && fix.reply == reply);
            assert_eq!(
                listed.map_or(0, |fix| fix.remaining),
                rules.remaining(&mended, &Job::new()).unwrap().len()
            );
        }
    }
}

fn all_replies(rules: &Rules) -> Vec<Reply> {
    let mut replies = Vec::new();
    for black in 0..=rules.pegs() {
        for white in 0..=rules.pegs() {
            replies.extend(rules.reply(black, white).ok());
        }
    }
    replies
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn conflicts_are_minimal_and_corrections_complete(rows in prop::collection::vec((0..125_u64, 0..125_u64), 0..5)) {
        let rules = rules("3x5");
        let mut turns = Vec::new();
        for (guess, secret) in rows {
            let guess = rules.nth_code(guess).unwrap();
            let reply = rules.score(rules.nth_code(secret).unwrap(), guess).unwrap();
            turns.push(Turn { guess, reply });
        }
        check_conflict(&rules, &turns);
    }
}
