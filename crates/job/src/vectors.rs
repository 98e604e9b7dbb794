//! The sets of vector instructions that this CPU can run.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

/// A set of vector instructions that this CPU is known to have. The default is the widest.
#[derive(Debug, Clone, Copy)]
pub struct Vectors {
    name: &'static str,
    level: Level,
}

/// The name of an instruction set that this CPU does not have.
#[derive(Debug, Clone, thiserror::Error)]
#[error("this CPU runs {}", names().join(", "))]
pub struct UnknownVectors;

fn names() -> Vec<&'static str> {
    let available = Vectors::available();
    available.iter().map(|vectors| vectors.name).collect()
}

impl Vectors {
    /// Every set that this CPU can run, narrowest first.
    pub fn available() -> Vec<Self> {
        let widest = Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [
            ("sse2", widest.as_sse2().map(Level::Sse2)),
            ("sse4.2", widest.as_sse4_2().map(Level::Sse4_2)),
            ("avx2", widest.as_avx2().map(Level::Avx2)),
            ("avx512", widest.as_avx512().map(Level::Avx512)),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [("native", Some(widest))];
        levels
            .into_iter()
            .filter_map(|(name, level)| {
                Some(Self {
                    name,
                    level: level?,
                })
            })
            .collect()
    }

    /// For enigmi's kernels only: its type follows `fearless_simd`.
    #[doc(hidden)]
    pub fn level(self) -> Level {
        self.level
    }
}

impl Default for Vectors {
    fn default() -> Self {
        Self::available().pop().unwrap_or(Self {
            name: "native",
            level: Level::baseline(),
        })
    }
}

impl PartialEq for Vectors {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Vectors {}

impl fmt::Display for Vectors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Vectors {
    type Err = UnknownVectors;

    fn from_str(name: &str) -> Result<Self, UnknownVectors> {
        Self::available()
            .into_iter()
            .find(|vectors| vectors.name.eq_ignore_ascii_case(name))
            .ok_or(UnknownVectors)
    }
}
