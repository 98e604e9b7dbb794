//! Marking programs on a set of cases, as the course does.

use enigmi_formats::words::counted;
use enigmi_sherlock::{Job, Sizes};
use rayon::prelude::*;

use super::cases::{CaseFiles, ReadCase};
use super::marks::{Class, Mark, MarkedCase, Student};
use super::mistake::{Hunt, Mistake};
use super::trial::{self, Conditions};
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::judging::{Entrant, Ready, Submission, Verdict, unique};
use crate::operation::Operation;

/// The least mark out of 100 that passes in the course.
pub const PASS_MARK: usize = 30;
const FULL_MARK: usize = 100;

/// Asks for the marks of some programs. It builds and runs them on all of rayon's threads.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct GradeRequest {
    /// One program or more.
    pub submissions: Vec<Submission>,
    /// How they are run.
    pub conditions: Conditions,
    /// One case or more.
    pub cases: Vec<CaseFiles>,
    /// Without this, the course's.
    pub pass_mark: Option<usize>,
    /// Look for a small counterexample for each program that lost a case.
    pub with_counterexamples: bool,
}

/// What has just happened, for showing marks as they come.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Step<'a> {
    /// The student of this name is next.
    Begun(&'a str),
    /// A case of theirs was run.
    Ran(&'a MarkedCase),
    /// That was their last.
    Marked(&'a Student),
}

/// A request whose files have all been read, so that a bad one never costs a program its mark.
struct Exam<'a> {
    entrants: Vec<(String, Entrant)>,
    conditions: Conditions,
    cases: Vec<ReadCase>,
    pass_mark: usize,
    with_counterexamples: bool,
    job: &'a Job,
}

impl Operation for GradeRequest {
    type Output = Class;

    fn run(self, context: &Context) -> Result<Class> {
        let exam = self.read(context)?;
        let mark = |(name, entrant): &(String, Entrant)| {
            let ready = exam.conditions.prepare(entrant, exam.job)?;
            let cases = exam.cases.par_iter().with_max_len(1);
            let marked: Result<_> = cases.map(|case| exam.run(&ready, case)).collect();
            exam.student(name, ready, marked?)
        };
        let students: Result<_> = exam.entrants.par_iter().with_max_len(1).map(mark).collect();
        Ok(exam.class(students?, context))
    }
}

impl GradeRequest {
    /// Runs one case at a time, and calls `show` at each step.
    pub fn run_showing(
        self,
        context: &Context,
        mut show: impl FnMut(Step<'_>) -> Result,
    ) -> Result<Class> {
        let exam = self.read(context)?;
        let mut students = Vec::new();
        for (name, entrant) in &exam.entrants {
            show(Step::Begun(name))?;
            let ready = exam.conditions.prepare(entrant, exam.job)?;
            let mut marked = Vec::new();
            for case in &exam.cases {
                let case = exam.run(&ready, case)?;
                if ready.program.is_ok() {
                    show(Step::Ran(&case))?;
                }
                marked.push(case);
            }
            let student = exam.student(name, ready, marked)?;
            show(Step::Marked(&student))?;
            students.push(student);
        }
        Ok(exam.class(students, context))
    }

    fn read(self, context: &Context) -> Result<Exam<'_>> {
        if self.cases.is_empty() {
            return Err(Error::bad_input("there are no cases").in_field("cases"));
        }
        let pass_mark = self.pass_mark.unwrap_or(PASS_MARK);
        if pass_mark > FULL_MARK {
            let cause = format!("a pass mark is a whole number from 0 to {FULL_MARK}");
            return Err(Error::new(Kind::Usage, cause).in_field("pass_mark"));
        }
        let cases = self.cases.into_iter().map(|files| files.read(context));
        let cases: Vec<ReadCase> = cases.collect::<Result<_>>()?;
        let entrants = self.conditions.read(&self.submissions)?;

        let names = unique(&Vec::from_iter(
            self.submissions.iter().map(Submission::names),
        ));
        let job = context.begin("Marking");
        job.expect((entrants.len() * cases.len()) as u64);
        Ok(Exam {
            entrants: names.into_iter().zip(entrants).collect(),
            conditions: self.conditions,
            cases,
            pass_mark,
            with_counterexamples: self.with_counterexamples,
            job,
        })
    }
}

impl Exam<'_> {
    fn run(&self, ready: &Ready, case: &ReadCase) -> Result<MarkedCase> {
        let trial = self
            .conditions
            .run(ready, &case.input, case.expected, self.job)?;
        self.job.advance(1);
        Ok(MarkedCase {
            name: case.name.clone(),
            kind: case.kind,
            verdict: trial.verdict,
            expected: case.expected,
            read_kindly: trial.read_kindly,
            spent: trial.spent,
            tries: trial.tries,
            stderr: trial.stderr,
        })
    }

    fn student(&self, name: &str, ready: Ready, cases: Vec<MarkedCase>) -> Result<Student> {
        let right = cases.iter().filter(|case| case.verdict.is_ok()).count();
        let score = FULL_MARK * right / cases.len();
        let mark = Mark {
            score,
            passed: score >= self.pass_mark,
            counterexample: self.counterexample(&ready, &cases)?,
            cases,
            language: ready.language.map(|language| language.to_string()),
            time_limit: ready.limits.time.as_secs_f64(),
            compiler_message: ready.compiler_message,
        };
        let name = name.to_owned();
        Ok(Student { name, mark })
    }

    /// For the smallest case that was lost, and by a wrong answer or a crash if any was.
    fn counterexample(&self, ready: &Ready, marked: &[MarkedCase]) -> Result<Option<Mistake>> {
        if !self.with_counterexamples || ready.program.is_err() {
            return Ok(None);
        }
        let verdicts = marked.iter().map(|case| &case.verdict);
        let lost = self
            .cases
            .iter()
            .zip(verdicts)
            .filter(|(_, verdict)| !verdict.is_ok());
        let plainest = lost.min_by_key(|(case, verdict)| {
            (
                verdict.is_past_limit(),
                case.sizes.evenings * case.sizes.instants,
            )
        });
        let Some((case, verdict)) = plainest else {
            return Ok(None);
        };
        let hunt = Hunt {
            conditions: &self.conditions,
            ready,
            letters: case.letters,
            job: self.job,
        };
        hunt.explain(case, verdict, self.largest_sizes())
    }

    /// A program need not cope with more than the cases have.
    fn largest_sizes(&self) -> Sizes {
        let sizes = || self.cases.iter().map(|case| case.sizes);
        Sizes::new(
            sizes().map(|sizes| sizes.evenings).fold(1, usize::max),
            sizes().map(|sizes| sizes.instants).fold(1, usize::max),
            sizes().map(|sizes| sizes.budget).fold(0, u64::max),
        )
    }

    fn class(&self, students: Vec<Student>, context: &Context) -> Class {
        let read_kindly: usize = students
            .iter()
            .map(|student| student.mark.read_kindly())
            .sum();
        if read_kindly > 0 {
            context.note(trial::kindness(&counted(read_kindly, "answer")));
        }
        let cases = students.iter().flat_map(|student| &student.mark.cases);
        let verdicts = Vec::from_iter(cases.map(|case| case.verdict.name));
        let is_hopeless =
            verdicts.contains(&Verdict::CRASHED) && !verdicts.contains(&Verdict::OK.name);
        if is_hopeless && !self.conditions.stdio {
            context.note(
                "no answer was right: do the programs read standard input, and so need --stdio?",
            );
        }
        Class {
            pass_mark: self.pass_mark,
            students,
        }
    }
}
