//! The `enigmi` program: arguments, files, printing and the web server.
//!
//! What it does is in `enigmi-api`, and the algorithms are in `enigmi-mastermind`, `enigmi-sherlock` and
//! `enigmi-flip`. Build on those.

mod choice;
mod cli;
mod commands;
mod failure;
mod input;
mod interrupt;
mod output;
mod prompt;
mod server;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

#[doc(hidden)]
pub fn main() -> ExitCode {
    run(&Vec::from_iter(std::env::args_os())).into()
}

/// Runs a command line, the program's name first, and gives its exit status. Call it once in a process.
#[doc(hidden)]
pub fn run(words: &[OsString]) -> u8 {
    let cli = match cli::Cli::try_parse_from(words) {
        Ok(cli) => cli,
        Err(error) => return failure::report_usage(&error, words),
    };
    interrupt::survive_large_files();
    let mut console = output::Console::new(cli.json);
    let outcome = cli.run(&mut console);
    let flushed = console.flush();
    match outcome.and(flushed) {
        Ok(()) => failure::NONE,
        Err(error) => failure::report(error, &mut console),
    }
}
