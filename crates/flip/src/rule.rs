//! Which sets of coins a move may turn along one line.

/// A rule for one line: the lengths of the strips that a move may flip.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// 1, 4, 9, ...
    Squares,
    /// 1, 3, 6, ...
    Triangles,
}

impl Rule {
    /// The allowed lengths up to `longest`, shortest first.
    pub(crate) fn lengths(&self, longest: usize) -> Vec<usize> {
        let nth = |k: usize| match self {
            Self::Squares => k * k,
            Self::Triangles => k * (k + 1) / 2,
        };
        (1..).map(nth).take_while(|&length| length <= longest).collect()
    }
}
