//! `enigmi flip rules`

use enigmi_api::flip::{Catalogue, CatalogueEntry, CatalogueRequest};

use crate::output::columns::{self, row};
use crate::prelude::*;

const KEY: &str =
    "The last coin turned must go from white to black. The limit is the longest line.";

impl Command for CatalogueRequest {
    type Flags = ();
    const EXAMPLES: &str = "Example:\n  enigmi flip rules";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        console.show(&output::run(self, context)?, print)
    }
}

fn print(console: &mut Console, catalogue: &Catalogue) -> Result {
    let mut rows = vec![row("Rule", ["Example", "Limit", "A move turns"])];
    for entry in &catalogue.rules {
        rows.push(row(
            &entry.rule,
            [&example(entry), &entry.limit.to_string(), entry.turns],
        ));
    }
    columns::print(console, rows, &[0, 1, 3])?;
    writeln!(console, "\n{FAINT}{KEY}{FAINT:#}")
}

fn example(entry: &CatalogueEntry) -> String {
    let is_turned = |coin| {
        entry
            .example
            .as_ref()
            .is_some_and(|spans| spans.coins.contains(coin))
    };
    let coins = 1..=CatalogueEntry::EXAMPLE_LENGTH;
    coins
        .map(|coin| if is_turned(coin) { 'x' } else { '·' })
        .collect()
}
