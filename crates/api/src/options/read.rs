//! From a JSON object to a request, with each refusal naming its option.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Error, Result};

/// The schema of a request, with no references in it.
pub fn schema_of<R: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<R>()
}

/// The request with these options. Any that it does not have are passed over, so check them against its schema.
pub fn read<R: DeserializeOwned>(options: &Map<String, Value>) -> Result<R> {
    let failure =
        |options: &Map<String, Value>| R::deserialize(options).err().map(|error| error.to_string());
    serde_path_to_error::deserialize(options).map_err(|error| {
        let cause = error.inner().to_string();
        // Serde loses the path into a flattened group, so we look for the option that the error goes away with.
        let is_at_fault = |name: &&String| {
            let mut others = options.clone();
            others.remove(*name);
            failure(&others).as_ref() != Some(&cause)
        };
        let field = match error.path().iter().next() {
            Some(_) => error.path().to_string(),
            None => options
                .keys()
                .find(is_at_fault)
                .cloned()
                .unwrap_or("request".to_owned()),
        };
        Error::usage(&field, format!("bad {field}: {cause}"))
    })
}
