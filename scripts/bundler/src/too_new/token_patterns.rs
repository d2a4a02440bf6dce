//! Recognises a piece of syntax from the tokens around it, for the table in `syntax_table.rs`.

use crate::syntax::tokens::{At, Kind, Tokens};
use itertools::Itertools;

/// Tells whether a token is in a `let` statement, and not in an `if let`.
pub fn is_in_let(tokens: &Tokens, at: At) -> bool {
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
pub fn is_destructuring_assignment(tokens: &Tokens, at: At) -> bool {
    let after = tokens.skip(at);
    ["(", "["].contains(&tokens.text(at))
        && [";", "{", "}", "=>"].contains(&tokens.before(at, 1))
        && tokens.arguments(at).len() > 1
        && tokens.text(after) == "="
        && tokens.text(after + 1) != "="
}

/// `Some(1 | 2) =>`, but not a guard such as `x if f(a | b) =>`.
pub fn is_nested_or_pattern(tokens: &Tokens, at: At) -> bool {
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
    tokens.text(tokens.skip(outermost)) == "=>"
        && last_mark != Some("if")
        && is_in_match(tokens, outermost)
}

/// The `..` of `1..5 =>` or `..-5 =>`.
pub fn is_exclusive_range_pattern(tokens: &Tokens, at: At) -> bool {
    if tokens.text(at) != ".." || !is_in_match(tokens, at) {
        return false;
    }
    let end = if tokens.text(at + 1) == "-" { at + 2 } else { at + 1 };
    tokens.is(end, Kind::Atom) && ["=>", "|", "if"].contains(&tokens.text(end + 1))
}

/// Tells whether a token among the arms of a `match` is the first of its arm.
pub fn starts_a_pattern(tokens: &Tokens, at: At) -> bool {
    ["{", "}", ","].contains(&tokens.before(at, 1))
}

pub fn is_in_thread_local(tokens: &Tokens, at: At) -> bool {
    tokens.enclosing(at).any(|open| tokens.before(open, 2) == "thread_local")
}

/// The words before a token in its statement or item, without those in brackets.
fn words_before(tokens: &Tokens, at: At) -> Vec<&str> {
    let before = tokens.outer(tokens.parent(at).map_or(0, |open| open + 1)..at);
    let words = before.map(|at| tokens.text(at)).collect_vec();
    let start = words.iter().rposition(|word| [";", "{", "=>"].contains(word));
    words[start.map_or(0, |end| end + 1)..].to_vec()
}

/// Tells whether a token stands among the arms of a `match`.
pub fn is_in_match(tokens: &Tokens, at: At) -> bool {
    tokens.parent(at).is_some_and(|open| {
        tokens.text(open) == "{" && words_before(tokens, open).contains(&"match")
    })
}

pub fn is_in_a_trait_or_its_impl(tokens: &Tokens, at: At) -> bool {
    let Some(open) = tokens.parent(at) else { return false };
    let words = words_before(tokens, open);
    let names_a_trait = words.windows(2).any(|pair| pair[0] == "for" && pair[1] != "<");
    !words.contains(&"fn") && (words.contains(&"trait") || words.contains(&"impl") && names_a_trait)
}

/// In the body of a `const fn`, or in the value of a `const`.
pub fn is_in_a_constant(tokens: &Tokens, at: At) -> bool {
    for token in [at].into_iter().chain(tokens.enclosing(at)) {
        let words = words_before(tokens, token);
        // A closure or a function within it is called later.
        if words.contains(&"|") || words.contains(&"fn") {
            return words.windows(2).any(|pair| pair == ["const", "fn"]);
        } else if words.iter().find(|word| !["pub", "(", "#", "["].contains(word)) == Some(&"const")
        {
            return true;
        }
    }
    false
}

pub fn is_a_const_fns_parameter(tokens: &Tokens, at: At) -> bool {
    tokens.parent(at).is_some_and(|open| {
        tokens.text(open) == "("
            && words_before(tokens, open).windows(2).any(|it| it == ["const", "fn"])
    })
}

pub fn is_const_parameter(tokens: &Tokens, at: At) -> bool {
    tokens.text(at) == "const"
        && ["<", ","].contains(&tokens.before(at, 1))
        && tokens.text(at + 2) == ":"
}

/// `whole @ Some(part)`
pub fn is_binding_after_an_at(tokens: &Tokens, at: At) -> bool {
    if tokens.text(at) != "@" || !tokens.is_name(at.wrapping_sub(1)) {
        return false;
    }
    let open = if tokens.is_name(at + 1) { at + 2 } else { at + 1 };
    let is_a_binding = |at| {
        tokens.is_name(at)
            && tokens.text(at).starts_with(char::is_lowercase)
            && !["true", "false"].contains(&tokens.text(at))
            && tokens.text(at + 1) != "::"
    };
    ["(", "["].contains(&tokens.text(open)) && tokens.inside(open).any(is_a_binding)
}

pub fn is_size_from_the_prelude(tokens: &Tokens, at: At) -> bool {
    let name = tokens.text(at);
    ["size_of", "align_of"].contains(&name.trim_end_matches("_val"))
        && ["::", "("].contains(&tokens.text(at + 1))
        && !["::", ".", "fn"].contains(&tokens.before(at, 1))
        && !tokens.words().any(|(at, word)| word == "mem" || tokens.starts(at, &["fn", name]))
}

/// The `&&` before a `let`, or after an `if let` or a `while let`.
pub fn is_let_chain(tokens: &Tokens, at: At) -> bool {
    let follows_a_let = || {
        let words = words_before(tokens, at);
        words.windows(2).any(|pair| pair == ["if", "let"] || pair == ["while", "let"])
            && words.contains(&"=")
    };
    tokens.starts(at, &["&", "&"])
        && tokens.before(at, 1) != "="
        && (tokens.text(at + 2) == "let" || follows_a_let())
}

/// The `let` of `x if let Some(y) = f(x) =>`. In a plain `if let`, a block follows the value.
pub fn is_let_in_a_guard(tokens: &Tokens, at: At) -> bool {
    if tokens.text(at) != "let" || !is_in_match(tokens, at) {
        return false;
    }
    let words = tokens.outer(at..tokens.group_end(at)).map(|at| tokens.text(at));
    words.skip_while(|&word| word != "=").find(|word| ["{", "=>"].contains(word)) == Some("=>")
}

pub fn is_target_feature_of_a_safe_function(tokens: &Tokens, at: At) -> bool {
    if !tokens.starts(at, &["#", "[", "target_feature"]) {
        return false;
    }
    let mut words = tokens.outer(at..tokens.group_end(at)).map(|at| tokens.text(at));
    words.find(|word| ["unsafe", "fn"].contains(word)) == Some("fn")
}
