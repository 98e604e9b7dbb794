//! What Mastermind has besides its requests: rules and strategies as objects, and players.

pub mod player;
pub mod rules;
pub mod strategy;
pub mod values;
