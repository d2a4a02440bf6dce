//! One small change to a solution: an operator, a number or a word for its neighbour.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

const SWAPS: [(&str, &str); 31] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "+"),
    ("/", "*"),
    ("%", "/"),
    ("+=", "-="),
    ("-=", "+="),
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("==", "!="),
    ("!=", "=="),
    ("&&", "||"),
    ("||", "&&"),
    ("&", "|"),
    ("|", "&"),
    ("^", "|"),
    ("<<", ">>"),
    (">>", "<<"),
    ("..", "..="),
    ("..=", ".."),
    ("min", "max"),
    ("max", "min"),
    ("true", "false"),
    ("false", "true"),
    ("any", "all"),
    ("all", "any"),
    ("row", "col"),
    ("col", "row"),
    ("pop_front", "pop_back"),
];

pub struct Mutation {
    pub line: usize,
    pub bytes: Range<usize>,
    pub replacement: String,
}

impl Mutation {
    pub fn apply(&self, source: &str) -> String {
        [&source[..self.bytes.start], &self.replacement, &source[self.bytes.end..]].concat()
    }
}

/// Every mutation of `source`, outside `input!`. Many do not compile.
pub fn all(source: &str) -> Result<Vec<Mutation>> {
    let tokens: TokenStream = source.parse().map_err(|error| anyhow!("{error}"))?;
    let mut found = Vec::new();
    collect(tokens, &mut found);
    Ok(found)
}

fn collect(tokens: TokenStream, found: &mut Vec<Mutation>) {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let (mut text, mut bytes) = (token.to_string(), token.span().byte_range());
        let line = token.span().start().line;
        match token {
            TokenTree::Group(group) => collect(group.stream(), found),
            TokenTree::Ident(_) if text == "input" => {
                // The ranges in it only refuse bad input, which no test has.
                tokens.next_if(|next| next.to_string() == "!");
                tokens.next_if(|next| matches!(next, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace));
            }
            TokenTree::Punct(mut last) => {
                while last.spacing() == Spacing::Joint
                    && let Some(TokenTree::Punct(next)) =
                        tokens.next_if(|next| matches!(next, TokenTree::Punct(_)))
                {
                    text.push(next.as_char());
                    bytes.end = next.span().byte_range().end;
                    last = next;
                }
            }
            _ => {}
        }
        let mut replacements = Vec::new();
        if let Ok(number) = text.replace('_', "").parse::<u64>() {
            replacements.push((number + 1).to_string());
            replacements.extend(number.checked_sub(1).map(|less| less.to_string()));
        }
        replacements
            .extend(SWAPS.iter().filter(|(from, _)| *from == text).map(|(_, to)| to.to_string()));
        for replacement in replacements {
            found.push(Mutation { line, bytes: bytes.clone(), replacement });
        }
    }
}
