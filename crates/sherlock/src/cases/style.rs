//! The kinds of case that can be generated.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// What the evenings of a case look like.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize,
)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Style {
    /// Each instant by the toss of a coin.
    #[default]
    Random,
    /// At most one change an evening: the course's easy cases.
    Easy,
    /// Long inner runs, which take two disguises each, beside short end runs, which take one. The budget ends in the
    /// middle of an inner run where it can. Greedy choice and Lagrangian rounding go wrong there.
    Trap,
}
