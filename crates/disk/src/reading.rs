//! Reading a file, or a stream that might never end.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use enigmi_api::mastermind::Method;
use enigmi_api::{Error, Kind, Result};
use strum::VariantArray;

/// All of a file, unless it is larger than the limit.
pub fn load(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let open = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        read_at_most(file, size, limit_mib << 20)
    };
    accept(open(), &path.display().to_string(), limit_mib)
}

/// The same for a stream, which messages call by `name`.
pub fn load_from(stream: impl Read, name: &str, limit_mib: u64) -> Result<Vec<u8>> {
    accept(read_at_most(stream, 0, limit_mib << 20), name, limit_mib)
}

fn read_at_most(stream: impl Read, known_size: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    if known_size > limit {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(known_size as usize)?;
    stream.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

fn accept(read: io::Result<Option<Vec<u8>>>, name: &str, limit_mib: u64) -> Result<Vec<u8>> {
    let refuse = |kind, cause: String| Error::new(kind, format!("cannot read {name}: {cause}"));
    match read {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(refuse(
            Kind::TooLarge,
            format!("it is larger than the limit of {limit_mib} MiB"),
        )),
        Err(error) => Err(refuse(Kind::System, error.to_string())),
    }
}

/// The method that some text names, or `None` if it names a file. As that, `-` is standard input.
pub fn method_named(argument: &Path) -> Result<Option<Method>> {
    if let Ok(method) = argument.to_string_lossy().parse() {
        return Ok(Some(method));
    }
    if argument == Path::new("-") || argument.exists() {
        return Ok(None);
    }
    let names: Vec<String> = Method::VARIANTS.iter().map(Method::to_string).collect();
    let cause = format!(
        "{} is neither a file nor the name of a strategy",
        argument.display()
    );
    Err(Error::new(Kind::Usage, cause)
        .in_field("strategy")
        .with_help(format!("the names are {}", names.join(", "))))
}
