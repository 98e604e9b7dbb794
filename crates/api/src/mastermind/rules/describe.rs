//! What some rules come to.

use enigmi_mastermind::Rules;

use super::choice::RulesChoice;
use crate::prelude::*;

/// A strategy is built by going through the guesses.
pub(crate) fn check_few_guesses(rules: &Rules) -> Result {
    if rules.has_few_guesses() {
        return Ok(());
    }
    let cause = format!(
        "these rules allow {} guesses, and the limit is {}",
        rules.code_count(),
        Rules::MAX_CODES
    );
    let help = phrase!("list the guesses with " allowed ", or pass " allowed " none to guess only possible secrets");
    Err(Error::too_large(cause).in_field("allowed").with_help(help))
}

/// Checks some rules, and fills in what they leave out.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RulesRequest {
    /// The rules.
    pub rules: RulesChoice,
}

/// What some rules come to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RulesDescription {
    /// One character for each colour, lowest first.
    pub symbols: String,
    /// The name of each colour, if they have names.
    pub names: Vec<String>,
    /// The length of a code.
    pub pegs: usize,
    /// How many codes may be guessed.
    pub codes: u64,
    /// How many can be the secret.
    pub secrets: u64,
}

impl Operation for RulesRequest {
    type Output = RulesDescription;

    fn work(self, context: &Context) -> Result<RulesDescription> {
        let rules = self.rules.resolve(context)?;
        Ok(RulesDescription {
            symbols: String::from_iter(rules.symbols()),
            names: rules.names().to_vec(),
            pegs: rules.pegs(),
            codes: rules.code_count(),
            secrets: rules.secret_count(),
        })
    }
}
