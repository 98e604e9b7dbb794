//! `enigmi mastermind ...`

mod assist;
mod build;
mod change;
mod check;
mod compare;
mod contest;
mod export;
mod forcing;
mod forecast;
mod generate;
mod kit;
mod merge;
mod next;
mod openings;
mod outlook;
mod package;
mod paint;
mod play;
mod referee;
mod report;
mod score;
mod standings;
mod verify;

pub use assist::Assist;
pub use play::Play;
