//! Before Rust 1.61, `stdin().lock()` borrows the temporary that `stdin()` returns:
//!
//! ```text
//! for line in stdin().lock().lines() {}    // compiles
//! let input = stdin().lock();              // the temporary is dropped while it is borrowed
//! ```
//!
//! Only the borrow checker can tell these apart, so the draft is checked again with the old
//! signature.

use super::NewFeature;
use super::token_patterns::is_in_thread_local;
use crate::analyst::Analyst;
use crate::draft::Draft;
use crate::syntax::code::{Edits, Origin};
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use judge_kit::judges::Edition;
use judge_kit::version::Version;
use std::ops::Range;

pub const SINCE: Version = Version::new(61);

const HANDLES: [&str; 3] = ["stdin", "stdout", "stderr"];
const LOCK: [&str; 6] = ["(", ")", ".", "lock", "(", ")"];

const OLD_SIGNATURES: &str = "
mod before_1_61 {
    use std::io::*;
    pub fn stdin(handle: &Stdin) -> StdinLock<'_> { handle.lock() }
    pub fn stdout(handle: &Stdout) -> StdoutLock<'_> { handle.lock() }
    pub fn stderr(handle: &Stderr) -> StderrLock<'_> { handle.lock() }
}";

/// rustc's codes for a value that is borrowed for longer than it lives.
const TOO_SHORT_LIVED: [&str; 4] = ["E0373", "E0515", "E0597", "E0716"];

/// One `io::stdin().lock()`.
struct Call<'a> {
    handle: &'a str,
    /// From the start of its path.
    tokens: Range<At>,
    origin: Origin,
}

/// The locks that outlive their handles. `draft` has to compile under `edition` with the installed
/// std.
pub fn find(
    draft: &Draft,
    outline: &Outline,
    edition: Edition,
    analyst: &Analyst,
) -> Result<Vec<NewFeature>> {
    let tokens = &outline.tokens;
    let (mut calls, mut edits) = (calls_in(draft, tokens, analyst), Edits::default());
    for Call { handle, tokens: call, .. } in &calls {
        let old_call = format!("crate::before_1_61::{handle}(&::std::io::{handle}())");
        edits.replace(tokens.span(call.clone()), &old_call);
    }
    let refused = places_of_errors(draft, edits, edition, analyst)?;
    calls.retain(|call| refused.contains(&call.origin));

    // The usual workaround is a variable for the handle. Try it, since a lock that outlives the
    // function needs another.
    let (mut edits, mut outliving_function) = (Edits::default(), Vec::new());
    for (number, Call { handle, tokens: call, origin }) in calls.iter().enumerate() {
        if let Some(body) = body_around(outline, call.start) {
            let variable = format!("let handle_{number} = ::std::io::{handle}();");
            edits.insert(tokens.bytes(body).end, &variable);
            let old_call = format!("crate::before_1_61::{handle}(&handle_{number})");
            edits.replace(tokens.span(call.clone()), &old_call);
        } else if !tokens.in_macro_rules(call.start) {
            outliving_function.push(*origin);
        }
    }
    outliving_function.extend(places_of_errors(draft, edits, edition, analyst)?);

    let mut found = Vec::new();
    for Call { handle, origin, .. } in calls {
        let how_long =
            if outliving_function.contains(&origin) { " after its function ends" } else { "" };
        let name = format!("keeping `{handle}().lock()`{how_long}");
        found.push(NewFeature::new(Some(origin), &name, SINCE));
    }
    Ok(found)
}

fn calls_in<'a>(draft: &Draft, tokens: &'a Tokens, analyst: &Analyst) -> Vec<Call<'a>> {
    let mut calls = Vec::new();
    for (at, handle) in tokens.words() {
        if !HANDLES.contains(&handle) || !tokens.starts(at + 1, &LOCK) {
            continue;
        }
        let start = start_of_path(tokens, at);
        let Some(origin) = draft.code.origin(tokens.bytes(start).start) else { continue };
        if tokens.before(at, 1) != "." && !analyst.sources.crate_of(origin).is_ours() {
            calls.push(Call { handle, tokens: start..at + 1 + LOCK.len(), origin });
        }
    }
    calls
}

/// The places in the borrow checker's errors, once `edits` have put in the old signatures.
fn places_of_errors(
    draft: &Draft,
    edits: Edits,
    edition: Edition,
    analyst: &Analyst,
) -> Result<Vec<Origin>> {
    if edits.is_empty() {
        return Ok(Vec::new());
    }
    let mut old = draft.edit(edits);
    old.code.push(OLD_SIGNATURES);
    let mut places = Vec::new();
    for error in analyst.check(&old, edition, None)?.diagnostics {
        if error.lint().is_some_and(|code| TOO_SHORT_LIVED.contains(&code)) {
            places.extend(error.marked_offsets().filter_map(|offset| old.code.origin(offset)));
        }
    }
    Ok(places)
}

/// The `{` of the closure or function around a token. `None` in a `thread_local!`, which cannot use
/// that function's variables.
fn body_around(outline: &Outline, at: At) -> Option<At> {
    let tokens = &outline.tokens;
    if is_in_thread_local(tokens, at) {
        return None;
    }
    let is_a_functions =
        |open| outline.of_kind(Kind::Function).any(|id| outline[id].body == Some(open));
    let mut blocks = tokens.enclosing(at).filter(|&open| tokens.text(open) == "{");
    blocks.find(|&open| tokens.before(open, 1) == "|" || is_a_functions(open))
}

/// The `std` of `std::io::stdin`, or the `::` before it.
fn start_of_path(tokens: &Tokens, name: At) -> At {
    let mut first = name;
    while tokens.before(first, 1) == "::" {
        first -= 1;
        if tokens.is_name(first.wrapping_sub(1)) || tokens.before(first, 1) == "crate" {
            first -= 1;
        }
    }
    if tokens.before(first, 1) == "$" { first - 1 } else { first }
}
