//! The macros that std has gained since 1.48. Clippy's lint covers only functions and types.

use super::NewFeature;
use crate::syntax::cfg;
use crate::syntax::code::Code;
use crate::syntax::outline::{Kind, Outline};
use judge_kit::version::Version;

const MACROS: [(&str, u32); 11] = [
    ("addr_of", 51),
    ("addr_of_mut", 51),
    ("asm", 59),
    ("global_asm", 59),
    ("ready", 64),
    ("pin", 68),
    ("offset_of", 77),
    ("naked_asm", 88),
    ("cfg_select", 95),
    ("assert_matches", 96),
    ("debug_assert_matches", 96),
];

/// Each call of one, and each import from std, which fails on an old rustc even with no call.
pub fn find(code: &Code, outline: &Outline) -> Vec<NewFeature> {
    let (tokens, switches, mut found) = (&outline.tokens, cfg::switches(outline), Vec::new());
    for (name, since) in MACROS {
        let same_name: Vec<_> = outline.ids().filter(|&id| outline.name(id) == name).collect();
        let is_from_std = |id| {
            let first = outline[id].import.as_ref().map(|import| tokens.text(import.path[0]));
            matches!(first, Some("std" | "core"))
        };
        let is_anothers = same_name.iter().any(|&id| match outline[id].kind {
            Kind::MacroRules => true,
            Kind::Import => !is_from_std(id),
            _ => false,
        });
        // An import of `pin` or `ready` may mean a module or a function. The names with `_` cannot.
        let imports = same_name.iter().filter(|&&id| is_from_std(id) && name.contains('_'));
        let calls = tokens.words().filter(|&(at, word)| {
            word == name && tokens.is_macro_call(at) && !is_anothers && !tokens.in_macro_rules(at)
        });
        let uses = calls.map(|(at, _)| at).chain(imports.filter_map(|&id| outline[id].name));
        for at in uses.filter(|&at| !switches.is_off(at)) {
            let origin = code.origin(tokens.bytes(at).start);
            found.push(NewFeature::new(origin, &format!("`{name}!`"), Version::new(since)));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::tokens::Tokens;
    use pretty_assertions::assert_eq;

    #[test]
    fn only_the_macros_of_std_have_a_minimum_version() {
        for (text, since) in [
            ("cfg_select! { _ => { fn f() {} } }", Some(95)),
            ("fn f() { std::assert_matches!(1, 1) }", Some(96)),
            ("use std::assert_matches;", Some(96)),
            ("use std::pin; fn f(pin: bool) { if pin != (true) {} }", None),
            ("macro_rules! cfg_select { () => {} } cfg_select!();", None),
            ("use crate::mine::assert_matches; fn f() { assert_matches!(1, 1) }", None),
            ("#[cfg(test)] fn f() { std::assert_matches!(1, 1) }", None),
        ] {
            let found = find(&text.into(), &Outline::of(Tokens::of(text).unwrap()));
            assert_eq!(
                found.first().map(|new_feature| new_feature.minimum_version.minor),
                since,
                "{text}"
            );
        }
    }
}
