//! A strategy as the one long string of digits that the C entry grows its tree from.

use enigmi_mastermind::{Code, Filter, Node, Rules, Strategy};

use crate::mastermind::parts::parts_of;

use super::pieces::number_of;

pub(super) const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const DIGITS_PER_NUMBER: u32 = 3;
const ROW_LENGTH: usize = 110;
/// With pointers of 8 bytes, a page is half of the 32767 that ANSI C promises for an object.
const ROWS_PER_PAGE: usize = 2000;

/// The fields are the macros of the same names in `entry.c`.
pub(super) struct Stored {
    pub listed: usize,
    pub secrets_repeat: bool,
    pub lowest_first_peg: u8,
    pub stores_last_guesses: bool,
    pub pegs_per_number: usize,
    digits: Vec<char>,
}

/// A guess of the strategy that some secret reaches.
struct Visit {
    guess: Code,
    /// If only one does.
    only_secret: Option<Code>,
}

impl Stored {
    pub fn of(strategy: &Strategy) -> Self {
        let rules = strategy.rules();
        let secrets = Vec::from_iter(rules.secrets());
        let mut visits = Vec::new();
        visit(rules, strategy.root(), &secrets, &mut visits);
        let is_wasted = |visit: &Visit| {
            visit
                .only_secret
                .is_some_and(|secret| secret != visit.guess)
        };
        let stores_last_guesses = visits.iter().any(is_wasted);
        visits.retain(|visit| stores_last_guesses || visit.only_secret.is_none());

        let listed = if rules.lists_secrets() {
            &secrets[..]
        } else {
            &[]
        };
        let guesses = visits.iter().map(|visit| visit.guess);
        let codes = listed.iter().copied().chain(guesses);
        let pegs = Vec::from_iter(codes.flat_map(|code| rules.colors_of(code)));
        let pegs_per_number = DIGITS
            .len()
            .pow(DIGITS_PER_NUMBER)
            .ilog(rules.colors().max(2)) as usize;
        let numbers = pegs.chunks(pegs_per_number).map(|pegs| {
            let highest_first = pegs.iter().rev();
            highest_first.fold(0, |number, color| number * rules.colors() + color)
        });
        let digits = numbers.flat_map(digits_of).collect();
        let has_filter = |filter| rules.filters().contains(&filter);
        Self {
            listed: listed.len(),
            secrets_repeat: rules.repeats() && !has_filter(Filter::NoRepeats),
            lowest_first_peg: has_filter(Filter::NoLeadingZero).into(),
            stores_last_guesses,
            pegs_per_number,
            digits,
        }
    }

    /// The C definitions of each page, and of `pages`.
    pub fn pages(&self) -> String {
        let mut text = String::new();
        let mut names = String::new();
        for (number, page) in self.digits.chunks(ROW_LENGTH * ROWS_PER_PAGE).enumerate() {
            text += &format!("static const char *const page_{number}[] = {{\n");
            for row in page.chunks(ROW_LENGTH) {
                text += &format!("    \"{}\",\n", String::from_iter(row));
            }
            text += "    NULL\n};\n";
            names += &format!("    page_{number},\n");
        }
        text + &format!("static const char *const *const pages[] = {{\n{names}    NULL\n}};\n")
    }
}

fn digits_of(number: usize) -> impl Iterator<Item = char> {
    let digit = move |place| number / DIGITS.len().pow(place) % DIGITS.len();
    (0..DIGITS_PER_NUMBER)
        .rev()
        .map(move |place| DIGITS.as_bytes()[digit(place)].into())
}

fn visit(rules: &Rules, node: &Node, secrets: &[Code], visits: &mut Vec<Visit>) {
    let guess = node.guess();
    let only_secret = match secrets {
        &[only] => Some(only),
        _ => None,
    };
    visits.push(Visit { guess, only_secret });
    let mut parts = Vec::from_iter(parts_of(rules, secrets, guess));
    parts.sort_by_key(|(reply, _)| number_of(rules, *reply));
    for (reply, part) in parts {
        if let Some(child) = node.after(reply) {
            visit(rules, child, &part, visits);
        }
    }
}
