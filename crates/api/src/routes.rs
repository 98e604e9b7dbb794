//! The page's requests, from JSON to JSON, for any shell that carries them.
//!
//! ```
//! use enigmi_api::{Job, routes};
//!
//! let route = routes::find("flip/count").unwrap();
//! let answer = route.answer(serde_json::from_str(r#"{"size": "1e2"}"#)?, Job::new())?;
//! assert_eq!(answer, r#"{"winning_moves":"31395","value":"7","notes":[]}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;
use std::sync::mpsc;

use enigmi_job::Job;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::context::{Context, Limits};
use crate::error::{Error, Kind, Result};
use crate::numbers::write_json;
use crate::operation::Operation;
use crate::{flip, mastermind, sherlock};

/// Every route.
pub const ALL: &[Route] = &[
    Route::to::<mastermind::RulesRequest>("mastermind/rules"),
    Route::to::<mastermind::PresetsRequest>("mastermind/presets"),
    Route::to::<mastermind::LegendRequest>("mastermind/legend"),
    Route::to::<mastermind::ListRequest>("mastermind/list"),
    Route::to::<mastermind::NextRequest>("mastermind/next"),
    Route::to::<mastermind::PlayRequest>("mastermind/play"),
    Route::to::<mastermind::ReviewRequest>("mastermind/review"),
    Route::to::<mastermind::SecretsRequest>("mastermind/generate"),
    Route::to::<mastermind::WatchRequest>("mastermind/watch"),
    Route::to::<mastermind::ContestRequest>("mastermind/contest"),
    Route::to::<mastermind::TreeRequest>("mastermind/tree"),
    Route::to::<sherlock::ReadRequest>("sherlock/read"),
    Route::to::<sherlock::PlanRequest>("sherlock/plan"),
    Route::to::<sherlock::PictureRequest>("sherlock/picture"),
    Route::to::<sherlock::CsvRequest>("sherlock/csv"),
    Route::to::<sherlock::ShadesRequest>("sherlock/shades"),
    Route::to::<sherlock::CaseRequest>("sherlock/generate"),
    Route::to::<flip::CatalogueRequest>("flip/rules"),
    Route::to::<flip::PositionRequest>("flip/position"),
    Route::to::<flip::CountRequest>("flip/count"),
];

/// An operation under a name.
#[derive(Debug)]
pub struct Route {
    name: &'static str,
    answer: fn(&Self, Value, Job) -> Result<String>,
    request_schema: fn(&mut SchemaGenerator) -> Schema,
    result_schema: fn(&mut SchemaGenerator) -> Schema,
}

/// What every result has besides its own fields.
#[derive(Serialize, JsonSchema)]
struct Noted {
    /// What was skipped.
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Answer<T> {
    #[serde(flatten)]
    result: T,
    #[serde(flatten)]
    noted: Noted,
}

/// The route with a name such as `mastermind/next`.
pub fn find(name: &str) -> Option<&'static Route> {
    ALL.iter().find(|route| route.name == name)
}

impl Route {
    const fn to<R: Operation + DeserializeOwned + JsonSchema>(name: &'static str) -> Self {
        Self {
            name,
            answer: Self::answer_as::<R>,
            request_schema: SchemaGenerator::subschema_for::<R>,
            result_schema: SchemaGenerator::subschema_for::<R::Output>,
        }
    }

    /// Such as `mastermind/next`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Runs a request within [the page's limits](Limits::Page), and gives its result with `notes`.
    pub fn answer(&self, request: Value, job: Job) -> Result<String> {
        (self.answer)(self, request, job)
    }

    fn answer_as<R: Operation + DeserializeOwned>(
        &self,
        request: Value,
        job: Job,
    ) -> Result<String> {
        let (sender, notes) = mpsc::channel();
        let context = Context::new(job)
            .with_limits(Limits::Page)
            .with_notes(move |note| _ = sender.send(note));
        let result = self.read::<R>(request)?.run(&context)?;
        let notes = notes.try_iter().collect();
        let answer = Answer {
            result,
            noted: Noted { notes },
        };
        // Only a list that is made as it is written can fail, by being stopped.
        let mut json = Vec::new();
        write_json(&mut json, &answer).map_err(|error| Error::new(Kind::Interrupted, error))?;
        String::from_utf8(json).map_err(Error::bad_input)
    }

    fn read<R: DeserializeOwned>(&self, request: Value) -> Result<R> {
        let mut unused = Vec::new();
        let mut record = |path: serde_ignored::Path<'_>| unused.push(path.to_string());
        let recording = serde_ignored::Deserializer::new(request, &mut record);
        let request = serde_path_to_error::deserialize(recording).map_err(refuse_malformed)?;
        match unused.first() {
            None => Ok(request),
            Some(field) => {
                let cause = format!("{} has no field {field:?}", self.name);
                Err(Error::new(Kind::Usage, cause).in_field(field))
            }
        }
    }
}

fn refuse_malformed(error: serde_path_to_error::Error<serde_json::Error>) -> Error {
    if error.path().iter().next().is_none() {
        return Error::new(Kind::Usage, "a request is a JSON object");
    }
    let cause = format!("bad {}: {}", error.path(), error.inner());
    Error::new(Kind::Usage, cause).in_field(error.path())
}

/// The JSON Schema of an object whose `requests` and `results` each have a property for every route.
pub fn schema() -> Schema {
    let settings = SchemaSettings::draft07();
    let mut reading = settings.clone().for_deserialize().into_generator();
    let mut writing = settings.for_serialize().into_generator();
    let requests = ALL
        .iter()
        .map(|route| (route.name, (route.request_schema)(&mut reading)));
    let requests = object_with(requests.collect());
    let results = ALL
        .iter()
        .map(|route| (route.name, (route.result_schema)(&mut writing)));
    let results = object_with(results.collect());

    let mut schema = object_with(BTreeMap::from([
        ("requests", requests),
        ("results", results),
        ("noted", writing.subschema_for::<Noted>()),
        ("refusal", writing.subschema_for::<Error>()),
    ]));
    let mut definitions = reading.take_definitions(true);
    definitions.extend(writing.take_definitions(true));
    schema.insert("title".to_owned(), "Routes".into());
    schema.insert("definitions".to_owned(), definitions.into());
    schema
}

fn object_with(properties: BTreeMap<&str, Schema>) -> Schema {
    let required: Vec<&str> = properties.keys().copied().collect();
    json_schema!({ "type": "object", "properties": properties, "required": required })
}
