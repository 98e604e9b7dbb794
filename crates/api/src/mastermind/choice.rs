//! Choosing the rules.

use enigmi_formats::mastermind::{Tree, WordList, read_list, without_ranges};
use enigmi_formats::words::quoted;
use enigmi_formats::{Source, decode};
use enigmi_mastermind::{Filter, Replies, Rules, RulesError, Variant};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::context::Context;
use crate::error::{Error, Kind, Result};

const MOST_CODES_ON_PAGE: usize = 120_000;
const FILTERS: [(&str, Filter); 2] = [
    ("no-leading-zero", Filter::NoLeadingZero),
    ("no-repeats", Filter::NoRepeats),
];
/// As the allowed codes: none besides the possible ones.
const NO_OTHERS: &str = "none";

/// The rules of a game. What is left out is read off the lists, or else is as in the contest: five digits, which may
/// repeat.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RulesChoice {
    /// Pegs in a code.
    pub pegs: Option<usize>,
    /// Colours; as many as the symbols, if those are given.
    pub colors: Option<usize>,
    /// Whether a code may use a colour twice.
    pub repeats: Option<bool>,
    /// One character for each colour, lowest first, perhaps in ranges such as `a-z`; or their names with commas between.
    pub symbols: Option<String>,
    /// Which codes can be the secret: a list, or `no-leading-zero`, `no-repeats` or both with a comma.
    pub possible: Option<Codes>,
    /// Which may be guessed besides those: a list, or `none`. Without this, every code.
    pub allowed: Option<Codes>,
    /// The way of replying.
    pub replies: Option<ReplyKind>,
}

/// Some codes, by a description or one by one.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a name such as no-leading-zero, or a list of codes"
)]
#[non_exhaustive]
pub enum Codes {
    /// Such as `no-leading-zero`.
    Named(String),
    /// Each as it is spelt.
    Listed(Vec<String>),
    /// A file of them.
    #[serde(skip)]
    File {
        /// What messages call it.
        name: String,
        /// All of it.
        text: String,
    },
}

/// The way of replying.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
    strum::EnumMessage,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ReplyKind {
    /// The pegs in place, and the further pegs of a right colour.
    BlackWhite,
    /// The pegs in place only.
    Black,
    /// For each peg G (in place), Y (elsewhere) or B (absent), as in Wordle.
    Slots,
}

impl From<ReplyKind> for Replies {
    fn from(kind: ReplyKind) -> Self {
        match kind {
            ReplyKind::BlackWhite => Self::BlackWhite,
            ReplyKind::Black => Self::Black,
            ReplyKind::Slots => Self::Slots,
        }
    }
}

impl Codes {
    /// `None` for text that describes no codes, and so may be the name of a file.
    pub fn named(text: &str) -> Option<Self> {
        (text == NO_OTHERS || filters_named(text).is_some()).then(|| Self::Named(text.to_owned()))
    }

    /// The codes in a file.
    pub fn file(name: String, bytes: Vec<u8>) -> Self {
        let text = decode(&bytes).into_owned();
        Self::File { name, text }
    }

    fn source(&self) -> Option<Source> {
        match self {
            Self::File { name, text } => Some(Source::of_text(name, text)),
            _ => None,
        }
    }
}

fn filters_named(text: &str) -> Option<Vec<Filter>> {
    let filter = |word: &str| {
        FILTERS
            .iter()
            .find(|(name, _)| *name == word.trim())
            .map(|&(_, filter)| filter)
    };
    text.split(',').map(filter).collect()
}

impl RulesChoice {
    /// These choices, and the rest as in `base`. The colours and their symbols go together, so either replaces both.
    #[must_use]
    pub fn over(self, base: Self) -> Self {
        let (colors, symbols) = match (self.colors, self.symbols) {
            (None, None) => (base.colors, base.symbols),
            chosen => chosen,
        };
        Self {
            pegs: self.pegs.or(base.pegs),
            colors,
            repeats: self.repeats.or(base.repeats),
            symbols,
            possible: self.possible.or(base.possible),
            allowed: self.allowed.or(base.allowed),
            replies: self.replies.or(base.replies),
        }
    }
}

/// The choice that resolves to these very rules.
impl From<&Rules> for RulesChoice {
    fn from(rules: &Rules) -> Self {
        let variant = rules.variant();
        let is_applied = |(_, filter): &&(&str, Filter)| variant.filters.contains(filter);
        let filters = Vec::from_iter(FILTERS.iter().filter(is_applied).map(|&(name, _)| name));
        let filters = (!filters.is_empty()).then(|| Codes::Named(filters.join(",")));
        // The three symbols `a-c` must not become a range.
        let apart = |symbols: String| match without_ranges(&symbols, variant.colors) == symbols {
            true => symbols,
            false => Vec::from_iter(symbols.chars().map(String::from)).join(","),
        };
        Self {
            pegs: variant.pegs,
            colors: variant.colors,
            repeats: variant.repeats,
            symbols: variant.symbols.map(apart),
            possible: variant.possible.map(Codes::Listed).or(filters),
            allowed: variant.allowed.map(Codes::Listed),
            replies: Some(match variant.replies {
                Replies::Black => ReplyKind::Black,
                Replies::Slots => ReplyKind::Slots,
                _ => ReplyKind::BlackWhite,
            }),
        }
    }
}

impl RulesChoice {
    /// The rules, if they make a game.
    pub fn resolve(&self, context: &Context) -> Result<Rules> {
        let rules = self.resolve_over(Variant::default(), None, context)?;
        within_limits(rules, context)
    }

    /// The rules for a tree in another notation: what is left out is read off the tree.
    pub(super) fn resolve_for(&self, tree: &Tree, context: &Context) -> Result<Rules> {
        let rules = self.resolve_over(Variant::default(), Some(tree), context)?;
        within_limits(rules, context)
    }

    /// A strategy file brings its own rules, and whatever was chosen must agree with them.
    pub(super) fn check_against(&self, file: &str, rules: &Rules, context: &Context) -> Result {
        for (field, alone) in self.each_alone() {
            let agrees = match alone.resolve_over(rules.variant(), None, context) {
                Ok(changed) => changed == *rules,
                Err(error) if error.place().is_some() => return Err(error),
                Err(_) => false,
            };
            if !agrees {
                let cause = format!("{file} is a strategy for other rules: {rules}");
                let help = format!("leave out `{field}` to use the file's rules");
                return Err(Error::new(Kind::Usage, cause)
                    .in_field(field)
                    .with_help(help));
            }
        }
        Ok(())
    }

    /// For each field that is set, a choice of that alone.
    fn each_alone(&self) -> impl Iterator<Item = (&'static str, Self)> {
        let with = |set: &dyn Fn(&mut Self)| {
            let mut alone = Self::default();
            set(&mut alone);
            alone
        };
        let choices = [
            ("pegs", with(&|alone| alone.pegs = self.pegs)),
            ("colors", with(&|alone| alone.colors = self.colors)),
            ("repeats", with(&|alone| alone.repeats = self.repeats)),
            (
                "symbols",
                with(&|alone| alone.symbols = self.symbols.clone()),
            ),
            (
                "possible",
                with(&|alone| alone.possible = self.possible.clone()),
            ),
            (
                "allowed",
                with(&|alone| alone.allowed = self.allowed.clone()),
            ),
            ("replies", with(&|alone| alone.replies = self.replies)),
        ];
        choices
            .into_iter()
            .filter(|(_, alone)| *alone != Self::default())
    }

    /// The rules of `variant`, but for what is chosen here.
    fn resolve_over(
        &self,
        mut variant: Variant,
        tree: Option<&Tree>,
        context: &Context,
    ) -> Result<Rules> {
        variant.pegs = self.pegs.or(variant.pegs);
        variant.colors = self.colors.or(variant.colors);
        variant.repeats = self.repeats.or(variant.repeats);
        if let Some(symbols) = &self.symbols {
            variant.symbols = Some(without_ranges(symbols, variant.colors));
        }
        variant.replies = self.replies.map_or(variant.replies, Replies::from);

        let has_names = has_names(&variant);
        let possible_source = self.possible.as_ref().and_then(Codes::source);
        let allowed_source = self.allowed.as_ref().and_then(Codes::source);
        let possible_file = read_file(&possible_source, has_names, context)?;
        let allowed_file = read_file(&allowed_source, has_names, context)?;
        match &self.possible {
            None => {}
            Some(Codes::Named(text)) => {
                variant.filters = filters_named(text).ok_or_else(|| unknown("possible", text))?;
                variant.possible = None;
            }
            Some(codes) => {
                variant.filters.clear();
                variant.possible = words(codes, &possible_file);
            }
        }
        match &self.allowed {
            None => {}
            Some(Codes::Named(text)) if text == NO_OTHERS => variant.allowed = Some(Vec::new()),
            Some(Codes::Named(text)) => return Err(unknown("allowed", text)),
            Some(codes) => variant.allowed = words(codes, &allowed_file),
        }
        if let Some(tree) = tree {
            variant = tree.assume(&variant, self.replies.map(Replies::from))?;
        }
        if variant.allowed.is_some() && variant.possible.is_none() && variant.filters.is_empty() {
            let error = Error::new(
                Kind::Usage,
                "every code is possible here, so every code may be guessed",
            );
            return Err(error
                .in_field("allowed")
                .with_help("say which can be the secret with `possible`"));
        }

        let rules = Rules::of(&variant);
        if let Err(RulesError::TooManyCodes(count)) = rules {
            context.within_page_limit(count, MOST_CODES_ON_PAGE as u64, "codes")?;
        }
        rules.map_err(|error| match (error, &possible_file, &allowed_file) {
            (RulesError::Possible { index, error }, Some(file), _) => {
                file.refuse(index, error).into()
            }
            (RulesError::Allowed { index, error }, _, Some(file)) => {
                file.refuse(index, error).into()
            }
            (error @ RulesError::Pegs(_), Some(file), _) if self.pegs.is_none() => {
                file.refuse_all(error).into()
            }
            (error, ..) => refuse(error),
        })
    }
}

fn has_names(variant: &Variant) -> bool {
    let mut palette = Variant::default();
    palette.pegs = Some(2);
    palette.colors = variant.colors;
    palette.symbols = variant.symbols.clone();
    Rules::of(&palette).is_ok_and(|rules| !rules.names().is_empty())
}

fn within_limits(rules: Rules, context: &Context) -> Result<Rules> {
    let largest = rules.tried_count();
    context.within_page_limit(largest as usize, MOST_CODES_ON_PAGE, "codes")?;
    Ok(rules)
}

fn read_file<'a>(
    source: &'a Option<Source>,
    has_names: bool,
    context: &Context,
) -> Result<Option<WordList<'a>>> {
    let Some(source) = source else {
        return Ok(None);
    };
    let outcome = read_list(source, has_names);
    context.pass_on_notes(source);
    Ok(Some(outcome?))
}

fn words(codes: &Codes, file: &Option<WordList<'_>>) -> Option<Vec<String>> {
    match codes {
        Codes::Listed(words) => Some(words.clone()),
        _ => file.as_ref().map(WordList::words),
    }
}

fn unknown(field: &str, text: &str) -> Error {
    let help =
        "`possible` takes a list, no-leading-zero or no-repeats; `allowed` takes a list or none";
    Error::new(
        Kind::Usage,
        format!("{} does not say which codes are {field}", quoted(text)),
    )
    .in_field(field)
    .with_help(help)
}

fn refuse(error: RulesError) -> Error {
    let field = match error {
        RulesError::TooManyCodes(_) => return Error::too_large(error),
        RulesError::Pegs(_) => "pegs",
        RulesError::Colors(_) | RulesError::TooFewColors { .. } => "colors",
        RulesError::NoSecrets | RulesError::Possible { .. } => "possible",
        RulesError::Allowed { .. } => "allowed",
        _ => "symbols",
    };
    Error::bad_input(error).in_field(field)
}
