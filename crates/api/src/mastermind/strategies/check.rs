//! Checking a certificate: a strategy, and the reasons why none is better.

use std::fmt::{self, Display};
use std::path::PathBuf;

use enigmi_check::{Bound, Certificate, Replies, Rules};
use enigmi_formats::Source;
use enigmi_mastermind::driver::{DriverError, add_to_record, read_records};

use super::scope::Scope;
use crate::files::StateFolder;
use crate::options::ready;
use crate::prelude::*;

const ROLE: Role = Role {
    name: "the certificate",
    limit_mib: limit::CERTIFICATE,
};

/// Check a certificate that a strategy is optimal, or that none beats a bound.
///
/// The checker shares no code with the prover, and takes the rules from the file. It names the first line that fails.
#[derive(Debug, Default, Args, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CheckRequest {
    /// The certificate.
    #[arg(value_name = "FILE")]
    pub certificate: Input,
    /// For a proof in parts, its folder: a checked part is recorded there, and a top certificate needs that record.
    #[arg(long, value_name = "DIR")]
    #[serde(deserialize_with = "ready::only")]
    #[schemars(extend("form" = Form::Path))]
    pub state: Option<PathBuf>,
}

/// What a certificate shows. One that is not valid shows nothing, so it has no total and no bound.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Checked {
    /// The strategy keeps to the scope, and every lemma and the claim hold.
    pub valid: bool,
    /// The game that it is about.
    pub rules: CertifiedRules,
    /// The strategies that it is about.
    pub scope: Scope,
    /// The guesses that its strategy takes over all secrets, if it has one.
    pub total: Option<u64>,
    /// No strategy takes fewer. There is no such number if none fits.
    pub lower_bound: Option<u64>,
    /// There is no strategy within the scope.
    pub none_fits: bool,
    /// The total meets the lower bound.
    pub optimal: bool,
    /// How many lemmas it has.
    pub lemmas: usize,
    /// The part of a proof that it is for, such as `3/8`. A part has no total and no bound.
    pub part: Option<String>,
    /// How many claims of parts it takes from the record, and so does not check again.
    pub assumed: usize,
    /// Why it is not valid.
    pub flaw: Option<Flaw>,
}

/// The rules, as the checker read them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct CertifiedRules {
    /// The length of a code.
    pub pegs: usize,
    /// One character for each colour, lowest first.
    pub symbols: String,
    /// Whether a code may repeat a symbol.
    pub repeats: bool,
    /// `black-white`, `black` or `slots`.
    pub replies: &'static str,
    /// Those of `no-leading-zero` and `no-repeats` that restrict the secrets.
    pub filters: Vec<String>,
    /// How many codes can be the secret.
    pub secrets: usize,
    /// Whether they come from a list in the certificate.
    pub secrets_listed: bool,
    /// How many codes may be guessed, unless every code may be.
    pub allowed: Option<usize>,
}

/// A line of a certificate that does not hold.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Flaw {
    /// From 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
    /// The guess that is not refuted, or that the strategy may not make.
    pub guess: Option<String>,
}

impl Operation for CheckRequest {
    type Output = Checked;

    fn work(self, context: &Context) -> Result<Checked> {
        let name = self.certificate.name_as(ROLE);
        let certificate = read(&name, &self.certificate.into_source(ROLE, context)?)?;

        let mut checked = Checked::unproven(&certificate);
        let store = self.state.as_deref().map(StateFolder::at);
        let records = match &store {
            _ if checked.assumed == 0 => Vec::new(),
            Some(store) => read_records(&**store).map_err(DriverError::from)?,
            None => {
                let cause =
                    format!("{name} rests on the claims of parts that were checked separately");
                let help = phrase!("add " state " with the folder that holds their record");
                return Err(Error::usage("state", cause).with_help(help));
            }
        };
        let records = Vec::from_iter(records.iter().map(|(_, text)| text.as_str()));
        match certificate.check_with_records(&records, context.begin("Checking")) {
            Ok(_) if let Some(line) = certificate.record_line() => {
                checked.valid = true;
                if let Some(store) = store {
                    add_to_record(&*store, &certificate.record_heading(), &line, context.job())?;
                }
            }
            Ok(proven) => {
                checked.valid = true;
                checked.total = proven.total;
                match proven.lower_bound {
                    Bound::AtLeast(least) => checked.lower_bound = Some(least),
                    Bound::NoneFits => checked.none_fits = true,
                }
                checked.optimal = checked.total.is_some() && checked.total == checked.lower_bound;
            }
            Err(enigmi_check::Error::Invalid { line, cause, guess }) => {
                checked.flaw = Some(Flaw { line, cause, guess });
            }
            Err(error) => return Err(refusal(&name, error)),
        }
        Ok(checked)
    }
}

fn read(name: &str, source: &Source) -> Result<Certificate> {
    Certificate::read(source.text().as_bytes()).or_else(|error| {
        source.check_all_text()?;
        Err(refusal(name, error))
    })
}

fn refusal(name: &str, error: enigmi_check::Error) -> Error {
    match error {
        enigmi_check::Error::Stopped(stopped) => stopped.into(),
        enigmi_check::Error::TooLarge { .. } => Error::too_large(format!("{name}, {error}")),
        _ => Error::bad_input(format!("{name}, {error}")),
    }
}

impl Checked {
    fn unproven(certificate: &Certificate) -> Self {
        let rules = certificate.rules();
        let constraints = certificate.constraints();
        let scope = Scope {
            opening: constraints.opening.map(|code| rules.spell(code)),
            consistent: constraints.consistent,
            max_guesses: constraints.max_guesses,
        };
        Self {
            valid: false,
            rules: CertifiedRules::of(rules),
            scope,
            total: None,
            lower_bound: None,
            none_fits: false,
            optimal: false,
            lemmas: certificate.lemma_count(),
            part: certificate.part().map(String::from),
            assumed: certificate.assumption_count(),
            flaw: None,
        }
    }
}

impl CertifiedRules {
    fn of(rules: &Rules) -> Self {
        let replies = match rules.replies {
            Replies::BlackWhite => "black-white",
            Replies::Black => "black",
            Replies::Slots => "slots",
        };
        Self {
            pegs: rules.pegs,
            symbols: rules.symbols.iter().collect(),
            repeats: rules.repeats,
            replies,
            filters: rules.filters.clone(),
            secrets: rules.secrets.len(),
            secrets_listed: rules.lists_secrets,
            allowed: rules.allowed.as_ref().map(Vec::len),
        }
    }
}

/// Such as `4 pegs of 123456, black-white replies, 1296 secrets, any guess`.
impl Display for CertifiedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repeats = if self.repeats { "" } else { " without repeats" };
        let listed = if self.secrets_listed { "listed " } else { "" };
        let secrets = counted(self.secrets, &format!("{listed}secret"));
        write!(f, "{} pegs of {}", self.pegs, visible(&self.symbols))?;
        write!(f, "{repeats}, {} replies, {secrets}", self.replies)?;
        if !self.filters.is_empty() {
            write!(f, " ({})", self.filters.join(", "))?;
        }
        match self.allowed {
            Some(allowed) => write!(f, ", {}", counted(allowed, "allowed guess")),
            None => write!(f, ", any guess"),
        }
    }
}
