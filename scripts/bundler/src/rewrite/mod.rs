//! Changes to the user's files, made only in memory, that keep their meaning under the judge's
//! edition.
//!
//! A rewrite is trusted, and not checked. It is designed to change nothing under the file's own
//! edition, and the next bundle is compared with the rewritten files, not with the originals.

mod borrows;
mod lints;
mod temporaries;

use crate::analyst::Analyst;
use crate::crates::{Crate, CrateId};
use crate::draft::Draft;
use crate::fragments::FRAGMENTS;
use crate::patches::Patches;
use crate::sources::Sources;
use crate::syntax::code::Origin;
use crate::verify::Difference;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::version::Version;

/// rustc's error for an `impl Trait` that captures a lifetime which is not in its bounds.
const UNCAPTURED_LIFETIME: &str = "E0700";
/// rustc's lint for `Chars` in place of `Chars<'_>`.
const HIDDEN_LIFETIME: &str = "elided_lifetimes_in_paths";

pub struct Rewritten {
    pub crates: Vec<Crate>,
    /// Each place in the user's own code that has changed.
    pub places: Vec<String>,
}

impl Rewritten {
    /// `changed` has the places that `patches` edit. `None` if there are none.
    fn new(changed: &[Origin], patches: Patches, draft: &Draft, sources: Sources) -> Option<Self> {
        if changed.is_empty() {
            return None;
        }
        let is_shown =
            |origin: Origin| sources.crate_of(origin).is_users() && draft.code.holds(origin);
        let shown = changed.iter().filter(|&&origin| is_shown(origin));
        let places = shown.map(|&origin| sources.files.place(origin)).collect();
        Some(Rewritten { crates: patches.apply(sources), places })
    }
}

/// Applies the fixes of `cargo fix --edition` to each crate that is older than the edition
/// `newest`. This comes before any comparison, since that would miss some of the changes in
/// meaning.
pub fn migrate(draft: &Draft, newest: Edition, analyst: &Analyst) -> Result<Option<Rewritten>> {
    let (sources, mut patches) = (analyst.sources, Patches::default());
    let mut changed = lints::fix(draft, newest, analyst, &mut patches)?;
    for fragment in FRAGMENTS.iter().filter(|fragment| fragment.since <= newest) {
        let is_older = |id: &CrateId| {
            let krate = &sources.crates[id.0];
            krate.edition < fragment.since && !krate.is_ours()
        };
        let older = sources.ids_in(draft).into_iter().filter(is_older).collect_vec();
        for (krate, _) in fragment.ambiguous_calls(&older, draft, sources)? {
            changed.extend(fragment.narrow_in(krate, sources, &mut patches)?);
        }
    }
    Ok(Rewritten::new(&changed, patches, draft, sources))
}

/// For a draft that does not compile under `editions`, or has `differences` there. `None` if no
/// rewrite is known to help.
pub fn rewrite(
    draft: &Draft,
    editions: &[Edition],
    differences: &[Difference],
    rustc: Version,
    analyst: &Analyst,
) -> Result<Option<Rewritten>> {
    let (sources, mut patches) = (analyst.sources, Patches::default());
    let mut temporaries = differences.iter().flat_map(|it| it.temporaries.clone()).collect_vec();
    let mut changed = Vec::new();
    if differences.is_empty() {
        let errors = BorrowErrors::of(draft, editions, analyst)?;
        changed =
            borrows::declare(&errors.uncaptured, &errors.hidden, rustc, sources, &mut patches)?;
        temporaries = errors.held_too_long;
    }
    if changed.is_empty() {
        changed.extend(temporaries::keep_drop_order(&temporaries, sources, &mut patches)?);
    }
    Ok(Rewritten::new(&changed, patches, draft, sources))
}

/// The borrow errors that code for edition 2024 gets under an older one.
#[derive(Default)]
struct BorrowErrors {
    /// A temporary lives longer there, and so does its borrow.
    held_too_long: Vec<Origin>,
    /// A returned `impl Trait` captures a lifetime that it does not name.
    uncaptured: Vec<Origin>,
    /// Not errors: the lifetimes hidden in paths, which the fix for `uncaptured` may have to name.
    hidden: Vec<borrows::HiddenLifetime>,
}

impl BorrowErrors {
    fn of(draft: &Draft, editions: &[Edition], analyst: &Analyst) -> Result<BorrowErrors> {
        let (sources, mut errors) = (analyst.sources, BorrowErrors::default());
        let has_newer_code = sources.crates_in(draft).iter().any(|it| it.edition >= Edition::E2024);
        let older = editions.iter().rfind(|&&edition| has_newer_code && edition < Edition::E2024);
        let Some(&older) = older else { return Ok(errors) };
        let in_newer_code = |offset: usize| {
            let origin = draft.code.origin(offset)?;
            if sources.crate_of(origin).edition >= Edition::E2024 { Some(origin) } else { None }
        };
        for error in analyst.check(draft, older, Some(HIDDEN_LIFETIME))?.diagnostics {
            errors.held_too_long.extend(error.borrowing_temporary().and_then(in_newer_code));
            if error.lint() == Some(UNCAPTURED_LIFETIME) {
                errors.uncaptured.extend(error.offsets().next().and_then(in_newer_code));
            } else if error.lint() == Some(HIDDEN_LIFETIME) {
                for (offset, text) in error.suggestions() {
                    // The suggestion is inserted after a token, so look up that token's last byte.
                    let after = in_newer_code(offset.saturating_sub(1))
                        .map(|it| Origin { offset: it.offset + 1, ..it });
                    errors.hidden.extend(after.map(|origin| (origin, text.into())));
                }
            }
        }
        Ok(errors)
    }
}
