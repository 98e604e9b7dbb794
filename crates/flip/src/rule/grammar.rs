//! Rules as text.
//!
//! ```text
//! RULE    = CLAUSE ("+" CLAUSE)*
//! CLAUSE  = NAME
//!         | ("lengths:" | "subtract:") LENGTH ("," LENGTH)*
//!         | ("at-most:" | "exactly:") K [",span:" S]
//!         | "patterns:" PATTERN ("," PATTERN)*
//! LENGTH  = N | N "-" N | N "-" | the name of a family of lengths
//! PATTERN = ("x" | ".")* "x"
//! ```

use std::ops::RangeInclusive;

use super::error::{LONGEST_PATTERN, MOST_COINS, RuleError};
use super::kind::{ANY, Kind, tidy_patterns};
use super::lengths::{Family, Lengths, OPEN};

/// How like a known name a typo must be for that name to be suggested.
const LEAST_LIKENESS: f64 = 0.75;

pub(super) const CATALOGUE: [(&str, &str); 28] = [
    ("squares", "1, 4, 9, ... consecutive coins"),
    ("triangles", "1, 3, 6, ... consecutive coins"),
    ("cubes", "1, 8, 27, ... consecutive coins"),
    ("powers-of-two", "1, 2, 4, ... consecutive coins"),
    ("fibonacci", "1, 2, 3, 5, ... consecutive coins"),
    ("primes", "2, 3, 5, ... consecutive coins"),
    ("odd", "an odd number of consecutive coins"),
    ("even", "an even number of consecutive coins"),
    ("ruler", "any number of consecutive coins"),
    (
        "lengths:1,3-5",
        "consecutive coins of the listed lengths: numbers, ranges, open ranges like 7-, families",
    ),
    ("at-most:4", "up to that many coins, anywhere"),
    ("exactly:4", "just that many coins, anywhere"),
    (
        "at-most:3,span:5",
        "either of those, within that many consecutive positions",
    ),
    ("turtles", "one or two coins"),
    ("twins", "exactly two coins"),
    ("mock-turtles", "up to three coins"),
    ("triplets", "exactly three coins"),
    ("moebius", "up to five coins"),
    ("mogul", "up to seven coins"),
    ("moidores", "up to nine coins"),
    ("motley", "any coins"),
    (
        "grunt",
        "four coins placed symmetrically, the first coin of the line among them",
    ),
    ("sym", "any coins placed symmetrically"),
    ("turnips", "three equally spaced coins"),
    (
        "sympler",
        "any coins placed symmetrically, the first coin of the line among them",
    ),
    (
        "patterns:xx.x,x..x",
        "the coins marked x in one of the patterns",
    ),
    (
        "subtract:1,3,4",
        "a coin and the one at a listed distance before it, or the coin alone if that is position 0",
    ),
    ("twins+cubes", "a move of either rule"),
];

/// The rule as it is printed, and what it means.
pub(super) fn read(text: &str) -> Result<(String, Kind), RuleError> {
    let mut names = Vec::new();
    let mut kinds = Vec::new();
    for clause in clauses(text) {
        let (name, kind) = read_clause(clause)?;
        names.push(name);
        kinds.push(kind);
    }
    Ok((names.join("+"), Kind::union(kinds)))
}

/// Splits at each `+` but the sign of a number.
fn clauses(text: &str) -> Vec<&str> {
    let mut clauses = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices('+') {
        if !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()) {
            clauses.push(&text[start..at]);
            start = at + 1;
        }
    }
    clauses.push(&text[start..]);
    clauses
}

fn read_clause(text: &str) -> Result<(String, Kind), RuleError> {
    let text = text.trim().to_lowercase();
    let (name, arguments) = text.split_once(':').unwrap_or((&text, ""));
    let name = name.trim().replace([' ', '_'], "-");
    let kind = match name.as_str() {
        "lengths" => Kind::Strips(lengths(arguments)?),
        "subtract" => Kind::Subtract(lengths(arguments)?),
        "patterns" => patterns(arguments)?,
        "at-most" => subsets(arguments, |_| 1)?,
        "exactly" => subsets(arguments, |most| most)?,
        "rugs" => return Err(board(name, "ruler")),
        "turning-corners" => return Err(board(name, "twins")),
        _ if text.contains(':') => return Err(unknown(&text, &name)),
        _ => named(&name).ok_or_else(|| unknown(&text, &name))?,
    };
    if arguments.is_empty() {
        return Ok((name, kind));
    }
    let arguments = arguments.replace(char::is_whitespace, "");
    Ok((format!("{name}:{arguments}"), kind))
}

fn named(name: &str) -> Option<Kind> {
    let anywhere = |fewest, most| Kind::Subsets {
        fewest,
        most,
        span: ANY,
    };
    Some(match name {
        "ruler" => Kind::Strips(Lengths::new(Vec::new(), vec![1..=OPEN])),
        "turtles" | "turning-turtles" => anywhere(1, 2),
        "twins" => anywhere(2, 2),
        "mock-turtles" => anywhere(1, 3),
        "triplets" => anywhere(3, 3),
        "moebius" => anywhere(1, 5),
        "mogul" => anywhere(1, 7),
        "moidores" => anywhere(1, 9),
        "motley" => anywhere(1, ANY),
        "grunt" => Kind::Grunt,
        "sym" => Kind::Sym,
        "sympler" => Kind::Sympler,
        "turnips" => Kind::Turnips,
        _ => Kind::Strips(Lengths::new(vec![family(name)?], Vec::new())),
    })
}

fn board(name: String, rule: &'static str) -> RuleError {
    RuleError::Board { name, rule }
}

fn unknown(text: &str, name: &str) -> RuleError {
    let mut suggestion = None;
    let mut best_likeness = LEAST_LIKENESS;
    for (known, _) in CATALOGUE
        .into_iter()
        .filter(|(known, _)| !known.contains('+'))
    {
        let (known_name, _) = known.split_once(':').unwrap_or((known, ""));
        let likeness = strsim::jaro_winkler(name, known_name);
        if likeness > best_likeness {
            suggestion = Some(known);
            best_likeness = likeness;
        }
    }
    RuleError::Unknown {
        name: text.to_owned(),
        suggestion,
    }
}

fn family(name: &str) -> Option<Family> {
    Family::NAMED
        .into_iter()
        .find(|&(known, _)| known == name)
        .map(|(_, family)| family)
}

fn positive(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number > 0)
}

fn lengths(list: &str) -> Result<Lengths, RuleError> {
    let mut families = Vec::new();
    let mut ranges = Vec::new();
    for item in list.split(',').map(str::trim) {
        if let Some(family) = family(item) {
            families.push(family);
        } else if let Some(range) = range(item) {
            ranges.push(range);
        } else {
            return Err(RuleError::Length(item.to_owned()));
        }
    }
    Ok(Lengths::new(families, ranges))
}

fn range(item: &str) -> Option<RangeInclusive<usize>> {
    let ends = item.split_once("..").or(item.split_once('-'));
    let (first, last) = ends.unwrap_or((item, item));
    let first = positive(first)?;
    let last = if last.is_empty() {
        OPEN
    } else {
        positive(last)?
    };
    (first <= last).then_some(first..=last)
}

fn patterns(list: &str) -> Result<Kind, RuleError> {
    let mut patterns = Vec::new();
    for item in list.split(',').map(str::trim) {
        patterns.push(pattern(item).ok_or_else(|| RuleError::Pattern(item.to_owned()))?);
    }
    tidy_patterns(&mut patterns);
    Ok(Kind::Patterns(patterns))
}

/// The middle dot is how the examples of the catalogue are printed.
fn pattern(marks: &str) -> Option<Vec<usize>> {
    let mut distances = Vec::new();
    for (distance, mark) in (1..).zip(marks.strip_suffix('x')?.chars().rev()) {
        match mark {
            _ if distance == LONGEST_PATTERN => return None,
            'x' => distances.push(distance),
            '.' | '·' => {}
            _ => return None,
        }
    }
    Some(distances)
}

/// Reads `K` or `K,span:S`. `fewest_for` gives the fewest coins of a move from the most.
fn subsets(arguments: &str, fewest_for: fn(usize) -> usize) -> Result<Kind, RuleError> {
    let (count, rest) = match arguments.split_once(',') {
        Some((count, rest)) => (count, Some(rest)),
        None => (arguments, None),
    };
    let most = positive(count)
        .filter(|&count| count <= MOST_COINS)
        .ok_or_else(|| RuleError::Coins(count.to_owned()))?;
    let fewest = fewest_for(most);
    let span = match rest {
        Some(text) => span(text, fewest)?,
        None => ANY,
    };
    Ok(Kind::Subsets { fewest, most, span })
}

fn span(text: &str, fewest: usize) -> Result<usize, RuleError> {
    let span = text.trim().strip_prefix("span:").and_then(positive);
    span.filter(|&span| span >= fewest)
        .ok_or_else(|| RuleError::Span(text.to_owned()))
}
