//! Which game is played.

use std::fmt;

use enigmi_flip::{Board, Game, Position, Product, Rule};
use enigmi_formats::flip::{Numbering, read_board};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::input::Input;

/// The rule for the columns in Project Euler's flipping game.
pub const USUAL_ACROSS: &str = "squares";
/// The rule for its rows.
pub const USUAL_DOWN: &str = "triangles";

/// How the two rules combine.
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
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Combination {
    /// Turn every coin where the chosen columns and rows cross.
    #[default]
    Tartan,
    /// Move within one row or within one column.
    Acrostic,
}

/// A game on a board that has a name of its own.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::EnumMessage,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum BoardGame {
    /// Squares across and triangles down.
    Flipping,
    /// Any rectangle: ruler both ways.
    Rugs,
    /// The four corners of a rectangle: twins both ways.
    TurningCorners,
    /// Two coins of one row or of one column.
    AcrosticTwins,
}

impl BoardGame {
    /// How its rules combine, its rule across and its rule down.
    pub fn rules(self) -> (Combination, Rule, Rule) {
        let (combination, across, down) = match self {
            Self::Flipping => (Combination::Tartan, USUAL_ACROSS, USUAL_DOWN),
            Self::Rugs => (Combination::Tartan, "ruler", "ruler"),
            Self::TurningCorners => (Combination::Tartan, "twins", "twins"),
            Self::AcrosticTwins => (Combination::Acrostic, "twins", "twins"),
        };
        (combination, catalogued(across), catalogued(down))
    }
}

fn catalogued(name: &str) -> Rule {
    name.parse().expect("it is in the catalogue")
}

/// The rules of a game on a board. It prints as a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub(super) product: Product,
    pub(super) across: Rule,
    pub(super) down: Rule,
}

impl Setup {
    /// A rule that is left out is the flipping game's.
    pub fn new(combination: Combination, across: Option<Rule>, down: Option<Rule>) -> Self {
        Self {
            product: match combination {
                Combination::Tartan => Product::Tartan,
                Combination::Acrostic => Product::Acrostic,
            },
            across: across.unwrap_or_else(|| catalogued(USUAL_ACROSS)),
            down: down.unwrap_or_else(|| catalogued(USUAL_DOWN)),
        }
    }

    /// Begins a game, for a shell that keeps it itself.
    pub fn start(&self, position: Position, context: &Context) -> Result<Game> {
        let job = context.begin("Valuing");
        Ok(Game::new(
            self.product,
            &self.across,
            &self.down,
            position,
            job,
        )?)
    }

    /// Begins a game from a board file.
    pub fn start_from(&self, text: Input, numbering: Numbering, context: &Context) -> Result<Game> {
        self.start(read_position(text, numbering, context)?, context)
    }

    pub(super) fn board_for(&self, position: &Position, context: &Context) -> Result<Board> {
        let job = context.begin("Valuing");
        Ok(Board::new(
            self.product,
            &self.across,
            &self.down,
            position.size(),
            job,
        )?)
    }

    /// The same, where a few white coins may lie past the limit of a rule.
    pub(super) fn far_board_for(&self, position: &Position, context: &Context) -> Result<Board> {
        let job = context.begin("Valuing");
        let Self {
            product,
            across,
            down,
        } = self;
        Board::for_position(*product, across, down, position, job).map_err(|error| match error {
            enigmi_flip::Error::TooLong { .. } => Error::from(error)
                .with_help("only a rule with a closed form or a proven period lets a few coins lie past its limit"),
            _ => error.into(),
        })
    }

    /// Whether both sides are within the limits of their rules.
    pub(super) fn has_tables_for(&self, position: &Position) -> bool {
        let (width, height) = position.size();
        width <= self.across.limit() && height <= self.down.limit()
    }

    pub(super) fn check_countable(&self, position: &Position) -> Result {
        Ok(Board::check_countable(
            self.product,
            &self.across,
            &self.down,
            position,
        )?)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { across, down, .. } = self;
        let joint = if self.product == Product::Tartan {
            "and"
        } else {
            "within one row, or"
        };
        write!(
            f,
            "A move turns columns by the rule {across} {joint} rows by the rule {down}."
        )
    }
}

pub(super) fn read_position(
    text: Input,
    numbering: Numbering,
    context: &Context,
) -> Result<Position> {
    text.read("the board", context, |source| read_board(source, numbering))
}

/// A sequence of a subtraction game usually begins with the empty heap, which has no coin.
pub(super) fn note_heaps(rule: &Rule, numbering: Numbering, context: &Context) {
    if numbering.from_zero && rule.to_string().contains("subtract:") {
        context
            .note("counted from 0, position N is a heap of N + 1; the empty heap has the value 0");
    }
}
