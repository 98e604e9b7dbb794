//! Each reader on arbitrary bytes, for the property tests and the fuzz targets. Whatever a reader accepts is put to
//! use, and whatever it refuses must be refused with a place in the file.

use std::num::NonZeroUsize;

use enigmi_flip::{Board, Job, Line, Product, Rule};
use enigmi_mastermind::{Rules, Strategy, Variant};
use enigmi_sherlock::{Curve, Persona, Plan};

use enigmi_formats::sherlock::{Encoding, EveningList};
use enigmi_formats::{ReadError, Source, flip, mastermind, number, quantity, sherlock};

/// A longer side would make each case slow.
const LONGEST_SOLVED_SIDE: usize = 2000;

fn read<T>(bytes: &[u8], reader: impl FnOnce(&Source) -> Result<T, ReadError>) -> Option<T> {
    let source = Source::new("file", bytes);
    let error = match reader(&source) {
        Ok(value) => return Some(value),
        Err(error) => error,
    };
    let lines = source.text().split(['\n', '\r']).count();
    assert!((1..=lines).contains(&error.place.line), "{error}");
    assert!(!error.to_string().contains('\u{1b}'), "{error}");
    None
}

/// A file of secrets, under the usual rules and under awkward symbols.
pub fn secrets(bytes: &[u8]) {
    let awkward = Rules::with_repeats(3, 6, false).and_then(|rules| rules.with_symbols("0#,é=\""));
    for rules in [Rules::default(), awkward.expect("these rules are valid")] {
        for pad_zeros in [false, true] {
            let reader = |source: &Source| mastermind::read_secrets(source, &rules, pad_zeros);
            if let Some(codes) = read(bytes, reader) {
                assert!(!codes.is_empty());
                assert!(codes.into_iter().all(|code| rules.allows(code)));
            }
        }
    }
}

/// A file of rows, under one of the ways of replying, or under named or awkward symbols. Its length chooses which.
pub fn history(bytes: &[u8]) {
    const GAMES: [&str; 5] = [
        "4x6",
        "4x6, black pegs only",
        "4x6, a mark for each slot",
        "4 pegs, 4 colours (red,blue,black,white)",
        "2 pegs, 6 colours (0#,é=-)",
    ];
    let game = GAMES[bytes.len() % GAMES.len()];
    let rules: Rules = game.parse().expect("these rules are valid");
    let turns = read(bytes, |source| mastermind::read_history(source, &rules));
    for turn in turns.unwrap_or_default() {
        let shown = format!("{}={}", rules.spell(turn.guess), turn.reply);
        assert_eq!(mastermind::read_turn(&rules, &shown), Ok(turn));
    }
    _ = mastermind::read_turn_or_reply(&rules, &String::from_utf8_lossy(bytes), None);
}

/// A list of the possible secrets.
pub fn list(bytes: &[u8]) {
    let reader = |source: &Source| Ok(mastermind::read_list(source, false)?.words());
    let Some(words) = read(bytes, reader) else {
        return;
    };
    let variant = Variant {
        possible: Some(words.clone()),
        ..Variant::default()
    };
    if let Ok(rules) = Rules::of(&variant) {
        assert!(words.iter().all(|word| rules.parse_secret(word).is_ok()));
    }
}

/// A Sherlock instance.
pub fn instance(bytes: &[u8]) {
    let Some(instance) = read(bytes, sherlock::read_instance) else {
        return;
    };
    let plan = Plan::best(&instance.evenings, instance.budget);
    let fewest = Curve::of(&instance.evenings).budget_for(plan.matched());
    assert_eq!(fewest, Some(plan.stints().len() as u64));
    let again = read(instance.to_string().as_bytes(), sherlock::read_instance);
    assert_eq!(again, Some(instance));
}

/// Evenings as a string, and as numbers of each width, beside a reading of one instant at a time.
pub fn evenings(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut list = EveningList::default();
    match list.push_text(&text) {
        Ok(()) => {
            let letters = text.chars().filter(char::is_ascii_alphanumeric);
            assert_eq!(list.finish().0.instants(), letters.count());
        }
        Err(stray) => {
            let found = text.chars().nth(stray.index).expect("it is in the text");
            assert!(!stray.expected.pair().contains(&found));
        }
    }
    for width in [1, 2, 4, 8] {
        numbers(bytes, width);
    }
}

/// The digits 0, 1 and 2 become a zero, a one and the other zero, and anything else a stray.
fn numbers(bytes: &[u8], width: usize) {
    let widen = |byte: u8| [vec![0; width - 1], vec![byte]].concat();
    let [zero, one, minus_zero] = [b'0', b'1', b'2'].map(widen);
    let encoding = Encoding::new(&zero, &minus_zero, &one).expect("they have one width");
    let length = NonZeroUsize::MIN.saturating_add(bytes.len() % 7);
    let block_size = 1 + bytes.len() % 150;

    let mut list = EveningList::default();
    let pushed = bytes.chunks(block_size).try_for_each(|block| {
        let numbers = Vec::from_iter(block.iter().copied().flat_map(widen));
        list.push_numbers(&numbers, encoding, length)
    });
    let first_stray = bytes.iter().position(|byte| !b"012".contains(byte));
    let place = first_stray.map(|at| (at / length + 1, at % length + 1));
    assert_eq!(
        pushed.err().map(|stray| (stray.evening, stray.instant)),
        place
    );
    if pushed.is_ok() {
        let persona = |&byte: &u8| match byte {
            b'1' => Persona::Hyde,
            _ => Persona::Jekyll,
        };
        let rows = bytes
            .chunks(length.get())
            .map(|row| row.iter().map(persona));
        let twice_transposed = |list: EveningList| list.transposed()?.transposed();
        if !bytes.is_empty() && bytes.len().is_multiple_of(length.get()) {
            list = twice_transposed(list).expect("the evenings have one length");
        }
        assert_eq!(list.finish().0, rows.collect());
    }
}

/// A board file, and the same as pairs of nimbers.
pub fn board(bytes: &[u8]) {
    read(bytes, |source| flip::map_pairs(source, |a, b| Ok(a * b)));
    let Some(position) = read(bytes, |source| {
        flip::read_board(source, flip::Numbering::default())
    }) else {
        return;
    };
    let (width, height) = position.size();
    if width.max(height) > LONGEST_SOLVED_SIDE {
        return;
    }
    let rule: Rule = "ruler".parse().expect("this rule is in the catalogue");
    let board = Board::new(Product::Tartan, &rule, &rule, position.size(), &Job::new());
    let board = board.expect("the board is small");
    let analysis = board
        .try_analyze(&position, &Job::new())
        .expect("the board was made for it");
    assert_eq!(
        analysis.winning_move(&Job::new()).unwrap().is_some(),
        analysis.value().0 != 0
    );
}

/// A strategy file in any notation, under the rules that it suggests and under given ones.
pub fn strategy(bytes: &[u8]) {
    if let Some(strategy) = read(bytes, mastermind::read_strategy) {
        let again = Strategy::from_json(&strategy.to_json());
        assert_eq!(again.as_ref(), Ok(&strategy));
        _ = strategy.verify();
    }
    let rules = Rules::new(2, 3).expect("these rules are valid");
    let under_rules = |source: &Source| match mastermind::read_strategy_file(source)? {
        mastermind::StrategyFile::Tree(tree) => tree.bind(&rules).map(Some),
        mastermind::StrategyFile::Own(_) => Ok(None),
    };
    if let Some(strategy) = read(bytes, under_rules).flatten() {
        let braces = mastermind::braces(&strategy).expect("digits can be written as letters");
        assert_eq!(
            read(braces.as_bytes(), under_rules).flatten(),
            Some(strategy)
        );
    }
}

/// Everything that is typed on one line: numbers, times, sizes, turns, moves and rules.
pub fn words(bytes: &[u8]) {
    let text = &String::from_utf8_lossy(bytes);
    _ = number::whole(text);
    _ = quantity::duration(text);
    _ = quantity::bytes(text);
    _ = mastermind::read_turn(&Rules::default(), text);
    _ = flip::read_move(text, true, flip::Numbering::default());
    if let Ok(rule) = text.parse::<Rule>() {
        assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
        assert!(Line::new(&rule, rule.limit().min(10), &Job::new()).is_ok());
    }
}
