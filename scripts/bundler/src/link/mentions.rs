//! Where a word can mean the crate of that name. In `std::num` and `let num`, it cannot.

use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::At;

pub fn may_name_a_crate(outline: &Outline, at: At) -> bool {
    let tokens = &outline.tokens;
    if starts_path(outline, at) || ["crate", "use"].contains(&tokens.before(at, 1)) {
        return true;
    }
    // A macro may make a path of a word that it is given.
    tokens.in_macro_call(at) && !["::", ".", "$"].contains(&tokens.before(at, 1))
}

/// Tells whether this is the first word of an import, or of a path with more words.
pub fn starts_path(outline: &Outline, at: At) -> bool {
    let tokens = &outline.tokens;
    let is_import = outline.owner(at).is_some_and(|id| {
        outline[id].kind == Kind::Import
            || (outline[id].kind == Kind::Use && !outline[id].children.is_empty())
    });
    if is_import {
        return import_from(outline, at).is_some();
    }
    tokens.text(at + 1) == "::"
        && tokens.text(at + 2) != "<"
        && !tokens.continues_path(at)
        && !["$", "."].contains(&tokens.before(at, 1))
}

/// The import that this word starts, if it does.
pub fn import_from(outline: &Outline, at: At) -> Option<ItemId> {
    let statement =
        outline.ancestors(outline.owner(at)?).take(2).find(|&id| outline[id].kind == Kind::Use)?;
    let starts_here =
        |id: &ItemId| outline[*id].import.as_ref().is_some_and(|import| import.path[0] == at);
    outline[statement].children.iter().copied().find(starts_here)
}
