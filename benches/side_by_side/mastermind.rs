//! Mastermind strategies.

use std::path::Path;
use std::process::Command;

use enigmi_mastermind::{Constraints, OneStep, Rules, plain};

use crate::measure::{self, Table};

pub fn one_step(mmstrat: Option<&Path>) {
    let table = Table::new("5x7 entropy", "mastermind build --colors 7 --strategy entropy --json", None);
    let rules = Rules::new(5, 7).expect("valid rules");
    let build = || plain::one_step(OneStep::Entropy, &rules, Constraints::new());
    let plain = measure::closure(|| build().verify().expect("a whole strategy").total());
    assert_eq!(plain.output, table.0[0].json()["total"].to_string());
    table.row("plain", &plain);

    let forced = measure::enigmi("mastermind build --strategy entropy --opening 00123 --json", 2, None);
    assert_eq!(forced.json()["total"], 610601);
    let table = Table::new("5x10 entropy", "mastermind build --strategy entropy --json", None);
    let ours = table.0[0].json()["total"].as_u64().expect("a total");
    table.row("enigmi, 2 threads, opening 00123", &forced);
    // mmstrat breaks ties its own way, so its total is close to ours but not the same.
    compare_with_mmstrat(&table, mmstrat, "-r p5c10r -s entropy", |total| total.abs_diff(ours) < ours / 500);
}

fn compare_with_mmstrat(table: &Table, path: Option<&Path>, arguments: &str, is_right: impl Fn(u64) -> bool) {
    let Some(path) = path else { return };
    for threads in ["1", "2"] {
        let run =
            measure::program(Command::new(path).args(arguments.split(' ')).args(["-S", "-q", "-mt", threads]), None);
        let total = run.output.split(':').next().and_then(|total| total.parse().ok());
        assert!(total.is_some_and(&is_right), "mmstrat printed {}", run.output);
        table.row(&format!("mmstrat -mt {threads}"), &run);
    }
}
