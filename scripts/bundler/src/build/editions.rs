//! Code that compiles under two editions and means something else in each.
//!
//! rustc's migration lints find it, when they see it under the older one. A library gets the fix
//! that `cargo fix --edition` would make. Whatever is left is told to the user, or refused.

use super::analyst::{Analyst, Compiled};
use super::diagnostics::Diagnostic;
use crate::crates::CrateId;
use crate::draft::Draft;
use crate::syntax::code::{Code, Edits, Origin};
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::Tokens;
use anyhow::{Result, bail};
use itertools::Itertools;
use judge_kit::judges::Edition::{self, E2018, E2021, E2024};

struct Change {
    lint: &'static str,
    since: Edition,
    effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    DropOrder,
    Method,
    /// A macro's fragment takes more. That matters only if a call has one of these runs of tokens.
    Fragment(&'static [&'static [&'static str]]),
}

const CHANGES: [Change; 9] = [
    Change {
        lint: "rust_2021_incompatible_closure_captures",
        since: E2021,
        effect: Effect::DropOrder,
    },
    Change { lint: "array_into_iter", since: E2021, effect: Effect::Method },
    Change { lint: "rust_2021_prelude_collisions", since: E2021, effect: Effect::Method },
    Change {
        lint: "rust_2021_incompatible_or_patterns",
        since: E2021,
        effect: Effect::Fragment(&[&["|"]]),
    },
    Change { lint: "if_let_rescope", since: E2024, effect: Effect::DropOrder },
    Change { lint: "tail_expr_drop_order", since: E2024, effect: Effect::DropOrder },
    Change { lint: "boxed_slice_into_iter", since: E2024, effect: Effect::Method },
    Change { lint: "rust_2024_prelude_collisions", since: E2024, effect: Effect::Method },
    Change {
        lint: "edition_2024_expr_fragment_specifier",
        since: E2024,
        effect: Effect::Fragment(&[&["_"], &["const", "{"]]),
    },
];

/// Signs of a value that releases or sends something when it is dropped.
const SEEN_WHEN_DROPPED: [&str; 5] = ["Drop for", "RefCell", "Mutex", "RwLock", "mpsc"];

/// The draft with its libraries fixed for the judge's `editions`. It adds a warning for each place
/// that may still differ.
pub fn migrate(
    draft: &Draft,
    editions: &[Edition],
    analyst: &Analyst,
    warnings: &mut Vec<String>,
) -> Result<Draft> {
    let sources = analyst.sources;
    let written = sources.crates_in(draft).iter().map(|krate| krate.edition).collect_vec();
    let all = || written.iter().chain(editions).map(|&edition| edition.max(E2018));
    let (Some(oldest), false) = (all().min(), all().all_equal()) else { return Ok(draft.clone()) };
    let Some(linted) = lint(draft, oldest, analyst)? else {
        warnings.push(
            "rustc could not be asked whether the judge's edition changes what this means".into(),
        );
        return Ok(draft.clone());
    };

    let (mut edits, mut fixed) = (Edits::default(), Vec::new());
    for Compiled { build, code, .. } in &linted {
        let outline = Outline::of(Tokens::of(&draft.code.text)?);
        for diagnostic in &build.diagnostics {
            let Some(change) = CHANGES.iter().find(|change| Some(change.lint) == diagnostic.lint())
            else {
                continue;
            };
            let Some(origin) = diagnostic.offsets().find_map(|offset| code.origin(offset)) else {
                continue;
            };
            let is_new = sources.crate_of(origin).edition >= change.since;
            let Some(&other) =
                editions.iter().find(|&&edition| (edition >= change.since) != is_new)
            else {
                continue;
            };
            if !can_matter(change, origin, draft, &outline, analyst) {
                continue;
            }
            let is_in_library = sources.files.krate(origin) != CrateId::SOLUTION;
            if is_in_library
                && !is_new
                && let Some(fix) = fix_in(draft, code, diagnostic)
            {
                // A place in a macro is linted once for each call.
                for (bytes, text) in fix {
                    if !fixed.contains(&(bytes.clone(), text)) {
                        edits.replace(bytes.clone(), text);
                        fixed.push((bytes, text));
                    }
                }
                continue;
            }
            if change.effect == Effect::DropOrder
                && !is_new
                && is_unseen(diagnostic, origin, draft, analyst)
            {
                continue;
            }
            let told = sources.files.describe(Some(origin), &change.describe(other));
            if change.effect == Effect::DropOrder
                && (is_new || shows_in_a_drop_of_the_users(origin, draft, analyst))
            {
                bail!(told);
            }
            warnings.push(told);
        }
    }
    Ok(draft.edit(edits))
}

impl Change {
    fn describe(&self, judges: Edition) -> String {
        let (what, advice) = match self.effect {
            Effect::DropOrder => {
                ("drops a value at another time", "bind the value with `let` first")
            }
            Effect::Method => (
                "calls another method",
                "name the one that you mean, as in `iter()` or `Trait::method(x)`",
            ),
            Effect::Fragment(_) => ("matches other tokens", "put a rule for those tokens first"),
        };
        format!(
            "this {what} before edition {}, and the judge may use {judges}; {advice}",
            self.since
        )
    }
}

/// The draft under the oldest edition in play. If the solution is too new for that, its libraries
/// are linted without it, and it under the oldest edition that takes it.
fn lint(draft: &Draft, oldest: Edition, analyst: &Analyst) -> Result<Option<Vec<Compiled>>> {
    let forced = CHANGES.map(|change| format!("--force-warn={}", change.lint));
    let flags = ["--emit=metadata", "--cap-lints=allow"]
        .into_iter()
        .chain(forced.iter().map(String::as_str))
        .collect_vec();
    let editions =
        [E2018, E2021, E2024].into_iter().filter(|&edition| edition >= oldest).collect_vec();
    let Ok(whole) = analyst.compile(draft, &editions, &flags, |draft| Ok(draft.code.clone()))?
    else {
        return Ok(None);
    };
    let sources = analyst.sources;
    let has_older_library = sources
        .crates_in(draft)
        .iter()
        .skip(1)
        .any(|krate| krate.edition.max(E2018) < whole.edition);
    if !has_older_library {
        return Ok(Some(vec![whole]));
    }
    let without_solution = |draft: &Draft| {
        let mut code = Code::from("fn main() {}");
        code.push(draft.code.slice(draft.libraries()..draft.code.text.len()));
        Ok(code)
    };
    let older = editions.into_iter().filter(|&edition| edition < whole.edition).collect_vec();
    Ok(analyst
        .compile(draft, &older, &flags, without_solution)?
        .ok()
        .map(|libraries| vec![whole, libraries]))
}

/// rustc's fix, moved from the text that it was given to the draft.
fn fix_in<'a>(
    draft: &Draft,
    linted: &Code,
    diagnostic: &'a Diagnostic,
) -> Option<Vec<(std::ops::Range<usize>, &'a str)>> {
    // The two end alike, unless a repair came after this place.
    let moved = |offset: usize| draft.code.text.len().checked_sub(linted.text.len() - offset);
    let mut changes = Vec::new();
    for (bytes, text) in diagnostic.fix()? {
        let start = moved(bytes.start)
            .filter(|&start| draft.code.text.get(start..) == linted.text.get(bytes.start..))?;
        changes.push((start..start + bytes.len(), text));
    }
    Some(changes)
}

/// A fragment is linted wherever it is written, though few calls could tell the difference.
fn can_matter(
    change: &Change,
    origin: Origin,
    draft: &Draft,
    outline: &Outline,
    analyst: &Analyst,
) -> bool {
    let Effect::Fragment(signs) = change.effect else { return true };
    let (tokens, files) = (&outline.tokens, analyst.sources.files);
    let is_of_that_crate = |at| {
        draft
            .code
            .origin(tokens.bytes(at).start)
            .is_some_and(|own| files.krate(own) == files.krate(origin))
    };
    // A library's macro has a longer name in the bundle, which holds its own.
    let macros =
        outline.of_kind(Kind::MacroRules).filter(|&id| is_of_that_crate(outline[id].keyword));
    let macros = macros.map(|id| outline.name(id)).collect_vec();
    let is_called = |name: &str| {
        macros.iter().any(|known| *known == name || known.ends_with(&format!("_{name}_macro")))
    };
    tokens.words().any(|(at, name)| {
        tokens.is_macro_call(at)
            && is_called(name)
            && tokens.inside(at + 2).any(|at| signs.iter().any(|sign| tokens.starts(at, sign)))
    })
}

/// A newer edition drops sooner. Where the user has written a `Drop`, that is sure to be seen.
fn shows_in_a_drop_of_the_users(origin: Origin, draft: &Draft, analyst: &Analyst) -> bool {
    is_users(origin, analyst) && user_writes("Drop for", draft, analyst)
}

/// In a published crate's generic code, rustc supposes that any `T` may do something when it is
/// dropped. That is so only if the user has such a type to give it.
fn is_unseen(diagnostic: &Diagnostic, origin: Origin, draft: &Draft, analyst: &Analyst) -> bool {
    !is_users(origin, analyst)
        && !diagnostic.names_a_destructor()
        && !SEEN_WHEN_DROPPED.iter().any(|sign| user_writes(sign, draft, analyst))
}

fn is_users(origin: Origin, analyst: &Analyst) -> bool {
    let krate = analyst.sources.crate_of(origin);
    krate.credit.is_none() && !krate.is_judge_io()
}

fn user_writes(text: &str, draft: &Draft, analyst: &Analyst) -> bool {
    let mut origins =
        draft.code.text.match_indices(text).filter_map(|(at, _)| draft.code.origin(at));
    origins.any(|origin| is_users(origin, analyst))
}
