//! `enigmi mastermind forecast`

use enigmi_api::mastermind::ForecastRequest;

use crate::interrupt;
use crate::prelude::*;

const UNITS: [(&str, f64); 3] = [("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];

impl Command for ForecastRequest {
    type Flags = ();
    const EXAMPLES: &str =
        "Example:\n  enigmi mastermind forecast --colors 7 --time 5m --memory 4GB";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build();
        let one_thread = one_thread.map_err(|error| Error::new(Kind::System, error))?;
        let _interruptible = interrupt::cancel_on_signal(context)?;
        let forecast = one_thread.install(|| output::run(self, context))?;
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
}
