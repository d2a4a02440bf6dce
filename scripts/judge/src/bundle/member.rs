//! One crate of a bundle, and what linking needs to know about it.

use super::cfg;
use super::code::Code;
use super::crates::Crate;
use super::scopes::Scopes;
use super::tokens::Tokens;
use std::ops::Range;

/// A crate that goes into the bundle, as one text.
pub struct Member<'a> {
    pub krate: &'a Crate,
    pub code: Code,
    pub tokens: Tokens,
    pub scopes: Scopes,
    /// The bytes that `cfg` switches off.
    pub off: Vec<Range<usize>>,
    /// Its module in the bundle; empty for the solution.
    pub module: String,
    /// Its exported macros, with the index of the token that names each.
    pub macros: Vec<(String, usize)>,
}

impl<'a> Member<'a> {
    pub fn new(krate: &'a Crate, code: Code, file: &syn::File) -> Self {
        let tokens = Tokens::of(&code.text);
        let exports = tokens
            .idents()
            .filter(|&(at, name)| name == "macro_export" && !tokens.in_macro_rules(at));
        let definitions = exports.filter_map(|(at, _)| {
            (at..tokens.0.len()).find(|&at| tokens.near(at, -2) == "macro_rules")
        });
        let macros = definitions.map(|at| (tokens.near(at, 0).into(), at)).collect();
        let (scopes, off) = (Scopes::of(file), cfg::switched_off(file, &tokens));
        Member { krate, code, tokens, scopes, off, module: String::new(), macros }
    }

    /// Tells whether it has a `macro_rules!` of this name that the bundle does not rename.
    pub fn keeps_macro(&self, name: &str) -> bool {
        let is_renamed = |at| !self.module.is_empty() && self.macros.contains(&(name.into(), at));
        let mut named = self.tokens.idents().filter(|&(_, word)| word == name);
        named.any(|(at, _)| self.tokens.near(at, -2) == "macro_rules" && !is_renamed(at))
    }

    /// `#[macro_export]` puts a macro at the bundle's root, where its own name might clash.
    pub fn exported_name(&self, name: &str) -> String {
        format!("{}_{name}_macro", self.module)
    }
}
