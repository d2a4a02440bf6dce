//! Maps each byte of a draft to the crate that it came from.

use crate::crates::{Crate, CrateId, Credit};
use crate::draft::Draft;
use crate::syntax::code::{Files, Origin};
use judge_kit::judges::Edition;
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub crates: &'a [Crate],
    pub files: &'a Files,
}

impl<'a> Sources<'a> {
    pub fn crate_of(&self, origin: Origin) -> &'a Crate {
        &self.crates[self.files.krate(origin).0]
    }

    pub fn ids_in(&self, draft: &Draft) -> BTreeSet<CrateId> {
        draft.code.stretches().map(|(origin, _)| self.files.krate(origin)).collect()
    }

    pub fn crates_in(&self, draft: &Draft) -> Vec<&'a Crate> {
        self.ids_in(draft).into_iter().map(|id| &self.crates[id.0]).collect()
    }

    /// Other people's crates in a draft.
    pub fn credits_in(&self, draft: &Draft) -> Vec<Credit> {
        self.crates_in(draft).into_iter().filter_map(|krate| krate.credit.clone()).collect()
    }

    pub fn cargo_builds_them(&self) -> bool {
        self.crates[CrateId::SOLUTION.0].is_built_by_cargo
    }

    /// Tells whether a byte was written for an edition before this one.
    pub fn is_older(&self, draft: &Draft, offset: usize, edition: Edition) -> bool {
        draft.code.origin(offset).is_some_and(|origin| self.crate_of(origin).edition < edition)
    }
}
