//! `enigmi sherlock grade`

use enigmi_api::sherlock::{Class, GradeRequest, Mark, MarkedCase, Step};

use super::class;
use crate::commands::folder;
use crate::commands::judging::{
    SPENT_HEADINGS, print_compiler_message, print_last_words, spent_columns, styled,
};
use crate::interrupt;
use crate::output::OutputFolder;
use crate::prelude::*;

const VERDICT_WIDTH: usize = 12;

#[derive(clap::Args)]
pub struct Flags {
    /// Write marks.csv, index.html and feedback for each student here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

impl Command for GradeRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "\
Examples:
  enigmi sherlock grade cases -- solution.cpp
  enigmi sherlock grade cases --stdio -- ./solution -- python3 other.py
  enigmi sherlock grade cases --class handed-in --report marks --time-factor python=5";

    fn perform(mut self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        let open = |path: &PathBuf| OutputFolder::for_report(path, &Class::REPORT_FILES);
        let report = flags.report.as_ref().map(open).transpose()?;
        self.conditions.tools.hidden.extend(flags.report.clone());
        self.with_counterexamples = report.is_some();
        let is_class = self.class.is_some();

        let interruptible = interrupt::cancel_on_any_signal(context)?;
        let class = if is_class {
            output::run(self, context)?
        } else {
            run_aloud(self, console, context)?
        };
        drop(interruptible);

        // The marks are shown even if the report cannot be written, and the other way round.
        let saved = report.map(|folder| folder.write(&class.report()));
        match &class.students[..] {
            _ if is_class => console.show(&class, class::print)?,
            [only] => console.show(&only.mark, |_, _| Ok(()))?,
            _ => console.show(&class, |_, _| Ok(()))?,
        }
        if let (Some(saved), Some(path)) = (saved, &flags.report) {
            saved?;
            folder::announce_report(path);
        }
        // In a class, that some fail is no failure of the marking.
        if !is_class && class.students.iter().any(|student| !student.mark.passed) {
            let which = if class.students.len() == 1 {
                "the"
            } else {
                "a"
            };
            let cause = format!("{which} mark is below {}", class.pass_mark);
            return Err(Error::new(Kind::CheckFailed, cause));
        }
        Ok(())
    }
}

/// Prints each case as soon as it is marked.
fn run_aloud(request: GradeRequest, console: &mut Console, context: &Context) -> Result<Class> {
    let (mut width, mut are_several) = (0, false);
    let mut needs_headings = true;
    request.run_showing(context, |step| {
        match step {
            _ if console.json => {}
            Step::Read(students, cases) => {
                width = cases
                    .iter()
                    .map(|name| name.chars().count())
                    .fold("Case".len(), usize::max);
                are_several = students > 1;
            }
            Step::Begun(name) if are_several => {
                let gap = if console.has_printed() { "\n" } else { "" };
                writeln!(console, "{gap}{STRONG}{}{STRONG:#}", visible(name))?;
                needs_headings = true;
            }
            Step::Ran(case) => {
                if std::mem::take(&mut needs_headings) {
                    let headings = format!(
                        "{:width$}  {:VERDICT_WIDTH$}  {SPENT_HEADINGS}",
                        "Case", "Verdict"
                    );
                    writeln!(console, "{FAINT}{headings}{FAINT:#}")?;
                }
                print_case(console, case, width)?;
            }
            Step::Marked(student) => print_mark(console, &student.mark)?,
            Step::Begun(_) => {}
        }
        console.flush()
    })
}

fn print_case(console: &mut Console, case: &MarkedCase, width: usize) -> Result {
    let line = format!(
        "{:width$}  {}  {}  {}",
        visible(&case.name),
        styled(&case.verdict, VERDICT_WIDTH),
        spent_columns(&case.spent),
        case.verdict.detail
    );
    writeln!(console, "{}", line.trim_end())?;
    if case.verdict.name == "crashed" {
        print_last_words(console, &case.stderr, 1)?;
    }
    Ok(())
}

fn print_mark(console: &mut Console, mark: &Mark) -> Result {
    if let Some(verdict) = mark.compile_error() {
        writeln!(console, "{}: {}", styled(verdict, 0), verdict.detail)?;
        print_compiler_message(console, &mark.compiler_message)?;
    }
    let outcome = if mark.passed { "pass" } else { "fail" };
    writeln!(
        console,
        "{STRONG}Mark: {}/100, {outcome}{STRONG:#} ({} of {} right)",
        mark.score,
        mark.right(),
        mark.cases.len()
    )
}
