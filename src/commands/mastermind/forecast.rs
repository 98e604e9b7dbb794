//! `enigmi mastermind forecast`

use std::path::PathBuf;
use std::time::Duration;

use enigmi_api::mastermind::ForecastRequest;
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_formats::{number, quantity};

use super::options::{CapArgs, ConstraintArgs, RulesArgs};
use crate::input::{self, limit};
use crate::interrupt;
use crate::output::style::STRONG;
use crate::output::{self, Console};

const UNITS: [(&str, f64); 3] = [("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];

/// Estimate how long a proof would take, by timing random pieces of it on one core
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi mastermind forecast --colors 7 --time 5m --memory 4GB")]
pub struct Forecast {
    #[command(flatten)]
    constraints: ConstraintArgs,

    #[command(flatten)]
    cap: CapArgs,

    /// Start from a saved strategy
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Take samples for this long [default: 60s]
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration)]
    time: Option<Duration>,

    /// First improve the strategy with this much work [default: as a proof would]
    #[arg(long, value_name = "UNITS", value_parser = number::saturating)]
    work: Option<u64>,

    /// The memory that the proof would get, such as 8GB [default: the game's tables and 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = quantity::bytes)]
    memory: Option<u64>,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Forecast {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let request = self.request()?;
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build();
        let one_thread = one_thread.map_err(|error| Error::new(Kind::System, error))?;
        let _interruptible = interrupt::cancel_on_signal(context.job())?;
        let forecast = one_thread.install(|| output::run(request, context))?;
        if console.json {
            return console.print_json(&forecast);
        }
        let fitting = UNITS
            .into_iter()
            .find(|&(_, length)| forecast.seconds >= 2.0 * length);
        let (unit, length) = fitting.unwrap_or(UNITS[2]);
        let time = forecast.seconds / length;
        let error = forecast.error / length;
        writeln!(
            console,
            "Task     to beat {}{}, or to prove that nothing does",
            forecast.total,
            forecast.scope.qualifier()
        )?;
        writeln!(
            console,
            "Time     {STRONG}{time:.1} {unit}{STRONG:#} on one core, give or take {error:.1}"
        )?;
        writeln!(console, "Samples  {}", forecast.samples)
    }

    fn request(&self) -> Result<ForecastRequest> {
        let mut request = ForecastRequest::default();
        request.rules = self
            .rules
            .choice_beside("the strategy", self.from.as_deref())?;
        request.scope = self.constraints.scope();
        request.scope.max_guesses = self.cap.max_guesses;
        request.budget.time = self.time;
        request.budget.work = self.work;
        request.budget.memory = self.memory;
        if let Some(path) = &self.from {
            request.from = Some(input::read_now(path, limit::STRATEGY)?);
        }
        Ok(request)
    }
}
