//! A teacher's own sheet of marks, filled in so that every other byte of it stays.
//!
//! ```text
//! Identificativo,Nome,Stato,Valutazione,Voto massimo,Ultima modifica (valutazione)
//! Partecipante 101,Ada King,Consegnato,,"30,00",-
//! ```
//!
//! Its headings may be in any language, so the columns are told by their shape. Moodle's grade stands just before a
//! maximum that is the same in every row, and Canvas ends an assignment's heading with its number in brackets.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::error::Result;
use crate::source::Source;
use crate::words::quoted;
use crate::{phrase, sheet};

const FULL_MARK: f64 = 100.0;
/// Both platforms start a row with a person's number and name. A group's name comes later.
const NAME_COLUMNS: usize = 2;

/// Whoever handed something in.
#[derive(Debug, Clone, Copy)]
pub struct Person<'a> {
    /// Their own name, or their group's.
    pub name: &'a str,
    /// Their number on the platform.
    pub id: Option<&'a str>,
}

/// A sheet, and the cells in it that are for some people's marks.
#[derive(Debug, Clone)]
pub struct Worksheet {
    text: String,
    /// For each person, where their grade goes. A group has a cell for each member.
    cells: Vec<Vec<Range<usize>>>,
    maximum: f64,
    /// As the maximum has them.
    decimals: Option<usize>,
    decimal_mark: char,
    separator: char,
}

impl Worksheet {
    /// `grade_column` is the heading of the column to fill, for a sheet whose shape does not tell.
    pub fn read(
        name: &str,
        bytes: &[u8],
        grade_column: Option<&str>,
        people: &[Person<'_>],
    ) -> Result<Self> {
        let source = &Source::new(name, bytes);
        source.check_all_text()?;
        let separator = sheet::separator_of(source.text());
        let is_title = |row: &Vec<&str>| {
            row.iter()
                .filter(|cell| !sheet::text_of(cell).is_empty())
                .count()
                < 2
        };
        let mut all = sheet::rows(source.text(), separator).skip_while(is_title);
        let headings = all
            .next()
            .ok_or_else(|| source.error_at_end("there is no table here"))?;
        let rows = Vec::from_iter(all);
        let grid = Grid {
            source,
            headings,
            rows,
        };

        let column = grid.grade_column(grade_column)?;
        let mark = if encoding_rs::Encoding::for_bom(bytes).is_some() {
            "\u{feff}"
        } else {
            ""
        };
        let place = |row: usize| {
            let short = || source.error(grid.rows[row][0], "this row has no cell for the grade");
            let cell = grid.rows[row].get(column).ok_or_else(short)?;
            let start = mark.len() + source.offset_of(cell);
            Ok(start..start + cell.len())
        };
        let rows = grid.rows_of(people);
        if rows.iter().all(Vec::is_empty) {
            let error = source.error(
                grid.headings[0],
                "nobody who handed in has a row in this sheet",
            );
            return Err(error.help("is it the sheet of another assignment?"));
        }
        let is_platforms = people.iter().any(|person| person.id.is_some());
        let maximum = match grid.maximum(column, &rows.concat(), is_platforms) {
            Some(maximum) => maximum,
            // Each platform states one, and a mark on the wrong scale would go straight to the students.
            None if is_platforms => {
                let cause = "the sheet gives no single maximum for this grade";
                let help =
                    "use the sheet as the platform exports it, with its maximum as a plain number";
                return Err(source.error(grid.headings[column], cause).help(help));
            }
            None => Cow::default(),
        };
        let cells = rows
            .into_iter()
            .map(|rows| rows.into_iter().map(place).collect());

        let usual_mark = if separator == b';' { ',' } else { '.' };
        let decimal_mark = maximum.chars().find(|c| !c.is_ascii_digit());
        Ok(Self {
            text: format!("{mark}{}", source.text()),
            cells: cells.collect::<Result<_>>()?,
            maximum: number(&maximum).unwrap_or(FULL_MARK),
            decimals: maximum
                .split_once(['.', ','])
                .map(|(_, decimals)| decimals.len()),
            decimal_mark: decimal_mark.unwrap_or(usual_mark),
            separator: separator.into(),
        })
    }

    /// Whether a person, by their place in the list, has a row.
    pub fn has_row_for(&self, person: usize) -> bool {
        !self.cells[person].is_empty()
    }

    /// With each person's mark out of 100, scaled to the sheet's maximum. The cell of one without a mark stays.
    pub fn filled(&self, marks: &[Option<usize>]) -> String {
        let mut changes = BTreeMap::new();
        for (cells, mark) in self.cells.iter().zip(marks) {
            changes.extend(
                mark.iter()
                    .flat_map(|&mark| cells.iter().map(move |cell| (cell.start, (cell, mark)))),
            );
        }
        let mut text = self.text.clone();
        for (cell, mark) in changes.into_values().rev() {
            let grade = self.grade(mark);
            let needs_quotes =
                text[cell.clone()].starts_with('"') || grade.contains(self.separator);
            let quote = if needs_quotes { "\"" } else { "" };
            text.replace_range(cell.clone(), &format!("{quote}{grade}{quote}"));
        }
        text
    }

    fn grade(&self, mark: usize) -> String {
        let hundredths = (mark as f64 * self.maximum).round();
        let grade = match self.decimals {
            Some(decimals) => format!("{:.*}", decimals.max(2), hundredths / FULL_MARK),
            None => (hundredths / FULL_MARK).to_string(),
        };
        grade.replace('.', &self.decimal_mark.to_string())
    }
}

struct Grid<'s> {
    source: &'s Source,
    headings: Vec<&'s str>,
    rows: Vec<Vec<&'s str>>,
}

impl<'s> Grid<'s> {
    fn column(&self, column: usize) -> impl Iterator<Item = Cow<'s, str>> {
        let cell = move |row: &Vec<&'s str>| sheet::text_of(row.get(column).unwrap_or(&""));
        self.rows.iter().map(cell)
    }

    fn columns_where(&self, is_it: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.headings.len())
            .filter(|&column| is_it(column))
            .collect()
    }

    fn heading(&self, column: usize) -> String {
        sheet::text_of(self.headings[column]).to_lowercase()
    }

    fn constant(&self, column: usize) -> Option<Cow<'s, str>> {
        constant(self.column(column))
    }

    fn holds_grades(&self, column: usize) -> bool {
        self.column(column)
            .all(|cell| matches!(&*cell, "" | "-") || number(&cell).is_some())
    }

    /// Canvas has its number in the heading.
    fn is_assignment(&self, column: usize) -> bool {
        let heading = self.heading(column);
        let bracketed = heading
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        bracketed.is_some_and(|(_, id)| id.parse::<u64>().is_ok())
    }

    fn grade_column(&self, chosen: Option<&str>) -> Result<usize> {
        // Such as "Grade" beside "Last modified (grade)".
        let is_named_again = |column| {
            let bracketed = format!("({})", self.heading(column));
            self.holds_grades(column)
                && !self
                    .columns_where(|other| self.heading(other).ends_with(&bracketed))
                    .is_empty()
        };
        // Equal grades in every row look like a maximum too, but the true one comes last.
        let is_before_maximum = |column| {
            self.holds_grades(column)
                && self.constant(column + 1).is_some()
                && self.constant(column + 2).is_none()
        };
        let guesses = [
            self.columns_where(|column| self.is_assignment(column)),
            self.columns_where(is_named_again),
            self.columns_where(is_before_maximum),
            self.columns_where(|column| {
                ["grade", "mark", "score"].contains(&&*self.heading(column))
            }),
        ];
        let likely = guesses.into_iter().find(|columns| !columns.is_empty());
        let candidates = match chosen {
            Some(name) => sheet::columns_headed(&self.headings, name),
            None => likely.clone().unwrap_or_default(),
        };
        match candidates[..] {
            [only] if !self.is_on_scale(only) => Ok(only),
            [only] => Err(self.source.error(
                self.headings[only],
                "this assignment is graded on a scale of words, and a mark is a number",
            )),
            _ => {
                let cause = match (chosen, candidates.len()) {
                    (None, _) => "it is not clear which column is for the grade".to_owned(),
                    (Some(name), 0) => format!("no column is headed {}", quoted(name)),
                    (Some(name), _) => format!("several columns are headed {}", quoted(name)),
                };
                let offered = likely.unwrap_or_else(|| self.columns_where(|_| true));
                let heading = |column: usize| quoted(&sheet::text_of(self.headings[column]));
                let headings = Vec::from_iter(offered.into_iter().map(heading)).join(", ");
                let help =
                    phrase!("give " grade_column " a whole heading, such as one of " {headings});
                Err(self.source.error(self.headings[0], cause).help(help))
            }
        }
    }

    /// Moodle then lists the scale where the maximum would be, an item to a line.
    fn is_on_scale(&self, column: usize) -> bool {
        let scales = BTreeSet::from_iter(self.column(column + 1));
        scales.len() == 1 && scales.iter().all(|scale| scale.contains('\n'))
    }

    /// Moodle has it in each of the students' `rows`, and Canvas in a row of its own above them.
    fn maximum(&self, column: usize, rows: &[usize], is_platforms: bool) -> Option<Cow<'s, str>> {
        if !is_platforms && !self.is_assignment(column) {
            // In a teacher's own sheet, a few equal cells may be marks for another exercise.
            return self.constant(column + 1);
        }
        if !self.is_assignment(column) {
            let cells = Vec::from_iter(self.column(column + 1));
            return constant(rows.iter().map(|&row| cells[row].clone()));
        }
        let above_students = self.column(1).take_while(|id| id.is_empty());
        let mut cells = above_students
            .zip(self.column(column))
            .map(|(_, cell)| cell);
        cells.find(|cell| number(cell).is_some())
    }

    /// The rows of each person. Moodle numbers groups apart from people, so a number alone could be someone else's.
    fn rows_of(&self, people: &[Person<'_>]) -> Vec<Vec<usize>> {
        let mut in_name_columns = BTreeMap::<String, Vec<usize>>::new();
        let mut in_later_columns = BTreeMap::<String, Vec<usize>>::new();
        for (row, cells) in self.rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let names = if column < NAME_COLUMNS {
                    &mut in_name_columns
                } else {
                    &mut in_later_columns
                };
                names.entry(folded(cell)).or_default().push(row);
            }
        }
        let names = Vec::from_iter(people.iter().map(|person| folded(person.name)));
        let rows_in = |index: &BTreeMap<String, Vec<usize>>, name: &String| {
            index
                .get(name)
                .filter(|_| !name.is_empty())
                .cloned()
                .unwrap_or_default()
        };
        let is_group = |name: &String| {
            rows_in(&in_name_columns, name).is_empty()
                && !rows_in(&in_later_columns, name).is_empty()
        };
        let is_by_groups = names.iter().any(is_group);
        let numbered = self.rows_by_id(people);

        let rows = |(index, name): (usize, &String)| {
            let own = rows_in(&in_name_columns, name);
            let has_namesake = names.iter().filter(|other| *other == name).count() > 1;
            match numbered[index] {
                Some(row) if !is_by_groups || own.contains(&row) => vec![row],
                _ if has_namesake => Vec::new(),
                _ if is_group(name) => rows_in(&in_later_columns, name),
                _ if own.len() == 1 && people[index].id.is_none() => own,
                _ => Vec::new(),
            }
        };
        names.iter().enumerate().map(rows).collect()
    }

    /// By the column that has most of their numbers, as in `Participant 101`.
    fn rows_by_id(&self, people: &[Person<'_>]) -> Vec<Option<usize>> {
        let rows_in = |column: usize| {
            let digits =
                |cell: Cow<'_, str>| cell.trim_matches(|c: char| !c.is_ascii_digit()).to_owned();
            let rows = BTreeMap::from_iter(self.column(column).map(digits).zip(0..));
            Vec::from_iter(people.iter().map(|person| rows.get(person.id?).copied()))
        };

        let (first, second) = (rows_in(0), rows_in(1));
        let found = |rows: &[Option<usize>]| rows.iter().flatten().count();
        if found(&second) > found(&first) {
            second
        } else {
            first
        }
    }
}

/// What every cell has, if that is a number above 0.
fn constant<'s>(mut cells: impl Iterator<Item = Cow<'s, str>>) -> Option<Cow<'s, str>> {
    let first = cells.next()?;
    let is_constant = number(&first)? > 0.0 && cells.all(|cell| cell == first);
    is_constant.then_some(first)
}

/// `30`, `30.00` or `30,00`.
fn number(cell: &str) -> Option<f64> {
    let is_plain =
        cell.starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic);
    cell.replace(',', ".").parse().ok().filter(|_| is_plain)
}

/// A platform drops punctuation, and at times accents, from the name in a file's name.
fn folded(name: &str) -> String {
    let letters = name.nfd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
