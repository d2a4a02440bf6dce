//! Syntax that Rust has gained, as its tokens show it.

use super::Novelty;
use crate::draft::Draft;
use crate::syntax::cfg;
use crate::syntax::outline::Outline;
use crate::syntax::tokens::{At, Kind, Tokens};
use anyhow::Result;
use judge_kit::version::Version;

struct Form {
    is_at: fn(&Tokens, At) -> bool,
    what: &'static str,
    since: u32,
    way_round: &'static str,
}

const FORMS: [Form; 11] = [
    Form {
        is_at: |tokens, at| {
            tokens.starts(at, &["else", "{"])
                && tokens.before(at, 1) != "}"
                && is_in_let(tokens, at)
        },
        what: "`let ... else`",
        since: 65,
        way_round: "write `let x = match value { Some(x) => x, None => return };`",
    },
    Form {
        is_at: |tokens, at| {
            tokens.text(at) == "const"
                && ["<", ","].contains(&tokens.before(at, 1))
                && tokens.text(at + 2) == ":"
        },
        what: "a `const` parameter",
        since: 51,
        way_round: "take a slice or a `Vec` instead",
    },
    Form {
        is_at: is_assignment_to_several,
        what: "assigning to a tuple",
        since: 59,
        way_round: "assign one by one, or use `std::mem::swap`",
    },
    Form {
        is_at: is_nested_alternative,
        what: "`|` inside a pattern",
        since: 53,
        way_round: "write `Some(1) | Some(2)`",
    },
    Form {
        is_at: |tokens, at| tokens.is(at, Kind::Atom) && tokens.starts(at + 1, &["..", "=>"]),
        what: "a pattern such as `5..`",
        since: 55,
        way_round: "write `n if n >= 5`",
    },
    Form {
        is_at: |tokens, at| {
            tokens.text(at) == ".." && tokens.is(at + 1, Kind::Atom) && tokens.text(at + 2) == "=>"
        },
        what: "a pattern such as `1..5`",
        since: 80,
        way_round: "write `1..=4`",
    },
    Form {
        is_at: |tokens, at| {
            tokens.text(at).starts_with('\'')
                && !tokens.text(at).ends_with('\'')
                && tokens.starts(at + 1, &[":", "{"])
        },
        what: "a label on a block",
        since: 65,
        way_round: "make it a `loop` that ends with `break`",
    },
    Form {
        is_at: |tokens, at| tokens.starts(at, &["#", "[", "default", "]"]),
        what: "`#[default]`",
        since: 62,
        way_round: "write `impl Default`",
    },
    Form {
        is_at: |tokens, at| tokens.starts(at, &["const", "{"]) && !is_in_thread_local(tokens, at),
        what: "a `const` block",
        since: 79,
        way_round: "name the constant first",
    },
    Form {
        is_at: is_kept_lock,
        what: "keeping a lock without its handle",
        since: 61,
        way_round: "write `let out = stdout(); let out = out.lock();`",
    },
    Form {
        is_at: |tokens, at| tokens.is(at, Kind::Word) && !tokens.text(at).is_ascii(),
        what: "a name that is not ASCII",
        since: 53,
        way_round: "use ASCII letters",
    },
];

pub fn find(draft: &Draft) -> Result<Vec<Novelty>> {
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let (tokens, switches, mut found) = (&outline.tokens, cfg::switches(&outline), Vec::new());
    // A macro's own grammar may look like any of these.
    for at in tokens.all().filter(|&at| !switches.is_off(at) && !tokens.in_macro_rules(at)) {
        for form in FORMS.iter().filter(|form| (form.is_at)(tokens, at)) {
            found.push(Novelty {
                origin: draft.code.origin(tokens.bytes(at).start),
                what: form.what.into(),
                since: Version::new(form.since),
                way_round: Some(form.way_round),
            });
        }
    }
    Ok(found)
}

/// Tells whether a token is in a `let` statement, and not in an `if let`.
fn is_in_let(tokens: &Tokens, at: At) -> bool {
    let block = tokens.enclosing(at).find(|&open| tokens.text(open) == "{");
    let mut is_in_one = false;
    for word in tokens.outer(block.map_or(0, |open| open + 1)..at) {
        match tokens.text(word) {
            "let" => is_in_one = !["if", "while"].contains(&tokens.before(word, 1)),
            ";" => is_in_one = false,
            _ => {}
        }
    }
    is_in_one
}

/// `(a, b) = (b, a);`
fn is_assignment_to_several(tokens: &Tokens, at: At) -> bool {
    let after = tokens.skip(at);
    ["(", "["].contains(&tokens.text(at))
        && [";", "{", "}", "=>"].contains(&tokens.before(at, 1))
        && tokens.arguments(at).len() > 1
        && tokens.text(after) == "="
        && tokens.text(after + 1) != "="
}

/// `Some(1 | 2) =>`, but not a guard such as `x if f(a | b) =>`.
fn is_nested_alternative(tokens: &Tokens, at: At) -> bool {
    if tokens.text(at) != "|" {
        return false;
    }
    let Some(outermost) = tokens.enclosing(at).take_while(|&open| tokens.text(open) != "{").last()
    else {
        return false;
    };
    let before = tokens.outer(tokens.parent(outermost).map_or(0, |open| open + 1)..outermost);
    let last_mark =
        before.map(|at| tokens.text(at)).filter(|word| ["if", "=>"].contains(word)).last();
    tokens.text(tokens.skip(outermost)) == "=>" && last_mark != Some("if")
}

/// `let out = stdout().lock();`, also inside `BufWriter::new` or before `.lines()`.
fn is_kept_lock(tokens: &Tokens, at: At) -> bool {
    const LOCK: [&str; 6] = ["(", ")", ".", "lock", "(", ")"];
    if !["stdin", "stdout", "stderr"].contains(&tokens.text(at)) || !tokens.starts(at + 1, &LOCK) {
        return false;
    }
    let after = at + 1 + LOCK.len();
    let is_wrapped = tokens
        .parent(at)
        .is_some_and(|open| ["new", "with_capacity"].contains(&tokens.before(open, 1)));
    let is_kept = tokens.text(after) == ";"
        || tokens.starts(after, &[".", "lines", "(", ")", ";"])
        || (is_wrapped && tokens.starts(after, &[")", ";"]));
    is_kept && is_in_let(tokens, at)
}

fn is_in_thread_local(tokens: &Tokens, at: At) -> bool {
    tokens.enclosing(at).any(|open| tokens.before(open, 2) == "thread_local")
}
