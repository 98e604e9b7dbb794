//! `enigmi flip table`

use enigmi_api::flip::{BoardValues, TableRequest};

use crate::output::columns;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// Print a column, a row and its value on each line
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Command for TableRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "Example:\n  enigmi flip table 8 --game rugs --origin top-left";

    fn perform(self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        console.show(&output::run(self, context)?, |console, table| {
            match flags.csv {
                true => write!(console, "{}", table.to_csv()),
                false => print(console, table),
            }
        })
    }
}

fn print(console: &mut Console, table: &BoardValues) -> Result {
    let mut rows = vec![columns::row("", &table.columns)];
    for (number, values) in table.rows.iter().zip(&table.values) {
        rows.push(columns::row(format_args!("{number}:"), values));
    }
    columns::print(console, rows, &[0])
}
