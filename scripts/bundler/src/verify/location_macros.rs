//! `line!`, `column!`, `file!` and `module_path!` inside a `macro_rules!`. Their value is the
//! location of the outer call, which bundling changes.

use crate::crates::Crate;
use crate::draft::{Draft, Need};
use crate::patches::Patches;
use crate::sources::Sources;
use crate::syntax::code::{Edits, Origin};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use std::ops::Range;

pub fn find(draft: &Draft) -> Vec<Origin> {
    let calls = draft.live_needs().filter(|(_, need)| matches!(need, Need::SourceLocation));
    calls.map(|(origin, _)| *origin).collect()
}

/// The draft with a constant in place of each of these calls.
pub fn draft_without(calls: &[Origin], draft: &Draft) -> Result<Draft> {
    let (tokens, mut edits) = (Tokens::of(&draft.code.text)?, Edits::default());
    for (at, _) in tokens.words().filter(|&(at, _)| tokens.is_macro_call(at)) {
        if draft.code.origin(tokens.bytes(at).start).is_some_and(|it| calls.contains(&it)) {
            let (bytes, value) = constant_for(&tokens, at);
            edits.replace(bytes, value);
        }
    }
    Ok(draft.edit(edits))
}

/// The same for the user's own files.
pub fn crates_without(calls: &[Origin], sources: Sources) -> Result<Vec<Crate>> {
    let mut patches = Patches::default();
    for call in calls {
        let tokens = Tokens::of(&sources.files.get(call.file).text)?;
        let (bytes, value) = constant_for(&tokens, tokens.at_byte(call.offset));
        patches.of(call.file).replace(bytes, value);
    }
    Ok(patches.apply(sources))
}

/// The bytes of a call, including any `::std::` before it, and a constant of the call's type.
fn constant_for(tokens: &Tokens, name: At) -> (Range<usize>, &'static str) {
    let mut first = name;
    while ["::", "std", "core"].contains(&tokens.before(first, 1)) {
        first -= 1;
    }
    let value = if ["line", "column"].contains(&tokens.text(name)) { "0u32" } else { "\"\"" };
    (tokens.span(first..tokens.skip(name + 2)), value)
}
