//! Keeps the drop order of temporaries. Edition 2024 drops them sooner in two places, and each has
//! a form that is the same in every edition:
//!
//! ```text
//! if let P = v { a } else { b }    // before the `else`: becomes a `match`
//! { let x = ..; tail }             // before `x`: `tail` becomes `let last_value = tail; last_value`
//! ```

use crate::patches::Patches;
use crate::sources::Sources;
use crate::syntax::code::{Edits, Origin};
use crate::syntax::tokens::{self, At, Tokens};
use anyhow::Result;
use itertools::iproduct;
use judge_kit::judges::Edition;
use std::ops::Range;

/// The two kinds of expression, in the order in which they are looked for.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    IfLet,
    Tail,
}

/// Rewrites the first expression that makes a temporary at one of `origins`, and returns that
/// origin.
pub fn keep_drop_order(
    origins: &[Origin],
    sources: Sources,
    patches: &mut Patches,
) -> Result<Option<Origin>> {
    for (kind, &origin) in iproduct!([Kind::IfLet, Kind::Tail], origins) {
        let (krate, text) = (sources.crate_of(origin), &sources.files.get(origin.file).text);
        // The tool's own files are never rewritten, and a rewrite would change a `column!`.
        if !krate.built_in.is_empty() || text.contains("column!") {
            continue;
        }
        let (tokens, drops_early) = (Tokens::of(text)?, krate.edition >= Edition::E2024);
        if let Some(edits) = rewrite(kind, &tokens, tokens.at_byte(origin.offset), drops_early) {
            *patches.of(origin.file) = edits;
            return Ok(Some(origin));
        }
    }
    Ok(None)
}

/// Looks for an expression to rewrite, from the token `start` outwards, within its statement.
/// `drops_early` is true for code that was written for edition 2024.
fn rewrite(kind: Kind, tokens: &Tokens, start: At, drops_early: bool) -> Option<Edits> {
    let mut edits = Edits::default();
    for at in [start].into_iter().chain(tokens.enclosing(start)) {
        if let Some(if_let) = IfLet::with_scrutinee_at(tokens, at) {
            if_let.make_a_match(tokens, drops_early, &mut edits);
            return Some(edits);
        }
        let Some(block) = tokens.parent(at).filter(|&open| is_a_block(tokens, open)) else {
            continue;
        };
        let last = tail_expression(tokens, block, at)?;
        // A `let` drops temporaries early, so it suits only code for edition 2024. A lone name has
        // no temporaries.
        if kind == Kind::Tail && drops_early && last.len() > 1 {
            edits.insert(tokens.span(last.clone()).start, "let last_value = ");
            edits.insert(tokens.span(last).end, "; last_value");
            return Some(edits);
        }
    }
    None
}

/// `if let PATTERN = VALUE { .. } else ..`, by its tokens.
struct IfLet {
    start: At,
    equals: At,
    body: At,
    /// The token after its last `else` block.
    end: At,
}

impl IfLet {
    /// The `if let` whose `VALUE` has the token `at` outside any brackets.
    fn with_scrutinee_at(tokens: &Tokens, at: At) -> Option<IfLet> {
        let first = tokens.parent(at).map_or(0, |open| open + 1);
        let start =
            tokens.outer(first..at).filter(|&it| tokens.starts(it, &["if", "let"])).last()?;
        let (equals, body) = condition(tokens, start)?;
        let mut end = tokens.skip(body);
        while tokens.text(end) == "else" {
            let block =
                if tokens.text(end + 1) == "if" { condition(tokens, end + 1)?.1 } else { end + 1 };
            end = tokens.skip(block);
        }
        if at < body { Some(IfLet { start, equals, body, end }) } else { None }
    }

    /// Turns `if let P = v { a } else { b }` into a `match`. The second form is for `drops_early`:
    /// its `let` drops the temporaries of `v` before `b` runs.
    ///
    /// ```text
    /// match v { P => { a } _ => { b } }
    /// match { let taken = match v { P => Some({ a }), _ => None }; taken } {
    ///     Some(taken) => taken, None => { b } }
    /// ```
    fn make_a_match(&self, tokens: &Tokens, drops_early: bool, edits: &mut Edits) {
        let IfLet { start, equals, body, end } = *self;
        let pattern = tokens.source(start + 2..equals);
        let [mut before, arm, otherwise, mut after] = if drops_early {
            [
                "match { #[allow(unreachable_code, unused_braces)] let taken = match".to_owned(),
                format!("{{ {pattern} => Some("),
                "), _ => None }; taken } { Some(taken) => taken, None =>".into(),
                " }".into(),
            ]
        } else {
            ["match".into(), format!("{{ {pattern} => "), " _ =>".into(), " }".into()]
        };
        if tokens.before(start, 1) == "else" {
            before.insert_str(0, "{ ");
            after += " }";
        }
        let after_body = tokens.skip(body);
        edits.replace(tokens.span(start..equals + 1), &before);
        edits.insert(tokens.bytes(body).start, &arm);
        edits.insert(tokens.bytes(after_body - 1).end, &otherwise);
        if after_body == end {
            after.insert_str(0, " {}");
        } else {
            edits.replace(tokens.bytes(after_body), "");
        }
        edits.insert(tokens.bytes(end - 1).end, &after);
    }
}

/// For an `if`, the `=` of its `let` if it has one, and the brace of its body.
fn condition(tokens: &Tokens, start: At) -> Option<(At, At)> {
    let rest = || tokens.outer(start..tokens.group_end(start));
    // A pattern may have braces, and `..=`.
    let is_equals = |&at: &At| tokens.text(at) == "=" && tokens.before(at, 1) != "..";
    let equals = if tokens.text(start + 1) == "let" { rest().find(is_equals)? } else { start };
    let is_body =
        |&at: &At| at > equals + 1 && tokens.text(at) == "{" && tokens.before(at, 1) != "unsafe";
    Some((equals, rest().find(is_body)?))
}

/// The braces of `Point { x: 1 }` and `Point { x, y }` hold no statements.
fn is_a_block(tokens: &Tokens, open: At) -> bool {
    let starts_with_a_field =
        tokens.is_name(open + 1) && [":", ","].contains(&tokens.text(open + 2));
    tokens.text(open) == "{" && !starts_with_a_field
}

/// The tail expression of a block, if the token `at` is in it.
fn tail_expression(tokens: &Tokens, block: At, at: At) -> Option<Range<At>> {
    let inside = tokens.inside(block);
    let mut start = inside.start;
    for token in tokens.outer(inside.clone()) {
        let next = tokens.skip(token);
        let goes_on = ["else", "as", "in", "{"].contains(&tokens.text(next))
            || tokens.is(next, tokens::Kind::Symbol)
                && !["*", "&", "!", "-"].contains(&tokens.text(next));
        let ends_a_statement = match tokens.text(token) {
            ";" => true,
            "{" => !goes_on && next < inside.end,
            _ => false,
        };
        if ends_a_statement {
            start = next;
        }
    }
    if start <= at { Some(start..inside.end) } else { None }
}
