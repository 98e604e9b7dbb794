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
        let one_thread = one_thread.map_err(Error::system)?;
        let work = || one_thread.install(|| output::run(self, context));
        let forecast = interrupt::cancellable(context, work)?;
        if console.json {
            return console.print_json(&forecast);
        }
        let fits = |&(_, length): &(&str, f64)| forecast.seconds >= 2.0 * length;
        let (unit, length) = UNITS.into_iter().find(fits).unwrap_or(UNITS[2]);
        let (time, error) = (forecast.seconds / length, forecast.error / length);
        let (total, among) = (forecast.total, forecast.scope.qualifier());
        let task = format!("to beat {total}{among}, or to prove that nothing does");
        let time = format!("{STRONG}{time:.1} {unit}{STRONG:#} on one core");
        writeln!(console, "Task     {task}")?;
        writeln!(console, "Time     {time}, give or take {error:.1} {unit}")?;
        writeln!(console, "Samples  {}", forecast.samples)
    }
}
