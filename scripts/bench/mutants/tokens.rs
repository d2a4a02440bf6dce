//! Finding things in Rust source.

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

pub fn parse(source: &str) -> Result<TokenStream> {
    source.parse().map_err(|error| anyhow!("{error}"))
}

/// A name, a literal or one character of an operator.
pub struct Token {
    pub text: String,
    pub bytes: Range<usize>,
}

/// The tokens at any depth, in order, without the brackets.
pub fn flat(source: &str) -> Result<Vec<Token>> {
    fn collect(stream: TokenStream, found: &mut Vec<Token>) {
        for tree in stream {
            match tree {
                TokenTree::Group(group) => collect(group.stream(), found),
                _ => found.push(Token { text: tree.to_string(), bytes: tree.span().byte_range() }),
            }
        }
    }
    let mut found = Vec::new();
    collect(parse(source)?, &mut found);
    Ok(found)
}

/// `source` with the ranges of its `input!`s blanked out. They only refuse bad input, and a bound
/// that no longer fits its type would get a mutant caught for the wrong reason.
pub fn without_input_ranges(source: &str) -> Result<String> {
    fn blank(stream: TokenStream, is_input: bool, text: &mut [u8]) {
        let (mut is_range, mut follows_input) = (false, false);
        for tree in stream {
            let word = tree.to_string();
            match word.as_str() {
                "in" => is_range = is_input,
                "," | ";" => is_range = false,
                _ => {}
            }
            if is_range {
                text[tree.span().byte_range()].fill(b' ');
            } else if let TokenTree::Group(group) = tree {
                blank(group.stream(), is_input || follows_input, text);
            }
            follows_input = word == "input" || (follows_input && word == "!");
        }
    }
    let mut text = source.as_bytes().to_vec();
    blank(parse(source)?, false, &mut text);
    Ok(String::from_utf8(text)?)
}

/// A function at the top level of a file.
pub struct Function {
    pub name: String,
    pub bytes: Range<usize>,
    /// With its braces.
    pub body: Range<usize>,
}

pub fn functions(source: &str) -> Result<Vec<Function>> {
    let mut trees = parse(source)?.into_iter();
    let mut found = Vec::new();
    while let Some(keyword) = trees.find(|tree| tree.to_string() == "fn")
        && let Some(name) = trees.next()
        && let Some(body) = trees.find(|tree| tree.to_string().starts_with('{'))
    {
        let body = body.span().byte_range();
        let bytes = keyword.span().byte_range().start..body.end;
        found.push(Function { name: name.to_string(), bytes, body });
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn only_the_ranges_of_input_are_blanked_out() {
        let source = "for x in 0..9 { input! { n: i64 in 1..=FAR, a: [u8 in 0..(n + 1); n] } }";
        let left = without_input_ranges(source).unwrap();
        assert_eq!(
            left.split_whitespace().join(" "),
            "for x in 0..9 { input! { n: i64 , a: [u8 ; n] } }"
        );
    }
}
