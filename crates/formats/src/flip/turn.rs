//! A move as it is typed.

use enigmi_flip::{Coins, Game, IllegalMove, Move};

use super::numbering::Numbering;
use crate::error::LineError;

/// What enigmi itself prints around a move may be typed back. A word comes before any that it contains.
const FILLERS: [&str; 7] = [
    ", rows", ", row", "columns", "column", "rows", "row", "turn",
];

/// The columns and then the rows, such as `2-5 3`. On a line, the columns alone.
pub fn read_move(text: &str, is_line: bool, numbering: Numbering) -> Result<Move, LineError> {
    let mut text = text.to_lowercase();
    for filler in FILLERS {
        text = text.replace(filler, " ");
    }
    let text = text.replace(", ", ",");
    let words: Vec<&str> = text
        .split([' ', '\t', 'x', '×'])
        .filter(|word| !word.is_empty())
        .collect();
    let coins = |word| coins(word, numbering);
    let only_row = numbering.first().to_string();
    match words[..] {
        [columns, rows] => Ok(Move::new(coins(columns)?, coins(rows)?)),
        [columns] if is_line => Ok(Move::new(coins(columns)?, coins(&only_row)?)),
        _ if is_line => Err(LineError::new(
            "a move is the coins to turn, such as 2-5 or 1,4",
        )),
        _ => Err(LineError::new(
            "a move is its columns and then its rows, such as 2-5 3",
        )),
    }
}

/// Reads a move and plays it. If that fails, the game is as it was.
pub fn play_move(game: &mut Game, text: &str, numbering: Numbering) -> Result<Move, LineError> {
    let (_, height) = game.position().size();
    let played = read_move(text, height == 1, numbering)?;
    match game.play(&played) {
        Ok(()) => Ok(played),
        Err(IllegalMove::Black(column, row)) => {
            let as_numbered = IllegalMove::Black(numbering.label(column), numbering.label(row));
            Err(LineError::new(as_numbered))
        }
        Err(error) => Err(LineError::new(error)),
    }
}

fn coins(word: &str, numbering: Numbering) -> Result<Coins, LineError> {
    let first = numbering.first();
    Coins::read_counted_from(word, first).map_err(|_| {
        LineError::new(format!(
            "bad {word:?}: coins are numbers from {first} and rising ranges, each coin once, such as 2,5-7"
        ))
    })
}
