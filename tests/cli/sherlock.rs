use crate::{Folder, feed};

#[test]
fn solve_prints_the_integer_alone() {
    for (budget, matched) in [("0", "0"), ("1", "5"), ("4", "11"), ("1e6", "12"), ("10^40", "12")] {
        assert_eq!(feed("sherlock solve", format!("2 6 {budget}\nJJHHJJ\nJJJJJH\n")).ok(), format!("{matched}\n"));
    }
    assert_eq!(feed("sherlock solve - --json", "3 6 3\n111111\n000000\n001100").json()["matched"], 16);
}

#[test]
fn judge_mode_uses_the_course_s_files() {
    let folder = Folder::new();
    folder.run("sherlock solve --judge").refused(&["cannot read input.txt"]);
    assert_eq!(folder.write("input.txt", "1 6 2\nJJHHJJ\n").run("sherlock solve --judge").ok(), "");
    assert_eq!(folder.read("output.txt"), "4\n");
}

#[test]
fn bad_instances_are_placed_and_named() {
    for (text, place, cause) in [
        ("", "line 1", "no instance"),
        ("JJH\nJJH\n", "line 1", "three numbers"),
        ("1 3\nJJH\n", "line 1", "three numbers"),
        ("1 3 1 9\nJJH\n", "line 1, column 7", "three numbers"),
        ("x 3 1\nJJH\n", "line 1, column 1", "bad N"),
        ("1 3 -1\nJJH\n", "line 1, column 5", "negative"),
        ("1 0 1\n\n", "line 1, column 3", "at least 1"),
        ("2 3 1\r\nJJH\r\nJXH\r\n", "line 3, column 2", "'X' is neither J nor H"),
        ("2 3 1\nJJH\n010\n", "line 3, column 1", "all with 0 and 1"),
        ("2 3 1\nJJH\nJJ\n", "line 3, column 3", "has 2 instants"),
        ("2 3 1\nJJHH\nJJH\n", "line 2, column 4", "has 4 instants"),
        ("2 3 1\nJJH\n", "line 2", "ends after 1 evening"),
        ("1 3 1\nJJH\nJJH\n", "line 3", "more follows"),
        ("1e18 1e18 1\nJ\n", "line 2", "has 1 instant"),
    ] {
        Folder::new().write("in.txt", text).run("sherlock solve in.txt").refused(&["in.txt", place, cause]);
    }
}
