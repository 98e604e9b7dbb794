//! `enigmi flip values`

use std::path::PathBuf;

use enigmi_api::flip::{ExplainRequest, Explanation, Numbering, Origin, Period, ValuesRequest};
use enigmi_api::{Context, Result};
use enigmi_flip::{Line, Nimber, Rule};
use enigmi_formats::flip::{b_file, series_csv};
use enigmi_formats::number;
use enigmi_formats::words::counted;

use crate::output::style::STRONG;
use crate::output::{self, Console, OutputFile, note};

/// Print the Sprague-Grundy value of a lone white coin at each position of a line
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  enigmi flip values ruler --count 16\n  enigmi flip values mock-turtles --explain 4"
)]
pub struct Values {
    /// Such as ruler or lengths:1,3,4; `enigmi flip rules` lists them
    rule: Rule,

    /// How many positions [default: 32]
    #[arg(long, value_name = "K", value_parser = number::size, allow_negative_numbers = true)]
    count: Option<usize>,

    /// Print a position and its value on each line
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// The same as a b-file of the OEIS
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    b_file: bool,

    /// Count positions from 0
    #[arg(long)]
    from_zero: bool,

    /// Also plot the values in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Instead of the list, show how the value at position N follows from its moves
    #[arg(long, value_name = "N", value_parser = number::whole, conflicts_with_all = ["csv", "b_file", "svg"])]
    explain: Option<u64>,
}

impl Values {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let numbering = Numbering::new(Origin::default(), self.from_zero);
        if let Some(position) = self.explain {
            let position = usize::try_from(position).unwrap_or(usize::MAX);
            let mut request = ExplainRequest::new(self.rule.clone(), position);
            request.numbering = numbering;
            let explanation = output::run(request, context)?;
            return print_explanation(console, &self.rule, &explanation);
        }
        let picture = OutputFile::optional(&self.svg, [])?;
        let mut request = ValuesRequest::new(self.rule);
        request.count = self.count;
        request.numbering = numbering;
        let line = output::run(request, context)?;
        if let Some(mut picture) = picture {
            console.save(&mut picture, &line.to_svg())?;
        }
        if console.json {
            return console.print_json(&line);
        }
        let first = numbering.first().into();
        let values = line.values.0.values();
        if self.csv {
            write!(console, "{}", series_csv("position,value", first, values))?;
        } else if self.b_file {
            write!(console, "{}", b_file(first, values))?;
        } else {
            print_in_a_row(console, &line.values.0)?;
        }
        console.flush()?;
        if let Some(Period { start, length, .. }) = line.period {
            note(format_args!(
                "proven: from position {start} on, the values repeat with period {length}"
            ));
        }
        Ok(())
    }
}

fn print_in_a_row(console: &mut Console, line: &Line) -> Result {
    let mut gap = "";
    for value in line.values() {
        write!(console, "{gap}{value}")?;
        gap = " ";
    }
    writeln!(console)
}

fn print_explanation(console: &mut Console, rule: &Rule, explanation: &Explanation) -> Result {
    if console.json {
        return console.print_json(explanation);
    }
    let Explanation {
        position,
        value,
        options,
        ..
    } = explanation;
    let moves = counted(explanation.move_count, "move");
    writeln!(
        console,
        "Under {rule}, a lone white coin at position {position} has {moves}."
    )?;
    if explanation.is_abridged {
        writeln!(console, "One is shown for each value.")?;
    }
    let turned: Vec<String> = options
        .iter()
        .map(|option| option.coins.to_string())
        .collect();
    let width = turned
        .iter()
        .map(String::len)
        .fold("Turn".len(), usize::max);
    if !options.is_empty() {
        writeln!(
            console,
            "\n  {STRONG}{:width$}  Value of the coins left white{STRONG:#}",
            "Turn"
        )?;
    }
    for (coins, option) in turned.iter().zip(options) {
        write!(console, "  {coins:width$}  {}", option.value)?;
        if option.terms.len() > 1 {
            let terms: Vec<String> = option.terms.iter().map(Nimber::to_string).collect();
            write!(console, " = {}", terms.join(" xor "))?;
        }
        writeln!(console)?;
    }
    writeln!(
        console,
        "\nThe least value that no move leaves (the mex) is {STRONG}{value}{STRONG:#}."
    )
}
