//! The syntax that Rust has gained since 1.48 and that tokens alone can show, with the minimum
//! version of each from the release notes.

use super::token_patterns::*;
use crate::syntax::tokens::{At, Kind, Tokens};

pub struct Syntax {
    /// Tells whether a token marks a use of it.
    pub is_at: fn(&Tokens, At) -> bool,
    /// Its name in a message, and in `workarounds.toml`.
    pub name: &'static str,
    /// The minor version: 65 for Rust 1.65.
    pub since: u32,
}

pub const SYNTAX: &[Syntax] = &[
    Syntax { is_at: is_const_parameter, name: "a `const` parameter", since: 51 },
    Syntax { is_at: is_nested_or_pattern, name: "`|` inside a pattern", since: 53 },
    Syntax {
        is_at: |tokens, at| tokens.is(at, Kind::Word) && !tokens.text(at).is_ascii(),
        name: "a name that is not ASCII",
        since: 53,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.is(at, Kind::Atom)
                && tokens.starts(at + 1, &["..", "=>"])
                && is_in_match(tokens, at)
        },
        name: "a pattern such as `5..`",
        since: 55,
    },
    Syntax { is_at: is_binding_after_an_at, name: "a binding after `@`", since: 56 },
    Syntax {
        is_at: |tokens, at| {
            ["assert", "panic", "todo", "unreachable"].contains(&tokens.text(at))
                && tokens.is_macro_call(at)
                && is_in_a_constant(tokens, at)
        },
        name: "a panic in a constant or a `const fn`",
        since: 57,
    },
    Syntax {
        is_at: |tokens, at| tokens.starts(at, &["const", "{"]) && is_in_thread_local(tokens, at),
        name: "`const` in a `thread_local!`",
        since: 59,
    },
    Syntax { is_at: is_destructuring_assignment, name: "assigning to a tuple", since: 59 },
    Syntax {
        is_at: |tokens, at| is_const_parameter(tokens, at) && tokens.text(at + 4) == "=",
        name: "a default for a `const` parameter",
        since: 59,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["const", "fn"])
                && tokens.text(at + 3) == "<"
                && tokens.is_name(at + 4)
                && tokens.text(at + 5) == ":"
                && !["?", "Sized"].contains(&tokens.text(at + 6))
        },
        name: "a trait bound on a `const fn`",
        since: 61,
    },
    Syntax {
        is_at: |tokens, at| tokens.starts(at, &["#", "[", "default", "]"]),
        name: "`#[default]`",
        since: 62,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["else", "{"])
                && tokens.before(at, 1) != "}"
                && is_in_let(tokens, at)
        },
        name: "`let ... else`",
        since: 65,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.text(at).starts_with('\'')
                && !tokens.text(at).ends_with('\'')
                && tokens.starts(at + 1, &[":", "{"])
        },
        name: "a label on a block",
        since: 65,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.text(at) == "type"
                && tokens.text(at + 2) == "<"
                && is_in_a_trait_or_its_impl(tokens, at)
        },
        name: "an associated type with parameters",
        since: 65,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["..", "="])
                && starts_a_pattern(tokens, at)
                && is_in_match(tokens, at)
        },
        name: "a pattern such as `..=5`",
        since: 66,
    },
    Syntax {
        is_at: |tokens, at| {
            (tokens.starts(at, &["->", "impl"]) || tokens.starts(at, &["async", "fn"]))
                && is_in_a_trait_or_its_impl(tokens, at)
        },
        name: "`-> impl` or `async fn` in a trait",
        since: 75,
    },
    Syntax {
        is_at: |tokens, at| {
            ["c\"", "cr\"", "cr#"].iter().any(|start| tokens.text(at).starts_with(start))
        },
        name: "a C string",
        since: 77,
    },
    Syntax {
        is_at: |tokens, at| tokens.starts(at, &["const", "{"]) && !is_in_thread_local(tokens, at),
        name: "a `const` block",
        since: 79,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.text(at).ends_with("Iterator")
                && tokens.starts(at + 1, &["<", "Item", ":"])
                && !["struct", "trait", "type", "enum"].contains(&tokens.before(at, 1))
        },
        name: "a bound such as `Iterator<Item: Copy>`",
        since: 79,
    },
    Syntax {
        is_at: |tokens, at| is_exclusive_range_pattern(tokens, at) && starts_a_pattern(tokens, at),
        name: "a pattern such as `..5`",
        since: 80,
    },
    Syntax {
        is_at: |tokens, at| is_exclusive_range_pattern(tokens, at) && !starts_a_pattern(tokens, at),
        name: "a pattern such as `1..5`",
        since: 80,
    },
    Syntax {
        is_at: is_size_from_the_prelude,
        name: "`size_of` or `align_of` with no import",
        since: 80,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["#", "[", "expect", "("])
                || tokens.starts(at, &["#", "!", "[", "expect", "("])
        },
        name: "`#[expect]`",
        since: 81,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &[",", "reason", "="])
                && tokens.parent(at).is_some_and(|open| tokens.before(open, 2) == "[")
        },
        name: "a `reason` for a lint",
        since: 81,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["&", "raw"]) && ["const", "mut"].contains(&tokens.text(at + 2))
        },
        name: "`&raw`",
        since: 82,
    },
    Syntax { is_at: |tokens, at| tokens.starts(at, &["use", "<"]), name: "`use<..>`", since: 82 },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["unsafe", "extern"])
                && [tokens.text(at + 2), tokens.text(at + 3)].contains(&"{")
                || tokens.starts(at, &["#", "[", "unsafe"])
        },
        name: "`unsafe` before an `extern` block or an attribute",
        since: 82,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["&", "mut"]) && is_a_const_fns_parameter(tokens, at)
        },
        name: "`&mut` in a `const fn`",
        since: 83,
    },
    Syntax {
        is_at: |tokens, at| tokens.text(at).starts_with("'r#"),
        name: "a raw lifetime",
        since: 83,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["async", "|"]) || tokens.starts(at, &["async", "move", "|"])
        },
        name: "an `async` closure",
        since: 85,
    },
    Syntax {
        is_at: is_target_feature_of_a_safe_function,
        name: "`#[target_feature]` on a safe function",
        since: 86,
    },
    Syntax { is_at: is_let_chain, name: "`let` in a chain of conditions", since: 88 },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["cfg", "("]) && ["true", "false"].contains(&tokens.text(at + 2))
        },
        name: "`cfg(true)` or `cfg(false)`",
        since: 88,
    },
    Syntax {
        is_at: |tokens, at| tokens.starts(at, &[";", "_", "]"]),
        name: "`_` as an array's length",
        since: 89,
    },
    Syntax {
        is_at: |tokens, at| {
            tokens.starts(at, &["repr", "("]) && ["u128", "i128"].contains(&tokens.text(at + 2))
        },
        name: "an enum of 128 bits",
        since: 89,
    },
    Syntax { is_at: is_let_in_a_guard, name: "`if let` as a guard", since: 95 },
];
