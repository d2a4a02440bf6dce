//! The syntax that Rust has gained since 1.48, by its release notes, as far as tokens show it.

use super::shapes::*;
use crate::syntax::tokens::{At, Kind, Tokens};

pub struct Form {
    pub is_at: fn(&Tokens, At) -> bool,
    /// Its name in a message, and in `workarounds.toml`.
    pub what: &'static str,
    pub since: u32,
}

pub const FORMS: &[Form] = &[
    Form { is_at: is_const_parameter, what: "a `const` parameter", since: 51 },
    Form { is_at: is_nested_alternative, what: "`|` inside a pattern", since: 53 },
    Form {
        is_at: |tokens, at| tokens.is(at, Kind::Word) && !tokens.text(at).is_ascii(),
        what: "a name that is not ASCII",
        since: 53,
    },
    Form {
        is_at: |tokens, at| {
            tokens.is(at, Kind::Atom)
                && tokens.starts(at + 1, &["..", "=>"])
                && is_in_match(tokens, at)
        },
        what: "a pattern such as `5..`",
        since: 55,
    },
    Form { is_at: is_binding_after_an_at, what: "a binding after `@`", since: 56 },
    Form {
        is_at: |tokens, at| {
            ["assert", "panic", "todo", "unreachable"].contains(&tokens.text(at))
                && tokens.is_macro_call(at)
                && is_in_a_constant(tokens, at)
        },
        what: "a panic in a constant or a `const fn`",
        since: 57,
    },
    Form {
        is_at: |tokens, at| tokens.starts(at, &["const", "{"]) && is_in_thread_local(tokens, at),
        what: "`const` in a `thread_local!`",
        since: 59,
    },
    Form { is_at: is_assignment_to_several, what: "assigning to a tuple", since: 59 },
    Form {
        is_at: |tokens, at| is_const_parameter(tokens, at) && tokens.text(at + 4) == "=",
        what: "a default for a `const` parameter",
        since: 59,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["const", "fn"])
                && tokens.text(at + 3) == "<"
                && tokens.is_name(at + 4)
                && tokens.text(at + 5) == ":"
                && !["?", "Sized"].contains(&tokens.text(at + 6))
        },
        what: "a trait bound on a `const fn`",
        since: 61,
    },
    Form {
        is_at: |tokens, at| tokens.starts(at, &["#", "[", "default", "]"]),
        what: "`#[default]`",
        since: 62,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["else", "{"])
                && tokens.before(at, 1) != "}"
                && is_in_let(tokens, at)
        },
        what: "`let ... else`",
        since: 65,
    },
    Form {
        is_at: |tokens, at| {
            tokens.text(at).starts_with('\'')
                && !tokens.text(at).ends_with('\'')
                && tokens.starts(at + 1, &[":", "{"])
        },
        what: "a label on a block",
        since: 65,
    },
    Form {
        is_at: |tokens, at| {
            tokens.text(at) == "type"
                && tokens.text(at + 2) == "<"
                && is_in_a_trait_or_its_impl(tokens, at)
        },
        what: "an associated type with parameters",
        since: 65,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["..", "="])
                && starts_a_pattern(tokens, at)
                && is_in_match(tokens, at)
        },
        what: "a pattern such as `..=5`",
        since: 66,
    },
    Form {
        is_at: |tokens, at| {
            (tokens.starts(at, &["->", "impl"]) || tokens.starts(at, &["async", "fn"]))
                && is_in_a_trait_or_its_impl(tokens, at)
        },
        what: "`-> impl` or `async fn` in a trait",
        since: 75,
    },
    Form {
        is_at: |tokens, at| {
            ["c\"", "cr\"", "cr#"].iter().any(|start| tokens.text(at).starts_with(start))
        },
        what: "a C string",
        since: 77,
    },
    Form {
        is_at: |tokens, at| tokens.starts(at, &["const", "{"]) && !is_in_thread_local(tokens, at),
        what: "a `const` block",
        since: 79,
    },
    Form {
        is_at: |tokens, at| {
            tokens.text(at).ends_with("Iterator")
                && tokens.starts(at + 1, &["<", "Item", ":"])
                && !["struct", "trait", "type", "enum"].contains(&tokens.before(at, 1))
        },
        what: "a bound such as `Iterator<Item: Copy>`",
        since: 79,
    },
    Form {
        is_at: |tokens, at| is_exclusive_range_pattern(tokens, at) && starts_a_pattern(tokens, at),
        what: "a pattern such as `..5`",
        since: 80,
    },
    Form {
        is_at: |tokens, at| is_exclusive_range_pattern(tokens, at) && !starts_a_pattern(tokens, at),
        what: "a pattern such as `1..5`",
        since: 80,
    },
    Form {
        is_at: is_size_from_the_prelude,
        what: "`size_of` or `align_of` with no import",
        since: 80,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["#", "[", "expect", "("])
                || tokens.starts(at, &["#", "!", "[", "expect", "("])
        },
        what: "`#[expect]`",
        since: 81,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &[",", "reason", "="])
                && tokens.parent(at).is_some_and(|open| tokens.before(open, 2) == "[")
        },
        what: "a `reason` for a lint",
        since: 81,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["&", "raw"]) && ["const", "mut"].contains(&tokens.text(at + 2))
        },
        what: "`&raw`",
        since: 82,
    },
    Form { is_at: |tokens, at| tokens.starts(at, &["use", "<"]), what: "`use<..>`", since: 82 },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["unsafe", "extern"])
                && [tokens.text(at + 2), tokens.text(at + 3)].contains(&"{")
                || tokens.starts(at, &["#", "[", "unsafe"])
        },
        what: "`unsafe` before an `extern` block or an attribute",
        since: 82,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["&", "mut"]) && is_a_const_fns_parameter(tokens, at)
        },
        what: "`&mut` in a `const fn`",
        since: 83,
    },
    Form {
        is_at: |tokens, at| tokens.text(at).starts_with("'r#"),
        what: "a raw lifetime",
        since: 83,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["async", "|"]) || tokens.starts(at, &["async", "move", "|"])
        },
        what: "an `async` closure",
        since: 85,
    },
    Form {
        is_at: is_target_feature_of_a_safe_function,
        what: "`#[target_feature]` on a safe function",
        since: 86,
    },
    Form { is_at: is_let_chain, what: "`let` in a chain of conditions", since: 88 },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["cfg", "("]) && ["true", "false"].contains(&tokens.text(at + 2))
        },
        what: "`cfg(true)` or `cfg(false)`",
        since: 88,
    },
    Form {
        is_at: |tokens, at| tokens.starts(at, &[";", "_", "]"]),
        what: "`_` as an array's length",
        since: 89,
    },
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["repr", "("]) && ["u128", "i128"].contains(&tokens.text(at + 2))
        },
        what: "an enum of 128 bits",
        since: 89,
    },
    Form { is_at: is_let_in_a_guard, what: "`if let` as a guard", since: 95 },
];
