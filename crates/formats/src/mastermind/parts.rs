//! Playing the secrets down a tree, as every reader and writer of one does.

use std::collections::BTreeMap;

use enigmi_mastermind::{Code, Reply, Rules};

/// For codes that these very rules have made.
pub fn parts_of(rules: &Rules, secrets: &[Code], guess: Code) -> BTreeMap<Reply, Vec<Code>> {
    let parts = rules.split(secrets, guess);
    parts.expect("a tree has only codes of its own rules")
}
