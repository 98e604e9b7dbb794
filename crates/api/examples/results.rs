//! Prints, for each puzzle, the JSON Schema of the results that the Python package has a class for.

use enigmi_api::{flip, mastermind, sherlock};
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

/// The definitions of some types, and of all that they hold.
macro_rules! definitions {
    ($($result:ty),+ $(,)?) => {{
        let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
        $(generator.subschema_for::<$result>();)+
        Value::from(generator.take_definitions(true))
    }};
}

fn main() -> serde_json::Result<()> {
    let schemas = json!({
        "mastermind": definitions!(
            mastermind::Checked,
            mastermind::Comparison,
            mastermind::Contest,
            mastermind::Exported,
            mastermind::FinishedGame,
            mastermind::Forecast,
            mastermind::Openings,
            mastermind::Outlook,
            mastermind::Report,
            mastermind::Review,
            mastermind::Secrets,
        ),
        "sherlock": definitions!(
            sherlock::BestPlan,
            sherlock::Explanation,
            sherlock::GeneratedCase,
            sherlock::Optimum,
            sherlock::Reading,
            sherlock::WholeCurve,
        ),
        "flip": definitions!(
            flip::AfterMove,
            flip::Analyzed,
            flip::BoardValues,
            flip::Catalogue,
            flip::Count,
            flip::Counts,
            flip::Explanation,
            flip::FirstMoves,
            flip::LineValues,
            flip::NimTable,
        ),
    });
    serde_json::to_writer_pretty(std::io::stdout(), &schemas)
}
