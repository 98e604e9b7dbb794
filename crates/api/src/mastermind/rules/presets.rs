//! The games that people know by name.

use super::choice::RulesChoice;
use crate::prelude::*;

/// Some well-known rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Preset {
    /// One word, to type.
    pub key: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// Pegs in a code.
    pub pegs: usize,
    /// The number of colours.
    pub colors: usize,
    /// Whether a code may use a colour twice.
    pub repeats: bool,
    /// One character for each colour, unless they are digits.
    pub symbols: Option<&'static str>,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Self] = &[
        Self {
            key: "contest",
            name: "The contest (5x10)",
            pegs: 5,
            colors: 10,
            repeats: true,
            symbols: None,
        },
        Self {
            key: "classic",
            name: "Classic (4x6)",
            pegs: 4,
            colors: 6,
            repeats: true,
            symbols: Some("RBGYOP"),
        },
        Self {
            key: "super",
            name: "Super Mastermind (5x8)",
            pegs: 5,
            colors: 8,
            repeats: true,
            symbols: None,
        },
        Self {
            key: "bulls",
            name: "Bulls and Cows",
            pegs: 4,
            colors: 10,
            repeats: false,
            symbols: None,
        },
    ];

    /// The preset with a key or a name, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let is_it = |preset: &Self| {
            let without_size = preset.name.split(" (").next().unwrap_or(preset.name);
            let names = [preset.key, preset.name, without_size];
            names.iter().any(|name| name.eq_ignore_ascii_case(text))
        };
        Self::ALL.iter().copied().find(is_it)
    }

    /// Its rules, for a request.
    pub fn choice(&self) -> RulesChoice {
        RulesChoice {
            pegs: Some(self.pegs),
            colors: Some(self.colors),
            repeats: Some(self.repeats),
            symbols: self.symbols.map(str::to_owned),
            ..RulesChoice::default()
        }
    }
}

/// Asks for the presets.
#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct PresetsRequest {}

/// The games that people know by name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Presets {
    /// The default first.
    pub presets: Vec<Preset>,
}

impl Operation for PresetsRequest {
    type Output = Presets;

    fn work(self, _: &Context) -> Result<Presets> {
        let presets = Preset::ALL.to_vec();
        Ok(Presets { presets })
    }
}
