//! A table under one heading row.

use std::fmt::Display;

use comfy_table::{CellAlignment, Table, presets};
use enigmi_api::Result;

use super::Console;
use super::style::STRONG;

/// A label, and then the cells.
pub fn row(label: impl Display, cells: impl IntoIterator<Item: Display>) -> Vec<String> {
    let cells = cells.into_iter().map(|cell| cell.to_string());
    [label.to_string()].into_iter().chain(cells).collect()
}

/// The columns with the numbers in `of_text` line up on the left, and the others on the right. A row may be short.
pub fn print(console: &mut Console, rows: Vec<Vec<String>>, of_text: &[usize]) -> Result {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).add_rows(rows);
    for column in table.column_iter_mut() {
        let is_text = of_text.contains(&column.index);
        column.set_padding((0, 2));
        column.set_cell_alignment(if is_text {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    let mut lines = table.lines();
    writeln!(
        console,
        "{STRONG}{}{STRONG:#}",
        lines.next().unwrap_or_default().trim_end()
    )?;
    lines.try_for_each(|line| writeln!(console, "{}", line.trim_end()))
}
