//! A file, in any of the ways that Python has one: by its path, open, or as its contents.

use std::fs;
use std::path::PathBuf;

use enigmi_api::{Input, Result as ApiResult};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::{Argument, Arguments};
use crate::failure::Result;

pub enum File {
    At(PathBuf),
    Held { name: String, bytes: Vec<u8> },
}

impl File {
    /// Where only a file can be meant. A string is its path, or with a line end in it its text.
    pub fn of(argument: &Argument<'_>, call: &Arguments<'_>) -> Result<Self> {
        Self::of_expected(argument, call, "a path, an open file or a file's contents")
    }

    /// The same, with other words for what is `expected`.
    pub fn of_expected(
        argument: &Argument<'_>,
        call: &Arguments<'_>,
        expected: &str,
    ) -> Result<Self> {
        match Self::unmistakable(argument, call)? {
            Some(file) => Ok(file),
            None if argument.as_text().is_some() => Self::at(argument, call),
            None => Err(argument.is_not(expected)),
        }
    }

    /// Where a value could be meant too: `None` for a string of one line, and for all else that is no file.
    pub fn unmistakable(argument: &Argument<'_>, call: &Arguments<'_>) -> Result<Option<Self>> {
        let value = &argument.value;
        let held = |bytes| {
            let name = format!("the {}", argument.name);
            Some(Self::Held { name, bytes })
        };
        if let Some(text) = argument.as_text() {
            if !text.contains('\n') {
                return Ok(None);
            }
            return Ok(held(text.into_bytes()));
        }
        if let Ok(bytes) = value.cast::<PyBytes>() {
            return Ok(held(bytes.as_bytes().to_vec()));
        }
        if value.hasattr("__fspath__")? {
            return Self::at(argument, call).map(Some);
        }
        if !value.hasattr("read")? {
            return Ok(None);
        }

        let contents = argument.with(value.call_method0("read")?);
        let bytes = match contents.value.cast::<PyBytes>() {
            Ok(bytes) => bytes.as_bytes().to_vec(),
            Err(_) => contents.text()?.into_bytes(),
        };
        match value
            .getattr("name")
            .and_then(|name| name.extract::<String>())
        {
            Ok(name) => {
                call.paths_read.borrow_mut().push(PathBuf::from(&name));
                Ok(Some(Self::Held { name, bytes }))
            }
            Err(_) => Ok(held(bytes)),
        }
    }

    /// A path that leads nowhere raises what `open` would.
    fn at(argument: &Argument<'_>, call: &Arguments<'_>) -> Result<Self> {
        let path = argument.path()?;
        if let Err(error) = path.metadata() {
            let os = argument.value.py().import("os")?;
            os.call_method1("stat", (path.as_os_str(),))?;
            return Err(PyOSError::new_err(error.to_string()).into());
        }
        call.paths_read.borrow_mut().push(path.clone());
        Ok(Self::At(path))
    }

    pub fn name(&self) -> String {
        match self {
            Self::At(path) => path.display().to_string(),
            Self::Held { name, .. } => name.clone(),
        }
    }

    pub fn load(self, limit_mib: u64) -> ApiResult<Vec<u8>> {
        match self {
            Self::At(path) => enigmi_disk::load(&path, limit_mib),
            Self::Held { bytes, .. } => Ok(bytes),
        }
    }

    /// It is read when the operation asks for it.
    pub fn input(self, limit_mib: u64) -> Input {
        Input::deferred(self.name(), move || self.load(limit_mib))
    }

    /// It is read as the operation goes, and may have any size.
    pub fn stream(self) -> Input {
        let name = self.name();
        match self {
            Self::At(path) => Input::streamed(name, move || Ok(Box::new(fs::File::open(path)?))),
            Self::Held { bytes, .. } => Input::named(name, bytes),
        }
    }
}
