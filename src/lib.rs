//! The `enigmi` program: arguments, reading files, printing and the web server.
//!
//! The algorithms, and the API to build on, are in `enigmi-mastermind`, `enigmi-sherlock`, `enigmi-flip` and
//! `enigmi-judge`. This is a library only so that the fuzz targets can reach the readers.

mod cli;
mod commands;
mod error;
mod input;
mod interrupt;
mod meanwhile;
mod output;
mod picture;
mod prompt;
mod server;

use std::process::ExitCode;

use clap::Parser;

#[doc(hidden)]
pub use input::exercise;

#[doc(hidden)]
pub fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
