//! Finds the syntax of `syntax_table.rs` in a draft.

use super::NewFeature;
use super::syntax_table::SYNTAX;
use crate::syntax::cfg;
use crate::syntax::code::Code;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use itertools::Itertools;
use judge_kit::version::Version;
use std::collections::HashSet;
use std::ops::Range;

/// The macros whose arguments are known to be Rust.
const PLAIN_MACROS: [&str; 14] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "dbg",
    "eprint",
    "eprintln",
    "format",
    "panic",
    "print",
    "println",
    "thread_local",
    "vec",
    "write",
    "writeln",
];

pub fn find(code: &Code, outline: &Outline) -> Vec<NewFeature> {
    let (tokens, switches, mut found) = (&outline.tokens, cfg::switches(outline), Vec::new());
    let expanded = bodies_that_are_expanded(outline);
    let is_rust = |at: At| {
        let is_code = !tokens.in_macro_rules(at) || expanded.iter().any(|body| body.contains(&at));
        is_code && !is_in_custom_macro_syntax(tokens, at)
    };
    for at in tokens.all().filter(|&at| !switches.is_off(at) && is_rust(at)) {
        for syntax in SYNTAX.iter().filter(|syntax| (syntax.is_at)(tokens, at)) {
            let origin = code.origin(tokens.bytes(at).start);
            found.push(NewFeature::new(origin, syntax.name, Version::new(syntax.since)));
        }
    }
    found
}

/// The body of each macro that has one rule and is called. With several rules, any may be unused,
/// and rustc never parses the body of an unused rule.
fn bodies_that_are_expanded(outline: &Outline) -> Vec<Range<At>> {
    let (tokens, switches, mut bodies) = (&outline.tokens, cfg::switches(outline), Vec::new());
    let is_a_call = |at| tokens.is_macro_call(at) && !tokens.in_macro_rules(at);
    let calls = tokens.words().filter(|&(at, _)| is_a_call(at) && !switches.is_off(at));
    let called: HashSet<&str> = calls.map(|(_, name)| name).collect();
    for id in outline.of_kind(Kind::MacroRules).filter(|&id| called.contains(outline.name(id))) {
        let Some(rules) = outline[id].body.filter(|_| !outline.is_in_macro(id)) else { continue };
        let arrows = tokens.outer(tokens.inside(rules)).filter(|&at| tokens.text(at) == "=>");
        if let Ok(arrow) = arrows.exactly_one() {
            bodies.push(arrow + 1..tokens.group_end(arrow));
        }
    }
    bodies
}

/// A macro's arguments may look like new syntax and not be Rust, as in `m!(i in 1..3 => x)`. A
/// block among them is taken to be Rust again.
fn is_in_custom_macro_syntax(tokens: &Tokens, at: At) -> bool {
    let opens_a_call = |open: At| open >= 2 && tokens.is_macro_call(open - 2);
    let calls =
        tokens.enclosing(at).take_while(|&open| opens_a_call(open) || tokens.text(open) != "{");
    let mut names = calls.filter(|&open| opens_a_call(open)).map(|open| tokens.text(open - 2));
    names.any(|name| !PLAIN_MACROS.contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn each_minimum_version_agrees_with_the_release_notes() {
        let mut seen = Vec::new();
        for line in include_str!("examples.txt").lines().filter(|line| !line.starts_with("//")) {
            let (release, text) = line.split_once(' ').unwrap();
            let found = find(&text.into(), &Outline::of(Tokens::of(text).unwrap()));
            let newest = found
                .iter()
                .map(|new_feature| new_feature.minimum_version.minor)
                .max()
                .unwrap_or(48);
            assert_eq!(format!("1.{newest}"), release, "{text}");
            seen.extend(found.into_iter().map(|new_feature| new_feature.name));
        }
        assert_eq!(seen.iter().unique().count(), SYNTAX.len());
    }

    /// A draft is searched before it is known to compile.
    #[test]
    fn text_with_words_missing_does_not_panic() {
        for line in include_str!("examples.txt").lines().filter(|line| !line.starts_with("//")) {
            let words = line.split(' ').skip(1).collect_vec();
            for [from, to] in (0..=words.len()).array_combinations() {
                let text = [&words[..from], &words[to..]].concat().join(" ");
                let Ok(tokens) = Tokens::of(&text) else { continue };
                let count = tokens.all().len();
                let found = find(&text.as_str().into(), &Outline::of(tokens));
                assert!(found.len() <= count, "{text}");
            }
        }
    }
}
