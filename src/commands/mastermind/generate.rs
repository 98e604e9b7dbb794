//! `enigmi mastermind generate`

use enigmi_api::mastermind::SecretsRequest;

use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Command for SecretsRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "Example:\n  enigmi mastermind generate --seed 7 -o round-1.txt";

    fn perform(self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        let mut output = console.output_file(&flags.output)?;
        let secrets = output::run(self, context)?;
        console.deliver(output.as_mut(), &secrets.to_text(), &secrets)
    }
}
