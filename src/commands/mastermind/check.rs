//! `enigmi mastermind check`

use enigmi_api::mastermind::{CheckRequest, Checked, Flaw};

use crate::prelude::*;

impl Command for CheckRequest {
    type Flags = ();
    const EXAMPLES: &str = "\
The exit status is 1 if the certificate does not hold, and 2 if it cannot be read.

Examples:
  enigmi mastermind build --pegs 4 --colors 6 --strategy optimal --certificate 4x6.cert
  enigmi mastermind check 4x6.cert
  enigmi mastermind check part-3.cert --state proof";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        let name = self.certificate.name().unwrap_or_default().to_owned();
        let checked = output::run(self, context)?;
        console.show(&checked, print)?;
        let Some(Flaw { line, cause, .. }) = checked.flaw else {
            return Ok(());
        };
        let cause = format!("{name}, line {line}: {cause}");
        Err(Error::new(Kind::CheckFailed, cause))
    }
}

fn print(console: &mut Console, checked: &Checked) -> Result {
    writeln!(console, "Rules    {}", checked.rules)?;
    match visible(&checked.scope.qualifier()).trim() {
        "" => writeln!(console, "Scope    among all strategies")?,
        among => writeln!(console, "Scope    {among}")?,
    }
    if !checked.valid {
        return writeln!(console, "Valid    {BAD}no{BAD:#}");
    }
    let lemmas = counted(checked.lemmas, "lemma");
    writeln!(console, "Valid    {GOOD}yes{GOOD:#}, with {lemmas}")?;
    if let Some(part) = &checked.part {
        return writeln!(
            console,
            "Part     {part} of a proof, so it gives no bound of its own"
        );
    }
    if checked.assumed > 0 {
        let claims = counted(checked.assumed, "claim");
        writeln!(console, "Parts    {claims} taken from the record")?;
    }
    if let Some(total) = checked.total {
        writeln!(console, "Total    {STRONG}{total}{STRONG:#}")?;
    }
    let Some(bound) = checked.lower_bound else {
        return writeln!(
            console,
            "Bound    {STRONG}no strategy fits{STRONG:#} in this scope, so it cannot be done"
        );
    };
    write!(console, "Bound    {STRONG}{bound}{STRONG:#}")?;
    let is_restricted = !checked.scope.qualifier().is_empty();
    let scope = if is_restricted { " in this scope" } else { "" };
    match checked.total.map(|total| total.saturating_sub(bound)) {
        Some(0) => writeln!(console, ", so the strategy is optimal{scope}"),
        Some(gap) => writeln!(
            console,
            ", so the strategy is within {gap} of optimal{scope}"
        ),
        None => writeln!(console, ", with no strategy given"),
    }
}
