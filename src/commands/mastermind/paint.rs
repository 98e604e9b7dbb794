//! Codes and replies in colour. The text is the same without it.

use anstyle::{AnsiColor, Style};
use enigmi_formats::mastermind::tints;
use enigmi_mastermind::{Mark, Replies, Rules};

use crate::output::style::{FAINT, STRONG, tinted};

/// A code as the rules spell it, with each peg on its own colour.
pub fn code(rules: &Rules, spelt: &str) -> String {
    let tints = tints(rules);
    let code = match rules.parse_any_code(spelt) {
        Ok(code) if !tints.is_empty() => code,
        _ => return format!("{STRONG}{spelt}{STRONG:#}"),
    };
    let peg = |(color, letter): (usize, char)| {
        let style = tinted(tints[color]);
        match rules.names().get(color) {
            Some(name) => format!("{style}{name}{style:#}"),
            None => format!("{style}{letter}{style:#}"),
        }
    };
    let gap = if rules.names().is_empty() { "" } else { " " };
    Vec::from_iter(rules.colors_of(code).zip(spelt.chars()).map(peg)).join(gap)
}

/// A reply as the rules spell it, with marks for slots in Wordle's colours.
pub fn reply(rules: &Rules, spelt: &str) -> String {
    let reply = match rules.parse_reply(spelt) {
        Ok(reply) if reply.kind() == Replies::Slots => reply,
        _ => return format!("{STRONG}{spelt}{STRONG:#}"),
    };
    let paint = |mark: Mark| {
        let style: Style = match mark {
            Mark::InPlace => AnsiColor::Black.on(AnsiColor::Green),
            Mark::Elsewhere => AnsiColor::Black.on(AnsiColor::Yellow),
            Mark::Absent => FAINT,
        };
        format!("{style}{}{style:#}", mark.letter())
    };
    reply.marks().map(paint).collect()
}
