//! One evening without a header: in a row, in a column, or in a table.

use serde_json::json;

use crate::{Folder, feed};

const TABLE: &str =
    "Log, week 3\nTime;State;note\n\"=1\";up;\"a;\nb\"\n9:05;up;\n9:10;<down>;\n\"9,15\";<down>;\n";

#[test]
fn a_row_or_a_column_needs_no_header() {
    for text in [
        "001011",
        "0 0 1 0 1 1\n",
        "0,0,1,0,1,1\r\n",
        "0\n0\n1\n0\n1\n1\n",
        "state\nJ\nj\nH\nJ\nH\nH",
    ] {
        assert_eq!(
            feed("sherlock solve --budget 2", text).ok(),
            "5\n",
            "{text}"
        );
        assert_eq!(
            feed("sherlock solve --budget 2 --plan --json", text).json()["matched"],
            5,
            "{text}"
        );
    }
    assert_eq!(feed("sherlock solve --budget 1", "1 1 0\n").ok(), "2\n");
    assert_eq!(feed("sherlock solve --budget 1", "1 1 0\n1\n").ok(), "1\n");
}

#[test]
fn a_signal_longer_than_a_block_is_read_whole() {
    for gap in ["", "\n"] {
        let text = format!("0{gap}").repeat(1_500_000) + &format!("1{gap}").repeat(700_000);
        assert_eq!(feed("sherlock solve --budget 2", text).ok(), "2200000\n");
    }
}

#[test]
fn what_could_be_several_evenings_is_refused() {
    feed("sherlock solve", "001011").refused(&["--budget", "--penalty"]);
    feed("sherlock solve --budget 2", "0,1\n1,0\n").refused(&["line 2", "N M T"]);
    feed("sherlock solve --budget 2", "0\n1,0\n").refused(&["line 2", "several instants"]);
    feed("sherlock solve --budget 2", "10 10\n").refused(&["three numbers"]);
}

#[test]
fn a_plan_has_the_values_and_the_labels_of_its_table() {
    let folder = Folder::new();
    let solve = "sherlock solve t.csv --column state --label time --budget 2 --plan";
    let plan = folder
        .write("t.csv", TABLE)
        .run(&format!("{solve} --json --svg p.svg"))
        .json();
    let last = json!({
        "evening": 1, "start": 3, "end": 4, "disguise": "<down>", "start_label": "9:10", "end_label": "9,15"
    });
    assert_eq!(plan["plan"][1], last);
    let csv = "evening,start,end,disguise,start_label,end_label\n1,1,2,up,'=1,9:05\n1,3,4,<down>,9:10,\"9,15\"\n";
    assert_eq!(folder.run(&format!("{solve} --csv")).ok(), csv);
    assert!(folder.run(solve).ok().contains("<down> from 9:10 to 9,15"));
    let svg = folder.read("p.svg");
    assert!(
        svg.contains("&lt;down&gt; disguise") && svg.contains("=1") && !svg.contains("<down>"),
        "{svg}"
    );
}

#[test]
fn a_faulty_table_is_refused_at_its_place() {
    let solve = |text: &str| feed("sherlock solve --column s --budget 1", text);
    solve("s\na\nb\nc\n").refused(&["line 4", "third value"]);
    solve("t,s\n1,a\n2,\n").refused(&["line 3", "nothing in column 2"]);
    for text in ["s\na\n\nb\n", "s\r\na\r\n\"\"\r\nb", "s\ra\r\rb"] {
        solve(text).refused(&["line 3", "nothing in column 1"]);
    }
    solve("t,s\n1,a\n2,NA\n").refused(&["line 3", "was lost"]);
    solve("t,s\n1,a\n2,5,b\n").refused(&["line 3", "more than the 2 cells"]);
    solve("t,state\n1,a\n").refused(&["no column is headed", "\"state\""]);
    solve("s,s\na,b\n").refused(&["a second column"]);
}

#[test]
fn a_table_of_one_column_is_read_however_it_was_saved() {
    let solve = |text: &str| feed("sherlock solve --column s --budget 1", text);
    for text in ["s\r\r\na\r\r\nb\r\r\n", "\ns\na\n# note\nb\n\n\n"] {
        assert_eq!(solve(text).ok(), "1\n");
    }
    assert_eq!(solve("s\n\u{e9}\nb\ne\u{301}\n").ok(), "2\n");
}

#[test]
fn a_penalty_chooses_the_budget_and_a_budget_ends_the_curve() {
    let used = |penalty: &str| {
        feed(
            &format!("sherlock solve --penalty {penalty} --json"),
            "JJJHHHJJJ",
        )
        .json()
    };
    assert_eq!(used("1.4"), json!({"matched": 9, "used": 3}));
    assert_eq!(used("1.5"), json!({"matched": 6, "used": 1}));
    assert_eq!(used("6"), json!({"matched": 0, "used": 0}));
    feed("sherlock solve --penalty -1", "J").refused(&["negative"]);
    assert_eq!(
        feed("sherlock solve --curve --budget 2", "JJJHHHJJJ").ok(),
        "disguises,matched\n0,0\n1,6\n2,6\n"
    );
}

#[test]
fn the_plot_of_a_noisy_signal_shows_its_bend() {
    let noisy = |at: usize| ["0", "1"][(at / 1000 + usize::from(at % 10 == 5)) % 2];
    let folder = Folder::new();
    folder
        .feed(
            "sherlock solve --curve --svg c.svg",
            String::from_iter((0..6000).map(noisy)),
        )
        .ok();
    let svg = folder.read("c.svg");
    assert!(
        svg.contains("bend: 5400 with 6") && svg.contains("up to 60,"),
        "{svg}"
    );
}
