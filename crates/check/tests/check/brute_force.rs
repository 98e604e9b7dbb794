//! On tiny games the checker accepts what is true and shown, and nothing that is false.

use enigmi_check::{Certificate, Error};
use enigmi_job::{Job, Vectors};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::toy::{NONE, Toy, as_bound, written};
use crate::{check, flaw};

const GAMES: [&str; 12] = [
    // The opening AA does not split these secrets.
    "pegs 2, symbols ABCD, repeats yes, replies black-white, possible BB BC BD CB CC DD",
    // Only a guess that is no secret tells them all apart.
    "pegs 3, symbols ABCD, repeats yes, replies slots, possible AAA BBB CCC DDD",
    "pegs 2, symbols ABCDE, repeats yes, replies black-white",
    "pegs 3, symbols ABC, repeats yes, replies black-white",
    "pegs 2, symbols ABCD, repeats yes, replies black",
    "pegs 3, symbols ABC, repeats yes, replies black, filter no-leading-zero",
    "pegs 2, symbols ABCDE, repeats yes, replies slots",
    "pegs 3, symbols ABCD, repeats no, replies black-white",
    "pegs 3, symbols ABCD, repeats yes, replies black-white, filter no-leading-zero, filter no-repeats",
    "pegs 3, symbols ABC, repeats yes, replies black-white, filter no-leading-zero, allowed",
    "pegs 3, symbols ABCDE, repeats yes, replies slots, possible AAA AAB AAC AAD AAE ABA EEB BAA, allowed BCC DDD",
    "pegs 4, symbols ABC, repeats yes, replies slots, possible AAAA AAAB AABA ABAB BBAA CCCA CCCB CCCC BABA ACCC",
];

fn toys() -> impl Iterator<Item = Toy> {
    GAMES.iter().flat_map(|game| {
        let plain = Toy::new(game);
        let opening = format!(", opening {}", plain.secrets[1]);
        // This one need be no secret, and need not be allowed.
        let lowest = format!(", opening {}", "A".repeat(plain.pegs()));
        let all_three = format!("{opening}, consistent, max-guesses 4");
        let caps = [2, 3, 4].map(|cap| format!(", max-guesses {cap}"));
        let others = [
            String::new(),
            ", consistent".to_owned(),
            opening,
            lowest,
            all_three,
        ];
        others
            .into_iter()
            .chain(caps)
            .map(move |scope| Toy::new(&format!("{game}{scope}")))
    })
}

#[test]
fn the_least_total_is_accepted_and_one_more_is_not() {
    for toy in toys() {
        let least = toy.least_total();
        let lemmas = toy.lemmas();
        let text = toy.write(least, &toy.strategy(), &lemmas);
        let certificate = Certificate::read(text.as_bytes()).unwrap();
        assert_eq!(certificate.lemma_count(), lemmas.len());
        for vectors in Vectors::available() {
            let proven = certificate
                .check(&Job::new().with_vectors(vectors))
                .expect(&text);
            assert_eq!(proven.lower_bound, as_bound(least), "{text}");
            assert_eq!(
                proven.total,
                Some(least).filter(|&least| least < NONE),
                "{text}"
            );
        }
        if least < NONE {
            for claim in [least + 1, NONE] {
                assert_eq!(
                    flaw(&toy.write(claim, "", &lemmas)).0,
                    format!("claim {}", written(claim))
                );
            }
        }
    }
}

#[test]
fn without_lemmas_it_derives_just_what_the_manual_says() {
    let larger = [
        "pegs 3, symbols ABCDE, repeats yes, replies black-white",
        "pegs 4, symbols ABC, repeats yes, replies black-white",
        "pegs 4, symbols ABCDE, repeats no, replies black-white, max-guesses 4",
        "pegs 4, symbols ABCD, repeats yes, replies black-white, consistent",
        "pegs 7, symbols AB, repeats yes, replies black-white",
        "pegs 4, symbols ABCD, repeats yes, replies slots",
        "pegs 4, symbols ABCD, repeats yes, replies black, opening ABCD",
        "pegs 5, symbols ABC, repeats yes, replies black-white, opening AAAAA",
        "pegs 6, symbols AB, repeats yes, replies slots, max-guesses 2",
        // Large parts, whose replies take two bytes and often repeat.
        "pegs 6, symbols ABCDEF, repeats no, replies slots, opening ABCDEF",
        // More palettes than a byte can number.
        "pegs 2, symbols ABCDEFGHIJKLMNOPQRSTUVWX, repeats yes, replies black-white, opening AB",
        "pegs 8, symbols AB, repeats yes, replies black-white, opening AAAAAAAA",
    ];
    for toy in toys().chain(larger.map(Toy::new)) {
        let highest = toy.highest_bare_claim();
        let proven = check(&toy.write(highest, "", &[])).expect(&toy.header);
        assert_eq!(proven.lower_bound, as_bound(highest));
        if highest < NONE {
            assert!(
                flaw(&toy.write(highest + 1, "", &[]))
                    .1
                    .ends_with("is not refuted")
            );
        }
    }
}

#[test]
fn any_lemma_raised_by_one_fails() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for toy in toys() {
        let mut facts = toy.facts();
        for _ in 0..12 {
            let at = random.random_range(0..facts.len());
            if facts[at].cost < NONE {
                facts[at].cost += 1;
                let raised = format!("{} {}", facts[at].cost, facts[at].path);
                assert_eq!(flaw(&toy.write(0, "", &facts)).0, raised);
                facts[at].cost -= 1;
            }
        }
    }
}

/// Strikes out whichever lemma is refused until the rest pass, as a forger would. False lemmas get every chance to
/// prop each other up, and symmetries that fit get the chance to hide a guess.
#[test]
fn whatever_survives_of_random_lemmas_is_true() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut survivors = 0;
    for toy in toys() {
        let mut symmetries = String::new();
        for _ in 0..8 {
            let mut order = Vec::from_iter("12345678".chars().take(toy.pegs()));
            let mut images = Vec::from_iter(toy.value("symbols").unwrap().chars());
            order.shuffle(&mut random);
            let other = random.random_range(0..images.len());
            images.swap(1, other);
            symmetries += &format!(
                "symmetry {} {}\n",
                String::from_iter(order),
                String::from_iter(images)
            );
        }
        let mut truths = toy.facts();
        truths.shuffle(&mut random);
        truths.truncate(60);
        let mut forged = truths.clone();
        for lemma in &mut forged {
            lemma.cost += random.random_range(0..2);
            lemma.path += &format!(
                " | {} {}",
                random.random_range(0..8),
                random.random_range(0..8)
            );
        }
        let first_line = toy.header.lines().count() + 10;
        while let Err(error) = check(&toy.write(0, &symmetries, &forged)) {
            let Error::Invalid { line, guess, .. } = error else {
                panic!("{error}")
            };
            let at = line - first_line;
            if guess.is_some() {
                forged.remove(at);
                truths.remove(at);
            } else {
                let last_word = forged[at].path.rfind(' ').unwrap();
                forged[at].path.truncate(last_word);
            }
        }
        for (lemma, truth) in forged.iter().zip(&truths) {
            assert!(
                lemma.cost.min(NONE) <= truth.cost,
                "{}{}",
                toy.header,
                lemma.path
            );
        }
        survivors += forged.len();
    }
    assert!(survivors > 500, "only {survivors} were put to the test");
}

/// A table of the replies of 5x10 would take gigabytes, so they are scored as they are needed.
#[test]
fn a_game_too_large_for_a_table_is_checked() {
    let header = "enigmi-certificate 1\npegs 5\nsymbols 0123456789\nrepeats yes\nreplies black-white\nclaim 1\n";
    let lemma = |bound| format!("{header}{bound} 00009 00000 00001 00002 00003 00004 00005\nend");
    // The set is 00006 to 00009. A guess from outside has three parts at most, and one from inside has one: the
    // least totals are 4 + 1 + 1 + 3 and 4 + 6.
    assert_eq!(check(&lemma(9)).map(drop), Ok(()));
    assert!(flaw(&lemma(10)).1.ends_with("is not refuted"));
}
