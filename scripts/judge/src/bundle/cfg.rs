//! Conditional compilation: what is on, what is off, and what only the judge can know.

use super::code::Edits;
use super::syntax::range;
use super::tokens::{Kind, Tokens};
use cargo_metadata::cargo_platform::{Cfg, CfgExpr};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::visit::{self, Visit};

/// The tokens of the condition, if `at` starts `cfg(...)`, `cfg!(...)` or `cfg_attr(..., ...)`.
pub fn condition(tokens: &Tokens, at: usize) -> Option<Range<usize>> {
    let open = match (tokens.near(at, 0), tokens.near(at, 1)) {
        ("cfg", "!") => at + 2,
        ("cfg" | "cfg_attr", "(") => at + 1,
        _ => return None,
    };
    tokens.arguments(open).into_iter().next()
}

/// Bare rustc has no features, so each becomes `all()`, which is true, or `any()`, which is false.
pub fn settle_features(tokens: &Tokens, features: &BTreeSet<String>, edits: &mut Edits) {
    for at in tokens.idents().filter_map(|(at, _)| condition(tokens, at)).flatten() {
        if let (true, Some(feature)) = (tokens.starts(at, &["feature", "="]), tokens.string(at + 2))
        {
            edits.replace(
                tokens.span(at, at + 2),
                if features.contains(&feature) { "all()" } else { "any()" },
            );
        }
    }
}

/// The value of the condition at `at`; `None` if it depends on the judge's system or flags.
pub fn holds(tokens: &Tokens, at: usize) -> Option<bool> {
    fn value(condition: &CfgExpr) -> Option<bool> {
        let settle = |parts: &[CfgExpr], decisive: bool| {
            let values = parts.iter().map(value).collect_vec();
            if values.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                (!values.contains(&None)).then_some(!decisive)
            }
        };
        match condition {
            CfgExpr::True => Some(true),
            CfgExpr::False => Some(false),
            CfgExpr::Not(inner) => value(inner).map(|inner| !inner),
            CfgExpr::All(parts) => settle(parts, false),
            CfgExpr::Any(parts) => settle(parts, true),
            CfgExpr::Value(Cfg::Name(name)) => {
                ["test", "doc", "doctest", "docsrs"].contains(&name.as_str()).then_some(false)
            }
            CfgExpr::Value(Cfg::KeyPair(..)) => None,
        }
    }
    value(&condition(tokens, at)?.map(|at| tokens.near(at, 0)).join(" ").parse().ok()?)
}

/// Tells whether the attribute whose `#` is at `at` switches its item off.
pub fn switches_off(tokens: &Tokens, at: usize) -> bool {
    tokens.attribute(at).is_some_and(|(name, _)| {
        tokens.starts(name, &["test", "]"])
            || (tokens.near(name, 0) == "cfg" && holds(tokens, name) == Some(false))
    })
}

/// The bytes of the items and statements that are certainly not compiled.
pub fn switched_off(file: &syn::File, tokens: &Tokens) -> Vec<Range<usize>> {
    struct Finder<'a>(&'a Tokens, Vec<Range<usize>>);
    impl Finder<'_> {
        fn is_on(&mut self, bytes: Range<usize>) -> bool {
            let (tokens, mut at) = (self.0, self.0.within(&bytes).start);
            while !switches_off(tokens, at) {
                match tokens.attribute(at) {
                    Some((_, close)) => at = close + 1,
                    None if tokens.0.get(at).is_some_and(|token| token.kind == Kind::Doc) => {
                        at += 1
                    }
                    None => return true,
                }
            }
            self.1.push(bytes);
            false
        }
    }
    macro_rules! look_at {
        ($($visit:ident: $node:ty),*) => {$(
            fn $visit(&mut self, node: &$node) {
                if self.is_on(range(node)) {
                    visit::$visit(self, node);
                }
            }
        )*};
    }
    impl Visit<'_> for Finder<'_> {
        look_at!(visit_item: syn::Item, visit_impl_item: syn::ImplItem, visit_stmt: syn::Stmt);
    }
    let mut finder = Finder(tokens, Vec::new());
    if (0..tokens.0.len()).any(|at| switches_off(tokens, at)) {
        finder.visit_file(file);
    }
    finder.1
}
