//! The symmetries of a set of codes, for the other engine. Relabelling colours and reordering pegs keeps the way in
//! which a guess splits a set under every way of replying, as long as every code may be guessed.

use enigmi_job::{Job, Stopped};

use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::symmetry::Symmetry;
use crate::model::certificate::Relabelling;
use crate::model::code::Code;
use crate::model::space::Space;

pub(crate) struct KindFinder(Catalogue);

/// The guesses for one set, sorted into kinds.
pub(crate) struct Kinds(Symmetry);

impl KindFinder {
    pub fn new(space: Space, job: &Job) -> Self {
        Self(Catalogue::new(space, job))
    }

    /// The secrets must come lowest first.
    pub fn kinds(&self, secrets: impl Iterator<Item = Code>) -> Result<Kinds, Stopped> {
        let entries = self.0.entries(secrets)?;
        Symmetry::of(&self.0, &entries).map(Kinds)
    }
}

impl Kinds {
    pub fn relabellings(&self) -> Vec<Relabelling> {
        self.0.relabellings()
    }

    /// The lowest guess that is known to split the set as this one does.
    pub fn lowest(&self, guess: Code) -> Code {
        let packed = Packed::of(guess);
        packed
            .min(self.0.representative(packed))
            .unpack(guess.pegs())
    }
}
