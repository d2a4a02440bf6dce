//! Repairs a draft that does not compile under the judge's edition, by rustc's own suggestions and
//! by allowing lints. Unlike a rewrite, a repair changes only the bundle, so the comparison checks
//! it.

use super::compiler::Build;
use crate::draft::Draft;
use crate::sources::Sources;
use crate::syntax::code::Edits;
use itertools::Itertools;
use judge_kit::judges::Edition;

/// Each kind of error may hide the next, so repairs take a few rounds.
pub const ROUNDS: usize = 4;

/// The draft with the errors of its `build` repaired. `None` if none of them can be.
pub fn repaired(draft: &Draft, build: &Build, edition: Edition, sources: Sources) -> Option<Draft> {
    let is_old = |offset| sources.is_older(draft, offset, edition);
    let (mut edits, mut done) = (Edits::default(), Vec::new());
    for diagnostic in &build.diagnostics {
        diagnostic.repair(is_old, &mut done, &mut edits);
    }
    // If Cargo built this code, the lint was no error there: it was capped, allowed in `[lints]`,
    // or only a warning in the crate's own edition.
    let may_be_allowed = |&offset: &usize| {
        is_old(offset)
            || draft
                .code
                .origin(offset)
                .is_some_and(|origin| sources.crate_of(origin).is_built_by_cargo)
    };
    let mut allowed = Vec::new();
    for diagnostic in &build.diagnostics {
        let (Some(lint), Some(offset)) =
            (diagnostic.denied_lint(), diagnostic.offsets().find(may_be_allowed))
        else {
            continue;
        };
        if offset < draft.libraries() {
            allowed.push((0, format!("#![allow({lint})] ")));
        } else if let Some(start) = draft.library_start(offset) {
            allowed.push((start, format!("#[allow({lint})] ")));
        }
    }
    for (start, attribute) in allowed.into_iter().unique() {
        edits.insert(start, &attribute);
    }
    if edits.is_empty() { None } else { Some(draft.edit(edits)) }
}
