//! With no flags, a judged program gets at nothing of the teacher's, and no page carries what it has seen.

use std::process::Command;

use serde_json::Value;

use crate::{Folder, PROGRAM, Ran};

const GRADE: &str = "sherlock grade cases --stdio --time 60s --json";
const HIDDEN_CASE: &str = "JHHJHJJJHHHJHJHHJ";

fn with_a_case() -> Folder {
    let folder = Folder::new();
    folder
        .write("cases/1.in", format!("1 17 17\n{HIDDEN_CASE}\n"))
        .write("cases/1.out", "17\n");
    folder
}

fn first_case(ran: Ran) -> Value {
    serde_json::from_str::<Value>(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))["cases"][0].take()
}

fn shell(folder: &Folder, flags: &str, script: &str) -> Value {
    let words = GRADE.split(' ').chain(flags.split_whitespace());
    first_case(folder.run_words(words.chain(["--", "sh", "-c", script]), ""))
}

#[test]
fn the_data_set_stays_hidden_within_an_allowed_folder() {
    let folder = with_a_case();
    folder.write("lib/answer", "17\n");
    let cat = |file| format!("cat {} 2>/dev/null", folder.path(file).display());
    for (flags, file, verdict) in [
        ("", "lib/answer", "crashed"),
        ("--allow-read lib", "lib/answer", "ok"),
        ("--allow-read .", "lib/answer", "ok"),
        ("--allow-read .", "cases/1.out", "crashed"),
        ("--allow-read cases/1.out", "cases/1.out", "crashed"),
        ("--no-sandbox", "cases/1.out", "ok"),
    ] {
        let case = shell(&folder, flags, &cat(file));
        assert_eq!(case["verdict"], verdict, "{flags} {file}");
        let detail = case["detail"].as_str().unwrap();
        assert_eq!(
            detail.contains(file) && detail.contains("--allow-read"),
            verdict != "ok",
            "{detail}"
        );
    }
}

#[test]
fn a_source_cannot_include_a_case_or_another_entrant() {
    let folder = with_a_case();
    let includes = |file| {
        format!(
            "#include <stdio.h>\nint main(void) {{ printf(\"%d\\n\",\n#include \"{file}\"\n); }}"
        )
    };
    folder.write("a.c", includes("cases/1.out"));
    assert_eq!(
        first_case(folder.run(&format!("{GRADE} -- .")))["verdict"],
        "compile-error"
    );

    folder.write("ada.c", "#include \"ben.c\"");
    folder.write(
        "ben.c",
        "#include <stdio.h>\nint main(void) { puts(\"17\"); }",
    );
    assert_eq!(
        first_case(folder.run(&format!("{GRADE} -- ada.c")))["verdict"],
        "ok"
    );
    let both = folder.run(&format!("{GRADE} -- ada.c -- ben.c"));
    let marks: Value = serde_json::from_str(&both.out).unwrap();
    assert_eq!(marks["students"][0]["cases"][0]["verdict"], "compile-error");
}

#[test]
fn the_secrets_are_hidden_even_from_a_command_that_names_them() {
    let folder = Folder::new();
    folder.write("secrets", "12345\n");
    let referee = |flags| {
        folder
            .run(&format!(
                "mastermind referee secrets {flags} -- cat secrets"
            ))
            .status
    };
    assert_eq!((referee(""), referee("--no-sandbox")), (1, 0));
}

#[test]
fn the_environment_is_small_and_an_open_file_is_not_inherited() {
    let folder = with_a_case();
    let grade = format!("exec '{PROGRAM}' {GRADE} -- sh -c 'env >&2; cat <&7' 7< cases/1.out");
    let mut command = Command::new("sh");
    command
        .current_dir(folder.path(""))
        .args(["-c", &grade])
        .env("TOKEN", "dummy");
    let case = first_case(command.output().unwrap().into());
    assert_eq!(case["verdict"], "crashed");
    let stderr = case["stderr"].as_str().unwrap();
    assert!(
        stderr.contains("PATH=/") && !stderr.contains("dummy"),
        "{stderr}"
    );
}

#[test]
fn a_student_s_files_do_not_choose_the_compiler() {
    let folder = with_a_case();
    folder.write("ada/main.rs", "fn main() { println!(\"17\"); }");
    folder.write(
        "ada/rust-toolchain.toml",
        "[toolchain]\npath = \"/no/such/folder\"\n",
    );
    assert_eq!(
        first_case(folder.run(&format!("{GRADE} -- ada")))["verdict"],
        "ok"
    );
}

#[test]
fn feedback_has_nothing_of_a_hidden_case() {
    let folder = with_a_case();
    // Each is right but on that one case, which it then tries to show.
    for (name, leak) in [
        ("stderr", "echo $row >&2; exit 1"),
        ("output", "echo $row"),
        ("path", ": > /usr/$row"),
        ("number", "echo 1010110"),
    ] {
        let solve = format!("printf '%s\\n' \"$all\" | '{PROGRAM}' sherlock solve");
        let script = format!(
            "all=$(cat); row=${{all##*[0-9]?}}; [ \"$row\" = {HIDDEN_CASE} ] || {{ {solve}; exit; }}; {leak}"
        );
        folder.script(name, &script);
        let ran = folder.judge(&format!("{GRADE} --report out"), &[&format!("./{name}")]);
        assert!(
            ran.out.contains(HIDDEN_CASE) || ran.out.contains("1010110"),
            "{ran:?}"
        );
        let page = folder.read(&format!("out/feedback/{name}.html"));
        assert!(
            !page.contains(HIDDEN_CASE) && !page.contains("1010110"),
            "{page}"
        );
    }
}

#[test]
fn the_standings_have_nothing_that_an_entry_or_its_compiler_printed() {
    let folder = Folder::new();
    folder.write("broken.c", "int main(void) { return MARK; }");
    folder
        .script("crashes", "echo MARK >&2; exit 1")
        .script("babbles", "echo MARK");
    let entries = ["broken.c", "--", "./crashes", "--", "./babbles"];
    let ran = folder.judge(
        "mastermind referee --rounds 1 --report out --json",
        &entries,
    );
    assert!(ran.out.matches("MARK").count() >= 3, "{ran:?}");
    let page = folder.read("out/index.html");
    assert_eq!(page.matches("did not finish").count(), 3, "{page}");
    assert!(!(page + &folder.read("out/results.csv")).contains("MARK"));
}
