//! `enigmi sherlock grade`

use std::ffi::OsString;
use std::path::PathBuf;

use enigmi_api::judging::Submission;
use enigmi_api::sherlock::{Class, GradeRequest, Mark, MarkedCase, Step};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_formats::sherlock::pass_mark;
use enigmi_formats::words::visible;
use serde::Serialize;

use super::cases::StoredCase;
use super::options::ConditionArgs;
use super::{cases, class};
use crate::commands::folder;
use crate::commands::judging::{
    IN_SANDBOX, SPENT_HEADINGS, print_compiler_message, print_last_words, spent_columns, styled,
};
use crate::interrupt;
use crate::output::style::{FAINT, STRONG};
use crate::output::{self, Console, OutputFolder};

const VERDICT_WIDTH: usize = 12;

/// Mark programs or a whole class on a folder of cases, as the course does
#[derive(clap::Args)]
#[command(after_help = format!("{IN_SANDBOX}

Examples:
  enigmi sherlock grade cases -- solution.cpp
  enigmi sherlock grade cases --stdio -- ./solution -- python3 other.py
  enigmi sherlock grade cases --class handed-in --report marks --time-factor python=5"))]
pub struct Grade {
    /// Holds input/inputK.txt with output/outputK.txt, or K.in with K.out or K.ans; the answers may be missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Mark each source file or folder in here as a student, on all cores
    #[arg(long, value_name = "DIR", conflicts_with = "programs")]
    class: Option<PathBuf>,

    /// Write marks.csv, index.html and feedback for each student here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,

    /// The least mark out of 100 that passes [default: the data set's, or 30]
    #[arg(long, alias = "pass", value_name = "MARK", value_parser = pass_mark)]
    pass_mark: Option<usize>,

    /// A source in C, C++, Java, Python or Rust, or a program and its arguments; another `--` starts the next
    #[arg(last = true, required_unless_present = "class", value_name = "PROGRAM")]
    programs: Vec<OsString>,

    #[command(flatten)]
    conditions: ConditionArgs,
}

/// The first program's mark stands at the top too, where it is when there is only one.
#[derive(Serialize)]
struct Several<'a> {
    #[serde(flatten)]
    first: &'a Mark,
    #[serde(flatten)]
    all: &'a Class,
}

impl Grade {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let request = self.request(context)?;
        let open = |path: &PathBuf| OutputFolder::for_report(path, &Class::REPORT_FILES);
        let report = self.report.as_ref().map(open).transpose()?;
        let interruptible = interrupt::cancel_on_any_signal(context.job())?;
        let class = match self.class {
            Some(_) => output::run(request, context)?,
            None => run_aloud(request, console, context)?,
        };
        drop(interruptible);

        // The marks are shown even if the report cannot be written, and the other way round.
        let saved = report.map(|folder| folder.write(&class.report()));
        self.print(console, &class)?;
        if let (Some(saved), Some(path)) = (saved, &self.report) {
            saved?;
            folder::announce_report(path);
        }
        // In a class, that some fail is no failure of the marking.
        if self.class.is_none() && class.students.iter().any(|student| !student.mark.passed) {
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

    fn request(&self, context: &Context) -> Result<GradeRequest> {
        let mut request = GradeRequest::default();
        let cases = cases::find(&self.folder)?;
        // A case may be a link to elsewhere, and a program may lie in the data set's folder.
        let files = cases.iter().flat_map(StoredCase::files);
        let folders = [&self.folder]
            .into_iter()
            .chain(&self.class)
            .chain(&self.report);
        request.conditions = self
            .conditions
            .conditions(folders.chain(files).map(PathBuf::as_path))?;
        request.cases = cases.iter().map(StoredCase::open).collect();
        request.submissions = match &self.class {
            Some(folder) => class::find(folder, &self.folder)?,
            None => Submission::split(&self.programs, context),
        };
        request.pass_mark = match self.pass_mark {
            None => cases::stored_pass_mark(&self.folder)?,
            given => given,
        };
        request.with_counterexamples = self.report.is_some();
        Ok(request)
    }

    fn print(&self, console: &mut Console, all: &Class) -> Result {
        match (&self.class, &all.students[..]) {
            (Some(_), _) if console.json => console.print_json(all),
            (Some(_), _) => class::print(console, all),
            (None, [only]) if console.json => console.print_json(&only.mark),
            (None, [first, ..]) if console.json => console.print_json(&Several {
                first: &first.mark,
                all,
            }),
            (None, _) => Ok(()),
        }
    }
}

/// Prints each case as soon as it is marked.
fn run_aloud(request: GradeRequest, console: &mut Console, context: &Context) -> Result<Class> {
    let lengths = request.cases.iter().map(|case| case.name.chars().count());
    let width = lengths.fold("Case".len(), usize::max);
    let are_several = request.submissions.len() > 1;
    let mut needs_headings = true;
    request.run_showing(context, |step| {
        match step {
            _ if console.json => {}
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
            _ => {}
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
