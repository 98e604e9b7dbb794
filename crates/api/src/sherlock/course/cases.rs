//! The cases that programs are marked on.

use enigmi_formats::sherlock::{is_plain, read_answer, read_lettered_instance};
use enigmi_sherlock::{Challenge, Curve, Letters, Sizes};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::input::Input;
use crate::sherlock::reading;

const ANSWER_ROLE: &str = "the answer";

/// A case as it is stored.
#[derive(Debug)]
#[non_exhaustive]
pub struct CaseFiles {
    /// What the report calls it.
    pub name: String,
    /// The instance.
    pub input: Input,
    /// The expected output, which must be the optimum.
    pub answer: Option<Input>,
}

pub(super) struct ReadCase {
    pub name: String,
    /// What the program is given.
    pub input: Vec<u8>,
    pub expected: u64,
    pub kind: Challenge,
    pub sizes: Sizes,
    pub letters: Letters,
}

impl CaseFiles {
    /// A case without an expected output.
    pub fn new(name: impl Into<String>, input: Input) -> Self {
        Self {
            name: name.into(),
            input,
            answer: None,
        }
    }

    pub(super) fn read(self, context: &Context) -> Result<ReadCase> {
        let file = self.input.name(reading::ROLE);
        let mut input = self.input.into_bytes()?;
        let copy = Input::named(&file, input.clone());
        let (instance, letters) = copy.read(reading::ROLE, context, read_lettered_instance)?;
        let evenings = &instance.evenings;
        let curve = Curve::try_of(evenings, context.job())?;
        let optimum = curve.at(instance.budget);
        if let Some(answer) = self.answer {
            check_answer(answer, &self.name, optimum, context)?;
        }
        // Our reader forgives far more than a student's need.
        if !is_plain(&input, &instance) {
            context.note(format_args!(
                "{file} is not in the course's plain format, so the program gets a clean copy"
            ));
            input = letters.spell(&instance).into_bytes();
        }
        let instants = evenings.instants() / evenings.len();
        Ok(ReadCase {
            name: self.name,
            input,
            expected: optimum,
            kind: Challenge::of(evenings, &curve, instance.budget),
            sizes: Sizes::new(evenings.len(), instants, instance.budget),
            letters,
        })
    }
}

/// A wrong one would fail every right program, and may mean that the case is wrong too.
fn check_answer(answer: Input, name: &str, optimum: u64, context: &Context) -> Result {
    let file = answer.name(ANSWER_ROLE);
    let expected = answer.read(ANSWER_ROLE, context, read_answer)?;
    if expected != optimum {
        let cause =
            format!("{file} says {expected}, but the optimum of the case {name} is {optimum}");
        let help = "mend that file, or delete it to mark by the optimum";
        return Err(Error::bad_input(cause).in_field("cases").with_help(help));
    }
    Ok(())
}
