//! `enigmi mastermind package`

use enigmi_api::mastermind::PackageRequest;

use crate::commands::folder::print_written;
use crate::output::OutputFolder;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// A new folder, whose name is the problem's short name
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Command for PackageRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "Example:\n  enigmi mastermind package mastermind --seed 1";

    fn perform(mut self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        let output = OutputFolder::new(&flags.folder);
        self.name = output.name();
        let package = output::run(self, context)?;
        output.write_alone(&package.bundle)?;
        print_written(console, &package, &flags.folder)
    }
}
