//! What every layout is made from.

use std::time::Duration;

use enigmi_sherlock::{Letters, Sizes};

use crate::template::fill;

pub(super) const TITLE: &str = "Sherlock's disguises";

/// What a judge needs to know.
#[derive(Debug, Clone, Default)]
pub struct Problem {
    /// What Kattis knows it by.
    pub uuid: String,
    /// The limits that the statement gives and the validator holds.
    pub sizes: Sizes,
    /// The letters of the cases.
    pub letters: Letters,
    /// For one case.
    pub time: Duration,
    /// The longest that the model solution may take for one.
    pub time_of_model: Duration,
    /// Bytes.
    pub memory: u64,
    /// Each input that the statement shows, and its answer.
    pub samples: Vec<(String, u64)>,
    /// Each input that counts, and its answer.
    pub cases: Vec<(String, u64)>,
}

/// Where a solution reads and writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Streams {
    Standard,
    /// `input.txt` and `output.txt`.
    Files,
}

impl Problem {
    pub(super) fn mebibytes(&self) -> u64 {
        self.memory.div_ceil(1 << 20)
    }

    /// With the limits and the letters filled in.
    pub(super) fn fill(&self, template: &str) -> String {
        let [jekyll, hyde] = self.letters.pair();
        fill(
            template,
            &[
                ("EVENINGS", &self.sizes.evenings),
                ("INSTANTS", &self.sizes.instants),
                ("BUDGET", &self.sizes.budget),
                ("JEKYLL", &jekyll),
                ("HYDE", &hyde),
            ],
        )
    }
}
