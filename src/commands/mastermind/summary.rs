//! A strategy's totals, as text and as JSON.

use std::io::{self, Write};

use enigmi_mastermind::{Strategy, Summary};
use serde_json::{Value, json};

use crate::output::style::{BAR, STRONG};

const LONGEST_BAR: u64 = 40;

pub fn as_json(strategy: &Strategy, summary: &Summary) -> Value {
    json!({
        "secrets": summary.secrets(),
        "total": summary.total(),
        "worst": summary.worst(),
        "mean": summary.mean(),
        "histogram": summary.histogram(),
        "opening": strategy.rules().spell(strategy.root().guess()),
    })
}

pub fn print(out: &mut impl Write, strategy: &Strategy, summary: &Summary) -> io::Result<()> {
    writeln!(out, "Rules    {}", strategy.rules())?;
    writeln!(out, "Opening  {}", strategy.rules().spell(strategy.root().guess()))?;
    writeln!(out, "Total    {STRONG}{}{STRONG:#} guesses for {} secrets", summary.total(), summary.secrets())?;
    writeln!(out, "Mean     {:.4}", summary.mean())?;
    writeln!(out, "Worst    {}\n", summary.worst())?;
    print_histogram(out, summary)
}

pub fn print_histogram(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let tallest = summary.histogram().iter().copied().max().unwrap_or(0).max(1);
    writeln!(out, "Guesses    Games")?;
    for (length, &games) in (1..).zip(summary.histogram()) {
        write!(out, "{length:7}  {games:7}")?;
        match (games * LONGEST_BAR + tallest / 2) / tallest {
            0 => writeln!(out)?,
            bar => writeln!(out, "  {BAR}{}{BAR:#}", "█".repeat(bar as usize))?,
        }
    }
    Ok(())
}
