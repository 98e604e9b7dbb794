//! Each honest mistake gets its own verdict, and leaves no process or file behind.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::time::Duration;

use enigmi_judge::{Batch, Dialogue, Error, Fault, Heard, Job, Limits, Program, Sandbox};
use tempfile::NamedTempFile;

/// Roomy in time, so that a slow machine changes no verdict.
fn limits() -> Limits {
    Limits {
        time: Duration::from_secs(60),
        idle: Duration::from_millis(700),
        memory: 60 << 20,
        output: 1 << 20,
        ..Limits::default()
    }
}

/// A shell script that first records its folder and process. It may add the ids of its children to `$0`.
struct Script {
    program: Program,
    /// The same, which can keep no record.
    in_sandbox: Program,
    record: NamedTempFile,
}

impl Script {
    fn new(body: &str) -> Self {
        let record = NamedTempFile::new().unwrap();
        let script = format!("pwd >> \"$0\"; echo $$ >> \"$0\"; {body}");
        let words = ["sh", "-c", &script, record.path().to_str().unwrap()];
        Self {
            program: Program::in_sandbox(words, &[], &Sandbox::off()).unwrap(),
            in_sandbox: Program::new(["sh", "-c", body, "/dev/null"], &[]).unwrap(),
            record,
        }
    }

    fn assert_nothing_is_left(&self) {
        let record = std::fs::read_to_string(&self.record).unwrap();
        let (folder, pids) = record.split_once('\n').unwrap();
        assert!(!Path::new(folder).parent().unwrap().exists(), "{folder}");
        for pid in pids.lines() {
            if let Ok(stat) = std::fs::read_to_string(format!("/proc/{pid}/stat")) {
                let is_zombie = stat.contains(") Z ");
                assert!(is_zombie, "{pid}");
            }
        }
    }
}

/// In the sandbox, and outside.
fn batch(body: &str, limits: Limits) -> Result<String, Fault> {
    let script = Script::new(body);
    let batch = Batch::files(b"42\n", "input.txt", "output.txt");
    let run = |program: &Program| program.run(batch, limits, &Job::new()).unwrap().output;
    let outside = run(&script.program);
    script.assert_nothing_is_left();
    assert_eq!(run(&script.in_sandbox), outside, "{body}");
    outside
}

#[test]
fn batch_programs() {
    for (body, expected) in [
        ("cp input.txt output.txt; mktemp", Ok("42\n".to_owned())),
        ("exit 3", Err(Fault::Crashed("exit status 3".into()))),
        (
            "kill -KILL $$",
            Err(Fault::Crashed("signal 9 (SIGKILL)".into())),
        ),
        ("echo 42", Err(Fault::NoOutput("output.txt".into()))),
        (
            "mkfifo output.txt",
            Err(Fault::NoOutput("output.txt".into())),
        ),
        ("yes", Err(Fault::OutputLimit)),
        ("yes >&2", Err(Fault::OutputLimit)),
        ("yes > output.txt", Err(Fault::OutputLimit)),
        (
            "tail /dev/zero & echo $! >> \"$0\"; wait",
            Err(Fault::MemoryLimit),
        ),
        (
            "sleep 600 & echo $! >> \"$0\"; cp input.txt output.txt",
            Err(Fault::LeftRunning),
        ),
        (
            "(setsid sleep 600 || sleep 600) & echo $! >> \"$0\"; cp input.txt output.txt",
            Err(Fault::LeftRunning),
        ),
    ] {
        assert_eq!(batch(body, limits()), expected, "{body}");
    }
    let mut brief = limits();
    brief.time = Duration::from_millis(200);
    assert_eq!(
        batch("trap '' TERM INT; while :; do :; done", brief),
        Err(Fault::TimeLimit)
    );
}

#[test]
fn a_program_that_ignores_a_large_input_still_ends() {
    let script = Script::new("echo 7; echo oops >&2");
    let input = vec![b'x'; 5 << 20];
    let run = script
        .program
        .run(Batch::stdio(&input), limits(), &Job::new())
        .unwrap();
    assert_eq!(run.output.as_deref(), Ok("7\n"));
    assert_eq!(run.last_words, "oops\n");
}

#[test]
fn dialogues() {
    let talk = |dialogue: &mut Dialogue, turns: usize| {
        for _ in 0..turns {
            if let Heard::Fault(fault) = dialogue.receive().unwrap() {
                return Err(fault);
            }
            dialogue.send("0 0")?;
        }
        dialogue.finish()
    };
    for (body, turns, expected) in [
        ("echo hi; while read reply; do echo hi; done", 100, Ok(())),
        ("while :; do echo hi; read reply; done", 3, Ok(())),
        ("read reply", 3, Err(Fault::Stalled)),
        ("echo hi; exec sleep 600", 3, Err(Fault::NotReading)),
        ("yes", usize::MAX, Err(Fault::NotReading)),
        ("exec cat /dev/zero", 3, Err(Fault::OutputLimit)),
        ("yes ''", 3, Err(Fault::OutputLimit)),
        ("echo hi", 3, Err(Fault::QuitEarly)),
        (
            "echo hi; read reply; exit 1",
            3,
            Err(Fault::Crashed("exit status 1".into())),
        ),
        (
            "sleep 600 & echo $! >> \"$0\"; echo hi; read reply; true",
            1,
            Err(Fault::LeftRunning),
        ),
    ] {
        let script = Script::new(body);
        for program in [&script.program, &script.in_sandbox] {
            let mut dialogue = program.converse(limits(), &Job::new()).unwrap();
            assert_eq!(talk(&mut dialogue, turns), expected, "{body}: {dialogue:?}");
        }
        script.assert_nothing_is_left();
    }
}

#[test]
fn a_missing_program_is_an_error_and_no_verdict() {
    let program = Program::new(["./no such program"], &[]).unwrap();
    let error = program
        .run(Batch::stdio(b""), limits(), &Job::new())
        .unwrap_err();
    assert!(matches!(error, Error::Start { program, .. } if program == "./no such program"));
}
