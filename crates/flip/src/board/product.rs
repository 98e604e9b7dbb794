//! The ways to join two rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// How the rule across and the rule down combine.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize,
)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Product {
    /// A move picks columns by one rule and rows by the other, and turns every coin where they cross.
    #[default]
    Tartan,
    /// A move stays within one row, by the rule across, or within one column, by the rule down.
    Acrostic,
}
