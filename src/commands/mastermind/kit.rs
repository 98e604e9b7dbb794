//! `enigmi mastermind kit`

use enigmi_api::mastermind::KitRequest;

use crate::commands::folder::print_written;
use crate::output::OutputFolder;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// The folder; nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Command for KitRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "Example:\n  enigmi mastermind kit kit";

    fn perform(self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        let kit = output::run(self, context)?;
        OutputFolder::new(&flags.folder).write(&kit.bundle)?;
        print_written(console, &kit, &flags.folder)
    }
}
