//! Random secrets.

use enigmi_formats::mastermind::MOST_SECRETS;
use enigmi_mastermind::{Code, Rules};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::RulesChoice;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::numbers::Decimal;
use crate::operation::Operation;

pub(super) const MOST_SECRETS_ON_PAGE: usize = 10_000;

/// Asks for random secrets.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SecretsRequest {
    /// The rules.
    pub rules: RulesChoice,
    /// How many.
    pub count: usize,
    /// The same seed gives the same secrets.
    pub seed: u64,
}

/// Random secrets.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Secrets {
    /// The seed that gave them.
    pub seed: Decimal<u64>,
    /// They may repeat.
    pub secrets: Vec<String>,
}

impl Operation for SecretsRequest {
    type Output = Secrets;

    fn run(self, context: &Context) -> Result<Secrets> {
        context.within_page_limit(self.count, MOST_SECRETS_ON_PAGE, "secrets")?;
        if self.count > MOST_SECRETS {
            return Err(too_many(self.count).in_field("count"));
        }
        let rules = self.rules.resolve(context)?;
        let codes = random_secrets(&rules, self.seed).take(self.count);
        Ok(Secrets {
            seed: Decimal(self.seed),
            secrets: codes.map(|code| rules.spell(code)).collect(),
        })
    }
}

impl Secrets {
    /// The contest's file: a secret to a line.
    pub fn to_text(&self) -> String {
        self.secrets.join("\n") + "\n"
    }
}

pub(super) fn random_secrets(rules: &Rules, seed: u64) -> impl Iterator<Item = Code> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    std::iter::from_fn(move || rules.nth_secret(random.next_u64() % rules.secret_count()))
}

/// The first round is what [`SecretsRequest`] gives for the same seed.
pub(super) fn random_rounds(
    rules: &Rules,
    seed: u64,
    rounds: usize,
    count: usize,
) -> Result<Vec<Vec<Code>>> {
    match rounds.saturating_mul(count) {
        0 => Err(Error::bad_input(
            "there must be at least one round of one secret",
        )),
        in_all @ 1..=MOST_SECRETS => {
            let secrets = Vec::from_iter(random_secrets(rules, seed).take(in_all));
            Ok(secrets.chunks(count).map(Vec::from).collect())
        }
        in_all => Err(too_many(in_all).in_field("rounds")),
    }
}

fn too_many(count: usize) -> Error {
    Error::too_large(format!(
        "{count} secrets are too many: the limit is {MOST_SECRETS}"
    ))
}
