//! A game: its secrets, its guesses, its way of replying, and how its codes are spelt.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use enigmi_job::{Job, Stopped};
use serde::{Deserialize, Serialize};

use crate::model::code::Code;
use crate::model::definition::Definition;
use crate::model::error::{CodeError, RulesError, WorkError};
use crate::model::hints::{Breach, Hints};
use crate::model::history::{Conflict, History};
use crate::model::kinds;
use crate::model::pool::{Filter, Pool};
use crate::model::reply::{Mark, Replies, Reply, ReplyError};
use crate::model::space::{ForeignCode, MAX_CODES, Space};
use crate::model::spelling::Spelling;
use crate::model::turn::Turn;
use crate::model::variant::{StatedVariant, Variant};
use crate::model::wording::Wording;

/// A variant of the game. [`new`](Rules::new) makes the usual one, and a [`Variant`] any other.
///
/// Codes and turns that were made under other rules are found by [`check`](Rules::check) and
/// [`check_turns`](Rules::check_turns). No code fits such a turn.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StatedVariant", into = "StatedVariant")]
pub struct Rules(Arc<Definition>);

impl Variant {
    /// The smallest game with its colours, which tells their number and their names without listing any secret.
    pub fn palette(&self) -> Result<Rules, RulesError> {
        Rules::of(&Self {
            pegs: Some(2),
            colors: self.colors,
            symbols: self.symbols.clone(),
            ..Self::default()
        })
    }
}

impl Rules {
    /// The most secrets that a game may have, and the most guesses that the builders go through.
    pub const MAX_CODES: u64 = MAX_CODES;

    /// The game in which colours may repeat. The symbols are `1` up for nine colours or fewer, otherwise `0` to `9`
    /// and then `A` up.
    pub fn new(pegs: usize, colors: usize) -> Result<Self, RulesError> {
        Self::with_repeats(pegs, colors, true)
    }

    /// Without `repeats`, neither secrets nor guesses use a colour twice, as in Bulls and Cows.
    pub fn with_repeats(pegs: usize, colors: usize, repeats: bool) -> Result<Self, RulesError> {
        Self::of(&Variant {
            pegs: Some(pegs),
            colors: Some(colors),
            repeats: Some(repeats),
            ..Variant::default()
        })
    }

    /// Checks a variant, and fills in what it leaves out.
    pub fn of(variant: &Variant) -> Result<Self, RulesError> {
        Ok(Self(Arc::new(Definition::of(variant)?)))
    }

    /// The variant that makes these rules, with nothing left out.
    pub fn variant(&self) -> Variant {
        self.0.variant()
    }

    /// The same game spelt with other symbols, lowest first: `RGB`, or by name `red,green,blue`.
    pub fn with_symbols(mut self, symbols: &str) -> Result<Self, RulesError> {
        let spelling = Spelling::parse(symbols, Some(self.colors()))?;
        let definition = Arc::make_mut(&mut self.0);
        definition.spelling = spelling;
        definition.wording = Wording::default();
        Ok(self)
    }

    #[inline]
    pub(crate) fn space(&self) -> Space {
        self.0.space
    }

    pub(crate) fn secret_pool(&self) -> &Pool {
        &self.0.secrets
    }

    /// Whether version 1 of the strategy file can hold these rules.
    pub fn is_classic(&self) -> bool {
        self.0.is_classic()
    }

    /// The length of a code.
    pub fn pegs(&self) -> usize {
        self.space().pegs
    }

    /// The number of colours.
    pub fn colors(&self) -> usize {
        self.space().colors
    }

    /// Whether a code may use a colour twice.
    pub fn repeats(&self) -> bool {
        self.space().repeats
    }

    /// The way of replying.
    pub fn replies(&self) -> Replies {
        self.space().replies
    }

    /// Whether a guess must [keep to the hints](Rules::check_hints) of the rows before it.
    pub fn is_hard(&self) -> bool {
        self.0.hard
    }

    /// Whether advice takes some words to be likelier than others.
    pub fn is_weighted(&self) -> bool {
        !self.0.odds.words().is_empty()
    }

    /// How likely a word is, beside the others. Without odds, all weigh 1.
    pub fn weight_of(&self, code: Code) -> u32 {
        self.0.odds.weight_of(code)
    }

    /// The game that advice is about: in it, every word with odds can be the secret, however unlikely.
    #[must_use]
    pub fn with_unlikely_words(&self) -> Self {
        match self.0.odds.words().len() as u64 > self.secret_count() {
            true => Self(Arc::new(self.0.widened())),
            false => self.clone(),
        }
    }

    /// The symbol of each colour, lowest first. A named colour has a letter of its name.
    pub fn symbols(&self) -> &[char] {
        self.0.spelling.symbols()
    }

    /// Whether a character is one of the symbols, in either case.
    pub fn has_symbol(&self, symbol: char) -> bool {
        self.0.spelling.color_for(symbol).is_some()
    }

    /// The name of each colour, lowest first, or nothing if they have none.
    pub fn names(&self) -> &[String] {
        self.0.spelling.names()
    }

    /// The number of codes that may be guessed.
    pub fn code_count(&self) -> u64 {
        self.0.guesses.count()
    }

    /// Every code that may be guessed, lowest first.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.0.guesses.codes()
    }

    /// The guess that has `index` guesses below it.
    pub fn nth_code(&self, index: u64) -> Option<Code> {
        self.0.guesses.nth(index)
    }

    /// Whether every well-formed code may be guessed.
    pub fn allows_every_code(&self) -> bool {
        self.0.guesses.is_whole()
    }

    /// Whether the guesses are few enough to go through, as they are unless listed secrets may be guessed at with any
    /// letters. Otherwise the builders choose among the secrets alone, and prove only what is consistent.
    pub fn has_few_guesses(&self) -> bool {
        self.code_count() <= MAX_CODES
    }

    /// The number of codes that the builders choose among: the guesses if they are few enough, or else the secrets.
    pub fn tried_count(&self) -> u64 {
        self.tried_pool().count()
    }

    fn tried_pool(&self) -> &Pool {
        if self.has_few_guesses() {
            &self.0.guesses
        } else {
            &self.0.secrets
        }
    }

    /// The codes that the builders choose among, as far as hard mode allows them after some turns.
    pub(crate) fn tried_after(&self, turns: &[Turn]) -> Vec<Code> {
        self.tried_pool()
            .codes()
            .filter(|&guess| self.check_hints(turns, guess).is_ok())
            .collect()
    }

    /// The conditions on the secret, in order. Listed secrets have none.
    pub fn filters(&self) -> &[Filter] {
        &self.0.filters
    }

    /// Whether the secrets come from a list.
    pub fn lists_secrets(&self) -> bool {
        self.0.lists_secrets()
    }

    /// The number of codes that can be the secret.
    pub fn secret_count(&self) -> u64 {
        self.0.secrets.count()
    }

    /// Every code that can be the secret, lowest first.
    pub fn secrets(&self) -> impl Iterator<Item = Code> {
        self.0.secrets.codes()
    }

    /// The secret that has `index` secrets below it.
    pub fn nth_secret(&self, index: u64) -> Option<Code> {
        self.0.secrets.nth(index)
    }

    /// Whether the code may be guessed in this game. One made by other rules may not.
    pub fn allows(&self, code: Code) -> bool {
        self.check(code).is_ok()
    }

    /// As [`allows`](Rules::allows), with the reason.
    pub fn check(&self, code: Code) -> Result<(), ForeignCode> {
        self.0.guesses.check(code, ForeignCode::NotAllowed)
    }

    /// Fails for a code that cannot be the secret.
    pub fn check_secret(&self, code: Code) -> Result<(), ForeignCode> {
        self.0.secrets.check(code, ForeignCode::NotPossible)
    }

    /// Fails for a reply that no guess of this game can earn, by its form or its counts.
    pub fn check_reply(&self, reply: Reply) -> Result<(), ForeignCode> {
        self.space().check_reply(reply)
    }

    /// In hard mode, fails for a well-formed guess that moves a green of some turn, or drops a letter that it revealed.
    pub fn check_hints(&self, turns: &[Turn], guess: Code) -> Result<(), ForeignCode> {
        if !self.is_hard() {
            return Ok(());
        }
        self.space().check(guess)?;
        let symbol = |color: u8| {
            self.symbols()
                .get(usize::from(color))
                .copied()
                .unwrap_or(char::REPLACEMENT_CHARACTER)
        };
        match turns
            .iter()
            .rev()
            .find_map(|&turn| Hints::of(turn).breach(guess))
        {
            None => Ok(()),
            Some(Breach::Green { peg, color }) => Err(ForeignCode::MovesGreen {
                peg,
                symbol: symbol(color),
            }),
            Some(Breach::Letter { color, times }) => Err(ForeignCode::DropsLetter {
                symbol: symbol(color),
                times,
            }),
        }
    }

    /// Checks every reply, and that every guess is well formed, listed or not, and keeps to hard mode.
    pub fn check_turns(&self, turns: &[Turn]) -> Result<(), ForeignCode> {
        for (row, turn) in turns.iter().enumerate() {
            self.space().check(turn.guess)?;
            self.check_reply(turn.reply)?;
            self.check_hints(&turns[..row], turn.guess)?;
        }
        Ok(())
    }

    /// Reads a code that may be guessed. A letter that is no symbol is also tried in the other case. Named colours
    /// may be written as their letters, or apart as their names or any beginning that only one name has.
    pub fn parse_code(&self, text: &str) -> Result<Code, CodeError> {
        let code = self.parse_any_code(text)?;
        self.check(code).map_err(|_| CodeError::NotAllowed)?;
        Ok(code)
    }

    /// Reads a code that can be the secret.
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        let code = self.parse_any_code(text)?;
        self.check_secret(code)
            .map_err(|_| CodeError::NotPossible)?;
        Ok(code)
    }

    /// Reads a well-formed code, listed or not. A guess that another program took tells as much as any.
    pub fn parse_any_code(&self, text: &str) -> Result<Code, CodeError> {
        self.0.spelling.read(self.space(), text)
    }

    /// The colour of each peg, counted from 0.
    pub fn colors_of(&self, code: Code) -> impl Iterator<Item = usize> + use<> {
        code.colors().map(usize::from)
    }

    /// Writes a code as its list does, or by names if the colours have them. A colour that these rules lack comes out
    /// as U+FFFD.
    pub fn spell(&self, code: Code) -> String {
        let listed = self.0.wording.get(code);
        listed.unwrap_or_else(|| self.0.spelling.spell(code))
    }

    /// Writes a code as one symbol a peg, even if the colours have names.
    pub fn spell_short(&self, code: Code) -> String {
        self.0.spelling.spell_short(code)
    }

    /// Writes turns, each after a space: ` 1122=1-0 1344=0-1`.
    pub(crate) fn spell_turns(&self, turns: &[Turn]) -> String {
        let spell = |turn: &Turn| format!(" {}={}", self.spell(turn.guess), turn.reply);
        turns.iter().map(spell).collect()
    }

    /// The reply with these counts.
    pub fn reply(&self, black: usize, white: usize) -> Result<Reply, ReplyError> {
        self.replies().of_counts(self.pegs(), black, white)
    }

    /// The reply with a mark for each peg.
    pub fn reply_marking(&self, marks: &[Mark]) -> Result<Reply, ReplyError> {
        self.replies().of_marks(self.pegs(), marks)
    }

    /// Reads a reply: `1-2`, `1 2` or `1,2`; for black alone `1`; for slots `GYBBY`.
    pub fn parse_reply(&self, text: &str) -> Result<Reply, ReplyError> {
        self.replies().parse(self.pegs(), text)
    }

    /// The reply that ends a game.
    pub fn win(&self) -> Reply {
        self.space().win()
    }

    /// Scores a guess as a person would: take out the exact pegs, then pair up the colours that are left. The
    /// strategy builders have their own scorers and never use this one.
    ///
    /// Both codes must be well formed, but neither need be listed.
    pub fn score(&self, secret: Code, guess: Code) -> Result<Reply, ForeignCode> {
        self.space().check(secret)?;
        self.space().check(guess)?;
        Ok(self.space().score(secret, guess))
    }

    /// The secrets that give each reply to a guess, but for the win.
    pub fn split(
        &self,
        secrets: &[Code],
        guess: Code,
    ) -> Result<BTreeMap<Reply, Vec<Code>>, ForeignCode> {
        for &code in secrets.iter().chain([&guess]) {
            self.space().check(code)?;
        }
        Ok(self.space().split(secrets, guess))
    }

    /// The secrets that would have earned every reply, lowest first.
    pub fn remaining(&self, turns: &[Turn], job: &Job) -> Result<Vec<Code>, Stopped> {
        self.history(turns).remaining(job)
    }

    /// How many codes are left after each turn.
    pub fn remaining_after_each(&self, turns: &[Turn], job: &Job) -> Result<Vec<usize>, Stopped> {
        self.history(turns).remaining_after_each(job)
    }

    /// The reply that leaves the most codes. It is the win only when no other is possible.
    pub fn most_evasive_reply(
        &self,
        turns: &[Turn],
        guess: Code,
        job: &Job,
    ) -> Result<Reply, WorkError> {
        self.check_turns(turns)?;
        self.space().check(guess)?;
        Ok(self.history(turns).most_evasive_reply(guess, job)?)
    }

    /// `None` if some code fits every turn. A guess from other rules is a conflict by itself.
    ///
    /// ```
    /// use enigmi_mastermind::{Job, Rules, Turn};
    ///
    /// let rules = Rules::new(4, 6)?;
    /// let mut turns = Vec::new();
    /// for (guess, reply) in [("1111", "3-0"), ("3456", "0-0"), ("2222", "2-0")] {
    ///     let guess = rules.parse_code(guess)?;
    ///     let reply = rules.parse_reply(reply)?;
    ///     turns.push(Turn { guess, reply });
    /// }
    /// assert_eq!(rules.conflict(&turns, &Job::new())?.unwrap().rows, [0, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn conflict(&self, turns: &[Turn], job: &Job) -> Result<Option<Conflict>, Stopped> {
        self.history(turns).conflict(job)
    }

    /// Sorts some first guesses by the secrets that each leaves on average.
    pub fn most_promising_first(
        &self,
        guesses: Vec<Code>,
        job: &Job,
    ) -> Result<Vec<Code>, WorkError> {
        let secrets = Vec::from_iter(self.secrets());
        job.expect(guesses.len() as u64);
        let mut weighed = Vec::new();
        for guess in guesses {
            job.check()?;
            let parts = self.split(&secrets, guess)?;
            let squares: u64 = parts.values().map(|part| (part.len() as u64).pow(2)).sum();
            weighed.push((squares, guess));
            job.advance(1);
        }
        weighed.sort_unstable();
        Ok(weighed.into_iter().map(|(_, guess)| guess).collect())
    }

    /// The lowest first guess of each kind, where swaps of colours or pegs that change nothing about the game turn
    /// guesses of one kind into each other. Where the guesses are [too many](Rules::has_few_guesses), of the secrets.
    pub fn kinds_of_opening(&self, job: &Job) -> Result<Vec<Code>, Stopped> {
        kinds::lowest_of_each(self.space(), &self.0.secrets, self.tried_pool(), job)
    }

    fn history<'a>(&'a self, turns: &'a [Turn]) -> History<'a> {
        History::new(self.space(), &self.0.secrets, turns)
    }
}

impl Default for Rules {
    /// The rules of the Mastermind 2000 contest: five digits, which may repeat.
    fn default() -> Self {
        Self::of(&Variant::default()).expect("the contest's rules make a game")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads what [`Display`](fmt::Display) writes, unless the rules have lists. The size may be shortened to `4x6`, and
/// the symbols left out.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::of(&text.parse()?)
    }
}

impl TryFrom<StatedVariant> for Rules {
    type Error = RulesError;

    fn try_from(stated: StatedVariant) -> Result<Self, RulesError> {
        Self::of(&stated.into())
    }
}

impl From<Rules> for StatedVariant {
    fn from(rules: Rules) -> Self {
        Self::of(rules.pegs(), rules.colors(), rules.variant())
    }
}
