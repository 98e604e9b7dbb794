//! Sherlock's disguises: solving, making cases, and judging programs.

mod budget;
#[cfg(feature = "judge")]
mod course;
mod explain;
mod generate;
mod legend;
mod package;
mod plan;
mod reading;
mod solve;
mod terms;

#[cfg(feature = "judge")]
pub use course::*;
pub use enigmi_sherlock::{Letters, Sizes};
pub use explain::{ChosenStep, EveningWorking, ExplainRequest, Explanation, LastDisguise};
pub use generate::{CaseChoice, CaseRequest, DataSet, DataSetRequest, GeneratedCase};
pub use legend::{InstantShade, Shades, ShadesRequest};
pub use package::{JudgeFormat, PackageRequest};
pub use plan::{BestPlan, CsvRequest, Picture, PictureRequest, PlanRequest, Stints, Text};
pub use solve::{CurveRequest, Optima, Optimum, ReadRequest, Reading, SolveRequest, WholeCurve};
pub use terms::{CourseTerms, INPUT_FILE, OUTPUT_FILE};
