//! Adds up what a program uses, and tells its own time from the time that a busy machine takes from it.
//!
//! Wall time is processor time, sleep, and waiting for a processor. The first two are the program's own, and are all
//! that it is judged by.

use std::time::Duration;

use crate::platform::{Ending, Sample};
use crate::{Fault, Limits, Usage};

/// One look stands for no more sleep than this, in case it was the judge that was held up.
const LONGEST_SLEEP_SEEN: Duration = Duration::from_millis(50);

/// All times count from the program's start.
#[derive(Debug, Default)]
pub(crate) struct Meter {
    now: Duration,
    processor_time: Duration,
    asleep: Duration,
    /// Sleep is counted up to here.
    accounted: Duration,
    /// The program is known to have held this much.
    peak_memory: u64,
    had_too_many_processes: bool,
    had_company: bool,
}

impl Meter {
    /// Without a sample the program counts as computing, since the system does not tell.
    pub fn record(&mut self, now: Duration, sample: Option<Sample>) {
        self.now = now;
        let Some(sample) = sample else {
            self.processor_time = now;
            return;
        };
        if !sample.is_runnable {
            self.asleep += now.saturating_sub(self.accounted).min(LONGEST_SLEEP_SEEN);
        }
        self.accounted = now;
        self.processor_time = self.processor_time.max(sample.processor_time);
        self.peak_memory = self.peak_memory.max(sample.peak_memory);
        self.had_too_many_processes |= sample.had_too_many;
    }

    pub fn record_ending(&mut self, now: Duration, ending: &Ending) {
        self.now = now;
        self.processor_time = ending.processor_time.unwrap_or(now);
        self.peak_memory = self.peak_memory.max(ending.peak_memory);
        self.had_too_many_processes |= ending.had_too_many;
    }

    /// Until now the program has waited for its judge, which is no sleep of its own.
    pub fn excuse(&mut self, now: Duration) {
        self.accounted = now;
    }

    /// Another of the judge's programs is running too.
    pub fn note_company(&mut self) {
        self.had_company = true;
    }

    pub fn asleep(&self) -> Duration {
        self.asleep
    }

    pub fn own_time(&self) -> Duration {
        self.processor_time + self.asleep
    }

    /// Whether other work may have made this run dearer than it would be alone.
    pub fn was_crowded(&self) -> bool {
        let waited = self.now.saturating_sub(self.own_time());
        self.had_company || waited > self.now / 5
    }

    /// `most_time` is the processor time that it may have used by now.
    pub fn check(&self, limits: &Limits, most_time: Duration) -> Result<(), Fault> {
        if self.had_too_many_processes {
            return Err(Fault::ProcessLimit);
        }
        if self.peak_memory > limits.memory {
            return Err(Fault::MemoryLimit);
        }
        let has_overslept = self.own_time() > limits.wall_cap();
        if self.processor_time > most_time || has_overslept {
            return Err(Fault::TimeLimit);
        }
        Ok(())
    }

    pub fn usage(&self) -> Usage {
        Usage {
            processor_time: self.processor_time,
            wall_time: self.now,
            peak_memory: self.peak_memory,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A program that is looked at every 10 ms, and gets this many hundredths of a processor.
    fn watched(seconds: u64, share: u64, is_runnable: bool) -> Meter {
        let mut meter = Meter::default();
        for look in 1..=seconds * 100 {
            let sample = Sample {
                processor_time: Duration::from_micros(100 * look * share),
                is_runnable,
                ..Sample::default()
            };
            meter.record(Duration::from_millis(10 * look), Some(sample));
        }
        meter
    }

    fn verdict(meter: &Meter) -> Result<(), Fault> {
        let limits = Limits::default();
        meter.check(&limits, limits.time)
    }

    #[test]
    fn waiting_for_a_processor_is_not_held_against_a_program() {
        let starved = watched(50, 1, true);
        assert_eq!((verdict(&starved), starved.was_crowded()), (Ok(()), true));
    }

    #[test]
    fn computing_and_sleeping_are() {
        for meter in [watched(2, 100, true), watched(4, 0, false)] {
            assert_eq!(verdict(&meter), Err(Fault::TimeLimit));
            assert!(!meter.was_crowded());
        }
        assert_eq!(verdict(&watched(2, 0, false)), Ok(()));
    }

    #[test]
    fn a_judge_that_was_held_up_blames_no_one() {
        let mut meter = Meter::default();
        meter.record(Duration::from_secs(600), Some(Sample::default()));
        assert_eq!(verdict(&meter), Ok(()));
    }
}
