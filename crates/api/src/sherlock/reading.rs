//! An instance as it arrives: held for a plan, or solved on the way and forgotten.

use enigmi_formats::sherlock::{EveningList, Header, Instance, InstanceStream};
use enigmi_sherlock::{Curve, CurveBuilder, Evenings, Instants, Letters};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::input::{Blocks, Input};

pub(super) const ROLE: &str = "the evenings";
const BLOCK_BYTES: u64 = 1 << 20;
const MOST_INSTANTS_HELD: usize = 1 << 30;
const MOST_INSTANTS_ON_PAGE: usize = 250_000;
const MOST_EVENINGS_ON_PAGE: usize = 2000;

pub(super) fn check_page_size(evenings: usize, instants: usize, context: &Context) -> Result {
    context.within_page_limit(evenings, MOST_EVENINGS_ON_PAGE, "evenings")?;
    context.within_page_limit(instants, MOST_INSTANTS_ON_PAGE, "instants")
}

/// Evenings that a program holds already. They may differ in length, and bring no budget.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Held {
    /// In order.
    pub evenings: Evenings,
    /// What to show them in.
    pub letters: Letters,
}

impl From<EveningList> for Held {
    fn from(list: EveningList) -> Self {
        let (evenings, letters) = list.finish();
        Self { evenings, letters }
    }
}

/// The evenings of a request, and the budget that its text states.
pub(super) fn hold_either(
    text: Input,
    held: Option<Held>,
    context: &Context,
) -> Result<(Held, Option<u64>)> {
    if let Some(held) = held {
        return Ok((held, None));
    }
    let (instance, letters) = hold(text, context)?;
    let evenings = instance.evenings;
    Ok((Held { evenings, letters }, Some(instance.budget)))
}

/// The curve of a request's evenings, and the budget that its text states.
pub(super) fn solve_either(
    text: Input,
    held: Option<Held>,
    context: &Context,
) -> Result<(Curve, Option<u64>)> {
    let Some(held) = held else {
        return solve(text, context).map(|(curve, stated)| (curve, Some(stated)));
    };
    let curve = Curve::try_of(&held.evenings, context.begin("Solving"))?;
    Ok((curve, None))
}

/// The whole instance, and the letters that it is written in.
pub(super) fn hold(text: Input, context: &Context) -> Result<(Instance, Letters)> {
    let mut arrival = Arrival::open(text, context)?;
    let mut instants = Instants::new();
    while !arrival.is_over {
        arrival.read_block(&mut instants)?;
        if instants.len() > MOST_INSTANTS_HELD {
            return Err(Error::too_large(format!(
                "a plan takes {MOST_INSTANTS_HELD} instants at most; the optimum and the curve take any number"
            )));
        }
    }
    let (header, letters) = arrival.stream.finish()?;
    check_page_size(header.count.get() as usize, instants.len(), context)?;
    Ok((Instance::new(header, instants), letters))
}

/// The curve of an instance, and its budget. One thread reads a block while another solves the one before.
fn solve(text: Input, context: &Context) -> Result<(Curve, u64)> {
    let mut arrival = Arrival::open(text, context)?;
    let mut ready = Instants::new();
    let header = arrival.read_header(&mut ready)?;
    let job = context.begin("Solving");
    job.expect(header.count.get().saturating_mul(header.length.get()));

    let mut builder = CurveBuilder::new(header.length);
    let mut next = Instants::new();
    while !arrival.is_over {
        next.clear();
        let (read, solved) = rayon::join(
            || arrival.read_block(&mut next),
            || builder.add(&ready, job),
        );
        read?;
        solved?;
        std::mem::swap(&mut ready, &mut next);
    }
    arrival.stream.finish()?;
    builder.add(&ready, job)?;
    Ok((builder.finish(job)?, header.budget))
}

struct Arrival<'a> {
    next_block: Blocks,
    stream: InstanceStream,
    is_over: bool,
    context: &'a Context,
}

impl<'a> Arrival<'a> {
    fn open(text: Input, context: &'a Context) -> Result<Self> {
        Ok(Self {
            stream: InstanceStream::new(text.name(ROLE)),
            next_block: text.into_blocks(ROLE, BLOCK_BYTES)?,
            is_over: false,
            context,
        })
    }

    fn read_block(&mut self, instants: &mut Instants) -> Result {
        let block;
        (block, self.is_over) = (self.next_block)()?;
        let outcome = self.stream.read(block, self.is_over, instants);
        for note in self.stream.take_notes() {
            self.context.note(note);
        }
        outcome?;
        if !self.is_over {
            self.context.job().check()?;
        }
        Ok(())
    }

    /// Reads up to the end of the block that has it.
    fn read_header(&mut self, instants: &mut Instants) -> Result<Header> {
        loop {
            self.read_block(instants)?;
            match self.stream.header() {
                Some(header) => return Ok(header),
                None if self.is_over => return Ok(self.stream.finish()?.0),
                None => {}
            }
        }
    }
}
