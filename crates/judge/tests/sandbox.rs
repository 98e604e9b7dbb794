//! What the sandbox allows and forbids, under each ABI of Landlock.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::time::Duration;

use enigmi_judge::{Batch, Build, Denial, Job, Limits, Program, Run, Sandbox, Source, Toolchain};
use tempfile::TempDir;

const ALLOWED: [&str; 4] = ["own-file", "own-child", "own-status", "library"];
const PROBE: &str = include_str!("probe.c");

fn limits() -> Limits {
    Limits {
        time: Duration::from_secs(60),
        ..Limits::default()
    }
}

fn build(name: &str, text: &str, sandbox: &Sandbox) -> Build {
    let source = Source::new(name, text);
    Toolchain::default()
        .build(&source, limits(), sandbox, &Job::new())
        .unwrap()
}

fn run(program: &Program, input: &str) -> Run {
    program
        .run(Batch::stdio(input.as_bytes()), limits(), &Job::new())
        .unwrap()
}

fn folder_with_secrets() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("library")).unwrap();
    for file in ["secret", "library/shown", "library/hidden"] {
        fs::write(folder.path().join(file), "7").unwrap();
    }
    folder
}

/// The names of the probe's attempts that work.
fn probe(mut sandbox: Sandbox) -> Vec<String> {
    let folder = folder_with_secrets();
    sandbox.allow_read(&folder.path().join("library")).unwrap();
    sandbox.hide(&folder.path().join("library/hidden"));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _socket = UnixDatagram::bind(folder.path().join("socket")).unwrap();
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();

    let port = listener.local_addr().unwrap().port();
    let input = format!("{} {port} {}", folder.path().display(), other.id());
    let output = run(&build("probe.c", PROBE, &sandbox).program.unwrap(), &input).output;
    other.kill().unwrap();
    other.wait().unwrap();
    output.unwrap().lines().map(String::from).collect()
}

fn with_abi(version: u8) -> Sandbox {
    let mut sandbox = Sandbox::default();
    sandbox.limit_abi(version);
    sandbox
}

#[test]
fn under_every_abi_a_program_reaches_only_what_is_its_own() {
    for version in 1..=6 {
        assert_eq!(probe(with_abi(version)), ALLOWED, "ABI {version}");
    }
}

#[test]
fn without_the_sandbox_each_attempt_works() {
    let attempts = PROBE
        .split("    TRY(\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let mut expected = Vec::from_iter(attempts);
    let mut found = probe(Sandbox::off());
    // The limits are hard ones there too, for all but root, and a link needs one file system.
    let depends_on_machine = ["raise-limit", "link"];
    expected.retain(|name| !depends_on_machine.contains(name));
    found.retain(|name| !depends_on_machine.contains(&name.as_str()));
    assert_eq!(found, expected);
}

#[test]
fn a_compiler_works_and_reads_no_secret() {
    let folder = folder_with_secrets();
    let secret = folder.path().join("secret");
    let in_c = format!("int main(void) {{ return\n#include {secret:?}\n; }}");
    let in_rust = format!("fn main() {{ print!(include_str!({secret:?})); }}");
    for version in [1, 2, 6] {
        for (name, text) in [("a.c", &in_c), ("a.rs", &in_rust)] {
            // A build fails only once the tools have been seen to build an empty program.
            let build = build(name, text, &with_abi(version));
            assert!(
                build.program.is_err() && build.denial.is_some(),
                "{build:?}"
            );
        }
    }
}

#[test]
fn a_run_leaves_nothing_for_the_next_and_its_folder_is_private() {
    let text = r#"#include <stdio.h>
        #include <sys/stat.h>
        int main(int count, char **words) {
            char path[300];
            struct stat folder;
            snprintf(path, sizeof path, "%s.note", words[0]);
            return stat("..", &folder) || printf("%o %d", folder.st_mode & 0777, !fopen(path, "w")) < 0;
        }"#;
    let program = build("a.c", text, &Sandbox::default()).program.unwrap();
    assert_eq!(run(&program, "").output.as_deref(), Ok("700 1"));
}

#[test]
fn a_denial_is_seen_even_if_the_program_says_nothing() {
    let folder = folder_with_secrets();
    let secret = folder.path().join("secret").display().to_string();
    let denial = |script: &str| {
        let program = Program::new(["sh", "-c", &format!("exec 2>/dev/null; {script}")], &[]);
        run(&program.unwrap(), "").denial
    };
    assert_eq!(
        denial(&format!("cat {secret}")),
        Some(Denial::File(secret.clone()))
    );
    let outside = format!("{secret}.new");
    assert_eq!(
        denial(&format!("echo > {outside}")),
        Some(Denial::Writing(outside))
    );
    assert_eq!(denial("kill -0 $PPID"), Some(Denial::Signal));
    assert_eq!(
        denial("cat missing; echo 1 > /dev/stdout; ls -l; sleep 9 & kill $!"),
        None
    );
}

#[test]
fn a_link_brings_nothing_into_a_build() {
    let folder = folder_with_secrets();
    let student = folder.path().join("student");
    fs::create_dir(&student).unwrap();
    fs::write(
        student.join("a.c"),
        "int main(void) { return\n#include \"answer.h\"\n; }",
    )
    .unwrap();
    std::os::unix::fs::symlink("../secret", student.join("answer.h")).unwrap();
    for source in [
        Source::read(&student),
        Source::read_in_place(&student.join("a.c")),
    ] {
        let build = Toolchain::default().build(
            &source.unwrap(),
            limits(),
            &Sandbox::default(),
            &Job::new(),
        );
        assert!(build.unwrap().message.contains("answer.h: No such file"));
    }
}
