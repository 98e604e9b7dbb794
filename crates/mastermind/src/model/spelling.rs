//! How the colours are written: each as one character, and perhaps by a name too.
//!
//! Named colours get a letter each, so that a code can always be written short:
//!
//! ```text
//! red,green,blue,black      red red black green
//! R   G     B    K          RRKG
//! ```

use std::collections::BTreeSet;

use crate::model::code::{Code, MAX_PEGS};
use crate::model::error::{CodeError, RulesError};
use crate::model::letters::{Casing, composed, is_invisible, is_joiner};
use crate::model::space::Space;

const USUAL_SYMBOLS: &str = "0123456789ABCDEF";
/// What may stand between the names in a code.
const NAME_SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Spelling {
    symbols: Vec<char>,
    /// Empty, or one for each symbol.
    names: Vec<String>,
}

impl Spelling {
    /// `1` up for nine colours or fewer, otherwise `0` to `9` and then `A` up. There must be no more than 16.
    pub fn usual(colors: usize) -> Self {
        let skipped = usize::from(colors < 10);
        Self::of_symbols(USUAL_SYMBOLS.chars().skip(skipped).take(colors).collect())
    }

    fn of_symbols(symbols: Vec<char>) -> Self {
        let names = Vec::new();
        Self { symbols, names }
    }

    /// Reads `RGB`, `R,G,B` or `red,green,blue`. With one character for each of the `colors`, the text is taken
    /// literally, and so a comma can be a symbol.
    pub fn parse(text: &str, colors: Option<usize>) -> Result<Self, RulesError> {
        if colors == Some(text.chars().count()) {
            return Self::checked(text.chars().collect(), colors);
        }
        let names: Vec<&str> = text.split(',').map(str::trim).collect();
        if names.len() == 1 || names.contains(&"") {
            return Self::checked(composed(text).chars().collect(), colors);
        }
        let letters = Vec::from_iter(names.iter().map(|name| composed(name)));
        if letters.iter().all(|letter| letter.chars().count() == 1) {
            return Self::checked(letters.concat().chars().collect(), colors);
        }
        Self::of_names(&names, colors)
    }

    fn checked(symbols: Vec<char>, colors: Option<usize>) -> Result<Self, RulesError> {
        check_count(symbols.len(), colors)?;
        for (index, &symbol) in symbols.iter().enumerate() {
            if is_invisible(symbol) {
                return Err(RulesError::InvisibleSymbol(symbol));
            }
            if symbols[..index].contains(&symbol) {
                return Err(RulesError::RepeatedSymbol(symbol));
            }
        }
        Ok(Self::of_symbols(symbols))
    }

    fn of_names(names: &[&str], colors: Option<usize>) -> Result<Self, RulesError> {
        check_count(names.len(), colors)?;
        for (index, name) in names.iter().enumerate() {
            if name.contains(NAME_SEPARATORS) {
                return Err(RulesError::SplitName(name.to_string()));
            }
            let is_hidden =
                |&(at, c): &(usize, char)| is_invisible(c) && (at == 0 || !is_joiner(c));
            if let Some((_, hidden)) = name.char_indices().find(is_hidden) {
                return Err(RulesError::InvisibleSymbol(hidden));
            }
            if names[..index]
                .iter()
                .any(|earlier| earlier.to_lowercase() == name.to_lowercase())
            {
                return Err(RulesError::RepeatedName(name.to_string()));
            }
        }
        Ok(Self {
            symbols: letters_for(names),
            names: names.iter().map(|name| name.to_string()).collect(),
        })
    }

    /// The letters that some words use, in order. One that they have in several forms counts once, in lower case.
    pub fn of_words<'a>(words: impl Iterator<Item = &'a String>) -> Self {
        let mut letters = BTreeSet::new();
        for word in words {
            letters.extend(composed(word).chars().filter(|&c| !is_invisible(c)));
        }
        let casing = Casing::of(letters.iter().copied());
        let mut symbols = Vec::from_iter(letters);
        symbols.sort_by_key(|&symbol| (casing.fold(symbol), symbol != casing.fold(symbol)));
        symbols.dedup_by_key(|symbol| casing.fold(*symbol));
        // A game has two colours, even if its words do not.
        match symbols[..] {
            [] => symbols.extend(['y', 'z']),
            [only] => symbols.push(if casing.fold(only) == 'z' { 'y' } else { 'z' }),
            _ => {}
        }
        Self::of_symbols(symbols)
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What `parse` reads back.
    pub fn to_text(&self) -> String {
        if self.names.is_empty() {
            self.symbols.iter().collect()
        } else {
            self.names.join(",")
        }
    }

    pub fn spell(&self, code: Code) -> String {
        if self.names.is_empty() {
            return self.spell_short(code);
        }
        let name = |color: u8| {
            self.names
                .get(usize::from(color))
                .map_or("\u{fffd}", String::as_str)
        };
        Vec::from_iter(code.colors().map(name)).join(" ")
    }

    pub fn spell_short(&self, code: Code) -> String {
        let symbol = |color: u8| self.symbols.get(usize::from(color)).copied();
        code.colors()
            .map(|color| symbol(color).unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    }

    /// How many pegs some text has, whether or not they are known.
    pub fn pegs_in(&self, text: &str) -> usize {
        match self.words_in(text) {
            Some(words) => words.len(),
            None => composed(text).chars().count(),
        }
    }

    /// An accent may be a symbol of its own, so it is joined to its letter only if the text is no code without that.
    pub fn read(&self, space: Space, text: &str) -> Result<Code, CodeError> {
        self.read_as_written(space, text)
            .or_else(|_| self.read_as_written(space, &composed(text)))
    }

    fn read_as_written(&self, space: Space, text: &str) -> Result<Code, CodeError> {
        let Some(words) = self.words_in(text) else {
            let read = |(peg, symbol)| Ok((self.color_of(peg, symbol)?, symbol));
            return assemble(space, text.chars().enumerate().map(read));
        };
        let read = |(peg, word)| {
            let color = self.color_named(peg, word)?;
            Ok((color, self.symbols[usize::from(color)]))
        };
        assemble(space, words.into_iter().enumerate().map(read))
    }

    /// `None` unless the text is several names.
    fn words_in<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        if self.names.is_empty() || !text.contains(NAME_SEPARATORS) {
            return None;
        }
        Some(
            text.split(NAME_SEPARATORS)
                .filter(|word| !word.is_empty())
                .collect(),
        )
    }

    /// The colour of a symbol, or else of the same letter in another form.
    pub fn color_for(&self, symbol: char) -> Option<u8> {
        let symbols = || self.symbols.iter().copied();
        let color = symbols().position(|known| known == symbol).or_else(|| {
            let casing = Casing::of(symbols().chain([symbol]));
            symbols().position(|known| casing.fold(known) == casing.fold(symbol))
        })?;
        Some(color as u8)
    }

    fn color_of(&self, peg: usize, symbol: char) -> Result<u8, CodeError> {
        self.color_for(symbol).ok_or_else(|| CodeError::Symbol {
            peg,
            symbol,
            symbols: self.symbols.iter().collect(),
        })
    }

    /// A whole name, or else a beginning that only one name has, or else a letter that begins none.
    fn color_named(&self, peg: usize, word: &str) -> Result<u8, CodeError> {
        let lower = composed(word).to_lowercase();
        let names = || self.names.iter().map(|name| composed(name).to_lowercase());
        if let Some(color) = names().position(|name| name == lower) {
            return Ok(color as u8);
        }
        let begun: Vec<usize> = (0..)
            .zip(names())
            .filter(|(_, name)| name.starts_with(&lower))
            .map(|(color, _)| color)
            .collect();
        let by_letter = word
            .parse()
            .ok()
            .and_then(|letter| self.color_of(peg, letter).ok());
        match (&begun[..], by_letter) {
            ([color], _) => Ok(*color as u8),
            ([], Some(color)) => Ok(color),
            ([], None) => Err(CodeError::Name {
                peg,
                word: word.to_owned(),
                names: self.names.join(", "),
            }),
            (several, _) => Err(CodeError::AmbiguousName {
                peg,
                word: word.to_owned(),
                names: Vec::from_iter(several.iter().map(|&color| self.names[color].as_str()))
                    .join(" or "),
            }),
        }
    }
}

/// Each colour comes with the symbol that stands for it in a message.
fn assemble(
    space: Space,
    read_colors: impl Iterator<Item = Result<(u8, char), CodeError>>,
) -> Result<Code, CodeError> {
    let pegs = space.pegs;
    let mut colors = [0; MAX_PEGS];
    let mut found = 0;
    for (peg, color) in read_colors.enumerate() {
        let (color, symbol) = color?;
        if peg < pegs {
            if !space.repeats && colors[..peg].contains(&color) {
                return Err(CodeError::Repeat { peg, symbol });
            }
            colors[peg] = color;
        }
        found += 1;
    }
    if found != pegs {
        return Err(CodeError::Length { pegs, found });
    }
    Ok(Code::from_colors(colors[..pegs].iter().copied()))
}

fn check_count(symbols: usize, colors: Option<usize>) -> Result<(), RulesError> {
    match colors {
        Some(colors) if colors != symbols => Err(RulesError::SymbolCount { colors, symbols }),
        _ => Ok(()),
    }
}

/// Each name's initial, if no earlier name has it. The others take their last free letter, as printers do with K for
/// black, or failing that any free character.
fn letters_for(names: &[&str]) -> Vec<char> {
    let upper = |c: char| c.to_uppercase().next().unwrap_or(c);
    let mut letters: Vec<Option<char>> = Vec::new();
    for name in names {
        let initial = name.chars().next().map(upper);
        letters.push(initial.filter(|_| !letters.contains(&initial)));
    }
    for (index, name) in names.iter().enumerate() {
        if letters[index].is_none() {
            let spare = ('A'..).filter(|c| c.is_alphabetic() && !c.is_lowercase());
            let own = name.chars().rev().filter(|&c| !is_invisible(c));
            let mut choices = own.map(upper).chain(spare);
            letters[index] = choices.find(|&letter| !letters.contains(&Some(letter)));
        }
    }
    letters.into_iter().flatten().collect()
}
