//! The rows of a board, on their way in and out.

use enigmi_formats::mastermind::{read_history, read_turn};
use enigmi_mastermind::{Rules, Turn};

use super::reader::RowReader;
use crate::prelude::*;

/// The most rows in one game.
pub const MOST_TURNS: usize = 64;
const HISTORY: Role = Role {
    name: "the history",
    limit_mib: limit::ROWS,
};

/// One row, as it was understood.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Row {
    /// The code played.
    pub guess: String,
    /// What it earned.
    pub reply: String,
    /// The codes that fit this row and those before it.
    pub remaining: usize,
}

impl Row {
    /// A row for each turn.
    pub fn all(rules: &Rules, turns: &[Turn], context: &Context) -> Result<Vec<Self>> {
        let remaining =
            rules.remaining_after_each(turns, context.begin("Counting the codes left"))?;
        let row = |(turn, remaining): (&Turn, usize)| Self {
            guess: rules.spell(turn.guess),
            reply: turn.reply.to_string(),
            remaining,
        };
        Ok(turns.iter().zip(remaining).map(row).collect())
    }
}

/// Each guess with its reply, in any notation that a board may be typed in.
pub fn read_turns(reader: &mut RowReader, texts: &[String]) -> Result<Vec<Turn>> {
    check_count(texts.len(), "turns")?;
    let read = |(row, text): (usize, &String)| {
        let refuse = |cause| {
            Error::bad_input(format!("row {row}, {}: {cause}", quoted(text))).in_field("turns")
        };
        reader.read(text, |rules| read_turn(rules, text).map_err(refuse))
    };
    (1..).zip(texts).map(read).collect()
}

pub(crate) fn read_rows(
    reader: &mut RowReader,
    file: Input,
    context: &Context,
) -> Result<Vec<Turn>> {
    let source = file.into_source(HISTORY, context)?;
    // The file may be read twice, and its notes are wanted once.
    let mut notes = Vec::new();
    let turns = reader.read(source.text(), |rules| {
        let turns = read_history(&source, rules);
        notes = source.take_notes();
        Ok(turns?)
    });
    for note in notes {
        context.note(note);
    }
    turns
}

pub(crate) fn check_count(rows: usize, field: &str) -> Result {
    if rows > MOST_TURNS {
        let cause = format!("{rows} rows are too many: the limit is {MOST_TURNS}");
        return Err(Error::too_large(cause).in_field(field));
    }
    Ok(())
}
