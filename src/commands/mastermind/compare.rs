//! `enigmi mastermind compare`

use std::path::{Path, PathBuf};

use enigmi_api::mastermind::{CompareRequest, Comparison, Contender, Report};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_disk::method_named;

use super::options::{BudgetArgs, ConstraintArgs, RulesArgs, brief_unless_given};
use super::report;
use crate::input::{self, limit};
use crate::interrupt;
use crate::output::style::STRONG;
use crate::output::{self, Console, OutputFile};

const NAME_WIDTH: usize = 14;
const OPENING_WIDTH: usize = 7;

/// Build or read several strategies and set them side by side
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi mastermind compare --pegs 4 --colors 6 --svg lengths.svg
  enigmi mastermind compare --strategy mine.txt,knuth,optimal")]
#[command(mut_arg("time", brief_unless_given))]
pub struct Compare {
    /// Strategy files, or names that `build --strategy` takes, with commas between
    #[arg(long, alias = "strategies", value_name = "NAMES|FILES")]
    #[arg(default_value = "first,knuth,most-parts,expected-size,entropy,search")]
    strategy: Vec<PathBuf>,

    #[command(flatten)]
    constraints: ConstraintArgs,

    /// Also draw the histograms in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Compare {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let arguments: Vec<&Path> = self.strategy.iter().flat_map(|list| split(list)).collect();
        let inputs = self.rules.files().chain(arguments.iter().copied());
        let picture = OutputFile::optional(&self.svg, inputs)?;
        let mut request = CompareRequest::default();
        request.rules = self
            .rules
            .choice_beside("a strategy", arguments.iter().copied())?;
        request.contenders = contenders(&arguments)?;
        request.scope = self.constraints.scope();
        request.budget = self.budget.budget();
        let interruptible = interrupt::cancel_on_signal(context.job())?;
        let comparison = output::run(request, context)?;
        drop(interruptible);

        if let Some(mut picture) = picture {
            console.save(&mut picture, &comparison.to_svg())?;
        }
        if console.json {
            console.print_json(&comparison)?;
        } else {
            print_table(console, &comparison)?;
            print_histograms(console, &comparison)?;
        }
        if context.job().is_cancelled() {
            return Err(Error::new(
                Kind::Interrupted,
                "the comparison was interrupted",
            ));
        }
        Ok(())
    }
}

/// A file may have a comma in its name, if it has a `--strategy` to itself.
fn split(list: &Path) -> Vec<&Path> {
    match list.to_str() {
        Some(text) if !list.is_file() => text.split(',').map(Path::new).collect(),
        _ => vec![list],
    }
}

fn contenders(arguments: &[&Path]) -> Result<Vec<Contender>> {
    if arguments
        .iter()
        .filter(|path| input::is_stdin(path))
        .count()
        > 1
    {
        return Err(input::stdin_twice("two strategies").in_field("strategy"));
    }
    let contender = |argument: &&Path| match method_named(argument)? {
        Some(method) => Ok(Contender::Method(method)),
        None => input::read_now(argument, limit::STRATEGY).map(Contender::File),
    };
    arguments.iter().map(contender).collect()
}

fn print_table(console: &mut Console, comparison: &Comparison) -> Result {
    let rows = &comparison.strategies;
    let width = rows
        .iter()
        .map(|row| row.label().chars().count())
        .fold(NAME_WIDTH, usize::max);
    let opening_width = rows
        .iter()
        .map(|row| row.report.opening.chars().count())
        .fold(OPENING_WIDTH, usize::max);
    writeln!(console, "{}\n", comparison.rules)?;
    writeln!(
        console,
        "{STRONG}{:width$}  {:>opening_width$}     Total    Mean  Worst  Seconds{STRONG:#}",
        "Strategy", "Opening"
    )?;
    for row in rows {
        let Report {
            opening,
            total,
            mean,
            worst,
            ..
        } = &row.report;
        let label = row.label();
        let seconds = row.seconds;
        writeln!(
            console,
            "{label:width$}  {opening:>opening_width$}{total:10}{mean:8.4}{worst:7}{seconds:9.2}"
        )?;
    }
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
