//! The fruit of long work: its files are claimed before it begins, and rescued if they fail at its end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use enigmi_api::mastermind::{Format, Report};
use enigmi_api::{Context, Error, Input, Kind, Result};

use crate::file::OutputFile;
use crate::keeping::KeepingBest;
use crate::{limit, reading, saving};

/// The files for a strategy and its certificate.
#[derive(Debug)]
pub struct Results {
    strategy: Option<KeepingBest>,
    certificate: Option<KeepingBest>,
}

impl Results {
    /// Neither may be one of the `inputs`, and only the strategy may replace the file that it was made `from`. Only
    /// with `force` may either replace a better one.
    pub fn claim(
        strategy: &Option<PathBuf>,
        certificate: &Option<PathBuf>,
        inputs: &[&Path],
        from: Option<&Path>,
        force: bool,
    ) -> Result<Self> {
        strategy.as_deref().map_or(Ok(()), check_name)?;
        let one_file = || {
            let cause = "the strategy and the certificate need two files";
            Error::new(Kind::Usage, cause).in_field("certificate")
        };
        if certificate.is_some() && certificate == strategy {
            return Err(one_file());
        }
        let inputs = || inputs.iter().copied();
        let others = inputs().chain(from).chain(strategy.as_deref());
        let strategy = OutputFile::optional(strategy, inputs())?;
        let certificate = OutputFile::optional(certificate, others)?;
        match (&strategy, &certificate) {
            (Some(one), Some(other)) if one.clashes_with(other) => Err(one_file()),
            _ => Ok(Self {
                strategy: strategy.map(|file| KeepingBest::new(file, force)),
                certificate: certificate.map(|file| KeepingBest::new(file, force)),
            }),
        }
    }

    /// What the strategy's file holds now, which may be what a killed run of a part has left.
    pub fn earlier(&self) -> Option<Input> {
        let file = self.strategy.as_ref().map(KeepingBest::file);
        let path = file.filter(|file| file.can_be_rewritten())?.path();
        let bytes = reading::load(path, limit::STRATEGY).ok()?;
        Some(Input::named(path.display().to_string(), bytes))
    }

    /// Runs `work`, saving the state of its search now and then, and its strategy whenever that has improved.
    pub fn saving_meanwhile<T>(&mut self, context: &Context, work: impl FnOnce() -> T) -> T {
        let work = || saving::with_state(context, work);
        saving::as_it_goes(self.strategy.as_mut(), context, work)
    }

    /// Has `write` fill each file. Neither's failure may cost the other, and a proof that ends in an error can have a
    /// certificate too.
    pub fn save(
        self,
        outcome: Result<Report>,
        context: &Context,
        mut write: impl FnMut(&mut OutputFile, &str) -> Result,
    ) -> Result<Report> {
        let strategy_saved = match (self.strategy, &outcome) {
            (Some(mut output), Ok(Report { strategy, .. })) => {
                output.save_strategy(strategy, |file| write(file, &strategy.to_json()))
            }
            _ => Ok(()),
        };
        if let Some(mut output) = self.certificate
            && let Some(certificate) = context.take_certificate()
        {
            let text = certificate.to_string();
            output.save_certificate(&text, |file| write(file, &text))?;
        }
        strategy_saved?;
        outcome
    }
}

fn check_name(path: &Path) -> Result {
    match Format::of_file(path) {
        None | Some(Format::Json) => Ok(()),
        Some(format) => {
            let cause = format!(
                "a strategy is saved as JSON, but {} is named as the format {format}",
                path.display()
            );
            let error = Error::new(Kind::Usage, cause).in_field("output");
            Err(error.with_help("save it under another name, and then export that file"))
        }
    }
}

/// Tries to leave contents that could not be written among the temporary files, and has the error say where.
pub fn with_rescue(error: Error, contents: &str) -> Error {
    match rescue(contents) {
        Ok(path) => error.with_help(format_args!("the result is in {} instead", path.display())),
        Err(_) => error,
    }
}

fn rescue(contents: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("enigmi-rescued-")
        .tempfile()?;
    file.write_all(contents.as_bytes())?;
    let (_, path) = file.keep()?;
    Ok(path)
}
