//! Building, reading, checking and writing strategies.

pub(super) mod build;
pub(super) mod check;
pub(super) mod compare;
pub(super) mod export;
pub(super) mod forecast;
pub(super) mod merge;
pub(super) mod method;
pub(super) mod notation;
pub(super) mod openings;
pub(super) mod report;
pub(super) mod scope;
pub(super) mod search;
pub(super) mod source;
pub(super) mod stored;
pub(super) mod tree;
pub(super) mod verify;

pub use build::BuildRequest;
pub use check::{CertifiedRules, CheckRequest, Checked, Flaw};
pub use compare::{CompareRequest, Compared, Comparison};
pub use export::{ExportRequest, Exported, Format};
pub use forecast::{Forecast, ForecastRequest};
pub use merge::MergeRequest;
pub use method::Method;
pub use openings::{Opening, Openings, OpeningsRequest};
pub use report::Report;
pub use scope::Scope;
pub use search::BudgetChoice;
pub use stored::{StoredStrategy, is_certificate, lead_of_certificate};
pub use tree::{Branch, Subtree, TreeRequest};
pub use verify::VerifyRequest;
