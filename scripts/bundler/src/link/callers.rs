//! `crate` without a `$`, in an exported macro, is the crate of whoever calls it.
//!
//! A bundle's root is the solution's, so for the solution's calls such a macro stays as it is. The
//! library's own calls get a copy, which is linked as the rest of the library is.

use super::member::Member;
use crate::syntax::code::Edits;
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::At;
use itertools::Itertools;

/// What a copy's name ends with.
const WITHIN: &str = "_within_its_crate";

/// The exported macros whose meaning depends on their caller: those with such a `crate`, and those
/// that call one.
pub fn dependent_macros(outline: &Outline) -> Vec<ItemId> {
    let tokens = &outline.tokens;
    let is_exported = |&id: &ItemId| {
        outline.has_attribute(id, "macro_export")
            && !outline.is_in_macro(id)
            && !outline.name(id).ends_with(WITHIN)
    };
    let exported = outline.of_kind(Kind::MacroRules).filter(is_exported).collect_vec();
    let mut found: Vec<ItemId> = Vec::new();
    loop {
        let depends = |at: At| {
            let is_bare_crate =
                tokens.text(at) == "crate" && !["$", "extern"].contains(&tokens.before(at, 1));
            is_bare_crate
                || (tokens.is_macro_call(at)
                    && found.iter().any(|&id| outline.name(id) == tokens.name(at)))
        };
        match exported
            .iter()
            .find(|id| !found.contains(id) && outline[**id].tokens.clone().any(depends))
        {
            Some(&id) => found.push(id),
            None => return found,
        }
    }
}

pub fn copy_for_calls_within(library: &Member) -> Edits {
    let (outline, tokens) = (&library.outline, &library.outline.tokens);
    let dependent = dependent_macros(outline);
    let calls_one = |&at: &At| {
        tokens.is_macro_call(at) && dependent.iter().any(|&id| outline.name(id) == tokens.name(at))
    };
    let is_in_one = |at: &At| dependent.iter().any(|&id| outline[id].tokens.contains(at));
    let (in_macros, in_the_library): (Vec<At>, Vec<At>) =
        tokens.all().filter(calls_one).partition(is_in_one);
    // The bytes of a call's whole path, and the copy's.
    let redirected = |at: At| {
        let mut first = at;
        while tokens.continues_path(first) {
            first -= 2;
        }
        first -= usize::from(tokens.before(first, 1) == "$");
        let root = if tokens.in_macro_rules(at) { "$crate" } else { "crate" };
        (tokens.span(first..at + 1), format!("{root}::{}{WITHIN}", tokens.name(at)))
    };

    let mut edits = Edits::default();
    if in_the_library.is_empty() {
        return edits;
    }
    for (bytes, path) in in_the_library.into_iter().map(redirected) {
        edits.replace(bytes, &path);
    }
    for &id in &dependent {
        let (whole, mut changes) = (tokens.span(outline[id].tokens.clone()), Edits::default());
        changes.insert(
            tokens.bytes(outline[id].name.expect("a macro has a name")).end - whole.start,
            WITHIN,
        );
        for (bytes, path) in
            in_macros.iter().filter(|at| outline[id].tokens.contains(at)).map(|&at| redirected(at))
        {
            changes.replace(bytes.start - whole.start..bytes.end - whole.start, &path);
        }
        let mut copy = library.code.slice(whole.clone()).edit(changes);
        copy.push("\n");
        edits.splice(whole.start..whole.start, copy);
    }
    edits
}
