//! proconio's `#[fastout]`, for a judge on which judge-io stands in.
//!
//! One file cannot hold a procedural macro, so it is expanded here: the function's own `print!`
//! and `println!` go to a `BufWriter` of its own, as in proconio, so all text comes out in the same
//! order. The import of `fastout` stays as written, and names a function.

use crate::syntax::cfg;
use crate::syntax::code::{Code, Edits};
use crate::syntax::outline::{Kind, Outline};
use itertools::Itertools;

/// What a function starts with. `condition` is an attribute to put before each statement.
pub fn statements(function: &str, condition: &str) -> String {
    format!(
        "
    {condition}#[allow(unused_mut)] let mut _fastout = {function}();
    {condition}#[allow(unused_macros)] macro_rules! print {{
        ($($t:tt)*) => {{ ::std::io::Write::write_fmt(&mut _fastout, format_args!($($t)*)).unwrap() }};
    }}
    {condition}#[allow(unused_macros)] macro_rules! println {{
        () => {{ print!(\"\\n\") }};
        ($($t:tt)*) => {{{{ print!($($t)*); print!(\"\\n\") }}}};
    }}"
    )
}

pub fn expand(code: &Code, outline: &Outline, edits: &mut Edits) {
    let tokens = &outline.tokens;
    let renames = tokens.words().filter(|&(at, _)| tokens.starts(at, &["fastout", "as"]));
    let names = renames.map(|(at, _)| tokens.text(at + 2)).chain(["fastout"]).collect_vec();
    for id in outline.of_kind(Kind::Function) {
        let Some(body) = outline[id].body else { continue };
        // Inner attributes have to stay first.
        let last_before =
            outline.attributes(id).map(|(_, inside)| inside.end).fold(body, usize::max);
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
            let condition =
                condition.map(|words| format!("#[cfg({})] ", &code.text[tokens.span(words)]));
            let function = path.clone().map(|at| tokens.text(at)).join("");
            edits.insert(
                tokens.bytes(last_before).end,
                &statements(&function, &condition.unwrap_or_default()),
            );
        }
    }
}
