//! Making cases.

use enigmi_sherlock::{Case, Challenge, Curve, Generator, Job, Letters, Sizes, Stopped, Style};

use super::reading::check_page_size;
use crate::prelude::*;

const MOST_INSTANTS: usize = 100_000_000;
const MOST_EVENINGS: usize = 10_000_000;
/// The course's limit on T.
const MOST_DISGUISES: u64 = 1000;
/// For N times M where many cases are made.
const MOST_INSTANTS_IN_A_SET: usize = 10_000_000;
const USUAL_TRAPS: usize = 9;
const EVENINGS_OF_ONE_CASE: usize = 10;
const INSTANTS_OF_ONE_CASE: usize = 60;
const NOTHING_THERE: &str = "there must be at least one evening and one instant";

/// How large cases are, and how they are drawn.
#[derive(Debug, Clone, Copy, Default, Args, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CaseChoice {
    /// The evenings, or the most in a set of cases [default: 10, or 300]
    #[arg(long, value_name = "N")]
    pub evenings: Option<Size>,
    /// The instants in each, or the most [default: 60, or 300]
    #[arg(long, value_name = "M")]
    pub instants: Option<Size>,
    /// The disguises, or the most [default: chosen to suit a case, up to 1000]
    #[arg(long, value_name = "T")]
    pub budget: Option<Whole>,
    /// The letters of an evening: JH, or 01 as in Luogu P4158.
    #[arg(long, value_name = "JH|01", default_value_t)]
    #[schemars(with = "String")]
    pub letters: Letters,
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long)]
    pub seed: Option<Seed>,
}

impl CaseChoice {
    /// The limits of a set of cases.
    pub(super) fn sizes(&self) -> Result<Sizes> {
        let course = Sizes::default();
        let sizes = Sizes::new(
            self.evenings.map_or(course.evenings, |size| size.0),
            self.instants.map_or(course.instants, |size| size.0),
            self.budget.map_or(course.budget, |budget| budget.0),
        );
        match sizes.evenings.saturating_mul(sizes.instants) {
            0 => Err(Error::bad_input(NOTHING_THERE)),
            1..=MOST_INSTANTS_IN_A_SET => Ok(sizes),
            _ => Err(Error::too_large(format!(
                "the cases are too large: the evenings times the instants may be {MOST_INSTANTS_IN_A_SET} at most"
            ))),
        }
    }
}

/// Make a case to test programs on.
#[derive(Debug, Default, Args, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CaseRequest {
    /// Its size.
    #[command(flatten)]
    #[serde(flatten)]
    pub choice: CaseChoice,
    /// What the evenings look like.
    #[arg(long, value_enum, default_value_t)]
    pub style: Style,
}

/// A case.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct GeneratedCase {
    /// The seed that gave it.
    pub seed: Decimal<u64>,
    /// Its file.
    pub input: String,
    /// Its answer.
    pub matched: u64,
}

impl Operation for CaseRequest {
    type Output = GeneratedCase;

    fn work(self, context: &Context) -> Result<GeneratedCase> {
        let choice = self.choice;
        let evenings = choice.evenings.map_or(EVENINGS_OF_ONE_CASE, |size| size.0);
        let instants = choice.instants.map_or(INSTANTS_OF_ONE_CASE, |size| size.0);
        check_size(evenings, evenings.saturating_mul(instants), context)?;
        let seed = Seed::or_fresh(choice.seed, context);
        let job = context.begin("Making the case");
        let mut case = Generator::new(seed).case(self.style, evenings, instants, MOST_DISGUISES);
        case.budget = choice.budget.map_or(case.budget, |budget| budget.0);
        Ok(GeneratedCase {
            seed: Decimal(seed),
            input: choice.letters.spell(&case),
            matched: answer(&case, job)?,
        })
    }
}

fn check_size(evenings: usize, instants: usize, context: &Context) -> Result {
    check_page_size(evenings, instants, context)?;
    if instants == 0 {
        return Err(Error::bad_input(NOTHING_THERE));
    }
    if evenings > MOST_EVENINGS || instants > MOST_INSTANTS {
        return Err(Error::too_large(format!(
            "the case is too large: the limits are {MOST_EVENINGS} evenings and {MOST_INSTANTS} instants in all"
        )));
    }
    Ok(())
}

/// Make a set of cases to mark programs on.
#[derive(Debug, Default)]
pub struct DataSetRequest(pub CaseChoice);

/// Cases and their answers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct DataSet {
    /// The seed that gave them.
    pub seed: Decimal<u64>,
    /// The optimum of each.
    pub answers: Vec<u64>,
    /// The file of each.
    #[serde(skip)]
    pub inputs: Vec<String>,
}

impl Operation for DataSetRequest {
    type Output = DataSet;

    fn work(self, context: &Context) -> Result<DataSet> {
        let sizes = self.0.sizes()?;
        let seed = Seed::or_fresh(self.0.seed, context);
        let job = context.begin("Making the cases");
        let cases = Generator::new(seed).within(sizes).data_set();
        let mut answers = Vec::new();
        let mut traps = 0;
        for case in &cases {
            let evenings = case.evenings();
            let curve = Curve::try_of(&evenings, job)?;
            answers.push(curve.at(case.budget));
            traps += usize::from(Challenge::of(&evenings, &curve, case.budget) == Challenge::Trap);
        }
        if traps < USUAL_TRAPS && sizes != Sizes::default() {
            context.note(format!(
                "these sizes leave room for {}, not {USUAL_TRAPS}, so greedy programs will lose less",
                counted(traps, "trap")
            ));
        }
        Ok(DataSet {
            seed: Decimal(seed),
            answers,
            inputs: cases
                .iter()
                .map(|case| self.0.letters.spell(case))
                .collect(),
        })
    }
}

pub(super) fn answer(case: &Case, job: &Job) -> Result<u64, Stopped> {
    Ok(Curve::try_of(&case.evenings(), job)?.at(case.budget))
}
