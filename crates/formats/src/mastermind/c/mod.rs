//! ANSI C for the contest: the skeleton that an entry completes, a sample entry, and a strategy as an entry.

mod pieces;
mod stored;

use enigmi_mastermind::{Replies, Rules, Strategy, Summary};

use self::pieces::literal;
pub(super) use self::pieces::with_pieces;
use self::stored::{DIGITS, Stored};
use crate::template::fill;
use crate::words::counted;

/// An entry that has a `main` of its own leaves that out where this macro is defined.
pub const SKELETON_MACRO: &str = "WITH_SKELETON";

/// Words that only a skeleton has, by which a copy of it is told from an entry.
pub const SKELETON_MARK: &str = "The program that an entry completes";

/// The program that calls an entry's `next_guess`.
pub fn c_skeleton(rules: &Rules) -> String {
    let skeleton = fill(include_str!("skeleton.c"), &[("MARK", &SKELETON_MARK)]);
    with_pieces(&skeleton, rules)
}

/// A short, weak entry. There is none for a game with a list of guesses, other replies than black and white, or
/// symbols beyond ASCII.
pub fn c_sample(rules: &Rules) -> Option<String> {
    let symbols = String::from_iter(rules.symbols());
    let is_plain = rules.replies() == Replies::BlackWhite && rules.allows_every_code();
    if !is_plain || !symbols.is_ascii() {
        return None;
    }
    let sample = fill(
        include_str!("sample.c"),
        &[("SYMBOL_TEXT", &literal(&symbols))],
    );
    Some(with_pieces(&sample, rules))
}

/// A contest entry that plays a whole strategy, whose totals go in its opening comment. It builds alone, or with the
/// [skeleton](c_skeleton).
pub fn c_entry(strategy: &Strategy, totals: &Summary) -> String {
    let rules = strategy.rules();
    let stored = Stored::of(strategy);
    let widths = rules.symbols().iter().map(|symbol| symbol.len_utf8());
    let code_size = rules.pegs() * widths.max().unwrap_or(1) + 1;
    let entry = fill(
        include_str!("entry.c"),
        &[
            ("ABOUT", &about(rules, totals)),
            ("LISTED", &stored.listed),
            ("SECRETS_REPEAT", &u8::from(stored.secrets_repeat)),
            ("LOWEST_FIRST_PEG", &stored.lowest_first_peg),
            ("STORES_LAST_GUESSES", &u8::from(stored.stores_last_guesses)),
            ("PEGS_PER_NUMBER", &stored.pegs_per_number),
            ("DIGITS", &DIGITS),
            ("CODE_SIZE", &code_size),
            ("GUARD", &SKELETON_MACRO),
        ],
    );
    fill(&with_pieces(&entry, rules), &[("PAGES", &stored.pages())])
}

/// Without the symbols, which could close the comment that this goes in.
fn about(rules: &Rules, totals: &Summary) -> String {
    let repeats = if rules.repeats() { "" } else { ", no repeats" };
    format!(
        "{} pegs, {} colours{repeats}: {} over {}, {} at worst.",
        rules.pegs(),
        rules.colors(),
        counted(totals.total(), "guess"),
        counted(totals.secrets(), "secret"),
        totals.worst()
    )
}
