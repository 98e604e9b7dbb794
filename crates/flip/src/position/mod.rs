//! Which coins of a board are white.

mod notation;
mod rectangle;
mod segment_tree;
mod slab;
mod sweep;

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::pace::Pace;
use crate::{Error, ParseError, Stopped};
use notation::Written;
pub use rectangle::Rectangle;
pub(crate) use slab::Slab;
use slab::Weight;
use sweep::Sweep;

/// The white coins of a board: drawn in full, or as rectangles for a board too large for that.
///
/// As text, which is also how it is serialised, it is rows of `W` and `B` from the top, or a size and then the
/// columns and rows of each white block.
///
/// ```
/// use enigmi_flip::Position;
///
/// let drawn: Position = "BBW\nWWB".parse()?;
/// let listed: Position = "size 3 2\n3 2\n1-2 1".parse()?;
/// assert_eq!(drawn.row(1, 1..=3), [true, true, false]);
/// assert_eq!(listed.row(1, 1..=3), [true, true, false]);
/// # Ok::<(), enigmi_flip::ParseError>(())
/// ```
#[derive(Debug, Clone, SerializeDisplay, DeserializeFromStr)]
pub struct Position {
    size: (usize, usize),
    whites: Whites,
}

#[derive(Debug, Clone)]
enum Whites {
    All,
    /// Row by row from the bottom.
    Grid(Vec<bool>),
    Rectangles(Sweep),
}

impl Position {
    /// Every coin white.
    pub fn white(width: usize, height: usize) -> Self {
        Self {
            size: (width, height),
            whites: Whites::All,
        }
    }

    /// From a drawing: `true` for white, row by row from the top. The last row must be full.
    pub fn drawn(width: usize, cells: &[bool]) -> Result<Self, Error> {
        if width == 0 || !cells.len().is_multiple_of(width) {
            return Err(Error::OffBoard);
        }
        let rows: Vec<&[bool]> = cells.chunks(width).rev().collect();
        Ok(Self {
            size: (width, rows.len()),
            whites: Whites::Grid(rows.concat()),
        })
    }

    /// White where any of the rectangles lies. They may overlap.
    pub fn from_rectangles(
        width: usize,
        height: usize,
        rectangles: Vec<Rectangle>,
    ) -> Result<Self, Error> {
        // The sweep names the column and the row just past each rectangle.
        let has_room = width.max(height) < usize::MAX;
        let all_fit = rectangles.iter().all(|block| block.fits(width, height));
        if !has_room || !all_fit {
            return Err(Error::OffBoard);
        }
        Ok(Self {
            size: (width, height),
            whites: Whites::Rectangles(Sweep::new(rectangles)),
        })
    }

    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Whether each of some coins of a row is white. Coins off the board are not.
    pub fn row(&self, row: usize, columns: RangeInclusive<usize>) -> Vec<bool> {
        let (width, height) = self.size;
        let on_board = |column: usize| (1..=height).contains(&row) && (1..=width).contains(&column);
        match &self.whites {
            Whites::All => columns.map(on_board).collect(),
            Whites::Grid(cells) => columns
                .map(|column| on_board(column) && cells[(row - 1) * width + column - 1])
                .collect(),
            Whites::Rectangles(sweep) => sweep.row(row, columns),
        }
    }

    /// The column and row of each white coin, from the bottom row up, unless there are more than `most`. Where
    /// rectangles overlap, a coin counts toward that limit once for each.
    pub fn white_coins(&self, most: usize) -> Option<Vec<(usize, usize)>> {
        let (width, height) = self.size;
        let mut coins = Vec::new();
        let mut add = |columns: RangeInclusive<usize>, rows: RangeInclusive<usize>| {
            for row in rows {
                coins.extend(
                    columns
                        .clone()
                        .take(most.saturating_add(1))
                        .map(|column| (column, row)),
                );
                if coins.len() > most {
                    return None;
                }
            }
            Some(())
        };
        match &self.whites {
            _ if width == 0 => {}
            Whites::All => add(1..=width, 1..=height)?,
            Whites::Grid(cells) => {
                for (row, cells) in (1..).zip(cells.chunks(width)) {
                    for columns in white_columns(cells) {
                        add(columns, row..=row)?;
                    }
                }
            }
            Whites::Rectangles(sweep) => {
                for block in sweep.rectangles() {
                    add(block.columns.clone(), block.rows.clone())?;
                }
            }
        }
        coins.sort_unstable_by_key(|&(column, row)| (row, column));
        coins.dedup();
        Some(coins)
    }

    pub(crate) fn is_all_white(&self) -> bool {
        matches!(self.whites, Whites::All)
    }

    /// Roughly the steps of one call of `slabs`.
    pub(crate) fn sweep_cost(&self) -> u64 {
        let (width, height) = self.size;
        let sides = (width + height) as u64;
        match &self.whites {
            Whites::All => sides,
            Whites::Grid(cells) => sides + cells.len() as u64 / 2,
            Whites::Rectangles(sweep) => sides + sweep.cost(),
        }
    }

    /// Visits the slabs from the bottom up. `weight_of` takes a column.
    pub(crate) fn slabs<W: Weight, E: From<Stopped>>(
        &self,
        weight_of: impl Fn(usize) -> W,
        pace: &Pace<'_>,
        mut visit: impl FnMut(Slab<'_, W>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (width, height) = self.size;
        match &self.whites {
            Whites::All => visit(Slab {
                rows: 1..=height,
                weight: slab::weigh(1..width + 1, weight_of, pace)?,
                columns: &|| vec![1..=width],
            }),
            Whites::Grid(cells) => {
                let weights: Vec<W> = (1..=width).map(weight_of).collect();
                for (row, cells) in (1..).zip(cells.chunks(width)) {
                    pace.spend(width)?;
                    visit(Slab {
                        rows: row..=row,
                        weight: white_weight(cells, &weights),
                        columns: &|| white_columns(cells),
                    })?;
                }
                Ok(())
            }
            Whites::Rectangles(sweep) => sweep.slabs(weight_of, pace, visit),
        }
    }

    /// Visits the slabs where no weight is wanted.
    pub(crate) fn bare_slabs<E: From<Stopped>>(
        &self,
        pace: &Pace<'_>,
        visit: impl FnMut(Slab<'_, u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.slabs(|_| 0, pace, visit)
    }
}

#[inline]
fn white_weight<W: Weight>(cells: &[bool], weights: &[W]) -> W {
    let mut total = W::default();
    for (&white, &weight) in cells.iter().zip(weights) {
        // A colour is a toss-up, so it is read without a branch.
        total = total + select_unpredictable(white, weight, W::default());
    }
    total
}

fn white_columns(cells: &[bool]) -> Vec<RangeInclusive<usize>> {
    let whites = (1..).zip(cells).filter(|&(_, &white)| white);
    whites.map(|(column, _)| column..=column).collect()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.size;
        match &self.whites {
            _ if width == 0 || height == 0 => notation::write_list(f, self.size, &[]),
            Whites::All => notation::write_list(f, self.size, &[Rectangle::whole(width, height)]),
            Whites::Grid(cells) => notation::write_drawing(f, width, cells),
            Whites::Rectangles(sweep) => notation::write_list(f, self.size, sweep.rectangles()),
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let position = match notation::read(text)? {
            Written::Drawing { width, cells } => Self::drawn(width, &cells),
            Written::List {
                width,
                height,
                blocks,
            } => {
                // An all-white board is far quicker to count when it is known as one.
                let whole = Rectangle::whole(width, height);
                if whole.fits(width, height) && blocks == [whole] {
                    return Ok(Self::white(width, height));
                }
                Self::from_rectangles(width, height, blocks)
            }
        };
        position.map_err(|_| notation::BAD_BLOCK)
    }
}
