//! The flags that several commands share.

use std::path::Path;
use std::time::Duration;

use enigmi_api::Result;
use enigmi_api::sherlock::{Conditions, Letters, Sizes};
use enigmi_formats::{number, quantity};

use crate::commands::judging::ToolArgs;

#[derive(clap::Args)]
pub struct ConditionArgs {
    /// Use standard input and output instead of input.txt and output.txt
    #[arg(long)]
    stdio: bool,

    /// Accept only the number and a newline, as diff does; otherwise +81, 081 and spaces pass
    #[arg(long)]
    strict: bool,

    /// The processor time for one case
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration, default_value = "1s")]
    time: Duration,

    /// The memory for one case, with its stack
    #[arg(long, value_name = "SIZE", value_parser = quantity::bytes, default_value = "1GiB")]
    memory: u64,

    #[command(flatten)]
    tools: ToolArgs,
}

impl ConditionArgs {
    /// No program can read what is `hidden`.
    pub fn conditions<'a>(&self, hidden: impl IntoIterator<Item = &'a Path>) -> Result<Conditions> {
        let mut conditions = Conditions::default();
        conditions.stdio = self.stdio;
        conditions.strict = self.strict;
        conditions.tools = self.tools.tools(hidden)?;
        conditions.limits = self.tools.limits(self.memory);
        conditions.limits.time = self.time;
        Ok(conditions)
    }
}

#[derive(clap::Args)]
pub struct SizeArgs {
    /// The most evenings [default: 300]
    #[arg(long, value_name = "N", value_parser = number::size)]
    pub evenings: Option<usize>,

    /// The most instants in each [default: 300]
    #[arg(long, value_name = "M", value_parser = number::size)]
    pub instants: Option<usize>,

    /// The most disguises [default: 1000]
    #[arg(long, value_name = "T", value_parser = number::whole)]
    pub budget: Option<u64>,

    /// The letters of an evening: JH, or 01 as in Luogu P4158
    #[arg(long, value_name = "JH|01", default_value_t)]
    pub letters: Letters,
}

impl SizeArgs {
    pub fn sizes(&self) -> Sizes {
        let course = Sizes::default();
        Sizes::new(
            self.evenings.unwrap_or(course.evenings),
            self.instants.unwrap_or(course.instants),
            self.budget.unwrap_or(course.budget),
        )
    }
}
