//! What every request has in common.

use std::ops::Deref;

use serde::Serialize;

use crate::{Context, Result};

/// Draws a result as SVG.
pub type Draw<T> = fn(&T) -> Result<String>;

/// A request. Start from its `Default`, set the fields that matter, and run it.
pub trait Operation: Sized {
    /// Its result. Fields that the JSON leaves out are for shells that draw or save something.
    type Output: Serialize;

    /// How to draw the result, if it has a picture.
    const PICTURE: Option<Draw<Self::Output>> = None;

    /// The work itself, which [`run`](Operation::run) calls. It refuses what it will refuse before any long work.
    fn work(self, context: &Context) -> Result<Self::Output>;

    /// Whether it takes milliseconds at most, and uses no other thread.
    fn is_brief(&self) -> bool {
        false
    }

    /// Does the work, on rayon's current pool. The outcome or the error has the notes that were left on the way.
    fn run(self, context: &Context) -> Result<Outcome<Self::Output>> {
        let (outcome, notes) = context.collecting_notes(|| self.work(context));
        match outcome {
            Ok(value) => Ok(Outcome { value, notes }),
            Err(error) => Err(error.with_notes(notes)),
        }
    }
}

/// All that an operation made. The fields of its result can be read directly.
#[derive(Debug, Clone, Serialize)]
pub struct Outcome<T> {
    /// The result.
    #[serde(flatten)]
    pub value: T,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
}

impl<T> Deref for Outcome<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
