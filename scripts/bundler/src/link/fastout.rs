//! proconio's `#[fastout]`, for a judge on which judge-io stands in.
//!
//! One file cannot hold a procedural macro, so the function's body becomes the argument of the
//! stand-in's `with_fastout!`. That sends the body's `print!` and `println!` to a `BufWriter` of its
//! own, as proconio does, so all text comes out in the same order. It has to enclose the body:
//! rustc lets no macro call hide `println!` from the code after it.

use crate::syntax::cfg;
use crate::syntax::code::{Code, Edits};
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::WITH_FASTOUT;

/// `stand_in` is the name that this crate has for proconio.
pub fn expand(code: &Code, outline: &Outline, stand_in: &str, edits: &mut Edits) {
    let tokens = &outline.tokens;
    let names = tokens.names_for("fastout");
    for id in outline.of_kind(Kind::Function) {
        let Some(body) = outline[id].body else { continue };
        for (hash, inside) in outline.attributes(id) {
            let condition = cfg::condition(tokens, inside.start)
                .filter(|_| tokens.text(inside.start) == "cfg_attr");
            let attributes = match condition {
                Some(_) => tokens.arguments(inside.start + 1).split_off(1),
                None => vec![inside.clone()],
            };
            let Some(path) =
                attributes.iter().find(|path| names.contains(&tokens.text(path.end - 1)))
            else {
                continue;
            };
            if attributes.len() == 1 {
                edits.insert(tokens.bytes(hash).start, "/* ");
                edits.insert(tokens.bytes(inside.end).end, " */");
            } else {
                edits.replace(tokens.span(path.clone()), "allow()");
            }
            let mut start = format!("{{ ::{stand_in}::{WITH_FASTOUT}!(");
            if let Some(words) = condition {
                start += &format!("cfg({}), ", &code.text[tokens.span(words)]);
            }
            edits.insert(tokens.bytes(body).start, &start);
            edits.insert(tokens.bytes(tokens.inside(body).end).end, ") }");
        }
    }
}
