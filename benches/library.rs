//! The libraries' own time for the work that `python.py` gives the Python package, as JSON.
//!
//! ```text
//! cargo bench --bench library -- calls
//! cargo bench --bench library -- solve FILE WIDTH LENGTH BUDGET      WIDTH bytes for each instant, the lowest first
//! ```

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use enigmi_api::flip::CountRequest;
use enigmi_api::{Context, Operation};
use enigmi_flip::Nimber;
use enigmi_formats::sherlock::{Encoding, EveningList};
use enigmi_mastermind::Rules;
use enigmi_sherlock::{Curve, Evenings};
use serde_json::{Value, json};

const RUNS: usize = 9;
const CALLS: u32 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let figures = match &words[..] {
        [name, file, width, length, budget] if name == "solve" => {
            solve(file, width.parse()?, length, budget.parse()?)?
        }
        _ => calls()?,
    };
    println!("{figures}");
    Ok(())
}

/// The median time of a call, in seconds.
fn seconds<T>(calls: u32, work: impl Fn() -> T) -> f64 {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(work());
        }
        start.elapsed() / calls
    });
    times.sort();
    times[RUNS / 2].as_secs_f64()
}

fn calls() -> Result<Value, Box<dyn Error>> {
    let rules = Rules::default();
    let codes = (rules.parse_code("84542")?, rules.parse_code("47236")?);
    let score = seconds(CALLS, || {
        rules.score(black_box(codes.0), black_box(codes.1))
    });
    let evenings: Evenings = "JJHHJJ/JJJJJH".parse()?;
    let factors = (Nimber((1 << 63) + 5), Nimber((1 << 40) + 7));
    let count = |size: usize| {
        let mut request = CountRequest::default();
        request.board.size = size.into();
        request.run(&Context::default())
    };
    Ok(json!({
        "mastermind.score": score,
        "Rules.score": score,
        "sherlock.solve": seconds(CALLS, || Curve::of(black_box(&evenings)).at(4)),
        "flip.nim_product": seconds(CALLS, || black_box(factors.0) * black_box(factors.1)),
        "flip.count": seconds(CALLS, || count(100)),
        // From a thread of the pool, which spares it every hand-over.
        "flip.count, on threads": rayon::scope(|_| seconds(CALLS, || count(1000))),
    }))
}

/// From the numbers as an array holds them, and from bits that were packed before the clock started.
fn solve(file: &str, width: usize, length: &str, budget: u64) -> Result<Value, Box<dyn Error>> {
    let numbers = std::fs::read(file)?;
    let length = length.parse()?;
    let zero = &0_u64.to_le_bytes()[..width];
    let one = &1_u64.to_le_bytes()[..width];
    let encoding = Encoding::new(zero, zero, one).ok_or("no number has that width")?;
    let pack = || {
        let mut list = EveningList::default();
        let pushed = list.push_numbers(&numbers, encoding, length);
        pushed.map(|()| list.finish().0)
    };
    let matched = |evenings: &Evenings| Curve::of(evenings).at(budget);

    let packed = pack()?;
    Ok(json!({
        "matched": matched(&packed),
        "from_numbers": seconds(1, || pack().as_ref().map(matched).ok()),
        "from_bits": seconds(1, || matched(&packed)),
    }))
}
