//! The tartan product. A coin's value is the nim product of its column's and its row's, so a move changes the
//! position's value by the product of two sums: that of its columns and that of its rows. It wins when that product
//! is the position's value. Each sum across therefore needs exactly one sum down, and few such *pairs* are in range.
//!
//! The work therefore grows with the two sides, and not with the area. Here `+` is the nim sum and `*` the nim product:
//!
//! ```text
//! ruler by ruler, 2 by 2, all white     each side's coins are worth 1 and 2, so its moves have sums 1, 2 and 3
//! value                                 (1 + 2) * (1 + 2) = 3 * 3 = 2
//! pairs                                 1 * 2, 2 * 1 and 3 * 3 are all 2, so three moves win
//! ```

mod blocks;
pub(super) mod count;
pub(super) mod find;
pub(super) mod list;
mod pairs;
pub(super) mod place;
mod sides;
mod values;

pub(super) use count::{MOST_DIVISIONS, MOST_STEPS};
pub(super) use pairs::{DIVISION_STEPS, PRODUCT_STEPS};
pub(super) use values::Tartan;
