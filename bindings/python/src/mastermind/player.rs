//! A Python function as a player.
//!
//! It is called on the caller's own thread, so a debugger and Ctrl-C work in it as usual.

use enigmi_api::mastermind::{GameRequest, RecordRequest, RulesChoice, Seat, TotalRequest};
use enigmi_api::{Context, Error, Kind, Operation};
use enigmi_formats::mastermind::read_guess;
use enigmi_formats::words::quoted;
use enigmi_mastermind::{Code, Player, Rules, Turn};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::choice;
use super::strategy::{self, Strategy};
use super::{rules, values};
use crate::answer::Answer;
use crate::arguments::{Argument, Arguments};
use crate::failure::{Failure, Result};
use crate::task::Task;
use crate::watch::Watch;

struct Function<'a, 'py> {
    function: Bound<'py, PyAny>,
    rules: Rules,
    watch: &'a mut Watch,
}

impl Player for Function<'_, '_> {
    fn guess(&mut self, turns: &[Turn]) -> Option<Code> {
        self.watch.look(self.function.py());
        if self.watch.is_stopped() {
            return None;
        }
        self.ask(turns).unwrap_or_else(|failure| {
            self.watch.stop(failure.into());
            None
        })
    }
}

impl Function<'_, '_> {
    fn ask(&self, turns: &[Turn]) -> Result<Option<Code>> {
        let py = self.function.py();
        let row = |turn: &Turn| Ok((self.rules.spell(turn.guess), values::reply(py, turn.reply)?));
        let rows: Vec<_> = turns.iter().map(row).collect::<PyResult<_>>()?;
        let rows = PyTuple::new(py, rows)?;
        let value = self.function.call1((&rows,))?;
        if value.is_none() && turns.is_empty() {
            let error = Error::new(Kind::BadInput, "the player gave None for its first guess");
            return Err(error
                .in_field("player")
                .with_help("is a `return` missing?")
                .into());
        }
        if value.is_none() {
            return Ok(None);
        }

        let name = "the player's guess";
        let text = values::code(&Argument { name, value })?;
        let refuse = |cause| {
            let cause = format!("after {rows} the player guessed {}: {cause}", quoted(&text));
            Failure::from(Error::new(Kind::BadInput, cause).in_field("player"))
        };
        read_guess(&self.rules, &text).map(Some).map_err(refuse)
    }
}

/// Seats the player of a call, and has `work` play it.
fn seated(
    call: &Arguments<'_>,
    work: impl FnOnce(Seat<Function<'_, '_>>, &Context) -> enigmi_api::Result<Answer> + 'static,
) -> Result<Task> {
    let player = call.required("player")?;
    if !player.value.is_callable() {
        return Err(player.is_not("a function"));
    }
    let choice = match (rules::chosen(call)?, player.handle::<Strategy>()) {
        (unset, Some(own)) if unset == RulesChoice::default() => own.get().strategy.rules().into(),
        (choice, _) => choice,
    };
    let max_guesses = choice::cap(call)?;
    let function = player.value.unbind();

    Ok(Task::Calling(Box::new(move |py, watch| {
        let context = watch.context.clone();
        let rules = choice.resolve(&context)?;
        let function = Function {
            function: function.into_bound(py),
            rules: rules.clone(),
            watch,
        };
        let mut seat = Seat::new(rules, function);
        seat.max_guesses = max_guesses.map_or(seat.max_guesses, usize::from);
        let answer = work(seat, &context)?;
        // A game that an exception has cut short is no result.
        context.job().check()?;
        Ok(answer)
    })))
}

pub fn play(call: &Arguments<'_>) -> Result<Task> {
    let secret = values::code(&call.required("secret")?)?;
    seated(call, |seat, context| {
        let game = GameRequest::new(seat, secret).run(context)?;
        Answer::drawn(game, |game| Ok(game.to_svg()), context)
    })
}

pub fn total(call: &Arguments<'_>) -> Result<Task> {
    let text = call.optional("secrets", |secrets| values::secrets(secrets, call))?;
    let pad_zeros = call.flag("pad_zeros")?;
    seated(call, move |seat, context| {
        let mut request = TotalRequest::new(seat);
        request.text = text;
        request.pad_zeros = pad_zeros;
        Answer::drawn(
            request.run(context)?,
            |contest| Ok(contest.to_svg()),
            context,
        )
    })
}

pub fn record(call: &Arguments<'_>) -> Result<Task> {
    seated(call, |seat, context| {
        strategy::answer(RecordRequest(seat).run(context)?, context)
    })
}
