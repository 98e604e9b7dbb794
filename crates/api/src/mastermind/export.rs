//! A strategy in another form.

use std::path::Path;
use std::sync::Arc;

use enigmi_formats::mastermind::{braces, c_entry, compact, graph, outline};
use enigmi_mastermind::Strategy;
use schemars::JsonSchema;
use serde::Serialize;

use super::choice::RulesChoice;
use super::report::Report;
use super::strategies;
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::input::Input;
use crate::operation::Operation;

/// What to write.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::EnumMessage,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// The strategy file.
    #[default]
    Json,
    /// An indented outline.
    Text,
    /// A graph for Graphviz.
    Dot,
    /// The brace notation of Code Golf question 31926.
    Braces,
    /// A contest entry in ANSI C.
    C,
    /// The guesses alone, in a thirtieth of the room.
    Compact,
}

impl Format {
    /// The one that the ending of a file's name stands for, if any does.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "json" => Some(Self::Json),
            "dot" | "gv" => Some(Self::Dot),
            "c" => Some(Self::C),
            _ => None,
        }
    }
}

/// Asks for a strategy as text.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct ExportRequest {
    /// A strategy file, in any notation. Without one, the default strategy for the rules.
    pub file: Option<Input>,
    /// A strategy that the caller has made, in place of a file. Unlike a file's, its claim to be proven is kept.
    pub held: Option<Arc<Strategy>>,
    /// What is chosen here must agree with a file that states its rules.
    pub rules: RulesChoice,
    /// What to write.
    pub format: Format,
    /// Show only this many guesses of each game, in an outline or a graph.
    pub depth: Option<u64>,
}

/// A strategy as text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Exported {
    /// The whole file.
    pub text: String,
    /// What it is the text of.
    #[serde(skip)]
    pub strategy: Arc<Strategy>,
    /// Whether the text may show only its first guesses.
    #[serde(skip)]
    pub is_cut_short: bool,
}

impl Operation for ExportRequest {
    type Output = Exported;

    fn run(self, context: &Context) -> Result<Exported> {
        if self.depth.is_some() && !matches!(self.format, Format::Text | Format::Dot) {
            let error = Error::new(
                Kind::Usage,
                "a depth applies only to the formats text and dot",
            );
            return Err(error
                .in_field("depth")
                .with_help("leave out `depth`, or pass `format` text"));
        }
        let strategy = match self.held {
            Some(strategy) => strategy,
            None => strategies::read_or_default(self.file, &self.rules, context)?,
        };
        let depth = self.depth.unwrap_or(u64::MAX);
        let job = context.begin("Writing");
        // The last two forms cannot hold a strategy with gaps.
        let text = match self.format {
            Format::Json => strategy.to_json(),
            Format::Text => outline(&strategy, depth, job)?,
            Format::Dot => graph(&strategy, depth, job)?,
            Format::Braces => {
                braces(&strategy).map_err(|error| Error::bad_input(error).in_field("format"))?
            }
            Format::C => {
                let report = Report::replay(strategy.clone(), job)?;
                c_entry(&report.strategy, &report.totals)
            }
            Format::Compact => compact(&Report::replay(strategy.clone(), job)?.strategy)
                .ok_or_else(|| {
                    let error = Error::new(
                        Kind::Usage,
                        "the compact form cannot hold a game with lists",
                    );
                    error.in_field("format")
                })?,
        };
        Ok(Exported {
            text,
            strategy,
            is_cut_short: self.depth.is_some(),
        })
    }
}
