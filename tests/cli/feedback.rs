//! Naming a student's mistake, and the workings that the lessons show.

use serde_json::{Value, json};

use crate::{Folder, feed, run};

const SIZES: &str = "--seed 1 --evenings 20 --instants 40 --budget 60";

fn with_solutions() -> Folder {
    let folder = Folder::new();
    folder
        .run(&format!("sherlock generate --dataset data {SIZES}"))
        .ok();
    folder.run(&format!("sherlock package p {SIZES}")).ok();
    folder
}

#[test]
#[cfg(unix)]
fn each_usual_mistake_is_named_and_no_other() {
    let folder = with_solutions();
    let wrong = |name: &str| folder.read(&format!("p/submissions/wrong_answer/{name}.c"));
    for name in ["greedy", "overnight", "runs"] {
        folder.write(&format!("class/{name}.c"), wrong(name));
    }
    folder.write("class/price.c", include_str!("../fixtures/lagrangian.c"));
    // It is greedy on all but the smallest cases.
    folder.write(
        "class/unlike.c",
        wrong("greedy").replace(
            "return matched;",
            "return matched - (instants < 8 && matched > 0);",
        ),
    );
    let class = folder
        .run("sherlock grade data --stdio --time 60s --class class --report out --json")
        .json();
    let students = class["students"].as_array().unwrap().iter();
    let methods: Value = students
        .map(|one| one["counterexample"]["diagnosis"]["method"].clone())
        .collect();
    assert_eq!(
        methods,
        json!(["greedy", "overnight", "lagrangian", "minimal", null])
    );
    assert!(
        folder
            .read("out/feedback/greedy.html")
            .contains("The mistake: the greedy method")
    );

    let ran = folder.run("sherlock grade data --stdio --time 60s -- class/overnight.c");
    for part in ["carrying a disguise overnight", "Kind", "  trap  "] {
        assert!(
            ran.out.contains(part) && !ran.out.contains(" 0.0 MiB"),
            "{ran:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn one_answer_that_fits_a_method_by_chance_names_nothing() {
    let folder = with_solutions();
    // The minimal solution answers 1 here too.
    folder.write("tiny/1.in", "1 3 1\nJHJ\n").write(
        "one.c",
        "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }",
    );
    let ran = folder
        .run("sherlock grade tiny --stdio --time 60s --pass-mark 0 --report out --json -- one.c");
    let counterexample = &ran.json()["counterexample"];
    assert_eq!(
        (&counterexample["verdict"], &counterexample["diagnosis"]),
        (&json!("wrong-answer"), &Value::Null)
    );
}

#[test]
#[cfg(unix)]
fn the_minimal_solution_passes_only_the_easy_stress_test() {
    let folder = with_solutions();
    let stress = |style: &str| {
        let program = "p/submissions/wrong_answer/runs.c";
        folder.run(&format!(
            "sherlock stress {SIZES} --stdio --time 60s --cases 60 {style} -- {program}"
        ))
    };
    assert_eq!(stress("--style easy").ok(), "No mistake in 60 cases.\n");
    assert!(stress("").out.contains("mistake: the minimal solution"));
}

#[test]
fn the_table_has_the_rows_and_the_path_of_the_lesson() {
    let working = feed("sherlock solve --explain --json", "2 6 4\nJJHHJJ\nJJJJJH\n").json();
    let [first, second] = [0, 1].map(|evening| &working["evenings"][evening]);
    assert_eq!(first["table"][2], json!([[2, 1], [2, 3], [2, 3], [2, 3]]));
    assert_eq!(
        (&first["traceback"], &first["worn"]),
        (&json!([1, 1, 2, 2, 3, 3]), &json!("JJHHJJ"))
    );
    assert_eq!(
        (&second["so_far"], &second["worn"]),
        (&json!([0, 5, 9, 10, 11]), &json!("JJJJJJ"))
    );
}

#[test]
fn the_worked_count_is_the_count() {
    for board in [
        "1",
        "2",
        "5",
        "6",
        "30",
        "100",
        "9 --height 4",
        "8 --game rugs",
        "7 --game turning-corners",
        "6 --across mock-turtles",
    ] {
        let [count, worked] =
            ["", "--explain"].map(|flag| run(&format!("flip count {board} --json {flag}")).json());
        assert_eq!(
            (&worked["winning_moves"], &worked["value"]),
            (&count["winning_moves"], &count["value"]),
            "{board}"
        );
    }
    let pair = json!([{"column_sum": "2", "row_sum": "1", "column_moves": 1, "row_moves": 8}]);
    assert_eq!(run("flip count 5 --explain --json").json()["pairs"], pair);
    run("flip count 1000 --explain").refused(&["too much to explain"]);
    run("flip count 5 --product acrostic --explain").refused(&["tartan"]);
}
