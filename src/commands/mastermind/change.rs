//! Other rules in the middle of a dialogue: a preset or a size, and then any of the usual flags.

use clap::Parser;
use enigmi_api::mastermind::{Codes, Preset, RowReader, RulesChoice};
use enigmi_api::{Context, Input};
use enigmi_formats::words::quoted;

use crate::failure;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Flags {
    #[command(flatten)]
    rules: RulesChoice,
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
    let lists = flags.rules.possible.iter().chain(&flags.rules.allowed);
    if lists.filter_map(Codes::input).any(Input::is_stdin) {
        return Err("a list cannot come from standard input here".to_owned());
    }
    let resolve = || {
        let choice = flags.rules.over(base);
        Ok(RowReader::new(choice.resolve(context)?, &choice))
    };
    resolve().map_err(|error| failure::in_one_line(&error))
}

fn named(name: &str) -> Result<RulesChoice, String> {
    if let Some(preset) = Preset::named(name) {
        return Ok(preset.choice());
    }
    if name.is_empty() {
        return Ok(RulesChoice::default());
    }
    let unknown = || {
        format!(
            "{} is neither a size such as 4x6 nor one of {}",
            quoted(name),
            keys()
        )
    };
    let (pegs, colors) = name.split_once(['x', 'X', '×']).ok_or_else(unknown)?;
    let [pegs, colors] = [pegs, colors].map(|text| text.trim().parse().map_err(|_| unknown()));
    Ok(RulesChoice {
        pegs: Some(pegs?),
        colors: Some(colors?),
        ..RulesChoice::default()
    })
}

fn first_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let line = message.lines().next().unwrap_or_default();
    line.trim_start_matches("error: ").to_owned()
}
