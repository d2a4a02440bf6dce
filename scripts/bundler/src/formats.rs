//! Writes out the variables that a format string captures, for compilers that cannot.

use crate::code::Edits;
use crate::crates::Target;
use crate::outline::{Kind, Outline};
use crate::tokens::{At, Kind as TokenKind};
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::HashMap;

const FIRST_TO_CAPTURE: u32 = 58;

/// Each macro of std that formats, with the place of its format string among its arguments.
const FORMATTERS: [(&str, usize); 18] = [
    ("print", 0),
    ("println", 0),
    ("eprint", 0),
    ("eprintln", 0),
    ("format", 0),
    ("format_args", 0),
    ("panic", 0),
    ("unreachable", 0),
    ("todo", 0),
    ("unimplemented", 0),
    ("write", 1),
    ("writeln", 1),
    ("assert", 1),
    ("debug_assert", 1),
    ("assert_eq", 2),
    ("assert_ne", 2),
    ("debug_assert_eq", 2),
    ("debug_assert_ne", 2),
];
/// Before edition 2021 these take a lone string as it is, braces and all.
const LITERAL_BEFORE_2021: [&str; 4] = ["panic", "unreachable", "assert", "debug_assert"];

/// The names in the braces of a string literal, as a value, a width or a precision.
pub fn captures(literal: &str) -> Vec<&str> {
    let (mut names, mut rest) = (Vec::new(), literal);
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    while let Some((before, after)) = rest.split_once('{') {
        rest = after.strip_prefix('{').unwrap_or(after);
        let is_escape = literal.starts_with('"')
            && before.strip_suffix('u').is_some_and(|before| {
                before.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
            });
        let Some((inside, _)) =
            after.split_once('}').filter(|_| !is_escape && !after.starts_with('{'))
        else {
            continue;
        };
        let (value, format) = inside.split_once(':').unwrap_or((inside, ""));
        let counts = format
            .split_inclusive('$')
            .filter_map(|part| part.strip_suffix('$')?.rsplit(|letter| !is_word(letter)).next());
        names.extend(
            [value.trim_end()].into_iter().chain(counts.map(|count| count.trim_start_matches('0'))),
        );
    }
    names.retain(|name| {
        name.chars().all(is_word) && name.starts_with(|letter: char| !letter.is_ascii_digit())
    });
    names.into_iter().unique().collect()
}

/// `println!("{x}")` gains `x = x`.
pub fn write_out(outline: &Outline, written_for: Edition, target: &Target, edits: &mut Edits) {
    let tokens = &outline.tokens;
    let is_old_compiler = target.minor_version < FIRST_TO_CAPTURE;
    let is_old_edition = target.editions.iter().any(|&edition| edition < Edition::E2021);
    if !is_old_compiler && !is_old_edition {
        return;
    }
    let mut places = HashMap::from(FORMATTERS.map(|(name, place)| (name, Some(place))));
    // A macro that hands its tokens on to one of these takes the new arguments too.
    for id in outline.of_kind(Kind::MacroRules) {
        let hands_on = |at: At| {
            let place = places.get(tokens.text(at)).filter(|_| tokens.is_macro_call(at));
            let format =
                place.and_then(|place| tokens.arguments(at + 2).get(place.unwrap_or(0)).cloned());
            format.is_some_and(|format| tokens.starts(format.start, &["$", "("]))
        };
        if outline[id].tokens.clone().any(hands_on)
            && outline[id].tokens.clone().any(|at| tokens.text(at) == "tt")
        {
            places.entry(outline.name(id)).or_insert(None);
        }
    }
    for (at, name) in tokens.words().filter(|&(at, _)| tokens.is_macro_call(at)) {
        let Some(place) = places.get(name) else { continue };
        let arguments = tokens.arguments(at + 2);
        let is_text =
            |part: &std::ops::Range<At>| part.len() == 1 && tokens.is(part.start, TokenKind::Text);
        // A comma in a closure or between angle brackets moves the string to a later place.
        let Some(format) = arguments
            .iter()
            .skip(place.unwrap_or(0))
            .position(is_text)
            .map(|found| found + place.unwrap_or(0))
        else {
            continue;
        };
        let is_lone = LITERAL_BEFORE_2021.contains(&name) && format + 1 == arguments.len();
        let is_needed = if is_lone { written_for >= Edition::E2021 } else { is_old_compiler };
        if !is_needed || (*place == Some(0) && format > 0) {
            continue;
        }
        let (literal, end) =
            (arguments[format].start, tokens.bytes(arguments[arguments.len() - 1].end - 1).end);
        let is_given = |name: &&str| {
            arguments
                .iter()
                .any(|part| tokens.name(part.start) == *name && tokens.text(part.start + 1) == "=")
        };
        for name in captures(tokens.text(literal)).into_iter().filter(|name| !is_given(name)) {
            if name == "self" {
                // A keyword cannot name an argument.
                edits.replace(
                    tokens.bytes(literal),
                    &tokens.text(literal).replace("{self", "{self_"),
                );
            }
            edits.insert(
                end,
                &format!(", {name}{} = {name}", if name == "self" { "_" } else { "" }),
            );
        }
    }
}
