//! Sherlock's operations, and the list that Python pours its evenings into.

use std::num::NonZeroUsize;

use enigmi_api::Input;
use enigmi_api::sherlock::{
    BestPlan, CaseRequest, CurveRequest, ExplainRequest, Held, PlanRequest, ReadRequest,
    SolveRequest,
};
use enigmi_formats::sherlock::{Encoding, EveningList, Stray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;

use crate::arguments::{Argument, Arguments};
use crate::failure::Result;
use crate::files::File;
use crate::task::Task;

/// Even their plan takes only milliseconds.
const MOST_BRIEF_INSTANTS: usize = 1 << 18;

/// The evening and the instant of what is no instant, its index in what was pushed, and the letters expected.
type StrayPlace = (usize, usize, usize, String);

/// Evenings as they are gathered. One call uses them up.
#[pyclass(module = "enigmi._native")]
#[derive(Default)]
pub struct Evenings(EveningList);

#[pymethods]
impl Evenings {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn push_text(&mut self, text: &Bound<'_, PyString>) -> Option<StrayPlace> {
        self.0.push_text(&text.to_string_lossy()).err().map(place)
    }

    /// `bits` is how the type of the numbers writes 0, -0 and 1.
    fn push_numbers(
        &mut self,
        numbers: &[u8],
        bits: (PyBackedBytes, PyBackedBytes, PyBackedBytes),
        length: NonZeroUsize,
    ) -> PyResult<Option<StrayPlace>> {
        let encoding = Encoding::new(&bits.0, &bits.1, &bits.2);
        let encoding =
            encoding.ok_or_else(|| PyValueError::new_err("a number has 1, 2, 4 or 8 bytes"))?;
        Ok(self
            .0
            .push_numbers(numbers, encoding, length)
            .err()
            .map(place))
    }

    fn transpose(&mut self, py: Python<'_>) -> PyResult<()> {
        let columns = std::mem::take(&mut self.0);
        let rows = py.detach(|| columns.transposed());
        self.0 = rows.ok_or_else(|| PyValueError::new_err("the evenings differ in length"))?;
        Ok(())
    }
}

fn place(stray: Stray) -> StrayPlace {
    (
        stray.evening,
        stray.instant,
        stray.index,
        stray.expected.to_string(),
    )
}

pub fn prepare(operation: &str, call: &Arguments<'_>) -> Option<Result<Task>> {
    Some(match operation {
        "solve" => Question::of(call).map(Question::solve),
        "plan" => Question::of(call).map(Question::plan),
        "curve" => Question::of(call).map(Question::curve),
        "explain" => Question::of(call).map(Question::explain),
        "read" => read(call),
        "generate" => generate(call),
        _ => return None,
    })
}

struct Question {
    text: Input,
    held: Option<Held>,
    budget: Option<u64>,
    target: Option<u64>,
    is_brief: bool,
}

/// Fills in the fields that four requests have alike.
macro_rules! request {
    ($request:ty, $question:expr) => {{
        let mut request = <$request>::default();
        request.text = $question.text;
        request.held = $question.held;
        request.budget = $question.budget;
        request.target = $question.target;
        request
    }};
}

impl Question {
    fn of(call: &Arguments<'_>) -> Result<Self> {
        let evenings = call.required("evenings")?;
        let (text, held) = match evenings.value.cast::<Evenings>() {
            Ok(list) => (
                Input::default(),
                Some(Held::from(std::mem::take(&mut list.borrow_mut().0))),
            ),
            Err(_) => (File::of(&evenings, call)?.stream(), None),
        };
        let is_small =
            |held: &Held| held.evenings.instants() + held.evenings.len() <= MOST_BRIEF_INSTANTS;
        Ok(Self {
            is_brief: held.as_ref().is_some_and(is_small),
            text,
            held,
            budget: call.optional("budget", Argument::saturating)?,
            target: call.optional("target", Argument::whole)?,
        })
    }

    fn solve(self) -> Task {
        Task::plain(request!(SolveRequest, self)).brief_if(self.is_brief)
    }

    fn plan(self) -> Task {
        Task::drawn(request!(PlanRequest, self), BestPlan::to_svg).brief_if(self.is_brief)
    }

    fn curve(self) -> Task {
        Task::drawn(request!(CurveRequest, self), |curve| Ok(curve.to_svg()))
            .brief_if(self.is_brief)
    }

    fn explain(self) -> Task {
        Task::plain(request!(ExplainRequest, self))
    }
}

fn read(call: &Arguments<'_>) -> Result<Task> {
    let mut request = ReadRequest::default();
    request.text = File::of(&call.required("file")?, call)?.stream();
    Ok(Task::plain(request))
}

fn generate(call: &Arguments<'_>) -> Result<Task> {
    let mut request = CaseRequest::default();
    request.evenings = call.required("evenings")?.positive()?;
    request.instants = call.required("instants")?.positive()?;
    request.style = call.required("style")?.choice()?;
    request.seed = call.required("seed")?.whole()?;
    request.budget = call.optional("budget", Argument::whole)?;
    request.letters = call.required("letters")?.parsed()?;
    request.with_answer = true;
    Ok(Task::plain(request))
}
