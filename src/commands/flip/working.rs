//! A position's value as the XOR of its white coins, for the terminal.

use enigmi_api::flip::Term;
use enigmi_flip::Nimber;

use crate::output::columns;
use crate::prelude::*;

pub fn print(console: &mut Console, terms: &[Term], value: Nimber, is_line: bool) -> Result {
    let all_bits = terms.iter().fold(1, |bits, term| bits | term.value.0.0);
    let digits = all_bits.ilog2() as usize + 1;
    // On a line, the value of the one row is usually 1.
    let shows_factors = terms
        .iter()
        .filter_map(|term| term.factors)
        .any(|[_, down]| !is_line || down.0 != Nimber(1));
    let cells = |product: String, value: String, binary: String| {
        shows_factors
            .then_some(product)
            .into_iter()
            .chain([value, binary])
    };
    let row = |label: String, product: String, Nimber(value)| {
        columns::row(
            label,
            cells(product, value.to_string(), format!("{value:0digits$b}")),
        )
    };

    let heading = cells("Nim product".into(), "Value".into(), "Binary".into());
    let mut rows = vec![columns::row("White coin", heading)];
    for term in terms {
        let label = match is_line {
            true => term.column.to_string(),
            false => format!("column {}, row {}", term.column, term.row),
        };
        let product = term
            .factors
            .map(|[across, down]| format!("{across} x {down}"));
        rows.push(row(label, product.unwrap_or_default(), term.value.0));
    }
    rows.push(row("XOR".into(), String::new(), value));
    writeln!(console)?;
    columns::print(console, rows, &[0])
}
