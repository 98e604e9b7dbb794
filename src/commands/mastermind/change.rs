//! Other rules in the middle of a dialogue: a preset or a size, and then any of the usual flags.

use clap::Parser;
use enigmi_api::Context;
use enigmi_api::mastermind::{Preset, RowReader, RulesChoice};
use enigmi_formats::words::quoted;

use super::options::RulesArgs;
use crate::{failure, input};

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Flags {
    #[command(flatten)]
    rules: RulesArgs,
}

/// What may follow the word `rules`, in a few lines.
pub fn menu() -> String {
    let line = |preset: &Preset| format!("  rules {:9} {}\n", preset.key, preset.name);
    let presets: String = Preset::ALL.iter().map(line).collect();
    presets
        + "  rules 4x7       any size; flags may follow, as in: rules bulls --possible no-leading-zero"
}

/// The presets in a few words: `contest, classic, ...`.
pub fn keys() -> String {
    Vec::from_iter(Preset::ALL.iter().map(|preset| preset.key)).join(", ")
}

/// Reads `classic`, `4x6 --no-repeats` or `--pegs 4 --symbols red,green,blue`.
pub fn read(text: &str, context: &Context) -> Result<RowReader, String> {
    let (name, flags) = text.split_at(text.find("--").unwrap_or(text.len()));
    let base = named(name.trim())?;
    let flags =
        Flags::try_parse_from(flags.split_whitespace()).map_err(|error| first_line(&error))?;
    if flags.rules.files().any(input::is_stdin) {
        return Err("a list cannot come from standard input here".to_owned());
    }
    let resolve = || {
        let choice = flags.rules.choice()?.over(base);
        Ok(RowReader::new(choice.resolve(context)?, &choice))
    };
    resolve().map_err(|error| failure::in_one_line(&error))
}

fn named(name: &str) -> Result<RulesChoice, String> {
    if let Some(preset) = Preset::named(name) {
        return Ok(preset.choice());
    }
    let mut choice = RulesChoice::default();
    if name.is_empty() {
        return Ok(choice);
    }
    let unknown = || {
        format!(
            "{} is neither a size such as 4x6 nor one of {}",
            quoted(name),
            keys()
        )
    };
    let (pegs, colors) = name.split_once(['x', 'X', '×']).ok_or_else(unknown)?;
    choice.pegs = Some(pegs.trim().parse().map_err(|_| unknown())?);
    choice.colors = Some(colors.trim().parse().map_err(|_| unknown())?);
    Ok(choice)
}

fn first_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let line = message.lines().next().unwrap_or_default();
    line.trim_start_matches("error: ").to_owned()
}
