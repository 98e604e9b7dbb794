//! Runs the `console` examples of each page, and compares their output.
#![cfg(unix)]

use std::fs;

use walkdir::WalkDir;

use crate::{is_overwriting, pages};

/// They write files, so each page runs in a copy of `examples`. For `page.md`, trycmd runs in `page.in`.
#[test]
fn every_example_prints_what_its_page_shows() {
    let folder = tempfile::tempdir().unwrap();
    let copy_of = |number: usize| folder.path().join(format!("{number}.md"));
    let pages = pages();
    let cases = trycmd::TestCases::new();
    for (number, page) in pages.iter().enumerate() {
        for entry in WalkDir::new("examples").into_iter().map(Result::unwrap) {
            let copy = copy_of(number).with_extension("in").join(entry.path());
            if entry.file_type().is_dir() {
                fs::create_dir_all(copy).unwrap();
            } else {
                fs::copy(entry.path(), copy).unwrap();
            }
        }
        println!("{number}.md is {}", page.display());
        fs::copy(page, copy_of(number)).unwrap();
        cases.case(copy_of(number));
    }
    cases.run();

    let readme = pages
        .iter()
        .position(|page| page.as_os_str() == "README.md")
        .unwrap();
    let feedback = copy_of(readme)
        .with_extension("in")
        .join("marks/feedback/hasty.html");
    assert!(feedback.exists(), "the commands did not run");
    for (number, page) in pages.iter().enumerate() {
        let text = fs::read_to_string(copy_of(number)).unwrap();
        if is_overwriting() && text.contains("```console") {
            fs::write(page, text).unwrap();
        }
    }
}
