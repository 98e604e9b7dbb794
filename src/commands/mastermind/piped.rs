//! Rows on standard input that nobody named with `-`.
//!
//! `next < history.txt` and `cat history.txt | next` mean them to be read. But a script may also run `next` with a pipe
//! that it inherited and that never closes, and only time tells the two pipes apart.

use std::io::{self, BufRead, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use enigmi_api::{Error, Input, Kind, Result};

use crate::input::{self, limit};
use crate::output::note;

const WAIT_FOR_START: Duration = Duration::from_secs(1);
const WAIT_FOR_END: Duration = Duration::from_secs(5);

/// `None` for a terminal, and for a pipe that is empty or stays silent.
pub fn rows() -> Result<Option<Input>> {
    let stdin = Path::new("-");
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    if fs::metadata("/dev/stdin").is_ok_and(|found| found.is_file()) {
        return Ok(Some(input::open(stdin, limit::ROWS)));
    }

    let (tell_start, start) = mpsc::channel();
    let (tell_end, end) = mpsc::channel();
    // A read cannot be called off, so a thread that waits in vain is left to end with the program.
    let reader = thread::Builder::new().spawn(move || {
        let has_bytes = io::stdin()
            .lock()
            .fill_buf()
            .is_ok_and(|bytes| !bytes.is_empty());
        if has_bytes {
            _ = tell_start.send(());
            _ = tell_end.send(input::read_now(stdin, limit::ROWS));
        }
    });
    reader.map_err(|cause| {
        Error::new(Kind::System, format!("cannot read standard input: {cause}"))
    })?;

    match start.recv_timeout(WAIT_FOR_START) {
        Ok(()) => {}
        Err(RecvTimeoutError::Disconnected) => return Ok(None),
        Err(RecvTimeoutError::Timeout) => {
            note("standard input is silent, so no rows were read; pass - to wait for them");
            return Ok(None);
        }
    }
    // Advice from some of the rows would be wrong advice.
    let unended = |_| {
        Error::new(Kind::Usage, "standard input has begun, but does not end")
            .with_help("pass - to wait for all its rows, or take it from /dev/null for the opening")
    };
    end.recv_timeout(WAIT_FOR_END).map_err(unended)?.map(Some)
}
