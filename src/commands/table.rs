//! Every command of a puzzle.

use enigmi_api::{flip, mastermind, operations, sherlock};

use super::flip::{Nim, Play as PlayCoins};
use super::mastermind::{Assist, Play};
use crate::command::{Entry, entry};

pub fn all() -> impl Iterator<Item = Entry> {
    // These are no single request: three dialogues, and a calculator.
    let own = [
        entry::<Assist>("mastermind", "assist"),
        entry::<Play>("mastermind", "play"),
        entry::<PlayCoins>("flip", "play"),
        entry::<Nim>("flip", "nim"),
    ];
    operations!(terminal, entry).into_iter().chain(own)
}
