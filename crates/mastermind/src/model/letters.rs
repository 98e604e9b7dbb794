//! Which characters can be symbols, and which of them are one letter.
//!
//! A letter is the same in either case, and Greek's final `ς` is `σ`. Only `I` depends on the language: in English it
//! is the capital of `i`, but in Turkish that of `ı`, while `İ` goes with `i`.

use unicode_normalization::UnicodeNormalization;

/// How capitals pair up with small letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Casing {
    Usual,
    Turkish,
}

impl Casing {
    /// Only the alphabets with Turkish casing have `ı` or `İ`.
    pub fn of(mut letters: impl Iterator<Item = char>) -> Self {
        if letters.any(|letter| matches!(letter, 'ı' | 'İ')) {
            Self::Turkish
        } else {
            Self::Usual
        }
    }

    /// The one form that stands for all forms of a letter.
    pub fn fold(self, letter: char) -> char {
        match letter {
            'I' if self == Self::Turkish => 'ı',
            'ς' => 'σ',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }
}

/// The text with each accent joined to its letter, as most keyboards type it.
pub(super) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Spaces, control codes, Unicode's default ignorable code points, and what stands in for bytes that are not text.
pub(super) fn is_invisible(symbol: char) -> bool {
    let is_ignorable = matches!(
        u32::from(symbol),
        0xAD | 0x34F
            | 0x61C
            | 0x115F..=0x1160
            | 0x17B4..=0x17B5
            | 0x180B..=0x180F
            | 0x200B..=0x200F
            | 0x202A..=0x202E
            | 0x2060..=0x206F
            | 0x3164
            | 0xFE00..=0xFE0F
            | 0xFEFF
            | 0xFFA0
            | 0xFFF0..=0xFFFD
            | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF
    );
    is_ignorable || symbol.is_whitespace() || symbol.is_control()
}

/// The invisible characters that shape their neighbours, and so belong in some names: Persian words, or emoji.
pub(super) fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}')
}
