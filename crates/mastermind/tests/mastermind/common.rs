//! Short ways to write rules, codes and turns.

use enigmi_mastermind::{Code, Job, Rules, Strategy, Turn};

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub fn code(rules: &Rules, text: &str) -> Code {
    rules.parse_code(text).unwrap()
}

/// From rows such as `1122=1-0 1344=0-1`.
pub fn turns(rules: &Rules, rows: &str) -> Vec<Turn> {
    let turn = |row: &str| {
        let (guess, reply) = row.split_once('=').unwrap();
        Turn {
            guess: code(rules, guess),
            reply: rules.parse_reply(reply).unwrap(),
        }
    };
    rows.split_whitespace().map(turn).collect()
}

pub fn total(strategy: &Strategy) -> u64 {
    strategy.verify().unwrap().total()
}

pub fn cancelled() -> Job {
    let job = Job::new();
    job.cancel();
    job
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build().unwrap().install(work)
}
