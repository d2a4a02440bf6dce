//! A trait in the bundle may supply a method that the judge's std lacks, such as `isqrt`. The
//! installed rustc prefers std's method. To see whether the call still resolves without that, the
//! call and the trait's method are both renamed, and the draft is type-checked.

use super::clippy::Use;
use crate::analyst::Analyst;
use crate::draft::Draft;
use crate::sources::Sources;
use crate::syntax::code::Edits;
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use judge_kit::judges::Edition;

const SUFFIX: &str = "_of_a_trait";

/// Tells whether one of the user's traits could stand in for a method of std's.
pub fn may_supply_methods(draft: &Draft, sources: Sources) -> Result<bool> {
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let starts = trait_methods(&outline).map(|id| outline.tokens.bytes(outline[id].keyword).start);
    let mut origins = starts.filter_map(|start| draft.code.origin(start));
    Ok(origins.any(|origin| sources.crate_of(origin).is_users()))
}

/// Splits `uses` into those that a trait supplies, and those that the judge would refuse.
pub fn partition(
    uses: Vec<Use>,
    draft: &Draft,
    outline: &Outline,
    edition: Edition,
    analyst: &Analyst,
) -> Result<(Vec<Use>, Vec<Use>)> {
    let may_be_supplied = |it: &Use| trait_methods(outline).any(|id| outline.name(id) == it.name);
    let (candidates, mut lacking): (Vec<Use>, Vec<Use>) =
        uses.into_iter().partition(may_be_supplied);
    if candidates.is_empty() {
        return Ok((Vec::new(), lacking));
    }

    let mut edits = Edits::default();
    for call in &candidates {
        edits.insert(call.name_bytes.end, SUFFIX);
    }
    for id in outline.of_kind(Kind::Function) {
        let is_a_method = matches!(outline.parent_kind(id), Some(Kind::Trait | Kind::Impl));
        let is_called = candidates.iter().any(|call| call.name == outline.name(id));
        if let (true, Some(name)) = (is_a_method && is_called, outline[id].name) {
            // A copy, since other calls may need the method under its own name.
            let whole = outline.tokens.span(outline[id].tokens.clone());
            let (text, end) = (&draft.code.text, outline.tokens.bytes(name).end);
            let copy = format!("{}{SUFFIX}{}\n", &text[whole.start..end], &text[end..whole.end]);
            edits.insert(whole.start, &copy);
        }
    }
    let renamed = draft.edit(edits);
    let mut unresolved = Vec::new();
    for error in analyst.check(&renamed, edition, None)?.diagnostics {
        if error.level == "error" {
            unresolved.extend(error.offsets().next().and_then(|at| renamed.code.origin(at)));
        }
    }

    let mut supplied = Vec::new();
    for call in candidates {
        let origin = draft.code.origin(call.name_bytes.start);
        if origin.is_some_and(|origin| unresolved.contains(&origin)) {
            lacking.push(call);
        } else {
            supplied.push(call);
        }
    }
    Ok((supplied, lacking))
}

fn trait_methods(outline: &Outline) -> impl Iterator<Item = ItemId> {
    outline.of_kind(Kind::Function).filter(|&id| outline.parent_kind(id) == Some(Kind::Trait))
}
