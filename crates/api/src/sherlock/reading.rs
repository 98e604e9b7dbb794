//! An instance as it arrives: held for a plan, or solved on the way and forgotten.

use std::sync::Arc;

use enigmi_formats::Source;
use enigmi_formats::sherlock::{Header, InstanceStream, Names, read_column};
use enigmi_sherlock::{Curve, CurveBuilder, Evenings, Instants, Job};

use crate::input::{Blocks, Contents};
use crate::prelude::*;

pub(super) const ROLE: Role = Role {
    name: "the evenings",
    limit_mib: limit::NONE,
};

const TABLE: Role = Role {
    name: "the table",
    limit_mib: limit::INSTANCE,
};
const MOST_INSTANTS_HELD: usize = 1 << 30;
const MOST_INSTANTS_ON_PAGE: usize = 250_000;
const MOST_EVENINGS_ON_PAGE: usize = 2000;

pub(super) fn check_page_size(evenings: usize, instants: usize, context: &Context) -> Result {
    context.within_page_limit(evenings, MOST_EVENINGS_ON_PAGE, "evenings")?;
    context.within_page_limit(instants, MOST_INSTANTS_ON_PAGE, "instants")
}

/// The columns of a table that hold one evening.
#[derive(Debug, Default, Args, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Columns {
    /// Read one evening from the column of a CSV file with this heading; it may have any two values.
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    /// Name the instants of a plan by the column with this heading, such as a time.
    #[arg(long, value_name = "NAME", requires = "column")]
    pub label: Option<String>,
}

/// The evenings, their names, and the budget that a file states.
type Held = (Evenings, Names, Option<u64>);

pub(super) fn hold((text, columns): (Input, &Columns), context: &Context) -> Result<Held> {
    if let Some(column) = &columns.column {
        let read = |source: &Source| read_column(source, column, columns.label.as_deref());
        let (evenings, names) = text.read(TABLE, context, read)?;
        check_page_size(1, evenings.instants(), context)?;
        return Ok((evenings, names, None));
    }
    if columns.label.is_some() {
        return Err(Error::usage("label", "labels go with a column of a table")
            .with_help(phrase!("name that with " column)));
    }
    match text.contents {
        Contents::Evenings(evenings, letters) => {
            Ok((Arc::unwrap_or_clone(evenings), letters.into(), None))
        }
        _ => Arrival::open(text, context)?.hold_rest(Instants::new()),
    }
}

/// The curve of an instance, and the budget that a file states.
pub(super) fn solve(
    (text, columns): (Input, &Columns),
    context: &Context,
) -> Result<(Curve, Option<u64>)> {
    let of_held =
        |(evenings, ..): Held| Ok((Curve::try_of(&evenings, context.begin("Solving"))?, None));
    if columns.column.is_some()
        || columns.label.is_some()
        || matches!(text.contents, Contents::Evenings(..))
    {
        return of_held(hold((text, columns), context)?);
    }
    let mut arrival = Arrival::open(text, context)?;
    let mut ready = Instants::new();
    let Some(header) = arrival.read_header(&mut ready)? else {
        return of_held(arrival.hold_rest(ready)?);
    };

    let job = context.begin("Solving");
    job.expect(header.count.get().saturating_mul(header.length.get()));
    let mut builder = CurveBuilder::new(header.length);
    // A join from outside the pool would put this thread to sleep and wake it for each block.
    rayon::scope(|_| arrival.solve_rest(ready, &mut builder, job))?;
    Ok((builder.finish(job)?, Some(header.budget)))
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
            stream: InstanceStream::new(text.name_as(ROLE), context.job().vectors()),
            next_block: text.into_blocks(ROLE, context)?,
            is_over: false,
            context,
        })
    }

    fn read_block(&mut self, instants: &mut Instants) -> Result {
        self.is_over = (self.next_block)(self.stream.unread())?;
        let outcome = self.stream.read(self.is_over, instants);
        for note in self.stream.take_notes() {
            self.context.note(note);
        }
        outcome?;
        if !self.is_over {
            self.context.job().check()?;
        }
        Ok(())
    }

    /// Reads up to the end of the block that has it. A plain signal has none.
    fn read_header(&mut self, instants: &mut Instants) -> Result<Option<Header>> {
        while self.stream.header().is_none() && !self.stream.is_signal() && !self.is_over {
            self.read_block(instants)?;
        }
        Ok(self.stream.header())
    }

    /// Gives the builder the instants so far, and all that is left. One thread reads a block while another solves the
    /// one before.
    fn solve_rest(mut self, mut ready: Instants, builder: &mut CurveBuilder, job: &Job) -> Result {
        let mut next = Instants::new();
        while !self.is_over {
            next.clear();
            let (read, solved) =
                rayon::join(|| self.read_block(&mut next), || builder.add(&ready, job));
            read?;
            solved?;
            std::mem::swap(&mut ready, &mut next);
        }
        self.stream.finish()?;
        Ok(builder.add(&ready, job)?)
    }

    /// Adds all that is left to the instants so far.
    fn hold_rest(mut self, mut instants: Instants) -> Result<Held> {
        while !self.is_over {
            self.read_block(&mut instants)?;
            if instants.len() > MOST_INSTANTS_HELD {
                return Err(Error::too_large(format!(
                    "a plan or a plain signal takes {MOST_INSTANTS_HELD} instants at most; under a line N M T, the \
                    optimum and the curve take any number"
                )));
            }
        }
        let (header, letters) = self.stream.finish()?;
        let length = header.map_or(instants.len(), |header| header.length.get() as usize);
        check_page_size(instants.len() / length, instants.len(), self.context)?;
        let evenings = Evenings::cut(instants, length).unwrap_or_default();
        Ok((evenings, letters.into(), header.map(|header| header.budget)))
    }
}
