//! `enigmi sherlock solve`

use std::path::{Path, PathBuf};

use enigmi_sherlock::Curve;
use serde_json::json;

use crate::error::Result;
use crate::input::{Source, instance};
use crate::output::{Console, OutputFile};

/// Print the most instants that the disguises can match
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi sherlock solve examples/evenings.txt")]
pub struct Solve {
    /// A line `N M T`, then N evenings of M letters J or H [default: standard input]
    file: Option<PathBuf>,

    /// Read input.txt and write output.txt, as the course's judge expects
    #[arg(long, conflicts_with = "file")]
    judge: bool,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result {
        let path = if self.judge { Some(Path::new("input.txt")) } else { self.file.as_deref() };
        let instance = Source::read(path, instance::LIMIT_MIB, instance::read)?;
        let matched = Curve::of(&instance.evenings).at(instance.budget);
        if self.judge {
            OutputFile::new(Path::new("output.txt"), path)?.write(&format!("{matched}\n"))?;
            if !console.json {
                return Ok(());
            }
        }
        console.print_either(matched, &json!({ "matched": matched }))
    }
}
