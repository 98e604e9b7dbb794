//! What a part is likely to cost, judged by its size and its reply.
//!
//! The estimates only order the guesses, so a poor fit costs search time and nothing else. No rounding here differs
//! between machines.

use enigmi_job::Stopped;

use crate::engine::logarithm::{LOG_FRACTION_BITS, logarithms};
use crate::engine::palettes::curves::{CLASSES, class_of};
use crate::engine::palettes::fit::Fit;
use crate::engine::palettes::fitted::FITS;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::prices::{PriceList, Prices};

/// One guess. Prices leave out the first guess at each secret, so that a part of 15 seldom costs over 255.
const GUESS_PRICE: u64 = 12;
/// A guess that cannot win costs one guess more. The slight discount breaks ties towards shorter games.
pub(crate) const OUTSIDER_PRICE: u64 = GUESS_PRICE - 1;

/// The fit of the game that is most like this one.
pub(super) fn nearest_fit(game: &Catalogue) -> &'static Fit {
    let distance = |fit: &&Fit| {
        let pegs = fit.pegs.abs_diff(game.pegs());
        let colors = fit.colors.abs_diff(game.space.colors);
        (pegs, colors)
    };
    FITS.iter().min_by_key(distance).unwrap_or(&FITS[0])
}

/// For parts of up to `largest` secrets.
pub(crate) fn estimates(game: &Catalogue, largest: usize) -> Result<Prices, Stopped> {
    let fit = nearest_fit(game);
    let logs = logarithms(largest);
    let mut lists = Vec::new();
    for class in 0..CLASSES {
        game.check_if_large(largest)?;
        lists.push(PriceList::new(largest, |size| {
            price(fit, class, size, logs[size])
        }));
    }
    let pegs = game.pegs();
    let list_of = |shared, black| class_of(pegs, shared, black);
    Ok(Prices::by_reply(pegs, lists, list_of))
}

fn price(fit: &Fit, class: usize, size: usize, fixed_point_log: u64) -> u64 {
    if size < 2 {
        return 0;
    }
    let log = fixed_point_log as f64 / (1_u64 << LOG_FRACTION_BITS) as f64;
    let price = fit.guesses_each(class, log) * (size as u64 * GUESS_PRICE) as f64;
    (price + 0.5) as u64
}
