//! A contest's results for the terminal: the ranking, what luck can explain, and then the games.

use std::fmt::Display;

use enigmi_api::judging::Verdict;
use enigmi_api::mastermind::{Entry, Standings};

use super::contest::print_games;
use crate::commands::judging::{
    SPENT_HEADINGS, print_compiler_message, print_last_words, spent_columns, styled,
};
use crate::prelude::*;

const VERDICT_WIDTH: usize = 16;

/// Without `with_games`, only the game that an entry failed in is shown.
pub fn print(console: &mut Console, standings: &Standings, with_games: bool) -> Result {
    let ranked = standings.ranked();
    let figures = figures("Total", "Over par", "Worst");
    writeln!(
        console,
        "{STRONG}Rank  {:VERDICT_WIDTH$}  {figures}  {SPENT_HEADINGS}  Entry{STRONG:#}",
        "Verdict"
    )?;
    for entry in &ranked {
        print_entry(console, entry)?;
    }
    if let Some(par) = standings.par {
        let figures = self::figures(&par.total_text(), "", par.worst);
        let gap = " ".repeat(SPENT_HEADINGS.len());
        writeln!(
            console,
            "{FAINT}      {:VERDICT_WIDTH$}  {figures}  {gap}  {}{FAINT:#}",
            "",
            par.name()
        )?;
    }
    writeln!(console, "\n{}", standings.remarks().join("\n"))?;

    for entry in ranked {
        let shown = match (with_games, entry.verdict.is_ok()) {
            (true, _) => entry.games.len(),
            (false, true) => 0,
            (false, false) => entry.games.len().min(1),
        };
        if shown > 0 {
            writeln!(console, "\n{STRONG}{}{STRONG:#}", visible(&entry.name))?;
            let skipped = entry.games.len() - shown;
            print_games(
                console,
                entry.games[skipped..].iter().cloned(),
                entry.played() - shown + 1,
            )?;
        }
    }
    Ok(())
}

fn figures(total: &str, over_par: &str, worst: impl Display) -> String {
    format!("{total:>12}  {over_par:>10}  {worst:>5}")
}

fn print_entry(console: &mut Console, entry: &Entry) -> Result {
    writeln!(
        console,
        "{:>4}  {}  {}  {}  {}",
        or_dash(entry.rank),
        styled(&entry.verdict, VERDICT_WIDTH),
        figures(
            &entry.total_text(),
            &entry.over_par_text(),
            or_dash(entry.worst)
        ),
        spent_columns(&entry.spent),
        visible(&entry.name)
    )?;
    if entry.verdict.is_ok() {
        return Ok(());
    }
    writeln!(console, "      {}", entry.verdict.detail)?;
    match entry.verdict.name {
        Verdict::COMPILE_ERROR => print_compiler_message(console, &entry.compiler_message),
        _ => print_last_words(console, &entry.stderr, 5),
    }
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}
