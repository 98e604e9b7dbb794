//! Runs the `console` examples of the README and the manual, and compares their output.

use std::fs;

use walkdir::WalkDir;

#[test]
fn examples_in_the_manual() {
    trycmd::TestCases::new().case("docs/*.md");
}

/// They write files, so they run in a copy. trycmd takes `README.in` as the folder to run in.
#[test]
#[cfg(unix)]
fn paths_in_the_readme() {
    let folder = tempfile::tempdir().unwrap();
    for entry in WalkDir::new("examples").into_iter().map(Result::unwrap) {
        let copy = folder.path().join("README.in").join(entry.path());
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
    let readme = folder.path().join("README.md");
    fs::copy("README.md", &readme).unwrap();

    trycmd::TestCases::new().case(readme).run();

    let feedback = folder.path().join("README.in/marks/feedback/greedy.html");
    assert!(feedback.exists(), "the commands did not run");
}
