//! A class as Moodle and Canvas hand it over, and what goes back.
#![cfg(unix)]

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::Folder;

const GRADE: &str = "sherlock grade data --stdio --time 60s";
/// For both cases of `with_data`.
const RIGHT: &[u8] = b"#include <stdio.h>\nint main(void) { puts(\"2\"); return 0; }\n";
const HALF_RIGHT: &[u8] = b"#include <stdio.h>\n\
    int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); return 0; }\n";

fn with_data() -> Folder {
    let folder = Folder::new();
    folder
        .write("data/1.in", "1 3 1\nJHJ\n")
        .write("data/2.in", "2 1 2\nJ\nH\n");
    folder
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each student's name with their score, or with why they need the teacher.
fn marks(class: &Value) -> Value {
    let mark = |one: &Value| match &one["needs_teacher"] {
        Value::Null => json!([one["name"], one["score"]]),
        cause => json!([one["name"], cause]),
    };
    class["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(mark)
        .collect()
}

fn moodle() -> Vec<u8> {
    let inner = zipped(&[("src/main.c", RIGHT), ("__MACOSX/src/._main.c", b"junk")]);
    zipped(&[
        ("Ada King_101_assignsubmission_file/ada.c", RIGHT),
        (
            "Ada King_101_assignsubmission_onlinetext/onlinetext.html",
            b"<p>Sorry</p>",
        ),
        ("Ada King_102_assignsubmission_file_/ada.c.txt", HALF_RIGHT),
        (
            "Jose\u{301} O'Neil_103_assignsubmission_file_my_work.zip",
            &inner,
        ),
        ("Cy Poe_104_assignsubmission_file/report.pdf", b"%PDF"),
        ("Dee Fox_105_assignsubmission_file/v1/a.c", HALF_RIGHT),
        ("Dee Fox_105_assignsubmission_file/v2/a.c", RIGHT),
        ("Eve Ito_106_assignsubmission_file/a.pas", b"begin end."),
        ("__MACOSX/._x", b""),
    ])
}

#[test]
fn a_download_from_moodle_gives_each_person_one_row_and_goes_back() {
    let sheet = |grades: [&str; 3]| {
        let row = |id: u32, name: &str, grade: &str| {
            format!("Partecipante {id};\"{name}\";\"a;\r\nb\";{grade};30,00;-\r\n")
        };
        let rows = [
            row(102, "Ada King", grades[0]),
            row(101, "Ada King", grades[1]),
            row(103, "José O'Neil", grades[2]),
            row(104, "Cy Poe", ""),
            row(105, "Dee Fox", "12,00"),
            row(107, "Absent", ""),
        ];
        format!(
            "\u{feff}Identificativo;Nome;Testo;Voto;Massimo;Ultima modifica\r\n{}",
            rows.concat()
        )
    };
    let folder = with_data();
    folder
        .write("class.zip", moodle())
        .write("sheet.csv", sheet(["", "\"\"", "1,00"]));
    let ran = folder.run(&format!(
        "{GRADE} --class class.zip --worksheet sheet.csv --report out --json"
    ));
    assert!(ran.err.contains("is clearly that of Eve Ito"), "{ran:?}");
    let class = ran.json();
    let expected = json!([
        [
            "Cy Poe",
            "it holds no source in C, C++, Java, Python or Rust, only report.pdf"
        ],
        [
            "Dee Fox",
            "several files could be the program (v1/a.c, v2/a.c): keep only the right one"
        ],
        ["Eve Ito", "a.pas is in a language that enigmi cannot build"],
        ["Ada King (101)", 100],
        ["Ada King (102)", 50],
        ["José O'Neil", 100],
    ]);
    assert_eq!(marks(&class), expected);
    assert_eq!(class["students"][0]["score"], 0);
    assert_eq!(
        class["identical"],
        json!([["Ada King (101)", "José O'Neil"]])
    );
    assert_eq!(
        folder.read("out/worksheet.csv"),
        sheet(["15,00", "\"30,00\"", "30,00"])
    );

    let table = folder.read("out/marks.csv");
    assert!(
        table.contains("\"Cy Poe\",\"\",\"\",") && table.contains("\"feedback/Cy_Poe.html\"\n"),
        "{table}"
    );
    let page = folder.read("out/feedback/Cy_Poe.html");
    assert!(
        page.contains("Not marked yet") && !page.contains("0/100"),
        "{page}"
    );
    assert_eq!(
        folder
            .read("out/sources/José O'Neil/my_work/src/main.c")
            .as_bytes(),
        RIGHT
    );
    assert_eq!(
        folder.read("out/sources/Ada King (102)/ada.c").as_bytes(),
        HALF_RIGHT
    );

    let feedback =
        ZipArchive::new(std::fs::File::open(folder.path("out/feedback.zip")).unwrap()).unwrap();
    let names = Vec::from_iter(feedback.file_names().map(|name| name.unwrap().into_owned()));
    let expected = [
        "Ada King_101_assignsubmission_file/feedback.html",
        "Ada King_102_assignsubmission_file_/feedback.html",
        "José O'Neil_103_assignsubmission_file_feedback.html",
    ];
    assert_eq!(names[3..], expected);
    // A second report takes the place of the first.
    folder
        .run(&format!("{GRADE} --class class.zip --report out"))
        .ok();
    assert!(!folder.path("out/worksheet.csv").exists());
}

#[test]
fn a_group_is_never_taken_for_the_participant_with_its_number() {
    let folder = with_data();
    let sheet = |red: &str| {
        format!(
            "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 7,Ada,Blue,,100.00\n\
             Participant 8,Ben,Red,{red},100.00\nParticipant 9,Cy,Red,{red},100.00\n"
        )
    };
    folder
        .write("class/Red_7_assignsubmission_file/a.c", RIGHT)
        .write("class/sheet.csv", sheet(""));
    let ran = folder.run(&format!(
        "{GRADE} --class class --worksheet class/sheet.csv --report out --json"
    ));
    assert_eq!(marks(&ran.json()), json!([["Red", 100]]));
    assert_eq!(folder.read("out/worksheet.csv"), sheet("100.00"));
}

#[test]
fn a_download_from_canvas_and_its_gradebook() {
    let folder = with_data();
    let files: [(&str, &[u8]); 7] = [
        (
            "kingada_LATE_11_501_my_main-1.c",
            b"#include \"two.h\"\nint main(void) { return two(); }\n",
        ),
        (
            "kingada_LATE_11_502_two-1.h",
            b"#include <stdio.h>\nint two(void) { puts(\"2\"); return 0; }\n",
        ),
        ("kingada_LATE_11_text.html", b"hello"),
        ("poecy_12_503_main.c", HALF_RIGHT),
        ("poecy_12_504_main-1.c", RIGHT),
        ("foxdee_13_link.html", b""),
        ("LATE_anon_x7Gq2_505_a.c", HALF_RIGHT),
    ];
    let sheet = |grade: &str| {
        format!(
            "Student,ID,Quiz (3),Sherlock (4)\n    Points Possible,,5.00,20.00\n\
             \"King, Ada\",11,4.00,{grade}\n\"Poe, Cy\",12,,\n"
        )
    };
    folder
        .write("class.zip", zipped(&files))
        .write("sheet.csv", sheet(""));
    let grade = format!("{GRADE} --class class.zip --worksheet sheet.csv --report out");
    folder
        .run(&grade)
        .refused(&["which column is for the grade", "--grade-column"]);
    folder
        .run(&format!("{grade} --grade-column Sherlock"))
        .refused(&["no column is headed", "\"Sherlock (4)\""]);
    let words = grade
        .split(' ')
        .chain(["--json", "--grade-column", "sherlock (4)"]);
    let expected = json!([
        [
            "foxdee",
            "it holds no source in C, C++, Java, Python or Rust, only link.html"
        ],
        [
            "poecy",
            "several files could be the program (main.c, 2/main.c): keep only the right one"
        ],
        ["anon x7Gq2", 50],
        ["kingada", 100],
    ]);
    assert_eq!(marks(&folder.run_words(words, "").json()), expected);
    assert_eq!(folder.read("out/worksheet.csv"), sheet("20.00"));
    assert!(!folder.path("out/feedback.zip").exists());
}

#[test]
fn inner_zips_are_opened_within_limits() {
    let folder = with_data();
    let nested = |depth| {
        (0..depth).fold(zipped(&[("a.c", RIGHT)]), |inner, _| {
            zipped(&[("in.zip", &inner)])
        })
    };
    let huge = vec![b' '; 65 << 20];
    let files: [(&str, &[u8]); 9] = [
        ("class/ada.zip", &nested(2)),
        ("class/ada.pdf", b"%PDF"),
        ("class/ben.zip", &nested(3)),
        (
            "class/cy.zip",
            &zipped(&[("../../../escaped.c", RIGHT), ("/etc/x", b"")]),
        ),
        ("class/dee.zip", &zipped(&[("a.c", &huge)])),
        ("class/eve.zip", b"PK damaged"),
        ("class/fay/a.c", RIGHT),
        ("class/fay/a.zip", &nested(0)),
        ("class/gil.pdf", b"%PDF"),
    ];
    folder.write("class.zip", zipped(&files));
    let marks = marks(
        &folder
            .run(&format!("{GRADE} --class class.zip --report out --json"))
            .json(),
    );
    let marks = Vec::from_iter(
        marks
            .as_array()
            .unwrap()
            .iter()
            .map(|it| format!("{} {}", it[0], it[1])),
    );
    let expected = [
        "ben\" \"in.zip lies in 3 other",
        "dee\" \"its files have more than 64 MiB",
        "eve\" \"eve.zip cannot be opened",
        "gil\" \"it holds no source",
        "ada\" 100",
        "cy\" 100",
        "fay\" 100",
    ];
    assert_eq!(marks.len(), expected.len(), "{marks:?}");
    assert!(
        marks
            .iter()
            .zip(expected)
            .all(|(mark, part)| mark.contains(part)),
        "{marks:?}"
    );
    assert!(folder.path("out/sources/cy/cy/escaped.c").is_file());
}

#[test]
fn a_sheet_of_another_assignment_stops_the_marking() {
    let folder = with_data();
    folder.write("class.zip", moodle()).write(
        "sheet.csv",
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 9,Ada King,,10\n",
    );
    let grade = format!("{GRADE} --class class.zip --worksheet sheet.csv");
    folder.run(&grade).refused(&["--report"]);
    folder
        .run(&format!("{grade} --report out"))
        .refused(&["another assignment"]);
    assert!(!folder.path("out").exists());
}

#[test]
fn no_mark_is_written_on_a_scale_that_the_sheet_does_not_state() {
    let folder = with_data();
    folder.write(
        "class.zip",
        zipped(&[("Ada King_101_assignsubmission_file/ada.c", RIGHT)]),
    );
    let grade = |rows: &str| {
        folder.write(
            "sheet.csv",
            format!("Identifier,Full name,Grade,Maximum Grade\n{rows}"),
        );
        folder.run(&format!(
            "{GRADE} --class class.zip --worksheet sheet.csv --report out"
        ))
    };
    grade("Participant 101,Ada King,,n/a\n").refused(&["line 1", "no single maximum"]);
    grade("Participant 101,Ada King,,10\nTotal,,,\n").ok();
    assert!(folder.read("out/worksheet.csv").contains("Ada King,10,10"));
}

#[test]
fn one_file_in_another_language_gets_no_mark() {
    let ran = with_data()
        .write("a.pas", "begin end.")
        .run(&format!("{GRADE} -- a.pas"));
    assert!(
        ran.status == 1 && ran.out.contains("needs the teacher") && !ran.out.contains("0/100"),
        "{ran:?}"
    );
}

#[test]
fn entries_come_from_a_zip_and_the_standings_have_a_title_and_a_hash() {
    let folder = Folder::new();
    let rules = "--pegs 3 --colors 4";
    folder.run(&format!("mastermind kit kit {rules}")).ok();
    let [skeleton, sample, python] =
        ["skeleton.c", "entry.c", "entry.py"].map(|file| folder.read(&format!("kit/{file}")));
    let changed = sample + "/* mine */\n";
    let files: [(&str, &[u8]); 5] = [
        ("ada/skeleton.c", skeleton.as_bytes()),
        ("ada/entry.c", changed.as_bytes()),
        ("ada/entry.py", python.as_bytes()),
        ("ben.c", changed.as_bytes()),
        ("cy.pdf", b"%PDF"),
    ];
    folder
        .write("entries.zip", zipped(&files))
        .write("secrets.txt", "123\r\n444\r\n");
    let referee = format!("mastermind referee secrets.txt {rules}");
    let ran = folder.run(&format!(
        "{referee} --entries entries.zip --title <Cup> --report out --json"
    ));
    let standings: Value = serde_json::from_str(&ran.out).unwrap();
    let entries = standings["entries"].as_array().unwrap().iter();
    let found: Value = entries
        .map(|it| json!([it["name"], it["verdict"]]))
        .collect();
    assert_eq!(
        found,
        json!([["ada", "ok"], ["ben", "ok"], ["cy", "not-judged"]])
    );

    // As `printf '123\n444\n' | sha256sum` gives it.
    let hash = "720f8e463ab36f728c463e0f7a45820016cb9601595a237618f33c92a0845bf2";
    assert_eq!(
        folder.run(&format!("{referee} --hash")).ok(),
        format!("{hash}\n")
    );
    let page = folder.read("out/index.html");
    assert!(
        page.contains(hash) && page.contains("<h1>&lt;Cup&gt;</h1>"),
        "{page}"
    );
}

#[test]
fn the_compiler_quotes_the_faulty_line_of_an_entry() {
    let folder = Folder::new();
    for start in ["", "#ifndef WITH_SKELETON\n#endif\n"] {
        folder.write(
            "a.c",
            format!(
                "{start}const char *next_guess(int t, int b, int w) {{\n    return oops;\n}}\n"
            ),
        );
        let ran = folder.run("mastermind referee --pegs 2 --colors 2 --all --ansi -- a.c");
        assert!(
            ran.status == 1 && ran.out.contains("return oops;"),
            "{ran:?}"
        );
    }
}
