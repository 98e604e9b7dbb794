//! How the lists spell the words that their symbols alone would spell otherwise, such as `φως` for φ, ω and σ.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::model::code::Code;
use crate::model::letters::composed;
use crate::model::spelling::Spelling;

/// It changes how a game is shown and never how it is played, so any two are equal.
#[derive(Debug, Clone, Default)]
pub(super) struct Wording(BTreeMap<Code, String>);

impl Wording {
    /// Of a word that is listed twice, the first spelling counts.
    pub fn of(spelling: &Spelling, listed: Vec<(Code, &String)>) -> Self {
        let mut words = BTreeMap::new();
        for (code, word) in listed.into_iter().rev() {
            let plain = spelling.spell_short(code);
            if *word == plain {
                words.remove(&code);
            } else {
                words.insert(code, composed(word));
            }
        }
        Self(words)
    }

    pub fn get(&self, code: Code) -> Option<String> {
        self.0.get(&code).cloned()
    }
}

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Wording {}

impl Hash for Wording {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
