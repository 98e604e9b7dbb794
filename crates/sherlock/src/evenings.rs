//! The input, at one bit an instant.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::pace::Pace;
use crate::{Instants, Persona, Stopped, UnknownLetter};

/// A list of evenings, which may differ in length. As text it is `J`s and `H`s with a `/` between evenings, so no
/// evening prints as one empty evening does. It is serialised as a list of strings, which tells the two apart.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Evenings {
    all: Instants,
    /// Consecutive evenings of one length share an entry, so many short evenings cost no more than one long one.
    shapes: Vec<Shape>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    evenings: usize,
    instants: usize,
}

impl Evenings {
    /// No evenings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Cuts instants into evenings of one length, unless some would be left over.
    pub fn cut(all: Instants, length: usize) -> Option<Self> {
        if all.len().checked_rem(length)? != 0 {
            return None;
        }
        let shape = Shape {
            evenings: all.len() / length,
            instants: length,
        };
        let shapes = Vec::from_iter((!all.is_empty()).then_some(shape));
        Some(Self { all, shapes })
    }

    /// Cuts instants into stretches of so many evenings of so many instants each, if that takes exactly all of them.
    pub fn cut_unevenly(all: Instants, stretches: &[(usize, usize)]) -> Option<Self> {
        let mut cut = Self::new();
        let mut left = all.len();
        for &(evenings, instants) in stretches {
            left = left.checked_sub(evenings.checked_mul(instants)?)?;
            cut.add_shape(Shape { evenings, instants });
        }
        (left == 0).then_some(Self { all, ..cut })
    }

    /// Adds an evening at the end.
    pub fn push(&mut self, evening: impl IntoIterator<Item = Persona>) {
        let start = self.all.len();
        self.all.extend(evening);
        let instants = self.all.len() - start;
        self.add_shape(Shape {
            evenings: 1,
            instants,
        });
    }

    fn add_shape(&mut self, shape: Shape) {
        match self.shapes.last_mut() {
            _ if shape.evenings == 0 => {}
            Some(last) if last.instants == shape.instants => last.evenings += shape.evenings,
            _ => self.shapes.push(shape),
        }
    }

    /// The number of evenings.
    pub fn len(&self) -> usize {
        self.shapes.iter().map(|shape| shape.evenings).sum()
    }

    /// Whether there is no evening.
    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// The number of instants in all evenings together.
    pub fn instants(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn all(&self) -> &Instants {
        &self.all
    }

    /// Each stretch of evenings of one length: its instants, and that length.
    pub(crate) fn stretches(&self) -> impl Iterator<Item = (Range<usize>, usize)> {
        let mut end = 0;
        self.shapes.iter().map(move |shape| {
            let start = end;
            end += shape.evenings * shape.instants;
            (start..end, shape.instants)
        })
    }

    /// The evenings in order.
    pub fn iter(&self) -> impl Iterator<Item = Evening<'_>> {
        let lengths_of = |shape: &Shape| std::iter::repeat_n(shape.instants, shape.evenings);
        let mut end = 0;
        self.shapes
            .iter()
            .flat_map(lengths_of)
            .map(move |instants| {
                let start = end;
                end += instants;
                Evening {
                    all: &self.all,
                    span: start..end,
                }
            })
    }
}

impl<E: IntoIterator<Item = Persona>> FromIterator<E> for Evenings {
    fn from_iter<I: IntoIterator<Item = E>>(list: I) -> Self {
        let mut evenings = Self::new();
        for evening in list {
            evenings.push(evening);
        }
        evenings
    }
}

impl fmt::Display for Evenings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, evening) in self.iter().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            write!(f, "{evening}")?;
        }
        Ok(())
    }
}

impl FromStr for Evenings {
    type Err = UnknownLetter;

    fn from_str(text: &str) -> Result<Self, UnknownLetter> {
        text.split('/').map(Persona::read_all).collect()
    }
}

impl Serialize for Evenings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        for evening in self.iter() {
            list.serialize_element(&evening.to_string())?;
        }
        list.end()
    }
}

impl<'de> Deserialize<'de> for Evenings {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(source)?;
        let evenings: Result<Self, _> = rows.iter().map(|row| Persona::read_all(row)).collect();
        evenings.map_err(serde::de::Error::custom)
    }
}

/// One evening of [`Evenings`].
#[derive(Debug, Clone)]
pub struct Evening<'a> {
    all: &'a Instants,
    span: Range<usize>,
}

impl<'a> Evening<'a> {
    /// The host at each instant.
    pub fn personas(&self) -> impl ExactSizeIterator<Item = Persona> + use<'a> {
        let all = self.all;
        self.span.clone().map(|index| all.at(index))
    }

    /// Calls `visit` with the length of each run of equal instants, in order.
    #[inline]
    pub(crate) fn for_each_run(
        &self,
        pace: &mut Pace<'_>,
        visit: impl FnMut(u64),
    ) -> Result<(), Stopped> {
        let step = |instants| pace.step_to(instants);
        self.all.try_for_each_run(self.span.clone(), step, visit)
    }
}

impl fmt::Display for Evening<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.personas().map(Persona::letter).collect::<String>())
    }
}
