//! Turns `println!("{x}")` into `println!("{x}", x = x)`, for a compiler or an edition that cannot
//! capture variables in a format string.

use crate::crates::Target;
use crate::syntax::captures::captures;
use crate::syntax::code::Edits;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Kind as TokenKind, Tokens};
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::version::Version;
use std::collections::HashMap;

const FIRST_TO_CAPTURE: Version = Version::new(58);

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

/// Each macro that formats, with the place of its format string if that is known.
pub type Formatters = HashMap<String, Option<usize>>;

/// std's formatting macros, and every macro in these crates that forwards its arguments to one.
pub fn formatters<'a>(crates: impl Iterator<Item = &'a Outline> + Clone) -> Formatters {
    let mut known = Formatters::from(FORMATTERS.map(|(name, place)| (name.into(), Some(place))));
    loop {
        let count = known.len();
        for outline in crates.clone() {
            for id in outline.of_kind(Kind::MacroRules) {
                let mut text = outline[id].tokens.clone();
                let takes_tokens = text.clone().any(|at| outline.tokens.text(at) == "tt");
                if takes_tokens
                    && text.any(|at| forwards_to_a_formatter(&outline.tokens, at, &known))
                {
                    known.entry(outline.name(id).into()).or_insert(None);
                }
            }
        }
        if known.len() == count {
            return known;
        }
    }
}

/// Tells whether this is a call such as `println!($($tokens)*)`: the format string is a
/// metavariable, and the last argument is a repetition.
fn forwards_to_a_formatter(tokens: &Tokens, at: At, known: &Formatters) -> bool {
    let Some(place) = known.get(tokens.text(at)).filter(|_| tokens.is_macro_call(at)) else {
        return false;
    };
    let arguments = tokens.arguments(at + 2);
    let is_variable =
        arguments.get(place.unwrap_or(0)).is_some_and(|format| tokens.text(format.start) == "$");
    is_variable
        && arguments.last().is_some_and(|last| ["*", "+"].contains(&tokens.text(last.end - 1)))
}

/// `println!("{x}")` gains `x = x`.
pub fn write_out(
    outline: &Outline,
    places: &Formatters,
    written_for: Edition,
    target: &Target,
    edits: &mut Edits,
) {
    let tokens = &outline.tokens;
    let is_old_compiler = target.rustc < FIRST_TO_CAPTURE;
    let is_old_edition = target.editions.iter().any(|&edition| edition < Edition::E2021);
    if !is_old_compiler && !is_old_edition {
        return;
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
        let text = tokens.text(literal);
        for name in captures(text).into_iter().unique().filter(|name| !is_given(name)) {
            edits.insert(
                end,
                &format!(", {name}{} = {name}", if name == "self" { "_" } else { "" }),
            );
        }
        // A keyword cannot name an argument.
        for name in captures(text).into_iter().filter(|&name| name == "self") {
            let offset = name.as_ptr().addr() - text.as_ptr().addr();
            edits.insert(tokens.bytes(literal).start + offset + name.len(), "_");
        }
    }
}
