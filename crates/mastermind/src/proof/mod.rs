//! What a set of secrets costs at least, exactly.
//!
//! `bounds` says what is known of a `cost` without search, and the `sieve` refutes most guesses by that. The `prover`
//! searches the others, and keeps the `part_bounds` of each. The `fitter` asks less: only whether any strategy fits in
//! the guesses left. Both can keep a `journal` of what they prove, in which a set is named by its `trail`.
//!
//! A proof can be cut into a `piece` for each guess or set. The `planner` deals pieces out to many machines, and the
//! `sampler` times a few to tell what all would take.

mod bounds;
pub mod cost;
pub mod fitter;
pub mod journal;
mod part_bounds;
pub mod piece;
pub mod planner;
pub mod prover;
mod recent;
pub mod sampler;
mod sieve;
#[cfg(test)]
mod tests;
pub mod threads;
pub mod trail;
