//! proconio's `#[fastout]`, for a judge on which judge-io stands in.
//!
//! One file cannot hold a procedural macro, so it is expanded here: the function's own `print!`
//! and `println!` go to a `BufWriter` of its own, as in proconio, so all text comes out in the same
//! order. The import of `fastout` stays as written, and names a function.

use crate::syntax::code::Edits;
use crate::syntax::outline::{Kind, Outline};
use itertools::Itertools;

const MACROS: &str = "\
    #[allow(unused_macros)] macro_rules! print { ($($t:tt)*) => { \
    ::std::io::Write::write_fmt(&mut _fastout, format_args!($($t)*)).unwrap() } } \
    #[allow(unused_macros)] macro_rules! println { () => { print!(\"\\n\") }; \
    ($($t:tt)*) => { { print!($($t)*); print!(\"\\n\") } } }";

pub fn expand(outline: &Outline, edits: &mut Edits) {
    let tokens = &outline.tokens;
    let renames = tokens.words().filter(|&(at, _)| tokens.starts(at, &["fastout", "as"]));
    let names = renames.map(|(at, _)| tokens.text(at + 2)).chain(["fastout"]).collect_vec();
    for id in outline.of_kind(Kind::Function) {
        let Some(body) = outline[id].body else { continue };
        for (at, path) in
            outline.attributes(id).filter(|(_, path)| names.contains(&tokens.text(path.end - 1)))
        {
            let function = path.clone().map(|at| tokens.text(at)).join("");
            edits.insert(tokens.bytes(at).start, "/* ");
            edits.insert(tokens.bytes(path.end).end, " */");
            edits.insert(
                tokens.bytes(body).end,
                &format!(" #[allow(unused_mut)] let mut _fastout = {function}(); {MACROS}"),
            );
        }
    }
}
