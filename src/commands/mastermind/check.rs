//! `enigmi mastermind check`

use std::path::PathBuf;

use enigmi_api::mastermind::{CheckRequest, Checked, Flaw};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_formats::words::{counted, visible};

use crate::input::{self, limit};
use crate::output::style::{BAD, GOOD, STRONG};
use crate::output::{self, Console};

/// Check a certificate that a strategy is optimal, or that none beats a bound
#[derive(clap::Args)]
#[command(after_help = "\
The checker shares no code with the prover, and takes the rules from the file. The exit status is 1 if the
certificate does not hold, and 2 if it cannot be read.

Examples:
  enigmi mastermind build --pegs 4 --colors 6 --strategy optimal --certificate 4x6.cert
  enigmi mastermind check 4x6.cert")]
pub struct Check {
    /// A certificate, or - for standard input
    file: PathBuf,
}

impl Check {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let mut request = CheckRequest::default();
        request.file = input::open(&self.file, limit::CERTIFICATE);
        let checked = output::run(request, context)?;
        if console.json {
            console.print_json(&checked)?;
        } else {
            print(console, &checked)?;
        }
        match checked.flaw {
            Some(Flaw { line, cause, .. }) => {
                let name = input::name_of(&self.file);
                Err(Error::new(
                    Kind::CheckFailed,
                    format!("{name}, line {line}: {cause}"),
                ))
            }
            None => Ok(()),
        }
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
    writeln!(
        console,
        "Valid    {GOOD}yes{GOOD:#}, with {}",
        counted(checked.lemmas, "lemma")
    )?;
    if let Some(total) = checked.total {
        writeln!(console, "Total    {STRONG}{total}{STRONG:#}")?;
    }
    let Some(bound) = checked.lower_bound else {
        return writeln!(console, "Bound    {STRONG}no strategy fits{STRONG:#}");
    };
    write!(console, "Bound    {STRONG}{bound}{STRONG:#}")?;
    match checked.total.map(|total| total.saturating_sub(bound)) {
        Some(0) => writeln!(console, ", so the strategy is optimal"),
        Some(gap) => writeln!(console, ", so the strategy is within {gap} of optimal"),
        None => writeln!(console, ", with no strategy given"),
    }
}
