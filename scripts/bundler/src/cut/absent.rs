//! Removes a library's `impl`s for types that the program never uses.
//!
//! rustc's lints count an `impl` for `f64`, or for a reference, as used, and so also all that its
//! methods call. The IR shows which types the program really has.

use crate::draft::Draft;
use crate::syntax::cfg;
use crate::syntax::code::Edits;
use crate::syntax::comments::with_comments;
use crate::syntax::impl_line::ImplLine;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use std::collections::HashSet;
use std::ops::Range;

/// Types of std that numeric libraries provide for, and that few solutions have.
const RARE_TYPES: [&str; 3] = ["f32", "f64", "Wrapping"];

/// `present` has every word in the demangled names of the program's functions.
pub fn without_absent_types(draft: &Draft, present: &HashSet<String>) -> Result<Draft> {
    let (text, outline) = (&draft.code.text, Outline::of(Tokens::of(&draft.code.text)?));
    let (tokens, switches) = (&outline.tokens, cfg::switches(&outline));
    let libraries = tokens.at_byte(draft.libraries());
    let mut absent: HashSet<&str> =
        outline.of_kind(Kind::Struct).map(|id| outline.name(id)).collect();
    absent.extend(RARE_TYPES);
    absent.retain(|name| !present.contains(*name));
    // The solution's text all stays, and so does code that only the judge may compile.
    for (at, word) in tokens.words() {
        if at < libraries || outline.owner(at).is_some_and(|id| switches.is_open(id)) {
            absent.remove(word);
        }
    }

    let is_for_a_rare_type = |words: Range<At>| {
        let mut words = words.map(|at| tokens.text(at));
        words.clone().any(|word| RARE_TYPES.contains(&word) && absent.contains(word))
            && !words.any(is_integer_type)
    };
    let mut edits = Edits::default();
    for id in
        outline.ids().filter(|&id| outline[id].keyword >= libraries && !outline.is_in_macro(id))
    {
        let item = &outline[id];
        let (Some(open), Some(Kind::Module)) = (item.body, outline.parent_kind(id)) else {
            continue;
        };
        let is_unwanted = match item.kind {
            Kind::Impl => is_for_a_rare_type(ImplLine::of(&outline, id).types),
            Kind::MacroCall => item.children.is_empty() && is_for_a_rare_type(tokens.inside(open)),
            _ => false,
        };
        if is_unwanted {
            edits.delete(text, with_comments(text, tokens, item.tokens.clone()));
        } else if item.kind == Kind::MacroCall {
            let list = tokens.bytes(open).end..tokens.bytes(tokens.inside(open).end).start;
            drop_entries(text, list, &absent, &mut edits);
        }
    }
    Ok(draft.edit(edits))
}

/// In a macro call that lists one type on each line, removes the lines of absent types.
fn drop_entries(text: &str, list: Range<usize>, absent: &HashSet<&str>, edits: &mut Edits) {
    let mut start = list.start;
    for line in text[list].split_inclusive('\n') {
        // A line whose brackets do not match is only a part of an entry.
        let is_whole = text[..start].ends_with('\n')
            && line.trim_end().ends_with([';', '}'])
            && line.ends_with('\n');
        let names_one = |line: Tokens| {
            line.words().any(|(_, word)| absent.contains(word) && !RARE_TYPES.contains(&word))
        };
        if is_whole && Tokens::of(line).is_ok_and(names_one) {
            edits.replace(start..start + line.len(), "");
        }
        start += line.len();
    }
}

fn is_integer_type(word: &str) -> bool {
    word.strip_prefix(['i', 'u']).is_some_and(|size| size == "size" || size.parse::<u8>().is_ok())
}
