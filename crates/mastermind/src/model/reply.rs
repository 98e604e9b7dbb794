//! What a guess earns, in each of the ways of replying.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::model::code::MAX_PEGS;

/// The way in which a game answers a guess.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Replies {
    /// The pegs in place, and the further pegs of a right colour.
    #[default]
    BlackWhite,
    /// The pegs in place, and nothing more.
    Black,
    /// For each peg G (in place), Y (elsewhere) or B (absent), as in Wordle.
    Slots,
}

/// What one peg of a guess earns, under [`Replies::Slots`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `B`: the secret has no more of this colour.
    Absent = 1,
    /// `Y`: the secret has it elsewhere. Spare matches go to the leftmost pegs first.
    Elsewhere = 2,
    /// `G`: the secret has it here.
    InPlace = 3,
}

impl Mark {
    const ALL: [Self; 3] = [Self::Absent, Self::Elsewhere, Self::InPlace];

    /// `B`, `Y` or `G`.
    pub fn letter(self) -> char {
        match self {
            Self::Absent => 'B',
            Self::Elsewhere => 'Y',
            Self::InPlace => 'G',
        }
    }

    fn of_letter(letter: char) -> Option<Self> {
        let is_it = |mark: &Self| mark.letter().eq_ignore_ascii_case(&letter);
        Self::ALL.into_iter().find(is_it)
    }
}

/// What a guess earns. It prints, and serializes, as `1-2` for black and white, as `1` for black alone, and as
/// `GYBBY` for slots.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Reply {
    pub(crate) black: u8,
    pub(crate) white: u8,
    /// Two bits for each peg's mark, the first peg highest. So no marks make either of the two constants below.
    marks: u16,
}

const BLACK_AND_WHITE: u16 = 0;
const BLACK_ALONE: u16 = 1;

/// Text or numbers that make no reply.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum ReplyError {
    #[error("a reply is two numbers, black then white, such as 1-2")]
    Syntax,
    #[error("black and white add up to more than the {0} pegs")]
    TooMany(usize),
    #[error("with all pegs but one in place, the last cannot be in a wrong place")]
    LoneWhite,
    #[error("a reply in this game is one number: how many of the pegs are in place")]
    BlackAlone,
    #[error(
        "a reply in this game is {0} letters: G for in place, Y for elsewhere and B for absent"
    )]
    Slots(usize),
}

impl Reply {
    pub(crate) const NOTHING: Self = Self::counting(0, 0);

    pub(crate) const fn counting(black: u8, white: u8) -> Self {
        Self {
            black,
            white,
            marks: BLACK_AND_WHITE,
        }
    }

    pub(crate) const fn black_alone(black: u8) -> Self {
        Self {
            black,
            white: 0,
            marks: BLACK_ALONE,
        }
    }

    /// There must be from one to `MAX_PEGS` marks.
    pub(crate) fn marking(marks: &[Mark]) -> Self {
        let mut reply = Self::NOTHING;
        for (peg, &mark) in marks.iter().enumerate() {
            reply.black += u8::from(mark == Mark::InPlace);
            reply.white += u8::from(mark == Mark::Elsewhere);
            reply.marks |= (mark as u16) << Self::shift(peg);
        }
        reply
    }

    fn shift(peg: usize) -> usize {
        2 * (MAX_PEGS - 1 - peg)
    }

    /// The way of replying that it belongs to.
    pub fn kind(self) -> Replies {
        match self.marks {
            BLACK_AND_WHITE => Replies::BlackWhite,
            BLACK_ALONE => Replies::Black,
            _ => Replies::Slots,
        }
    }

    /// The pegs of the right colour in the right place.
    pub fn black(self) -> usize {
        self.black.into()
    }

    /// The further pegs of a right colour in a wrong place. A reply of black alone has none.
    pub fn white(self) -> usize {
        self.white.into()
    }

    /// The mark of each peg. Only a reply by slots has any.
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        let bits = move |peg| (self.marks >> Self::shift(peg)) & 3;
        (0..MAX_PEGS)
            .map_while(move |peg| Mark::ALL.into_iter().find(|&mark| mark as u16 == bits(peg)))
    }
}

impl Replies {
    pub(crate) fn win(self, pegs: usize) -> Reply {
        match self {
            Self::BlackWhite => Reply::counting(pegs as u8, 0),
            Self::Black => Reply::black_alone(pegs as u8),
            Self::Slots => Reply::marking(&[Mark::InPlace; MAX_PEGS][..pegs]),
        }
    }

    /// As much of a reply by slots as this way of replying tells.
    #[inline]
    pub(crate) fn telling(self, marked: Reply) -> Reply {
        match self {
            Self::BlackWhite => Reply::counting(marked.black, marked.white),
            Self::Black => Reply::black_alone(marked.black),
            Self::Slots => marked,
        }
    }

    pub(crate) fn of_counts(
        self,
        pegs: usize,
        black: usize,
        white: usize,
    ) -> Result<Reply, ReplyError> {
        match self {
            Self::Slots => Err(ReplyError::Slots(pegs)),
            Self::Black if white > 0 || black > pegs => Err(ReplyError::BlackAlone),
            Self::Black => Ok(Reply::black_alone(black as u8)),
            Self::BlackWhite => {
                check_counts(pegs, black, white).map(|()| Reply::counting(black as u8, white as u8))
            }
        }
    }

    pub(crate) fn of_marks(self, pegs: usize, marks: &[Mark]) -> Result<Reply, ReplyError> {
        if self != Self::Slots || marks.len() != pegs {
            return Err(self.syntax_error(pegs));
        }
        let reply = Reply::marking(marks);
        check_counts(pegs, reply.black(), reply.white())?;
        Ok(reply)
    }

    /// Whether a game of so many pegs has this reply.
    pub(crate) fn has(self, pegs: usize, reply: Reply) -> bool {
        let has_every_mark = self != Self::Slots || reply.marks().count() == pegs;
        reply.kind() == self
            && has_every_mark
            && check_counts(pegs, reply.black(), reply.white()).is_ok()
    }

    pub(crate) fn parse(self, pegs: usize, text: &str) -> Result<Reply, ReplyError> {
        let text = text.trim();
        let malformed = || self.syntax_error(pegs);
        if self == Self::Slots {
            let marks: Option<Vec<Mark>> = text.chars().map(Mark::of_letter).collect();
            return self.of_marks(pegs, &marks.ok_or_else(malformed)?);
        }
        let numbers = text
            .split_once(['-', ','])
            .or_else(|| text.split_once([' ', '\t']));
        let (black, white) = match numbers {
            Some(numbers) => numbers,
            None if self == Self::Black => (text, "0"),
            None => return Err(malformed()),
        };
        let number = |text: &str| text.trim().parse().map_err(|_| malformed());
        self.of_counts(pegs, number(black)?, number(white)?)
    }

    fn syntax_error(self, pegs: usize) -> ReplyError {
        match self {
            Self::BlackWhite => ReplyError::Syntax,
            Self::Black => ReplyError::BlackAlone,
            Self::Slots => ReplyError::Slots(pegs),
        }
    }
}

fn check_counts(pegs: usize, black: usize, white: usize) -> Result<(), ReplyError> {
    let shared = black.saturating_add(white);
    if shared > pegs {
        return Err(ReplyError::TooMany(pegs));
    }
    if shared == pegs && white == 1 {
        return Err(ReplyError::LoneWhite);
    }
    Ok(())
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            Replies::BlackWhite => write!(f, "{}-{}", self.black, self.white),
            Replies::Black => write!(f, "{}", self.black),
            Replies::Slots => self
                .marks()
                .try_for_each(|mark| write!(f, "{}", mark.letter())),
        }
    }
}

/// Reads a reply of any game. [`Rules::parse_reply`](crate::Rules::parse_reply) holds it to one.
impl FromStr for Reply {
    type Err = ReplyError;

    fn from_str(text: &str) -> Result<Self, ReplyError> {
        let text = text.trim();
        let length = text.chars().count();
        if (2..=MAX_PEGS).contains(&length)
            && text.chars().all(|letter| Mark::of_letter(letter).is_some())
        {
            Replies::Slots.parse(length, text)
        } else if length == 1 {
            Replies::Black.parse(MAX_PEGS, text)
        } else {
            Replies::BlackWhite.parse(MAX_PEGS, text)
        }
    }
}
