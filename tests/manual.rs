//! Runs the manual's `console` examples and compares their output.

#[test]
fn examples_in_the_manual() {
    trycmd::TestCases::new().case("docs/*.md");
}
