//! Doing something now and then while long work runs.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// Calls `tick` on another thread, first after `pause` and then after each pause that it returns, until `work` ends.
pub fn meanwhile<T>(
    mut pause: Duration,
    mut tick: impl FnMut() -> Duration + Send,
    work: impl FnOnce() -> T,
) -> T {
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                pause = tick();
            }
        });
        let _working = working;
        work()
    })
}
