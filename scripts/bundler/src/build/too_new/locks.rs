//! Before Rust 1.61, `stdin().lock()` borrows the handle that `stdin()` gave, which lives only to
//! the end of its statement. Whether the lock outlives it is for the borrow checker to say, so the
//! draft is checked once more with the old signature.

use super::Novelty;
use crate::build::analyst::Analyst;
use crate::draft::Draft;
use crate::syntax::code::{Edits, Origin};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use judge_kit::judges::Edition;
use judge_kit::version::Version;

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

/// rustc's codes for a temporary value that is dropped while it is borrowed, and for one that is returned.
const DROPPED_TOO_SOON: &str = "E0716";
const RETURNED: &str = "E0515";

/// The `draft` compiles under this `edition` with today's std.
pub fn find(draft: &Draft, edition: Edition, analyst: &Analyst) -> Result<Vec<Novelty>> {
    let (tokens, mut edits) = (Tokens::of(&draft.code.text)?, Edits::default());
    let mut calls: Vec<(Origin, &str)> = Vec::new();
    for (at, handle) in tokens.words() {
        if !HANDLES.contains(&handle) || !tokens.starts(at + 1, &LOCK) {
            continue;
        }
        let start = tokens.bytes(start_of_path(&tokens, at)).start;
        let Some(origin) = draft.code.origin(start) else { continue };
        if tokens.before(at, 1) != "." && !analyst.sources.crate_of(origin).is_ours() {
            // `io::stdin().lock()` becomes `crate::before_1_61::stdin(&io::stdin())`.
            edits.insert(start, &format!("crate::before_1_61::{handle}(&"));
            edits.replace(tokens.span(at + 3..at + 1 + LOCK.len()), ")");
            calls.push((origin, handle));
        }
    }
    if calls.is_empty() {
        return Ok(Vec::new());
    }
    let mut old = draft.edit(edits);
    old.code.push(OLD_SIGNATURES);

    let mut found = Vec::new();
    for error in analyst.check(&old, edition, None)?.diagnostics {
        let has_to_last = match error.lint() {
            Some(DROPPED_TOO_SOON) => error.asks_for_a_static_lifetime(),
            Some(RETURNED) => true,
            _ => continue,
        };
        let how_long = if has_to_last { " after its function ends" } else { "" };
        for &(origin, handle) in &calls {
            if error.marked_offsets().any(|offset| old.code.origin(offset) == Some(origin)) {
                let what = format!("keeping `{handle}().lock()`{how_long}");
                found.push(Novelty::new(Some(origin), &what, SINCE));
            }
        }
    }
    Ok(found)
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
