use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{PROGRAM, run};

#[test]
fn count_prints_the_integer_alone() {
    assert_eq!(run("flip count 1e2").ok(), "31395\n");
    assert_eq!(run("flip count 4 --height 1 --json --threads 1").json(), json!({"winning_moves": "1", "value": "3"}));
}

#[test]
fn moves_lists_the_eight_of_the_five_by_five_board() {
    assert_eq!(run("flip moves 5").ok().lines().count(), 8);
    let first = json!([{"columns": [[4, 4]], "rows": [[1, 1]]}]);
    assert_eq!(run("flip moves 5 --limit 1 --json").json()["moves"], first);
    assert_eq!(run("flip moves 2 --json").json()["moves"], json!([]));
}

#[test]
fn a_huge_list_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(PROGRAM);
    let mut child =
        command.args(["flip", "moves", "1e5"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().starts_with("columns "));
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}

#[test]
fn bad_sizes_are_refused() {
    run("flip count 0").refused(&["at least 1"]);
    run("flip count -3").refused(&["negative"]);
    run("flip count 5 --height 1e12").refused(&["limit is 100000000"]);
    run("flip count 5 --vectors mmx").refused(&["this CPU runs"]);
}
