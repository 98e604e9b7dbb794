//! Saving a search as it goes: its best strategy to a file, and its progress to its state.

use std::time::{Duration, Instant};

use enigmi_api::{Context, Kind};

use crate::keeping::KeepingBest;
use crate::meanwhile::meanwhile;

const INTERVAL: Duration = Duration::from_secs(1);
/// The pause is this many times as long as a save, so that saving a large strategy takes a few per cent at most.
const PAUSE_PER_SAVE: u32 = 30;

/// The pause between saves of a state doubles up to this, which spares the disk that a thousand parts share.
const LONGEST_STATE_PAUSE: Duration = Duration::from_secs(20);

/// Runs `work`, saving the state of its search now and then, if it has one.
pub fn with_state<T>(context: &Context, work: impl FnOnce() -> T) -> T {
    let mut pause = INTERVAL;
    let mut has_warned = false;
    let save = || {
        if let Err(error) = context.monitor().save_state()
            && !has_warned
        {
            context.note(format!("{error}; the work goes on"));
            has_warned = true;
        }
        pause = LONGEST_STATE_PAUSE.min(2 * pause);
        pause
    };
    meanwhile(INTERVAL, save, work)
}

/// Runs `work`, saving the best strategy of its search whenever that has improved. A pipe gets nothing until the end.
pub fn as_it_goes<T>(
    output: Option<&mut KeepingBest>,
    context: &Context,
    work: impl FnOnce() -> T,
) -> T {
    let Some(output) = output.filter(|output| output.file().can_be_rewritten()) else {
        return work();
    };
    let mut saver = Saver {
        output,
        saved_total: None,
        has_warned: false,
    };
    let save = || {
        let start = Instant::now();
        saver.save(context);
        INTERVAL.max(start.elapsed() * PAUSE_PER_SAVE)
    };
    meanwhile(INTERVAL, save, work)
}

struct Saver<'a> {
    output: &'a mut KeepingBest,
    saved_total: Option<u64>,
    has_warned: bool,
}

impl Saver<'_> {
    fn save(&mut self, context: &Context) {
        let Some(search) = context.monitor().search() else {
            return;
        };
        let total = search.total();
        // A part is worth keeping even while the other parts' subtrees are too deep.
        let is_worth_keeping = search.fits() || search.share().is_some();
        if self.saved_total == Some(total) || !is_worth_keeping {
            return;
        }
        let best = search.best();
        match self
            .output
            .save_strategy(&best, |file| file.write(&best.to_json()))
        {
            Ok(()) => self.saved_total = Some(total),
            // It is saved beside a better one, which the search may yet overtake.
            Err(error) if error.kind() == Kind::Usage => self.saved_total = Some(total),
            Err(error) if !self.has_warned => {
                context.note(format!("{error}; the search goes on"));
                self.has_warned = true;
            }
            Err(_) => {}
        }
    }
}
