//! Plays the strategy against every secret, under the constraints.

use crate::error::{Error, Result};
use crate::game::{Split, Splitter};
use crate::score::blocks;

/// The guesses that the strategy takes in all, if there is one.
pub fn total(game: &Splitter) -> Result<Option<u64>> {
    let certificate = game.certificate;
    let constraints = certificate.constraints;
    let Some(&(mut line, _)) = certificate.strategy.first() else {
        return Ok(None);
    };
    let lines = certificate.strategy.iter();
    let mut written = lines
        .flat_map(|(line, codes)| codes.iter().map(|&code| (*line, code)))
        .peekable();
    let refuse =
        |line, guess, fault| Err(Error::at_guess(line, certificate.rules.spell(guess), fault));

    let mut total = 0;
    // Each set, and the number of its next guess. The top one is next in the text.
    let mut waiting = vec![(game.all_secrets(), 1)];
    while let Some((set, turn)) = waiting.pop() {
        game.job.check()?;
        let codes = game.codes(&set);
        let is_first = turn == 1;
        let mut guess = codes[0];
        // A game of one secret may still have an opening to write.
        if set.len() > 1 || (is_first && written.peek().is_some()) {
            (line, guess) = written
                .next()
                .ok_or_else(|| Error::invalid(line, "the strategy stops too soon"))?;
        }
        if !game.permits(guess, &codes) {
            return refuse(line, guess, "is not permitted");
        }
        if is_first && constraints.opening.is_some_and(|opening| opening != guess) {
            return refuse(line, guess, "is not the opening");
        }
        if constraints
            .max_guesses
            .is_some_and(|most| turn > u64::from(most))
        {
            return refuse(
                line,
                guess,
                "comes after the last that `max-guesses` allows",
            );
        }
        total += set.len() as u64;

        let replies = &game.replies(guess, &blocks(&codes))[..set.len()];
        let split = Split::new(&set, replies, game.sizes(replies));
        let mut parts = Vec::from_iter(split.parts());
        parts.sort_unstable_by_key(|part| part[0]);
        waiting.extend(parts.iter().rev().map(|part| (part.to_vec(), turn + 1)));
    }
    match written.next() {
        Some((line, guess)) => refuse(line, guess, "comes after every secret is found"),
        None => Ok(Some(total)),
    }
}
