//! `enigmi sherlock solve`

use std::path::{Path, PathBuf};

use enigmi_api::sherlock::{
    CurveRequest, ExplainRequest, INPUT_FILE, OUTPUT_FILE, PlanRequest, SolveRequest,
};
use enigmi_api::{Context, Input, Kind, Result};
use enigmi_formats::number;
use enigmi_formats::sherlock::{curve_csv, plan_csv};

use super::{drawing, explanation};
use crate::input;
use crate::output::{self, Console, OutputFile};

/// Print the most instants that the disguises can match, and how
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi sherlock solve examples/evenings.txt
  enigmi sherlock solve examples/evenings.txt --plan --budget 9 --svg plan.svg
  enigmi sherlock solve examples/evenings.txt --target 90
  enigmi sherlock solve examples/trap.txt --explain")]
pub struct Solve {
    /// A line `N M T`, then N evenings of M letters J and H, or 0 and 1 [default: standard input]
    file: Option<PathBuf>,

    /// Read input.txt and write output.txt, as the course's judge expects
    #[arg(long, conflicts_with_all = ["file", "view", "target"])]
    judge: bool,

    /// Show a best plan with the fewest disguises
    #[arg(long, group = "view")]
    plan: bool,

    /// Print the optimum for every budget, as CSV
    #[arg(long, group = "view")]
    curve: bool,

    /// Show how the optimum of a small instance is found, by the textbook and by steps
    #[arg(long, group = "view", conflicts_with_all = ["csv", "svg"])]
    explain: bool,

    /// Use this many disguises instead of the file's T
    #[arg(long, value_name = "T", value_parser = number::saturating, allow_negative_numbers = true)]
    budget: Option<u64>,

    /// Find the fewest disguises that match K instants
    #[arg(long, value_name = "K", conflicts_with = "budget")]
    #[arg(value_parser = number::whole, allow_negative_numbers = true)]
    target: Option<u64>,

    /// Print the plan as CSV
    #[arg(long, requires = "view", conflicts_with = "json")]
    csv: bool,

    /// Also draw the plan or the curve in this file
    #[arg(long, value_name = "FILE", requires = "view")]
    svg: Option<PathBuf>,
}

impl Solve {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        if self.plan {
            self.show_plan(console, context)
        } else if self.curve {
            self.show_curve(console, context)
        } else if self.explain {
            self.show_explanation(console, context)
        } else {
            self.show_optimum(console, context)
        }
    }

    fn path(&self) -> &Path {
        if self.judge {
            Path::new(INPUT_FILE)
        } else {
            input::or_stdin(&self.file)
        }
    }

    fn text(&self) -> Input {
        input::stream(self.path())
    }

    fn show_optimum(&self, console: &mut Console, context: &Context) -> Result {
        let mut request = SolveRequest::default();
        request.text = self.text();
        request.budget = self.budget;
        request.target = self.target;
        let optimum = output::run(request, context)?;
        let answer = optimum.used.unwrap_or(optimum.matched);
        if !self.judge {
            return console.print_either(answer, &optimum);
        }
        self.write_for_judge(&format!("{answer}\n"))?;
        if console.json {
            console.print_json(&optimum)?;
        }
        Ok(())
    }

    /// A judge may allow no new file in its folder, and so no draft. Its file is then overwritten in place.
    fn write_for_judge(&self, answer: &str) -> Result {
        match OutputFile::new(Path::new(OUTPUT_FILE), [self.path()]) {
            Err(error) if error.kind() == Kind::System => {
                std::fs::write(OUTPUT_FILE, answer).or(Err(error))
            }
            output => output?.write(answer),
        }
    }

    fn show_plan(&self, console: &mut Console, context: &Context) -> Result {
        let picture = OutputFile::optional(&self.svg, [self.path()])?;
        let mut request = PlanRequest::default();
        request.text = self.text();
        request.budget = self.budget;
        request.target = self.target;
        request.for_picture = picture.is_some();
        let best = output::run(request, context)?;
        if let Some(mut picture) = picture {
            console.save(&mut picture, &best.to_svg()?)?;
        }
        if console.json {
            console.print_json(&best)
        } else if self.csv {
            write!(console, "{}", plan_csv(&best.plan.0))
        } else {
            drawing::print_plan(console, &best)
        }
    }

    fn show_explanation(&self, console: &mut Console, context: &Context) -> Result {
        let mut request = ExplainRequest::default();
        request.text = self.text();
        request.budget = self.budget;
        request.target = self.target;
        let explained = output::run(request, context)?;
        if console.json {
            return console.print_json(&explained);
        }
        explanation::print(console, &explained)
    }

    fn show_curve(&self, console: &mut Console, context: &Context) -> Result {
        let picture = OutputFile::optional(&self.svg, [self.path()])?;
        let mut request = CurveRequest::default();
        request.text = self.text();
        request.budget = self.budget;
        request.target = self.target;
        let whole = output::run(request, context)?;
        if let Some(mut picture) = picture {
            console.save(&mut picture, &whole.to_svg())?;
        }
        if console.json {
            console.print_json(&whole)
        } else {
            write!(console, "{}", curve_csv(&whole.curve.0))
        }
    }
}
