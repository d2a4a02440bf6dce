//! Some things in an exported macro are resolved in the crate that calls it: `crate` without a `$`,
//! a macro's bare name, a `cfg`, and built-in macros such as `env!`.
//!
//! A bundle's root is the solution's, so for the solution's calls such a macro stays as it is. The
//! library's own calls get a copy, which is linked as the rest of the library is.

use super::member::Member;
use crate::crates::{Crate, Target};
use crate::read::builtins::{BUILD_MACROS, Builtins};
use crate::syntax::cfg;
use crate::syntax::code::{Edits, Files};
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::At;
use itertools::Itertools;

/// What a copy's name ends with.
const WITHIN: &str = "_within_its_crate";

/// The exported macros whose meaning depends on their caller: those with such a word, and those that
/// call one. A bare name counts only if it is one of the `solutions_macros`.
pub fn dependent_macros(outline: &Outline, solutions_macros: &[String]) -> Vec<ItemId> {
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
            let (name, is_call) = (tokens.name(at), tokens.is_macro_call(at));
            is_bare_crate
                || cfg::condition(tokens, at).is_some()
                || (is_call && BUILD_MACROS.contains(&name))
                || is_callers_macro(outline, at, solutions_macros)
                || (is_call && found.iter().any(|&id| outline.name(id) == name))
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

/// Tells whether this is a bare `name!` in an exported macro, where the solution has a macro
/// `name`. When the solution is the caller, that is the one it means.
pub fn is_callers_macro(outline: &Outline, at: At, solutions_macros: &[String]) -> bool {
    let tokens = &outline.tokens;
    let leaves_it_to_the_caller = |id| {
        !outline.has_attribute(id, "local_inner_macros") && !outline.name(id).ends_with(WITHIN)
    };
    tokens.is_macro_call(at)
        && !["::", "$"].contains(&tokens.before(at, 1))
        && solutions_macros.iter().any(|name| name == tokens.name(at))
        && outline.exported_macro_around(at).is_some_and(leaves_it_to_the_caller)
}

/// Evaluates the cfgs and the built-in macros in exported macros: in the original as the solution
/// would, and in the copy as the library would.
pub fn evaluate(library: &Member, solution: &Crate, target: &Target, files: &Files) -> Edits {
    let (code, outline, mut edits) = (&library.code, &library.outline, Edits::default());
    let tokens = &outline.tokens;
    let is_copy = |id| outline.name(id).ends_with(WITHIN);
    let first_call =
        tokens.words().find(|&(at, name)| name.ends_with(WITHIN) && !tokens.in_macro_rules(at));
    let first_call = first_call.and_then(|(at, _)| code.origin(tokens.bytes(at).start));
    let own_file = first_call.map_or(&library.krate.root, |origin| &files.get(origin.file).path);
    for (krate, file, is_for_copies) in
        [(solution, &solution.root, false), (&library.krate, own_file, true)]
    {
        let is_wanted =
            |at| outline.exported_macro_around(at).is_some_and(|id| is_copy(id) == is_for_copies);
        cfg::evaluate(tokens, krate, &target.cfg, &is_wanted, &mut edits);
        Builtins { code, tokens, files, krate, file, root: &target.root }
            .replace(&is_wanted, &mut edits);
    }
    edits
}

pub fn copy_for_calls_within(library: &Member, solutions_macros: &[String]) -> Edits {
    let (outline, tokens) = (&library.outline, &library.outline.tokens);
    let dependent = dependent_macros(outline, solutions_macros);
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
