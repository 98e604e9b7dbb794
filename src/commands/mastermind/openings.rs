//! `enigmi mastermind openings`

use std::fmt::Display;

use enigmi_api::mastermind::{Opening, Openings, OpeningsRequest};

use crate::interrupt;
use crate::output::columns::{self, row};
use crate::prelude::*;

impl Command for OpeningsRequest {
    type Flags = ();
    const EXAMPLES: &str = "Example:\n  enigmi mastermind openings --pegs 4 --colors 6";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        let interruptible = interrupt::cancel_on_signal(context)?;
        let ranking = output::run(self, context)?;
        drop(interruptible);
        console.show(&ranking, print)?;
        interrupt::report_if_cancelled("the ranking", context)
    }
}

fn print(console: &mut Console, ranking: &Openings) -> Result {
    let openings = &ranking.openings;
    let mut rows = vec![row("Opening", ["Total", "Mean", "Worst", "Proven"])];
    for Opening {
        guess,
        total,
        mean,
        worst,
        proven,
    } in openings
    {
        let proven = if *proven { "yes" } else { "no" };
        rows.push(row(
            guess,
            [total as &dyn Display, &format!("{mean:.4}"), worst, &proven],
        ));
    }
    writeln!(console, "{}\n", ranking.rules)?;
    columns::print(console, rows, &[0, 4])?;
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
