//! Some of a set's secrets, the same on every machine.

use std::borrow::Cow;

use crate::engine::hash::mix;
use crate::engine::interface::Member;

/// About `most` of the secrets, or all if they are no more.
pub(super) fn sample<S: Member>(secrets: &[S], most: u64) -> Cow<'_, [S]> {
    let one_in = (secrets.len() as u64).div_ceil(most);
    if one_in <= 1 {
        return Cow::Borrowed(secrets);
    }
    // Every n-th secret would not do: they might all end in one colour.
    let is_drawn = |secret: &S| mix(secret.id().into()).is_multiple_of(one_in);
    secrets.iter().copied().filter(is_drawn).collect()
}
