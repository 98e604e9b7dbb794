//! One instance in the course's format.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::cuts::{Grid, halvings, smaller_grids};
use super::sizes::Sizes;
use crate::{Evenings, ParseError, Persona};

/// Evenings of one length, and a budget. It is written, read and serialised as the course's input file.
///
/// ```
/// use enigmi_sherlock::Case;
///
/// let case: Case = "2 3 4\nJHJ\nHHH\n".parse()?;
/// assert_eq!(case.evenings().to_string(), "JHJ/HHH");
/// assert_eq!(case.budget, 4);
/// # Ok::<(), enigmi_sherlock::ParseError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Case {
    rows: Grid,
    /// The number of disguises.
    pub budget: u64,
}

impl Case {
    pub(super) fn new(rows: Grid, budget: u64) -> Self {
        Self { rows, budget }
    }

    /// Three small cases, each of which defeats a usual wrong idea: that a disguise must match all its instants, that
    /// it lasts overnight, and that disguises can be handed out greedily.
    pub fn samples() -> Vec<Self> {
        let texts = ["1 3 1 JHJ", "2 1 1 J J", "2 6 4 JJHHJJ JJJJJH"];
        texts.iter().filter_map(|text| text.parse().ok()).collect()
    }

    /// Its N, M and T.
    pub fn sizes(&self) -> Sizes {
        Sizes::new(self.rows.len(), self.rows[0].len(), self.budget)
    }

    /// The evenings, ready to solve.
    pub fn evenings(&self) -> Evenings {
        self.rows.iter().map(|row| row.iter().copied()).collect()
    }

    /// Shrinks a case for as long as `still_fails` says so. In the end no evening, column or disguise can be taken
    /// away, alone or with a few disguises.
    pub fn shrink<E>(
        mut self,
        mut still_fails: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<Self, E> {
        while let Some(smaller) = self.first_smaller(&mut still_fails)? {
            self = smaller;
        }
        Ok(self)
    }

    fn first_smaller<E>(
        &self,
        still_fails: &mut impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<Option<Self>, E> {
        for case in self.on_smaller_grids().chain(self.with_fewer_disguises()) {
            if still_fails(&case)? {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn on_smaller_grids(&self) -> impl Iterator<Item = Self> {
        smaller_grids(&self.rows).flat_map(|rows| {
            let budgets = self.budgets_for(&rows).into_iter();
            budgets.map(move |budget| Self::new(rows.clone(), budget))
        })
    }

    /// The same budget, a few less, and one that shrinks with the grid, rising.
    fn budgets_for(&self, smaller: &Grid) -> Vec<u64> {
        let instants = |rows: &Grid| (rows.len() * rows[0].len()) as u64;
        let in_proportion = self.budget.saturating_mul(instants(smaller)) / instants(&self.rows);
        let mut budgets = vec![in_proportion];
        budgets.extend((0..4).map(|fewer| self.budget.saturating_sub(fewer)));
        budgets.sort_unstable();
        budgets.dedup();
        budgets
    }

    fn with_fewer_disguises(&self) -> impl Iterator<Item = Self> {
        // An inner run takes two disguises, so a case may fail with two fewer and not with one.
        let cuts = halvings(self.budget).chain([2]);
        let budgets = cuts.filter_map(|cut| self.budget.checked_sub(cut.max(1)));
        budgets.map(|budget| Self::new(self.rows.clone(), budget))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let evenings = self.rows.len();
        let instants = self.rows[0].len();
        writeln!(f, "{evenings} {instants} {}", self.budget)?;
        for row in &self.rows {
            let letters: String = row.iter().map(|host| host.letter()).collect();
            writeln!(f, "{letters}")?;
        }
        Ok(())
    }
}

impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const BAD_HEAD: ParseError =
            ParseError::expected("the numbers N, M and T, with N and M from 1");
        const BAD_ROWS: ParseError = ParseError::expected("N rows of M letters, each J or H");

        let mut words = text.split_whitespace();
        let mut number = || words.next().and_then(|word| word.parse::<u64>().ok());
        let evenings = number().filter(|&count| count > 0).ok_or(BAD_HEAD)?;
        let instants = number().filter(|&count| count > 0).ok_or(BAD_HEAD)?;
        let budget = number().ok_or(BAD_HEAD)?;

        let rows: Result<Grid, _> = words.map(Persona::read_all).collect();
        let rows = rows.map_err(|_| BAD_ROWS)?;
        let all_full = rows.iter().all(|row| row.len() as u64 == instants);
        if rows.len() as u64 != evenings || !all_full {
            return Err(BAD_ROWS);
        }
        Ok(Self { rows, budget })
    }
}
