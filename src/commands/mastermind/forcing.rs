//! Commands in a dialogue, where a guess may be the same word.

use enigmi_mastermind::Rules;

/// For the help of a game in which that can happen.
pub const HOW_TO_FORCE: &str =
    "Where a command reads as a guess, put : or / before it, as in :undo.";

/// What follows a leading `:` or `/`, unless the game spells its codes with that.
pub fn forced<'l>(rules: &Rules, line: &'l str) -> Option<&'l str> {
    let is_mark = |c: char| matches!(c, ':' | '/') && !rules.symbols().contains(&c);
    line.strip_prefix(is_mark).map(str::trim_start)
}
