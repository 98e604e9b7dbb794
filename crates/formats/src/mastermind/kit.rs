//! What an entrant of the contest is given.

use enigmi_mastermind::{Code, Replies, Rules};

use super::c::{c_skeleton, with_pieces};
use crate::bundle::Bundle;
use crate::template::fill;

/// The skeleton, the `sample` entry, secrets to practise on, and how to use them.
pub fn kit(rules: &Rules, sample: String, practice: &[Code]) -> Bundle {
    let reply_rule = match rules.replies() {
        Replies::BlackWhite => {
            "A reply is two counts: black for the pegs that are in place, and white for those that are right but \
             elsewhere."
        }
        Replies::Slots => {
            "A reply is a letter for each peg: G if it is in place, Y if it is elsewhere, and B if it is absent."
        }
        Replies::Black => "A reply is the number of pegs that are in place.",
    };
    let example = practice.first().map(|&code| rules.spell_short(code));
    let guide = fill(
        &with_pieces(include_str!("kit.md"), rules),
        &[
            ("REPLY_RULE", &reply_rule),
            ("EXAMPLE", &example.unwrap_or_default()),
            ("RULES", rules),
        ],
    );
    let mut bundle = Bundle::default();
    bundle.add("README.md", guide);
    bundle.add("skeleton.c", c_skeleton(rules));
    bundle.add("entry.c", sample);
    bundle.add("practice.txt", secrets_file(rules, practice));
    bundle
}

/// A secret to a line, as the C programs read them.
pub(super) fn secrets_file(rules: &Rules, secrets: &[Code]) -> String {
    let lines = secrets
        .iter()
        .map(|&secret| rules.spell_short(secret) + "\n");
    lines.collect()
}
