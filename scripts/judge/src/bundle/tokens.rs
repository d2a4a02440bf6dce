//! A file's tokens as one flat list. Unlike the syntax tree, it reaches into macros.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ident,
    Literal,
    Doc,
    /// A bracket, with the index of its partner.
    Open(usize),
    Other,
}

pub struct Token {
    pub kind: Kind,
    /// An identifier has no `r#`, and `::` is one token.
    pub text: String,
    pub range: Range<usize>,
    /// The index of the bracket around it.
    pub parent: Option<usize>,
}

pub struct Tokens(pub Vec<Token>);

impl Tokens {
    /// Empty for text that is not made of tokens, which parsing then reports.
    pub fn of(text: &str) -> Tokens {
        let mut tokens = Tokens(Vec::new());
        tokens.flatten(text.parse().unwrap_or_default(), text, None);
        tokens
    }

    fn flatten(&mut self, stream: TokenStream, source: &str, parent: Option<usize>) {
        let mut trees = stream.into_iter().peekable();
        while let Some(tree) = trees.next() {
            let (mut range, index) = (tree.span().byte_range(), self.0.len());
            let (kind, text) = match tree {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::Bracket => ("[", "]"),
                        _ => ("(", ")"),
                    };
                    self.0.push(Token {
                        kind: Kind::Other,
                        text: open.into(),
                        range: range.start..range.start + 1,
                        parent,
                    });
                    self.flatten(group.stream(), source, Some(index));
                    self.0[index].kind = Kind::Open(self.0.len());
                    range.start = range.end - 1;
                    (Kind::Other, close.into())
                }
                // The lexer gives a doc comment as `#`, perhaps `!`, and `[doc = "..."]`.
                TokenTree::Punct(mark)
                    if mark.as_char() == '#' && source[range.clone()].starts_with('/') =>
                {
                    trees.find(|tree| matches!(tree, TokenTree::Group(_)));
                    (Kind::Doc, String::new())
                }
                TokenTree::Punct(mark)
                    if mark.spacing() == Spacing::Joint
                        && source[range.start..].starts_with("::") =>
                {
                    trees.next();
                    range.end += 1;
                    (Kind::Other, "::".into())
                }
                TokenTree::Punct(mark) => (Kind::Other, mark.to_string()),
                TokenTree::Ident(name) => (Kind::Ident, super::syntax::name(&name)),
                TokenTree::Literal(literal) => (Kind::Literal, literal.to_string()),
            };
            self.0.push(Token { kind, text, range, parent });
        }
    }

    /// The text of the token `by` places from `at`, or nothing past either end.
    pub fn near(&self, at: usize, by: isize) -> &str {
        at.checked_add_signed(by).and_then(|at| self.0.get(at)).map_or("", |token| &token.text)
    }

    pub fn starts(&self, at: usize, texts: &[&str]) -> bool {
        (0..).zip(texts).all(|(by, &text)| self.near(at, by) == text)
    }

    /// The index of the bracket that closes the one at `at`.
    pub fn close(&self, at: usize) -> Option<usize> {
        match self.0.get(at)?.kind {
            Kind::Open(close) => Some(close),
            _ => None,
        }
    }

    /// The bytes from one token to another, both included.
    pub fn span(&self, first: usize, last: usize) -> Range<usize> {
        self.0[first].range.start..self.0[last].range.end
    }

    /// The indices of the tokens within some bytes.
    pub fn within(&self, bytes: &Range<usize>) -> Range<usize> {
        let index = |offset| self.0.partition_point(|token| token.range.start < offset);
        index(bytes.start)..index(bytes.end)
    }

    pub fn idents(&self) -> impl Iterator<Item = (usize, &str)> {
        let idents = self.0.iter().enumerate().filter(|(_, token)| token.kind == Kind::Ident);
        idents.map(|(at, token)| (at, token.text.as_str()))
    }

    /// For `name!(...)` at `at`, the index of its closing bracket.
    pub fn macro_call(&self, at: usize) -> Option<usize> {
        self.close(at + 2).filter(|_| self.near(at, 1) == "!" && self.near(at, -1) != "$")
    }

    /// For an attribute whose `#` is at `at`, the indices of its name and its closing bracket.
    pub fn attribute(&self, at: usize) -> Option<(usize, usize)> {
        let open = at + 1 + usize::from(self.near(at, 1) == "!");
        Some((open + 1, self.close(open)?))
            .filter(|_| self.near(at, 0) == "#" && self.near(open, 0) == "[")
    }

    /// The brackets around a token, from the inside out.
    pub fn enclosing(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.0[at].parent, |&open| self.0[open].parent)
    }

    pub fn in_macro_rules(&self, at: usize) -> bool {
        self.enclosing(at).any(|open| self.near(open, -3) == "macro_rules")
    }

    /// Tells whether a token is part of a `use` declaration.
    pub fn in_use(&self, at: usize) -> bool {
        let in_path = |token: &&Token| {
            token.kind == Kind::Ident || ["::", "{", "}", ",", "*", "$"].contains(&&*token.text)
        };
        self.0[..at].iter().rev().take_while(in_path).any(|token| token.text == "use")
    }

    /// The comma-separated arguments in the bracket at `open`, as ranges of indices.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let close = self.close(open).unwrap_or(open);
        let commas =
            (open..close).filter(|&at| self.near(at, 0) == "," && self.0[at].parent == Some(open));
        let stops: Vec<usize> = [open].into_iter().chain(commas).chain([close]).collect();
        stops
            .windows(2)
            .map(|pair| pair[0] + 1..pair[1])
            .filter(|range| !range.is_empty())
            .collect()
    }

    pub fn string(&self, at: usize) -> Option<String> {
        syn::parse_str::<syn::LitStr>(self.near(at, 0)).ok().map(|literal| literal.value())
    }
}
