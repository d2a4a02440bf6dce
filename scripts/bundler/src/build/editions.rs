//! Code that compiles under two editions and means something else in each.
//!
//! rustc's migration lints find it, when they see it under the older one. A library gets the fix
//! that `cargo fix --edition` would make. Whatever is left is told to the user, or refused.

use super::analyst::{Analyst, Compiled};
use super::diagnostics::Diagnostic;
use super::sources::Sources;
use crate::crates::{CrateId, Fate};
use crate::draft::Draft;
use crate::syntax::code::{Code, Edits, Origin};
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::Tokens;
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::judges::Edition::{self, E2018, E2021, E2024};
use std::collections::BTreeSet;

struct Change {
    lint: &'static str,
    since: Edition,
    effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    DropOrder,
    Method,
    Message,
    /// A macro's fragment takes more. That matters only if a call has one of these runs of tokens.
    Fragment(&'static [&'static [&'static str]]),
}

const CHANGES: [Change; 10] = [
    Change { lint: "non_fmt_panics", since: E2021, effect: Effect::Message },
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

/// The draft with its libraries fixed for the judge's `editions`. It comes with those under which it
/// is right, and adds a warning for each place that may still differ.
pub fn migrate(
    draft: &Draft,
    editions: &[Edition],
    analyst: &Analyst,
    warnings: &mut Vec<String>,
) -> Result<(Draft, Vec<Edition>)> {
    let (sources, mut right) = (analyst.sources, editions.to_vec());
    let written = sources.crates_in(draft).iter().map(|krate| krate.edition).collect_vec();
    let all = || written.iter().chain(editions).map(|&edition| edition.max(E2018));
    let (Some(oldest), false) = (all().min(), all().all_equal()) else {
        return Ok((draft.clone(), right));
    };
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let Some(linted) = lint(draft, &outline, oldest, analyst)? else {
        warnings.push(
            "rustc could not be asked whether the judge's edition changes what this means".into(),
        );
        return Ok((draft.clone(), right));
    };

    let (mut edits, mut fixed) = (Edits::default(), Vec::new());
    for linted in &linted {
        let Compiled { build, code, .. } = &linted.compiled;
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
                && let Some(fix) = fix_in(linted, diagnostic)
            {
                // A place in a macro is linted once for each call.
                for (bytes, text) in fix {
                    if !fixed.contains(&(bytes.clone(), text)) {
                        edits.replace(bytes.clone(), text);
                        fixed.push((bytes, text));
                    }
                }
                // A message that is made literal is the same text, but of another type.
                if change.effect != Effect::Message || !is_users(origin, analyst) {
                    continue;
                }
            }
            if change.effect == Effect::DropOrder && is_unseen(diagnostic, draft, analyst) {
                continue;
            }
            let told = sources.files.describe(Some(origin), &change.describe(other));
            if change.effect == Effect::DropOrder
                && (is_new || shows_in_a_drop_of_the_users(origin, draft, analyst))
            {
                right.retain(|&edition| (edition >= change.since) == is_new);
                ensure!(!right.is_empty(), told);
                warnings.push(format!(
                    "choose edition {} on the judge: {told}",
                    right.iter().join(" or ")
                ));
            } else {
                warnings.push(told);
            }
        }
    }
    Ok((draft.edit(edits), right))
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
            Effect::Message => ("is no format string", "write `\"{}\", text`"),
            Effect::Fragment(_) => ("matches other tokens", "put a rule for those tokens first"),
        };
        format!(
            "this {what} before edition {}, and the judge may use {judges}; {advice}",
            self.since
        )
    }
}

/// What rustc said of some of the draft.
struct Linted {
    /// The draft, with spaces for whatever was left out.
    part: Code,
    compiled: Compiled,
}

/// The draft under the oldest edition that takes it. Libraries that are older still are linted under
/// their own, without the newer code.
fn lint(
    draft: &Draft,
    outline: &Outline,
    oldest: Edition,
    analyst: &Analyst,
) -> Result<Option<Vec<Linted>>> {
    let forced = CHANGES.map(|change| format!("--force-warn={}", change.lint));
    let mut flags = vec!["--emit=metadata", "--cap-lints=allow"];
    flags.extend(forced.iter().map(String::as_str));
    let editions =
        [E2018, E2021, E2024].into_iter().filter(|&edition| edition >= oldest).collect_vec();
    let Ok(whole) = analyst.compile(draft, &editions, &flags, |draft| Ok(draft.code.clone()))?
    else {
        return Ok(None);
    };
    let libraries = analyst.sources.crates_in(draft).into_iter().skip(1);
    let written = libraries.map(|library| library.edition.max(E2018));
    let older = written.filter(|&edition| edition < whole.edition).unique().collect_vec();

    let mut linted = vec![Linted { part: draft.code.clone(), compiled: whole }];
    flags.push("--crate-type=lib");
    for edition in older {
        let part = libraries_up_to(edition, draft, outline, analyst.sources);
        match analyst.compile(draft, &[edition], &flags, |_| Ok(part.clone()))? {
            Ok(compiled) => linted.push(Linted { part, compiled }),
            Err(_) => return Ok(None),
        }
    }
    Ok(Some(linted))
}

/// The draft, with spaces for all but the libraries of `edition` or older and those that they use.
fn libraries_up_to(edition: Edition, draft: &Draft, outline: &Outline, sources: Sources) -> Code {
    let libraries = (1..sources.crates.len()).map(CrateId);
    let mut wanted = libraries.filter(|id| sources.crates[id.0].edition <= edition).collect_vec();
    let mut kept = BTreeSet::new();
    while let Some(id) = wanted.pop() {
        if kept.insert(id) {
            wanted.extend(sources.crates[id.0].externs.values().filter_map(Fate::source));
        }
    }
    let mut edits = Edits::default();
    let solution = 0..draft.libraries();
    edits.replace(solution.clone(), &" ".repeat(solution.len()));
    for module in outline.ids().filter(|&id| outline[id].parent.is_none()) {
        let bytes = outline.tokens.span(outline[module].tokens.clone());
        let text = draft.code.slice(bytes.clone());
        if !text.stretches().any(|(origin, _)| kept.contains(&sources.files.krate(origin))) {
            edits.replace(bytes.clone(), &" ".repeat(bytes.len()));
        }
    }
    draft.code.edit(edits)
}

/// rustc's fix, moved from the text that it was given to the draft.
fn fix_in<'a>(
    Linted { part, compiled }: &Linted,
    diagnostic: &'a Diagnostic,
) -> Option<Vec<(std::ops::Range<usize>, &'a str)>> {
    // The two end alike, unless a repair came after this place.
    let given = &compiled.code.text;
    let moved = |offset: usize| part.text.len().checked_sub(given.len() - offset);
    let mut changes = Vec::new();
    for (bytes, text) in diagnostic.fix()? {
        let start = moved(bytes.start)
            .filter(|&start| part.text.get(start..) == given.get(bytes.start..))?;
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

/// In generic code, rustc supposes that any `T` may do something when it is dropped. That is so only
/// if the user has such a type to give it.
fn is_unseen(diagnostic: &Diagnostic, draft: &Draft, analyst: &Analyst) -> bool {
    !diagnostic.names_a_destructor()
        && !SEEN_WHEN_DROPPED.iter().any(|sign| user_writes(sign, draft, analyst))
}

fn is_users(origin: Origin, analyst: &Analyst) -> bool {
    analyst.sources.crate_of(origin).is_users()
}

fn user_writes(text: &str, draft: &Draft, analyst: &Analyst) -> bool {
    let mut origins =
        draft.code.text.match_indices(text).filter_map(|(at, _)| draft.code.origin(at));
    origins.any(|origin| is_users(origin, analyst))
}
