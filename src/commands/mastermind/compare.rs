//! `enigmi mastermind compare`

use std::fmt::Display;

use enigmi_api::mastermind::{CompareRequest, Comparison, Report};

use super::report;
use crate::interrupt;
use crate::output::columns;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// Also draw the histograms in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Command for CompareRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "\
Examples:
  enigmi mastermind compare --pegs 4 --colors 6 --svg lengths.svg
  enigmi mastermind compare --strategy mine.txt,knuth,optimal";

    fn perform(self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        // A list with commas has not been seen file by file.
        for contender in self.contenders() {
            if self
                .strategies
                .iter()
                .all(|given| given.path() != contender.path())
            {
                console.will_read(&contender, "strategy")?;
            }
        }
        let interruptible = interrupt::cancel_on_signal(context)?;
        let comparison = output::run_and_draw(self, &flags.svg, console, context)?;
        drop(interruptible);
        console.show(&comparison, |console, comparison| {
            print_table(console, comparison)?;
            print_histograms(console, comparison)
        })?;
        interrupt::report_if_cancelled("the comparison", context)
    }
}

fn print_table(console: &mut Console, comparison: &Comparison) -> Result {
    let rows = &comparison.strategies;
    let mut table = vec![columns::row(
        "Strategy",
        ["Opening", "Total", "Mean", "Worst", "Seconds"],
    )];
    for row in rows {
        let Report {
            opening,
            total,
            mean,
            worst,
            ..
        } = &row.report;
        let (mean, seconds) = (format!("{mean:.4}"), format!("{:.2}", row.seconds));
        table.push(columns::row(
            row.label(),
            [opening as &dyn Display, total, &mean, worst, &seconds],
        ));
    }
    writeln!(console, "{}\n", comparison.rules)?;
    columns::print(console, table, &[0])?;
    for row in rows.iter().filter(|row| row.report.lower_bound.is_some()) {
        if let Some(optimality) = row.report.optimality() {
            writeln!(console, "\nOptimal: {optimality}.")?;
        }
    }
    Ok(())
}

fn print_histograms(console: &mut Console, comparison: &Comparison) -> Result {
    let rows = &comparison.strategies;
    let tallest = rows
        .iter()
        .map(|row| report::tallest(&row.report))
        .fold(1, u64::max);
    for row in rows {
        writeln!(
            console,
            "\n{STRONG}{}{STRONG:#}: games by length",
            row.label()
        )?;
        report::print_histogram(console, &row.report, tallest)?;
    }
    Ok(())
}
