//! Arithmetic with nimbers below 2^64.

use enigmi_flip::Nimber;
use enigmi_formats::flip::map_pairs;

use crate::prelude::*;

const LARGEST_TABLE: usize = 1024;
const PAIRS: Role = Role {
    name: "the pairs",
    limit_mib: limit::PAIRS,
};

/// Asks for one nimber.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NimRequest {
    /// The XOR of them all.
    Sum(Vec<Nimber>),
    /// The product of them all.
    Product(Vec<Nimber>),
    /// The nimber whose product with the second is the first.
    Quotient(Nimber, Nimber),
    /// The nimber whose product with this is 1.
    Inverse(Nimber),
    /// The product of so many copies.
    Power(Nimber, u64),
    /// The nimber whose square is this.
    Root(Nimber),
}

/// A nimber.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
pub struct NimResult {
    /// The result.
    pub value: Decimal<Nimber>,
}

impl Operation for NimRequest {
    type Output = NimResult;

    fn work(self, _: &Context) -> Result<NimResult> {
        let value = match self {
            Self::Sum(terms) => terms.into_iter().sum(),
            Self::Product(factors) => factors
                .into_iter()
                .fold(Nimber(1), |product, factor| product * factor),
            Self::Quotient(dividend, divisor) => dividend
                .checked_div(divisor)
                .ok_or_else(|| Error::bad_input("nothing can be divided by 0"))?,
            Self::Inverse(nimber) => nimber
                .inverse()
                .ok_or_else(|| Error::bad_input("0 has no inverse"))?,
            Self::Power(base, exponent) => base.pow(exponent),
            Self::Root(square) => square.sqrt(),
        };
        Ok(NimResult {
            value: Decimal(value),
        })
    }
}

/// What is done with two nimbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PairOperation {
    /// Their XOR.
    Sum,
    /// Their product.
    Product,
    /// The nimber whose product with the second is the first.
    Quotient,
    /// The product of so many copies of the first as the second says.
    Power,
}

impl PairOperation {
    /// The request for one pair.
    pub fn on(self, a: Nimber, b: Nimber) -> NimRequest {
        match self {
            Self::Sum => NimRequest::Sum(vec![a, b]),
            Self::Product => NimRequest::Product(vec![a, b]),
            Self::Quotient => NimRequest::Quotient(a, b),
            Self::Power => NimRequest::Power(a, b.0),
        }
    }
}

/// Asks for one nimber from each pair in a file.
#[derive(Debug)]
pub struct NimPairsRequest {
    /// What is done with each.
    pub operation: PairOperation,
    /// A pair on each line, perhaps under their number.
    pub text: Input,
}

/// Some nimbers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct NimResults {
    /// One for each pair, in order.
    pub values: Vec<Decimal<Nimber>>,
}

impl Operation for NimPairsRequest {
    type Output = NimResults;

    fn work(self, context: &Context) -> Result<NimResults> {
        let apply = |a, b| match self.operation.on(a, b).work(context) {
            Ok(result) => Ok(result.value),
            Err(error) => Err(error.to_string()),
        };
        let values = self
            .text
            .read(PAIRS, context, |source| map_pairs(source, apply))?;
        Ok(NimResults { values })
    }
}

/// The products of the nimbers below a size.
#[derive(Debug, Args, Deserialize, JsonSchema)]
pub struct NimTableRequest {
    /// Rows and columns, up to 1024.
    #[arg(default_value = "16")]
    pub size: Size,
    /// Sums instead of products.
    #[arg(long)]
    #[serde(default)]
    pub add: bool,
}

/// A table of sums or products.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct NimTable {
    /// Rows and columns count from 0.
    pub table: Vec<Vec<u64>>,
}

impl Operation for NimTableRequest {
    type Output = NimTable;

    fn work(self, _: &Context) -> Result<NimTable> {
        let Size(size) = self.size;
        if size > LARGEST_TABLE {
            let cause = format!("a table of {size} is too large: the limit is {LARGEST_TABLE}");
            return Err(Error::too_large(cause).in_field("size"));
        }
        let nimbers = || (0..size as u64).map(Nimber);
        let combine = |a: Nimber, b: Nimber| if self.add { a + b } else { a * b };
        let row = |a| nimbers().map(|b| combine(a, b).0).collect();
        Ok(NimTable {
            table: nimbers().map(row).collect(),
        })
    }
}
