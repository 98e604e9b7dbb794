//! A contest's file of secrets: a code to a cell, or a peg to a cell and a code to a line.

use std::cell::Cell;

use enigmi_mastermind::{Code, CodeError, Rules};

use super::columns::{Table, is_heading_of_codes, is_like_a_code, is_mostly_colors, layout_for};
use super::guess::{faulty_peg, is_color_word, read_pegs};
use crate::error::{ReadError, Result};
use crate::lines::{SEPARATORS, is_lost_value, is_overflow};
use crate::source::Source;

/// Reads one secret or more. With `pad_zeros`, a short code alone in its row gets back the leading zeros that a
/// spreadsheet dropped.
pub fn read_secrets(source: &Source, rules: &Rules, pad_zeros: bool) -> Result<Vec<Code>> {
    let layout = layout_for(rules);
    // Whatever follows a table's headings is a row, even if it starts with a name and its code is damaged.
    let seen_heading = Cell::new(false);
    let mut lines = layout.data_lines(source, |line| {
        let is_row = seen_heading.get();
        seen_heading.set(line.contains(SEPARATORS) && has_heading_of_codes(line, rules));
        is_row || could_be_secrets(line, rules)
    });
    let Some(first) = lines.next() else {
        return Err(source.error_at_end("there are no secrets here"));
    };
    let title = lines.last_title();
    let lines = [first].into_iter().chain(lines);
    let mut reader = Reader {
        source,
        rules,
        pad_zeros,
        secrets: Vec::new(),
    };

    let has_columns = layout.cells(first).nth(1).is_some();
    if has_columns {
        reader.read_table(title, &Vec::from_iter(lines))?;
    } else {
        reader.read_lines(lines)?;
    }
    if reader.secrets.is_empty() {
        return Err(source.error_at_end("there are no secrets here"));
    }
    Ok(reader.secrets)
}

struct Reader<'a> {
    source: &'a Source,
    rules: &'a Rules,
    pad_zeros: bool,
    secrets: Vec<Code>,
}

impl<'a> Reader<'a> {
    fn read_table(&mut self, title: Option<&'a str>, lines: &[&'a str]) -> Result {
        match Table::new(self.source, self.rules, title, lines).code_fields()? {
            Some(rows) => rows.iter().try_for_each(|fields| self.read_row(fields)),
            None => self.read_lines(lines.iter().copied()),
        }
    }

    fn read_lines(&mut self, mut lines: impl Iterator<Item = &'a str>) -> Result {
        lines.try_for_each(|line| self.read_row(&[line]))
    }

    fn read_row(&mut self, fields: &[&str]) -> Result {
        let layout = layout_for(self.rules);
        // A spreadsheet keeps leading zeros in a cell written as ="00123".
        let is_formula_sign = |cell: &str| cell == "=" && !layout.symbols.contains(&'=');
        let cells: Vec<&str> = fields
            .iter()
            .flat_map(|field| layout.cells(field))
            .filter(|cell| !is_formula_sign(cell))
            .collect();

        let are_pegs = cells.iter().all(|cell| cell.chars().count() == 1);
        if are_pegs && cells.len() == self.rules.pegs() {
            let code = self.rules.parse_secret(&cells.concat());
            let code = code.map_err(|error| self.source.error(cells[faulty_peg(&error)], error))?;
            self.secrets.push(code);
            return Ok(());
        }
        if cells.iter().any(|cell| is_color_word(self.rules, cell)) {
            return self.read_names(&cells);
        }
        for cell in &cells {
            let code = self.read_cell(cell, cells.len() == 1)?;
            self.secrets.push(code);
        }
        Ok(())
    }

    fn read_names(&mut self, names: &[&str]) -> Result {
        let code = read_pegs(self.rules, names)
            .map_err(|fault| self.source.error(fault.spot, fault.cause))?;
        if self.rules.check_secret(code).is_err() {
            return Err(self.source.error(names[0], CodeError::NotPossible));
        }
        self.secrets.push(code);
        Ok(())
    }

    fn read_cell(&self, cell: &str, is_alone: bool) -> Result<Code> {
        let missing = self.rules.pegs().saturating_sub(cell.chars().count());
        let could_pad = missing > 0 && is_alone && self.rules.symbols().contains(&'0');
        let padding = if could_pad && self.pad_zeros {
            missing
        } else {
            0
        };
        let padded = "0".repeat(padding) + cell;
        self.rules
            .parse_secret(&padded)
            .map_err(|error| self.refuse(cell, &error, padding, could_pad))
    }

    fn refuse(&self, cell: &str, error: &CodeError, padding: usize, could_pad: bool) -> ReadError {
        if is_lost_value(cell) || is_overflow(cell) {
            let cause = format!("{cell} stands where a secret was lost");
            let placed = self.source.error(cell, cause);
            return placed.help("mend that cell in the spreadsheet, or delete its row");
        }
        let peg = faulty_peg(error).saturating_sub(padding);
        let at = cell.char_indices().nth(peg).map_or(0, |(at, _)| at);
        let placed = self.source.error(&cell[at..], error);
        match error {
            CodeError::Length { .. } if could_pad => placed.help(
                "if a spreadsheet dropped leading zeros, pass `pad_zeros`; for shorter codes, pass `pegs`",
            ),
            _ if self.secrets.is_empty() => {
                placed.help("check `pegs`, `colors` and `symbols`; if this is a title, start it with #")
            }
            _ => placed,
        }
    }
}

/// A title has no code in it, and either heads a column of codes or starts with a word that is unlike one.
fn could_be_secrets(line: &str, rules: &Rules) -> bool {
    let layout = layout_for(rules);
    if layout
        .cells(line)
        .any(|cell| rules.parse_any_code(cell).is_ok())
    {
        return true;
    }
    if has_heading_of_codes(line, rules) {
        return false;
    }
    let first = layout.cells(line).next().unwrap_or("");
    let like_other_symbols = first == line
        && first.chars().count() == rules.pegs()
        && !first.contains(char::is_lowercase);
    let like_spaced_pegs = layout.cells(line).all(|cell| cell.chars().count() == 1);
    is_like_a_code(first, rules)
        || is_mostly_colors(line, rules)
        || like_other_symbols
        || like_spaced_pegs
        || !first.contains(char::is_alphabetic)
}

fn has_heading_of_codes(line: &str, rules: &Rules) -> bool {
    let mut fields = line.split(SEPARATORS);
    fields.any(|field| is_heading_of_codes(layout_for(rules).trim(field)))
}
