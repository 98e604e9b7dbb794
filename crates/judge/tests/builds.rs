//! Sources as people hand them in. They need only the compilers that building this crate does.
#![cfg(target_os = "linux")]

use std::time::Duration;

use enigmi_judge::{Batch, Error, Job, Language, Limits, Sandbox, Source, Template, Toolchain};
use tempfile::TempDir;

const SEVEN: &str = "#include <stdio.h>\nint main(void) { puts(\"7\"); return 0; }\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// What it prints, or why it does not build.
fn outcome(chain: &Toolchain, source: &Source) -> Result<Result<String, String>, Error> {
    let limits = Limits {
        time: Duration::from_secs(60),
        ..Limits::default()
    };
    let program = chain
        .build(source, limits, &Sandbox::default(), &Job::new())?
        .program;
    let run = |program: enigmi_judge::Program| program.run(Batch::stdio(b""), limits, &Job::new());
    Ok(program.map(|program| run(program).unwrap().output.unwrap()))
}

fn of_folder(files: &[(&str, &str)]) -> Result<String, String> {
    let source = Source::read(folder(files).path()).unwrap();
    outcome(&Toolchain::default(), &source).unwrap()
}

#[test]
fn a_folder_is_built_from_its_main_file_and_its_helpers() {
    let calls =
        "#include <stdio.h>\n#include \"seven.h\"\nint main(void) { printf(\"%d\\n\", seven()); }";
    let seven = "int seven(void) { return 7; }";
    let includes = calls.replace("seven.h", "seven.c");
    let rust = "mod seven;\nfn main() { println!(\"{}\", seven::SEVEN); }";
    for files in [
        &[
            ("src/a.c", calls),
            ("src/seven.h", "int seven(void);"),
            ("lib/seven.c", seven),
        ][..],
        &[("a.c", &includes), ("seven.c", seven)],
        &[
            ("old.c", "int main(void) { syntax }"),
            ("Solution.c", SEVEN),
            ("gen.py", ""),
        ],
        &[
            ("-o x @y.c", SEVEN),
            ("__MACOSX/a.c", "main("),
            (".git/b.c", "main("),
        ],
        &[
            ("de rossi.v2.rs", rust),
            ("seven.rs", "pub const SEVEN: u8 = 7;"),
        ],
    ] {
        assert_eq!(of_folder(files).as_deref(), Ok("7\n"), "{files:?}");
    }
}

#[test]
fn a_fault_of_the_source_is_no_error() {
    for (files, cause) in [
        (&[("a.c", "int main(void) {\n return x; }")][..], "a.c:2:"),
        (&[("a.c", SEVEN), ("b.c", SEVEN)], "program (a.c, b.c)"),
        (&[("notes.pdf", "")], "no source"),
    ] {
        let found = of_folder(files).unwrap_err();
        assert!(found.contains(cause), "{found}");
    }
}

#[test]
fn only_a_source_that_is_read_in_place_sees_its_neighbours() {
    let folder = folder(&[
        ("a.c", "#include \"seven.h\""),
        ("seven.h", SEVEN),
        ("b.c", "syntax"),
    ]);
    let path = folder.path().join("a.c");
    let chain = Toolchain::default();
    let in_place = outcome(&chain, &Source::read_in_place(&path).unwrap());
    assert_eq!(in_place.unwrap().as_deref(), Ok("7\n"));
    assert!(
        outcome(&chain, &Source::read(&path).unwrap())
            .unwrap()
            .is_err()
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn a_missing_or_broken_compiler_is_an_error() {
    let with = |command: &str| {
        let mut chain = Toolchain::default();
        chain.build_with(Language::C, command.parse().unwrap());
        outcome(&chain, &Source::new("a.c", SEVEN))
    };
    assert!(matches!(
        with("no-such-cc {source}"),
        Err(Error::MissingTool { .. })
    ));
    for command in ["cc --no-such-flag -o {program} {source}", "true {source}"] {
        assert!(
            matches!(with(command), Err(Error::BrokenTools { .. })),
            "{command}"
        );
    }
    let by_shell = with("sh -c 'cc \"$0\" -o \"$1\"' {source} {program}");
    assert_eq!(by_shell.unwrap().as_deref(), Ok("7\n"));
}

#[test]
fn a_slip_in_a_command_is_named() {
    for (command, cause) in [
        ("", "empty"),
        ("cc 'a", "quote"),
        ("cc {src}", "{src}"),
        ("cc -x{sources}", "own"),
    ] {
        let error = command.parse::<Template>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
