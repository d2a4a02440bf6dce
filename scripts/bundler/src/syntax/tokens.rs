//! A text as tokens, with its brackets matched, and the questions that the other steps ask of it.

use rustc_lexer::{LiteralKind, TokenKind, unescape};
use std::fmt;
use std::ops::Range;

/// The macro that a `#[fastout]` function's body is given to. The body stays ordinary code.
pub const WITH_FASTOUT: &str = "with_fastout";
/// The macro that a `#[derive_readable]` struct is given to.
pub const READABLE_STRUCT: &str = "readable_struct";

/// A place in the list of tokens.
pub type At = usize;

/// Deeper than any program nests, and shallow enough to recurse through.
const DEEPEST: usize = 500;

const KEYWORDS: [&str; 29] = [
    "as", "box", "break", "const", "continue", "dyn", "else", "enum", "extern", "fn", "for", "if",
    "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return", "static",
    "type", "unsafe", "use", "where", "while",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Text,
    /// A number, a character, bytes, a C string or a lifetime.
    Atom,
    Open,
    Close,
    Symbol,
}

struct Token {
    kind: Kind,
    bytes: Range<usize>,
    /// The bracket that it stands in.
    parent: Option<At>,
    /// The other bracket of a pair.
    partner: At,
}

pub struct Tokens {
    source: String,
    list: Vec<Token>,
    /// The bytes of each doc comment, with the bracket that it stands in.
    pub docs: Vec<(Range<usize>, Option<At>)>,
}

#[derive(Debug)]
pub struct Flaw {
    pub offset: usize,
    what: &'static str,
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.what)
    }
}

impl std::error::Error for Flaw {}

impl Tokens {
    pub fn of(source: &str) -> Result<Tokens, Flaw> {
        let (mut list, mut docs, mut open, mut offset) =
            (Vec::<Token>::new(), Vec::new(), Vec::<At>::new(), 0);
        while offset < source.len() {
            let (rest, start) = (&source[offset..], offset);
            let flaw = |what| Err(Flaw { offset: start, what });
            let prefix = prefix_that_the_lexer_lacks(rest);
            let token = rustc_lexer::first_token(&rest[prefix..]);
            offset += match rest.as_bytes() {
                [b'.', b'.', b'.', ..] => 3,
                [b':', b':', ..] | [b'-' | b'=', b'>', ..] | [b'.', b'.', ..] => 2,
                _ => prefix + token.len,
            };
            let kind = match token.kind {
                TokenKind::Whitespace => continue,
                TokenKind::BlockComment { terminated: false } => {
                    return flaw("this comment never ends");
                }
                TokenKind::LineComment | TokenKind::BlockComment { .. } => {
                    let starts = |marks: &[&str]| marks.iter().any(|mark| rest.starts_with(mark));
                    if starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"]) {
                        docs.push((start..offset, open.last().copied()));
                    }
                    continue;
                }
                _ if prefix > 0 && !rest.starts_with('c') => Kind::Atom,
                TokenKind::Ident | TokenKind::RawIdent => Kind::Word,
                // A letter that is newer than the lexer's tables of Unicode.
                TokenKind::Unknown if rest.starts_with(char::is_alphabetic) => Kind::Word,
                TokenKind::Literal {
                    kind: LiteralKind::Str { terminated } | LiteralKind::RawStr { terminated, .. },
                    ..
                } => {
                    if !terminated {
                        return flaw("this string never ends");
                    }
                    if prefix > 0 { Kind::Atom } else { Kind::Text }
                }
                TokenKind::Literal { .. } | TokenKind::Lifetime { .. } => Kind::Atom,
                TokenKind::OpenParen | TokenKind::OpenBrace | TokenKind::OpenBracket => Kind::Open,
                TokenKind::CloseParen | TokenKind::CloseBrace | TokenKind::CloseBracket => {
                    Kind::Close
                }
                _ => Kind::Symbol,
            };
            let (at, mut partner) = (list.len(), list.len());
            if kind == Kind::Close {
                let Some(opener) = open.pop() else { return flaw("this bracket closes nothing") };
                let pair = [source.as_bytes()[list[opener].bytes.start], rest.as_bytes()[0]];
                if ![*b"()", *b"[]", *b"{}"].contains(&pair) {
                    return flaw("this bracket does not match the one that is open");
                }
                (list[opener].partner, partner) = (at, opener);
            }
            list.push(Token { kind, bytes: start..offset, parent: open.last().copied(), partner });
            if kind == Kind::Open {
                open.push(at);
            }
            if open.len() > DEEPEST {
                return flaw("brackets are nested more than 500 deep");
            }
        }
        match open.last() {
            Some(&at) => {
                Err(Flaw { offset: list[at].bytes.start, what: "this bracket is never closed" })
            }
            None => Ok(Tokens { source: source.into(), list, docs }),
        }
    }

    pub fn all(&self) -> Range<At> {
        0..self.list.len()
    }

    pub fn is(&self, at: At, kind: Kind) -> bool {
        self.list.get(at).is_some_and(|token| token.kind == kind)
    }

    /// Empty past either end.
    pub fn text(&self, at: At) -> &str {
        self.list.get(at).map_or("", |token| &self.source[token.bytes.clone()])
    }

    /// A word without its `r#`.
    pub fn name(&self, at: At) -> &str {
        self.text(at).trim_start_matches("r#")
    }

    pub fn before(&self, at: At, steps: usize) -> &str {
        self.text(at.wrapping_sub(steps))
    }

    pub fn starts(&self, at: At, texts: &[&str]) -> bool {
        texts.iter().zip(at..).all(|(text, at)| self.text(at) == *text)
    }

    /// Tells whether a word here could name something.
    pub fn is_name(&self, at: At) -> bool {
        self.is(at, Kind::Word) && !KEYWORDS.contains(&self.text(at))
    }

    pub fn words(&self) -> impl Iterator<Item = (At, &str)> {
        self.all().filter(|&at| self.is(at, Kind::Word)).map(|at| (at, self.text(at)))
    }

    pub fn bytes(&self, at: At) -> Range<usize> {
        self.list[at].bytes.clone()
    }

    /// The bytes of some tokens, of which there is at least one.
    pub fn span(&self, tokens: Range<At>) -> Range<usize> {
        self.bytes(tokens.start).start..self.bytes(tokens.end - 1).end
    }

    /// The text of some tokens, with what stands between them.
    pub fn source(&self, tokens: Range<At>) -> &str {
        &self.source[self.span(tokens)]
    }

    /// The first token that starts at or after a byte.
    pub fn at_byte(&self, offset: usize) -> At {
        self.list.partition_point(|token| token.bytes.start < offset)
    }

    /// The token after this one, or after its group if it opens one.
    pub fn skip(&self, at: At) -> At {
        if self.is(at, Kind::Open) { self.list[at].partner + 1 } else { at + 1 }
    }

    /// The tokens between the bracket at `open` and its partner.
    pub fn inside(&self, open: At) -> Range<At> {
        open + 1..self.skip(open) - 1
    }

    /// The tokens of a range that are in none of its groups. An opening bracket stands for its group.
    pub fn outer(&self, range: Range<At>) -> impl Iterator<Item = At> {
        std::iter::successors(Some(range.start), |&at| Some(self.skip(at)))
            .take_while(move |&at| at < range.end)
    }

    pub fn parent(&self, at: At) -> Option<At> {
        self.list.get(at)?.parent
    }

    /// The brackets that a token stands in, from the inside out.
    pub fn enclosing(&self, at: At) -> impl Iterator<Item = At> {
        std::iter::successors(self.parent(at), |&open| self.parent(open))
    }

    /// The end of the group that a token stands in.
    pub fn group_end(&self, at: At) -> At {
        self.parent(at).map_or(self.list.len(), |open| self.inside(open).end)
    }

    /// What stands between the commas of a group.
    pub fn arguments(&self, open: At) -> Vec<Range<At>> {
        let inside = self.inside(open);
        let commas = self.outer(inside.clone()).filter(|&at| self.text(at) == ",");
        let mut start = inside.start;
        let parts =
            commas.chain([inside.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// Tells whether this is the `name` of `name!(...)`.
    pub fn is_macro_call(&self, at: At) -> bool {
        self.text(at + 1) == "!" && self.is(at + 2, Kind::Open) && self.is_name(at)
    }

    /// Tells whether this bracket holds the rules of a `macro_rules!`.
    pub fn opens_rules(&self, open: At) -> bool {
        self.before(open, 3) == "macro_rules"
            || (self.before(open, 4) == "macro_rules" && self.before(open, 2) == "$")
    }

    /// `name` itself, and each word that an `as` makes of it.
    pub fn names_for<'a>(&'a self, name: &'a str) -> Vec<&'a str> {
        let renames = self.words().filter(|&(at, _)| self.starts(at, &[name, "as"]));
        renames.map(|(at, _)| self.text(at + 2)).chain([name]).collect()
    }

    pub fn in_macro_rules(&self, at: At) -> bool {
        self.enclosing(at).any(|open| self.opens_rules(open))
    }

    pub fn in_macro_call(&self, at: At) -> bool {
        self.enclosing(at).any(|open| {
            open >= 2 && self.is_macro_call(open - 2) && self.text(open - 2) != WITH_FASTOUT
        })
    }

    /// Tells whether a `::` stands before this word and joins it to an earlier part of a path.
    pub fn continues_path(&self, at: At) -> bool {
        let is_generic_end = self.before(at, 2) == ">" && self.text(at + 1) != "::";
        self.before(at, 1) == "::" && at >= 2 && (self.is_name(at - 2) || is_generic_end)
    }

    /// For the `#` of an attribute, the tokens between its square brackets.
    pub fn attribute(&self, at: At) -> Option<Range<At>> {
        let open = at + 1 + usize::from(self.text(at + 1) == "!");
        (self.text(at) == "#" && self.text(open) == "[").then(|| self.inside(open))
    }

    /// Tells whether the doc comment at this byte is a `//!` or a `/*!`.
    pub fn is_inner_doc(&self, offset: usize) -> bool {
        self.source[offset + 2..].starts_with('!')
    }

    /// The value of a string literal.
    pub fn string(&self, at: At) -> Option<String> {
        let text = Some(self.text(at)).filter(|_| self.is(at, Kind::Text))?;
        let quoted = text.get(text.find('"')? + 1..text.rfind('"')?)?;
        if !text.starts_with('"') {
            return Some(quoted.into());
        }
        let mut value = String::new();
        unescape::unescape_str(quoted, &mut |_, letter| value.extend(letter.ok()));
        Some(value)
    }
}

/// The lexer predates C strings and raw lifetimes. With this many bytes skipped, each is a token
/// that it knows: `c"text"` becomes `"text"`.
fn prefix_that_the_lexer_lacks(rest: &str) -> usize {
    match rest.as_bytes() {
        [b'c', b'"', ..] | [b'c', b'r', b'"' | b'#', ..] | [b'\'', b'r', b'#', ..] => 1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn each_of_todays_tokens_is_one_token() {
        let all = [
            r#"c"a \" {""#,
            r##"cr#"a " }"#"##,
            r#"cr"\""#,
            r#"b"(""#,
            r##"br#"")"#"##,
            "b'['",
            "'r#fn",
            "'a",
            "'('",
            "r#gen",
            "1e-3f64",
            "0x_ffu8",
            "\u{3b1}\u{3b2}",
            "\u{1e4d0}",
            "::",
            "=>",
        ];
        let tokens = Tokens::of(&all.join(" ")).unwrap();
        assert_eq!(tokens.all().map(|at| tokens.text(at)).collect::<Vec<_>>(), all);
        assert_eq!(tokens.words().count(), 3);
    }
}
