//! proconio's `#[fastout]`, for a judge on which judge-io stands in.
//!
//! One file cannot hold a procedural macro, so it is expanded here: the function's own `print!`
//! and `println!` go to a buffer. The import of `fastout` stays as written, and names a function.

use super::code::{Code, Edits};
use super::syntax::{name, range};
use super::tokens::Tokens;
use syn::visit::{self, Visit};

/// Added to judge-io.
pub const FUNCTION: &str = "\npub fn fastout() -> Output {\n    Output::new()\n}\n";

const MACROS: &str = "\
    #[allow(unused_macros)] macro_rules! print { ($($t:tt)*) => { write!(_fastout, $($t)*) } } \
    #[allow(unused_macros)] macro_rules! println { ($($t:tt)*) => { writeln!(_fastout, $($t)*) } }";

pub fn expand(code: &Code, file: &syn::File) -> Code {
    let tokens = Tokens::of(&code.text);
    let renames = tokens.idents().filter(|&(at, _)| tokens.starts(at, &["fastout", "as"]));
    let names = renames.map(|(at, _)| tokens.near(at, 2)).chain(["fastout"]).collect();
    let mut expander = Expander { text: &code.text, names, edits: Edits::default() };
    expander.visit_file(file);
    code.edit(expander.edits)
}

struct Expander<'a> {
    text: &'a str,
    names: Vec<&'a str>,
    edits: Edits,
}

impl Expander<'_> {
    fn function(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        for attribute in attributes {
            let path = attribute.path();
            if path.segments.last().is_some_and(|last| self.names.contains(&&*name(&last.ident))) {
                let buffer = format!(
                    "#[allow(unused_mut)] let mut _fastout = {}();",
                    &self.text[range(path)]
                );
                self.edits.insert(range(attribute).start, "/* ");
                self.edits.insert(range(attribute).end, " */");
                self.edits.insert(
                    range(&body.brace_token.span).start + 1,
                    &format!(" {buffer} {MACROS}"),
                );
            }
        }
    }
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.function(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }
}
