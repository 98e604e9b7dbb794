//! The symbols that a tree's guesses use, and the alphabet that they may be part of.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use enigmi_mastermind::Rules;

use super::tree::Tree;

/// The ways in which programs number their colours.
const RUNS: [RangeInclusive<char>; 4] = ['1'..='9', '0'..='9', 'A'..='Z', 'a'..='z'];

/// A symbol that is so many times rarer than another is taken for a slip.
const SLIP_RARITY: usize = 100;

/// The pegs of a guess: its words if it has several, and otherwise its characters.
pub fn pegs_of(guess: &str) -> Vec<&str> {
    if guess.contains(char::is_whitespace) {
        guess.split_whitespace().collect()
    } else {
        guess.split_inclusive(|_| true).collect()
    }
}

pub struct Alphabet<'t> {
    /// How often each symbol or name is used.
    uses: BTreeMap<&'t str, usize>,
    /// Whether some guess uses one twice.
    pub has_repeats: bool,
}

impl<'t> Alphabet<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut uses = BTreeMap::new();
        let mut has_repeats = false;
        for step in &tree.steps {
            let mut pegs = pegs_of(&step.guess);
            for &peg in &pegs {
                *uses.entry(peg).or_default() += 1;
            }
            pegs.sort_unstable();
            has_repeats |= pegs.windows(2).any(|pair| pair[0] == pair[1]);
        }
        Self { uses, has_repeats }
    }

    /// A tree uses its colours about equally. A slip that became one more would show only as gaps, far from its place.
    pub fn drop_slips(&mut self) {
        let most = self.uses.values().copied().max().unwrap_or(0);
        self.uses.retain(|_, uses| *uses * SLIP_RARITY > most);
    }

    /// `None` if the colours have names.
    fn characters(&self) -> Option<Vec<char>> {
        self.uses.keys().map(|symbol| symbol.parse().ok()).collect()
    }

    /// The fewest colours that the game can have. Digits that are passed over count too.
    pub fn fewest_colors(&self) -> usize {
        let digits = self
            .characters()
            .filter(|all| all.iter().all(char::is_ascii_digit));
        let span = digits.and_then(|digits| {
            let lowest = (*digits.first()?).min('1');
            Some((lowest..=*digits.last()?).count())
        });
        span.unwrap_or(self.uses.len()).max(2)
    }

    /// The usual symbols for so many colours, or so many of a run, if every guess is spelt with those.
    fn run(&self, colors: usize) -> Option<Vec<char>> {
        let used = self.characters()?;
        let usual = Rules::new(2, colors)
            .ok()
            .map(|rules| rules.symbols().to_vec());
        let runs = RUNS.into_iter().map(|run| Vec::from_iter(run.take(colors)));
        let holds_all =
            |run: &Vec<char>| run.len() == colors && used.iter().all(|symbol| run.contains(symbol));
        // Of eleven colours or more, `A` is the first unless there are digits too.
        let has_digits = used.iter().any(char::is_ascii_digit);
        usual
            .filter(|_| has_digits)
            .into_iter()
            .chain(runs)
            .find(holds_all)
    }

    /// The symbols of a game with so many colours, as `Variant` takes them. If the tree uses too many, the rarest are
    /// left out, so that the error falls on the slip.
    pub fn symbols(&self, colors: usize) -> Option<String> {
        if let Some(run) = self.run(colors) {
            return Some(String::from_iter(run));
        }
        let mut commonest: Vec<&str> = self.uses.keys().copied().collect();
        commonest.sort_by_key(|symbol| Reverse(self.uses[symbol]));
        let mut kept = commonest.get(..colors)?.to_vec();
        kept.sort_unstable();
        let are_names = kept.iter().any(|symbol| symbol.chars().count() > 1);
        Some(kept.join(if are_names { "," } else { "" }))
    }

    /// The run that stands for the colours of these rules in order, if the tree does not use their own symbols.
    pub fn stand_ins(&self, rules: &Rules) -> Option<Vec<char>> {
        let is_known = |&symbol: &char| rules.has_symbol(symbol);
        if self.characters()?.iter().all(is_known) {
            return None;
        }
        self.run(rules.colors())
    }
}
