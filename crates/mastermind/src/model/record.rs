//! What the checked parts of a proof claim. The checker writes the record, and `docs/certificates.md` specifies it.
//!
//! ```text
//! checked 1/2 ; 21 11 12 ; 81 11 > 11      after the route `11 12`, 21 more guesses; and 81 in all with 11 first
//! ```

use crate::model::certificate::GameLines;
use crate::model::claim::Claim;
use crate::model::constraints::Constraints;
use crate::model::findings::DamagedLine;
use crate::model::rules::Rules;
use crate::model::share::Share;

const FIRST_LINE: &str = "enigmi-record 1";
const CHECKED: &str = "checked ";

#[derive(Debug, Default)]
pub(crate) struct Record {
    pub parts: Vec<Share>,
    pub claims: Vec<Claim>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("it is a record for other rules or another scope, or no record at all")]
    OtherGame,
    #[error(transparent)]
    Damaged(#[from] DamagedLine),
}

impl Record {
    /// A last line without its end may have been cut short, and does not count.
    pub fn from_text(
        rules: &Rules,
        constraints: Constraints,
        text: &str,
    ) -> Result<Self, RecordError> {
        let mut record = Self::default();
        let text = text
            .rsplit_once('\n')
            .map_or("", |(whole_lines, _)| whole_lines);
        if !text.contains(CHECKED) {
            return Ok(record);
        }
        let heading = Vec::from_iter(text.lines().take_while(|line| !line.starts_with(CHECKED)));
        let game = GameLines(rules, constraints.opening(None));
        let words = heading
            .iter()
            .flat_map(|line| line.split_ascii_whitespace());
        if words.ne(format!("{FIRST_LINE} {game}").split_ascii_whitespace()) {
            return Err(RecordError::OtherGame);
        }
        for (text, line) in text.lines().zip(1..).skip(heading.len()) {
            if !text.trim().is_empty() {
                record
                    .read_line(rules, text.trim_end())
                    .ok_or(DamagedLine { line })?;
            }
        }
        Ok(record)
    }

    fn read_line(&mut self, rules: &Rules, line: &str) -> Option<()> {
        let mut pieces = line.strip_prefix(CHECKED)?.split(" ; ");
        self.parts.push(pieces.next()?.parse().ok()?);
        for claim in pieces {
            self.claims.push(Claim::parse(rules, claim)?);
        }
        Some(())
    }
}
