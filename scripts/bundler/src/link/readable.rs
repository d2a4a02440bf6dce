//! proconio's `#[derive_readable]`, for a judge on which judge-io stands in.
//!
//! One file cannot hold a procedural macro, so the struct becomes the argument of the stand-in's
//! `readable_struct!`, which writes the same fields and the same `impl`.

use crate::syntax::code::Edits;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::READABLE_STRUCT;

/// `stand_in` is the name that this crate has for proconio.
pub fn expand(outline: &Outline, stand_in: &str, edits: &mut Edits) {
    let tokens = &outline.tokens;
    let names = tokens.names_for("derive_readable");
    for id in outline.of_kind(Kind::Struct) {
        let mut attributes = outline.attributes(id);
        let found = attributes.find(|(_, inside)| names.contains(&tokens.text(inside.end - 1)));
        let Some((hash, inside)) = found else { continue };
        let whole = tokens.span(outline[id].tokens.clone());
        edits.insert(whole.start, &format!("::{stand_in}::{READABLE_STRUCT}! {{\n"));
        edits.insert(tokens.bytes(hash).start, "/* ");
        edits.insert(tokens.bytes(inside.end).end, " */");
        edits.insert(whole.end, "\n}");
    }
}
