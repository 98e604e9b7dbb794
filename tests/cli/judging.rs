//! Marking and stress tests, with real programs.
#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Folder, PROGRAM, Ran};

const PAUSE: Duration = Duration::from_millis(10);

impl Folder {
    pub fn script(&self, name: &str, body: &str) -> &Self {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        self
    }

    /// The words of `program` may hold spaces.
    pub fn judge(&self, arguments: &str, program: &[&str]) -> Ran {
        self.run_words(
            arguments
                .split_whitespace()
                // Some scripts call our own solver.
                .chain(["--allow-read", PROGRAM, "--"])
                .chain(program.iter().copied()),
            "",
        )
    }
}

pub fn failed(ran: Ran) -> Value {
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}

/// A wrong solution: it lets disguises last overnight.
pub fn overnight() -> String {
    format!("read n m t; {{ echo 1 $((n * m)) $t; tr -d '\\n'; }} | '{PROGRAM}' sherlock solve")
}

#[test]
fn our_own_solver_gets_full_marks_and_a_wrong_idea_does_not() {
    let folder = Folder::new();
    folder.run("sherlock generate --seed 1 --dataset set").ok();
    folder
        .run("sherlock generate --seed 2 --dataset set")
        .refused(&["already holds files"]);
    let marks = folder
        .judge(
            "sherlock grade set --time 60s --json",
            &[PROGRAM, "sherlock", "solve", "--judge"],
        )
        .json();
    assert_eq!(
        (
            &marks["score"],
            &marks["passed"],
            &marks["cases"][19]["name"]
        ),
        (&json!(100), &json!(true), &json!("input19.txt"))
    );

    std::fs::remove_dir_all(folder.path("set/output")).unwrap();
    folder.script("my solution", &overnight());
    for program in [&["./my solution"][..], &["sh", "my solution"]] {
        let marks = failed(folder.judge("sherlock grade set --stdio --time 60s --json", program));
        assert!(
            marks["score"].as_u64().unwrap() < 30
                && marks["cases"][19]["verdict"] == "wrong-answer"
        );
    }
}

#[test]
fn grade_shows_what_a_program_prints_as_text() {
    let folder = Folder::new();
    folder.write("input0.txt", "1 3 1\nJHJ\n");
    for (body, expected) in [
        ("printf '\\033[2J' > output.txt", "bad-output"),
        ("printf '\\033]0;x' >&2; exit 1", "crashed"),
        ("echo 2", "--stdio"),
    ] {
        let ran = folder.judge("sherlock grade . --time 60s", &["sh", "-c", body]);
        assert!(
            ran.status == 1
                && ran.out.contains(expected)
                && ran.out.contains("0/100")
                && !ran.out.contains('\u{1b}'),
            "{ran:?}"
        );
    }
    folder
        .judge("sherlock grade .", &["./missing"])
        .refused(&["cannot start ./missing"]);
    folder
        .write("output0.txt", "two")
        .judge("sherlock grade .", &["true"])
        .refused(&["output0.txt, line 1"]);
}

#[test]
fn grade_cleans_a_spreadsheet_s_case() {
    let folder = Folder::new();
    folder.write("input0.txt", "\u{feff}1,3,1\r\nj,h,j\r\n");
    let ran = folder.judge(
        "sherlock grade . --stdio --time 60s",
        &["sh", "-c", "[ \"$(tr '\\n' /)\" = '1 3 1/JHJ/' ] && echo 2"],
    );
    assert!(
        ran.out.contains("100/100") && ran.err.contains("clean copy"),
        "{ran:?}"
    );
}

fn signal(signal: &str, pid: impl std::fmt::Display) -> bool {
    let command = format!("kill {signal} {pid} 2>/dev/null");
    let status = Command::new("sh").args(["-c", &command]).status();
    status.unwrap().success()
}

/// Sends these signals to a `grade` whose program has a child. It gives the status, and whether all has gone.
fn signalled(
    prefix: &str,
    flags: &str,
    signals: &[&str],
) -> (Option<i32>, impl Fn() -> bool + use<>) {
    let folder = Folder::new();
    let body = "sleep 600 & echo $PWD $$ $! > new; mv new record; wait";
    let temporary = tempfile::tempdir().unwrap();
    let find_record = || {
        let mut folders = std::fs::read_dir(&temporary).unwrap().flatten();
        folders.find_map(|run| std::fs::read_to_string(run.path().join("work/record")).ok())
    };
    folder
        .write("input0.txt", "1 1 1\nJ\n")
        .script("slow", body);
    let grade = format!("{prefix} exec '{PROGRAM}' sherlock grade . --time 1h {flags} -- ./slow");
    let mut command = Command::new("sh");
    command.current_dir(folder.path("")).args(["-c", &grade]);
    command.env("TMPDIR", temporary.path());
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    let record = loop {
        if let Some(record) = find_record() {
            break record;
        }
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(PAUSE);
    };
    for name in signals {
        assert!(judge.try_wait().unwrap().is_none(), "before {name}");
        assert!(signal(name, judge.id()));
        std::thread::sleep(10 * PAUSE);
    }
    let status = judge.wait().unwrap().code();
    let has_gone = move || {
        let [child, shell, _] = Vec::from_iter(record.trim().rsplitn(3, ' '))[..] else {
            panic!("{record}");
        };
        let is_zombie = |pid| {
            std::fs::read_to_string(format!("/proc/{pid}/stat"))
                .is_ok_and(|stat| stat.contains(") Z "))
        };
        let is_dead = |pid| is_zombie(pid) || !signal("-0", pid);
        is_dead(shell) && is_dead(child) && temporary.path().read_dir().unwrap().count() == 0
    };
    (status, has_gone)
}

#[test]
fn no_signal_leaves_a_process_or_a_folder() {
    for flags in ["", "--no-sandbox"] {
        for name in ["-INT", "-TERM", "-QUIT"] {
            let (status, has_gone) = signalled("", flags, &[name]);
            assert_eq!((status, has_gone()), (Some(130), true), "{name}");
        }
        let (status, has_gone) = signalled("", flags, &["-KILL"]);
        let is_tidied = (0..6000).any(|_| {
            std::thread::sleep(PAUSE);
            has_gone()
        });
        assert_eq!((status, is_tidied), (None, true));
    }
}

#[test]
fn a_hang_up_is_a_request_to_stop_unless_it_is_ignored() {
    let (status, has_gone) = signalled("trap '' HUP;", "", &["-HUP", "-TERM"]);
    assert_eq!((status, has_gone()), (Some(130), true));
    // The tests themselves may run under `nohup`, which a shell cannot undo.
    let survives = Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    let signals = if survives.unwrap().success() {
        ["-TERM"]
    } else {
        ["-HUP"]
    };
    let (status, has_gone) = signalled("", "", &signals);
    assert_eq!((status, has_gone()), (Some(130), true));
}

#[test]
fn stress_shrinks_a_failure_and_passes_a_right_program() {
    let folder = Folder::new();
    let found = failed(folder.judge(
        "sherlock stress --seed 1 --stdio --time 60s --json",
        &["sh", "-c", &overnight()],
    ));
    assert!(
        ["2 1 1\nJ\nJ\n", "2 1 1\nH\nH\n"].contains(&found["input"].as_str().unwrap()),
        "{found}"
    );
    assert_eq!(found["answer"]["matched"], 1);
    let right = folder.judge(
        "sherlock stress --seed 1 --cases 60 --time 60s",
        &[PROGRAM, "sherlock", "solve", "--judge"],
    );
    assert_eq!(right.ok(), "No mistake in 60 cases.\n");
}

/// It is right only on an input that is exactly this, with `/` for the end of a line.
fn expecting(input: &str, answer: u8) -> String {
    format!("[ \"$(tr '\\n' /)\" = '{input}' ] && echo {answer}")
}

#[test]
fn a_clean_copy_keeps_its_letters() {
    let folder = Folder::new();
    folder.write("input0.txt", "1 4 1\r\n0010\r\n");
    let program = ["sh", "-c", &expecting("1 4 1/0010/", 3)];
    let marks = folder.judge("sherlock grade . --stdio --time 60s --json", &program);
    assert_eq!(marks.json()["score"], 100);
}

#[test]
fn cases_may_be_named_as_other_judges_name_them() {
    let folder = Folder::new();
    for name in [
        "10.in",
        "2.in",
        "1.in",
        "data/sample/a.in",
        "in/7.in",
        ".hidden/3.in",
    ] {
        folder.write(name, "1 4 1\n0010\n");
    }
    folder
        .write("1.out", "3\n")
        .write("2.in", "1 4 1\n0000\n")
        .write("2.ans", "4\n")
        .write("in/7.in", "1 5 1\n00000\n")
        .write("out/7.out", "5");
    let marks = folder
        .judge("sherlock grade . --stdio --time 60s --json", &["echo", "3"])
        .json();
    let cases = marks["cases"].as_array().unwrap().iter();
    let found = Vec::from_iter(cases.map(|case| json!([case["name"], case["expected"]])));
    let expected = json!([
        ["1.in", 3],
        ["2.in", 4],
        ["10.in", 3],
        ["data/sample/a.in", 3],
        ["in/7.in", 5]
    ]);
    assert_eq!(json!(found), expected);
    for answer in ["1.out", "2.ans", "out/7.out"] {
        let right = folder.read(answer);
        folder.write(answer, "0");
        folder
            .judge("sherlock grade .", &["true"])
            .refused(&[answer]);
        folder.write(answer, right);
    }
}

#[test]
fn the_kind_reading_is_noted_and_can_be_turned_off() {
    let folder = Folder::new();
    folder.write("1.in", "1 3 1\nJHJ\n");
    let grade = "sherlock grade . --stdio --time 60s --json";
    for output in ["+2\\n", "02\\n", "2", " 2\\n", "2\\r\\n"] {
        let kind = folder.judge(grade, &["printf", output]);
        assert!(kind.err.contains("--strict"), "{kind:?}");
        assert_eq!(kind.json()["cases"][0]["read_kindly"], true);
        let strict = failed(folder.judge(&format!("{grade} --strict"), &["printf", output]));
        assert_eq!(strict["cases"][0]["verdict"], "bad-output");
    }
    let exact = folder.judge(&format!("{grade} --strict"), &["echo", "2"]);
    assert!(!exact.err.contains("diff") && exact.json()["score"] == 100);
}

#[test]
fn each_further_program_gets_a_mark_and_its_standard_error_is_kept() {
    let folder = Folder::new();
    folder.write("1.in", "1 3 1\nJHJ\n");
    folder
        .script("a", "[ \"$*\" = '-- --fast' ] && echo 2")
        .script("b", "echo oops >&2; exit 1");
    let programs = ["./a", "--", "--fast", "--", "./b"];
    let marks = failed(folder.judge("sherlock grade . --stdio --time 60s --json", &programs));
    let students = &marks["students"];
    let scores = json!([students[0]["score"], students[1]["score"]]);
    assert_eq!(scores, json!([100, 0]));
    assert_eq!(students[1]["cases"][0]["stderr"], "oops\n");
    let text = folder
        .judge("sherlock grade . --stdio --time 60s", &programs)
        .out;
    assert_eq!(text.matches("Mark: ").count(), 2, "{text}");
    folder
        .judge("sherlock stress", &programs)
        .refused(&["one program"]);
}

/// Scripts stand in for the interpreters, and look for their code where those do.
#[test]
fn a_class_or_a_module_is_found_from_the_fresh_folder() {
    let folder = Folder::new();
    folder
        .write("1.in", "1 3 1\nJHJ\n")
        .write("Main.class", "2\n")
        .write("pkg/__main__.py", "2\n");
    folder.write("Main", "").write("lib.jar", "");
    folder.script(
        "bin/java",
        "[ $1 = -cp ] && CLASSPATH=${2#*:} && shift 2; cat \"$CLASSPATH/$1.class\"",
    );
    folder.script("bin/python3.11", "cat \"${PYTHONPATH%%:*}/$2/__main__.py\"");
    folder.script("bin/tool", "cat \"${1#*=}\"");
    for program in [
        &["bin/java", "-cp", "lib.jar:.", "Main"][..],
        &["bin/java", "Main"],
        &["bin/python3.11", "-m", "pkg"],
        &["bin/tool", "--script=Main.class"],
    ] {
        let marks = folder.judge("sherlock grade . --stdio --time 60s --json", program);
        assert_eq!(marks.json()["score"], 100, "{program:?}");
    }
}

#[test]
fn stress_keeps_to_the_sizes_and_the_letters() {
    let folder = Folder::new();
    let body = format!(
        "cat > case; read n m t < case; [ $n -le 2 -a $m -le 4 -a $t -le 3 ] && ! grep -q '[JH]' case && \
         '{PROGRAM}' sherlock solve case"
    );
    let stress = "sherlock stress --seed 1 --cases 60 --stdio --time 60s --evenings 2 --instants 4 --budget 3";
    let ran = folder.judge(&format!("{stress} --letters 01"), &["sh", "-c", &body]);
    assert_eq!(ran.ok(), "No mistake in 60 cases.\n");
    assert_eq!(folder.judge(stress, &["sh", "-c", &body]).status, 1);
}
