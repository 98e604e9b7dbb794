//! `enigmi mastermind openings`

use enigmi_api::mastermind::{self, Method, OpeningsRequest};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_formats::number;

use super::options::{BudgetArgs, CapArgs, RulesArgs, brief_unless_given};
use crate::output::style::STRONG;
use crate::output::{self, Console};
use crate::{choice, interrupt};

const HEADING: &str = "Opening";

/// Rank every kind of first guess
#[derive(clap::Args)]
#[command(after_help = "\
Guesses are of one kind if swapping colours or pegs turns one into the other. A budget is for each opening.

Example:
  enigmi mastermind openings --pegs 4 --colors 6")]
#[command(mut_arg("time", brief_unless_given))]
pub struct Openings {
    /// How to go on after each opening [default: optimal for small games, otherwise a brief search]
    #[arg(long, value_name = "NAME", value_parser = choice::parser::<Method>())]
    strategy: Option<Method>,

    /// Only make guesses that could be the secret
    #[arg(long)]
    consistent: bool,

    #[command(flatten)]
    cap: CapArgs,

    /// Try only the K kinds that leave the fewest secrets on average [default: all]
    #[arg(long, value_name = "K", value_parser = number::size)]
    top: Option<usize>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Openings {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let mut request = OpeningsRequest::default();
        request.rules = self.rules.choice()?;
        request.method = self.strategy;
        request.scope.consistent = self.consistent;
        request.scope.max_guesses = self.cap.max_guesses;
        request.budget = self.budget.budget();
        request.top = self.top;
        let interruptible = interrupt::cancel_on_signal(context.job())?;
        let ranking = output::run(request, context)?;
        drop(interruptible);

        if console.json {
            console.print_json(&ranking)?;
        } else {
            print(console, &ranking)?;
        }
        if context.job().is_cancelled() {
            return Err(Error::new(Kind::Interrupted, "the ranking was interrupted"));
        }
        Ok(())
    }
}

fn print(console: &mut Console, ranking: &mastermind::Openings) -> Result {
    let openings = &ranking.openings;
    let lengths = openings.iter().map(|opening| opening.guess.chars().count());
    let width = lengths.fold(HEADING.len(), usize::max);
    writeln!(console, "{}\n", ranking.rules)?;
    writeln!(
        console,
        "{STRONG}{HEADING:width$}     Total    Mean  Worst  Proven{STRONG:#}"
    )?;
    for opening in openings {
        let mastermind::Opening {
            guess,
            total,
            mean,
            worst,
            ..
        } = opening;
        let proven = if opening.proven { "yes" } else { "no" };
        writeln!(
            console,
            "{guess:width$}{total:10}{mean:8.4}{worst:7}  {proven}"
        )?;
    }
    if openings.len() < ranking.kinds {
        writeln!(
            console,
            "\nThese are {} of {} kinds.",
            openings.len(),
            ranking.kinds
        )?;
    }
    let among = ranking.scope.qualifier();
    if !among.is_empty() && openings.iter().any(|opening| opening.proven) {
        writeln!(console, "\nThe proofs hold{among}.")?;
    }
    Ok(())
}
