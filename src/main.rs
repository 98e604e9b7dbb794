//! The `enigmi` program: arguments, reading files and printing. The algorithms are in the library crates.

mod cli;
mod commands;
mod error;
mod input;
mod interrupt;
mod output;
mod picture;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
