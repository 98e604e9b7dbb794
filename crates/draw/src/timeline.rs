//! A plan laid out instant by instant, for a picture or a terminal.

use std::iter::Take;

use enigmi_formats::words::counted;
use enigmi_sherlock::{Evening, Evenings, Persona, Plan, Stints};

/// One evening of a plan.
#[derive(Debug)]
pub struct Timeline<'a> {
    number: usize,
    evening: Evening<'a>,
    stints: Take<Stints<'a>>,
}

/// One instant of a plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instant {
    /// Who the host is.
    pub host: Persona,
    /// The disguise, if there is one.
    pub worn: Option<Persona>,
    /// Whether it has just been put on.
    pub is_fresh: bool,
}

impl<'a> Timeline<'a> {
    /// One for each evening, in order.
    pub fn all(evenings: &'a Evenings, plan: &'a Plan) -> impl Iterator<Item = Self> {
        let mut rest = plan.iter();
        (1..).zip(evenings.iter()).map(move |(number, evening)| {
            let count = rest
                .clone()
                .take_while(|stint| stint.evening == number)
                .count();
            let stints = rest.clone().take(count);
            rest.by_ref().take(count).for_each(drop);
            Self {
                number,
                evening,
                stints,
            }
        })
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The disguises worn, in order.
    pub fn stints(&self) -> Take<Stints<'a>> {
        self.stints.clone()
    }

    /// Each instant, in order.
    pub fn instants(&self) -> impl Iterator<Item = Instant> + use<'a> {
        let mut stints = self.stints().peekable();
        (1..).zip(self.evening.personas()).map(move |(at, host)| {
            stints.next_if(|stint| stint.end < at);
            let stint = stints.peek().filter(|stint| stint.start <= at);
            Instant {
                host,
                worn: stint.map(|stint| stint.disguise),
                is_fresh: stint.is_some_and(|stint| stint.start == at),
            }
        })
    }
}

/// `11 of 12 instants matched with 4 disguises`
pub fn headline(evenings: &Evenings, plan: &Plan) -> String {
    let instants = counted(evenings.instants(), "instant");
    let disguises = counted(plan.iter().len(), "disguise");
    format!("{} of {instants} matched with {disguises}", plan.matched())
}
