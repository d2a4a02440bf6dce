//! Step 3: removes what the solution does not reach. It guesses from tokens, and may guess wrong.

mod absent;
mod conditions;
mod probe;
mod reach;
pub mod steps;

use crate::draft::{Draft, Need};
use crate::layout;
use crate::syntax::cfg;
use crate::syntax::code::{Edits, FileId, Origin};
use crate::syntax::comments::with_comments;
use crate::syntax::imports::pruned;
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use itertools::Itertools;
use reach::{Breadth, Input, Kept, reach};
use std::collections::{HashMap, HashSet};

#[derive(Clone)]
pub struct Cut {
    pub draft: Draft,
    /// For each library file, the name in the solution that first pulled it in, and that name's
    /// place.
    pub causes: HashMap<FileId, (String, Origin)>,
}

/// How much to cut. Each keeps all that the one before it does.
#[derive(Clone, Copy)]
pub enum Depth<'a> {
    /// As `ByNames`, and also removes what rustc's lints found unused.
    ByProbe(&'a HashSet<Origin>),
    /// Keeps what the solution's paths and method names reach.
    ByNames,
    /// A module that is kept keeps all its macro calls and impls.
    KeepingImpls,
    /// Only whole libraries go.
    ByLibraries,
}

pub fn cut(draft: &Draft, depth: Depth) -> Result<Cut> {
    let (unused, breadth) = match depth {
        Depth::ByProbe(unused) => (Some(unused), Breadth::Needed),
        Depth::ByNames => (None, Breadth::Needed),
        Depth::KeepingImpls => (None, Breadth::ImplsToo),
        Depth::ByLibraries => (None, Breadth::WholeLibraries),
    };
    let (code, outline) = (&draft.code, Outline::of(Tokens::of(&draft.code.text)?));
    let tokens = &outline.tokens;
    let origin = |at: At| code.origin(tokens.bytes(at).start);
    let is_dead = |&id: &ItemId| {
        let item = &outline[id];
        // A rule that is only a `compile_error!` is unused, or Cargo's build would have failed.
        let is_error = item.kind == Kind::Rule
            && item.body.is_some_and(|open| tokens.text(open + 1) == "compile_error");
        let pointers = match (item.kind, item.name) {
            (Kind::Rule, _) => item.keyword..item.keyword + 1,
            // A macro call counts as dead if any item that it generates is.
            (Kind::MacroCall, _)
                if matches!(
                    outline.parent_kind(id),
                    Some(Kind::Module | Kind::Impl | Kind::Trait)
                ) =>
            {
                item.tokens.clone()
            }
            (kind, Some(name)) if kind != Kind::Import && !outline.is_in_macro(id) => {
                name..name + 1
            }
            _ => 0..0,
        };
        unused.is_some_and(|unused| {
            is_error || pointers.filter_map(origin).any(|origin| unused.contains(&origin))
        })
    };
    let refusals = draft.needs.iter().filter(|(_, need)| matches!(need, Need::Refusal(..)));
    let refusals: HashSet<Origin> = refusals.map(|(origin, _)| *origin).collect();
    let is_refused = |&id: &ItemId| {
        outline[id]
            .import
            .as_ref()
            .and_then(|import| origin(import.path[0]))
            .is_some_and(|origin| refusals.contains(&origin))
    };
    let libraries = tokens.at_byte(draft.libraries());
    let kept = reach(&Input {
        outline: &outline,
        libraries,
        breadth,
        dead: outline
            .ids()
            .filter(|&id| outline[id].keyword >= libraries)
            .filter(is_dead)
            .collect(),
        refused_words: tokens
            .words()
            .map(|(at, _)| at)
            .filter(|&at| {
                !refusals.is_empty() && origin(at).is_some_and(|origin| refusals.contains(&origin))
            })
            .collect(),
        refused: outline.ids().filter(is_refused).collect(),
    });

    let mut causes = HashMap::new();
    for (&id, &cause) in kept.iter().filter(|(id, _)| outline[**id].kind != Kind::Module).sorted() {
        if let (Some(item), Some(place)) = (origin(outline[id].keyword), origin(cause)) {
            causes.entry(item.file).or_insert_with(|| (tokens.text(cause).to_owned(), place));
        }
    }
    let mut edits = deletions(&outline, &code.text, &kept, libraries);
    if kept.keys().all(|&id| outline[id].keyword < libraries) {
        edits.replace(draft.libraries()..code.text.len(), "");
    }
    Ok(Cut { draft: layout::tidy(&draft.edit(edits))?, causes })
}

fn deletions(outline: &Outline, text: &str, kept: &Kept, libraries: At) -> Edits {
    let (tokens, mut edits, switches) = (&outline.tokens, Edits::default(), cfg::switches(outline));
    let is_kept = |id: ItemId| kept.contains_key(&id);
    for id in outline.ids().filter(|&id| outline[id].parent.is_none_or(is_kept)) {
        let (item, in_library) = (&outline[id], outline[id].keyword >= libraries);
        let mut range = item.tokens.clone();
        if item.kind == Kind::Import
            || tokens.in_macro_call(item.keyword)
            || (!in_library && switches.is_off(item.keyword))
        {
            continue;
        }
        if item.kind == Kind::Use && is_kept(id) && !item.children.iter().copied().all(is_kept) {
            let tree = item.keyword + 1..item.tokens.end - 1;
            if let Some(rest) =
                pruned(tokens, text, tree.clone(), &|leaf| outline.owner(leaf).is_some_and(is_kept))
            {
                edits.replace(tokens.span(tree), &rest);
                continue;
            }
        } else if is_kept(id) {
            continue;
        }
        // An empty `$()*` is an error, so the whole repetition goes.
        if let Some(open) = tokens.parent(range.start).filter(|&open| tokens.before(open, 1) == "$")
            && tokens
                .outer(tokens.inside(open))
                .all(|at| outline.owner(at).is_some_and(|id| !is_kept(id)))
        {
            range = open - 1..tokens.skip(open) + 1;
        }
        let mut bytes = with_comments(text, tokens, range.clone());
        if !in_library {
            bytes.start = tokens.bytes(range.start).start;
        }
        edits.delete(text, bytes);
    }
    edits
}
