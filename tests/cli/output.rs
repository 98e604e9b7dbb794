//! Wherever the output goes, nothing that was there is lost. These use a Unix shell, as their users do.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::search::{interrupt, start_endless_search};
use crate::{Folder, PROGRAM, Ran};

const GENERATE: &str = "mastermind generate --seed 7 --count 2";
const SECRETS: &str = "08635\n03994\n";
const EVENINGS: &str = "1 6 2\nJJHHJJ\n";

/// Runs a line of shell in which `enigmi` is the program.
fn shell(folder: &Folder, line: &str) -> Ran {
    let script = format!("enigmi() {{ \"$0\" \"$@\"; }}; {line}");
    let mut command = Command::new("sh");
    command.current_dir(folder.path(""));
    Ran::from(command.args(["-c", &script, PROGRAM]).output().unwrap())
}

#[test]
fn a_redirected_stream_is_appended_to() {
    for redirection in [
        "-o /dev/stdout >>log",
        "-o /dev/stderr 2>>log",
        "-o /dev/fd/3 3>>log",
        "-o log >>log",
        "-o - >>log",
    ] {
        let folder = Folder::new();
        folder.write("log", "keep\n");
        shell(&folder, &format!("enigmi {GENERATE} {redirection}")).ok();
        assert_eq!(
            folder.read("log"),
            format!("keep\n{SECRETS}"),
            "{redirection}"
        );
        assert_eq!(
            folder.path("").read_dir().unwrap().count(),
            1,
            "{redirection}"
        );
    }
}

#[test]
fn a_file_on_standard_output_has_it_to_itself() {
    let folder = Folder::new();
    let built = folder.run("mastermind build --pegs 2 --colors 3 --strategy optimal -o -");
    assert!(built.err.contains("Total    21"), "{built:?}");
    assert_eq!(
        folder.feed("mastermind verify - --json", built.ok()).json()["total"],
        21
    );

    let drawn = folder.feed("sherlock solve --plan --svg -", EVENINGS).ok();
    assert!(
        drawn.starts_with("<svg") && drawn.ends_with("</svg>\n"),
        "{drawn}"
    );
    assert_eq!(
        folder.run(&format!("{GENERATE} -o - --json")).json()["seed"],
        "7"
    );
}

#[test]
fn standard_input_is_not_replaced() {
    for (command, text) in [
        ("sherlock solve --plan --svg file", EVENINGS),
        ("sherlock solve /dev/stdin --curve --svg file", EVENINGS),
        ("flip analyze --svg file", "WB\n"),
        ("mastermind export - -o file", "{}"),
        ("mastermind merge - -o file", "{}"),
        ("mastermind referee --log file -- true", SECRETS),
    ] {
        let folder = Folder::new();
        folder.write("file", text);
        shell(&folder, &format!("enigmi {command} <file")).refused(&["also the input"]);
        assert_eq!(folder.read("file"), text, "{command}");
    }
}

#[test]
fn a_pipe_gets_one_document_at_the_end() {
    let search = "enigmi mastermind build --pegs 4 --colors 8 --strategy search --time 2500ms";
    for line in [
        format!("mkfifo pipe; {search} -o pipe & cat pipe >got.json; wait"),
        format!("{search} -o /dev/stdout | cat >got.json"),
    ] {
        let folder = Folder::new();
        shell(&folder, &line).ok();
        assert_eq!(
            folder.run("mastermind verify got.json --json").json()["secrets"],
            4096
        );
    }
}

#[test]
fn a_link_is_written_through_even_if_it_dangles() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("deep")).unwrap();
    symlink("../second", folder.path("deep/first")).unwrap();
    symlink("target", folder.path("second")).unwrap();
    folder.run(&format!("{GENERATE} -o deep/first")).ok();
    assert_eq!(folder.read("target"), SECRETS);
    assert!(folder.path("deep/first").is_symlink() && folder.path("second").is_symlink());

    symlink("loop", folder.path("loop")).unwrap();
    folder
        .run(&format!("{GENERATE} -o loop"))
        .refused(&["circle"]);
}

#[test]
fn in_a_read_only_folder_only_a_judge_s_answer_is_overwritten() {
    const NOBODY: u32 = 65534;
    let folder = Folder::new();
    folder.write("input.txt", EVENINGS);
    folder.write("output.txt", "a longer, older answer");
    // A copy, since another user may not reach the build's folder.
    shell(&folder, "cp \"$0\" program").ok();
    let is_root = shell(&folder, "id -u").ok().trim() == "0";
    let set_mode = |name, mode| {
        std::fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap()
    };
    set_mode("input.txt", 0o444);
    set_mode("output.txt", 0o666);
    set_mode("program", 0o555);
    set_mode("", 0o555);

    let run = |arguments: &str| {
        let mut command = Command::new(folder.path("program"));
        command
            .current_dir(folder.path(""))
            .args(arguments.split(' '));
        if is_root {
            // No folder is read-only to root.
            command.uid(NOBODY);
        }
        Ran::from(command.output().unwrap())
    };
    let judged = run("sherlock solve --judge");
    let generated = run("mastermind generate -o output.txt");
    set_mode("", 0o755);
    judged.ok();
    generated.refused(&["allows no new file"]);
    assert_eq!(folder.read("output.txt"), "4\n");
}

#[test]
fn a_file_that_a_search_is_saving_is_refused_to_others() {
    let folder = Folder::new();
    let child = start_endless_search(&folder, "--strategy search", "f.json");
    for other in [
        "mastermind build --strategy search --work 1 --from f.json -o f.json",
        "mastermind build --pegs 2 -o f.json",
    ] {
        folder
            .run(other)
            .refused(&["f.json", "another run is saving there"]);
    }
    let first = interrupt(child).json();
    let resumed = "mastermind build --strategy search --work 1 --from f.json -o f.json --json";
    assert!(folder.run(resumed).json()["total"].as_u64() <= first["total"].as_u64());
}
