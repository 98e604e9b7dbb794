//! One time limit for Kattis and for DOMjudge.
//!
//! DOMjudge reads it from a file. Kattis has no setting for it: it times the slowest accepted submission, multiplies
//! that, and rounds up to a second. So the package gets an accepted submission that takes a known time, the *pace*,
//! and the multiplier that turns the pace into the limit: for 15 minutes, 1 s and 900.

use std::time::Duration;

use crate::bundle::Bundle;

/// The submission stops this much early, so that starting and ending it do not add a second to the limit.
const SLACK: Duration = Duration::from_millis(10);

pub struct TimeLimit {
    limit: Duration,
    pace: Duration,
}

impl TimeLimit {
    /// The pace must be no less than what the model solution takes, or that would set the limit instead.
    pub fn new(limit: Duration, time_of_model: Duration) -> Self {
        let pace = time_of_model.max(Duration::from_secs(1)).min(limit / 2);
        Self { limit, pace }
    }

    /// A line for the `limits` of `problem.yaml`.
    pub fn multiplier_line(&self) -> String {
        let multiplier = self.limit.div_duration_f64(self.pace);
        format!("  time_multiplier: {multiplier:.2}\n")
    }

    /// `model` is a whole program in C.
    pub fn add_files(&self, bundle: &mut Bundle, model: &str) {
        let seconds = self.limit.as_secs_f64();
        bundle.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
        let busy = self.pace.saturating_sub(SLACK).as_secs_f64();
        let pacemaker = format!(
            "{model}\n\
             /* The judge takes its time limit from the slowest accepted submission, which is this one. */\n\
             #include <time.h>\n\
             __attribute__((destructor)) static void set_the_pace(void) {{\n\
             \x20   while (clock() < {busy} * CLOCKS_PER_SEC) continue;\n\
             }}\n"
        );
        bundle.add("submissions/accepted/pacemaker.c", pacemaker);
    }
}
